//! Maps keys, buttons and sticks to menu keys, with auto-repeat. The mapping is fixed, so that
//! no choice of bindings locks the player out.

use crate::input::{Button, Key, PadButton};
use crate::platform::Event;
use std::time::Duration;

const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Clear,
}

#[derive(Default)]
pub struct MenuInput {
    /// The direction that is held, and when it next repeats.
    held: Option<(MenuKey, Duration)>,
    stick_direction: Option<MenuKey>,
    /// The pointer's position in the rendered image, once it has moved.
    pub(super) pointer: Option<[f32; 2]>,
}

impl MenuKey {
    pub fn from_button(button: Button) -> Option<Self> {
        Some(match button {
            Button::Key(Key::ArrowUp | Key::KeyW) | Button::Pad(PadButton::Up) => Self::Up,
            Button::Key(Key::ArrowDown | Key::KeyS) | Button::Pad(PadButton::Down) => Self::Down,
            Button::Key(Key::ArrowLeft | Key::KeyA) | Button::Pad(PadButton::Left) => Self::Left,
            Button::Key(Key::ArrowRight | Key::KeyD) | Button::Pad(PadButton::Right) => Self::Right,
            Button::Key(Key::Enter | Key::NumpadEnter | Key::Space) | Button::Pad(PadButton::A | PadButton::RT) => {
                Self::Accept
            }
            Button::Key(Key::Escape) | Button::Pad(PadButton::B | PadButton::Start) => Self::Back,
            Button::Key(Key::Delete | Key::Backspace) | Button::Pad(PadButton::X) => Self::Clear,
            _ => return None,
        })
    }
}

impl MenuInput {
    pub fn handle_event(&mut self, event: &Event, now: Duration) -> Option<MenuKey> {
        let key = match *event {
            Event::Pressed(button) => MenuKey::from_button(button)?,
            Event::Sticks([[x, y], [right_x, _]]) => {
                let x = if right_x.abs() > x.abs() { right_x } else { x };
                let threshold = if self.stick_direction.is_some() { 0.4 } else { 0.6 };
                let deflections = [(-y, MenuKey::Up), (y, MenuKey::Down), (-x, MenuKey::Left), (x, MenuKey::Right)];
                let direction = deflections.into_iter().find(|&(amount, _)| amount > threshold).map(|(_, key)| key);
                if std::mem::replace(&mut self.stick_direction, direction) == direction {
                    return None;
                }
                self.held = None;
                direction?
            }
            Event::Released(_) | Event::FocusLost | Event::ModeChanged => return self.held.take().and(None),
            _ => return None,
        };
        let is_direction = matches!(key, MenuKey::Up | MenuKey::Down | MenuKey::Left | MenuKey::Right);
        self.held = is_direction.then(|| (key, now + REPEAT_DELAY));
        Some(key)
    }

    pub fn reset_pointer(&mut self) {
        self.pointer = None;
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn poll_repeat(&mut self, now: Duration) -> Option<MenuKey> {
        let (key, due) = self.held.as_mut().filter(|(_, due)| now >= *due)?;
        *due = now + REPEAT_INTERVAL;
        Some(*key)
    }
}
