//! One sounding note.

use super::channel::{self, Channel};
use super::patch::{Glide, Pass, Patch};
use super::waves::{Phase, Waves};
use crate::audio::block::{self, BLOCK_FRAMES, BLOCK_SECONDS, Block, Frame, RATE, SUBNORMAL_GUARD};
use std::f32::consts::{PI, TAU};

/// The amplitude of one note at full velocity and volume. It leaves headroom for many notes, under the effects.
const NOTE_GAIN: f32 = 0.115;
/// A note ends below this level, 48 dB under a full note.
const INAUDIBLE: f32 = 0.004;
const MIDDLE_C_HERTZ: f32 = 261.63;
const VIBRATO_HERTZ: f32 = 5.4;
const VIBRATO_ONSET_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Held,
    /// The key is up, but the pedal keeps the note.
    LetGo,
    Released,
}

pub struct Note {
    pub channel: u8,
    pub key: u8,
    pub stage: Stage,
    patch: Patch,
    hertz: f32,
    strength: f32,
    brightness: f32,
    blocks_played: u32,
    /// The levels of the two oscillators and of the noise.
    levels: [Gliding; 3],
    body: Gliding,
    release: Gliding,
    swoop: Gliding,
    cutoff: Gliding,
    phases: [Phase; 2],
    noise_seed: u32,
    filter: Filter,
    /// The left and right gains at the end of the last block.
    gains: Frame,
}

impl Note {
    pub fn new(patch: Patch, channel: u8, key: u8, velocity: u8, seed: u32) -> Self {
        let hertz = patch.fixed_hertz.unwrap_or_else(|| 440.0 * semitone_ratio(f32::from(key) - 69.0));
        let height = patch.fixed_hertz.map_or(hertz / MIDDLE_C_HERTZ, |_| 1.0);
        let touch = match patch.pass {
            Pass::Low => 0.55 + 0.55 * channel::share(velocity),
            Pass::Band | Pass::High => 1.0,
        };
        // Short strings and small bars ring for less time.
        let body = Glide { decay: patch.body.decay / height.powf(0.3), ..patch.body };
        let [first, second] = patch.oscillators;
        Self {
            channel,
            key,
            stage: Stage::Held,
            patch,
            hertz,
            strength: channel::loudness(velocity) * patch.gain,
            brightness: height.sqrt() * touch,
            blocks_played: 0,
            levels: [first.level, second.level, patch.noise].map(Gliding::new),
            body: Gliding::new(body),
            release: Gliding::new(Glide { from: 1.0, to: 0.0, decay: patch.release }),
            swoop: Gliding::new(patch.swoop_semitones),
            cutoff: Gliding::new(patch.cutoff_hertz),
            phases: [0; 2],
            noise_seed: seed.wrapping_mul(0x9E37_79B9),
            filter: Filter::default(),
            gains: [0.0; 2],
        }
    }

    pub fn has_sounded(&self) -> bool {
        self.blocks_played > 0
    }

    pub fn is_over(&self) -> bool {
        self.level() < INAUDIBLE && self.gains == [0.0; 2]
    }

    /// The note with the lowest priority is stolen when no voice is free.
    pub fn worth(&self) -> f32 {
        self.level() * if self.stage == Stage::Released { 0.5 } else { 1.0 }
    }

    fn level(&self) -> f32 {
        self.strength * self.body.value() * self.release.value()
    }

    /// Adds the next block to `dry`, and the channel's reverb send of it to `to_reverb`.
    pub fn render(&mut self, waves: &Waves, channel: &Channel, dry: &mut Block, to_reverb: &mut [f32; BLOCK_FRAMES]) {
        self.blocks_played = self.blocks_played.saturating_add(1);
        let seconds = self.blocks_played as f32 * BLOCK_SECONDS;
        let samples = self.oscillate(waves, self.next_hertz(channel, seconds));
        self.swoop.advance();

        let from = self.gains;
        self.gains = self.next_gains(channel, seconds);
        let steps = [0, 1].map(|side| (self.gains[side] - from[side]) / BLOCK_FRAMES as f32);
        let send = channel.reverb_send();
        for (index, sample) in samples.into_iter().enumerate() {
            let [left, right] = [0, 1].map(|side| sample * (from[side] + steps[side] * index as f32));
            dry[index] = [dry[index][0] + left, dry[index][1] + right];
            to_reverb[index] += (left + right) * send;
        }
    }

    fn next_hertz(&self, channel: &Channel, seconds: f32) -> f32 {
        let onset = (seconds / VIBRATO_ONSET_SECONDS).min(1.0);
        let depth = self.patch.vibrato_semitones * onset + channel.vibrato_semitones();
        let vibrato = depth * (TAU * VIBRATO_HERTZ * seconds).sin();
        self.hertz * semitone_ratio(channel.bend_semitones() + self.swoop.value() + vibrato)
    }

    fn next_gains(&mut self, channel: &Channel, seconds: f32) -> Frame {
        self.body.advance();
        if self.stage == Stage::Released {
            self.release.advance();
        }
        if self.level() < INAUDIBLE {
            return [0.0; 2];
        }
        let attack = (seconds / self.patch.attack).min(1.0);
        let dip = 0.5 - 0.5 * (TAU * self.patch.tremolo_hertz * seconds).cos();
        let gain = NOTE_GAIN * channel.gain() * self.level() * attack * (1.0 - self.patch.tremolo_depth * dip);
        block::pan(channel.place() + self.patch.place).map(|side| side * gain)
    }

    fn oscillate(&mut self, waves: &Waves, hertz: f32) -> [f32; BLOCK_FRAMES] {
        let tuned = self.patch.oscillators.map(|oscillator| waves.tuned(oscillator.wave, hertz * oscillator.ratio));
        let mut samples = [0.0; BLOCK_FRAMES];
        let [levels @ .., noise_level] = &mut self.levels;
        for ((level, phase), (table, step)) in levels.iter_mut().zip(&mut self.phases).zip(tuned) {
            level.add_source(&mut samples, || {
                *phase = phase.wrapping_add(step);
                table.at(*phase)
            });
        }
        noise_level.add_source(&mut samples, || {
            self.noise_seed = self.noise_seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.noise_seed as i32 as f32 / i32::MAX as f32
        });
        let cutoff = self.cutoff.value() * self.brightness;
        self.cutoff.advance();
        self.filter.process(&mut samples, self.patch.pass, cutoff, self.patch.resonance);
        samples
    }
}

fn semitone_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A running [`DecayEnvelope`].
struct Gliding {
    target: f32,
    gap: f32,
    kept_per_block: f32,
}

impl Gliding {
    fn new(Glide { from, to, decay }: Glide) -> Self {
        Self { target: to, gap: from - to, kept_per_block: (-BLOCK_SECONDS / decay).exp() }
    }

    fn value(&self) -> f32 {
        self.target + self.gap
    }

    /// Moves one block on. The value snaps to a near target, so that a spent source costs nothing.
    fn advance(&mut self) {
        self.gap = if self.gap.abs() < 1e-4 { 0.0 } else { self.gap * self.kept_per_block };
    }

    /// Advances, adding a block of `source` at this level.
    fn add_source(&mut self, samples: &mut [f32; BLOCK_FRAMES], mut source: impl FnMut() -> f32) {
        let mut level = self.value();
        if level != 0.0 {
            self.advance();
            let step = (self.value() - level) / BLOCK_FRAMES as f32;
            for sample in samples {
                *sample += source() * level;
                level += step;
            }
        }
    }
}

/// A two-pole state-variable filter with trapezoidal integrators, which is stable at any cutoff.
#[derive(Default)]
struct Filter {
    band_state: f32,
    low_state: f32,
}

impl Filter {
    fn process(&mut self, samples: &mut [f32; BLOCK_FRAMES], pass: Pass, hertz: f32, resonance: f32) {
        let warped = (PI * (hertz / RATE as f32).min(0.45)).tan();
        let damping = 1.0 / resonance;
        let keep = 1.0 / (1.0 + warped * (warped + damping));
        let once = keep * warped;
        let twice = keep * warped * warped;
        let [of_input, of_band, of_low] = match pass {
            Pass::Low => [0.0, 0.0, 1.0],
            Pass::Band => [0.0, damping, 0.0],
            Pass::High => [1.0, -damping, -1.0],
        };
        // The terms are multiplied out, so that each state waits on only one product and two sums of the last.
        let band_kept = 2.0 * keep - 1.0;
        let low_kept = 1.0 - 2.0 * twice;
        let cross = 2.0 * once;
        let direct = 2.0 * twice;
        let mut band = self.band_state;
        let mut low = self.low_state;
        for sample in samples {
            let input = *sample;
            let next_band = (cross * input + SUBNORMAL_GUARD) + band_kept * band - cross * low;
            let next_low = direct * input + low_kept * low + cross * band;
            *sample = of_input * input + 0.5 * of_band * (band + next_band) + 0.5 * of_low * (low + next_low);
            band = next_band;
            low = next_low;
        }
        self.band_state = band;
        self.low_state = low;
    }
}
