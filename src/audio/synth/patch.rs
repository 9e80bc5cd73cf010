//! The synthesis parameters of an instrument or a drum.
//!
//! Times are in seconds. A decay is the time taken to fall by 1/e, which is 8.7 dB.

use super::wavetables::Wave;

/// The decay time of a value that stays constant.
pub const NO_DECAY: f32 = f32::INFINITY;

/// A value that starts at `from` and approaches `to` exponentially.
#[derive(Clone, Copy)]
pub struct DecayEnvelope {
    pub from: f32,
    pub to: f32,
    pub decay: f32,
}

impl DecayEnvelope {
    const fn new(from: f32, to: f32, decay: f32) -> Self {
        Self { from, to, decay }
    }

    const fn fixed(value: f32) -> Self {
        Self::new(value, value, NO_DECAY)
    }
}

#[derive(Clone, Copy)]
pub struct Oscillator {
    pub wave: Wave,
    /// The oscillator's frequency as a multiple of the note's.
    pub ratio: f32,
    pub level: DecayEnvelope,
}

#[derive(Clone, Copy)]
pub enum FilterKind {
    Low,
    Band,
    High,
}

#[derive(Clone, Copy)]
pub struct Patch {
    pub oscillators: [Oscillator; 2],
    pub noise: DecayEnvelope,
    /// A drum's pitch. A patch with one ignores the key, and the end of the note too.
    pub fixed_hertz: Option<f32>,
    pub pitch_semitones: DecayEnvelope,
    pub filter_kind: FilterKind,
    /// The filter's cutoff at middle C. It rises one octave for every two that the note rises.
    pub cutoff_hertz: DecayEnvelope,
    pub resonance: f32,
    pub attack: f32,
    /// The level of the whole note.
    pub envelope: DecayEnvelope,
    pub release: f32,
    pub vibrato_semitones: f32,
    pub tremolo_hertz: f32,
    pub tremolo_depth: f32,
    pub gain: f32,
    /// The pan, added to the channel's, from -1 (left) to 1 (right).
    pub pan: f32,
}

impl Patch {
    /// A blown or bowed instrument, which sounds for as long as its key is down.
    pub const fn sustained(wave: Wave, attack: f32, release: f32) -> Self {
        let first = Oscillator { wave, ratio: 1.0, level: DecayEnvelope::fixed(1.0) };
        Self {
            oscillators: [first, Oscillator { level: DecayEnvelope::fixed(0.0), ..first }],
            noise: DecayEnvelope::fixed(0.0),
            fixed_hertz: None,
            pitch_semitones: DecayEnvelope::fixed(0.0),
            filter_kind: FilterKind::Low,
            cutoff_hertz: DecayEnvelope::fixed(16_000.0),
            resonance: 0.75,
            attack,
            envelope: DecayEnvelope::new(0.8, 0.65, 0.4),
            release,
            vibrato_semitones: 0.0,
            tremolo_hertz: 0.0,
            tremolo_depth: 0.0,
            gain: 1.0,
            pan: 0.0,
        }
    }

    /// A struck or plucked instrument, which dies away by itself.
    pub const fn struck(wave: Wave, decay: f32, release: f32) -> Self {
        Self { envelope: DecayEnvelope::new(1.2, 0.0, decay), ..Self::sustained(wave, 0.002, release) }
    }

    pub const fn drum(wave: Wave, hertz: f32, decay: f32) -> Self {
        let envelope = DecayEnvelope::new(1.8, 0.0, decay);
        Self { fixed_hertz: Some(hertz), attack: 0.001, envelope, ..Self::sustained(wave, 0.0, NO_DECAY) }
    }

    pub const fn first_oscillator(mut self, level: f32, decay: f32) -> Self {
        self.oscillators[0].level = DecayEnvelope::new(level, 0.0, decay);
        self
    }

    pub const fn second_oscillator(mut self, wave: Wave, ratio: f32, level: f32, decay: f32) -> Self {
        self.oscillators[1] = Oscillator { wave, ratio, level: DecayEnvelope::new(level, 0.0, decay) };
        self
    }

    /// Uses two oscillators of the same wave, a little out of tune with each other.
    pub const fn chorused(self, ratio: f32) -> Self {
        self.first_oscillator(0.85, NO_DECAY).second_oscillator(self.oscillators[0].wave, ratio, 0.5, NO_DECAY)
    }

    pub const fn noise(self, level: f32, decay: f32) -> Self {
        Self { noise: DecayEnvelope::new(level, 0.0, decay), ..self }
    }

    pub const fn pitch_envelope(self, from_semitones: f32, decay: f32) -> Self {
        Self { pitch_semitones: DecayEnvelope::new(from_semitones, 0.0, decay), ..self }
    }

    pub const fn filter_sweep(self, from_hertz: f32, to_hertz: f32, decay: f32) -> Self {
        Self { cutoff_hertz: DecayEnvelope::new(from_hertz, to_hertz, decay), ..self }
    }

    pub const fn filter(self, filter_kind: FilterKind, hertz: f32) -> Self {
        Self { filter_kind, cutoff_hertz: DecayEnvelope::fixed(hertz), ..self }
    }

    pub const fn resonant(self, resonance: f32) -> Self {
        Self { resonance, ..self }
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn vibrato(self, vibrato_semitones: f32) -> Self {
        Self { vibrato_semitones, ..self }
    }

    pub const fn tremolo(self, tremolo_hertz: f32, tremolo_depth: f32) -> Self {
        Self { tremolo_hertz, tremolo_depth, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}
