//! The loops that join input, rules, picture and sound.

mod assets;
mod bot;
mod compile_progress;
mod controls;
mod demo_player;
mod demo_recorder;
mod event_queue;
mod from_settings;
#[cfg(any(test, feature = "fuzz"))]
pub mod fuzz;
mod game;
mod game_view;
pub mod launcher;
mod leak;
mod loaded_level;
mod loader;
pub mod main_loop;
mod menu;
mod model_viewer;
mod pacer;
mod playthrough;
mod rewind;
mod saves;
mod screenshot;
mod session;
#[cfg(any(test, feature = "soak"))]
pub mod soak;
mod sounds;
mod test_squares;
#[cfg(test)]
mod tests;
mod text_pairs;
mod timedemo;
mod trace;

pub use assets::{DemoFile, GameAssets};
pub use bot::BotPlayer;
pub use demo_player::DemoPlayer;
pub use demo_recorder::DemoRecorder;
pub use event_queue::EventQueue;
pub use from_settings::{render_options, video_request};
pub use game::{ActiveGame, EnemySnapshot, PlayerReport, ShooterGame};
pub use loaded_level::LoadedLevel;
pub use loader::{CompileResult, LevelLoader};
pub use model_viewer::ModelViewer;
pub use playthrough::{GameConfig, LevelStats, Playthrough};
pub use saves::SaveGame;
pub use screenshot::encode_screenshot;
pub use session::Session;
pub use sounds::{LoadedSounds, SoundPlayer, SoundPreferences};
pub use test_squares::show_test_squares;
pub use timedemo::{FrameDump, run_timedemo};
pub use trace::TraceWriter;

use crate::platform::{Button, Event, Key};

fn is_quit_event(event: &Event) -> bool {
    matches!(event, Event::CloseRequested | Event::Pressed(Button::Key(Key::Escape)))
}
