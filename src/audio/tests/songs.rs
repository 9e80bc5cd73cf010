//! Tests of MIDI playback: controllers, looping and note stealing.

use super::*;

/// The ocarina is a bare sine.
const OCARINA: TimedMessage = (0.0, &[0xC0, 79]);
const A_ON: TimedMessage = (0.0, &[0x90, 69, 127]);

/// The ocarina's A, once these messages have set the channel up.
fn render_a_after(messages: &[&[u8]]) -> [Waveform; 2] {
    let messages = messages.iter().map(|&message| (0.0, message));
    let messages: Vec<TimedMessage> = messages.chain([OCARINA, A_ON]).collect();
    record(&mut Mixer::new(song_assets(1.0, &messages)).unwrap(), 0.4)
}

#[test]
fn velocity_volume_and_expression_follow_the_square_law() {
    let level = |messages: &[&[u8]]| render_a_after(messages)[0].rms();
    let half = (64.0_f64 / 127.0).powi(2);
    assert_near(level(&[&[0xB0, 7, 50]]) / level(&[]), 0.25, 0.005);
    assert_near(level(&[&[0xB0, 11, 64]]) / level(&[]), half, 0.005);
    let soft = render_song(0.4, &[OCARINA, (0.0, &[0x90, 69, 64])]);
    assert_near(soft.rms() / level(&[]), half, 0.005);
}

#[test]
fn pan_runs_from_left_at_0_to_right_at_127() {
    let sides = |pan| render_a_after(&[&[0xB0, 10, pan]]).map(|side| side.rms());
    let [left, silent] = sides(0);
    let middle = sides(64);
    assert_eq!((silent, sides(127)), (0.0, [0.0, left]));
    assert_eq!(middle[0], middle[1]);
    assert_near(middle[0] / left, 0.5_f64.sqrt(), 0.005);
}

#[test]
fn a_full_bend_is_two_semitones_until_its_range_is_set() {
    let down: &[u8] = &[0xE0, 0, 0];
    let select: [&[u8]; 2] = [&[0xB0, 101, 0], &[0xB0, 100, 0]];
    let twelve: &[u8] = &[0xB0, 6, 12];
    let cases: [(&[&[u8]], f64); 6] = [
        (&[down], 392.0),
        (&[&[0xE0, 127, 127]], 493.9),
        (&[select[0], select[1], twelve, down], 220.0),
        (&[twelve, down], 392.0),
        (&[select[0], select[1], &[0xB0, 99, 1], twelve, down], 392.0),
        (&[down, &[0xB0, 121, 0]], 440.0),
    ];
    for (messages, hertz) in cases {
        assert!(render_a_after(messages)[0].has_pitch(hertz), "{messages:?}");
    }
}

#[test]
fn the_pedal_holds_notes_until_it_is_lifted() {
    for ending in [[0x80, 69, 0], [0xB0, 123, 0]] {
        let lift_and_press: [TimedMessage; 2] = [(0.8, &[0xB0, 64, 0]), (0.8, &[0xB0, 64, 127])];
        let start: [TimedMessage; 4] = [OCARINA, (0.0, &[0xB0, 64, 127]), A_ON, (0.1, &ending)];
        let waveform = render_song(1.5, &[&start[..], &lift_and_press].concat());
        assert!(waveform.between(0.6, 0.8).has_pitch(440.0));
        assert_eq!(waveform.between(1.3, 1.5).peak(), 0.0);
    }
}

#[test]
fn all_sound_off_stops_only_its_own_channel() {
    let other: [TimedMessage; 2] = [(0.0, &[0x91, 81, 127]), (0.1, &[0xB0, 120, 0])];
    let after = render_song(0.4, &[OCARINA, A_ON, other[0], other[1]]).between(0.11, 0.4);
    assert!(after.amplitude_at(440.0) < 0.0001 && after.has_pitch(880.0));
}

#[test]
fn reverb_rings_on_after_a_note_and_then_ends() {
    let waveform = render_song(4.0, &[OCARINA, (0.0, &[0xB0, 91, 127]), A_ON, (0.3, &[0xB0, 120, 0])]);
    assert!(waveform.between(0.5, 0.7).peak() > 0.002);
    assert_eq!(waveform.between(3.5, 4.0).peak(), 0.0);
}

#[test]
fn a_song_loops_on_time_with_its_channels_reset_and_no_note_left_hanging() {
    let end: [TimedMessage; 3] = [(0.2, &[0x80, 69, 0]), (0.6, &[0xE0, 0, 0]), (0.6, &[0x90, 83, 127])];
    let messages = [&[OCARINA, A_ON][..], &end].concat();
    let waveform = record_left(&mut Mixer::new(song_assets(1.0, &messages)).unwrap(), 21.0);
    assert!(waveform.between(20.0, 20.2).has_pitch(440.0));
    assert_eq!(waveform.between(20.5, 20.599).peak(), 0.0);
    assert!(waveform.between(20.6, 20.61).peak() > 0.005);
    // A sine moves by at most its amplitude times its angle per sample.
    assert!(waveform.largest_step() < waveform.peak() * TAU * 1000.0 / SAMPLE_RATE);
}

#[test]
fn stealing_a_note_makes_no_step() {
    let messages: Vec<[u8; 3]> = (0..32).map(|index| [0x91, 40 + index, 127]).collect();
    let mut timed: Vec<TimedMessage> = vec![OCARINA, (0.0, &[0xB1, 7, 0]), (0.0, &[0x90, 33, 127])];
    // The start times steal the low note at different points of its wave.
    for start in [0.3, 0.304, 0.309] {
        timed.truncate(3);
        timed.extend(messages.iter().map(|message| (start, &message[..])));
        let waveform = render_song(0.5, &timed);
        assert_eq!(waveform.between(0.35, 0.5).peak(), 0.0, "the note was stolen");
        assert!(waveform.largest_step() < 0.02 * waveform.peak());
    }
}

#[test]
fn a_song_of_no_length_and_a_flood_of_notes_still_renders() {
    let mut mixer = Mixer::new(song_assets(0.0, &vec![A_ON; 20_000])).unwrap();
    assert!((0.1..1.0).contains(&record_left(&mut mixer, 0.6).peak()));
    assert_eq!(record_left(&mut Mixer::new(song_assets(0.0, &[])).unwrap(), 0.6).peak(), 0.0);
}
