//! The song "El sereno", for the last fight: a tolling march in E Phrygian, which the main theme answers.

use super::main_theme::{COUNTER_MELODY, THEME, THEME_CHORDS};
use super::score::Line::{Backing, Crash, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const BRASS: Instrument = Instrument::new("Brass", 61, 102).with_pan_reverb(54, 80);
const TRUMPET: Instrument = Instrument::new("Trumpet", 56, 110).with_pan_reverb(74, 85);
const TROMBONES: Instrument = Instrument::new("Trombones", 57, 84).with_pan_reverb(88, 70);
const BASS: Instrument = Instrument::new("Bass tuba", 58, 96).with_pan_reverb(64, 20);
const ORGAN: Instrument = Instrument::new("Church organ", 19, 58).with_pan_reverb(82, 115);
const STRINGS: Instrument = Instrument::new("Strings", 48, 72).with_pan_reverb(32, 60);
const CHOIR: Instrument = Instrument::new("Choir", 52, 84).with_pan_reverb(44, 115);
const TIMPANI: Instrument = Instrument::new("Timpani", 47, 84).with_pan_reverb(50, 70);
const BELL: Instrument = Instrument::new("Bell", 14, 92).with_pan_reverb(78, 120);

const MARCH_CHORDS: &str = "Em F Em Dm Am Bb F E";
/// It opens with the falling third of the watchman's call.
const MARCH: &str = "
    G4:6 G4:2 E4:8 | A4:3 A4:1 C5:4 A4:3 G4:1 F4:4 |
    G4:3 A4:1 B4:4 E5:6 B4:2 | D5:3 C5:1 A4:4 F4:6 r:2 |
    C5:6 C5:2 A4:8 | D5:3 D5:1 F5:4 D5:3 C5:1 Bb4:4 |
    A4:3 C5:1 F5:6 E5:2 D5:3 C5:1 | B4:4 G#4:3 F4:1 E4:6 r:2";
const CHANT: &str = "F4:8 D4 | E4:8 C4:4 E4 | F4:8 Bb4 | A4:8 F4 | G4:8 D5 | C5:4 A4 B4 C5";

const MARCH_GROOVE: Groove =
    &[(KICK, "X...x...X...x..."), (SNARE, "x.ooX.o.x.ooX.oo x.ooX.o.ooxoX.xx"), (LOW_TOM, "......x.......x.")];
const TOLL_GROOVE: Groove = &[(KICK, "X.......x......."), (LOW_TOM, "......oo......ox"), (TAMBOURINE, "....o.oo")];
const FILL: Groove = &[(KICK, "X...x...X...X..."), (SNARE, "x.ooX.ooooxxxxXX"), (LOW_TOM, "........x...X.X.")];

pub fn song() -> Song {
    let organ = Backing(ORGAN, "c---------------", 52);
    let timpani = Backing(TIMPANI, "1-------1-----11", 38);
    let tolling = [
        Backing(BELL, "1-------1-------", 52),
        Backing(BASS, "1-------1-----n-", 28),
        organ,
        timpani,
        Drums(TOLL_GROOVE, FILL),
    ];
    let band = [
        Backing(BELL, "1---------------", 52),
        Backing(BASS, "1--.1-.13--.4-3-", 28),
        Backing(STRINGS, "p.ppp.p.p.ppp.pp", 45),
        Drums(MARCH_GROOVE, FILL),
        Crash,
    ];
    Song {
        title: "El sereno",
        beats_per_minute: 104,
        beats_per_bar: 4,
        sections: vec![
            Section::new("Em Em F Em", 92, &tolling),
            Section::new(MARCH_CHORDS, 96, &band).with(&[Melody(TROMBONES, MARCH, -1), Melody(BRASS, MARCH, 0)]),
            Section::new(THEME_CHORDS, 96, &band).with(&[Melody(TRUMPET, THEME, 0), organ]),
            Section::new("Dm Am Bb Dm Gm F", 92, &tolling)
                .with(&[Melody(CHOIR, CHANT, 0), Melody(TROMBONES, CHANT, -1)]),
            Section::new(MARCH_CHORDS, 98, &band).with(&[
                Melody(BRASS, MARCH, 0),
                Melody(CHOIR, MARCH, 0),
                organ,
                timpani,
            ]),
            Section::new(THEME_CHORDS, 98, &band).with(&[
                Melody(TRUMPET, THEME, 0),
                Melody(CHOIR, THEME, 1),
                Melody(TROMBONES, COUNTER_MELODY, 0),
                organ,
                timpani,
            ]),
            Section::new("Dm F", 94, &tolling),
        ],
    }
}
