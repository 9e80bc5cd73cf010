//! The music, which is quiet while the player explores, rises in a fight, and gives way to an enemy's warning.

use super::block::{self, BLOCK_SECONDS, Block};
use super::recording::RecordingPlayer;
use super::sequencer::Sequencer;
use super::{AudioClip, AudioError, SoundFont};
use crate::formats::midi::{self, Song};
use crate::formats::{FormatError, riff};
use crate::geometry::curves::ease;

const CALM_GAIN: f32 = 0.7;
const RISE_SECONDS: f32 = 1.5;
const FALL_SECONDS: f32 = 6.0;
/// Under a warning the music is held to this fraction of the warning's level, which allows for what distance takes off that.
const LEVEL_UNDER_WARNING: f32 = 0.75;
const DUCK_SECONDS: f32 = 0.012;
const RECOVERY_SECONDS: f32 = 0.7;
/// The time in which the music's measured level falls by 1/e after a peak.
const LEVEL_DECAY_SECONDS: f32 = 0.1;

pub enum Music {
    Midi(Song),
    Recorded { calm: AudioClip, fight: Option<AudioClip> },
}

impl Music {
    pub fn parse(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.starts_with(b"OggS") || riff::has_form(bytes, b"WAVE") {
            AudioClip::parse(bytes).map(|calm| Self::Recorded { calm, fight: None })
        } else {
            midi::parse(bytes).map(Self::Midi)
        }
    }
}

enum Source {
    Midi(Sequencer),
    Recorded(RecordingPlayer),
}

pub struct MusicPlayer {
    source: Source,
    /// From 0 while the player explores to 1 in a fight.
    intensity: f32,
    level: f32,
    duck_gain: f32,
    gain: Option<f32>,
}

impl MusicPlayer {
    /// Without `follows_fights`, the music is always at its fullest, and has no layers.
    pub fn new(music: Music, soundfont: Option<SoundFont>, follows_fights: bool) -> Result<Self, AudioError> {
        let source = match music {
            Music::Midi(song) => Source::Midi(Sequencer::new(song, soundfont, follows_fights)?),
            Music::Recorded { calm, fight } => {
                Source::Recorded(RecordingPlayer::new(calm, fight.filter(|_| follows_fights)))
            }
        };
        Ok(Self { source, intensity: f32::from(!follows_fights), level: 0.0, duck_gain: 1.0, gain: None })
    }

    /// `warning_level` is the RMS of the quietest warning that is playing.
    pub fn next_block(&mut self, volume: f32, is_in_a_fight: bool, warning_level: Option<f32>) -> Block {
        self.intensity = block::approach(
            self.intensity,
            is_in_a_fight.into(),
            if is_in_a_fight { RISE_SECONDS } else { FALL_SECONDS },
        );
        let intensity = ease(self.intensity);
        let mut block = match &mut self.source {
            Source::Midi(sequencer) => sequencer.next_block(intensity),
            Source::Recorded(player) => player.next_block(intensity),
        };
        let undimmed = volume * (CALM_GAIN + (1.0 - CALM_GAIN) * intensity);
        self.level =
            (undimmed * block::rms(&block)).max(self.level * (1.0 - BLOCK_SECONDS / LEVEL_DECAY_SECONDS)).max(1e-6);
        let allowed = warning_level.map_or(1.0, |warning| (LEVEL_UNDER_WARNING * warning / self.level).min(1.0));
        self.duck_gain = block::approach(
            self.duck_gain,
            allowed,
            if allowed < self.duck_gain { DUCK_SECONDS } else { RECOVERY_SECONDS },
        );
        let gain = undimmed * self.duck_gain;
        block::ramp_gain(&mut block, self.gain.replace(gain).unwrap_or(gain), gain);
        block
    }
}
