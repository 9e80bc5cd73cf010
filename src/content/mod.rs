//! Finds and reads the game's files: the user's first, then those built in.

mod level_cache;
mod levels;
mod models;
mod puzzles;
mod shipped_levels;
mod textures;
mod vfs;

pub use level_cache::CachedLevel;
pub use levels::{LevelData, LevelName, LevelSource};
pub use models::SkinnedModel;
pub use puzzles::PuzzleSource;
pub use shipped_levels::shipped_level;
pub use vfs::Vfs;
