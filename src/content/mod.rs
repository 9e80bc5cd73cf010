//! Finds and reads the game's files: the user's first, then those built in.

mod cache;
mod levels;
mod library;
mod models;
mod puzzles;
mod textures;

pub use cache::CachedLevel;
pub use levels::{LevelForm, LevelName, LevelSource};
pub use library::Library;
pub use models::SkinnedModel;
pub use puzzles::PuzzleSource;
