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

#[test]
fn the_sounds_and_songs_are_all_different_and_within_the_budget() {
    assert_eq!(ASSETS.iter().map(|asset| &asset.bytes).collect::<HashSet<_>>().len(), ASSETS.len());
    assert!(ASSETS.iter().map(|asset| asset.bytes.len()).sum::<usize>() <= 3_200_000);
}

#[test]
fn a_loop_has_no_click_and_no_dip_at_its_seam() {
    for (name, ..) in super::ambience::loops() {
        let samples = samples(files(&format!("ambient/{name}.wav")).next().unwrap());
        let largest_step = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max);
        assert!((samples[0] - samples[samples.len() - 1]).abs() <= largest_step, "{name}");
        let power = |part: &[f64]| part.iter().map(|sample| sample * sample).sum::<f64>() / part.len() as f64;
        assert!(power(&samples[..samples.len() / 5]) > 0.1 * power(&samples), "{name}");
    }
}

#[test]
fn sounds_are_mono_16_bit_and_peak_at_minus_three_decibels_with_no_offset_and_clean_ends() {
    for wav in files(".wav").filter(|wav| !wav.path.contains("ambient/")) {
        let path = &wav.path;
        let formats =
            [b"\x01\0\x01\0\x22\x56\0\0\x44\xAC\0\0\x02\0\x10\0", b"\x01\0\x01\0\x11\x2B\0\0\x22\x56\0\0\x02\0\x10\0"];
        assert!(formats.iter().any(|format| wav.bytes[20..36] == **format), "{path}");
        let samples = samples(wav);
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((20.0 * peak.log10() + 3.0).abs() < 0.1, "{path}");
        assert!((samples.iter().sum::<f64>() / samples.len() as f64).abs() < 0.001, "{path}");
        assert!(samples[0] == 0.0 && samples[samples.len() - 1] == 0.0, "{path}");
    }
}

#[test]
fn the_bigger_the_character_the_lower_its_voice() {
    let crossings_per_sample = |name| {
        let samples = samples(files(name).next().unwrap());
        let crossings = samples.windows(2).filter(|pair| pair[0] * pair[1] < 0.0);
        crossings.count() as f64 / samples.len() as f64
    };
    assert!(["death3.wav", "death1.wav", "death5.wav"].map(crossings_per_sample).is_sorted());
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
fn songs_last_over_a_minute_end_on_a_beat_and_have_melody_bass_and_drums() {
    for midi in files(".mid") {
        let path = &midi.path;
        let file = Smf::parse(&midi.bytes).unwrap();
        let Timing::Metrical(beat_ticks) = file.header.timing else { panic!("{path} has no beat") };
        let tracks: Vec<Summary> = file.tracks.iter().map(|track| summarise(track)).collect();
        let beats = tracks[0].ticks / u32::from(beat_ticks.as_int());
        assert!(beats * tracks[0].beat_microseconds >= 60_000_000, "{path}");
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
