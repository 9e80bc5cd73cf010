//! The song "Anochece", for the opening: a guitar starts the main theme over a far bell, and loses its way.

use super::score::Line::{Backing, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const GUITAR: Instrument = Instrument::new("Spanish guitar", 24, 122).with_pan_reverb(56, 110);
const BASS: Instrument = Instrument::new("Contrabass", 43, 84).with_pan_reverb(64, 50);
const CHOIR: Instrument = Instrument::new("Voices", 53, 66).with_pan_reverb(84, 125);
const STRINGS: Instrument = Instrument::new("Tremolo strings", 44, 56).with_pan_reverb(34, 120);
const BELL: Instrument = Instrument::new("Bell", 14, 84).with_pan_reverb(92, 127);

const PULSE: Groove = &[(KICK, "x.o.............")];
const QUICK_PULSE: Groove = &[(KICK, "x.o.....x.o....."), (RIDE, "............o...")];
const FILL: Groove = &[(KICK, "x.o.....x.o....."), (MID_TOM, "............o..."), (LOW_TOM, ".............oox")];

pub fn song() -> Song {
    let drone = [Backing(CHOIR, "p---------------", 50), Backing(BELL, "1--------------- ................", 48)];
    Song {
        title: "Anochece",
        beats_per_minute: 64,
        beats_per_bar: 4,
        sections: vec![
            Section::new("Em Em Em F", 82, &drone).with(&[
                Melody(GUITAR, "r:12 B3:4 | E4:6 F4:2 G4:4 B4 | A4:3 G4 F4:2 E4:8 | F4:6 A4:2 C5:8", 0),
                Melody(BASS, "E2:16 | E2 | E2 | F2", 0),
                Drums(PULSE, PULSE),
            ]),
            Section::new("Fm Db Bbm F", 88, &drone).with(&[
                Melody(GUITAR, "C5:4 Ab4 G4:2 F4:6 | F4:6 Ab4:2 Db5:8 | Db5:3 C5 Bb4:2 F4:8 | A4:4 F4:2 E4:1 F4:9", 0),
                Melody(BASS, "F2:8 Eb2 | Db2:8 C2 | Bb1:16 | A1:8 F1", 0),
                Backing(STRINGS, "c---------------", 60),
                Drums(QUICK_PULSE, FILL),
            ]),
        ],
    }
}
