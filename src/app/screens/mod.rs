//! The screens, one to a file.

mod autoplay;
mod bind_button;
mod console;
mod demo;
mod game_screen;
mod launcher;
mod loading;
mod menu;
mod opening;
mod pause;
mod playing;
mod test_squares;
mod title;
mod tour;
mod viewer;

pub use autoplay::AutoplayScreen;
pub use demo::DemoScreen;
pub use launcher::{LAUNCHER_WINDOW_SIZE, LauncherScreen};
#[cfg(test)]
pub use loading::LoadingScreen;
pub use loading::load_then;
pub use menu::MenuScreen;
pub use opening::OpeningScreen;
pub use playing::PlayingScreen;
pub use test_squares::TestSquaresScreen;
pub use title::TitleScreen;
pub use tour::TourScreen;
pub use viewer::ViewerScreen;

use crate::input::{Button, Key, PadButton};
use crate::platform::Event;

/// Esc, or a controller's Start. It cannot be rebound, so that no choice of bindings locks the player out.
fn is_escape(event: &Event) -> bool {
    matches!(event, Event::Pressed(Button::Key(Key::Escape) | Button::Pad(PadButton::Start)))
}
