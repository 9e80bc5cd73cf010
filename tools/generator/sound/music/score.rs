//! A song as sections played by instruments, and its encoding as a format 1 MIDI file.

use super::notation::{self, Articulation, Chord, MidiKey, NoteEvent};
use crate::noise::Rng;
use midly::{Format, Header, MetaMessage, MidiMessage, Smf, Timing, Track, TrackEvent, TrackEventKind};

const STEPS_PER_BEAT: u32 = 4;
const TICKS_PER_STEP: u32 = 24;
const STRUM_TICKS: u32 = 2;
const DRUM_CHANNEL: u8 = 9;
const LAYER_CONTROLLER: u8 = 102;

/// The keys of the General MIDI drum kit.
pub mod drums {
    use super::MidiKey;

    pub const KICK: MidiKey = 36;
    pub const SIDE_STICK: MidiKey = 37;
    pub const SNARE: MidiKey = 38;
    pub const CLAP: MidiKey = 39;
    pub const LOW_TOM: MidiKey = 41;
    pub const HI_HAT: MidiKey = 42;
    pub const MID_TOM: MidiKey = 45;
    pub const OPEN_HI_HAT: MidiKey = 46;
    pub const HIGH_TOM: MidiKey = 48;
    pub const CRASH: MidiKey = 49;
    pub const RIDE: MidiKey = 51;
    pub const TAMBOURINE: MidiKey = 54;
    pub const MARACAS: MidiKey = 70;
    pub const CLAVES: MidiKey = 75;
    pub const TRIANGLE: MidiKey = 81;
}

/// An instrument, which gets its own track and channel. The numbers are MIDI's, in 0..128.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Instrument {
    name: &'static str,
    /// The General MIDI program, or `None` for drums.
    program: Option<u8>,
    volume: u8,
    pan: u8,
    reverb: u8,
    layer: Option<Layer>,
}

/// When an instrument is heard, as the value of the game's controller for that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Calm = 1,
    Fight = 127,
}

impl Instrument {
    const DRUMS: Self = Self { program: None, ..Self::new("Drums", 0, 98) };

    pub const fn new(name: &'static str, program: u8, volume: u8) -> Self {
        Self { name, program: Some(program), volume, pan: 64, reverb: 30, layer: None }
    }

    pub const fn in_layer(self, layer: Layer) -> Self {
        Self { layer: Some(layer), ..self }
    }

    pub const fn with_pan_reverb(self, pan: u8, reverb: u8) -> Self {
        Self { pan, reverb, ..self }
    }
}

/// A pattern for each drum.
pub type Groove = &'static [(MidiKey, &'static str)];

/// What one instrument plays in a section. See [`notation`] for what the strings mean.
#[derive(Clone, Copy)]
pub enum Line {
    /// A melody, and the octaves to transpose it up by.
    Melody(Instrument, &'static str, i8),
    /// A pattern that follows the chords, and the lowest key that it may use.
    Backing(Instrument, &'static str, MidiKey),
    /// A groove, and the fill that replaces it in the last bar.
    Drums(Groove, Groove),
    /// A cymbal on the first beat.
    Crash,
}

pub struct Section {
    /// The chord of each bar.
    chords: Vec<Chord>,
    velocity: u8,
    lines: Vec<Line>,
}

impl Section {
    pub fn new(chords: &str, velocity: u8, lines: &[Line]) -> Self {
        let chords = chords.split_whitespace().map(Chord::parse).collect();
        Self { chords, velocity, lines: lines.to_vec() }
    }

    pub fn with(mut self, lines: &[Line]) -> Self {
        self.lines.extend(lines);
        self
    }

    fn steps(&self, bar_steps: u32) -> u32 {
        self.chords.len() as u32 * bar_steps
    }

    fn notes(&self, line: Line, bar_steps: u32) -> Vec<NoteEvent> {
        match line {
            Line::Melody(_, text, octaves) => {
                assert_eq!(text.split('|').count(), self.chords.len(), "bars in `{text}`");
                let mut notes = notation::parse_melody(text, bar_steps);
                for key in notes.iter_mut().flat_map(|note| &mut note.keys) {
                    *key = key.saturating_add_signed(12 * octaves);
                }
                notes
            }
            Line::Backing(_, pattern, lowest) => notation::parse_backing(pattern, &self.chords, bar_steps, lowest),
            Line::Drums(groove, fill) => {
                let steps = self.steps(bar_steps);
                let play = |groove: Groove| {
                    groove.iter().flat_map(move |&(drum, pattern)| notation::parse_drums(pattern, drum, steps))
                };
                let in_last_bar = |note: &NoteEvent| note.step >= steps - bar_steps;
                play(groove).filter(|note| !in_last_bar(note)).chain(play(fill).filter(in_last_bar)).collect()
            }
            Line::Crash => notation::parse_drums("X", drums::CRASH, 1).collect(),
        }
    }
}

impl Line {
    fn instrument(&self) -> Instrument {
        match *self {
            Self::Melody(instrument, ..) | Self::Backing(instrument, ..) => instrument,
            Self::Drums(..) | Self::Crash => Instrument::DRUMS,
        }
    }
}

pub struct Song {
    pub title: &'static str,
    pub beats_per_minute: u32,
    pub beats_per_bar: u8,
    pub sections: Vec<Section>,
}

type Tick = u32;

impl Song {
    pub fn to_midi(&self) -> Vec<u8> {
        let meta_messages = [
            MetaMessage::TrackName(self.title.as_bytes()),
            MetaMessage::TimeSignature(self.beats_per_bar, 2, 24, 8),
            MetaMessage::Tempo((60_000_000 / self.beats_per_minute).into()),
        ];
        let mut tracks = vec![self.track(meta_messages.map(|meta| (0, TrackEventKind::Meta(meta))))];
        let mut free_channels = (0..16).filter(|&channel| channel != DRUM_CHANNEL);
        for instrument in self.instruments() {
            let channel = instrument.program.and_then(|_| free_channels.next()).unwrap_or(DRUM_CHANNEL).into();
            let name = TrackEventKind::Meta(MetaMessage::TrackName(instrument.name.as_bytes()));
            let messages = self.messages(instrument).into_iter();
            let events = messages.map(|(tick, message)| (tick, TrackEventKind::Midi { channel, message }));
            tracks.push(self.track([(0, name)].into_iter().chain(events)));
        }
        let timing = Timing::Metrical(((STEPS_PER_BEAT * TICKS_PER_STEP) as u16).into());
        let mut bytes = Vec::new();
        Smf { header: Header::new(Format::Parallel, timing), tracks }
            .write_std(&mut bytes)
            .expect("a MIDI file is written to memory");
        bytes
    }

    fn bar_steps(&self) -> u32 {
        u32::from(self.beats_per_bar) * STEPS_PER_BEAT
    }

    /// The instruments, in order of entry.
    fn instruments(&self) -> Vec<Instrument> {
        let mut instruments = Vec::new();
        for line in self.sections.iter().flat_map(|section| &section.lines) {
            if !instruments.contains(&line.instrument()) {
                instruments.push(line.instrument());
            }
        }
        instruments
    }

    /// Every track ends on the last bar line, so that the loop keeps time.
    fn track<'a>(&self, events: impl IntoIterator<Item = (Tick, TrackEventKind<'a>)>) -> Track<'a> {
        let steps: u32 = self.sections.iter().map(|section| section.steps(self.bar_steps())).sum();
        let end = (steps * TICKS_PER_STEP, TrackEventKind::Meta(MetaMessage::EndOfTrack));
        let mut last = 0;
        let with_delta = |(tick, kind): (Tick, _)| {
            let delta = (tick - std::mem::replace(&mut last, tick)).into();
            TrackEvent { delta, kind }
        };
        events.into_iter().chain([end]).map(with_delta).collect()
    }

    fn messages(&self, instrument: Instrument) -> Vec<(Tick, MidiMessage)> {
        let mut messages = vec![(0, MidiMessage::ProgramChange { program: instrument.program.unwrap_or(0).into() })];
        // The drums of a song with layers wait for a fight.
        let has_layers = self.instruments().iter().any(|instrument| instrument.layer.is_some());
        let layer = instrument.layer.or((has_layers && instrument.program.is_none()).then_some(Layer::Fight));
        let controllers = [(7, instrument.volume), (10, instrument.pan), (91, instrument.reverb)];
        for (controller, value) in controllers.into_iter().chain(layer.map(|layer| (LAYER_CONTROLLER, layer as u8))) {
            messages.push((0, MidiMessage::Controller { controller: controller.into(), value: value.into() }));
        }
        let mut rng = Rng::new(instrument.program.unwrap_or(128).into());
        let mut first_step = 0;
        for section in &self.sections {
            let lines = section.lines.iter().filter(|line| line.instrument() == instrument);
            for note in lines.flat_map(|&line| section.notes(line, self.bar_steps())) {
                let velocity = f32::from(section.velocity) * velocity_scale(&note) * rng.range(0.95, 1.05);
                let start = (first_step + note.step) * TICKS_PER_STEP;
                // The note ends just before the next, which may be on the same key.
                let end = start + note.duration * TICKS_PER_STEP - 3;
                let spread = if note.articulation == Articulation::Strummed { STRUM_TICKS } else { 0 };
                for (order, &key) in (0..).zip(&note.keys) {
                    let note_on = |velocity: u8| MidiMessage::NoteOn { key: key.into(), vel: velocity.into() };
                    messages.push((start + order * spread, note_on(velocity.min(127.0) as u8)));
                    messages.push((end, note_on(0)));
                }
            }
            first_step += section.steps(self.bar_steps());
        }
        messages.sort_by_key(|&(tick, _)| tick);
        messages
    }
}

/// Plain notes are lighter when short and off the beat.
fn velocity_scale(note: &NoteEvent) -> f32 {
    match note.articulation {
        Articulation::Hard => 1.15,
        Articulation::Soft => 0.68,
        _ if note.duration > 2 || note.step.is_multiple_of(STEPS_PER_BEAT) => 1.0,
        _ => 0.9,
    }
}
