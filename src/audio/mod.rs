//! Sound effects and music. [`AudioOutput`] carries the output of a pure mixer to SDL.

mod block;
mod clip;
mod effects;
mod limiter;
mod mixer;
mod music;
mod output;
mod soundfont;
mod synth;
#[cfg(test)]
mod tests;

pub use clip::AudioClip;
pub use output::{AudioError, AudioOutput};
pub use soundfont::SoundFont;

use crate::formats::midi::Song;

/// Everything an [`AudioOutput`] will play, handed over at the start so that it never has to load.
pub struct AudioAssets {
    pub clips: Vec<AudioClip>,
    pub music: Option<Song>,
    /// A SoundFont to play the music with, in place of the built-in synthesiser.
    pub soundfont: Option<SoundFont>,
    pub voice_mode: VoiceMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoiceMode {
    /// One voice for music and two for effects. A cue cuts off whatever its voice was playing.
    Classic,
    /// 32 voices for effects, attenuated and panned by distance and direction.
    Positional,
}

/// An index into [`AudioAssets::clips`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClipId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub clip: ClipId,
    pub gain: f32,
    /// The voice to play on. Used only in [`VoiceMode::Classic`].
    pub voice: EffectVoice,
    /// The source's position, or `None` for the listener's own sound. Used only in [`VoiceMode::Positional`].
    pub position: Option<RelativePosition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectVoice {
    First,
    Second,
}

/// A source's position relative to the listener, in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RelativePosition {
    pub right: f32,
    pub ahead: f32,
    pub up: f32,
}

/// Mixes the start of the music and of each clip, with no device.
#[cfg(feature = "internals")]
pub fn mix_without_device(assets: AudioAssets) -> Result<(), AudioError> {
    let clips = assets.clips.len();
    let mut mixer = mixer::Mixer::new(assets)?;
    (0..clips)
        .for_each(|clip| mixer.play(Cue { clip: ClipId(clip), gain: 1.0, voice: EffectVoice::First, position: None }));
    mixer.render(&mut [0; 8192]);
    Ok(())
}
