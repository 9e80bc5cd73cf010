//! Keeps the mix under full scale by turning it down just before a peak arrives.

use super::block::{self, BLOCK_SECONDS, Block, SILENCE};
use std::mem;

pub const CEILING: f32 = 0.97;
const RECOVERY_SECONDS: f32 = 0.15;

pub struct Limiter {
    /// The output is one block late, which is how the limiter sees ahead.
    waiting: Block,
    waiting_allows: f32,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { waiting: SILENCE, waiting_allows: 1.0, gain: 1.0 }
    }

    pub fn process(&mut self, block: &mut Block) {
        let samples = block.as_flattened().iter();
        let allows = CEILING / samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let recovered = self.gain + (1.0 - self.gain) * (BLOCK_SECONDS / RECOVERY_SECONDS);
        // Both ends of the ramp are low enough for the delayed block, so the whole ramp is.
        let gain = recovered.min(allows).min(self.waiting_allows);
        mem::swap(block, &mut self.waiting);
        block::ramp(block, self.gain, gain);
        self.gain = gain;
        self.waiting_allows = allows;
    }
}
