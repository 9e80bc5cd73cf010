//! A stone hall's reverb: three all-pass filters diffuse the sound, which then feeds a network of four delay lines.

use crate::audio::block::{BLOCK_FRAMES, Block, RATE, SUBNORMAL_GUARD};

/// The delay lengths are primes, so that the echoes do not pile up on the same frames.
const SMEAR_FRAMES: [usize; 3] = [241, 379, 613];
const ECHO_FRAMES: [usize; 4] = [1733, 2273, 2903, 3581];
/// The time that the reverb takes to fall by 60 dB.
const DECAY_SECONDS: f32 = 1.9;
const SMEAR: f32 = 0.6;
const TREBLE_KEPT: f32 = 0.45;
/// The high-pass filter removes what is under about 140 Hz, which would only muddy the hall.
const BASS_TRACKING: f32 = 0.02;
const WET_GAIN: f32 = 0.2;

pub struct Reverb {
    bass: f32,
    smears: [Delay; 3],
    echoes: [Delay; 4],
    feedback: [f32; 4],
    dulled: [f32; 4],
}

impl Reverb {
    pub fn new() -> Self {
        Self {
            bass: 0.0,
            smears: SMEAR_FRAMES.map(Delay::new),
            echoes: ECHO_FRAMES.map(Delay::new),
            // The half makes the mixing below lossless.
            feedback: ECHO_FRAMES.map(|frames| 0.5 * 0.001_f32.powf(frames as f32 / RATE as f32 / DECAY_SECONDS)),
            dulled: [0.0; 4],
        }
    }

    pub fn render(&mut self, input: &[f32; BLOCK_FRAMES], output: &mut Block) {
        for (&sample, frame) in input.iter().zip(output) {
            self.bass += (sample + SUBNORMAL_GUARD - self.bass) * BASS_TRACKING;
            let mut smeared = sample - self.bass + 2.0 * SUBNORMAL_GUARD;
            for delay in &mut self.smears {
                let stored = smeared + SMEAR * delay.oldest();
                smeared = delay.oldest() - SMEAR * stored;
                delay.push(stored);
            }
            for (dulled, delay) in self.dulled.iter_mut().zip(&self.echoes) {
                *dulled += (delay.oldest() - *dulled) * TREBLE_KEPT;
            }
            let [a, b, c, d] = self.dulled;
            let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for (line, delay) in self.echoes.iter_mut().enumerate() {
                delay.push(smeared + mixed[line] * self.feedback[line]);
            }
            frame[0] += WET_GAIN * (a - d);
            frame[1] += WET_GAIN * (b - c);
        }
    }
}

struct Delay {
    samples: Vec<f32>,
    oldest: usize,
}

impl Delay {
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
