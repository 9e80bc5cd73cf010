//! The song "El asedio": combat music in A Phrygian.
//! Each bar is twelve quavers, grouped 3 + 3 + 2 + 2 + 2 as in a bulería.

use super::score::Line::{Backing, Crash, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const LEAD_GUITAR: Instrument = Instrument::new("Lead guitar", 30, 127).with_pan_reverb(60, 60);
const RHYTHM_GUITAR: Instrument = Instrument::new("Rhythm guitar", 29, 88).with_pan_reverb(28, 15);
const BASS: Instrument = Instrument::new("Bass", 38, 96).with_pan_reverb(64, 0);
const ORGAN: Instrument = Instrument::new("Organ", 18, 62).with_pan_reverb(100, 50);
const BRASS: Instrument = Instrument::new("Brass", 61, 110).with_pan_reverb(76, 60);
const GUITAR: Instrument = Instrument::new("Spanish guitar", 24, 82).with_pan_reverb(84, 50);

const THEME_CHORDS: &str = "A Bb A Gm A Bb C A";
const THEME: &str = "
    A4:6 C#5 E5:4 F5:2 E5 D5 C#5 | D5:6 F5 Bb4:4 C5:2 D5 C5 Bb4 |
    A4:2 Bb4 C#5 D5 E5 F5 E5:12 | G5:6 D5 Bb4:4 D5 G5 |
    A5:6 E5 C#5:4 D5:2 E5 F5 G5 | F5:6 Bb5 A5:2 G5 F5:4 D5 |
    E5:4 F5:2 G5:4 E5:2 C5:4 D5:2 C5 Bb4:4 | A4:18 r:6";
const BRIDGE: &str = "
    D5:12 F5:4 E5 D5 | E5:6 G5 C5:12 |
    D5:12 F5:4 G5 F5 | E5:6 C#5 A4:12 |
    F5:12 A5:4 G5 F5 | G5:6 E5 C5:4 E5 G5 |
    Bb5:6 F5 D5:4 F5 Bb5 | A5:20 r:4";

const CLAP_GROOVE: Groove =
    &[(CLAP, "X.o.o.X.o.o.X.o.X.o.X.o."), (KICK, "x.....x.....x...x...x..."), (CLAVES, "...o.....o....o...o...o.")];
const THEME_GROOVE: Groove = &[
    (KICK, "X.x.x...x.x.X.x.....x.x."),
    (SNARE, "......X.........X......."),
    (HI_HAT, "X.o.o.X.o.o.X.o.X.o.x..."),
    (OPEN_HI_HAT, "......................x."),
];
const BRIDGE_GROOVE: Groove =
    &[(KICK, "X.....x...x.....x.....x."), (SNARE, "............X.......o..."), (RIDE, "X.x.x.X.x.x.X.x.X.x.X.x.")];
const FILL: Groove = &[
    (KICK, "X.....X.....X...X...X..."),
    (SNARE, "..xxx...xxx.Xxxx........"),
    (HIGH_TOM, "................Xx......"),
    (MID_TOM, "..................xxX..."),
    (LOW_TOM, ".....................xXX"),
];

pub fn song() -> Song {
    let riff = [
        Backing(RHYTHM_GUITAR, "p-1.1.p-1.1.p-1.p-1.p-1.", 40),
        Backing(BASS, "1-1-1-4-1-1-1-1-3-1-4-3-", 29),
        Drums(THEME_GROOVE, FILL),
        Crash,
    ];
    let strumming = [
        Backing(GUITAR, "s---s-s---s-s---s---s-s-", 52),
        Backing(BASS, "1-----1-----1---3---4---", 29),
        Drums(CLAP_GROOVE, FILL),
    ];
    let organ = Backing(ORGAN, "c---..c---..c-..c-..c-..", 60);
    Song {
        title: "El asedio",
        beats_per_minute: 168,
        beats_per_bar: 6,
        sections: vec![
            Section::new("A Bb A A", 98, &riff),
            Section::new(THEME_CHORDS, 100, &riff).with(&[Melody(LEAD_GUITAR, THEME, 0)]),
            Section::new(
                "Dm C Bb A Dm C Bb A",
                102,
                &[
                    Melody(BRASS, BRIDGE, 0),
                    Backing(RHYTHM_GUITAR, "p-----------p---p---p---", 40),
                    Backing(BASS, "1---1-1---1-1---3---4---", 29),
                    Backing(ORGAN, "1-2-3-4-3-2-1-3-2-4-3-5-", 57),
                    Drums(BRIDGE_GROOVE, FILL),
                    Crash,
                ],
            ),
            Section::new("A Bb C Bb", 94, &strumming),
            Section::new(THEME_CHORDS, 104, &riff).with(&[
                Melody(LEAD_GUITAR, THEME, 0),
                Melody(BRASS, THEME, -1),
                organ,
            ]),
            Section::new("Gm Bb", 100, &strumming).with(&[organ]),
        ],
    }
}
