//! Finds and reads the game's files: the user's first, then those built in.

mod differences;
mod export;
mod level_cache;
mod levels;
mod maps;
mod models;
mod mods;
mod puzzles;
mod shipped_levels;
mod textures;
mod vfs;
mod watch;

pub use export::exported_files;
pub use level_cache::CachedLevel;
pub use levels::{LevelData, LevelName, LevelSource};
pub use maps::placement_problems;
pub use models::SkinnedModel;
pub use mods::Mod;
pub use puzzles::PuzzleSource;
pub use shipped_levels::shipped_level;
pub use vfs::Vfs;
pub use watch::FolderWatch;
