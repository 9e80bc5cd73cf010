//! Everything in `data/audio`.

mod cries;
mod effects;
mod music;
mod signal;
#[cfg(test)]
mod tests;
mod throat;

use crate::output::Asset;

pub fn assets() -> Vec<Asset> {
    let sounds = effects::all().into_iter().chain(cries::all());
    let sounds =
        sounds.map(|(name, sound)| Asset::new(format!("audio/{name}.wav"), sound.into_wav()));
    let songs =
        music::all().map(|(name, piece)| Asset::new(format!("audio/{name}.mid"), piece.to_midi()));
    sounds.chain(songs).collect()
}
