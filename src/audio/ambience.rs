//! The looping sounds of a place. All the sources of one clip share a voice.

use super::block::{BLOCK_FRAMES, BLOCK_SECONDS, Block};
use super::clip::LoopPosition;
use super::{AudioClip, Soundscape};

/// The time in which a gain covers all but 1/e of a change.
const GAIN_SECONDS: f32 = 0.15;
const INAUDIBLE: f32 = 1e-4;

#[derive(Clone, Copy)]
struct LoopVoice {
    /// A mono sound from all round gives each ear a different part of the clip, which makes it wide.
    positions: [LoopPosition; 2],
    /// The left, the right and the surround gain.
    gains: [f32; 3],
    targets: [f32; 3],
}

/// A voice for each clip.
pub struct Ambience(Vec<LoopVoice>);

impl Ambience {
    pub fn new(clips: &[AudioClip]) -> Self {
        let voice = |clip: &AudioClip| LoopVoice {
            positions: [LoopPosition::default(), clip.middle()],
            gains: [0.0; 3],
            targets: [0.0; 3],
        };
        Self(clips.iter().map(voice).collect())
    }

    pub fn set_levels(&mut self, soundscape: &Soundscape) {
        self.0.iter_mut().for_each(|voice| voice.targets = [0.0; 3]);
        for level in soundscape.loops.iter().flatten() {
            if let Some(voice) = self.0.get_mut(level.clip.0) {
                voice.targets = [level.gains[0], level.gains[1], level.surround_gain];
            }
        }
    }

    pub fn add_to(&mut self, clips: &[AudioClip], block: &mut Block) {
        for (voice, clip) in self.0.iter_mut().zip(clips) {
            if voice.gains.iter().chain(&voice.targets).all(|&gain| gain < INAUDIBLE) {
                continue;
            }
            let before = voice.gains;
            voice.gains = [0, 1, 2]
                .map(|at| before[at] + (voice.targets[at] - before[at]) * (BLOCK_SECONDS / GAIN_SECONDS) + 1e-12);
            let [left, right] = clip.looped_block(&mut voice.positions[0]);
            let is_widened = clip.channels() == 1 && voice.gains[2] >= INAUDIBLE;
            let wide = if is_widened { clip.looped_block(&mut voice.positions[1])[0] } else { right };
            for (index, frame) in block.iter_mut().enumerate() {
                let gain =
                    |at: usize| before[at] + (voice.gains[at] - before[at]) * (index as f32 / BLOCK_FRAMES as f32);
                let mono = 0.5 * (left[index] + right[index]);
                frame[0] += mono * gain(0) + left[index] * gain(2);
                frame[1] += mono * gain(1) + wide[index] * gain(2);
            }
        }
    }
}
