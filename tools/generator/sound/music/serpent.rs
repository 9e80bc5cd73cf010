//! The song "La sierpe", for the fight in the cistern: low and chromatic, in B Phrygian.
//! Each bar is twice seven quavers, grouped 2 + 2 + 3, so that the beat never settles.

use super::score::Line::{Backing, Crash, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const ENGLISH_HORN: Instrument = Instrument::new("English horn", 69, 116).with_pan_reverb(58, 85);
const CELLOS: Instrument = Instrument::new("Cellos", 42, 90).with_pan_reverb(38, 55);
const TROMBONES: Instrument = Instrument::new("Trombones", 57, 92).with_pan_reverb(80, 75);
const BASS: Instrument = Instrument::new("Bass", 38, 90).with_pan_reverb(64, 0);
const STRINGS: Instrument = Instrument::new("Tremolo strings", 44, 62).with_pan_reverb(92, 95);
const VIBRAPHONE: Instrument = Instrument::new("Vibraphone", 11, 104).with_pan_reverb(72, 120);
const KALIMBA: Instrument = Instrument::new("Kalimba", 108, 76).with_pan_reverb(28, 120);

const THEME_CHORDS: &str = "Bm C Bm F Em C Em F#";
const THEME: &str = "
    B3:4 C4:2 B3 A#3 B3 D4 F#4:6 F4:2 F#4:6 |
    G4:4 F#4:2 G4 E4 D#4 E4 C4:8 r:2 E4 G4 |
    F#4:4 G4:2 F#4 F4 F#4 B4 D5:6 C5:2 B4:6 |
    C5:4 B4:2 C5 A4 G#4 A4 F4:8 r:2 A4 F4 |
    E4:4 F4:2 E4 D#4 E4 G4 B4:6 A#4:2 B4:6 |
    C5:4 D5:2 C5 B4 C5 E5 G5:6 F#5:2 E5:6 |
    E5:2 D#5 D5 C#5 C5 B4 A#4 B4:4 G4 E4:2 F#4 G4 |
    F#4:4 G4:2 F#4 A#4 G4 E4 F#4:10 r:4";
/// The opening of the cistern's own theme, bent to this metre.
const LULL: &str = "
    F#5:14 D5:8 B4:6 | E5:22 G5:6 | F#5:8 D5:6 B4:14 | r:8 G4:6 B4:8 E5:6";
const CLIMB: &str = "
    E3:4 G3 B3:2 A#3 B3 E4:8 D#4:2 E4:4 | F3:4 A3 C4:2 B3 C4 F4:8 E4:2 F4:4 |
    G3:4 Bb3 D4:2 C#4 D4 G4:8 F#4:2 G4:4 | F#4:4 G4:2 F#4 E4 D4 C#4 A#3:4 G3 F#3:6";

const GROOVE: Groove = &[
    (KICK, "X..x....X..x.. X..x....X.x.x."),
    (SNARE, "....X.......x. ....X......o.X"),
    (LOW_TOM, "..o...xo..o... ..o...xo.o...."),
    (MARACAS, "xoooxoooxoxoxo"),
];
const LULL_GROOVE: Groove =
    &[(KICK, "X..x.........."), (SIDE_STICK, "....o...x...o."), (LOW_TOM, ".............. ........x.o.xo")];
const FILL: Groove = &[
    (KICK, "X..x....X..x.. X...X...X....."),
    (SNARE, "....X.......x. .oxx.........."),
    (HIGH_TOM, ".............. ....Xxx......."),
    (MID_TOM, ".............. .......xXx...."),
    (LOW_TOM, ".............. ..........XxXX"),
];

pub fn song() -> Song {
    let riff = [
        Backing(BASS, "1-11n-1-1-3-n- 1-11n-1-4-3-n-", 28),
        Backing(CELLOS, "1n1.3.1n1.2.3. 1n1.3.4.3.2.n.", 40),
        Drums(GROOVE, FILL),
    ];
    let strings = Backing(STRINGS, "p-------------", 50);
    let drips = Backing(KALIMBA, "4-....6-..5-.. ..7-....6-....", 55);
    Song {
        title: "La sierpe",
        beats_per_minute: 144,
        beats_per_bar: 7,
        sections: vec![
            Section::new("Bm Bm", 92, &riff).with(&[drips]),
            Section::new(THEME_CHORDS, 94, &riff).with(&[Melody(ENGLISH_HORN, THEME, 0), strings, Crash]),
            Section::new(
                "Bm C Bm Em",
                88,
                &[Melody(VIBRAPHONE, LULL, 0), Backing(BASS, "1-.1....1-1-n-", 28), Drums(LULL_GROOVE, FILL)],
            )
            .with(&[strings, drips]),
            Section::new("Em F Gm F#", 96, &riff).with(&[Melody(TROMBONES, CLIMB, 0), strings, Crash]),
            Section::new(THEME_CHORDS, 98, &riff).with(&[
                Melody(ENGLISH_HORN, THEME, 0),
                Melody(TROMBONES, THEME, -1),
                Backing(STRINGS, "c-------c-----", 59),
                Crash,
            ]),
            Section::new("Bm C", 94, &riff).with(&[strings, drips]),
        ],
    }
}
