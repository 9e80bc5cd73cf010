//! Finds and reads the game's files: the user's first, then those built in.

pub mod files;
mod levels;
mod library;
mod models;

pub use files::Asset;
pub use levels::{LevelName, LevelSource};
pub use library::Library;
pub use models::SkinnedModel;
