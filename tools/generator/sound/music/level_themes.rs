//! A theme for each level of the campaign. A quiet lead has the tune while the player explores, and a band takes it over
//! in a fight, on the same beat and chords.

use super::score::Line::{Backing, Crash, Drums, Melody};
use super::score::{Groove, Instrument, Layer, Section, Song, drums::*};

const FIGHT_BASS: Instrument = Instrument::new("Bass", 34, 100).with_pan_reverb(64, 0).in_layer(Layer::Fight);
const CALM_BASS: Instrument = Instrument::new("Contrabass", 43, 76).with_pan_reverb(64, 40).in_layer(Layer::Calm);
const FILL_IN_THREE: Groove =
    &[(KICK, "X..x..X....."), (SNARE, "...X.oxx...."), (MID_TOM, "........Xx.."), (LOW_TOM, "..........XX")];
const FILL_IN_FOUR: Groove = &[
    (KICK, "X..x..x.X......."),
    (SNARE, "....X..o.xxx...."),
    (MID_TOM, "............Xx.."),
    (LOW_TOM, "..............XX"),
];

struct Theme {
    title: &'static str,
    beats_per_minute: u32,
    beats_per_bar: u8,
    /// The chords and the melody of each part.
    tune: (&'static str, &'static str),
    bridge: (&'static str, &'static str),
    calm_lead: Instrument,
    /// The pad and the arpeggio play throughout.
    pad: Instrument,
    arpeggio: (Instrument, &'static str),
    fight_lead: Instrument,
    riff: (Instrument, &'static str),
    bass_pattern: &'static str,
    groove: Groove,
    fill: Groove,
}

/// A barcarolle in D minor.
const QUAY: Theme = Theme {
    title: "El muelle",
    beats_per_minute: 84,
    beats_per_bar: 3,
    tune: (
        "Dm C Dm Am Bb F Gm A",
        "
            D5:6 A4:4 D5:2 | E5:6 C5:4 G4:2 |
            A4:4 D5:2 F5:4 E5:2 | C5:4 A4:8 |
            Bb4:4 D5:2 F5:6 | A5:4 F5:2 C5:6 |
            D5:4 Bb4:2 G4:4 Bb4:2 | A4:10 r:2",
    ),
    bridge: (
        "F C Gm Dm Bb C A A",
        "
            F5:6 G5:2 A5:4 | G5:6 E5 |
            D5:4 G5:2 Bb5:4 A5:2 | A5:4 F5:8 |
            F5:4 D5:2 Bb4:6 | C5:4 E5:2 G5:6 |
            E5:4 C#5:2 A4:4 C#5:2 | E5:8 r:4",
    ),
    calm_lead: Instrument::new("Accordion", 21, 100),
    pad: Instrument::new("Warm pad", 89, 72),
    arpeggio: (Instrument::new("Harp", 46, 92), "1-3-4-5-4-3-"),
    fight_lead: Instrument::new("Horns", 60, 118),
    riff: (Instrument::new("Strings", 48, 84), "p.pp.pp.pp.p"),
    bass_pattern: "1.11.14.31.3",
    groove: &[(KICK, "X..x..X..x.."), (SNARE, "...X..o..X.o"), (LOW_TOM, ".o...o.o...."), (TAMBOURINE, "xoo")],
    fill: FILL_IN_THREE,
};

/// A guitar in A minor.
const TOWN: Theme = Theme {
    title: "El casco viejo",
    beats_per_minute: 104,
    beats_per_bar: 4,
    tune: (
        "Am Dm E Am F Dm E E",
        "
            E5:3 D5:1 C5:2 B4 A4:4 C5 | D5:3 E5:1 F5:4 A5 F5 |
            E5:2 F5:1 E5 D5:2 B4 G#4:4 B4 | A4:12 r:4 |
            A4:2 C5 F5:6 E5:2 D5 C5 | D5:4 F5 A4:6 B4:2 |
            G#4:2 B4 E5:4 F5:2 E5 D5 C5 | B4:12 r:4",
    ),
    bridge: (
        "C G Am E F C Dm E",
        "
            G5:6 E5:2 C5:4 E5 | D5:6 B4:2 G4:8 |
            C5:2 E5 A5:6 G5:2 F5 E5 | E5:4 G#5 B4:8 |
            A5:6 G5:2 F5:4 C5 | E5:6 D5:2 C5:4 G4 |
            A4:2 D5 F5:4 E5:2 D5 C5 A4 | B4:8 G#4:6 r:2",
    ),
    calm_lead: Instrument::new("Spanish guitar", 24, 120),
    pad: Instrument::new("Slow strings", 49, 60),
    arpeggio: (Instrument::new("Second guitar", 24, 86), "1---3-4-5---4-3-"),
    fight_lead: Instrument::new("Trumpet", 56, 118),
    riff: (Instrument::new("Strummed guitar", 25, 88), "s-.s-.s-s.ss-.s-"),
    bass_pattern: "1-.1-.3-1-.4-.3-",
    groove: &[(KICK, "X..x..x.X..x...."), (CLAP, "..x.X.ox..x.X.xo"), (CLAVES, "x..o..x...o.x..."), (MARACAS, "xooo")],
    fill: FILL_IN_FOUR,
};

/// Slow drops in B minor, with a flat second.
const CISTERN: Theme = Theme {
    title: "El aljibe",
    beats_per_minute: 88,
    beats_per_bar: 4,
    tune: (
        "Bm C Bm Em G C Em F#",
        "
            F#5:8 D5:4 B4 | E5:12 G5:4 |
            F#5:6 D5:2 B4:8 | r:4 G4 B4 E5 |
            D5:8 B4:4 G5 | E5:8 C5 |
            B4:4 E5 G5 E5 | C#5:8 A#4:6 r:2",
    ),
    bridge: (
        "Em Bm C G Am Em C F#",
        "
            B5:8 G5 | F#5:12 r:4 |
            G5:4 E5 C5:8 | D5:12 r:4 |
            A4:4 C5 E5 A5 | G5:8 E5 |
            E5:4 G5 C6:8 | A#5:8 F#5:6 r:2",
    ),
    calm_lead: Instrument::new("Vibraphone", 11, 112),
    pad: Instrument::new("Choir", 52, 64),
    arpeggio: (Instrument::new("Kalimba", 108, 84), "1--...4--...6-.."),
    fight_lead: Instrument::new("Tremolo strings", 44, 120),
    riff: (Instrument::new("Pizzicato", 45, 104), "1141 1n14 1141 3141"),
    bass_pattern: "1.1.1.11.1.1n.1.",
    groove: &[
        (KICK, "X..x....X.x....."),
        (LOW_TOM, "..o.X.oo...oX.o."),
        (MID_TOM, ".......x......xo"),
        (SIDE_STICK, ".o"),
    ],
    fill: FILL_IN_FOUR,
};

/// A wide air in G minor.
const AQUEDUCT: Theme = Theme {
    title: "El acueducto",
    beats_per_minute: 92,
    beats_per_bar: 3,
    tune: (
        "Gm F Eb F Gm Bb Cm D",
        "
            G4:2 Bb4 D5:8 | C5:2 F5 A5:6 F5:2 |
            G5:6 Eb5:2 Bb4:4 | C5:8 A4:4 |
            Bb4:2 D5 G5:8 | F5:6 D5:2 Bb5:4 |
            G5:4 Eb5 C5 | D5:6 F#5:4 r:2",
    ),
    bridge: (
        "Eb Bb Cm Gm Eb F D D",
        "
            Bb5:8 G5:4 | F5:8 D5:4 |
            Eb5:2 F5 G5:4 C6 | Bb5:4 G5:8 |
            G5:4 Bb5 Eb5 | F5:4 A5 C5 |
            D5:2 F#5 A5:8 | A4:4 D5:6 r:2",
    ),
    calm_lead: Instrument::new("Pan flute", 75, 108),
    pad: Instrument::new("Halo pad", 94, 68),
    arpeggio: (Instrument::new("Dulcimer", 15, 78), "1-3-4-6-5-4-"),
    fight_lead: Instrument::new("Brass", 61, 114),
    riff: (Instrument::new("Cellos", 42, 96), "1134 1134 1143"),
    bass_pattern: "1-1.3-1.4-3.",
    groove: &[(KICK, "X.....x.x..."), (SNARE, "o.ooX.o.oxXo"), (RIDE, "X.x."), (LOW_TOM, "..........x.")],
    fill: FILL_IN_THREE,
};

/// Hammers in C Phrygian.
const FOUNDRY: Theme = Theme {
    title: "La fundicion",
    beats_per_minute: 112,
    beats_per_bar: 4,
    tune: (
        "Cm Cm Db Cm Fm Db Bbm C",
        "
            C4:6 Eb4:2 G4:8 | G4:2 Ab4 G4 F4 Eb4:8 |
            F4:6 Ab4:2 Db5:8 | C5:4 G4:10 r:2 |
            Ab4:6 C5:2 F5:6 Eb5:2 | Db5:6 Ab4:2 F4:8 |
            Bb4:4 Db5 F4 Bb4 | G4:4 E4 C4:6 r:2",
    ),
    bridge: (
        "Ab Eb Fm Cm Db Ab Db G",
        "
            Eb5:8 C5:4 Ab4 | Bb4:8 G4:4 Bb4 |
            C5:6 Ab4:2 F4:8 | Eb4:4 G4 C5:8 |
            Db5:4 F5:8 Db5:4 | C5:4 Eb5:8 C5:4 |
            Ab4:4 F4 Db5 Ab4 | B4:8 D5:6 r:2",
    ),
    calm_lead: Instrument::new("Clarinet", 71, 104),
    pad: Instrument::new("Metallic pad", 93, 66),
    arpeggio: (Instrument::new("Marimba", 12, 96), "1-.1-.3-1-.4-.3-"),
    fight_lead: Instrument::new("Lead guitar", 30, 122),
    riff: (Instrument::new("Rhythm guitar", 29, 88), "p-11p-11p.p-11p-"),
    bass_pattern: "11.111.11.1.n.1.",
    groove: &[(KICK, "X.xx..x.X.xx..x."), (SNARE, "....X.......X..o"), (HI_HAT, "X.o."), (RIDE, "......x.......x.")],
    fill: FILL_IN_FOUR,
};

/// A night piece on E, with the raised third of the south.
const ALCAZAR: Theme = Theme {
    title: "El alcazar",
    beats_per_minute: 120,
    beats_per_bar: 4,
    tune: (
        "E F E Dm Am Dm F E",
        "
            E5:2 F5 G#5:4 A5:2 G#5 F5 E5 | F5:6 A5:2 C6:4 A5 |
            B5:3 A5:1 G#5:2 F5 E5:8 | D5:2 F5 A5:8 F5:4 |
            E5:6 C5:2 A4:4 C5 | D5:3 E5:1 F5:4 A4:8 |
            A4:2 C5 F5:4 E5:2 D5 C5 A4 | G#4:4 B4 E5:6 r:2",
    ),
    bridge: (
        "Am G F E Dm Am F E",
        "
            A5:8 E5:4 C5 | B4:4 D5 G5:8 |
            A5:3 G5:1 F5:4 C5:8 | B4:4 G#5 E5:8 |
            F5:4 D5 A5:8 | C6:6 B5:2 A5:4 E5 |
            F5:2 G#5 A5:4 F5 C5 | E5:12 r:4",
    ),
    calm_lead: Instrument::new("Oboe", 68, 102),
    pad: Instrument::new("Voices", 53, 66),
    arpeggio: (Instrument::new("Lute", 24, 94), "1-----3-4-----3-"),
    fight_lead: Instrument::new("Trumpets", 56, 120),
    riff: (Instrument::new("Church organ", 19, 78), "c-.c-.c-c-.c-.c-"),
    bass_pattern: "1-11 1-11 1-11 4-3-",
    groove: &[
        (KICK, "X..x..x.X.....x."),
        (SNARE, "....X..o.o..X.oo"),
        (LOW_TOM, "..o.......xo...."),
        (TAMBOURINE, "x.o."),
    ],
    fill: FILL_IN_FOUR,
};

impl Theme {
    fn song(&self) -> Song {
        let [chord, root] = if self.beats_per_bar == 3 {
            ["c-----------", "1-----------"]
        } else {
            ["c---------------", "1---------------"]
        };
        let backing = [
            Backing(self.pad.with_pan_reverb(80, 120), chord, 53),
            Backing(self.arpeggio.0.with_pan_reverb(40, 95), self.arpeggio.1, 48),
            Backing(CALM_BASS, root, 33),
            Backing(self.riff.0.with_pan_reverb(92, 35).in_layer(Layer::Fight), self.riff.1, 43),
            Backing(FIGHT_BASS, self.bass_pattern, 28),
            Drums(self.groove, self.fill),
            Crash,
        ];
        let calm = |melody| Melody(self.calm_lead.with_pan_reverb(68, 105).in_layer(Layer::Calm), melody, 0);
        let fight = |melody| Melody(self.fight_lead.with_pan_reverb(58, 60).in_layer(Layer::Fight), melody, 0);
        let section =
            |(chords, melody), velocity| Section::new(chords, velocity, &backing).with(&[calm(melody), fight(melody)]);
        Song {
            title: self.title,
            beats_per_minute: self.beats_per_minute,
            beats_per_bar: self.beats_per_bar,
            // The parts without a tune leave room for the level's own sounds.
            sections: vec![
                Section::new(self.tune.0, 88, &backing),
                section(self.tune, 92),
                section(self.bridge, 98),
                Section::new(self.bridge.0, 90, &backing),
                section(self.tune, 96),
            ],
        }
    }
}

pub fn all() -> [(&'static str, Song); 6] {
    [
        ("quay", QUAY),
        ("town", TOWN),
        ("cistern", CISTERN),
        ("aqueduct", AQUEDUCT),
        ("foundry", FOUNDRY),
        ("alcazar", ALCAZAR),
    ]
    .map(|(name, theme)| (name, theme.song()))
}
