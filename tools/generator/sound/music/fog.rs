//! The song "La niebla": a slow sarabande in D minor.

use super::score::Line::{Backing, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const COR_ANGLAIS: Instrument = Instrument::new("Cor anglais", 69, 122).with_pan_reverb(70, 90);
const FLUTE: Instrument = Instrument::new("Flute", 73, 112).with_pan_reverb(56, 105);
const CELLO: Instrument = Instrument::new("Cello", 42, 82).with_pan_reverb(88, 80);
const HARP: Instrument = Instrument::new("Harp", 46, 90).with_pan_reverb(38, 90);
const BASS: Instrument = Instrument::new("Bass", 35, 100).with_pan_reverb(64, 10);
const PAD: Instrument = Instrument::new("Pad", 89, 74).with_pan_reverb(80, 120);
const CELESTA: Instrument = Instrument::new("Celesta", 8, 84).with_pan_reverb(92, 127);

const THEME_CHORDS: &str = "Dm Bb Gm A Dm F Eb Dm";
const THEME: &str = "
    A4:4 D5:6 E5:2 | F5:4 D5:8 | Bb4:4 D5:6 C5:1 Bb4 | A4:10 r:2 |
    A4:4 F5:6 E5:2 | C5:4 A4:6 F4:2 | G4:4 Bb4 G4:2 Eb4 | D4:10 r:2";
const COUNTER_MELODY: &str = "
    F3:12 | Bb3:8 F3:4 | G3:12 | E3:4 C#4:8 |
    D4:8 A3:4 | A3:8 C4:4 | Bb3:8 G3:4 | F3:4 A3:8";
const BRIDGE: &str = "
    D5:2 F5 Bb5:6 A5:2 | A5:4 F5:6 C5:2 |
    D5:2 G5 Bb5:4 A5:2 G5 | F5:4 A5:8 |
    G5:6 F5:2 Eb5:4 | F5:6 Eb5:2 D5:4 |
    D5:4 Bb4 G5 | E5:4 C#5:6 r:2";
const OUTRO: &str = "r:4 A5 D6 | r:4 Bb5 G5 | r:4 F5:2 A5 E6:4 | r:4 C#6:8";

const SPARSE_GROOVE: Groove = &[(KICK, "x..o........"), (TRIANGLE, "....o....... ............")];
const FULL_GROOVE: Groove = &[
    (KICK, "x..o........"),
    (SIDE_STICK, "....x......."),
    (MARACAS, "o.o.x.o.o.oo"),
    (LOW_TOM, "............ ........o.o."),
];
const FILL: Groove = &[(KICK, "x..o........"), (MID_TOM, "....o.o....."), (LOW_TOM, "........x.oo")];

pub fn song() -> Song {
    let pad = Backing(PAD, "c-----------", 53);
    let backing = [pad, Backing(BASS, "1-------3---", 31), Backing(HARP, "1-3-4-5-6-4-", 45)];
    let sparse_backing =
        [pad, Backing(BASS, "1-----------", 31), Backing(HARP, "1---3---5---", 45), Drums(SPARSE_GROOVE, FILL)];
    Song {
        title: "La niebla",
        beats_per_minute: 78,
        beats_per_bar: 3,
        sections: vec![
            Section::new("Dm Eb", 82, &sparse_backing),
            Section::new(THEME_CHORDS, 86, &backing).with(&[Melody(COR_ANGLAIS, THEME, 0), Drums(SPARSE_GROOVE, FILL)]),
            Section::new("Bb F Gm Dm Eb Bb Gm A", 92, &backing).with(&[
                Melody(FLUTE, BRIDGE, 0),
                Backing(CELLO, "2-------3---", 48),
                Drums(FULL_GROOVE, FILL),
            ]),
            Section::new(THEME_CHORDS, 92, &backing).with(&[
                Melody(COR_ANGLAIS, THEME, 0),
                Melody(CELESTA, THEME, 1),
                Melody(CELLO, COUNTER_MELODY, 0),
                Drums(FULL_GROOVE, FILL),
            ]),
            Section::new("Dm Eb Dm A", 82, &sparse_backing).with(&[Melody(CELESTA, OUTRO, 0)]),
        ],
    }
}
