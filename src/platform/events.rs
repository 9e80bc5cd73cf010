//! Input and window events.

use crate::input::Button;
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
    FocusLost,
    FocusGained,
    /// The window has gone fullscreen or come back, and no key can be trusted to be held.
    ModeChanged,
    /// The window's content is stale.
    Exposed,
    FileDropped(PathBuf),
    CloseRequested,
}

impl Event {
    pub const BACKSPACE: char = '\u{8}';
}
