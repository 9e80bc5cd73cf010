//! The song "Amanece", for the ending: the main theme in E major, which grows from a lone harp to the whole band.

use super::score::Line::{Backing, Crash, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const GUITAR: Instrument = Instrument::new("Spanish guitar", 24, 122).with_pan_reverb(54, 90);
const FLUTE: Instrument = Instrument::new("Flute", 73, 88).with_pan_reverb(76, 105);
const TRUMPET: Instrument = Instrument::new("Trumpet", 56, 102).with_pan_reverb(70, 95);
const HORNS: Instrument = Instrument::new("Horns", 60, 84).with_pan_reverb(44, 90);
const HARP: Instrument = Instrument::new("Harp", 46, 84).with_pan_reverb(36, 105);
const PAD: Instrument = Instrument::new("Warm pad", 89, 62).with_pan_reverb(84, 120);
const STRINGS: Instrument = Instrument::new("Slow strings", 49, 70).with_pan_reverb(90, 105);
const BASS: Instrument = Instrument::new("Contrabass", 43, 82).with_pan_reverb(64, 40);
const BELL: Instrument = Instrument::new("Bell", 14, 74).with_pan_reverb(88, 120);

const THEME_CHORDS: &str = "E C#m F#m B A G#m F#m E";
const THEME: &str = "
    E4:6 F#4:2 G#4:4 B4 | A4:3 G#4 F#4:2 E4:8 |
    F#4:6 A4:2 C#5:4 A4:2 C#5 | B4:12 r:2 B4 |
    C#5:3 D#5 E5:2 E5:4 D#5:2 C#5 | B4:3 C#5 D#5:2 D#5:4 C#5:2 B4 |
    A4:3 B4 C#5:2 B4:1 C#5 B4:2 A4 F#4 | G#4:2 A4:1 G#4 F#4:2 E4:10";
const COUNTER_MELODY: &str = "
    B3:16 | C#4:8 G#3 | A3:8 C#4 | D#4:4 C#4 B3:8 |
    A3:8 C#4 | D#4:8 G#3 | F#3:8 A3 | B3:8 G#3";
const BIRDSONG: &str = "r:8 B5:1 E6 B5:2 r:4 | r:4 C#6:1 E6 C#6:2 A5:8 | r:6 B5:1 E6 B5 E6 F#6:2 E6:4";
/// The main theme falls to E by steps, and this climbs to it.
const BRIDGE: &str = "C#5:4 E5 A5:6 G#5:2 | F#5:6 D#5:2 B4:8 | E5:4 G5 C6:6 B5:2 | A5:6 F#5:2 A5:4 B5";

const BRIDGE_GROOVE: Groove = &[(KICK, "o.......o......."), (TRIANGLE, "....o.......o...")];
const THEME_GROOVE: Groove = &[(KICK, "x.....o.x......."), (TAMBOURINE, "....o.......o..o"), (RIDE, "o...")];
const FILL: Groove = &[(KICK, "x.......o......."), (MID_TOM, "........o.o....."), (LOW_TOM, "............ooxx")];

pub fn song() -> Song {
    let stillness = [Backing(PAD, "p---------------", 52), Backing(HARP, "1---3---4---5---", 47)];
    let flowing = [
        Backing(HARP, "1-3-4-5-6-5-4-3-", 47),
        Backing(STRINGS, "c---------------", 55),
        Backing(BASS, "1-------1---3---", 33),
    ];
    Song {
        title: "Amanece",
        beats_per_minute: 76,
        beats_per_bar: 4,
        sections: vec![
            Section::new("E A E", 72, &stillness).with(&[Melody(FLUTE, BIRDSONG, 0)]),
            Section::new(THEME_CHORDS, 82, &stillness)
                .with(&[Melody(GUITAR, THEME, 0), Backing(BASS, "1---------------", 33)]),
            Section::new("A B C D", 96, &flowing).with(&[
                Melody(FLUTE, BRIDGE, 0),
                Melody(HORNS, BRIDGE, -1),
                Drums(BRIDGE_GROOVE, FILL),
            ]),
            Section::new(THEME_CHORDS, 89, &flowing).with(&[
                Melody(TRUMPET, THEME, 0),
                Melody(FLUTE, THEME, 1),
                Melody(HORNS, COUNTER_MELODY, 0),
                Backing(GUITAR, "s-----s-s-------", 52),
                Backing(BELL, "1--------------- ................", 59),
                Drums(THEME_GROOVE, THEME_GROOVE),
                Crash,
            ]),
            Section::new("A E A", 82, &stillness).with(&[
                Melody(GUITAR, "E4:6 F#4:2 A4:4 C#5 | B4:16 | A4:3 G#4 F#4:2 E4:8", 0),
                Backing(STRINGS, "c---------------", 55),
            ]),
        ],
    }
}
