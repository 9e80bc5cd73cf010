//! The sound effects and music in `data/audio`.

mod cries;
mod foley;
mod fortress;
mod materials;
mod music;
mod omens;
mod signal;
#[cfg(test)]
mod tests;
mod throat;
mod weapons;

use crate::output::Asset;

/// Sounds with so little treble that half the sample rate will do.
const AT_HALF_RATE: [&str; 10] =
    ["bell", "idle1", "idle2", "idle3", "lift", "locked", "secret", "stomp", "swing", "windup3"];

pub fn assets() -> Vec<Asset> {
    let effects = [weapons::all(), foley::all(), fortress::all(), omens::all()].into_iter().flatten();
    let sounds = effects.map(|(name, sound)| (name.to_owned(), sound)).chain(cries::all());
    let sounds = sounds.map(|(name, sound)| {
        let stride = if AT_HALF_RATE.contains(&name.as_str()) { 2 } else { 1 };
        Asset::new(format!("audio/{name}.wav"), sound.into_wav(stride))
    });
    let songs = music::all().map(|(name, piece)| Asset::new(format!("audio/{name}.mid"), piece.to_midi()));
    sounds.chain(songs).collect()
}
