//! Formant synthesis: pulses from vocal folds, through the resonances of a mouth.

use super::signal::{Filter, RATE, Sound};
use crate::noise::{Rng, lerp, smoothstep};
use libm::{cosf, expf, sinf};
use std::array;
use std::f32::consts::{PI, TAU};

/// The higher formants, in hertz. They hardly vary with the phoneme, but a voice is muffled without them.
const UPPER_FORMANTS: [f32; 4] = [3400.0, 4400.0, 5500.0, 6600.0];
/// Each formant's bandwidth in hertz, from the first formant up.
const BANDWIDTHS: [f32; 7] = [130.0, 130.0, 170.0, 240.0, 400.0, 700.0, 1000.0];

#[derive(Clone, Copy)]
pub struct Mouth {
    /// The first three formants in hertz, for a grown man.
    formants: [f32; 3],
    voice: f32,
    breath: f32,
    /// Noise made at the teeth, which the formants do not colour.
    hiss: f32,
}

const fn vowel(formants: [f32; 3]) -> Mouth {
    Mouth { formants, voice: 1.0, breath: 0.0, hiss: 0.0 }
}

pub const A: Mouth = vowel([780.0, 1280.0, 2550.0]);
pub const E: Mouth = vowel([500.0, 1850.0, 2550.0]);
pub const I: Mouth = vowel([330.0, 2200.0, 2900.0]);
pub const O: Mouth = vowel([520.0, 900.0, 2480.0]);
pub const U: Mouth = vowel([350.0, 760.0, 2350.0]);
pub const UH: Mouth = vowel([610.0, 1170.0, 2420.0]);
pub const L: Mouth = Mouth { voice: 0.6, ..vowel([360.0, 1450.0, 2700.0]) };
pub const M: Mouth = Mouth { voice: 0.45, ..vowel([250.0, 1000.0, 2200.0]) };
pub const N: Mouth = Mouth { voice: 0.45, ..vowel([260.0, 1550.0, 2600.0]) };
pub const R: Mouth = Mouth { voice: 0.4, ..vowel([420.0, 1400.0, 1900.0]) };
pub const H: Mouth = Mouth { voice: 0.0, breath: 1.0, ..UH };
/// The Spanish jota, rasped at the back of the mouth.
pub const J: Mouth = Mouth { formants: [480.0, 1500.0, 2300.0], hiss: 0.1, ..H };
pub const T: Mouth = Mouth { voice: 0.0, breath: 0.3, hiss: 1.0, ..L };

/// A keyframe of speech: its time in seconds, the phoneme, the pitch as a multiple of the voice's, and the loudness.
pub type Pose = (f32, Mouth, f32, f32);

pub struct Throat {
    pub seed: u64,
    pub hertz: f32,
    /// The length of the vocal tract, a grown man's being 1.
    pub size: f32,
    /// How much one pulse differs from the next, as a fraction of its length.
    pub roughness: f32,
    /// How much weaker every other pulse is, which adds a rasp an octave down.
    pub growl: f32,
    pub breath: f32,
    /// The depth of the vibrato, as a fraction of the pitch.
    pub quaver: f32,
    /// The amount of distortion: 1 is speech, and 4 a bellow.
    pub strain: f32,
}

impl Throat {
    pub fn utter(&self, poses: &[Pose]) -> Sound {
        let mut rng = Rng::new(self.seed);
        let mut folds = Folds::default();
        let mut tract: [Resonator; BANDWIDTHS.len()] = Default::default();
        let mut teeth = Filter::default();
        let seconds = poses[poses.len() - 1].0;
        let voice = Sound::from_fn(seconds, |time| {
            let (_, mouth, pitch, loudness) = pose_at(poses, time);
            let shake = 1.0 + self.quaver * sinf(TAU * 7.3 * time);
            // A voice that is giving out breaks up.
            let roughness = self.roughness * (3.0 - 2.0 * loudness);
            let pulse = folds.next(self.hertz * pitch * shake, roughness, self.growl, &mut rng);
            let air = rng.between(-1.0, 1.0);
            let breath = self.breath * mouth.voice * (0.4 + pulse.abs()) + 0.3 * mouth.breath;
            let mut sample = pulse * mouth.voice + air * breath;
            let formants = mouth.formants.into_iter().chain(UPPER_FORMANTS);
            for ((resonator, hertz), bandwidth) in tract.iter_mut().zip(formants).zip(BANDWIDTHS) {
                sample = resonator.next(sample, hertz / self.size, bandwidth);
            }
            let hiss = teeth.next(air, 4200.0, 1.2).band * mouth.hiss;
            (sample + 0.6 * hiss) * loudness
        });
        // A shout is brighter than speech.
        let edge = voice.clone().above(1700.0 / self.size);
        let layers = [(0.0, 1.0, voice.above(self.hertz)), (0.0, 0.55, edge)];
        Sound::mix(seconds, layers).drive(self.strain)
    }
}

fn pose_at(poses: &[Pose], time: f32) -> Pose {
    let next = poses.partition_point(|pose| pose.0 <= time).clamp(1, poses.len() - 1);
    let (start, from, from_pitch, from_loudness) = poses[next - 1];
    let (end, to, to_pitch, to_loudness) = poses[next];
    let between = |from, to| lerp(from, to, smoothstep(start, end, time));
    let mouth = Mouth {
        formants: array::from_fn(|index| between(from.formants[index], to.formants[index])),
        voice: between(from.voice, to.voice),
        breath: between(from.breath, to.breath),
        hiss: between(from.hiss, to.hiss),
    };
    (time, mouth, between(from_pitch, to_pitch), between(from_loudness, to_loudness))
}

/// A filter with two poles and no zeros, like one resonance of a tube.
#[derive(Default)]
struct Resonator([f32; 2]);

impl Resonator {
    fn next(&mut self, input: f32, hertz: f32, bandwidth: f32) -> f32 {
        // A short tract's top formants would crowd against half the sample rate and whistle.
        if hertz > 0.33 * RATE {
            return input;
        }
        let radius = expf(-PI * bandwidth / RATE);
        let of_last = 2.0 * radius * cosf(TAU * hertz / RATE);
        let of_earlier = -radius * radius;
        let [last, earlier] = self.0;
        let output = (1.0 - of_last - of_earlier) * input + of_last * last + of_earlier * earlier;
        self.0 = [output, last];
        output
    }
}

#[derive(Default)]
struct Folds {
    phase: f32,
    pulses: u32,
    /// How much faster this pulse is than a regular one, as a fraction.
    haste: f32,
    weakness: f32,
    /// A slow random walk in pitch.
    drift: f32,
    last_flow: f32,
}

impl Folds {
    /// The change in the flow of air, which is what leaves the lips as sound.
    fn next(&mut self, hertz: f32, roughness: f32, growl: f32, rng: &mut Rng) -> f32 {
        const OPEN_SHARE: f32 = 0.55;
        let step = hertz * (1.0 + self.haste + self.drift) / RATE;
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.pulses += 1;
            self.haste = rng.between(-roughness, roughness);
            self.drift = 0.93 * self.drift + rng.between(-0.008, 0.008);
            self.weakness = growl * (self.pulses % 2) as f32 + rng.between(0.0, 3.0 * roughness);
        }
        // The vocal folds open slowly and snap shut.
        let open = (self.phase / OPEN_SHARE).min(1.0);
        let flow = open * open * (1.0 - open) * (1.0 - self.weakness).max(0.0);
        let change = (flow - self.last_flow) * OPEN_SHARE / step;
        self.last_flow = flow;
        change
    }
}
