//! From keys and the mouse to one tick's input.

use crate::input::{Actions, Input};
use crate::platform::{Button, Event, Key, MouseButton};

const RADIANS_PER_COUNT: f32 = 0.0025;

const PLAYER: [(Button, Actions); 19] = [
    (Button::Key(Key::KeyW), Actions::FORWARD),
    (Button::Key(Key::ArrowUp), Actions::FORWARD),
    (Button::Key(Key::KeyS), Actions::BACK),
    (Button::Key(Key::ArrowDown), Actions::BACK),
    (Button::Key(Key::KeyA), Actions::LEFT),
    (Button::Key(Key::ArrowLeft), Actions::LEFT),
    (Button::Key(Key::KeyD), Actions::RIGHT),
    (Button::Key(Key::ArrowRight), Actions::RIGHT),
    (Button::Key(Key::Space), Actions::JUMP),
    (Button::Key(Key::KeyC), Actions::CROUCH),
    (Button::Key(Key::ControlLeft), Actions::CROUCH),
    (Button::Key(Key::ControlRight), Actions::CROUCH),
    (Button::Mouse(MouseButton::Left), Actions::FIRE),
    (Button::Mouse(MouseButton::Right), Actions::SCOPE),
    (Button::Key(Key::KeyF), Actions::FLASHLIGHT),
    (Button::Key(Key::Digit1), Actions::PISTOL),
    (Button::Key(Key::Digit2), Actions::SHOTGUN),
    (Button::Key(Key::Digit3), Actions::RIFLE),
    (Button::Key(Key::KeyQ), Actions::NEXT_WEAPON),
];

/// These are taken from the player (M9).
const PUPPET: [(Button, Actions); 6] = [
    (Button::Key(Key::KeyW), Actions::PUPPET_FORWARD),
    (Button::Key(Key::KeyS), Actions::PUPPET_BACK),
    (Button::Key(Key::KeyA), Actions::PUPPET_LEFT),
    (Button::Key(Key::KeyD), Actions::PUPPET_RIGHT),
    (Button::Key(Key::KeyE), Actions::PUPPET_ATTACK),
    (Button::Key(Key::KeyX), Actions::PUPPET_KILL),
];

pub struct Controls {
    has_puppet: bool,
    down: Vec<Button>,
    /// Pressed since the last tick, so that a tap shorter than a tick still counts.
    tapped: Actions,
    counts: [f32; 2],
    notches: f32,
}

impl Controls {
    pub fn new(has_puppet: bool) -> Self {
        Self { has_puppet, down: Vec::with_capacity(32), tapped: Actions::empty(), counts: [0.0; 2], notches: 0.0 }
    }

    fn action_of(&self, button: Button) -> Actions {
        let puppet = if self.has_puppet { &PUPPET[..] } else { &[] };
        puppet.iter().chain(&PLAYER).find(|(bound, _)| *bound == button).map_or(Actions::empty(), |&(_, action)| action)
    }

    pub fn handle(&mut self, event: &Event) {
        match *event {
            Event::Pressed(button) if !self.down.contains(&button) => {
                self.down.push(button);
                self.tapped |= self.action_of(button);
            }
            Event::Released(button) => self.down.retain(|&held| held != button),
            Event::MouseMoved([right, down]) => self.counts = [self.counts[0] + right, self.counts[1] + down],
            Event::Wheel(notches) => self.notches += notches,
            Event::FocusLost | Event::ModeChanged => self.down.clear(),
            _ => {}
        }
    }

    /// Drops what was done during a pause, such as the click that ended it. Keys that are down stay so.
    pub fn forget_pending(&mut self) {
        self.down.retain(|button| matches!(button, Button::Key(_)));
        (self.tapped, self.counts, self.notches) = (Actions::empty(), [0.0; 2], 0.0);
    }

    /// The turn and the look since the last tick. Through a scope, they are as much less as the field is narrower.
    pub fn pending_look(&self, scope: Option<f32>) -> [f32; 2] {
        let [right, down] = self.counts.map(|counts| counts * RADIANS_PER_COUNT * scope.unwrap_or(1.0));
        [right, 0.0 - down]
    }

    pub fn take_input(&mut self, scope: Option<f32>) -> Input {
        let mut held =
            std::mem::take(&mut self.tapped) | self.down.iter().map(|&button| self.action_of(button)).collect();
        if self.notches.abs() >= 1.0 {
            held |= if self.notches > 0.0 { Actions::ZOOM_IN } else { Actions::ZOOM_OUT };
            self.notches -= self.notches.signum();
        }
        let [turn, look] = self.pending_look(scope);
        self.counts = [0.0; 2];
        Input { held, turn, look, camera: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn held_after(controls: &mut Controls, events: &[Event]) -> Actions {
        events.iter().for_each(|event| controls.handle(event));
        controls.take_input(None).held
    }

    const W: Button = Button::Key(Key::KeyW);
    const UP: Button = Button::Key(Key::ArrowUp);

    #[test]
    fn a_tap_between_ticks_lasts_one_tick_and_two_keys_hold_one_action() {
        let controls = &mut Controls::new(false);
        assert_eq!(held_after(controls, &[Event::Pressed(W), Event::Released(W)]), Actions::FORWARD);
        assert_eq!(held_after(controls, &[]), Actions::empty());
        held_after(controls, &[Event::Pressed(W), Event::Pressed(UP)]);
        assert_eq!(held_after(controls, &[Event::Released(W)]), Actions::FORWARD);
        assert_eq!(held_after(controls, &[Event::ModeChanged]), Actions::empty());
    }

    #[test]
    fn m9_the_puppet_takes_its_keys_and_leaves_the_arrows() {
        let held =
            held_after(&mut Controls::new(true), &[Event::Pressed(W), Event::Pressed(Button::Key(Key::ArrowLeft))]);
        assert_eq!(held, Actions::PUPPET_FORWARD | Actions::LEFT);
    }

    #[test]
    fn each_notch_of_the_wheel_gets_a_tick() {
        let controls = &mut Controls::new(false);
        assert_eq!(held_after(controls, &[Event::Wheel(2.5)]), Actions::ZOOM_IN);
        assert_eq!([(); 2].map(|()| held_after(controls, &[])), [Actions::ZOOM_IN, Actions::empty()]);
    }
}
