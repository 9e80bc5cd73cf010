//! The main theme: E Phrygian over a galloping bass, falling through the Andalusian cadence.

use super::score::Line::{Backing, Crash, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const GUITAR: Instrument = Instrument::new("Spanish guitar", 24, 122).with_pan_reverb(54, 55);
const TRUMPET: Instrument = Instrument::new("Trumpet", 56, 122).with_pan_reverb(72, 70);
const HORNS: Instrument = Instrument::new("Horns", 60, 88).with_pan_reverb(44, 70);
const BASS: Instrument = Instrument::new("Bass", 34, 98).with_pan_reverb(64, 0);
const RHYTHM_GUITAR: Instrument = Instrument::new("Overdriven guitar", 29, 82).with_pan_reverb(96, 20);
const STRINGS: Instrument = Instrument::new("Strings", 48, 68).with_pan_reverb(34, 80);
const CHOIR: Instrument = Instrument::new("Choir", 52, 70).with_pan_reverb(84, 100);
const BELL: Instrument = Instrument::new("Bell", 14, 84).with_pan_reverb(76, 110);

pub const THEME_CHORDS: &str = "Em Em F Em Am G F E";
pub const THEME: &str = "
    E4:6 F4:2 G4:4 B4 | A4:3 G4 F4:2 E4:8 |
    F4:6 A4:2 C5:4 A4:2 C5 | B4:12 r:2 B4 |
    C5:3 D5 E5:2 E5:4 D5:2 C5 | B4:3 C5 D5:2 D5:4 C5:2 B4 |
    A4:3 B4 C5:2 B4:1 C5 B4:2 A4 F4 | G#4:2 A4:1 G#4 F4:2 E4:10";
pub const COUNTER_MELODY: &str = "
    B3:16 | G3:8 B3 | A3:8 C4 | G3:4 A3 B3:8 |
    A3:8 C4 | D4:8 G3 | F3:8 A3 | B3:8 G#3";
const BRIDGE: &str = "
    A4:4 D5 F5:6 E5:1 D5 | E5:8 C5:4 A4 |
    D5:4 F5 A5:6 G5:1 F5 | E5:12 r:2 E5 |
    F5:6 E5:2 F5:4 A5 | G5:6 F5:2 D5:4 B4 |
    C5:3 D5 E5:2 F5:3 E5 D5:1 F5 | E5:16";
const GUITAR_SOLO: &str = "
    A3:1 C4 E4 A4 C5:2 B4:1 A4 E5:4 D5:1 C5 B4 A4 |
    G3:1 B3 D4 G4 B4:2 A4:1 G4 D5:4 C5:1 B4 A4 G4 |
    F3:1 A3 C4 F4 A4:2 G4:1 F4 C5:2 B4:1 A4 B4 A4 G#4 F4 |
    E4:3 F4:1 E4:2 G#4 B4:4 r |
    E5:1 E5 E5 E5 F5 E5 D5 C5 E5:2 C5 A4 C5 |
    D5:1 D5 D5 D5 E5 D5 C5 B4 D5:2 B4 G4 B4 |
    C5:1 D5 C5 B4 A4 B4 A4 G#4 A4 B4 C5 D5 E5 F5 E5 D5 |
    E5:2 D5:1 C5 B4 A4 G#4 F4 E4:8";

const INTRO_GROOVE: Groove = &[(KICK, "X.....x.x......."), (LOW_TOM, "...o..o.....x..o"), (HI_HAT, "x.o.")];
const THEME_GROOVE: Groove =
    &[(KICK, "X..x..x.x.....o. X..x..x.x.x....."), (SNARE, "....X.......X..."), (HI_HAT, "x.o.x.o.x.o.x.oo")];
const BRIDGE_GROOVE: Groove =
    &[(KICK, "X.....x.x.x....."), (SNARE, "....X..o....X..."), (RIDE, "X.x."), (TAMBOURINE, "..o.")];
const CLAP_GROOVE: Groove = &[(KICK, "x.....x........."), (CLAP, "..xoX.o...xoX.o."), (MARACAS, "xooo")];
const FILL: Groove = &[
    (KICK, "X..x..x.x......."),
    (SNARE, "....X..oxx......"),
    (HIGH_TOM, "..........xx...."),
    (MID_TOM, "............Xx.."),
    (LOW_TOM, "..............XX"),
];

pub fn song() -> Song {
    let gallop = Backing(BASS, "1-11 1-11 1-11 4-3-", 28);
    let intro = [
        Backing(BASS, "1-.1 ..1- 1-.1 n-1-", 28),
        Backing(BELL, "1--------------- ................", 52),
        Backing(CHOIR, "p---------------", 52),
    ];
    let rhythm_guitar = Backing(RHYTHM_GUITAR, "p-.p ..p- ..p. p-p.", 40);
    let strings = Backing(STRINGS, "c---------------", 55);
    let theme = |velocity| Section::new(THEME_CHORDS, velocity, &[gallop, Drums(THEME_GROOVE, FILL), Crash]);
    Song {
        title: "La fortaleza",
        beats_per_minute: 132,
        beats_per_bar: 4,
        sections: vec![
            Section::new("Em Em Em Em", 88, &intro)
                .with(&[Drums(INTRO_GROOVE, FILL), Backing(GUITAR, "1-3-4-n-4-3-1-n-", 52)]),
            theme(94).with(&[Melody(GUITAR, THEME, 0), strings]),
            theme(98).with(&[Melody(TRUMPET, THEME, 0), rhythm_guitar, strings]),
            Section::new(
                "Dm Am Dm E F G F E",
                102,
                &[
                    Melody(TRUMPET, BRIDGE, 0),
                    Melody(HORNS, BRIDGE, -1),
                    Backing(BASS, "1-1-1-4-1-1-3-4-", 28),
                    Backing(RHYTHM_GUITAR, "p-----p-p-------", 40),
                    Backing(CHOIR, "c---------------", 57),
                    Drums(BRIDGE_GROOVE, FILL),
                    Crash,
                ],
            ),
            Section::new(
                "Am G F E Am G F E",
                90,
                &[
                    Melody(GUITAR, GUITAR_SOLO, 0),
                    Backing(BASS, "1-----3-----4-3-", 28),
                    Backing(STRINGS, "p---------------", 48),
                    Drums(CLAP_GROOVE, FILL),
                ],
            ),
            theme(104).with(&[
                Melody(TRUMPET, THEME, 0),
                Melody(STRINGS, THEME, 1),
                Melody(HORNS, COUNTER_MELODY, 0),
                rhythm_guitar,
            ]),
            Section::new(
                "F E F E",
                88,
                &[
                    Backing(GUITAR, "s--s--s-s---s-s-", 52),
                    Backing(BASS, "1--1--1-1-------", 28),
                    strings,
                    Drums(INTRO_GROOVE, CLAP_GROOVE),
                    Crash,
                ],
            ),
        ],
    }
}
