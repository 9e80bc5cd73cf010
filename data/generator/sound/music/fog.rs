//! The song "La niebla": a slow sarabande in D minor.

use super::score::Line::{Drums, Figure, Melody};
use super::score::{Groove, Part, Piece, Section, kit::*};

const REED: Part = Part::new("Cor anglais", 69, 122).placed(70, 90);
const FLUTE: Part = Part::new("Flute", 73, 112).placed(56, 105);
const CELLO: Part = Part::new("Cello", 42, 82).placed(88, 80);
const HARP: Part = Part::new("Harp", 46, 90).placed(38, 90);
const BASS: Part = Part::new("Bass", 35, 100).placed(64, 10);
const MIST: Part = Part::new("Pad", 89, 74).placed(80, 120);
const CHIMES: Part = Part::new("Celesta", 8, 84).placed(92, 127);

const AIR_CHORDS: &str = "Dm Bb Gm A Dm F Eb Dm";
const AIR: &str = "
    A4:4 D5:6 E5:2 | F5:4 D5:8 | Bb4:4 D5:6 C5:1 Bb4 | A4:10 r:2 |
    A4:4 F5:6 E5:2 | C5:4 A4:6 F4:2 | G4:4 Bb4 G4:2 Eb4 | D4:10 r:2";
const UNDER_AIR: &str = "
    F3:12 | Bb3:8 F3:4 | G3:12 | E3:4 C#4:8 |
    D4:8 A3:4 | A3:8 C4:4 | Bb3:8 G3:4 | F3:4 A3:8";
const CLEARING: &str = "
    D5:2 F5 Bb5:6 A5:2 | A5:4 F5:6 C5:2 |
    D5:2 G5 Bb5:4 A5:2 G5 | F5:4 A5:8 |
    G5:6 F5:2 Eb5:4 | F5:6 Eb5:2 D5:4 |
    D5:4 Bb4 G5 | E5:4 C#5:6 r:2";
const DRIPS: &str = "r:4 A5 D6 | r:4 Bb5 G5 | r:4 F5:2 A5 E6:4 | r:4 C#6:8";

const HEART: Groove = &[(KICK, "x..o........"), (TRIANGLE, "....o....... ............")];
const TREAD: Groove = &[
    (KICK, "x..o........"),
    (SIDE_STICK, "....x......."),
    (MARACAS, "o.o.x.o.o.oo"),
    (LOW_TOM, "............ ........o.o."),
];
const STIR: Groove = &[(KICK, "x..o........"), (MID_TOM, "....o.o....."), (LOW_TOM, "........x.oo")];

pub fn piece() -> Piece {
    let mist = Figure(MIST, "c-----------", 53);
    let ground = [mist, Figure(BASS, "1-------3---", 31), Figure(HARP, "1-3-4-5-6-4-", 45)];
    let drifting = [mist, Figure(BASS, "1-----------", 31), Figure(HARP, "1---3---5---", 45), Drums(HEART, STIR)];
    Piece {
        title: "La niebla",
        beats_per_minute: 78,
        beats_per_bar: 3,
        sections: vec![
            Section::new("Dm Eb", 82, &drifting),
            Section::new(AIR_CHORDS, 86, &ground).with(&[Melody(REED, AIR, 0), Drums(HEART, STIR)]),
            Section::new("Bb F Gm Dm Eb Bb Gm A", 92, &ground).with(&[
                Melody(FLUTE, CLEARING, 0),
                Figure(CELLO, "2-------3---", 48),
                Drums(TREAD, STIR),
            ]),
            Section::new(AIR_CHORDS, 92, &ground).with(&[
                Melody(REED, AIR, 0),
                Melody(CHIMES, AIR, 1),
                Melody(CELLO, UNDER_AIR, 0),
                Drums(TREAD, STIR),
            ]),
            Section::new("Dm Eb Dm A", 82, &drifting).with(&[Melody(CHIMES, DRIPS, 0)]),
        ],
    }
}
