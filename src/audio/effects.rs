//! The voices that play clips.

use super::block::{self, Block, Frame, RATE, SUBNORMAL_GUARD, Tails};
use super::{Bearing, Clip, ClipId, Cue, Voices};

pub const POSITIONAL_VOICES: usize = 32;
/// A clip need not start or end on zero. The start is the shorter so that a gunshot stays sharp.
const FADE_IN_FRAMES: f32 = 32.0;
const FADE_OUT_FRAMES: f32 = 128.0;

/// Distances, in world units.
const FULL_LOUDNESS_WITHIN: f32 = 6.0;
const HALF_LOUDNESS_AT: f32 = 30.0;
const DIES_AWAY_FROM: f32 = 100.0;
const SILENT_FROM: f32 = 140.0;
/// Under 1, as the far ear still hears a sound that is straight to one side.
const WIDEST_PAN: f32 = 0.88;

pub struct Effects {
    clips: Vec<Clip>,
    mode: Voices,
    voices: [Option<Playback>; POSITIONAL_VOICES],
    tails: Tails,
}

impl Effects {
    pub fn new(clips: Vec<Clip>, mode: Voices) -> Self {
        Self {
            clips,
            mode,
            voices: [None; POSITIONAL_VOICES],
            tails: Tails::new(),
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let Some(clip) = self.clips.get(cue.clip.0) else {
            return;
        };
        let placement = match (self.mode, cue.from) {
            (Voices::Positional, Some(bearing)) => Placement::at(bearing),
            _ => Some(Placement::UNPLACED),
        };
        let Some(new) = placement.map(|placement| Playback::new(cue.clip, clip, placement)) else {
            return;
        };
        let voice = match self.mode {
            Voices::Classic => Some(&mut self.voices[cue.voice as usize]),
            Voices::Positional => {
                let loudness = |voice: &Option<Playback>| voice.map_or(0.0, |old| old.loudness());
                let faintest = self
                    .voices
                    .iter_mut()
                    .min_by(|a, b| loudness(a).total_cmp(&loudness(b)));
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
    /// The share of its last output that a low-pass filter keeps.
    muffling: f32,
    /// A sound from one point cannot be stereo.
    is_point: bool,
}

impl Placement {
    const UNPLACED: Self = Self {
        gains: [1.0; 2],
        muffling: 0.0,
        is_point: false,
    };

    /// `None` when out of earshot.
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
                muffling: 1.0 - clarity,
                is_point: true,
            }
        })
    }
}

/// Frames are counted at the output's rate.
#[derive(Clone, Copy)]
struct Playback {
    clip: ClipId,
    placement: Placement,
    clip_frames_per_frame: f64,
    frames: u64,
    frames_played: u64,
    filtered: Frame,
}

impl Playback {
    fn new(id: ClipId, clip: &Clip, placement: Placement) -> Self {
        Self {
            clip: id,
            placement,
            clip_frames_per_frame: f64::from(clip.rate()) / f64::from(RATE),
            frames: clip.frame_count() as u64 * u64::from(RATE) / u64::from(clip.rate()),
            frames_played: 0,
            filtered: [0.0; 2],
        }
    }

    /// A guess that takes every clip to die away as it plays.
    fn loudness(&self) -> f32 {
        let [left, right] = self.placement.gains;
        left.hypot(right) * (1.0 - self.frames_played as f32 / self.frames.max(1) as f32)
    }

    fn render(&mut self, clips: &[Clip], block: &mut Block) {
        let clip = &clips[self.clip.0];
        let Placement {
            gains,
            muffling,
            is_point,
        } = self.placement;
        for (frame, played) in block.iter_mut().zip(self.frames_played..self.frames) {
            let mut source = clip.at(played as f64 * self.clip_frames_per_frame);
            if is_point {
                source = [0.5 * (source[0] + source[1]); 2];
            }
            let fade_out = (self.frames - played) as f32 / FADE_OUT_FRAMES;
            let fade = (played as f32 / FADE_IN_FRAMES).min(fade_out).min(1.0);
            for side in 0..2 {
                let input = source[side] * (1.0 - muffling) + SUBNORMAL_GUARD;
                self.filtered[side] = input + self.filtered[side] * muffling;
                frame[side] += self.filtered[side] * gains[side] * fade;
            }
            self.frames_played = played + 1;
        }
    }
}
