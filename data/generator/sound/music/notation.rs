//! Parsers for the text notations that the songs are written in. Time goes in steps, four to a beat.

/// A MIDI key: 60 is middle C, written `C4`.
pub type Key = u8;

/// A note or a chord, with its start and duration in steps.
pub struct Stroke {
    pub step: u32,
    pub steps: u32,
    pub keys: Vec<Key>,
    pub touch: Touch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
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
pub fn melody(text: &str, bar_steps: u32) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    let mut step = 0;
    let mut steps = 0;
    for (bars, bar) in (1..).zip(text.split('|')) {
        for word in bar.split_whitespace() {
            let (name, length) = word.split_once(':').unwrap_or((word, ""));
            steps = length.parse().unwrap_or(steps);
            if name != "r" {
                let (class, octave) = pitch_class(name);
                let key = class + 12 * (1 + octave.parse::<u8>().expect("an octave"));
                strokes.push(Stroke { step, steps, keys: vec![key], touch: Touch::Plain });
            }
            step += steps;
        }
        assert_eq!(step, bars * bar_steps, "the bar `{bar}` is the wrong length");
    }
    strokes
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

    fn keys(&self, sign: char, lowest: Key) -> Vec<Key> {
        let from_lowest = |interval: u8| lowest + (self.root + interval + 12 - lowest % 12) % 12;
        let root = from_lowest(0);
        let triad = [0, self.third, 7];
        match sign {
            '1'..='9' => {
                let index = sign as u8 - b'1';
                vec![root + triad[usize::from(index % 3)] + 12 * (index / 3)]
            }
            'n' => vec![root + 1],
            'p' => vec![root, root + 7],
            // The chord is kept within one octave, so that each voice moves little from chord to chord.
            'c' | 's' => {
                let mut keys = triad.map(from_lowest).to_vec();
                keys.sort_unstable();
                keys.extend((sign == 's').then_some(keys[0] + 12));
                keys
            }
            _ => panic!("`{sign}` is no part of a chord"),
        }
    }
}

/// The step, symbol and duration of each note as `pattern` repeats.
fn signs(pattern: &str, total_steps: u32) -> impl Iterator<Item = (u32, char, u32)> {
    let pattern = pattern.replace(' ', "");
    assert!(total_steps.is_multiple_of(pattern.len() as u32), "`{pattern}` does not fit");
    let signs: Vec<char> = pattern.chars().cycle().take(total_steps as usize).collect();
    (0..signs.len()).filter_map(move |step| {
        let held = signs[step + 1..].iter().take_while(|&&sign| sign == '-').count();
        (!matches!(signs[step], '.' | '-')).then_some((step as u32, signs[step], 1 + held as u32))
    })
}

/// Parses one symbol a step, over one chord a bar: `1` to `9` climb the chord from its root, `n` is
/// the semitone above the root, `p` the root and fifth, `c` the chord and `s` a strum of it.
/// `-` holds and `.` rests.
pub fn figure(pattern: &str, chords: &[Chord], bar_steps: u32, lowest: Key) -> Vec<Stroke> {
    signs(pattern, chords.len() as u32 * bar_steps)
        .map(|(step, sign, steps)| Stroke {
            step,
            steps,
            keys: chords[(step / bar_steps) as usize].keys(sign, lowest),
            touch: if sign == 's' { Touch::Strummed } else { Touch::Plain },
        })
        .collect()
}

/// Parses one symbol a step: `X` is hard, `x` plain, `o` soft and `.` a rest.
pub fn beat(pattern: &str, drum: Key, total_steps: u32) -> impl Iterator<Item = Stroke> {
    signs(pattern, total_steps).map(move |(step, sign, steps)| {
        let touch = match sign {
            'X' => Touch::Hard,
            'o' => Touch::Soft,
            _ => Touch::Plain,
        };
        Stroke { step, steps, keys: vec![drum], touch }
    })
}
