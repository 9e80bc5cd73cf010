//! The song "La procesion": a solemn march in C minor, like those of Holy Week, with a trio in the major.

use super::score::Line::{Backing, Crash, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const CORNET: Instrument = Instrument::new("Cornet", 56, 124).with_pan_reverb(70, 90);
const CLARINET: Instrument = Instrument::new("Clarinet", 71, 106).with_pan_reverb(52, 75);
const TROMBONE: Instrument = Instrument::new("Trombone", 57, 86).with_pan_reverb(88, 70);
const HORNS: Instrument = Instrument::new("Horns", 60, 74).with_pan_reverb(38, 70);
const BASS: Instrument = Instrument::new("Bass tuba", 58, 112).with_pan_reverb(64, 20);
const ORGAN: Instrument = Instrument::new("Church organ", 19, 66).with_pan_reverb(80, 115);
const TIMPANI: Instrument = Instrument::new("Timpani", 47, 96).with_pan_reverb(50, 70);
const BELL: Instrument = Instrument::new("Bell", 14, 92).with_pan_reverb(90, 120);

const MARCH_CHORDS: &str = "Cm Fm G Cm Ab Fm Db G";
const MARCH: &str = "
    G4:3 G4:1 C5:8 D5:3 Eb5:1 | F5:6 Eb5:1 D5 C5:4 Ab4 |
    B4:3 C5:1 D5:8 F5:3 D5:1 | Eb5:3 D5:1 C5:10 r:2 |
    C5:3 C5:1 Eb5:8 F5:3 G5:1 | Ab5:6 G5:1 F5 C5:8 |
    Db5:4 F5 Ab5 G5:1 Ab5 G5 F5 | G5:12 r:4";
const COUNTER_MELODY: &str = "
    Eb3:8 G3 | Ab3:8 F3:4 C4 | D4:8 B3 | C4:8 G3:4 Bb3 |
    Ab3:8 C4 | C4:8 Ab3:4 F3 | F3:8 Ab3:4 Db4 | B3:4 D4 B3 G3";
const TRIO: &str = "
    E4:4 G4 C5:6 B4:2 | A4:8 E4:4 A4 | F4:4 A4 D5:6 C5:2 | B4:8 G4:6 r:2 |
    G4:4 C5 E5:6 D5:2 | C5:6 A4:2 F5:8 | F5:4 C5 Ab4:6 C5:2 | D5:4 B4 G4:6 r:2";

const MARCH_GROOVE: Groove = &[(KICK, "X.......x......."), (SNARE, "x..ox...x.oox.o. x..ox...oooox...")];
const TRIO_GROOVE: Groove =
    &[(KICK, "x..............."), (SIDE_STICK, "....x.......x..o"), (TRIANGLE, "........o.......")];
const FILL: Groove = &[(KICK, "X.......x...x..."), (SNARE, "x..ox...ooooxxxX")];

pub fn song() -> Song {
    let bass = Backing(BASS, "1--.....3--...3.", 31);
    let organ = Backing(ORGAN, "c---------------", 55);
    let timpani = Backing(TIMPANI, "1-----------1-11 1---------------", 38);
    let band = [bass, Backing(HORNS, "....c-.c....c--.", 53), Drums(MARCH_GROOVE, FILL)];
    let tolling = [bass, organ, timpani, Backing(BELL, "1-------3-------", 55), Drums(MARCH_GROOVE, FILL)];
    Song {
        title: "La procesion",
        beats_per_minute: 92,
        beats_per_bar: 4,
        sections: vec![
            Section::new("Cm Cm", 84, &tolling),
            Section::new(MARCH_CHORDS, 94, &band).with(&[Melody(CORNET, MARCH, 0)]),
            Section::new(
                "C Am Dm G C F Fm G",
                88,
                &[
                    Melody(CLARINET, TRIO, 0),
                    Backing(BASS, "1------.3---2---", 31),
                    Backing(HORNS, "1-3-4-3-5-3-4-3-", 48),
                    organ,
                    Drums(TRIO_GROOVE, FILL),
                ],
            ),
            Section::new(MARCH_CHORDS, 104, &band).with(&[
                Melody(CORNET, MARCH, 0),
                Melody(CLARINET, MARCH, -1),
                Melody(TROMBONE, COUNTER_MELODY, 0),
                organ,
                timpani,
                Crash,
            ]),
            Section::new("Cm Ab Db G", 88, &tolling),
        ],
    }
}
