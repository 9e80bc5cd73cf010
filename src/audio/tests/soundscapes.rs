//! Ambience, the reverb of rooms, and water.

use super::*;

fn mixer_in(soundscape: Soundscape, clips: Vec<AudioClip>) -> Mixer {
    let voice_mode = VoiceMode::Positional;
    Mixer::new(AudioAssets { clips, songs: Vec::new(), soundfont: None, soundscape: Some(soundscape), voice_mode })
        .unwrap()
}

fn with_loop(gains: [f32; 2]) -> Soundscape {
    let mut soundscape = Soundscape::default();
    soundscape.loops[0] = Some(LoopLevel { clip: ClipId(0), gains, surround_gain: 0.0 });
    soundscape
}

#[test]
fn a_loop_repeats_at_its_gains_and_follows_them_without_a_click() {
    let mut mixer = mixer_in(with_loop([0.5, 0.25]), vec![tone(440.0, 0.4)]);
    let [left, right] = record(&mut mixer, 3.5).map(|side| side.between(1.5, 3.5));
    assert_near(left.amplitude_at(440.0), 0.2, 0.005);
    assert_near(right.amplitude_at(440.0), 0.1, 0.005);
    let steepest = 0.2 * TAU * 440.0 / SAMPLE_RATE;
    assert!(left.largest_step() < 1.05 * steepest);
    mixer.set_soundscape(Soundscape::default());
    let fading = record_left(&mut mixer, 2.0);
    assert!(fading.between(0.0, 0.02).peak() > 0.15 && fading.between(1.5, 2.0).peak() < 0.001);
}

#[test]
fn a_larger_room_rings_longer_and_the_open_air_not_at_all() {
    let seconds_heard = |room_size, enclosure| {
        let burst = clip(22_050, 0.05, |time| 0.5 * (TAU * 700.0 * time).sin());
        let mut mixer = mixer_in(Soundscape { room_size, enclosure, ..Soundscape::default() }, vec![burst]);
        record(&mut mixer, 0.5);
        mixer.play(cue(0));
        record_left(&mut mixer, 4.0).0.iter().rposition(|sample| sample.abs() > 0.002).unwrap() as f64 / SAMPLE_RATE
    };
    let [cell, hall, cavern] = [6.0, 15.0, 40.0].map(|size| seconds_heard(size, 1.0));
    assert!(cell > 0.15 && hall > 1.5 * cell && cavern > 1.5 * hall, "{cell}, {hall}, {cavern}");
    assert!(seconds_heard(40.0, 0.0) < 0.06);
}

#[test]
fn water_takes_away_the_treble_and_leaves_the_bass() {
    let heard = |hertz| {
        let mut mixer = mixer_in(Soundscape { is_under_water: true, ..with_loop([1.0; 2]) }, vec![tone(hertz, 0.4)]);
        record_left(&mut mixer, 2.0).between(1.0, 2.0).amplitude_at(hertz) / 0.4
    };
    assert!(heard(100.0) > 0.9 && heard(3000.0) < 0.1);
}

#[test]
fn mixing_a_soundscape_allocates_nothing() {
    let soundscape = Soundscape { room_size: 20.0, enclosure: 1.0, is_under_water: true, ..with_loop([1.0; 2]) };
    let mut mixer = mixer_in(Soundscape::default(), vec![tone(440.0, 0.4)]);
    let mix = || {
        mixer.set_soundscape(soundscape);
        mixer.play(cue(0));
        mixer.render(&mut [0; 8192]);
    };
    assert_eq!(crate::testing::allocations_during(mix), 0);
}
