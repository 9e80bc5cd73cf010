//! Blocks of stereo samples, the unit of mixing. Gains are computed once a block and ramped across it.

use std::mem;

pub const SAMPLE_RATE: u32 = 44_100;
pub const BLOCK_FRAMES: usize = 64;
pub const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;

/// The magnitude of a 16-bit sample at full scale.
pub const FULL_SCALE: f32 = 32_768.0;

/// A left and a right sample, with full scale at 1.
pub type StereoFrame = [f32; 2];
pub type Block = [StereoFrame; BLOCK_FRAMES];

pub const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];

/// Added to the input of anything that feeds back, which would otherwise die away into
/// subnormal numbers: those are a hundred times slower on many processors.
pub const SUBNORMAL_GUARD: f32 = 1e-18;

/// Scales a block by a gain that goes in a straight line from `from` to `to`.
pub fn ramp_gain(block: &mut Block, from: f32, to: f32) {
    let step = (to - from) / BLOCK_FRAMES as f32;
    for (index, frame) in block.iter_mut().enumerate() {
        let gain = from + step * (index + 1) as f32;
        *frame = frame.map(|sample| sample * gain);
    }
}

/// The root of the mean square of both channels.
pub fn rms(block: &Block) -> f32 {
    (block.as_flattened().iter().map(|sample| sample * sample).sum::<f32>() / (2 * BLOCK_FRAMES) as f32).sqrt()
}

/// Moves a value towards another by what one block allows, where going from 0 to 1 takes `seconds`.
pub fn approach(value: f32, target: f32, seconds: f32) -> f32 {
    let step = BLOCK_SECONDS / seconds;
    target.clamp(value - step, value + step)
}

pub fn add(sum: &mut Block, block: &Block) {
    for (sum, sample) in sum.as_flattened_mut().iter_mut().zip(block.as_flattened()) {
        *sum += sample;
    }
}

/// Equal-power gains for a pan position from -1 (left) to 1 (right). Both are 1 in the middle.
pub fn pan(position: f32) -> StereoFrame {
    let position = position.clamp(-1.0, 1.0);
    [(1.0 - position).sqrt(), (1.0 + position).sqrt()]
}

const TAIL_BLOCKS: usize = 4;

/// The last 6 ms of sounds that were cut off. They are rendered ahead of time, so that a voice
/// is free at once and nothing clicks.
pub struct FadeTails([Block; TAIL_BLOCKS]);

impl FadeTails {
    pub fn new() -> Self {
        Self([SILENCE; TAIL_BLOCKS])
    }

    /// `render` adds the sound's next block to the one it is given.
    pub fn fade_out(&mut self, mut render: impl FnMut(&mut Block)) {
        let gain = |blocks: usize| 1.0 - blocks as f32 / TAIL_BLOCKS as f32;
        for (index, tail) in self.0.iter_mut().enumerate() {
            let mut block = SILENCE;
            render(&mut block);
            ramp_gain(&mut block, gain(index), gain(index + 1));
            add(tail, &block);
        }
    }

    pub fn next_block(&mut self) -> Block {
        let block = mem::replace(&mut self.0[0], SILENCE);
        self.0.rotate_left(1);
        block
    }
}
