//! Music's loops, its rise in a fight, its giving way to a warning, and recordings.

use super::*;
use crate::content::Vfs;
use crate::ruleset::RulesVersion;

const A4: f64 = 440.0;
const E5: f64 = 659.26;
const ORGAN: TimedMessage = (0.0, &[0xC0, 16]);

fn in_a_fight(is_in_a_fight: bool) -> Soundscape {
    Soundscape { is_in_a_fight, ..Soundscape::default() }
}

fn recording(calm: AudioClip, fight: Option<AudioClip>, soundscape: Option<Soundscape>) -> Mixer {
    let music = Some(Music::Recorded { calm, fight });
    let voice_mode = VoiceMode::Positional;
    Mixer::new(AudioAssets { clips: Vec::new(), songs: Vec::from_iter(music), soundfont: None, soundscape, voice_mode })
        .unwrap()
}

#[test]
fn a_song_loops_from_its_mark_with_the_instrument_that_it_had_there() {
    let marks: [[&[u8]; 2]; 4] = [
        [&[0xB0, 111, 0], &[0xB0, 1, 0]],
        [&[0xB0, 116, 0], &[0xB0, 117, 127]],
        [b"\xFF\x06\x09loopStart", b"\xFF\x06\x07loopEnd"],
        [b"\xFF\x06\x01[", b"\xFF\x06\x01]"],
    ];
    for [start, end] in marks {
        let notes: [TimedMessage; 7] = [
            ORGAN,
            (0.0, &[0x90, 69, 100]),
            (0.4, &[0x80, 69, 0]),
            (1.0, start),
            (1.0, &[0x90, 76, 100]),
            (1.4, &[0x80, 76, 0]),
            (2.0, end),
        ];
        let sound = record_left(&mut Mixer::new(song_assets(2.0, &notes)).unwrap(), 3.5);
        let [introduction, first, second, third] = [0.0, 1.0, 2.0, 3.0].map(|at| sound.between(at + 0.1, at + 0.4));
        assert!(introduction.has_pitch(A4) && !second.has_pitch(A4), "{start:?}");
        for again in [second, third] {
            assert_near(again.amplitude_at(E5) / first.amplitude_at(E5), 1.0, 0.05);
        }
    }
}

#[test]
fn a_repeat_with_a_count_a_stray_end_and_lyrics_mark_no_loop() {
    for first in [&[0xB0, 116, 2][..], &[0xB0, 119, 0], b"\xFF\x01\x05 loop"] {
        let assets = song_assets(2.0, &[(0.5, first), (1.0, &[0xB0, 117, 127])]);
        assert!(matches!(&assets.songs[0], Music::Midi(song) if song.repeated_seconds() == (0.0..song.seconds())));
    }
}

#[test]
fn a_fights_layer_comes_in_gradually_and_goes_again() {
    let notes: [TimedMessage; 6] = [
        ORGAN,
        (0.0, &[0x90, 69, 80]),
        (0.0, &[0xC1, 16]),
        (0.0, &[0xB1, 91, 0]),
        (0.0, &[0xB1, 102, 127]),
        (0.0, &[0x91, 76, 80]),
    ];
    let mut mixer =
        Mixer::new(AudioAssets { soundscape: Some(in_a_fight(false)), ..song_assets(16.0, &notes) }).unwrap();
    let calm = record_left(&mut mixer, 1.0).between(0.5, 1.0);
    assert!(calm.has_pitch(A4) && !calm.has_pitch(E5));
    mixer.set_soundscape(in_a_fight(true));
    let rising = record_left(&mut mixer, 2.5);
    let fight = rising.between(2.0, 2.5);
    assert!(fight.has_pitch(E5) && fight.amplitude_at(A4) > 1.3 * calm.amplitude_at(A4));
    let levels: Vec<_> =
        (0..20).map(|at| rising.between(f64::from(at) / 10.0, f64::from(at + 1) / 10.0).rms()).collect();
    assert!(levels[0] < 1.1 * calm.rms() && levels.windows(2).all(|pair| pair[1] < 1.4 * pair[0]), "{levels:?}");
    mixer.set_soundscape(in_a_fight(false));
    assert!(!record_left(&mut mixer, 8.0).between(7.5, 8.0).has_pitch(E5));
}

#[test]
fn a_fights_recording_takes_the_calm_ones_place() {
    let mut mixer = recording(tone(440.0, 0.4), Some(tone(660.0, 0.4)), Some(in_a_fight(false)));
    let amplitudes =
        |sound: Waveform| [440.0, 660.0].map(|hertz| (100.0 * sound.between(2.0, 3.0).amplitude_at(hertz)).round());
    assert_eq!(amplitudes(record_left(&mut mixer, 3.0)), [28.0, 0.0]);
    mixer.set_soundscape(in_a_fight(true));
    assert_eq!(amplitudes(record_left(&mut mixer, 3.0)), [0.0, 40.0]);
}

#[test]
fn a_soundscape_fades_from_one_song_to_another_and_back() {
    let songs = [440.0, 660.0].map(|hertz| Music::Recorded { calm: tone(hertz, 0.4), fight: None }).into();
    let soundscape = Some(in_a_fight(true));
    let assets =
        AudioAssets { clips: Vec::new(), songs, soundfont: None, soundscape, voice_mode: VoiceMode::Positional };
    let mut mixer = Mixer::new(assets).unwrap();
    for (song, expected) in [(0, [40.0, 0.0]), (1, [0.0, 40.0]), (0, [40.0, 0.0])] {
        mixer.set_soundscape(Soundscape { song, ..in_a_fight(true) });
        let sound = record_left(&mut mixer, 4.0).between(3.0, 4.0);
        assert_eq!([440.0, 660.0].map(|hertz| (100.0 * sound.amplitude_at(hertz)).round()), expected);
    }
}

/// The warning is mixed alone and then over the music, and the difference is the music that lay under it.
#[test]
fn every_warning_is_at_least_as_loud_as_each_levels_music_under_it() {
    let vfs = Vfs::new(&[]).unwrap();
    let names = (1..=12).flat_map(|character| ["alert", "windup"].map(|name| format!("audio/{name}{character}")));
    let clips: Vec<_> = names.map(|name| vfs.read(&name, &["wav"]).unwrap().parse(AudioClip::parse).unwrap()).collect();
    for level in RulesVersion::CURRENT.ruleset().campaign_levels.iter().chain(&["serpent", "watchman"]) {
        let song = || vfs.read(&format!("audio/{level}"), &["mid"]).unwrap().parse(Music::parse).unwrap();
        let mut mixers = [Some(song()), None].map(|music| {
            let soundscape = Some(in_a_fight(true));
            let voice_mode = VoiceMode::Positional;
            Mixer::new(AudioAssets {
                clips: clips.clone(),
                songs: Vec::from_iter(music),
                soundfont: None,
                soundscape,
                voice_mode,
            })
            .unwrap()
        });
        let [fight, _] = mixers.each_mut().map(|mixer| record_left(mixer, 3.0).between(2.0, 3.0).rms());
        assert!(fight > 0.03, "{level}: {fight}");
        for (index, clip) in clips.iter().enumerate() {
            let position = RelativePosition { right: 0.0, ahead: [10.0, -60.0, 120.0][index % 3], up: 0.0 };
            let [both, warning] = mixers.each_mut().map(|mixer| {
                record(mixer, 0.7);
                mixer.play(Cue { is_warning: true, position: Some(position), ..cue(index) });
                record_left(mixer, clip.seconds())
            });
            let music = Waveform(both.0.iter().zip(&warning.0).map(|(both, warning)| both - warning).collect());
            assert!(warning.rms() >= music.rms(), "{level}, {index}: {} under {}", warning.rms(), music.rms());
        }
    }
}

#[test]
fn a_wav_loops_where_its_sampler_chunk_or_its_cue_point_says() {
    let data = pcm(22_050, 1.0, |time| 0.4 * (TAU * if time < 0.5 { 440.0 } else { 660.0 } * time).sin());
    let mut sampler = [0u32; 15];
    [sampler[7], sampler[11], sampler[12]] = [1, 11_025, 22_049];
    let format = chunk(b"fmt ", &[&format_fields(PCM, 1, 22_050, 2, 16)]);
    let sampler = chunk(b"smpl", &[&sampler.map(u32::to_le_bytes).concat()]);
    let cue = chunk(b"cue ", &[&[1u32, 1, 0, 0, 0, 0, 11_025].map(u32::to_le_bytes).concat()]);
    for mark in [sampler, cue] {
        let file = chunk(b"RIFF", &[b"WAVE", &format, &chunk(b"data", &[&data]), &mark]);
        let sound = record_left(&mut recording(AudioClip::parse(&file).unwrap(), None, None), 3.0);
        assert!(sound.between(0.0, 0.5).has_pitch(440.0));
        assert_near(sound.between(0.5, 3.0).amplitude_at(660.0), 0.4, 0.01);
    }
}

/// SoX made the file: half a second at 440 Hz and then half a second at 660 Hz, with `LOOPSTART=11025`.
#[test]
fn an_ogg_file_plays_and_loops_and_is_an_error_when_cut_short() {
    let file = include_bytes!("../../../tests/fuzz_cases/plain.ogg");
    let clip = AudioClip::parse(file).unwrap();
    assert_near(clip.seconds(), 1.0, 1e-4);
    let sound = record_left(&mut recording(clip, None, None), 3.0);
    assert_near(sound.between(0.0, 0.5).amplitude_at(440.0), 0.4, 0.03);
    assert_near(sound.between(0.5, 3.0).amplitude_at(660.0), 0.4, 0.03);
    for length in [4, 100, file.len() / 2, file.len() - 1] {
        assert!(AudioClip::parse(&file[..length]).is_err(), "{length}");
    }
}
