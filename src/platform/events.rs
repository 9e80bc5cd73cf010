//! Input and window events.

use crate::input::{Button, PadButton};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Pressed(Button),
    Released(Button),
    /// A character by the keyboard's layout, or `BACKSPACE`. It comes before its key's press, and again as the key repeats.
    Typed(char),
    /// A captured mouse's motion in counts, to the right and down.
    MouseMoved([f32; 2]),
    /// The position of an uncaptured cursor, in pixels.
    CursorMoved([f32; 2]),
    /// The wheel's movement in notches, positive away from the user.
    Wheel(f32),
    /// A controller's sticks, for moving and for looking: to the right and down, from −1 to 1.
    Sticks([[f32; 2]; 2]),
    /// A controller was connected (true) or disconnected (false).
    PadPlugged(bool),
    /// The controllers that are now connected, in the system's order.
    PadsChanged(Vec<PadId>),
    /// What one controller has done. The other events treat all controllers as one.
    OnPad(PadId, PadEvent),
    FocusLost,
    FocusGained,
    /// The window has gone fullscreen or come back, and no key can be trusted to be held.
    ModeChanged,
    /// The window's content is stale.
    Exposed,
    FileDropped(PathBuf),
    CloseRequested,
}

/// Tells a controller from the others for as long as it stays connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    Sticks([[f32; 2]; 2]),
}

impl From<PadEvent> for Event {
    fn from(event: PadEvent) -> Self {
        match event {
            PadEvent::Pressed(button) => Self::Pressed(Button::Pad(button)),
            PadEvent::Released(button) => Self::Released(Button::Pad(button)),
            PadEvent::Sticks(sticks) => Self::Sticks(sticks),
        }
    }
}

impl Event {
    pub const BACKSPACE: char = '\u{8}';
}
