//! The screens, one to a file.

mod autoplay;
mod bind_button;
mod console;
mod demo;
mod game_screen;
mod launcher;
mod loading;
mod lobby;
mod local_players;
mod menu;
mod network;
mod opening;
mod pause;
mod playing;
mod split_screen;
mod test_squares;
mod text_entry;
mod title;
mod title_backdrop;
mod tour;
mod viewer;

pub use autoplay::AutoplayScreen;
pub use demo::DemoScreen;
pub use game_screen::name_buttons;
pub use launcher::{LAUNCHER_WINDOW_SIZE, LauncherScreen};
#[cfg(test)]
pub use loading::LoadingScreen;
pub use loading::load_then;
pub use lobby::LobbyScreen;
pub use menu::MenuScreen;
pub use opening::OpeningScreen;
pub use playing::PlayingScreen;
pub use split_screen::SplitScreen;
pub use test_squares::TestSquaresScreen;
pub use text_entry::{TextEntryScreen, TextField};
pub use title::TitleScreen;
pub use tour::TourScreen;
pub use viewer::ViewerScreen;

use crate::input::{Button, Key, PadButton};
use crate::platform::Event;

/// Esc, or a controller's Start. It cannot be rebound, so that no choice of bindings locks the player out.
fn is_escape(event: &Event) -> bool {
    matches!(event, Event::Pressed(Button::Key(Key::Escape) | Button::Pad(PadButton::Start)))
}
