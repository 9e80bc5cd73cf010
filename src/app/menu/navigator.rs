//! Maps keys, buttons and sticks to menu keys, with auto-repeat. The mapping is fixed, so that
//! no choice of bindings locks the player out.

use crate::platform::{Button, Event, Key, Pad};
use std::time::{Duration, Instant};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const REPEAT: Duration = Duration::from_millis(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Clear,
}

#[derive(Default)]
pub struct Navigator {
    /// The direction that is held, and when it next repeats.
    held: Option<(Stroke, Instant)>,
    lean: Option<Stroke>,
}

impl Stroke {
    fn of(button: Button) -> Option<Self> {
        Some(match button {
            Button::Key(Key::ArrowUp | Key::KeyW) | Button::Pad(Pad::Up) => Self::Up,
            Button::Key(Key::ArrowDown | Key::KeyS) | Button::Pad(Pad::Down) => Self::Down,
            Button::Key(Key::ArrowLeft | Key::KeyA) | Button::Pad(Pad::Left) => Self::Left,
            Button::Key(Key::ArrowRight | Key::KeyD) | Button::Pad(Pad::Right) => Self::Right,
            Button::Key(Key::Enter | Key::NumpadEnter | Key::Space) | Button::Pad(Pad::A | Pad::RT) => Self::Accept,
            Button::Key(Key::Escape) | Button::Pad(Pad::B | Pad::Start) => Self::Back,
            Button::Key(Key::Delete | Key::Backspace) | Button::Pad(Pad::X) => Self::Clear,
            _ => return None,
        })
    }
}

impl Navigator {
    pub fn hear(&mut self, event: &Event) -> Option<Stroke> {
        let stroke = match *event {
            Event::Pressed(button) => Stroke::of(button)?,
            Event::Sticks([[x, y], [across, _]]) => {
                let x = if across.abs() > x.abs() { across } else { x };
                let threshold = if self.lean.is_some() { 0.4 } else { 0.6 };
                let leans = [(-y, Stroke::Up), (y, Stroke::Down), (-x, Stroke::Left), (x, Stroke::Right)];
                let lean = leans.into_iter().find(|&(amount, _)| amount > threshold).map(|(_, stroke)| stroke);
                if std::mem::replace(&mut self.lean, lean) == lean {
                    return None;
                }
                self.held = None;
                lean?
            }
            Event::Released(_) | Event::FocusLost | Event::ModeChanged => return self.held.take().and(None),
            _ => return None,
        };
        let is_direction = matches!(stroke, Stroke::Up | Stroke::Down | Stroke::Left | Stroke::Right);
        self.held = is_direction.then(|| (stroke, Instant::now() + FIRST_REPEAT));
        Some(stroke)
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn repeated(&mut self) -> Option<Stroke> {
        let (stroke, due) = self.held.as_mut().filter(|(_, due)| Instant::now() >= *due)?;
        *due = Instant::now() + REPEAT;
        Some(*stroke)
    }
}
