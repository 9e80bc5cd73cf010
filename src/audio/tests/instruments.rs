//! Tests of the built-in synthesiser's instruments and drums.

use super::*;

fn render_note(program: u8, key: u8, seconds: f64) -> Waveform {
    render_song(seconds, &[(0.0, &[0xC0, program]), (0.0, &[0x90, key, 100])])
}

#[test]
fn keys_are_in_equal_temperament_from_440_hertz() {
    for key in (21..=108).step_by(3) {
        let hertz = 440.0 * 2.0_f64.powf((f64::from(key) - 69.0) / 12.0);
        assert!(render_note(80, key, 1.0).has_pitch(hertz), "key {key}");
    }
}

#[test]
fn every_program_is_audible_and_ends_and_the_pitched_ones_are_in_tune() {
    for program in 0..128 {
        let waveform = render_song(5.5, &[(0.0, &[0xC0, program]), (0.0, &[0x90, 69, 100]), (0.7, &[0x80, 69, 0])]);
        assert!((0.02..0.35).contains(&waveform.peak()), "program {program}: {}", waveform.peak());
        assert_eq!(waveform.between(5.3, 5.5).peak(), 0.0, "program {program}");
        // The last two families are drums and noises.
        assert!(program >= 112 || waveform.between(0.0, 0.5).has_pitch(440.0), "program {program}");
    }
}

#[test]
fn every_drum_is_audible_and_dies_away_by_itself() {
    for key in 35..=81 {
        let waveform = render_song(5.0, &[(0.0, &[0x99, key, 100]), (0.0, &[0x89, key, 0])]);
        assert!((0.015..0.5).contains(&waveform.peak()), "key {key}: {}", waveform.peak());
        assert!(waveform.between(4.8, 5.0).peak() < 0.0002, "key {key}");
    }
}

#[test]
fn a_closed_hi_hat_stops_an_open_one() {
    let after = |key| {
        let messages: [TimedMessage; 3] = [(0.0, &[0xB9, 91, 0]), (0.0, &[0x99, 46, 127]), (0.05, &[0x99, key, 1])];
        render_song(0.2, &messages).between(0.1, 0.2).peak()
    };
    assert!(after(36) > 0.01);
    assert_eq!(after(42), 0.0);
}

#[test]
fn families_differ_by_six_decibels_in_some_harmonic_at_some_time() {
    let spectra: Vec<Vec<f64>> = (0..16)
        .map(|family| {
            let waveform = render_note(8 * family, 57, 0.8);
            let spans = [0.0, 0.2, 0.7].map(|start| waveform.between(start, start + 0.1));
            let harmonics = |span: Waveform| (1..=8).map(move |n| span.amplitude_at(220.0 * f64::from(n)).max(0.001));
            spans.into_iter().flat_map(harmonics).collect()
        })
        .collect();
    for (family, spectrum) in spectra.iter().enumerate() {
        for (other, theirs) in spectra[..family].iter().enumerate() {
            let differs = spectrum.iter().zip(theirs).any(|(a, b)| a.max(*b) > 2.0 * a.min(*b));
            assert!(differs, "families {family} and {other}");
        }
    }
}

#[test]
fn a_high_bright_note_does_not_alias() {
    // The seventh harmonic of 3,520 Hz is above half the rate, and would fold back.
    let waveform = render_note(80, 105, 0.5);
    assert!(waveform.amplitude_at(SAMPLE_RATE - 7.0 * 3520.0) < 0.001 * waveform.amplitude_at(3520.0));
}
