//! The five sounds of each character from number 6 on. The first five characters are in `voices` and `enemy_cues`.

mod eel;
mod grenadier;
mod harpy;
mod serpent;
mod sniper;
mod watchman;
mod wraith;

use super::signal::Sound;

const FIRST_NUMBER: u32 = 6;
const NAMES: [&str; 5] = ["idle", "alert", "windup", "pain", "death"];

/// A character's sounds in the order of [`NAMES`], each with the stride that its treble allows.
type CharacterSounds = [(usize, Sound); NAMES.len()];

pub fn all() -> Vec<(String, usize, Sound)> {
    let characters = [
        harpy::sounds(),
        eel::sounds(),
        grenadier::sounds(),
        sniper::sounds(),
        wraith::sounds(),
        serpent::sounds(),
        watchman::sounds(),
    ];
    let named = |(number, sounds): (u32, CharacterSounds)| {
        NAMES.into_iter().zip(sounds).map(move |(name, (stride, sound))| (format!("{name}{number}"), stride, sound))
    };
    (FIRST_NUMBER..).zip(characters).flat_map(named).collect()
}
