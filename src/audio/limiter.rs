//! Keeps the mix under full scale by turning it down just before a peak arrives.

use super::block::{self, BLOCK_SECONDS, Block, SILENCE};
use std::mem;

pub const CEILING: f32 = 0.97;
const RELEASE_SECONDS: f32 = 0.15;

pub struct Limiter {
    /// The output is one block late, which is how the limiter sees ahead.
    delayed: Block,
    delayed_max_gain: f32,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { delayed: SILENCE, delayed_max_gain: 1.0, gain: 1.0 }
    }

    pub fn process(&mut self, block: &mut Block) {
        let samples = block.as_flattened().iter();
        let max_gain = CEILING / samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let recovered = self.gain + (1.0 - self.gain) * (BLOCK_SECONDS / RELEASE_SECONDS);
        // Both ends of the ramp are low enough for the delayed block, so the whole ramp is.
        let gain = recovered.min(max_gain).min(self.delayed_max_gain);
        mem::swap(block, &mut self.delayed);
        block::ramp_gain(block, self.gain, gain);
        self.gain = gain;
        self.delayed_max_gain = max_gain;
    }
}
