//! One sounding note.

use super::channel::{self, ChannelState};
use super::patch::{DecayEnvelope, FilterKind, Patch};
use super::wavetables::{Phase, Wavetables};
use crate::audio::block::{self, BLOCK_FRAMES, BLOCK_SECONDS, Block, SAMPLE_RATE, SUBNORMAL_GUARD, StereoFrame};
use std::f32::consts::{PI, TAU};

/// The amplitude of one note at full velocity and volume. It leaves headroom for many notes, under the effects.
const NOTE_GAIN: f32 = 0.115;
/// A note ends below this level, 48 dB under a full note.
const INAUDIBLE_LEVEL: f32 = 0.004;
const MIDDLE_C_HERTZ: f32 = 261.63;
const VIBRATO_HERTZ: f32 = 5.4;
const VIBRATO_ONSET_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoteStage {
    Held,
    /// The key is up, but the pedal keeps the note.
    Sustained,
    Released,
}

pub struct Note {
    pub channel: u8,
    pub key: u8,
    pub stage: NoteStage,
    patch: Patch,
    hertz: f32,
    amplitude: f32,
    brightness: f32,
    blocks_played: u32,
    /// The levels of the two oscillators and of the noise.
    levels: [EnvelopeState; 3],
    envelope: EnvelopeState,
    release: EnvelopeState,
    pitch_envelope: EnvelopeState,
    cutoff: EnvelopeState,
    phases: [Phase; 2],
    noise_seed: u32,
    filter: StateVariableFilter,
    /// The left and right gains at the end of the last block.
    gains: StereoFrame,
}

impl Note {
    pub fn new(patch: Patch, channel: u8, key: u8, velocity: u8, seed: u32) -> Self {
        let hertz = patch.fixed_hertz.unwrap_or_else(|| 440.0 * semitone_ratio(f32::from(key) - 69.0));
        let pitch_ratio = patch.fixed_hertz.map_or(hertz / MIDDLE_C_HERTZ, |_| 1.0);
        let velocity_brightness = match patch.filter_kind {
            FilterKind::Low => 0.55 + 0.55 * channel::to_fraction(velocity),
            FilterKind::Band | FilterKind::High => 1.0,
        };
        // Short strings and small bars ring for less time.
        let envelope = DecayEnvelope { decay: patch.envelope.decay / pitch_ratio.powf(0.3), ..patch.envelope };
        let [first, second] = patch.oscillators;
        Self {
            channel,
            key,
            stage: NoteStage::Held,
            patch,
            hertz,
            amplitude: channel::to_gain(velocity) * patch.gain,
            brightness: pitch_ratio.sqrt() * velocity_brightness,
            blocks_played: 0,
            levels: [first.level, second.level, patch.noise].map(EnvelopeState::new),
            envelope: EnvelopeState::new(envelope),
            release: EnvelopeState::new(DecayEnvelope { from: 1.0, to: 0.0, decay: patch.release }),
            pitch_envelope: EnvelopeState::new(patch.pitch_semitones),
            cutoff: EnvelopeState::new(patch.cutoff_hertz),
            phases: [0; 2],
            noise_seed: seed.wrapping_mul(0x9E37_79B9),
            filter: StateVariableFilter::default(),
            gains: [0.0; 2],
        }
    }

    pub fn has_sounded(&self) -> bool {
        self.blocks_played > 0
    }

    pub fn is_finished(&self) -> bool {
        self.level() < INAUDIBLE_LEVEL && self.gains == [0.0; 2]
    }

    /// The note with the lowest priority is stolen when no voice is free.
    pub fn priority(&self) -> f32 {
        self.level() * if self.stage == NoteStage::Released { 0.5 } else { 1.0 }
    }

    fn level(&self) -> f32 {
        self.amplitude * self.envelope.value() * self.release.value()
    }

    /// Adds the next block to `dry`, and the channel's reverb send of it to `to_reverb`.
    pub fn render(
        &mut self,
        waves: &Wavetables,
        channel: &ChannelState,
        dry: &mut Block,
        to_reverb: &mut [f32; BLOCK_FRAMES],
    ) {
        self.blocks_played = self.blocks_played.saturating_add(1);
        let seconds = self.blocks_played as f32 * BLOCK_SECONDS;
        let samples = self.oscillate(waves, self.next_hertz(channel, seconds));
        self.pitch_envelope.advance();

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

    fn next_hertz(&self, channel: &ChannelState, seconds: f32) -> f32 {
        let onset = (seconds / VIBRATO_ONSET_SECONDS).min(1.0);
        let depth = self.patch.vibrato_semitones * onset + channel.vibrato_semitones();
        let vibrato = depth * (TAU * VIBRATO_HERTZ * seconds).sin();
        self.hertz * semitone_ratio(channel.bend_semitones() + self.pitch_envelope.value() + vibrato)
    }

    fn next_gains(&mut self, channel: &ChannelState, seconds: f32) -> StereoFrame {
        self.envelope.advance();
        if self.stage == NoteStage::Released {
            self.release.advance();
        }
        if self.level() < INAUDIBLE_LEVEL {
            return [0.0; 2];
        }
        let attack = (seconds / self.patch.attack).min(1.0);
        let dip = 0.5 - 0.5 * (TAU * self.patch.tremolo_hertz * seconds).cos();
        let gain = NOTE_GAIN * channel.gain() * self.level() * attack * (1.0 - self.patch.tremolo_depth * dip);
        block::pan(channel.pan_position() + self.patch.pan).map(|side| side * gain)
    }

    fn oscillate(&mut self, waves: &Wavetables, hertz: f32) -> [f32; BLOCK_FRAMES] {
        let tuned = self.patch.oscillators.map(|oscillator| waves.for_pitch(oscillator.wave, hertz * oscillator.ratio));
        let mut samples = [0.0; BLOCK_FRAMES];
        let [levels @ .., noise_level] = &mut self.levels;
        for ((level, phase), (table, step)) in levels.iter_mut().zip(&mut self.phases).zip(tuned) {
            level.add_source(&mut samples, || {
                *phase = phase.wrapping_add(step);
                table.sample(*phase)
            });
        }
        noise_level.add_source(&mut samples, || {
            self.noise_seed = self.noise_seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.noise_seed as i32 as f32 / i32::MAX as f32
        });
        let cutoff = self.cutoff.value() * self.brightness;
        self.cutoff.advance();
        self.filter.process(&mut samples, self.patch.filter_kind, cutoff, self.patch.resonance);
        samples
    }
}

fn semitone_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// A running [`DecayEnvelope`].
struct EnvelopeState {
    target: f32,
    offset: f32,
    decay_per_block: f32,
}

impl EnvelopeState {
    fn new(DecayEnvelope { from, to, decay }: DecayEnvelope) -> Self {
        Self { target: to, offset: from - to, decay_per_block: (-BLOCK_SECONDS / decay).exp() }
    }

    fn value(&self) -> f32 {
        self.target + self.offset
    }

    /// Moves one block on. The value snaps to a near target, so that a spent source costs nothing.
    fn advance(&mut self) {
        self.offset = if self.offset.abs() < 1e-4 { 0.0 } else { self.offset * self.decay_per_block };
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
struct StateVariableFilter {
    band_state: f32,
    low_state: f32,
}

impl StateVariableFilter {
    fn process(&mut self, samples: &mut [f32; BLOCK_FRAMES], kind: FilterKind, hertz: f32, resonance: f32) {
        let warped = (PI * (hertz / SAMPLE_RATE as f32).min(0.45)).tan();
        let damping = 1.0 / resonance;
        let keep = 1.0 / (1.0 + warped * (warped + damping));
        let once = keep * warped;
        let twice = keep * warped * warped;
        let [input_weight, band_weight, low_weight] = match kind {
            FilterKind::Low => [0.0, 0.0, 1.0],
            FilterKind::Band => [0.0, damping, 0.0],
            FilterKind::High => [1.0, -damping, -1.0],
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
            *sample =
                input_weight * input + 0.5 * band_weight * (band + next_band) + 0.5 * low_weight * (low + next_low);
            band = next_band;
            low = next_low;
        }
        self.band_state = band;
        self.low_state = low;
    }
}
