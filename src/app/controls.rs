//! Turns keyboard, mouse and controller events into one tick's input.

use crate::game::GameInfo;
use crate::input::{Actions, Input, InputCommand, TICK_SECONDS};
use crate::input::{Button, Key};
use crate::platform::Event;
use crate::settings::Settings;

const RADIANS_PER_MOUSE_COUNT: f32 = 0.0025;
/// The turn rate of a fully deflected stick or a held key, in radians a second.
const TURN_RATE: f32 = 3.2;
/// A key starts turning slowly, for aiming, and reaches full speed after this many ticks.
const KEY_RAMP_TICKS: f32 = 45.0;
/// Actions that do not repeat while their button is held.
const ONCE_PER_PRESS: Actions = Actions::ZOOM_IN.union(Actions::ZOOM_OUT);

/// Keys that drive the puppet instead of the player, when there is one (M9).
const PUPPET_KEYS: [(Key, Actions); 6] = [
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
    toggled: Actions,
    mouse_counts: [f32; 2],
    wheel_notches: f32,
    sticks: [[f32; 2]; 2],
    key_look_ticks: f32,
}

/// Rescales a stick so that its length is 0 within the dead zone, and rises from there to 1.
fn apply_dead_zone([x, y]: [f32; 2], dead_zone: f32) -> [f32; 2] {
    let length = x.hypot(y);
    let fraction = ((length - dead_zone) / (0.95 - dead_zone)).clamp(0.0, 1.0);
    if fraction > 0.0 { [x * fraction / length, y * fraction / length] } else { [0.0; 2] }
}

impl Controls {
    pub fn with_puppet(has_puppet: bool) -> Self {
        Self { has_puppet, ..Self::default() }
    }

    fn actions_for(&self, button: Button, settings: &Settings) -> Actions {
        let puppet_binding = PUPPET_KEYS.iter().find(|&&(key, _)| self.has_puppet && button == Button::Key(key));
        let bound = settings
            .bindings
            .commands_for(button)
            .filter_map(|command| if let InputCommand::Action(action) = command { Some(action) } else { None });
        puppet_binding.map_or_else(|| bound.collect(), |&(_, action)| action)
    }

    fn toggle_actions(settings: &Settings) -> Actions {
        [(settings.toggle_crouch, Actions::CROUCH), (settings.toggle_scope, Actions::SCOPE)]
            .into_iter()
            .filter(|pair| pair.0)
            .map(|pair| pair.1)
            .collect()
    }

    pub fn handle_event(&mut self, event: &Event, settings: &Settings) {
        match *event {
            Event::Pressed(button) if !self.down.contains(&button) && !button.is_on_wheel() => {
                self.down.push(button);
                self.tapped |= self.actions_for(button, settings);
                self.toggled ^= self.actions_for(button, settings) & Self::toggle_actions(settings);
            }
            Event::Released(button) => self.down.retain(|&held| held != button),
            Event::MouseMoved([right, down]) => {
                self.mouse_counts = [self.mouse_counts[0] + right, self.mouse_counts[1] + down]
            }
            Event::Wheel(notches) => self.wheel_notches += notches,
            Event::Sticks(sticks) => self.sticks = sticks,
            Event::FocusLost | Event::ModeChanged => self.down.clear(),
            _ => {}
        }
    }

    pub fn is_held(&self, command: InputCommand, settings: &Settings) -> bool {
        settings.bindings.buttons_for(command).iter().any(|button| self.down.contains(button))
    }

    /// Drops input that came during a pause, such as the click that ended it. Held keys stay held, and a reset
    /// that a menu asked for stays pending.
    pub fn clear_pending(&mut self) {
        self.down.retain(|button| matches!(button, Button::Key(_)));
        self.tapped &= Actions::RESET;
        self.mouse_counts = [0.0; 2];
        self.wheel_notches = 0.0;
    }

    pub fn tap(&mut self, actions: Actions) {
        self.tapped |= actions;
    }

    pub fn clear_toggles(&mut self) {
        self.toggled = Actions::empty();
    }

    /// The mouse's yaw and pitch since the last tick, in radians. A scope scales them by its field of view.
    fn mouse_look(&self, scope_fov: Option<f32>, settings: &Settings) -> [f32; 2] {
        let [right, down] = self.mouse_counts.map(|counts| {
            counts * RADIANS_PER_MOUSE_COUNT * settings.mouse_sensitivity.fraction() * scope_fov.unwrap_or(1.0)
        });
        [right, if settings.invert_look { down } else { 0.0 - down }]
    }

    /// The yaw and pitch that a stick or the look keys add in one tick, in radians.
    fn stick_look(&self, scope_fov: Option<f32>, settings: &Settings) -> [f32; 2] {
        let axis = |positive, negative| {
            f32::from(self.is_held(positive, settings)) - f32::from(self.is_held(negative, settings))
        };
        let ramp = 0.15 + 0.7 * (self.key_look_ticks / KEY_RAMP_TICKS).min(1.0);
        let [right, down] = apply_dead_zone(self.sticks[1], settings.dead_zone.fraction());
        // The response is squared, so that a small deflection aims finely.
        let length = right.hypot(down);
        let up = if settings.invert_look { down } else { -down };
        let rate = TURN_RATE * TICK_SECONDS * settings.look_speed.fraction() * scope_fov.unwrap_or(1.0);
        [
            right * length + ramp * axis(InputCommand::TurnRight, InputCommand::TurnLeft),
            0.6 * (up * length + ramp * axis(InputCommand::LookUp, InputCommand::LookDown)),
        ]
        .map(|fraction| fraction * rate)
    }

    /// The yaw and pitch that have been put in since the last tick, of which `tick_fraction` has passed.
    pub fn pending_look(&self, scope_fov: Option<f32>, settings: &Settings, tick_fraction: f32) -> [f32; 2] {
        let [mouse_yaw, mouse_pitch] = self.mouse_look(scope_fov, settings);
        let [yaw, pitch] = self.stick_look(scope_fov, settings);
        [mouse_yaw + yaw * tick_fraction, mouse_pitch + pitch * tick_fraction]
    }

    pub fn sample_input(&mut self, game: &GameInfo, scope_fov: Option<f32>, settings: &Settings) -> Input {
        let pressed: Actions = self.down.iter().map(|&button| self.actions_for(button, settings)).collect();
        let toggle_actions = Self::toggle_actions(settings);
        let mut held = ((std::mem::take(&mut self.tapped) | (pressed - ONCE_PER_PRESS)) - toggle_actions)
            | (self.toggled & toggle_actions);
        if self.wheel_notches.abs() >= 1.0 {
            let button = Button::of_wheel(self.wheel_notches);
            // The wheel zooms, unless the player has given it another job in this game.
            let is_bound = settings.bindings.commands_for(button).any(|command| command.is_used_in(game.controls));
            let zoom = if self.wheel_notches > 0.0 { Actions::ZOOM_IN } else { Actions::ZOOM_OUT };
            let actions = if is_bound { self.actions_for(button, settings) } else { zoom };
            self.toggled ^= actions & toggle_actions;
            held |= actions - toggle_actions;
            self.wheel_notches -= self.wheel_notches.signum();
        }
        let [mouse_turn, mouse_look] = self.mouse_look(scope_fov, settings);
        let [turn, look] = self.stick_look(scope_fov, settings);
        self.mouse_counts = [0.0; 2];
        self.key_look_ticks = if [turn, look] == [0.0; 2] { 0.0 } else { self.key_look_ticks + 1.0 };
        // Movement is quantised to sixteenths, which keeps demos short.
        let [right, back] = apply_dead_zone(self.sticks[0], settings.dead_zone.fraction())
            .map(|fraction| (fraction * 16.0).round() / 16.0 + 0.0);
        let mut stride = [right, 0.0 - back];
        if !game.has_analogue_movement {
            let deflections =
                [(right, Actions::RIGHT), (-right, Actions::LEFT), (-back, Actions::FORWARD), (back, Actions::BACK)];
            held |= deflections
                .into_iter()
                .filter(|deflection| deflection.0 > 0.3)
                .map(|deflection| deflection.1)
                .collect();
            stride = [0.0; 2];
        }
        Input {
            held: held & Actions::used_in(game.controls),
            yaw_delta: mouse_turn + turn,
            pitch_delta: mouse_look + look,
            stick_move: stride,
            ..Input::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input_after(controls: &mut Controls, settings: &Settings, events: &[Event]) -> Input {
        events.iter().for_each(|event| controls.handle_event(event, settings));
        controls.sample_input(crate::input::Mode::Campaign.info(), None, settings)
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
        let controls = &mut Controls::with_puppet(true);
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
    fn a_bound_direction_of_the_wheel_does_its_job_for_one_tick_and_the_other_still_zooms() {
        let controls = &mut Controls::default();
        let mut settings = Settings::default();
        settings.bindings.bind(InputCommand::Action(Actions::JUMP), Button::of_wheel(-1.0));
        let turn = |notches| [Event::Wheel(notches), Event::Pressed(Button::of_wheel(notches))];
        let held = [&turn(-1.0)[..], &[], &turn(1.0)].map(|events| input_after(controls, &settings, events).held);
        assert_eq!(held, [Actions::JUMP, Actions::empty(), Actions::ZOOM_IN]);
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
        let after = |deflection: f32| {
            input_after(
                &mut Controls::default(),
                &Settings::default(),
                &[Event::Sticks([[0.0, -deflection], [deflection, 0.0]])],
            )
        };
        assert_eq!(after(0.19), Input::default());
        assert_eq!([after(0.575).stick_move, after(1.0).stick_move], [[0.0, 0.5], [0.0, 1.0]]);
        assert!((after(1.0).yaw_delta - 0.032).abs() < 1e-6 && (after(0.575).yaw_delta - 0.008).abs() < 1e-6);
    }

    #[test]
    fn the_mouse_goes_by_its_sensitivity_and_inversion() {
        let mut settings = Settings { invert_look: true, ..Settings::default() };
        settings.mouse_sensitivity.value = 200.0;
        let input = input_after(&mut Controls::default(), &settings, &[Event::MouseMoved([100.0, 50.0])]);
        assert_eq!([input.yaw_delta, input.pitch_delta], [0.5, 0.25]);
    }
}
