//! Formant synthesis: pulses from vocal folds, through the resonances of a mouth.

use super::signal::{Filter, SAMPLE_RATE, Sound};
use crate::noise::{Rng, lerp, smoothstep};
use libm::{cosf, expf, sinf};
use std::array;
use std::f32::consts::{PI, TAU};

/// The higher formants, in hertz. They hardly vary with the phoneme, but a voice is muffled without them.
const UPPER_FORMANTS: [f32; 4] = [3400.0, 4400.0, 5500.0, 6600.0];
/// Each formant's bandwidth in hertz, from the first formant up.
const BANDWIDTHS: [f32; 7] = [130.0, 130.0, 170.0, 240.0, 400.0, 700.0, 1000.0];

#[derive(Clone, Copy)]
pub struct Phoneme {
    /// The first three formants in hertz, for a grown man.
    formants: [f32; 3],
    voicing: f32,
    breath: f32,
    /// Noise made at the teeth, which the formants do not colour.
    hiss: f32,
}

const fn vowel(formants: [f32; 3]) -> Phoneme {
    Phoneme { formants, voicing: 1.0, breath: 0.0, hiss: 0.0 }
}

pub const A: Phoneme = vowel([780.0, 1280.0, 2550.0]);
pub const E: Phoneme = vowel([500.0, 1850.0, 2550.0]);
pub const I: Phoneme = vowel([330.0, 2200.0, 2900.0]);
pub const O: Phoneme = vowel([520.0, 900.0, 2480.0]);
pub const U: Phoneme = vowel([350.0, 760.0, 2350.0]);
pub const UH: Phoneme = vowel([610.0, 1170.0, 2420.0]);
pub const L: Phoneme = Phoneme { voicing: 0.6, ..vowel([360.0, 1450.0, 2700.0]) };
pub const M: Phoneme = Phoneme { voicing: 0.45, ..vowel([250.0, 1000.0, 2200.0]) };
pub const N: Phoneme = Phoneme { voicing: 0.45, ..vowel([260.0, 1550.0, 2600.0]) };
pub const R: Phoneme = Phoneme { voicing: 0.4, ..vowel([420.0, 1400.0, 1900.0]) };
pub const H: Phoneme = Phoneme { voicing: 0.0, breath: 1.0, ..UH };
/// The Spanish jota, rasped at the back of the mouth.
pub const J: Phoneme = Phoneme { formants: [480.0, 1500.0, 2300.0], hiss: 0.1, ..H };
pub const T: Phoneme = Phoneme { voicing: 0.0, breath: 0.3, hiss: 1.0, ..L };

pub const fn whispered(phoneme: Phoneme) -> Phoneme {
    Phoneme { voicing: 0.0, breath: 1.0, hiss: 0.15, ..phoneme }
}

/// A keyframe of speech: its time in seconds, the phoneme, the pitch as a multiple of the voice's, and the loudness.
pub type VoiceKey = (f32, Phoneme, f32, f32);

pub struct Voice {
    pub seed: u64,
    pub hertz: f32,
    /// The length of the vocal tract, a grown man's being 1.
    pub tract_length: f32,
    /// How much one pulse differs from the next, as a fraction of its length.
    pub jitter: f32,
    /// How much weaker every other pulse is, which adds a rasp an octave down.
    pub growl: f32,
    pub breath: f32,
    /// The depth of the vibrato, as a fraction of the pitch.
    pub vibrato: f32,
    /// The amount of distortion: 1 is speech, and 4 a bellow.
    pub overdrive: f32,
}

impl Voice {
    pub fn synthesise(&self, keys: &[VoiceKey]) -> Sound {
        let mut rng = Rng::new(self.seed);
        let mut glottis = GlottalSource::default();
        let mut tract: [Resonator; BANDWIDTHS.len()] = Default::default();
        let mut hiss_filter = Filter::default();
        let seconds = keys[keys.len() - 1].0;
        let voice = Sound::from_fn(seconds, |time| {
            let (_, phoneme, pitch, loudness) = interpolate_keys(keys, time);
            let shake = 1.0 + self.vibrato * sinf(TAU * 7.3 * time);
            // A voice that is giving out breaks up.
            let jitter = self.jitter * (3.0 - 2.0 * loudness);
            let pulse = glottis.next_sample(self.hertz * pitch * shake, jitter, self.growl, &mut rng);
            let air = rng.range(-1.0, 1.0);
            let breath = self.breath * phoneme.voicing * (0.4 + pulse.abs()) + 0.3 * phoneme.breath;
            let mut sample = pulse * phoneme.voicing + air * breath;
            let formants = phoneme.formants.into_iter().chain(UPPER_FORMANTS);
            for ((resonator, hertz), bandwidth) in tract.iter_mut().zip(formants).zip(BANDWIDTHS) {
                sample = resonator.process(sample, hertz / self.tract_length, bandwidth);
            }
            let hiss = hiss_filter.process(air, 4200.0, 1.2).band * phoneme.hiss;
            (sample + 0.6 * hiss) * loudness
        });
        // A shout is brighter than speech.
        let edge = voice.clone().high_pass(1700.0 / self.tract_length);
        let layers = [(0.0, 1.0, voice.high_pass(self.hertz)), (0.0, 0.55, edge)];
        Sound::mix(seconds, layers).overdrive(self.overdrive)
    }
}

fn interpolate_keys(keys: &[VoiceKey], time: f32) -> VoiceKey {
    let next = keys.partition_point(|key| key.0 <= time).clamp(1, keys.len() - 1);
    let (start, from, from_pitch, from_loudness) = keys[next - 1];
    let (end, to, to_pitch, to_loudness) = keys[next];
    let between = |from, to| lerp(from, to, smoothstep(start, end, time));
    let phoneme = Phoneme {
        formants: array::from_fn(|index| between(from.formants[index], to.formants[index])),
        voicing: between(from.voicing, to.voicing),
        breath: between(from.breath, to.breath),
        hiss: between(from.hiss, to.hiss),
    };
    (time, phoneme, between(from_pitch, to_pitch), between(from_loudness, to_loudness))
}

/// A filter with two poles and no zeros, like one resonance of a tube.
#[derive(Default)]
struct Resonator([f32; 2]);

impl Resonator {
    fn process(&mut self, input: f32, hertz: f32, bandwidth: f32) -> f32 {
        // A short tract's top formants would crowd against half the sample rate and whistle.
        if hertz > 0.33 * SAMPLE_RATE {
            return input;
        }
        let radius = expf(-PI * bandwidth / SAMPLE_RATE);
        let last_weight = 2.0 * radius * cosf(TAU * hertz / SAMPLE_RATE);
        let earlier_weight = -radius * radius;
        let [last, earlier] = self.0;
        let output = (1.0 - last_weight - earlier_weight) * input + last_weight * last + earlier_weight * earlier;
        self.0 = [output, last];
        output
    }
}

#[derive(Default)]
struct GlottalSource {
    phase: f32,
    pulses: u32,
    /// How much faster this pulse is than a regular one, as a fraction.
    pitch_offset: f32,
    attenuation: f32,
    /// A slow random walk in pitch.
    drift: f32,
    last_flow: f32,
}

impl GlottalSource {
    /// The change in the flow of air, which is what leaves the lips as sound.
    fn next_sample(&mut self, hertz: f32, jitter: f32, growl: f32, rng: &mut Rng) -> f32 {
        const OPEN_FRACTION: f32 = 0.55;
        let step = hertz * (1.0 + self.pitch_offset + self.drift) / SAMPLE_RATE;
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.pulses += 1;
            self.pitch_offset = rng.range(-jitter, jitter);
            self.drift = 0.93 * self.drift + rng.range(-0.008, 0.008);
            self.attenuation = growl * (self.pulses % 2) as f32 + rng.range(0.0, 3.0 * jitter);
        }
        // The vocal folds open slowly and snap shut.
        let open = (self.phase / OPEN_FRACTION).min(1.0);
        let flow = open * open * (1.0 - open) * (1.0 - self.attenuation).max(0.0);
        let change = (flow - self.last_flow) * OPEN_FRACTION / step;
        self.last_flow = flow;
        change
    }
}
