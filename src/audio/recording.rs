//! Plays recorded music in a loop.

use super::AudioClip;
use super::block::Block;
use super::clip::LoopPosition;

pub struct RecordingPlayer {
    calm: (AudioClip, LoopPosition),
    /// A second recording that runs alongside, and takes the first one's place in a fight.
    fight: Option<(AudioClip, LoopPosition)>,
}

impl RecordingPlayer {
    pub fn new(calm: AudioClip, fight: Option<AudioClip>) -> Self {
        Self { calm: (calm, LoopPosition::default()), fight: fight.map(|clip| (clip, LoopPosition::default())) }
    }

    pub fn next_block(&mut self, intensity: f32) -> Block {
        let calm = self.calm.0.looped_block(&mut self.calm.1);
        let fight = self.fight.as_mut().map_or(calm, |(clip, position)| clip.looped_block(position));
        std::array::from_fn(|frame| {
            [0, 1].map(|side| calm[side][frame] + (fight[side][frame] - calm[side][frame]) * intensity)
        })
    }
}
