//! The voices that play clips.

use super::block::{self, BLOCK_FRAMES, Block, FadeTails, SUBNORMAL_GUARD, StereoFrame};
use super::{AudioClip, ClipId, Cue, RelativePosition, VoiceMode};

pub const POSITIONAL_VOICES: usize = 32;
/// A clip need not start or end on zero. The fade-in is shorter than the fade-out, so that a gunshot stays sharp.
const FADE_IN_FRAMES: f32 = 32.0;
const FADE_OUT_FRAMES: f32 = 128.0;

/// The attenuation distances are in world units.
const FULL_GAIN_DISTANCE: f32 = 6.0;
const HALF_GAIN_DISTANCE: f32 = 30.0;
const FADE_START_DISTANCE: f32 = 100.0;
const MAX_AUDIBLE_DISTANCE: f32 = 140.0;
/// The pan stays under 1, as the far ear still hears a sound that is straight to one side.
const MAX_PAN: f32 = 0.88;
/// A far warning keeps this much gain and treble, or the music would have to fall silent under it.
const MIN_WARNING_GAIN: f32 = 0.55;
const MAX_WARNING_LOW_PASS: f32 = 0.4;

pub struct SoundEffects {
    pub clips: Vec<AudioClip>,
    /// The RMS of each clip.
    clip_levels: Vec<f32>,
    mode: VoiceMode,
    voices: [Option<Playback>; POSITIONAL_VOICES],
    tails: FadeTails,
}

impl SoundEffects {
    pub fn new(clips: Vec<AudioClip>, mode: VoiceMode) -> Self {
        Self {
            clip_levels: clips.iter().map(AudioClip::rms).collect(),
            clips,
            mode,
            voices: [None; POSITIONAL_VOICES],
            tails: FadeTails::new(),
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let Some(clip) = self.clips.get(cue.clip.0) else {
            return;
        };
        let spatial = match (self.mode, cue.position) {
            (VoiceMode::Positional, Some(position)) => Spatialisation::from_position(position),
            _ => Some(Spatialisation::NON_POSITIONAL),
        };
        let spatial = spatial.map(|spatial| Spatialisation {
            gains: spatial.gains.map(|side| (side * cue.gain).min(side.max(1.0))),
            ..spatial
        });
        let spatial = spatial.map(|spatial| if cue.is_warning { spatial.for_warning() } else { spatial });
        let Some(new) = spatial.map(|spatial| Playback::new(cue, clip, spatial)) else {
            return;
        };
        let voice = match self.mode {
            VoiceMode::Classic => Some(&mut self.voices[cue.voice as usize]),
            VoiceMode::Positional => {
                let loudness = |voice: &Option<Playback>| voice.map_or(0.0, |old| old.loudness());
                let quietest = self.voices.iter_mut().min_by(|a, b| loudness(a).total_cmp(&loudness(b)));
                quietest.filter(|voice| loudness(voice) <= new.loudness())
            }
        };
        if let Some(mut old) = voice.and_then(|voice| voice.replace(new))
            && old.frames_played > 0
        {
            self.tails.fade_out(|block| old.render(&self.clips, block));
        }
    }

    /// The RMS of the quietest warning that is playing, over its whole length.
    pub fn warning_level(&self) -> Option<f32> {
        let warnings = self.voices.iter().flatten().filter(|playback| playback.is_warning);
        warnings
            .map(|playback| self.clip_levels[playback.clip.0] * playback.spatial.gain())
            .filter(|&level| level > 0.0)
            .reduce(f32::min)
    }

    /// Returns the other sounds, and then the warnings.
    pub fn next_blocks(&mut self) -> [Block; 2] {
        let mut blocks = [self.tails.next_block(), block::SILENCE];
        for voice in &mut self.voices {
            if let Some(playback) = voice {
                playback.render(&self.clips, &mut blocks[usize::from(playback.is_warning)]);
            }
            voice.take_if(|playback| playback.frames_played >= playback.frames);
        }
        blocks
    }
}

#[derive(Clone, Copy)]
struct Spatialisation {
    gains: StereoFrame,
    /// The fraction of its last output that the low-pass filter keeps. `None` for a non-positional sound.
    low_pass: Option<f32>,
}

impl Spatialisation {
    const NON_POSITIONAL: Self = Self { gains: [1.0; 2], low_pass: None };

    /// The one gain that would give both sides together the same power.
    fn gain(self) -> f32 {
        self.gains[0].hypot(self.gains[1]) * std::f32::consts::FRAC_1_SQRT_2
    }

    fn for_warning(self) -> Self {
        let boost = (MIN_WARNING_GAIN / self.gain().max(1e-6)).max(1.0);
        Self {
            gains: self.gains.map(|side| side * boost),
            low_pass: self.low_pass.map(|kept| kept.min(MAX_WARNING_LOW_PASS)),
        }
    }

    /// Returns `None` when the source is out of earshot.
    fn from_position(RelativePosition { right, ahead, up }: RelativePosition) -> Option<Self> {
        let distance = (right * right + ahead * ahead + up * up).sqrt();
        (distance < MAX_AUDIBLE_DISTANCE).then(|| {
            // Within arm's reach a sound has no clear direction.
            let clamped_distance = distance.max(FULL_GAIN_DISTANCE / 2.0);
            let behind = (-ahead / clamped_distance).max(0.0);
            let beyond = (distance - FULL_GAIN_DISTANCE).max(0.0);
            let attenuation = 1.0 / (1.0 + beyond / (HALF_GAIN_DISTANCE - FULL_GAIN_DISTANCE));
            let fade = ((MAX_AUDIBLE_DISTANCE - distance) / (MAX_AUDIBLE_DISTANCE - FADE_START_DISTANCE)).min(1.0);
            let gain = attenuation * fade * (1.0 - 0.2 * behind);
            // Fog and the listener's own head both take the treble off.
            let clarity = (1.0 - 0.85 * beyond / MAX_AUDIBLE_DISTANCE) * (1.0 - 0.6 * behind);
            Self {
                gains: block::pan(MAX_PAN * right / clamped_distance).map(|side| side * gain),
                low_pass: Some(1.0 - clarity),
            }
        })
    }
}

/// A clip that is playing. Its frames are counted at the output's rate.
#[derive(Clone, Copy)]
struct Playback {
    clip: ClipId,
    spatial: Spatialisation,
    is_warning: bool,
    frames: u64,
    frames_played: u64,
    low_pass_state: f32,
}

impl Playback {
    fn new(cue: Cue, clip: &AudioClip, spatial: Spatialisation) -> Self {
        Self {
            clip: cue.clip,
            spatial,
            is_warning: cue.is_warning,
            frames: clip.output_frames(),
            frames_played: 0,
            low_pass_state: 0.0,
        }
    }

    /// Estimates the current loudness, assuming that every clip dies away as it plays.
    fn loudness(&self) -> f32 {
        let [left, right] = self.spatial.gains;
        left.hypot(right) * (1.0 - self.frames_played as f32 / self.frames.max(1) as f32)
    }

    fn render(&mut self, clips: &[AudioClip], block: &mut Block) {
        let [mut left, mut right] = clips[self.clip.0].resample_block(self.frames_played);
        if let Some(low_pass) = self.spatial.low_pass {
            // One point cannot be stereo.
            for (left, right) in left.iter_mut().zip(&mut right) {
                let input = 0.5 * (*left + *right) * (1.0 - low_pass) + SUBNORMAL_GUARD;
                self.low_pass_state = input + self.low_pass_state * low_pass;
                *left = self.low_pass_state;
                *right = self.low_pass_state;
            }
        }
        let [left_gain, right_gain] = self.spatial.gains;
        let played = self.frames_played as f32;
        let to_play = self.frames.saturating_sub(self.frames_played) as f32;
        for (index, frame) in block.iter_mut().enumerate() {
            let fade_in = (played + index as f32) / FADE_IN_FRAMES;
            let fade = fade_in.min((to_play - index as f32) / FADE_OUT_FRAMES).clamp(0.0, 1.0);
            frame[0] += left[index] * left_gain * fade;
            frame[1] += right[index] * right_gain * fade;
        }
        self.frames_played += BLOCK_FRAMES as u64;
    }
}
