//! Tests of the effect voices, positional sound, pausing and the limiter.

use super::*;
use crate::testing::allocations_during;

fn positional_cue(clip: usize, right: f32, ahead: f32) -> Cue {
    Cue { position: Some(RelativePosition { right, ahead, up: 0.0 }), ..cue(clip) }
}

/// The amplitude of a tone on the left and on the right.
fn amplitudes_of_cue(voice_mode: VoiceMode, hertz: f64, cue: Cue) -> [f64; 2] {
    let mut mixer = effects_mixer(voice_mode, vec![tone(hertz, 0.4)]);
    mixer.play(cue);
    record(&mut mixer, 0.1).map(|side| side.amplitude_at(hertz))
}

#[test]
fn a_classic_cue_cuts_off_its_own_voice_and_no_other() {
    let mut assets = song_assets(5.0, &[(0.0, &[0xC0, 79]), (0.0, &[0x90, 69, 127])]);
    assets.clips = [1000.0, 2000.0, 3000.0].map(|hertz| tone(hertz, 0.2)).into();
    let mut mixer = Mixer::new(assets).unwrap();
    mixer.play(cue(0));
    mixer.play(Cue { voice: EffectVoice::Second, ..cue(1) });
    assert_near(record_left(&mut mixer, 0.1).amplitude_at(1000.0), 0.2, 0.005);
    mixer.play(cue(2));
    let after = record_left(&mut mixer, 0.2).between(0.01, 0.2);
    for (hertz, amplitude) in [(1000.0, 0.0), (2000.0, 0.2), (3000.0, 0.2)] {
        assert_near(after.amplitude_at(hertz), amplitude, 0.005);
    }
    assert!(after.has_pitch(440.0), "the music plays on");
}

#[test]
fn the_same_clip_again_restarts_in_classic_and_overlaps_otherwise() {
    for (voice_mode, together) in [(VoiceMode::Classic, 0.25), (VoiceMode::Positional, 0.5)] {
        let mut mixer = effects_mixer(voice_mode, vec![clip(22_050, 0.2, |_| 0.25)]);
        mixer.play(cue(0));
        record(&mut mixer, 0.1);
        mixer.play(cue(0));
        let after = record_left(&mut mixer, 0.3);
        assert_near(after.between(0.02, 0.09).rms(), together, 0.001);
        assert_near(after.between(0.11, 0.19).rms(), 0.25, 0.001);
        assert_eq!(after.between(0.21, 0.3).peak(), 0.0);
    }
}

#[test]
fn classic_ignores_where_a_sound_is() {
    for side in amplitudes_of_cue(VoiceMode::Classic, 500.0, positional_cue(0, 500.0, 0.0)) {
        assert_near(side, 0.4, 0.005);
    }
}

#[test]
fn a_sound_is_louder_on_its_own_side_at_the_same_power() {
    let from = |right, ahead| amplitudes_of_cue(VoiceMode::Positional, 200.0, positional_cue(0, right, ahead));
    let [far, near] = from(10.0, 0.0);
    let [left, right] = from(0.0, 10.0);
    assert!(near > 3.0 * far && far > 0.0);
    assert_eq!(from(-10.0, 0.0), [near, far]);
    assert_eq!(left, right);
    assert_near(near.hypot(far), left.hypot(right), 0.005);
}

#[test]
fn sounds_fade_with_distance_and_carry_to_120() {
    let at = |ahead| amplitudes_of_cue(VoiceMode::Positional, 200.0, positional_cue(0, 0.0, ahead))[0];
    let amplitudes = [0.0, 15.0, 30.0, 60.0, 120.0].map(at);
    assert!(amplitudes.is_sorted_by(|nearer, further| nearer > further));
    assert_near(amplitudes[0], 0.4, 0.005);
    assert_near(amplitudes[2], 0.2, 0.005);
    assert!(amplitudes[4] > 0.02);
    assert_eq!([150.0, f32::INFINITY, f32::NAN].map(at), [0.0; 3]);
}

#[test]
fn a_sound_from_behind_is_duller() {
    let treble = |ahead| {
        let [high, low] = [6000.0, 200.0]
            .map(|hertz| amplitudes_of_cue(VoiceMode::Positional, hertz, positional_cue(0, 0.0, ahead))[0]);
        high / low
    };
    assert!(treble(-10.0) < 0.7 * treble(10.0));
}

#[test]
fn thirty_two_sounds_play_and_the_next_takes_the_faintest_voice_if_louder() {
    let hertz = |index: usize| 200.0 + 100.0 * index as f64;
    let mut mixer = effects_mixer(VoiceMode::Positional, (0..34).map(|index| tone(hertz(index), 0.025)).collect());
    let silent = |mixer: &mut Mixer| -> Vec<usize> {
        let waveform = record_left(mixer, 0.12).between(0.02, 0.12);
        (0..34).filter(|&index| waveform.amplitude_at(hertz(index)) < 0.0005).collect()
    };
    for index in 0..32 {
        mixer.play(positional_cue(index, 0.0, if index == 7 { 50.0 } else { 5.0 }));
    }
    assert_eq!(silent(&mut mixer), [32, 33]);
    mixer.play(positional_cue(32, 0.0, 20.0));
    mixer.play(positional_cue(33, 0.0, 90.0));
    assert_eq!(silent(&mut mixer), [7, 33]);
}

#[test]
fn the_limiter_turns_a_pile_of_sounds_down_without_bending_them() {
    let mut mixer = effects_mixer(VoiceMode::Positional, vec![tone(500.0, 0.9)]);
    (0..32).for_each(|_| mixer.play(cue(0)));
    let loud = record_left(&mut mixer, 0.5);
    assert!(loud.peak() <= 0.971);
    assert!(loud.amplitude_at(500.0) > 0.9);
    assert!(loud.amplitude_at(1500.0) < 0.005, "clipping would add a third harmonic");
    record(&mut mixer, 1.5);
    mixer.play(cue(0));
    assert_near(record_left(&mut mixer, 0.2).amplitude_at(500.0), 0.9, 0.005);
}

#[test]
fn starting_cutting_off_stealing_pausing_and_ending_make_no_steps() {
    for voice_mode in [VoiceMode::Classic, VoiceMode::Positional] {
        let mut mixer = effects_mixer(voice_mode, vec![clip(44_100, 0.2, |_| 0.5), clip(44_100, 0.2, |_| 0.0)]);
        let mut whole = vec![0.0];
        let actions: [fn(&mut Mixer); 6] = [
            |mixer| mixer.play(cue(0)),
            |mixer| (0..32).for_each(|_| mixer.play(cue(1))),
            |mixer| mixer.play(cue(0)),
            |mixer| mixer.set_paused(true),
            |mixer| mixer.set_paused(false),
            |_| (),
        ];
        for (action, level) in actions.into_iter().zip([0.5, 0.0, 0.5, 0.0, 0.5, 0.0]) {
            action(&mut mixer);
            whole.extend(record_left(&mut mixer, 0.07).0);
            assert_near(whole[whole.len() - 1], level, 0.001);
        }
        assert!(Waveform(whole).largest_step() < 0.02);
    }
}

#[test]
fn cues_while_paused_or_for_no_clip_are_dropped() {
    let mut mixer = effects_mixer(VoiceMode::Classic, vec![tone(500.0, 0.5)]);
    mixer.play(cue(1));
    mixer.set_paused(true);
    mixer.play(cue(0));
    record(&mut mixer, 0.05);
    assert!(mixer.has_faded_out());
    mixer.set_paused(false);
    assert_eq!(record_left(&mut mixer, 0.1).peak(), 0.0);
}

/// More notes and cues than there are voices, in a song that loops.
fn crowded_assets() -> AudioAssets {
    let notes: Vec<[u8; 3]> = (0..100).map(|index| [0x90 + index % 16, 20 + index, 100]).collect();
    let messages: Vec<TimedMessage> =
        (0..).zip(&notes).map(|(index, note)| (0.003 * f64::from(index), &note[..])).collect();
    AudioAssets { clips: vec![tone(500.0, 0.5)], voice_mode: VoiceMode::Positional, ..song_assets(0.4, &messages) }
}

#[test]
fn the_size_of_the_device_buffer_changes_nothing() {
    let [whole, pieces] = [40_000, 333].map(|size| {
        let mut mixer = Mixer::new(crowded_assets()).unwrap();
        let mut output = vec![0; 40_000];
        output.chunks_mut(size).for_each(|piece| mixer.render(piece));
        output
    });
    assert!(whole == pieces);
}

#[test]
fn mixing_allocates_nothing() {
    for soundfont in [None, Some(soundfonts::sine_font())] {
        let mut mixer = Mixer::new(AudioAssets { soundfont, ..crowded_assets() }).unwrap();
        let mut output = [0; 2048];
        let allocations = allocations_during(|| {
            for round in 0..100 {
                mixer.play(positional_cue(0, round as f32, 1.0));
                mixer.set_paused(round % 20 > 16);
                mixer.render(&mut output);
            }
        });
        assert_eq!(allocations, 0);
    }
}
