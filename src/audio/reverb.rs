//! A stone room's reverb: three all-pass filters diffuse the sound, which then feeds a network of four delay lines.

use crate::audio::block::{BLOCK_FRAMES, Block, SAMPLE_RATE, SUBNORMAL_GUARD};

/// The delay lengths are primes, so that the echoes do not pile up on the same frames.
const ALL_PASS_FRAMES: [usize; 3] = [241, 379, 613];
const DELAY_LINE_FRAMES: [usize; 4] = [1733, 2273, 2903, 3581];
const ALL_PASS_GAIN: f32 = 0.6;
const LOW_PASS_COEFFICIENT: f32 = 0.45;
/// The high-pass filter removes what is under about 140 Hz, which would only muddy the hall.
const HIGH_PASS_COEFFICIENT: f32 = 0.02;
const WET_GAIN: f32 = 0.2;

pub struct Reverb {
    high_pass_state: f32,
    all_passes: [DelayLine; 3],
    delay_lines: [DelayLine; 4],
    feedback: [f32; 4],
    low_passed: [f32; 4],
}

impl Reverb {
    /// `size` is 1 for a hall, and the sound falls by 60 dB in `decay_seconds`.
    pub fn new(size: f32, decay_seconds: f32) -> Self {
        let delays = DELAY_LINE_FRAMES.map(|frames| (frames as f32 * size) as usize | 1);
        Self {
            high_pass_state: 0.0,
            all_passes: ALL_PASS_FRAMES.map(DelayLine::new),
            delay_lines: delays.map(DelayLine::new),
            // The half makes the mixing below lossless.
            feedback: delays.map(|frames| 0.5 * 0.001_f32.powf(frames as f32 / SAMPLE_RATE as f32 / decay_seconds)),
            low_passed: [0.0; 4],
        }
    }

    pub fn render(&mut self, input: &[f32; BLOCK_FRAMES], output: &mut Block) {
        for (&sample, frame) in input.iter().zip(output) {
            self.high_pass_state += (sample + SUBNORMAL_GUARD - self.high_pass_state) * HIGH_PASS_COEFFICIENT;
            let mut diffused = sample - self.high_pass_state + 2.0 * SUBNORMAL_GUARD;
            for delay in &mut self.all_passes {
                let stored = diffused + ALL_PASS_GAIN * delay.oldest();
                diffused = delay.oldest() - ALL_PASS_GAIN * stored;
                delay.push(stored);
            }
            for (low_passed, delay) in self.low_passed.iter_mut().zip(&self.delay_lines) {
                *low_passed += (delay.oldest() - *low_passed) * LOW_PASS_COEFFICIENT;
            }
            let [a, b, c, d] = self.low_passed;
            let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for (line, delay) in self.delay_lines.iter_mut().enumerate() {
                delay.push(diffused + mixed[line] * self.feedback[line]);
            }
            frame[0] += WET_GAIN * (a - d);
            frame[1] += WET_GAIN * (b - c);
        }
    }
}

struct DelayLine {
    samples: Vec<f32>,
    oldest: usize,
}

impl DelayLine {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames], oldest: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.oldest]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.oldest] = sample;
        self.oldest += 1;
        if self.oldest == self.samples.len() {
            self.oldest = 0;
        }
    }
}
