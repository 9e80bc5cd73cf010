//! The sound effects and music in `data/audio`.

mod ambience;
mod characters;
mod combat;
mod enemy_cues;
mod foley;
mod formant;
mod level_effects;
mod music;
mod power_ups;
mod primitives;
mod signal;
#[cfg(test)]
mod tests;
mod voices;
mod weapons;

use crate::output::Asset;

/// Sounds with so little treble that half the sample rate will do.
const HALF_RATE_SOUNDS: [&str; 11] =
    ["bell", "idle1", "idle2", "idle3", "lift", "locked", "plunge", "secret", "stomp", "swing", "windup3"];

pub fn assets() -> Vec<Asset> {
    let effects = [weapons::all(), foley::all(), level_effects::all(), enemy_cues::all()].into_iter().flatten();
    let sounds = effects.map(|(name, sound)| (name.to_owned(), sound)).chain(voices::all());
    let sounds = sounds.map(|(name, sound)| {
        let stride = if HALF_RATE_SOUNDS.contains(&name.as_str()) { 2 } else { 1 };
        (name, stride, sound)
    });
    let strided = combat::all().into_iter().chain(power_ups::all());
    let strided = strided.map(|(name, stride, sound)| (name.to_owned(), stride, sound)).chain(characters::all());
    let sounds = sounds
        .chain(strided)
        .map(|(name, stride, sound)| Asset::new(format!("audio/{name}.wav"), sound.into_wav(stride)));
    let songs = music::all().into_iter().map(|(name, song)| Asset::new(format!("audio/{name}.mid"), song.to_midi()));
    let path = |name| format!("audio/ambient/{name}.wav");
    let loops = ambience::loops()
        .into_iter()
        .map(|(name, stride, sound)| Asset::new(path(name), sound.into_looping_wav(stride)));
    let singles = ambience::single_sounds()
        .into_iter()
        .map(|(name, stride, sound)| Asset::new(path(name), sound.into_wav(stride)));
    sounds.chain(songs).chain(loops).chain(singles).collect()
}
