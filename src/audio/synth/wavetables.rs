//! Single-cycle wavetables, with several band-limited tables for each wave so that high notes do not alias.

use crate::audio::block::SAMPLE_RATE;
use std::array;
use std::f32::consts::{PI, TAU};

const TABLE_BITS: u32 = 10;
const TABLE_SAMPLES: usize = 1 << TABLE_BITS;
/// A wave's table `n` has the first 2ⁿ harmonics.
const TABLES_PER_WAVE: usize = 7;

/// A position in a cycle, which is 2³² long.
pub type Phase = u32;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A saw with the humps and hollows of a wooden body.
    Bowed,
    /// A wave that is stronger in its second to fifth harmonics than in its first.
    Brass,
    /// A narrow pulse, nasal like an oboe.
    Reed,
    /// A string plucked near its bridge.
    Pluck,
    /// A string struck an eighth of the way along.
    Hammer,
    /// Drawbars at octaves and fifths.
    Organ,
    /// The formants of a sung "ah".
    Vowel,
    /// An overdriven amplifier.
    Fuzz,
}

impl Wave {
    const ALL: [Self; 12] = [
        Self::Sine,
        Self::Triangle,
        Self::Saw,
        Self::Square,
        Self::Bowed,
        Self::Brass,
        Self::Reed,
        Self::Pluck,
        Self::Hammer,
        Self::Organ,
        Self::Vowel,
        Self::Fuzz,
    ];

    fn harmonic_amplitude(self, harmonic: usize) -> f32 {
        let n = harmonic as f32;
        let odd = (harmonic % 2) as f32;
        let listed = |amplitudes: &[f32]| amplitudes.get(harmonic - 1).copied();
        match self {
            Self::Sine => listed(&[1.0]).unwrap_or(0.0),
            Self::Triangle => (n * PI / 2.0).sin() / (n * n),
            Self::Saw => 1.0 / n,
            Self::Square => (0.04 + 0.96 * odd) / n,
            Self::Bowed => (1.0 + 0.55 * (2.1 * (n - 1.0)).cos()) / n.powf(0.95),
            Self::Brass => n / (1.0 + (n / 3.2).powf(2.6)) * (0.9 * n * n).cos().signum(),
            Self::Reed => (n * PI * 0.14).sin() / n.powf(0.9),
            Self::Pluck => (n * PI * 0.19).sin() / n.powf(1.25),
            Self::Hammer => (n * PI * 0.122).sin() / n.powf(1.65),
            Self::Organ => listed(&[1.0, 0.8, 0.6, 0.5, 0.0, 0.3, 0.0, 0.35, 0.0, 0.1, 0.0, 0.12]).unwrap_or(0.0),
            Self::Vowel => listed(&[1.0, 0.7, 0.9, 0.55, 0.15, 0.05, 0.04, 0.06, 0.12, 0.14, 0.07]).unwrap_or(0.1 / n),
            // The scattered signs keep a bright wave from being one tall spike.
            Self::Fuzz => (0.55 + 0.45 * odd) * (0.3 * n * n).cos().signum() / n.powf(0.62),
        }
    }
}

/// One cycle of a wave. The last sample repeats the first.
pub struct Wavetable([f32; TABLE_SAMPLES + 1]);

impl Wavetable {
    pub fn sample(&self, phase: Phase) -> f32 {
        const FRACTION_BITS: u32 = Phase::BITS - TABLE_BITS;
        let index = (phase >> FRACTION_BITS) as usize;
        let fraction = (phase % (1 << FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
        self.0[index] + (self.0[index + 1] - self.0[index]) * fraction
    }
}

pub struct Wavetables(Vec<Wavetable>);

impl Wavetables {
    pub fn new() -> Self {
        let sine: [f32; TABLE_SAMPLES] = array::from_fn(|index| (TAU * index as f32 / TABLE_SAMPLES as f32).sin());
        let mut tables = Vec::new();
        for wave in Wave::ALL {
            // Every wave has the power of a sine of amplitude 1.
            let power: f32 = (1..=1 << (TABLES_PER_WAVE - 1)).map(|n| wave.harmonic_amplitude(n).powi(2)).sum();
            let mut cycle = [0.0; TABLE_SAMPLES + 1];
            for harmonic in 1..=1_usize << (TABLES_PER_WAVE - 1) {
                let amplitude = wave.harmonic_amplitude(harmonic) / power.sqrt();
                for (index, sample) in cycle.iter_mut().enumerate() {
                    *sample += amplitude * sine[index * harmonic % TABLE_SAMPLES];
                }
                if harmonic.is_power_of_two() {
                    tables.push(Wavetable(cycle));
                }
            }
        }
        Self(tables)
    }

    /// Returns the table with the most harmonics that do not alias at this pitch, and the phase step for each frame.
    pub fn for_pitch(&self, wave: Wave, hertz: f32) -> (&Wavetable, Phase) {
        let cycles_per_frame = hertz / SAMPLE_RATE as f32;
        let Some(level) = ((0.5 / cycles_per_frame) as u32).checked_ilog2() else {
            return (&SILENT_TABLE, 0);
        };
        let table = &self.0[wave as usize * TABLES_PER_WAVE + (level as usize).min(TABLES_PER_WAVE - 1)];
        (table, (cycles_per_frame * Phase::MAX as f32) as Phase)
    }
}

/// The table for pitches above half the sample rate.
static SILENT_TABLE: Wavetable = Wavetable([0.0; TABLE_SAMPLES + 1]);
