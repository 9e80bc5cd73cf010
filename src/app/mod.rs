//! The loops that join input, rules, picture and sound.

mod controls;
#[cfg(any(test, feature = "fuzz"))]
pub mod fuzz;
mod game;
mod gauge;
mod history;
mod inbox;
mod ingredients;
pub mod launcher;
mod leak;
mod menu;
mod pacer;
mod photograph;
mod pilot;
mod playthrough;
mod production;
mod projector;
mod recording;
mod saves;
mod scenes;
mod session;
pub mod shell;
#[cfg(any(test, feature = "soak"))]
pub mod soak;
mod sounds;
mod squares;
#[cfg(test)]
mod tests;
mod trace;
mod unpaced;
mod viewer;
mod workshop;

pub use game::{Character, Game, PlayerReport, Shootout};
pub use inbox::Inbox;
pub use ingredients::{Ingredients, Script};
pub use photograph::png_of;
pub use pilot::Pilot;
pub use playthrough::{Playthrough, Tally, Terms};
pub use production::Production;
pub use projector::Projector;
pub use recording::Recording;
pub use saves::Save;
pub use session::Session;
pub use sounds::{SoundPlan, SoundWishes, Sounds};
pub use squares::show_squares;
pub use trace::Trace;
pub use unpaced::{Film, play_unpaced};
pub use viewer::Viewer;
pub use workshop::{Compiled, Workshop};

use crate::platform::{Button, Event, Key};

fn asks_to_leave(event: &Event) -> bool {
    matches!(event, Event::Close | Event::Pressed(Button::Key(Key::Escape)))
}
