//! The synthesis parameters of an instrument or a drum.
//!
//! Times are in seconds. A decay is the time taken to fall by 1/e, which is 8.7 dB.

use super::waves::Wave;

/// The decay time of a value that stays constant.
pub const STEADY: f32 = f32::INFINITY;

/// A value that starts at `from` and approaches `to` exponentially.
#[derive(Clone, Copy)]
pub struct Glide {
    pub from: f32,
    pub to: f32,
    pub decay: f32,
}

impl Glide {
    const fn new(from: f32, to: f32, decay: f32) -> Self {
        Self { from, to, decay }
    }

    const fn fixed(value: f32) -> Self {
        Self::new(value, value, STEADY)
    }
}

#[derive(Clone, Copy)]
pub struct Oscillator {
    pub wave: Wave,
    /// The oscillator's frequency as a multiple of the note's.
    pub ratio: f32,
    pub level: Glide,
}

#[derive(Clone, Copy)]
pub enum Pass {
    Low,
    Band,
    High,
}

#[derive(Clone, Copy)]
pub struct Patch {
    pub oscillators: [Oscillator; 2],
    pub noise: Glide,
    /// A drum's pitch. A patch with one ignores the key, and the end of the note too.
    pub fixed_hertz: Option<f32>,
    pub swoop_semitones: Glide,
    pub pass: Pass,
    /// The filter's cutoff at middle C. It rises one octave for every two that the note rises.
    pub cutoff_hertz: Glide,
    pub resonance: f32,
    pub attack: f32,
    /// The level of the whole note.
    pub body: Glide,
    pub release: f32,
    pub vibrato_semitones: f32,
    pub tremolo_hertz: f32,
    pub tremolo_depth: f32,
    pub gain: f32,
    /// The pan, added to the channel's, from -1 (left) to 1 (right).
    pub place: f32,
}

impl Patch {
    /// A blown or bowed instrument, which sounds for as long as its key is down.
    pub const fn held(wave: Wave, attack: f32, release: f32) -> Self {
        let first = Oscillator { wave, ratio: 1.0, level: Glide::fixed(1.0) };
        Self {
            oscillators: [first, Oscillator { level: Glide::fixed(0.0), ..first }],
            noise: Glide::fixed(0.0),
            fixed_hertz: None,
            swoop_semitones: Glide::fixed(0.0),
            pass: Pass::Low,
            cutoff_hertz: Glide::fixed(16_000.0),
            resonance: 0.75,
            attack,
            body: Glide::new(0.8, 0.65, 0.4),
            release,
            vibrato_semitones: 0.0,
            tremolo_hertz: 0.0,
            tremolo_depth: 0.0,
            gain: 1.0,
            place: 0.0,
        }
    }

    /// A struck or plucked instrument, which dies away by itself.
    pub const fn struck(wave: Wave, decay: f32, release: f32) -> Self {
        Self { body: Glide::new(1.2, 0.0, decay), ..Self::held(wave, 0.002, release) }
    }

    pub const fn drum(wave: Wave, hertz: f32, decay: f32) -> Self {
        let body = Glide::new(1.8, 0.0, decay);
        Self { fixed_hertz: Some(hertz), attack: 0.001, body, ..Self::held(wave, 0.0, STEADY) }
    }

    pub const fn first(mut self, level: f32, decay: f32) -> Self {
        self.oscillators[0].level = Glide::new(level, 0.0, decay);
        self
    }

    pub const fn second(mut self, wave: Wave, ratio: f32, level: f32, decay: f32) -> Self {
        self.oscillators[1] = Oscillator { wave, ratio, level: Glide::new(level, 0.0, decay) };
        self
    }

    /// Uses two oscillators of the same wave, a little out of tune with each other.
    pub const fn chorused(self, ratio: f32) -> Self {
        self.first(0.85, STEADY).second(self.oscillators[0].wave, ratio, 0.5, STEADY)
    }

    pub const fn noise(self, level: f32, decay: f32) -> Self {
        Self { noise: Glide::new(level, 0.0, decay), ..self }
    }

    pub const fn swoop(self, from_semitones: f32, decay: f32) -> Self {
        Self { swoop_semitones: Glide::new(from_semitones, 0.0, decay), ..self }
    }

    pub const fn sweep(self, from_hertz: f32, to_hertz: f32, decay: f32) -> Self {
        Self { cutoff_hertz: Glide::new(from_hertz, to_hertz, decay), ..self }
    }

    pub const fn filter(self, pass: Pass, hertz: f32) -> Self {
        Self { pass, cutoff_hertz: Glide::fixed(hertz), ..self }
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

    pub const fn at(self, place: f32) -> Self {
        Self { place, ..self }
    }
}
