//! Tests of SoundFont loading and playback.

use super::*;
use crate::formats::midi::tests::{damaged, seeded};
use proptest::prelude::*;

/// One preset of one instrument of one looped sample: a 441 Hz sine that claims to be middle C.
fn font_file(loop_end: u16) -> Vec<u8> {
    const INSTRUMENT: u16 = 41;
    const SAMPLE: u16 = 53;
    const LOOP_MODE: u16 = 54;
    let words = |words: &[u16]| -> Vec<u8> { words.iter().flat_map(|word| word.to_le_bytes()).collect() };
    let named = |fields: &[u16]| [vec![0; 20], words(fields)].concat();
    let preset = |zone| named(&[0, 0, zone, 0, 0, 0, 0, 0, 0]);
    let sample = named(&[0, 0, 100, 0, 0, 0, loop_end, 0, 44_100, 0, 60, 0, 1]);
    let tables: [&[u8]; 8] = [
        b"pdta",
        &chunk(b"phdr", &[&preset(0), &preset(1)]),
        &chunk(b"pbag", &[&words(&[0, 0, 1, 0])]),
        &chunk(b"pgen", &[&words(&[INSTRUMENT, 0, 0, 0])]),
        &chunk(b"inst", &[&named(&[0]), &named(&[1])]),
        &chunk(b"ibag", &[&words(&[0, 0, 2, 0])]),
        &chunk(b"igen", &[&words(&[LOOP_MODE, 1, SAMPLE, 0, 0, 0])]),
        &chunk(b"shdr", &[&sample, &[0; 46]]),
    ];
    let sine = pcm(44_100, 0.004, |time| 0.9 * (TAU * 441.0 * time).sin());
    let samples = chunk(b"LIST", &[b"sdta", &chunk(b"smpl", &[&sine])]);
    chunk(b"RIFF", &[b"sfbk", &chunk(b"LIST", &[b"INFO"]), &samples, &chunk(b"LIST", &tables)])
}

pub fn sine_font() -> SoundFont {
    SoundFont::parse(&font_file(100)).unwrap()
}

fn mixer_with_font(font: SoundFont, messages: &[TimedMessage]) -> Mixer {
    let soundfont = Some(font);
    let clips = vec![tone(3000.0, 0.3)];
    Mixer::new(AudioAssets { soundfont, clips, ..song_assets(1.0, messages) }).unwrap()
}

#[test]
fn a_soundfont_plays_the_music_in_place_of_the_synthesiser() {
    let waveform =
        record_left(&mut mixer_with_font(sine_font(), &[(0.0, &[0x90, 72, 127]), (0.3, &[0xE0, 0, 0])]), 0.6);
    assert!(waveform.between(0.0, 0.3).has_pitch(882.0));
    assert!(waveform.between(0.0, 0.3).amplitude_at(523.25) < 0.0001);
    assert!(waveform.between(0.3, 0.6).has_pitch(882.0 / 2.0_f64.powf(2.0 / 12.0)));
}

#[test]
fn effects_outlive_a_font_whose_loop_is_too_short_for_its_note() {
    let mut mixer = mixer_with_font(SoundFont::parse(&font_file(1)).unwrap(), &[(0.0, &[0x90, 127, 127])]);
    mixer.play(cue(0));
    assert_near(record_left(&mut mixer, 0.3).amplitude_at(3000.0), 0.3, 0.01);
}

#[test]
fn a_font_cut_anywhere_is_an_error() {
    let bytes = font_file(100);
    assert!((0..bytes.len()).all(|length| SoundFont::parse(&bytes[..length]).is_err()));
}

#[test]
fn sizes_and_indices_that_point_outside_are_errors() {
    for (tag, offset, expected) in [
        (b"smpl", 7, "claims"),
        (b"phdr", 8 + 38 + 25, "into `pbag`"),
        (b"ibag", 8 + 5, "into `igen`"),
        (b"shdr", 8 + 27, "outside the sample data"),
    ] {
        let mut bytes = font_file(100);
        let start = bytes.windows(4).position(|window| window == tag).unwrap();
        bytes[start + offset] = 0x7F;
        let error = SoundFont::parse(&bytes).err().unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_font_is_an_error_or_plays(bytes in damaged(font_file(100))) {
        if let Ok(font) = SoundFont::parse(&bytes) {
            prop_assert!(record_left(&mut mixer_with_font(font, &[(0.0, &[0x90, 60, 127])]), 0.01).peak() < 1.0);
        }
    }
}
