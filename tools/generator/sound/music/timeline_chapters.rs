//! The songs of Timeline's later chapters. They are music to think by, so each keeps one mood and an even loudness.

use super::score::Line::{Backing, Drums, Melody};
use super::score::{Groove, Instrument, Section, Song, drums::*};

const BASS: Instrument = Instrument::new("Bass", 35, 100).with_pan_reverb(64, 10);
const PAD: Instrument = Instrument::new("Pad", 89, 70).with_pan_reverb(80, 120);
const HARP: Instrument = Instrument::new("Harp", 46, 90).with_pan_reverb(38, 90);
const GUITAR: Instrument = Instrument::new("Guitar", 24, 100).with_pan_reverb(44, 70);
const MARIMBA: Instrument = Instrument::new("Marimba", 12, 100).with_pan_reverb(40, 60);
const CELLO: Instrument = Instrument::new("Cello", 42, 104).with_pan_reverb(84, 80);
const CLARINET: Instrument = Instrument::new("Clarinet", 71, 112).with_pan_reverb(72, 80);
const OBOE: Instrument = Instrument::new("Oboe", 68, 112).with_pan_reverb(74, 100);
const FLUTE: Instrument = Instrument::new("Flute", 73, 112).with_pan_reverb(56, 110);
const CELESTA: Instrument = Instrument::new("Celesta", 8, 96).with_pan_reverb(92, 127);

/// A tune, with one chord a bar.
type Tune = (&'static str, &'static str);

/// Two tunes over one accompaniment: the first, the second on another instrument, and the first on both.
struct Rondo {
    title: &'static str,
    beats_per_minute: u32,
    beats_per_bar: u8,
    /// The bars of accompaniment alone with which the song begins.
    introduction: &'static str,
    tunes: [Tune; 2],
    voices: [Instrument; 2],
    /// The patterns of the pad, of the bass, and of the plucked or struck instrument.
    patterns: [&'static str; 3],
    plucked: Instrument,
    groove: Groove,
}

impl Rondo {
    fn song(self) -> Song {
        let [pad, bass, plucked] = self.patterns;
        let backing = [
            Backing(PAD, pad, 53),
            Backing(BASS, bass, 31),
            Backing(self.plucked, plucked, 48),
            Drums(self.groove, self.groove),
        ];
        let [(chords, tune), (other_chords, other_tune)] = self.tunes;
        let [voice, other_voice] = self.voices;
        let sections = vec![
            Section::new(self.introduction, 82, &backing),
            Section::new(chords, 86, &backing).with(&[Melody(voice, tune, 0)]),
            Section::new(other_chords, 90, &backing).with(&[Melody(other_voice, other_tune, 0)]),
            Section::new(chords, 88, &backing).with(&[Melody(voice, tune, 0), Melody(other_voice, tune, 1)]),
        ];
        Song { title: self.title, beats_per_minute: self.beats_per_minute, beats_per_bar: self.beats_per_bar, sections }
    }
}

const EMBERS: Rondo = Rondo {
    title: "Brasas",
    beats_per_minute: 84,
    beats_per_bar: 4,
    introduction: "E F E F",
    tunes: [
        (
            "Am G F E Am G F E",
            "A3:6 B3:2 C4:4 E4 | D4:6 B3:2 G3:8 | A3:4 C4 F4:6 E4:2 | E4:12 r:4 |
             E4:6 F4:2 E4:4 C4 | B3:4 D4 G4:6 F4:2 | F4:4 E4:2 D4 C4:4 A3 | G#3:4 B3:8 r:4",
        ),
        (
            "Dm Am Dm E F C Dm E",
            "F4:4 A4 D5:8 | C5:6 B4:2 A4:8 | D5:4 F5 E5:2 D5 A4:4 | B4:12 r:4 |
             A4:4 C5 F5:8 | E5:6 D5:2 C5:4 G4 | A4:4 F4:2 A4 D5:4 C5:2 B4 | B4:4 G#4:8 r:4",
        ),
    ],
    voices: [CELLO, OBOE],
    patterns: ["c---------------", "1-----1-3-------", "1-3-4-3-5-3-4-3-"],
    plucked: GUITAR,
    groove: &[
        (LOW_TOM, "x.....o.....o..."),
        (CLAVES, "....o.......o.o."),
        (KICK, "x.......o......."),
        (MARACAS, "..o...o...o...o."),
    ],
};

const LEVERS: Rondo = Rondo {
    title: "Palancas",
    beats_per_minute: 100,
    beats_per_bar: 4,
    introduction: "Gm Gm Eb D",
    tunes: [
        (
            "Gm Cm F Bb Eb Cm D D",
            "D4:2 r G4 r Bb4:4 A4:2 G4 | Eb4:2 r G4 r C5:8 | C4:2 r F4 r A4:4 G4:2 F4 | D4:2 r F4 r Bb4:8 |
             G4:2 Bb4 Eb5:4 D5:2 C5 Bb4:4 | C5:4 G4 Eb4:6 G4:2 | F#4:4 A4 D5:4 C5 | A4:12 r:4",
        ),
        (
            "Eb Bb Cm Gm Eb F D D",
            "Bb4:8 G5 | F5:6 D5:2 Bb4:8 | C5:8 Eb5:4 G5 | D5:12 r:4 |
             Eb5:4 G5 Bb5:6 G5:2 | A5:6 F5:2 C5:8 | D5:4 F#5 A5:4 F#5 | D5:12 r:4",
        ),
    ],
    voices: [CLARINET, CELESTA],
    patterns: ["c---------------", "1-..3-..1-..3-..", "1.3.2.3.4.3.2.3."],
    plucked: MARIMBA,
    groove: &[
        (SIDE_STICK, "....x.......x..."),
        (CLAVES, "o.......o......."),
        (HI_HAT, "..o...o...o...o."),
        (KICK, "o.......o......."),
    ],
};

const SAND: Rondo = Rondo {
    title: "Arena que cae",
    beats_per_minute: 76,
    beats_per_bar: 3,
    introduction: "Em F Em F",
    tunes: [
        (
            "Em F Em Dm C Dm F Em",
            "B4:6 A4:1 G4 E4:4 | F4:2 A4 C5:6 A4:2 | B4:8 G4:4 | A4:2 F4 D4:6 r:2 |
             E4:2 G4 C5:4 E5 | D5:6 C5:1 B4 A4:4 | C5:2 A4 F4:6 G4:1 F4 | E4:10 r:2",
        ),
        (
            "Am G Am Em C G F F",
            "E5:4 A5:6 G5:1 E5 | D5:4 B4:8 | C5:2 E5 A5:4 G5:2 A5 | G5:4 E5:6 r:2 |
             G5:4 E5:2 C5 E5:4 | D5:6 B4:2 G4:4 | A4:2 C5 F5:6 E5:2 | C5:4 A4:6 r:2",
        ),
    ],
    voices: [OBOE, FLUTE],
    patterns: ["c-----------", "1-----3---1-", "1--3--4-3-2-"],
    plucked: GUITAR,
    groove: &[
        (MARACAS, "x.oo.oo.o.oo"),
        (LOW_TOM, "x.....o....."),
        (TAMBOURINE, "............ ........o..."),
        (KICK, "o..........."),
    ],
};

const STARS: Rondo = Rondo {
    title: "Estrellas quietas",
    beats_per_minute: 66,
    beats_per_bar: 3,
    introduction: "Bm G Bm A",
    tunes: [
        (
            "Bm G D A Bm Em G A",
            "F#4:4 B4:8 | D5:6 B4:2 G4:4 | A4:4 F#4 D5 | C#5:10 r:2 |
             D5:4 F#5:6 D5:2 | E5:4 B4:6 G4:2 | B4:4 D5 G4 | A4:10 r:2",
        ),
        (
            "D A G D Em Bm G F#",
            "A5:4 F#5 D5 | E5:6 C#5:2 A4:4 | B4:4 G5:8 | F#5:10 r:2 |
             G5:4 B5 E5 | F#5:6 D5:2 B4:4 | D5:4 G5 B5 | A#5:4 F#5:6 r:2",
        ),
    ],
    voices: [FLUTE, CELESTA],
    patterns: ["c-----------", "1-------3---", "1-3-5-6-5-3-"],
    plucked: HARP,
    groove: &[
        (TRIANGLE, "........o... ............"),
        (KICK, "o..........."),
        (RIDE, "....o....... ....o...o..."),
        (MARACAS, "......o...o."),
    ],
};

pub fn all() -> [(&'static str, Song); 4] {
    [("timeline-embers", EMBERS), ("timeline-levers", LEVERS), ("timeline-sand", SAND), ("timeline-stars", STARS)]
        .map(|(name, rondo)| (name, rondo.song()))
}
