//! Mono sample buffers, and the generators, filters and effects that shape them.
//!
//! Times are in seconds. A decay is the time taken to fall by 1/e, which is 8.7 dB.

use crate::noise::{Rng, lerp, smoothstep};
use libm::{expf, sinf, tanf, tanhf};
use std::f32::consts::{PI, TAU};

pub const SAMPLE_RATE: f32 = 22_050.0;
/// The peak of every finished sound: -3 dB.
const PEAK_AMPLITUDE: f32 = 0.708;

/// Points of time and value, joined by straight lines and level beyond the last.
pub type Curve<'a> = &'a [(f32, f32)];

fn sample_curve(curve: Curve, time: f32) -> f32 {
    match curve.windows(2).find(|pair| time < pair[1].0) {
        Some(&[(start, from), (end, to)]) => lerp(from, to, (time - start) / (end - start)),
        _ => curve[curve.len() - 1].1,
    }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

/// One of the ways in which a solid thing vibrates: hertz, decay and level.
pub type ResonantMode = (f32, f32, f32);

/// One layer of a mix: its start time, its peak amplitude, and the sound.
pub type Layer = (f32, f32, Sound);

#[derive(Clone)]
pub struct Sound(Vec<f32>);

impl Sound {
    pub fn from_fn(seconds: f32, mut at_time: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples_in(seconds)).map(|index| at_time(index as f32 / SAMPLE_RATE)).collect())
    }

    pub fn noise(seed: u64, seconds: f32) -> Self {
        let mut rng = Rng::new(seed);
        Self::from_fn(seconds, |_| rng.range(-1.0, 1.0))
    }

    /// Noise that dies away.
    pub fn noise_burst(seed: u64, decay: f32) -> Self {
        Self::noise(seed, 8.0 * decay).decay(decay)
    }

    /// Scattered clicks, as of grit or a ratchet.
    pub fn crackle(seed: u64, seconds: f32, per_second: f32) -> Self {
        let mut rng = Rng::new(seed);
        Self::from_fn(seconds, |_| {
            let amplitude = rng.range(-1.0, 1.0);
            if rng.fraction() < per_second / SAMPLE_RATE { amplitude } else { 0.0 }
        })
    }

    /// Repeats `wave`, which is given the phase in 0..1, for as long as the frequency curve lasts.
    pub fn oscillator(hertz: Curve, mut wave: impl FnMut(f32) -> f32) -> Self {
        let mut phase = 0.0_f32;
        Self::from_fn(hertz[hertz.len() - 1].0, |time| {
            phase = (phase + sample_curve(hertz, time) / SAMPLE_RATE).fract();
            wave(phase)
        })
    }

    pub fn sine(hertz: Curve) -> Self {
        Self::oscillator(hertz, |phase| sinf(TAU * phase))
    }

    /// A low blow, which starts above its pitch and drops.
    pub fn thump(hertz: f32, decay: f32) -> Self {
        let drop = [(0.0, 2.8 * hertz), (0.4 * decay, 1.3 * hertz), (1.5 * decay, hertz), (8.0 * decay, 0.8 * hertz)];
        Self::sine(&drop).decay(decay)
    }

    /// Modal synthesis of a solid thing struck once.
    pub fn modal(modes: &[ResonantMode]) -> Self {
        let longest = modes.iter().fold(0.0_f32, |longest, mode| longest.max(mode.1));
        Self::from_fn(8.0 * longest, |time| {
            let swing = |&(hertz, decay, level): &ResonantMode| level * sinf(TAU * hertz * time) * expf(-time / decay);
            modes.iter().map(swing).sum()
        })
    }

    pub fn mix(seconds: f32, layers: impl IntoIterator<Item = Layer>) -> Self {
        let mut sum = vec![0.0; samples_in(seconds)];
        for (start, amplitude, sound) in layers {
            for (sum, sample) in sum[samples_in(start)..].iter_mut().zip(sound.normalised(amplitude).0) {
                *sum += sample;
            }
        }
        Self(sum)
    }

    /// Replaces each sample with the result of `change`, which is given the time and the sample.
    fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(index as f32 / SAMPLE_RATE, *sample);
        }
        self
    }

    fn seconds(&self) -> f32 {
        self.0.len() as f32 / SAMPLE_RATE
    }

    fn normalised(self, amplitude: f32) -> Self {
        let peak = self.0.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()));
        self.map(|_, sample| sample / peak * amplitude)
    }

    pub fn decay(self, decay: f32) -> Self {
        self.map(|time, sample| sample * expf(-time / decay))
    }

    pub fn envelope(self, level: Curve) -> Self {
        self.map(|time, sample| sample * sample_curve(level, time))
    }

    pub fn tremolo(self, hertz: f32, depth: f32) -> Self {
        self.map(|time, sample| sample * (1.0 + depth * sinf(TAU * hertz * time)))
    }

    /// Squashes the peaks, as an overloaded microphone does.
    pub fn overdrive(self, amount: f32) -> Self {
        self.normalised(amount).map(|_, sample| tanhf(sample))
    }

    fn filtered(self, hertz: Curve, resonance: f32, pick: fn(FilterOutputs) -> f32) -> Self {
        let mut filter = Filter::default();
        self.map(|time, sample| pick(filter.process(sample, sample_curve(hertz, time), resonance)))
    }

    pub fn low_pass_sweep(self, hertz: Curve) -> Self {
        self.filtered(hertz, 0.7, |outputs| outputs.low)
    }

    pub fn low_pass(self, hertz: f32) -> Self {
        self.low_pass_sweep(&[(0.0, hertz)])
    }

    pub fn high_pass(self, hertz: f32) -> Self {
        self.filtered(&[(0.0, hertz)], 0.7, |outputs| outputs.high)
    }

    pub fn band_pass_sweep(self, hertz: Curve, resonance: f32) -> Self {
        self.filtered(hertz, resonance, |outputs| outputs.band)
    }

    pub fn band_pass(self, hertz: f32, resonance: f32) -> Self {
        self.band_pass_sweep(&[(0.0, hertz)], resonance)
    }

    /// Adds the echoes of stone walls, each duller than the last. The sound keeps its length.
    pub fn reverb(self, decay: f32, amplitude: f32) -> Self {
        let seconds = self.seconds();
        let mut echoes = vec![0.0; self.0.len()];
        let impulse_response = Self::crackle(1492, seconds, 900.0).decay(decay);
        for (delay, &strength) in impulse_response.0.iter().enumerate().filter(|tap| *tap.1 != 0.0) {
            for (echo, sample) in echoes[delay..].iter_mut().zip(&self.0) {
                *echo += strength * sample;
            }
        }
        let echoes = Self(echoes).high_pass(120.0).low_pass_sweep(&[(0.0, 4500.0), (seconds, 1200.0)]);
        Self::mix(seconds, [(0.0, 1.0, self), (0.018, amplitude, echoes)])
    }

    /// Encodes a 16-bit WAV with no DC offset, both ends on zero and the peak at -3 dB. Keeps one sample in `stride`.
    pub fn into_wav(self, stride: usize) -> Vec<u8> {
        let end = self.seconds();
        let window = |time| smoothstep(0.0, 0.0005, time) * smoothstep(end, 0.85 * end, time);
        self.band_limited(stride).map(|time, sample| sample * window(time)).encode(stride)
    }

    /// Encodes a sound that repeats with no seam: its last second fades into its first.
    pub fn into_looping_wav(self, stride: usize) -> Vec<u8> {
        let mut sound = self.band_limited(stride);
        let tail = sound.0.split_off((sound.0.len() - samples_in(1.0)) / stride * stride);
        for (index, (head, tail)) in sound.0.iter_mut().zip(&tail[..samples_in(1.0)]).enumerate() {
            let fraction = index as f32 / SAMPLE_RATE;
            *head = *head * fraction.sqrt() + tail * (1.0 - fraction).sqrt();
        }
        sound.encode(stride)
    }

    fn band_limited(mut self, stride: usize) -> Self {
        if stride > 1 {
            // Anything above half the new rate would fold back down.
            self = (0..4).fold(self, |sound, _| sound.low_pass(0.38 * SAMPLE_RATE / stride as f32));
        }
        self.high_pass(28.0)
    }

    fn encode(self, stride: usize) -> Vec<u8> {
        let sound = Self(self.0.into_iter().step_by(stride).collect());
        let data: Vec<u8> = (sound.normalised(PEAK_AMPLITUDE).0.iter())
            .flat_map(|sample| ((sample * 32_767.0).round() as i16).to_le_bytes())
            .collect();
        let size = data.len() as u32;
        let rate = SAMPLE_RATE as u32 / stride as u32;
        let [pcm, channels, frame_bytes, bits] = [1_u16, 1, 2, 16].map(u16::to_le_bytes);
        let parts: [&[u8]; 13] = [
            b"RIFF",
            &(36 + size).to_le_bytes(),
            b"WAVEfmt ",
            &16_u32.to_le_bytes(),
            &pcm,
            &channels,
            &rate.to_le_bytes(),
            &(2 * rate).to_le_bytes(),
            &frame_bytes,
            &bits,
            b"data",
            &size.to_le_bytes(),
            &data,
        ];
        parts.concat()
    }
}

pub struct FilterOutputs {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

/// A two-pole state-variable filter, whose frequency may change on every sample.
#[derive(Default)]
pub struct Filter {
    band_state: f32,
    low_state: f32,
}

impl Filter {
    pub fn process(&mut self, input: f32, hertz: f32, resonance: f32) -> FilterOutputs {
        let warped = tanf(PI * (hertz / SAMPLE_RATE).min(0.47));
        let loss = warped + 1.0 / resonance;
        let high = (input - loss * self.band_state - self.low_state) / (1.0 + warped * loss);
        let band = self.band_state + warped * high;
        let low = self.low_state + warped * band;
        self.band_state = band + warped * high;
        self.low_state = low + warped * band;
        FilterOutputs { low, band: band / resonance, high }
    }
}
