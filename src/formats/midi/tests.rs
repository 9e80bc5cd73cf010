//! Tests of the MIDI parser, on files spelt out byte by byte from the standard.

use super::*;
use crate::formats::error::FileLocation;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// Middle C for one beat of 96 ticks.
const ONE_BEAT: &[u8] = &[0, 0x90, 60, 100, 96, 0x80, 60, 0, 0, 0xFF, 0x2F, 0];
const FIRST_EVENT_BYTE: usize = 22;

pub(crate) fn file(division: u16, tracks: &[&[u8]]) -> Vec<u8> {
    let mut bytes = b"MThd\0\0\0\x06".to_vec();
    for field in [u16::from(tracks.len() > 1), tracks.len() as u16, division] {
        bytes.extend(field.to_be_bytes());
    }
    for track in tracks {
        bytes.extend([b"MTrk", &(track.len() as u32).to_be_bytes()[..], track].concat());
    }
    bytes
}

/// A RIFF chunk, padded.
pub(crate) fn chunk(tag: &riff::Tag, parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    let padding = vec![0; body.len() % 2];
    [riff::header(tag, body.len()), body, padding].concat()
}

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(2002),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The file with a few of its bytes changed.
pub(crate) fn damaged(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![Just(0), Just(255), any::<u8>()];
    prop::collection::vec((any::<Index>(), byte), 1..5).prop_map(move |changes| {
        let mut file = file.clone();
        for (index, byte) in changes {
            *index.get_mut(&mut file) = byte;
        }
        file
    })
}

fn wrapped(midi: &[u8]) -> Vec<u8> {
    chunk(b"RIFF", &[b"RMID", &chunk(b"DISP", &[b"odd"]), &chunk(b"data", &[midi])])
}

fn seconds(division: u16, tracks: &[&[u8]]) -> f64 {
    (parse(&file(division, tracks)).unwrap().seconds() * 1e6).round() / 1e6
}

#[test]
fn a_beat_lasts_half_a_second_until_a_tempo_is_set_on_any_track() {
    assert_eq!(seconds(96, &[ONE_BEAT]), 0.5);
    let a_second_a_beat_from_half_way = [48, 0xFF, 0x51, 3, 0x0F, 0x42, 0x40];
    assert_eq!(seconds(96, &[ONE_BEAT, &a_second_a_beat_from_half_way]), 0.25 + 0.5);
}

#[test]
fn smpte_timing_counts_frames_and_ignores_tempo() {
    let track = [&[0, 0xFF, 0x51, 3, 0, 0, 1], ONE_BEAT].concat();
    assert_eq!(seconds(0xE728, &[&track]), 96.0 / (25.0 * 40.0));
    assert_eq!(seconds(0xE320, &[&track]), 0.1001, "three frames at 29.97 a second");
}

#[test]
fn delays_are_variable_length_numbers() {
    assert_eq!(seconds(64, &[&[0x81, 0x80, 0x00, 0xFF, 0x2F, 0]]), 16_384.0 / 64.0 / 2.0);
}

#[test]
fn running_status_lasts_across_meta_and_sysex_events() {
    let track = [0, 0x93, 60, 9, 0, 0xFF, 1, 1, b'x', 0, 62, 9, 0, 0xF0, 1, 0xF7, 0, 60, 0];
    let song = parse(&file(96, &[&track])).unwrap();
    assert_eq!(song.note_count(), 2);
    assert_eq!((song.events()[2].channel, song.events()[2].message), (3, MidiMessage::NoteOff { key: 60 }));
}

#[test]
fn each_kind_of_message_takes_its_own_number_of_bytes() {
    let track = [0, 0xC0, 5, 0, 0xD0, 9, 0, 0xA0, 60, 9, 0, 0xE0, 1, 64, 0, 0xB0, 7, 200];
    let song = parse(&file(96, &[&track])).unwrap();
    let messages: Vec<_> = song.events().iter().map(|event| event.message).collect();
    assert_eq!(
        messages,
        [MidiMessage::Program(5), MidiMessage::PitchBend(8193), MidiMessage::Control { controller: 7, value: 127 }]
    );
}

#[test]
fn riff_wrapping_and_unknown_chunks_are_passed_over() {
    let mut midi = file(96, &[ONE_BEAT, ONE_BEAT]);
    midi.splice(14..14, *b"XFIH\0\0\0\x01?");
    for bytes in [wrapped(&midi), midi] {
        assert!(recognises(&bytes));
        let song = parse(&bytes).unwrap();
        assert_eq!((song.tracks(), song.note_count()), (2, 2));
    }
    assert!(!recognises(b"RIFF\x04\0\0\0WAVE"));
}

#[test]
fn a_file_cut_anywhere_is_an_error_with_a_location() {
    let midi = file(96, &[ONE_BEAT, ONE_BEAT]);
    for bytes in [wrapped(&midi), midi] {
        for length in 0..bytes.len() {
            let location = parse(&bytes[..length]).unwrap_err().location;
            assert!(matches!(location, FileLocation::Byte(byte) if byte <= length), "{length}: {location:?}");
        }
    }
}

#[test]
fn bad_fields_are_reported_where_they_are() {
    let good = file(96, &[ONE_BEAT]);
    let cases: [(usize, &[u8], usize); 9] = [
        (9, &[2], 8),
        (11, &[0], 10),
        (10, &[255, 255], good.len()),
        (12, &[0, 0], 12),
        (12, &[0x80, 4], 12),
        (18, &[255; 4], FIRST_EVENT_BYTE),
        (FIRST_EVENT_BYTE, &[255; 4], FIRST_EVENT_BYTE),
        (FIRST_EVENT_BYTE + 1, &[60], FIRST_EVENT_BYTE + 1),
        (FIRST_EVENT_BYTE + 1, &[0xF4], FIRST_EVENT_BYTE + 1),
    ];
    for (at, change, reported_at) in cases {
        let mut bytes = good.clone();
        bytes[at..at + change.len()].copy_from_slice(change);
        assert_eq!(parse(&bytes).unwrap_err().location, FileLocation::Byte(reported_at), "{change:?} at {at}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_an_error_or_a_song_in_order(
        bytes in damaged(wrapped(&file(96, &[ONE_BEAT; 4])))
    ) {
        if let Ok(song) = parse(&bytes) {
            prop_assert!(song.seconds().is_finite());
            prop_assert!(song.events().is_sorted_by_key(|event| event.seconds));
        }
    }

    #[test]
    fn any_bytes_as_a_track_do_not_panic(track in any::<Vec<u8>>(), division in any::<u16>()) {
        let _ = parse(&file(division, &[&track]));
    }
}
