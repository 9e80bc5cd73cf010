//! The loops that join input, rules, picture and sound.

pub mod actor;
mod controls;
mod live;
mod pacer;
mod playthrough;
mod production;
mod session;
mod sounds;
mod squares;
mod unpaced;
mod viewer;
mod workshop;

pub use live::{Pace, play_live};
pub use playthrough::{Playthrough, Tally, Terms, mismatch};
pub use production::Production;
pub use session::Session;
pub use sounds::{SoundPlan, SoundWishes, Sounds};
pub use squares::show_squares;
pub use unpaced::{Film, play_unpaced};
pub use viewer::Viewer;
pub use workshop::{Compiled, Workshop};

use crate::platform::{Button, Event, Key};

fn asks_to_leave(event: &Event) -> bool {
    matches!(event, Event::Close | Event::Pressed(Button::Key(Key::Escape)))
}
