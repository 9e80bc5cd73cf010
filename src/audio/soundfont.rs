//! SoundFont 2 files, played by rustysynth.
//!
//! rustysynth allocates whatever a chunk claims and trusts the indices in the tables, so it is
//! only shown a file put together from chunks that have been checked.

use super::AudioError;
use super::block::{BLOCK_FRAMES, Block, SAMPLE_RATE, SILENCE};
use super::sequencer::MidiBackend;
use crate::formats::FormatError;
use crate::formats::binary::u16_at;
use crate::formats::midi::MidiMessage;
use crate::formats::riff::{self, Chunk, Tag};
use rustysynth::{Synthesizer, SynthesizerSettings};
use std::array;
use std::cell::Cell;
use std::io::{Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once};

const POLYPHONY: usize = 48;
/// Brings a typical font near the built-in synthesiser's loudness.
const MASTER_VOLUME: f32 = 0.45;

#[derive(Clone)]
pub struct SoundFont(Arc<rustysynth::SoundFont>);

impl SoundFont {
    pub fn parse(bytes: &[u8]) -> Result<Self, FormatError> {
        let file = riff::open(bytes, b"sfbk")?;
        let samples = file.find(b"sdta")?.find(b"smpl")?;
        let tables = checked_tables(file.find(b"pdta")?, samples.body.len() / 2)?;
        let before = [
            riff::header(b"RIFF", 0),
            b"sfbk".to_vec(),
            list_header(b"INFO", 0),
            list_header(b"sdta", 8 + samples.body.len()),
            riff::header(b"smpl", samples.body.len()),
        ]
        .concat();
        let after = [list_header(b"pdta", tables.len()), tables].concat();
        let mut checked = before.as_slice().chain(samples.body).chain(after.as_slice());
        rustysynth::SoundFont::new(&mut checked)
            .map(|font| Self(Arc::new(font)))
            .map_err(|cause| FormatError::whole_file(format!("bad SoundFont: {cause}")))
    }
}

fn list_header(form: &Tag, content_bytes: usize) -> Vec<u8> {
    [riff::header(b"LIST", form.len() + content_bytes), form.to_vec()].concat()
}

/// The chunks of the `pdta` list that rustysynth uses.
fn checked_tables(list: Chunk, sample_count: usize) -> Result<Vec<u8>, FormatError> {
    let table = |tag, record_bytes| RecordTable::find(list, tag, record_bytes);
    let presets = [table(b"phdr", 38)?, table(b"pbag", 4)?, table(b"pgen", 4)?];
    let instruments = [table(b"inst", 22)?, table(b"ibag", 4)?, table(b"igen", 4)?];
    for ([headers, zones, generators], zone_field) in [(&presets, 24), (&instruments, 20)] {
        headers.check_indices(zone_field, zones)?;
        zones.check_indices(0, generators)?;
    }
    let samples = table(b"shdr", 46)?;
    samples.check_sample_points(sample_count)?;
    let tables = presets.iter().chain(&instruments).chain([&samples]);
    Ok(tables
        .flat_map(|RecordTable { chunk, .. }| [&riff::header(&chunk.tag, chunk.body.len()), chunk.body].concat())
        .collect())
}

/// Records of one size, of which the last only marks the end.
struct RecordTable<'a> {
    chunk: Chunk<'a>,
    record_bytes: usize,
}

impl<'a> RecordTable<'a> {
    fn find(list: Chunk<'a>, tag: &Tag, record_bytes: usize) -> Result<Self, FormatError> {
        let chunk = list.find(tag)?;
        if chunk.body.is_empty() || !chunk.body.len().is_multiple_of(record_bytes) {
            let name = tag.escape_ascii();
            return Err(chunk.error(format!("`{name}` is not made of {record_bytes}-byte records")));
        }
        Ok(Self { chunk, record_bytes })
    }

    fn records(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.chunk.body.chunks_exact(self.record_bytes)
    }

    fn error_at(&self, record: usize, cause: String) -> FormatError {
        FormatError::at_byte(self.chunk.offset + record * self.record_bytes, cause)
    }

    /// The 16 bits at `field` must point into `target` and never go backwards.
    fn check_indices(&self, field: usize, target: &RecordTable) -> Result<(), FormatError> {
        let mut allowed = 0..target.records().len();
        for (record_index, record) in self.records().enumerate() {
            let index = usize::from(u16_at(record, field));
            if !allowed.contains(&index) {
                let name = target.chunk.tag.escape_ascii();
                return Err(self.error_at(record_index, format!("index {index} into `{name}` is not in {allowed:?}")));
            }
            allowed.start = index;
        }
        Ok(())
    }

    /// Each sample header has a start, an end and two loop points after its name.
    fn check_sample_points(&self, sample_count: usize) -> Result<(), FormatError> {
        for (record_index, record) in self.records().enumerate().take(self.records().len() - 1) {
            let (points, _) = record[20..36].as_chunks();
            if points.iter().any(|&point| u32::from_le_bytes(point) as usize > sample_count) {
                return Err(self.error_at(record_index, format!("sample {record_index} lies outside the sample data")));
            }
        }
        Ok(())
    }
}

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Makes a panic inside `run_guarded` print a plain message that blames the SoundFont.
fn install_panic_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |report| match IS_GUARDED.get() {
            true => {
                _ = writeln!(
                    std::io::stderr(),
                    "niebla: the SoundFont cannot play a note of this song, so the music stops"
                )
            }
            false => previous_hook(report),
        }));
    });
}

pub struct SoundFontSynth {
    synthesizer: Synthesizer,
    has_failed: bool,
}

impl SoundFontSynth {
    pub fn new(font: &SoundFont) -> Result<Self, AudioError> {
        install_panic_hook();
        let mut settings = SynthesizerSettings::new(SAMPLE_RATE as i32);
        settings.block_size = BLOCK_FRAMES;
        settings.maximum_polyphony = POLYPHONY;
        let mut synthesizer =
            Synthesizer::new(&font.0, &settings).map_err(|cause| AudioError::Synthesiser(cause.to_string()))?;
        synthesizer.set_master_volume(MASTER_VOLUME);
        Ok(Self { synthesizer, has_failed: false })
    }

    /// rustysynth reads past its samples when a very short loop is played very high, which
    /// depends on the song. On SDL's thread that would abort the game; here it ends the music.
    fn run_guarded(&mut self, action: impl FnOnce(&mut Synthesizer)) {
        if !self.has_failed {
            let action = AssertUnwindSafe(|| action(&mut self.synthesizer));
            IS_GUARDED.set(true);
            self.has_failed = panic::catch_unwind(action).is_err();
            IS_GUARDED.set(false);
        }
    }
}

impl MidiBackend for SoundFontSynth {
    fn send(&mut self, channel: u8, message: MidiMessage) {
        let [command, first, second] = match message {
            MidiMessage::NoteOff { key } => [0x80, key, 0],
            MidiMessage::NoteOn { key, velocity } => [0x90, key, velocity],
            MidiMessage::Control { controller, value } => [0xB0, controller, value],
            MidiMessage::Program(program) => [0xC0, program, 0],
            MidiMessage::PitchBend(bend) => [0xE0, (bend & 0x7F) as u8, (bend >> 7) as u8],
        }
        .map(i32::from);
        self.run_guarded(|synthesizer| synthesizer.process_midi_message(channel.into(), command, first, second));
    }

    fn next_block(&mut self) -> Block {
        let [mut left, mut right] = [[0.0; BLOCK_FRAMES]; 2];
        self.run_guarded(|synthesizer| synthesizer.render(&mut left, &mut right));
        // A font's filter settings can blow up, and must not take the effects with them.
        if left.iter().chain(&right).all(|sample| sample.abs() < 16.0) {
            array::from_fn(|index| [left[index], right[index]])
        } else {
            SILENCE
        }
    }
}
