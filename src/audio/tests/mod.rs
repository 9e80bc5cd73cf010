//! Helpers for the audio tests, which render sound from the mixer and measure it.

mod clips;
mod instruments;
mod music;
mod songs;
mod soundfonts;
mod soundscapes;
mod voices;

use super::mixer::Mixer;
use super::*;
use crate::formats::midi;
use crate::formats::midi::tests::chunk;
use std::f64::consts::TAU;

const SAMPLE_RATE: f64 = 44_100.0;
const PCM: u16 = 1;

/// One channel of the output, with full scale at 1.
struct Waveform(Vec<f64>);

impl Waveform {
    fn between(&self, from_seconds: f64, to_seconds: f64) -> Self {
        Self(self.0[(from_seconds * SAMPLE_RATE) as usize..(to_seconds * SAMPLE_RATE) as usize].to_vec())
    }

    fn peak(&self) -> f64 {
        self.0.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn rms(&self) -> f64 {
        (self.0.iter().map(|sample| sample * sample).sum::<f64>() / self.0.len() as f64).sqrt()
    }

    fn largest_step(&self) -> f64 {
        Self(self.0.windows(2).map(|pair| pair[1] - pair[0]).collect()).peak()
    }

    /// The amplitude of the sine at this frequency, by Goertzel's method under a Hann window.
    fn amplitude_at(&self, hertz: f64) -> f64 {
        let turn = 2.0 * (TAU * hertz / SAMPLE_RATE).cos();
        let count = self.0.len() as f64;
        let mut last = 0.0;
        let mut earlier = 0.0;
        for (index, sample) in self.0.iter().enumerate() {
            let window = 1.0 - (TAU * index as f64 / count).cos();
            (last, earlier) = (sample * window + turn * last - earlier, last);
        }
        2.0 * (last * last + earlier * earlier - turn * last * earlier).abs().sqrt() / count
    }

    /// Whether there is more at this frequency than a quarter tone to either side.
    fn has_pitch(&self, hertz: f64) -> bool {
        let beside = [0.9715, 1.0293].map(|ratio| self.amplitude_at(hertz * ratio));
        self.amplitude_at(hertz) > beside[0].max(beside[1]).max(0.001)
    }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

/// Renders the mixer's next `seconds`, and returns the left and right channels.
fn record(mixer: &mut Mixer, seconds: f64) -> [Waveform; 2] {
    let mut samples = vec![i16::MAX; 2 * (seconds * SAMPLE_RATE) as usize];
    mixer.render(&mut samples);
    [0, 1].map(|side| {
        let side = samples[side..].iter().step_by(2);
        Waveform(side.map(|&sample| f64::from(sample) / 32_768.0).collect())
    })
}

fn record_left(mixer: &mut Mixer, seconds: f64) -> Waveform {
    let [waveform, _] = record(mixer, seconds);
    waveform
}

fn format_fields(encoding: u16, channels: u16, rate: u32, block_bytes: u16, bits: u16) -> Vec<u8> {
    let pair = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
    let words = [pair(encoding, channels), rate, rate * u32::from(block_bytes), pair(block_bytes, bits)];
    words.map(u32::to_le_bytes).concat()
}

fn wav(format: &[u8], data: &[u8]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunk(b"fmt ", &[format]), &chunk(b"note", &[b"odd"]), &chunk(b"data", &[data])])
}

fn pcm(rate: u32, seconds: f64, at_time: impl Fn(f64) -> f64) -> Vec<u8> {
    let times = (0..(seconds * f64::from(rate)) as u32).map(|index| f64::from(index) / f64::from(rate));
    times.flat_map(|time| ((at_time(time) * 32_768.0) as i16).to_le_bytes()).collect()
}

fn clip(rate: u32, seconds: f64, at_time: impl Fn(f64) -> f64) -> AudioClip {
    AudioClip::from_wav(&wav(&format_fields(PCM, 1, rate, 2, 16), &pcm(rate, seconds, at_time))).unwrap()
}

fn tone(hertz: f64, amplitude: f64) -> AudioClip {
    clip(22_050, 1.0, |time| amplitude * (TAU * hertz * time).sin())
}

fn cue(clip: usize) -> Cue {
    Cue { clip: ClipId(clip), voice: EffectVoice::First, gain: 1.0, is_warning: false, position: None }
}

fn effects_mixer(voice_mode: VoiceMode, clips: Vec<AudioClip>) -> Mixer {
    Mixer::new(AudioAssets { clips, songs: Vec::new(), soundfont: None, soundscape: None, voice_mode }).unwrap()
}

/// A time in seconds, and the bytes of a MIDI message.
type TimedMessage<'a> = (f64, &'a [u8]);

/// A song of this length with the reverb off on its first channel, and no clips.
fn song_assets(seconds: f64, messages: &[TimedMessage]) -> AudioAssets {
    const MILLISECOND_TICKS: u16 = 500;
    let mut track = vec![0, 0xB0, 91, 0];
    let mut now = 0;
    for &(seconds, message) in messages.iter().chain([&(seconds, &[0xFF, 0x2F, 0][..])]) {
        let delay = (seconds * 1000.0).round() as u16 - now;
        track.extend([0x80 | (delay >> 7) as u8, delay as u8 & 0x7F]);
        track.extend(message);
        now += delay;
    }
    let song = midi::parse(&midi::tests::file(MILLISECOND_TICKS, &[&track])).unwrap();
    AudioAssets {
        clips: Vec::new(),
        songs: vec![Music::Midi(song)],
        soundfont: None,
        soundscape: None,
        voice_mode: VoiceMode::Classic,
    }
}

/// Renders the left channel of the first `seconds` of a longer song.
fn render_song(seconds: f64, messages: &[TimedMessage]) -> Waveform {
    record_left(&mut Mixer::new(song_assets(10.0, messages)).unwrap(), seconds)
}
