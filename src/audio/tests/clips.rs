//! Tests of WAV decoding and resampling.

use super::*;
use crate::formats::midi::tests::{damaged, seeded};
use proptest::prelude::*;

const MS_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xFFFE;

fn play(clip: AudioClip, seconds: f64) -> [Waveform; 2] {
    let mut mixer = effects_mixer(VoiceMode::Classic, vec![clip]);
    mixer.play(cue(0));
    record(&mut mixer, seconds)
}

fn words(words: &[i16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// One file in each encoding, with its frame count: 8,000 Hz mono that stays at a quarter of full scale.
fn steady_files() -> Vec<(Vec<u8>, u32)> {
    let format = |encoding, block_bytes, bits, extra: &[u8]| {
        [&format_fields(encoding, 1, 8000, block_bytes, bits), extra].concat()
    };
    let pcm_guid = b"\x01\0\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71";
    let extension = [&words(&[22, 24, 4, 0])[..], pcm_guid].concat();
    let predictors = [32, 12, 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232];
    let cases: [(Vec<u8>, &[u8], u32); 8] = [
        (format(PCM, 1, 8, &[]), &[0xA0], 1),
        (format(PCM, 2, 16, &[]), &[0, 0x20], 1),
        (format(PCM, 3, 24, &[]), &[0, 0, 0x20], 1),
        (format(PCM, 4, 32, &[]), &[0, 0, 0, 0x20], 1),
        (format(FLOAT, 4, 32, &[]), &0.25_f32.to_le_bytes(), 1),
        (format(EXTENSIBLE, 3, 24, &extension), &[0, 0, 0x20], 1),
        // A block starts with whole samples, and a zero nibble after them changes nothing.
        (format(IMA_ADPCM, 8, 4, &words(&[2, 9])), &[0, 0x20, 0, 0, 0, 0, 0, 0], 9),
        (format(MS_ADPCM, 12, 4, &words(&predictors)), &[0, 16, 0, 0, 0x20, 0, 0x20, 0, 0, 0, 0, 0], 12),
    ];
    cases.map(|(format, block, frames)| (wav(&format, &block.repeat(80)), 80 * frames)).into()
}

#[test]
fn every_encoding_gives_the_same_level() {
    for (bytes, frames) in steady_files() {
        assert!(crate::formats::riff::has_form(&bytes, b"WAVE"));
        let clip = AudioClip::from_wav(&bytes).unwrap();
        assert_eq!((clip.channels(), clip.rate(), clip.seconds()), (1, 8000, f64::from(frames) / 8000.0));
        for side in play(clip, 0.01) {
            assert_near(side.0[220], 0.25, 0.001);
        }
    }
}

#[test]
fn pitch_and_length_survive_any_rate() {
    for rate in [8000, 11_025, 22_050, 44_100, 48_000, 96_000] {
        let [left, _] = play(clip(rate, 0.2, |time| 0.5 * (TAU * 1000.0 * time).sin()), 0.3);
        assert_near(left.between(0.01, 0.19).amplitude_at(1000.0), 0.5, 0.01);
        assert_near(left.between(0.01, 0.19).rms(), 0.5 / 2.0_f64.sqrt(), 0.01);
        assert_eq!(left.between(0.203, 0.3).peak(), 0.0);
    }
}

#[test]
fn stereo_keeps_its_sides_and_further_channels_go_to_both() {
    for (frame, expected) in [(&[8192, -16_384][..], [0.25, -0.5]), (&[0, 0, 24_576], [0.25; 2])] {
        let channels = frame.len() as u16;
        let bytes = wav(&format_fields(PCM, channels, 8000, 2 * channels, 16), &words(frame).repeat(800));
        let clip = AudioClip::from_wav(&bytes).unwrap();
        assert_eq!(clip.channels(), frame.len());
        for (side, expected) in play(clip, 0.05).iter().zip(expected) {
            assert_near(side.0[1000], expected, 0.001);
        }
    }
}

#[test]
fn samples_that_are_not_numbers_do_no_harm() {
    let samples = [&[f32::NAN; 400][..], &[f32::INFINITY; 400], &[0.25; 8000]].concat();
    let data: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    let [left, _] = play(AudioClip::from_wav(&wav(&format_fields(FLOAT, 1, 8000, 4, 32), &data)).unwrap(), 1.0);
    assert_eq!(left.between(0.0, 0.045).peak(), 0.0);
    assert!(left.peak() < 1.0);
    assert_near(left.between(0.9, 1.0).rms(), 0.25, 0.001);
}

#[test]
fn a_file_cut_anywhere_is_an_error() {
    for (bytes, _) in steady_files() {
        assert!((0..bytes.len()).all(|length| AudioClip::from_wav(&bytes[..length]).is_err()));
    }
}

#[test]
fn a_missing_last_padding_byte_is_forgiven() {
    let bytes = wav(&format_fields(PCM, 1, 8000, 1, 8), &[128; 3]);
    assert_eq!(AudioClip::from_wav(&bytes[..bytes.len() - 1]).unwrap().seconds(), 3.0 / 8000.0);
}

#[test]
fn the_sizes_that_a_recorder_leaves_unfinished_are_forgiven() {
    for size in [0, 255] {
        let mut bytes = wav(&format_fields(PCM, 1, 8000, 2, 16), &[1; 4000]);
        bytes[4..8].fill(size);
        bytes[52..56].fill(size);
        assert_eq!(AudioClip::from_wav(&bytes).unwrap().seconds(), 0.25);
    }
}

#[test]
fn files_that_lie_are_errors() {
    let good = format_fields(PCM, 1, 8000, 2, 16);
    let mut claims_more = wav(&good, &[0; 8]);
    claims_more[52] = 100;
    let cases = [
        (claims_more, "byte 52: the `data` chunk claims 100 bytes, but 8 are left"),
        (wav(&good, &[]), "holds no sound"),
        (wav(&good[..10], &[0; 8]), "shorter than 16"),
        (wav(&format_fields(PCM, 0, 8000, 2, 16), &[0; 8]), "0 channels"),
        (wav(&format_fields(PCM, 1, 0, 2, 16), &[0; 8]), "cannot decode"),
        (wav(&format_fields(0x55, 1, 8000, 2, 16), &[0; 8]), "cannot decode"),
    ];
    for (bytes, expected) in cases {
        let error = AudioClip::from_wav(&bytes).err().unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_an_error_or_plays(
        bytes in prop::sample::select(steady_files()).prop_flat_map(|(bytes, _)| {
            let (header, rest) = bytes.split_at(96);
            (damaged(header.to_vec()), Just(rest.to_vec()))
        })
    ) {
        if let Ok(clip) = AudioClip::from_wav(&[bytes.0, bytes.1].concat()) {
            prop_assert!(play(clip, 0.02)[0].peak() < 1.0);
        }
    }
}
