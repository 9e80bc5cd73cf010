//! A Timeline level: one element a line, with commas between its fields. `docs/timeline-levels.md` describes it.

mod parser;

pub use parser::{parse, recognises};

use crate::geometry::DVec2;
use crate::named::named;

pub const EXTENSIONS: [&str; 2] = ["lvl", "lv1"];
pub const MAX_INSTANTS: u32 = 100_000;
pub const MAX_CIRCUITS: usize = 8;
pub const MAX_STONES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Lvl {
    pub player: DVec2,
    pub flatter: DVec2,
    pub goal: DVec2,
    pub length: u32,
    pub fall_threshold: f64,
    /// The OBJ files, each once, with the first line that names it.
    pub files: Vec<(String, usize)>,
    pub solid: FileIndex,
    pub death_surfaces: Vec<FileIndex>,
    pub distortions: Vec<[i64; 2]>,
    pub platforms: Vec<Platform>,
    pub switches: Vec<Switch>,
    pub stones: Vec<Stone>,
    pub time_pickups: Vec<TimePickup>,
    pub checkpoints: Vec<Checkpoint>,
    pub texts: Translations<TextLabel>,
    pub titles: Translations<String>,
    pub nudges: Translations<String>,
    pub lessons: Translations<Lesson>,
    pub next_level: Option<String>,
    pub backdrop: Option<Backdrop>,
    pub music: Option<String>,
    /// The number of orders to beat.
    pub par: Option<usize>,
}

/// An index into [`Lvl::files`].
pub type FileIndex = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Platform {
    pub file: FileIndex,
    pub ends: [DVec2; 2],
    /// The fraction of the distance between its ends that the platform covers in an instant.
    pub speed: f64,
    /// The index of the circuit, or group of switches with one name, that starts and stops the platform.
    pub circuit: Option<usize>,
    pub starts_running: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub position: DVec2,
    pub circuit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stone {
    pub file: FileIndex,
    pub positions: Vec<DVec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextLabel {
    pub position: DVec2,
    pub instant: f64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TimePickup {
    pub position: DVec2,
    /// How many instants the level gains once the flatter has touched it.
    pub instants: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub position: DVec2,
    /// For how many instants setting it holds the flatter still.
    pub instants: u16,
}

/// A text that stays until the player has done what it teaches.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub until: LessonEnd,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonEnd {
    Read,
    Walked,
    Ordered,
    FlatterHome,
    PlayerHome,
}

named!(LessonEnd {
    Read => "read",
    Walked => "walked",
    Ordered => "ordered",
    FlatterHome => "flatter_home",
    PlayerHome => "player_home",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    Hills,
    Volcanoes,
    City,
    Desert,
    Night,
}

named!(Backdrop { Hills => "hills", Volcanoes => "volcanoes", City => "city", Desert => "desert", Night => "night" });

/// The lines of one kind, each with its language's code. The code of a line that names none is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Translations<T>(Vec<(String, T)>);

impl<T> Translations<T> {
    const NONE: Self = Self(Vec::new());

    /// The lines in a language, or those that name none if it has no line.
    pub fn get(&self, code: &str) -> impl Iterator<Item = &T> {
        let code = if self.0.iter().any(|(own, _)| own.eq_ignore_ascii_case(code)) { code } else { "" };
        self.0.iter().filter(move |(own, _)| own.eq_ignore_ascii_case(code)).map(|(_, line)| line)
    }
}

impl Lvl {
    /// The level's length once the flatter has the time pickups in this mask (T15).
    pub fn length_with(&self, collected: u8) -> u32 {
        let pickups = self.time_pickups.iter().enumerate().filter(|(index, _)| collected >> index & 1 == 1);
        self.length + pickups.map(|(_, pickup)| pickup.instants).sum::<u32>()
    }

    pub fn max_length(&self) -> u32 {
        self.length_with(u8::MAX)
    }
}
