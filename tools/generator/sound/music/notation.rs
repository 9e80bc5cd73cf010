//! Parsers for the text notations that the songs are written in. Time goes in steps, four to a beat.

/// A MIDI key: 60 is middle C, written `C4`.
pub type MidiKey = u8;

/// A note or a chord, with its start and duration in steps.
pub struct NoteEvent {
    pub step: u32,
    pub duration: u32,
    pub keys: Vec<MidiKey>,
    pub articulation: Articulation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Articulation {
    Plain,
    Soft,
    Hard,
    /// Each key sounds just after the one before.
    Strummed,
}

/// The semitones above C of the name that `text` starts with, and the rest of `text`.
fn pitch_class(text: &str) -> (u8, &str) {
    let natural = "C D EF G A B".find(&text[..1]).expect("a note's name") as u8;
    match text.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &text[2..]),
        Some(b'b') => (natural - 1, &text[2..]),
        _ => (natural, &text[1..]),
    }
}

/// Parses `E4:6 F4:2 G4 r:6 | ...`: notes, or `r` for a rest, each as many steps long as it says or as
/// the one before. Bars are checked for length.
pub fn parse_melody(text: &str, bar_steps: u32) -> Vec<NoteEvent> {
    let mut notes = Vec::new();
    let mut step = 0;
    let mut duration = 0;
    for (bars, bar) in (1..).zip(text.split('|')) {
        for word in bar.split_whitespace() {
            let (name, length) = word.split_once(':').unwrap_or((word, ""));
            duration = length.parse().unwrap_or(duration);
            if name != "r" {
                let (class, octave) = pitch_class(name);
                let key = class + 12 * (1 + octave.parse::<u8>().expect("an octave"));
                notes.push(NoteEvent { step, duration, keys: vec![key], articulation: Articulation::Plain });
            }
            step += duration;
        }
        assert_eq!(step, bars * bar_steps, "the bar `{bar}` is the wrong length");
    }
    notes
}

/// A triad, written as `F`, `Bb` or `Dm`.
pub struct Chord {
    root: u8,
    third: u8,
}

impl Chord {
    pub fn parse(name: &str) -> Self {
        let (root, quality) = pitch_class(name);
        Self { root, third: if quality == "m" { 3 } else { 4 } }
    }

    fn keys(&self, symbol: char, lowest: MidiKey) -> Vec<MidiKey> {
        let from_lowest = |interval: u8| lowest + (self.root + interval + 12 - lowest % 12) % 12;
        let root = from_lowest(0);
        let triad = [0, self.third, 7];
        match symbol {
            '1'..='9' => {
                let index = symbol as u8 - b'1';
                vec![root + triad[usize::from(index % 3)] + 12 * (index / 3)]
            }
            'n' => vec![root + 1],
            'p' => vec![root, root + 7],
            // The chord is kept within one octave, so that each voice moves little from chord to chord.
            'c' | 's' => {
                let mut keys = triad.map(from_lowest).to_vec();
                keys.sort_unstable();
                keys.extend((symbol == 's').then_some(keys[0] + 12));
                keys
            }
            _ => panic!("`{symbol}` is no part of a chord"),
        }
    }
}

/// The step, symbol and duration of each note as `pattern` repeats.
fn symbols(pattern: &str, total_steps: u32) -> impl Iterator<Item = (u32, char, u32)> {
    let pattern = pattern.replace(' ', "");
    assert!(total_steps.is_multiple_of(pattern.len() as u32), "`{pattern}` does not fit");
    let symbols: Vec<char> = pattern.chars().cycle().take(total_steps as usize).collect();
    (0..symbols.len()).filter_map(move |step| {
        let held = symbols[step + 1..].iter().take_while(|&&symbol| symbol == '-').count();
        (!matches!(symbols[step], '.' | '-')).then_some((step as u32, symbols[step], 1 + held as u32))
    })
}

/// Parses one symbol a step, over one chord a bar: `1` to `9` climb the chord from its root, `n` is
/// the semitone above the root, `p` the root and fifth, `c` the chord and `s` a strum of it.
/// `-` holds and `.` rests.
pub fn parse_backing(pattern: &str, chords: &[Chord], bar_steps: u32, lowest: MidiKey) -> Vec<NoteEvent> {
    symbols(pattern, chords.len() as u32 * bar_steps)
        .map(|(step, symbol, duration)| NoteEvent {
            step,
            duration,
            keys: chords[(step / bar_steps) as usize].keys(symbol, lowest),
            articulation: if symbol == 's' { Articulation::Strummed } else { Articulation::Plain },
        })
        .collect()
}

/// Parses one symbol a step: `X` is hard, `x` plain, `o` soft and `.` a rest.
pub fn parse_drums(pattern: &str, drum: MidiKey, total_steps: u32) -> impl Iterator<Item = NoteEvent> {
    symbols(pattern, total_steps).map(move |(step, symbol, duration)| {
        let articulation = match symbol {
            'X' => Articulation::Hard,
            'o' => Articulation::Soft,
            _ => Articulation::Plain,
        };
        NoteEvent { step, duration, keys: vec![drum], articulation }
    })
}
