//! What reaches the sound card, recorded through SDL's disk driver.

use crate::support::map_text::{key_lines, keyed, room};
use crate::support::{TestUser, assert_contains, project_file, wait_for};
use std::f64::consts::TAU;

const SAMPLE_RATE: f64 = 44_100.0;
/// A sample louder than this is not silence.
const AUDIBLE: f64 = 0.002;

/// Records the left and right channels while a demo plays, from the first sample that is louder than `threshold`.
/// `level` holds extra lines for the hall's grid.
///
/// The length is counted in samples, and the demo outlasts it, so the game need not keep up with the sound.
fn record(user: TestUser, level: &str, script: &str, options: &str, threshold: f64, seconds: f64) -> [Vec<f64>; 2] {
    user.write("hall.grid", format!("cell 80\nmap\n0\n{level}\n"));
    record_demo(user, &format!("niebla-demo 1\nlevel hall.grid\n{script}"), options, threshold, seconds)
}

fn record_demo(user: TestUser, demo: &str, options: &str, threshold: f64, seconds: f64) -> [Vec<f64>; 2] {
    let user = user.with_env("SDL_AUDIODRIVER", "disk").with_env("SDL_DISKAUDIOFILE", "out.raw");
    user.write("data/empty", "");
    user.write("play.demo", format!("{demo}\n10000000\n"));
    let _game = user.start(&format!("replay play.demo --data data --renderer soft --size 16x16 {options}"));
    wait_for("the sound", || {
        let bytes = std::fs::read(user.path("out.raw")).ok()?;
        let sample = |bytes: &[u8]| f64::from(i16::from_le_bytes([bytes[0], bytes[1]])) / 32768.0;
        let frames: Vec<_> = bytes.chunks_exact(4).map(|frame| [sample(frame), sample(&frame[2..])]).collect();
        let start = frames.iter().position(|frame| frame.iter().any(|sample| sample.abs() > threshold))?;
        let frames = frames[start..].get(..(seconds * SAMPLE_RATE) as usize)?;
        Some([0, 1].map(|side| frames.iter().map(|frame| frame[side]).collect()))
    })
}

fn midi_file(notes: &[u8]) -> Vec<u8> {
    // Each note lasts half a second, at 96 ticks to the beat and the default tempo.
    let mut track: Vec<u8> = notes.iter().flat_map(|&key| [0, 0x90, key, 100, 96, 0x80, key, 0]).collect();
    track.extend([0x8F, 0, 0xFF, 0x2F, 0]);
    [b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk", &(track.len() as u32).to_be_bytes()[..], &track].concat()
}

fn tone_wav(pitch: f64, seconds: f64) -> Vec<u8> {
    let sample = |at| ((TAU * pitch * f64::from(at) / SAMPLE_RATE).sin() * 9000.0) as i16;
    let data: Vec<u8> = (0..(seconds * SAMPLE_RATE) as u32).map(sample).flat_map(i16::to_le_bytes).collect();
    let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xAC\0\0\x88\x58\x01\0\x02\0\x10\0data";
    [b"RIFF", &(data.len() as u32 + 36).to_le_bytes()[..], format, &(data.len() as u32).to_le_bytes(), &data].concat()
}

fn with_music(notes: &[u8]) -> TestUser {
    let user = TestUser::new();
    user.write("data/audio/music.mid", midi_file(notes));
    user
}

fn amplitude_at(samples: &[f64], pitch: f64) -> f64 {
    let sum = |wave: fn(f64) -> f64| {
        (0..).zip(samples).map(|(at, sample)| sample * wave(TAU * pitch * f64::from(at) / SAMPLE_RATE)).sum::<f64>()
    };
    2.0 * sum(f64::sin).hypot(sum(f64::cos)) / samples.len() as f64
}

#[test]
fn a1_the_c_major_scale_has_its_pitches() {
    let scale = [60, 62, 64, 65, 67, 69, 71, 72];
    let [left, _] = record(with_music(&scale), "", "1", "", AUDIBLE, 4.0);
    for (beat, key) in scale.into_iter().enumerate() {
        let note = &left[beat * 22_050 + 4410..][..13_230];
        let loudness =
            |quarter_tone: u8| amplitude_at(note, 440.0 * 2f64.powf((f64::from(quarter_tone) / 2.0 - 69.0) / 12.0));
        assert_eq!((110..=160).max_by(|&a, &b| loudness(a).total_cmp(&loudness(b))), Some(2 * key));
    }
}

#[test]
fn a_character_shot_on_the_right_is_heard_on_the_right() {
    let heard = |x: i8, mixer: &str| {
        let user = with_music(&[]);
        user.write("data/audio/death1.wav", tone_wav(1000.0, 0.3));
        let channels = record(
            user,
            &format!("player 0 0\nenemy 1 {x} 1"),
            "puppet\n1 puppet-kill",
            &format!("--mixer {mixer}"),
            AUDIBLE,
            0.3,
        );
        channels.map(|samples| samples.iter().map(|sample| sample * sample).sum::<f64>())
    };
    assert!(matches!(heard(8, "positional"), [left, right] if right > 4.0 * left));
    assert!(matches!(heard(-8, "positional"), [left, right] if left > 4.0 * right));
    assert!(matches!(heard(8, "classic"), [left, right] if left > 1.0 && left == right));
}

#[test]
fn the_built_in_music_and_shots_are_heard_and_never_clip() {
    let user = TestUser::new();
    user.write("data/empty", "");
    let [left, right] = record(user, "enemy 1 0 9\nplayer 0 0", "10000000 fire", "", 0.3, 2.0);
    let peak = left.iter().chain(&right).fold(0.0, |peak: f64, sample| peak.max(sample.abs()));
    assert!(peak < 0.99, "{peak}");
}

#[test]
fn with_no_sound_card_the_game_plays_on_with_a_line_in_the_log() {
    let user = TestUser::new().with_env("SDL_AUDIODRIVER", "none-such");
    assert_eq!(user.json("replay arena --ticks 5 --renderer soft")["ticks"], 5);
    assert_contains(&user.log(), &["Sin sonido: "]);
}

fn without_music() -> TestUser {
    let user = TestUser::new();
    user.write("home/settings.toml", "[sound]\nmusic = 0\n");
    user
}

fn rms(samples: &[f64]) -> f64 {
    (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
}

#[test]
fn each_level_has_sound_at_its_start_with_the_music_off() {
    std::thread::scope(|scope| {
        for level in crate::campaign::LEVELS {
            scope.spawn(move || {
                let demo = format!("niebla-demo 2\nmode campaign\nlevel {level}");
                let [left, _] = record_demo(without_music(), &demo, "", 0.0, 1.5);
                // That is from −46 to −20 dB.
                assert!((0.005..0.1).contains(&rms(&left[22_050..])), "{level}: {}", rms(&left[22_050..]));
            });
        }
    });
}

#[test]
fn a_placed_sound_comes_from_its_side_and_quakes_have_their_own() {
    let heard = |class, keys: &str| {
        let user = without_music();
        user.write("a.map", room("", &keyed(class, &format!("origin=0 -160 46; {keys}"), "")));
        user.write("whine.wav", tone_wav(1000.0, 0.2));
        record_demo(user, "niebla-demo 2\nlevel a.map", "", 0.0, 1.0).map(|side| side[22_050..].to_vec())
    };
    let [left, right] = heard("ambient_sound", "noise=whine.wav").map(|side| amplitude_at(&side, 1000.0));
    assert!(right > 0.05 && right > 3.0 * left, "{left}, {right}");
    assert!(rms(&heard("ambient_comp_hum", "")[1]) > 0.005);
}

#[test]
fn a_maps_music_may_be_an_ogg_or_a_wav_file_beside_it() {
    let ogg = std::fs::read(project_file("tests/fuzz_cases/plain.ogg")).unwrap();
    for (name, file) in [("tune.ogg", ogg), ("tune.wav", tone_wav(660.0, 0.5))] {
        let user = TestUser::new();
        user.write("a.map", room(&key_lines("_music=tune"), ""));
        user.write(name, file);
        let [left, _] = record_demo(user, "niebla-demo 2\nlevel a.map", "", AUDIBLE, 1.5);
        assert!(amplitude_at(&left[44_100..], 660.0) > 0.05, "{name}");
    }
}
