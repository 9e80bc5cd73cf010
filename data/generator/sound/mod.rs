//! Everything in `data/audio`.

mod cries;
mod foley;
mod materials;
mod music;
mod signal;
#[cfg(test)]
mod tests;
mod throat;
mod weapons;

use crate::output::Asset;

pub fn assets() -> Vec<Asset> {
    let effects = weapons::all().into_iter().chain(foley::all());
    let sounds = effects.map(|(name, sound)| (name.to_owned(), sound)).chain(cries::all());
    let sounds = sounds.map(|(name, sound)| Asset::new(format!("audio/{name}.wav"), sound.into_wav()));
    let songs = music::all().map(|(name, piece)| Asset::new(format!("audio/{name}.mid"), piece.to_midi()));
    sounds.chain(songs).collect()
}
