//! Saved games: the file, each released layout of it, and the slots in the player's home. Also the player's records.

mod level_location;
mod records;
mod save;
mod slots;
mod v1;
mod v2;

pub use records::{RecordKey, Records};
pub use save::{SaveGame, THUMBNAIL_SIZE, thumbnail_of};
pub use slots::{NUMBERED_SLOTS, SaveSlot};
