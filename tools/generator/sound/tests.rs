//! Tests of the finished WAV and MIDI files.

use super::assets;
use crate::output::Asset;
use midly::{MetaMessage, MidiMessage, Smf, Timing, TrackEvent, TrackEventKind};
use std::collections::HashSet;
use std::sync::LazyLock;

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(assets);

fn files(extension: &str) -> impl Iterator<Item = &'static Asset> {
    ASSETS.iter().filter(move |asset| asset.path.ends_with(extension))
}

fn samples(wav: &Asset) -> Vec<f64> {
    let (pairs, _) = wav.bytes[44..].as_chunks();
    pairs.iter().map(|&pair| f64::from(i16::from_le_bytes(pair)) / 32_768.0).collect()
}

fn sample_rate(wav: &Asset) -> u32 {
    u32::from_le_bytes(*wav.bytes[24..].first_chunk().unwrap())
}

/// The samples and the sample rate of the sound with this name.
fn sound(name: &str) -> (Vec<f64>, f64) {
    let wav = files(&format!("audio/{name}.wav")).next().unwrap_or_else(|| panic!("{name} is missing"));
    (samples(wav), sample_rate(wav).into())
}

fn power(samples: &[f64]) -> f64 {
    samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64
}

/// A rough measure of pitch, from how often the samples cross zero.
fn crossing_hertz(samples: &[f64], rate: f64) -> f64 {
    let crossings = samples.windows(2).filter(|pair| pair[0] * pair[1] < 0.0);
    0.5 * rate * crossings.count() as f64 / samples.len() as f64
}

#[test]
fn the_sounds_and_songs_are_all_different_and_within_the_budget() {
    assert_eq!(ASSETS.iter().map(|asset| &asset.bytes).collect::<HashSet<_>>().len(), ASSETS.len());
    assert!(ASSETS.iter().map(|asset| asset.bytes.len()).sum::<usize>() <= 3_580_000);
}

#[test]
fn a_loop_has_no_click_and_no_dip_at_its_seam() {
    for (name, ..) in super::ambience::loops() {
        let samples = samples(files(&format!("ambient/{name}.wav")).next().unwrap());
        let largest_step = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max);
        assert!((samples[0] - samples[samples.len() - 1]).abs() <= largest_step, "{name}");
        assert!(power(&samples[..samples.len() / 5]) > 0.1 * power(&samples), "{name}");
    }
}

#[test]
fn sounds_are_mono_16_bit_and_peak_at_minus_three_decibels_with_no_offset_and_clean_ends() {
    let loops: Vec<_> = super::ambience::loops().iter().map(|(name, ..)| format!("audio/ambient/{name}.wav")).collect();
    for wav in files(".wav") {
        let path = &wav.path;
        let rate = sample_rate(wav);
        assert!((1..=8).any(|stride| rate == 22_050 / stride), "{path}");
        let format = [*b"\x01\0\x01\0", rate.to_le_bytes(), (2 * rate).to_le_bytes(), *b"\x02\0\x10\0"];
        assert_eq!(wav.bytes[20..36], *format.as_flattened(), "{path}");
        let samples = samples(wav);
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((20.0 * peak.log10() + 3.0).abs() < 0.1, "{path}");
        assert!((samples.iter().sum::<f64>() / samples.len() as f64).abs() < 0.001, "{path}");
        // The ends of a loop meet each other, and need not be on zero.
        assert!(loops.contains(path) || (samples[0] == 0.0 && samples[samples.len() - 1] == 0.0), "{path}");
    }
}

#[test]
fn the_bigger_the_character_the_lower_its_voice() {
    let pitch = |name| {
        let (samples, rate) = sound(name);
        crossing_hertz(&samples, rate)
    };
    assert!(["death3", "death1", "death5"].map(pitch).is_sorted());
    assert!(["death11", "death7", "death6"].map(pitch).is_sorted());
    assert!(["death12", "death8", "death10"].map(pitch).is_sorted());
}

#[test]
fn every_character_has_five_sounds_and_its_warnings_are_loud() {
    for number in 1..=12 {
        let [_, alert, windup, _, _] = ["idle", "alert", "windup", "pain", "death"]
            .map(|name| 10.0 * power(&sound(&format!("{name}{number}")).0).log10());
        assert!(alert > -16.0 && windup > -20.0, "{number}: {alert} dB and {windup} dB");
    }
}

#[test]
fn what_is_about_to_happen_rises_in_pitch_and_what_ends_falls() {
    let rise = |name| {
        let (samples, rate) = sound(name);
        let fifths: Vec<_> = samples.chunks(samples.len() / 5).collect();
        crossing_hertz(fifths[3], rate) / crossing_hertz(fifths[1], rate)
    };
    for name in ["windup9", "windup10", "power-up"] {
        assert!(rise(name) > 1.2, "{name}: {}", rise(name));
    }
    assert!(rise("power-down") < 0.8);
}

#[test]
fn a_machine_guns_shot_has_died_away_before_the_next() {
    let (samples, rate) = sound("machine-gun");
    let (shot, tail) = samples.split_at((0.09 * rate) as usize);
    assert!(power(tail) < 0.05 * power(shot));
}

/// What one track holds.
#[derive(Default)]
struct Summary {
    ticks: u32,
    beat_microseconds: u32,
    is_drums: bool,
    keys: Vec<u8>,
    notes_left_on: i32,
}

fn summarise(track: &[TrackEvent]) -> Summary {
    let mut summary = Summary::default();
    for event in track {
        summary.ticks += event.delta.as_int();
        match event.kind {
            TrackEventKind::Meta(MetaMessage::Tempo(tempo)) => summary.beat_microseconds = tempo.as_int(),
            TrackEventKind::Midi { channel, message: MidiMessage::NoteOn { key, vel } } => {
                summary.is_drums = channel == 9;
                summary.keys.extend((vel > 0).then_some(key.as_int()));
                summary.notes_left_on += if vel > 0 { 1 } else { -1 };
            }
            _ => {}
        }
    }
    summary
}

#[test]
fn songs_are_long_enough_end_on_a_beat_and_have_melody_bass_and_drums() {
    for midi in files(".mid") {
        let path = &midi.path;
        let file = Smf::parse(&midi.bytes).unwrap();
        let Timing::Metrical(beat_ticks) = file.header.timing else { panic!("{path} has no beat") };
        let tracks: Vec<Summary> = file.tracks.iter().map(|track| summarise(track)).collect();
        let beats = tracks[0].ticks / u32::from(beat_ticks.as_int());
        let least_seconds = if path.ends_with("opening.mid") { 30 } else { 60 };
        assert!(beats * tracks[0].beat_microseconds >= least_seconds * 1_000_000, "{path}");
        let end = beats * u32::from(beat_ticks.as_int());
        assert!(tracks.iter().all(|track| track.ticks == end && track.notes_left_on == 0), "{path}");

        let has_part = |is_drums, range: std::ops::Range<u8>, different_keys| {
            tracks.iter().filter(|track| track.is_drums == is_drums).any(|track| {
                let keys: HashSet<_> = track.keys.iter().collect();
                keys.len() >= different_keys && keys.into_iter().all(|key| range.contains(key))
            })
        };
        assert!(has_part(false, 55..96, 10), "{path} has no melody");
        assert!(has_part(false, 28..55, 6), "{path} has no bass");
        assert!(has_part(true, 35..82, 4), "{path} has no drums");
    }
}
