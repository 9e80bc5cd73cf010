//! The voices that play clips.

use super::block::{self, BLOCK_FRAMES, Block, Frame, SUBNORMAL_GUARD, Tails};
use super::{Bearing, Clip, ClipId, Cue, Voices};

pub const POSITIONAL_VOICES: usize = 32;
/// A clip need not start or end on zero. The fade-in is shorter than the fade-out, so that a gunshot stays sharp.
const FADE_IN_FRAMES: f32 = 32.0;
const FADE_OUT_FRAMES: f32 = 128.0;

/// The attenuation distances are in world units.
const FULL_LOUDNESS_WITHIN: f32 = 6.0;
const HALF_LOUDNESS_AT: f32 = 30.0;
const DIES_AWAY_FROM: f32 = 100.0;
const SILENT_FROM: f32 = 140.0;
/// The pan stays under 1, as the far ear still hears a sound that is straight to one side.
const WIDEST_PAN: f32 = 0.88;

pub struct Effects {
    clips: Vec<Clip>,
    mode: Voices,
    voices: [Option<Playback>; POSITIONAL_VOICES],
    tails: Tails,
}

impl Effects {
    pub fn new(clips: Vec<Clip>, mode: Voices) -> Self {
        Self { clips, mode, voices: [None; POSITIONAL_VOICES], tails: Tails::new() }
    }

    pub fn play(&mut self, cue: Cue) {
        let Some(clip) = self.clips.get(cue.clip.0) else {
            return;
        };
        let placement = match (self.mode, cue.from) {
            (Voices::Positional, Some(bearing)) => Placement::at(bearing),
            _ => Some(Placement::UNPLACED),
        };
        let placement = placement.map(|placement| Placement {
            gains: placement.gains.map(|side| (side * cue.gain).min(side.max(1.0))),
            ..placement
        });
        let Some(new) = placement.map(|placement| Playback::new(cue.clip, clip, placement)) else {
            return;
        };
        let voice = match self.mode {
            Voices::Classic => Some(&mut self.voices[cue.voice as usize]),
            Voices::Positional => {
                let loudness = |voice: &Option<Playback>| voice.map_or(0.0, |old| old.loudness());
                let faintest = self.voices.iter_mut().min_by(|a, b| loudness(a).total_cmp(&loudness(b)));
                faintest.filter(|voice| loudness(voice) <= new.loudness())
            }
        };
        if let Some(mut old) = voice.and_then(|voice| voice.replace(new))
            && old.frames_played > 0
        {
            self.tails.fade_out(|block| old.render(&self.clips, block));
        }
    }

    pub fn next_block(&mut self) -> Block {
        let mut block = self.tails.next_block();
        for voice in &mut self.voices {
            if let Some(playback) = voice {
                playback.render(&self.clips, &mut block);
            }
            voice.take_if(|playback| playback.frames_played >= playback.frames);
        }
        block
    }
}

#[derive(Clone, Copy)]
struct Placement {
    gains: Frame,
    /// The fraction of its last output that the low-pass filter keeps. `None` for a non-positional sound.
    muffling: Option<f32>,
}

impl Placement {
    const UNPLACED: Self = Self { gains: [1.0; 2], muffling: None };

    /// Returns `None` when the source is out of earshot.
    fn at(Bearing { right, ahead, up }: Bearing) -> Option<Self> {
        let distance = (right * right + ahead * ahead + up * up).sqrt();
        (distance < SILENT_FROM).then(|| {
            // Within arm's reach a sound has no clear direction.
            let reach = distance.max(FULL_LOUDNESS_WITHIN / 2.0);
            let behind = (-ahead / reach).max(0.0);
            let beyond = (distance - FULL_LOUDNESS_WITHIN).max(0.0);
            let spreading = 1.0 / (1.0 + beyond / (HALF_LOUDNESS_AT - FULL_LOUDNESS_WITHIN));
            let dying = ((SILENT_FROM - distance) / (SILENT_FROM - DIES_AWAY_FROM)).min(1.0);
            let gain = spreading * dying * (1.0 - 0.2 * behind);
            // Fog and the listener's own head both take the treble off.
            let clarity = (1.0 - 0.85 * beyond / SILENT_FROM) * (1.0 - 0.6 * behind);
            Self {
                gains: block::pan(WIDEST_PAN * right / reach).map(|side| side * gain),
                muffling: Some(1.0 - clarity),
            }
        })
    }
}

/// A clip that is playing. Its frames are counted at the output's rate.
#[derive(Clone, Copy)]
struct Playback {
    clip: ClipId,
    placement: Placement,
    frames: u64,
    frames_played: u64,
    muffled: f32,
}

impl Playback {
    fn new(id: ClipId, clip: &Clip, placement: Placement) -> Self {
        Self { clip: id, placement, frames: clip.output_frames(), frames_played: 0, muffled: 0.0 }
    }

    /// Estimates the current loudness, assuming that every clip dies away as it plays.
    fn loudness(&self) -> f32 {
        let [left, right] = self.placement.gains;
        left.hypot(right) * (1.0 - self.frames_played as f32 / self.frames.max(1) as f32)
    }

    fn render(&mut self, clips: &[Clip], block: &mut Block) {
        let [mut left, mut right] = clips[self.clip.0].block_from(self.frames_played);
        if let Some(muffling) = self.placement.muffling {
            // One point cannot be stereo.
            for (left, right) in left.iter_mut().zip(&mut right) {
                let input = 0.5 * (*left + *right) * (1.0 - muffling) + SUBNORMAL_GUARD;
                self.muffled = input + self.muffled * muffling;
                *left = self.muffled;
                *right = self.muffled;
            }
        }
        let [left_gain, right_gain] = self.placement.gains;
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
