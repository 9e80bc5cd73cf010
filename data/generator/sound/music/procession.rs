//! The song "La procesion": a solemn march in C minor, like those of Holy Week, with a trio in the major.

use super::score::Line::{Crash, Drums, Figure, Melody};
use super::score::{Groove, Part, Piece, Section, kit::*};

const CORNET: Part = Part::new("Cornet", 56, 124).placed(70, 90);
const CLARINET: Part = Part::new("Clarinet", 71, 106).placed(52, 75);
const TROMBONE: Part = Part::new("Trombone", 57, 86).placed(88, 70);
const HORNS: Part = Part::new("Horns", 60, 74).placed(38, 70);
const BASS: Part = Part::new("Bass tuba", 58, 112).placed(64, 20);
const ORGAN: Part = Part::new("Church organ", 19, 66).placed(80, 115);
const TIMPANI: Part = Part::new("Timpani", 47, 96).placed(50, 70);
const BELL: Part = Part::new("Bell", 14, 92).placed(90, 120);

const MARCH_CHORDS: &str = "Cm Fm G Cm Ab Fm Db G";
const MARCH: &str = "
    G4:3 G4:1 C5:8 D5:3 Eb5:1 | F5:6 Eb5:1 D5 C5:4 Ab4 |
    B4:3 C5:1 D5:8 F5:3 D5:1 | Eb5:3 D5:1 C5:10 r:2 |
    C5:3 C5:1 Eb5:8 F5:3 G5:1 | Ab5:6 G5:1 F5 C5:8 |
    Db5:4 F5 Ab5 G5:1 Ab5 G5 F5 | G5:12 r:4";
const UNDER_MARCH: &str = "
    Eb3:8 G3 | Ab3:8 F3:4 C4 | D4:8 B3 | C4:8 G3:4 Bb3 |
    Ab3:8 C4 | C4:8 Ab3:4 F3 | F3:8 Ab3:4 Db4 | B3:4 D4 B3 G3";
const TRIO: &str = "
    E4:4 G4 C5:6 B4:2 | A4:8 E4:4 A4 | F4:4 A4 D5:6 C5:2 | B4:8 G4:6 r:2 |
    G4:4 C5 E5:6 D5:2 | C5:6 A4:2 F5:8 | F5:4 C5 Ab4:6 C5:2 | D5:4 B4 G4:6 r:2";

const MARCHING: Groove = &[(KICK, "X.......x......."), (SNARE, "x..ox...x.oox.o. x..ox...oooox...")];
const HUSHED: Groove = &[(KICK, "x..............."), (SIDE_STICK, "....x.......x..o"), (TRIANGLE, "........o.......")];
const ROLL: Groove = &[(KICK, "X.......x...x..."), (SNARE, "x..ox...ooooxxxX")];

pub fn piece() -> Piece {
    let tread = Figure(BASS, "1--.....3--...3.", 31);
    let organ = Figure(ORGAN, "c---------------", 55);
    let timpani = Figure(TIMPANI, "1-----------1-11 1---------------", 38);
    let band = [tread, Figure(HORNS, "....c-.c....c--.", 53), Drums(MARCHING, ROLL)];
    let tolling = [tread, organ, timpani, Figure(BELL, "1-------3-------", 55), Drums(MARCHING, ROLL)];
    Piece {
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
                    Figure(BASS, "1------.3---2---", 31),
                    Figure(HORNS, "1-3-4-3-5-3-4-3-", 48),
                    organ,
                    Drums(HUSHED, ROLL),
                ],
            ),
            Section::new(MARCH_CHORDS, 104, &band).with(&[
                Melody(CORNET, MARCH, 0),
                Melody(CLARINET, MARCH, -1),
                Melody(TROMBONE, UNDER_MARCH, 0),
                organ,
                timpani,
                Crash,
            ]),
            Section::new("Cm Ab Db G", 88, &tolling),
        ],
    }
}
