//! Sound effects and music. [`AudioOutput`] carries the output of a pure mixer to SDL.

mod ambience;
mod block;
mod clip;
mod effects;
mod limiter;
mod mixer;
mod music;
mod output;
mod recording;
mod reverb;
mod room;
mod sequencer;
mod soundfont;
mod synth;
#[cfg(test)]
mod tests;
mod vorbis;

pub use block::pan;
pub use clip::AudioClip;
pub use music::Music;
pub use output::{AudioError, AudioOutput};
pub use soundfont::SoundFont;

use crate::geometry::{Camera, Vec3, yaw_to_direction};
use cgmath::InnerSpace;

/// The extensions of a song, in the order in which they are tried. They include those of every other sound.
pub const SONG_EXTENSIONS: [&str; 5] = ["mid", "midi", "rmi", "ogg", "wav"];
pub const SOUND_EXTENSIONS: [&str; 2] = ["wav", "ogg"];

/// The most looping sounds that are heard at once.
pub const MAX_LOOPS: usize = 16;

/// Everything an [`AudioOutput`] will play, handed over at the start so that it never has to load.
pub struct AudioAssets {
    pub clips: Vec<AudioClip>,
    /// The soundscape says which of the songs plays. Without one, the first does.
    pub songs: Vec<Music>,
    /// A SoundFont to play the music with, in place of the built-in synthesiser.
    pub soundfont: Option<SoundFont>,
    pub voice_mode: VoiceMode,
    /// The first soundscape. With `None`, there is no ambience or reverb, and the music is always at its fullest.
    pub soundscape: Option<Soundscape>,
}

/// What the listener's surroundings sound like. The mixer moves smoothly from one to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Soundscape {
    pub loops: [Option<LoopLevel>; MAX_LOOPS],
    /// The mean distance to the walls, in world units.
    pub room_size: f32,
    /// How far the room is closed, from 0 under an open sky to 1.
    pub enclosure: f32,
    pub is_under_water: bool,
    pub is_in_a_fight: bool,
    /// The index of the song.
    pub song: usize,
}

/// How loud all the sources of one looping clip are together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoopLevel {
    pub clip: ClipId,
    /// The left and right gains of what comes from some direction.
    pub gains: [f32; 2],
    /// The gain of what comes from all round.
    pub surround_gain: f32,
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
    /// The music is turned down for as long as it would be louder than a warning.
    pub is_warning: bool,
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

impl RelativePosition {
    /// `offset` leads from the listener's eye to the source.
    pub fn seen_by(listener: &Camera, offset: Vec3) -> Self {
        Self { right: offset.dot(listener.right()), ahead: offset.dot(yaw_to_direction(listener.yaw)), up: offset.y }
    }
}

/// Mixes the start of the music and of each clip, with no device.
#[cfg(feature = "internals")]
pub fn mix_without_device(assets: AudioAssets) -> Result<(), AudioError> {
    let clips = assets.clips.len();
    let mut mixer = mixer::Mixer::new(assets)?;
    (0..clips).for_each(|clip| {
        mixer.play(Cue { clip: ClipId(clip), gain: 1.0, is_warning: false, voice: EffectVoice::First, position: None })
    });
    mixer.render(&mut [0; 8192]);
    Ok(())
}
