//! Turns keyboard, mouse and controller events into one tick's input.

use crate::input::Command;
use crate::input::{Actions, Input, Mode, TICK_SECONDS};
use crate::platform::{Button, Event, Key};
use crate::settings::Settings;

const RADIANS_PER_COUNT: f32 = 0.0025;
/// The turn rate of a fully deflected stick or a held key, in radians a second.
const TURN_RATE: f32 = 3.2;
/// A key starts turning slowly, for aiming, and reaches full speed after this many ticks.
const KEY_RAMP_TICKS: f32 = 45.0;
/// Actions that do not repeat while their button is held.
const STEPS: Actions = Actions::ZOOM_IN.union(Actions::ZOOM_OUT);

/// Keys that drive the puppet instead of the player, when there is one (M9).
const PUPPET: [(Key, Actions); 6] = [
    (Key::KeyW, Actions::PUPPET_FORWARD),
    (Key::KeyS, Actions::PUPPET_BACK),
    (Key::KeyA, Actions::PUPPET_LEFT),
    (Key::KeyD, Actions::PUPPET_RIGHT),
    (Key::KeyE, Actions::PUPPET_ATTACK),
    (Key::KeyX, Actions::PUPPET_KILL),
];

#[derive(Default)]
pub struct Controls {
    pub has_puppet: bool,
    down: Vec<Button>,
    /// Actions pressed since the last tick, so that a tap shorter than a tick still counts.
    tapped: Actions,
    /// Actions that are switched on, among those that the settings make toggles.
    latched: Actions,
    counts: [f32; 2],
    notches: f32,
    sticks: [[f32; 2]; 2],
    key_look_ticks: f32,
}

/// Rescales a stick so that its length is 0 within the dead zone, and rises from there to 1.
fn beyond_dead_zone([x, y]: [f32; 2], dead_zone: f32) -> [f32; 2] {
    let length = x.hypot(y);
    let share = ((length - dead_zone) / (0.95 - dead_zone)).clamp(0.0, 1.0);
    if share > 0.0 { [x * share / length, y * share / length] } else { [0.0; 2] }
}

impl Controls {
    fn actions_of(&self, button: Button, settings: &Settings) -> Actions {
        let puppets = PUPPET.iter().find(|&&(key, _)| self.has_puppet && button == Button::Key(key));
        let acts = settings
            .bindings
            .commands_of(button)
            .filter_map(|command| if let Command::Act(action) = command { Some(action) } else { None });
        puppets.map_or_else(|| acts.collect(), |&(_, action)| action)
    }

    fn toggling(settings: &Settings) -> Actions {
        [(settings.toggle_crouch, Actions::CROUCH), (settings.toggle_scope, Actions::SCOPE)]
            .into_iter()
            .filter(|pair| pair.0)
            .map(|pair| pair.1)
            .collect()
    }

    pub fn handle(&mut self, event: &Event, settings: &Settings) {
        match *event {
            Event::Pressed(button) if !self.down.contains(&button) => {
                self.down.push(button);
                self.tapped |= self.actions_of(button, settings);
                self.latched ^= self.actions_of(button, settings) & Self::toggling(settings);
            }
            Event::Released(button) => self.down.retain(|&held| held != button),
            Event::MouseMoved([right, down]) => self.counts = [self.counts[0] + right, self.counts[1] + down],
            Event::Wheel(notches) => self.notches += notches,
            Event::Sticks(sticks) => self.sticks = sticks,
            Event::FocusLost | Event::ModeChanged => self.down.clear(),
            _ => {}
        }
    }

    pub fn holds(&self, command: Command, settings: &Settings) -> bool {
        settings.bindings.of(command).iter().any(|button| self.down.contains(button))
    }

    /// Drops input that came during a pause, such as the click that ended it. Held keys stay held, and a reset
    /// that a menu asked for stays pending.
    pub fn forget_pending(&mut self) {
        self.down.retain(|button| matches!(button, Button::Key(_)));
        self.tapped = self.tapped & Actions::RESET;
        self.counts = [0.0; 2];
        self.notches = 0.0;
    }

    pub fn tap(&mut self, actions: Actions) {
        self.tapped |= actions;
    }

    pub fn unlatch(&mut self) {
        self.latched = Actions::empty();
    }

    /// The mouse's yaw and pitch since the last tick, in radians. A scope scales them by its field of view.
    pub fn pending_look(&self, scope: Option<f32>, settings: &Settings) -> [f32; 2] {
        let [right, down] =
            self.counts.map(|counts| counts * RADIANS_PER_COUNT * settings.sensitivity.share() * scope.unwrap_or(1.0));
        [right, if settings.invert { down } else { 0.0 - down }]
    }

    /// The yaw and pitch that a stick or the look keys add in one tick, in radians.
    pub fn steady_look(&self, scope: Option<f32>, settings: &Settings) -> [f32; 2] {
        let axis =
            |positive, negative| f32::from(self.holds(positive, settings)) - f32::from(self.holds(negative, settings));
        let ramp = 0.15 + 0.7 * (self.key_look_ticks / KEY_RAMP_TICKS).min(1.0);
        let [right, down] = beyond_dead_zone(self.sticks[1], settings.dead_zone.share());
        // The response is squared, so that a small deflection aims finely.
        let length = right.hypot(down);
        let up = if settings.invert { down } else { -down };
        let rate = TURN_RATE * TICK_SECONDS * settings.pad_sensitivity.share() * scope.unwrap_or(1.0);
        [
            right * length + ramp * axis(Command::TurnRight, Command::TurnLeft),
            0.6 * (up * length + ramp * axis(Command::LookUp, Command::LookDown)),
        ]
        .map(|share| share * rate)
    }

    pub fn take_input(&mut self, mode: Mode, scope: Option<f32>, settings: &Settings) -> Input {
        let pressed: Actions = self.down.iter().map(|&button| self.actions_of(button, settings)).collect();
        let toggling = Self::toggling(settings);
        let mut held = ((std::mem::take(&mut self.tapped) | (pressed - STEPS)) - toggling) | (self.latched & toggling);
        if self.notches.abs() >= 1.0 {
            held |= if self.notches > 0.0 { Actions::ZOOM_IN } else { Actions::ZOOM_OUT };
            self.notches -= self.notches.signum();
        }
        let [mouse_turn, mouse_look] = self.pending_look(scope, settings);
        let [turn, look] = self.steady_look(scope, settings);
        self.counts = [0.0; 2];
        self.key_look_ticks = if [turn, look] == [0.0; 2] { 0.0 } else { self.key_look_ticks + 1.0 };
        // Movement is quantised to sixteenths, which keeps demos short.
        let [right, back] = beyond_dead_zone(self.sticks[0], settings.dead_zone.share())
            .map(|share| (share * 16.0).round() / 16.0 + 0.0);
        let mut stride = [right, 0.0 - back];
        if mode == Mode::Classic {
            // The 2002 player has one speed.
            let leans =
                [(right, Actions::RIGHT), (-right, Actions::LEFT), (-back, Actions::FORWARD), (back, Actions::BACK)];
            held = held | leans.into_iter().filter(|lean| lean.0 > 0.3).map(|lean| lean.1).collect();
            stride = [0.0; 2];
        }
        Input {
            held: held & Actions::heeded_in(mode),
            turn: mouse_turn + turn,
            look: mouse_look + look,
            stride,
            camera: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input_after(controls: &mut Controls, settings: &Settings, events: &[Event]) -> Input {
        events.iter().for_each(|event| controls.handle(event, settings));
        controls.take_input(Mode::Campaign, None, settings)
    }

    fn held_after(controls: &mut Controls, events: &[Event]) -> Actions {
        input_after(controls, &Settings::default(), events).held
    }

    const W: Button = Button::Key(Key::KeyW);
    const UP: Button = Button::Key(Key::ArrowUp);

    #[test]
    fn a_tap_between_ticks_lasts_one_tick_and_two_keys_hold_one_action() {
        let controls = &mut Controls::default();
        assert_eq!(held_after(controls, &[Event::Pressed(W), Event::Released(W)]), Actions::FORWARD);
        assert_eq!(held_after(controls, &[]), Actions::empty());
        held_after(controls, &[Event::Pressed(W), Event::Pressed(UP)]);
        assert_eq!(held_after(controls, &[Event::Released(W)]), Actions::FORWARD);
        assert_eq!(held_after(controls, &[Event::ModeChanged]), Actions::empty());
    }

    #[test]
    fn m9_the_puppet_takes_its_keys_and_leaves_the_arrows() {
        let controls = &mut Controls { has_puppet: true, ..Controls::default() };
        let held = held_after(controls, &[Event::Pressed(W), Event::Pressed(Button::Key(Key::ArrowLeft))]);
        assert_eq!(held, Actions::PUPPET_FORWARD | Actions::LEFT);
    }

    #[test]
    fn each_notch_of_the_wheel_and_each_press_of_a_zoom_key_gets_one_tick() {
        let controls = &mut Controls::default();
        assert_eq!(held_after(controls, &[Event::Wheel(2.5)]), Actions::ZOOM_IN);
        assert_eq!([(); 2].map(|()| held_after(controls, &[])), [Actions::ZOOM_IN, Actions::empty()]);
        assert_eq!(held_after(controls, &[Event::Pressed(Button::Key(Key::KeyU))]), Actions::ZOOM_OUT);
        assert_eq!(held_after(controls, &[]), Actions::empty());
    }

    #[test]
    fn a_toggle_holds_from_one_press_to_the_next() {
        let controls = &mut Controls::default();
        let settings = Settings { toggle_crouch: true, ..Settings::default() };
        let tap = [Event::Pressed(Button::Key(Key::KeyC)), Event::Released(Button::Key(Key::KeyC))];
        let held =
            [&tap[..], &[], &tap].map(|events| input_after(controls, &settings, events).held.contains(Actions::CROUCH));
        assert_eq!(held, [true, true, false]);
    }

    #[test]
    fn a_stick_does_nothing_in_its_dead_zone_and_half_as_much_half_way_beyond() {
        let after = |lean: f32| {
            input_after(&mut Controls::default(), &Settings::default(), &[Event::Sticks([[0.0, -lean], [lean, 0.0]])])
        };
        assert_eq!(after(0.19), Input::default());
        assert_eq!([after(0.575).stride, after(1.0).stride], [[0.0, 0.5], [0.0, 1.0]]);
        assert!((after(1.0).turn - 0.032).abs() < 1e-6 && (after(0.575).turn - 0.008).abs() < 1e-6);
    }

    #[test]
    fn the_mouse_goes_by_its_sensitivity_and_inversion() {
        let mut settings = Settings { invert: true, ..Settings::default() };
        settings.sensitivity.value = 200.0;
        let input = input_after(&mut Controls::default(), &settings, &[Event::MouseMoved([100.0, 50.0])]);
        assert_eq!([input.turn, input.look], [0.5, 0.25]);
    }
}
