//! Standard MIDI files, flattened into one list of timed messages.

use super::riff;
#[cfg(test)]
pub(crate) mod tests;

use crate::formats::FormatError;
use std::ops::Range;

const DEFAULT_BEAT_MICROSECONDS: u32 = 500_000;
const MAX_EVENTS: usize = 4_000_000;
const META_TEXT: u8 = 0x01;
const META_MARKER: u8 = 0x06;
const META_CUE: u8 = 0x07;
const META_END_OF_TRACK: u8 = 0x2F;
const META_TEMPO: u8 = 0x51;

#[derive(Clone, Debug)]
pub struct Song {
    tracks: usize,
    seconds: f64,
    repeated: Range<f64>,
    events: Vec<MidiEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MidiEvent {
    pub seconds: f64,
    /// The channel is in 0..16.
    pub channel: u8,
    pub message: MidiMessage,
}

/// Every `u8` here is in 0..128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MidiMessage {
    /// The velocity is above 0.
    NoteOn {
        key: u8,
        velocity: u8,
    },
    NoteOff {
        key: u8,
    },
    Control {
        controller: u8,
        value: u8,
    },
    Program(u8),
    /// The bend has 14 bits, and is centred on 8192.
    PitchBend(u16),
}

impl Song {
    pub fn tracks(&self) -> usize {
        self.tracks
    }

    pub fn note_count(&self) -> usize {
        let is_note = |event: &&MidiEvent| matches!(event.message, MidiMessage::NoteOn { .. });
        self.events.iter().filter(is_note).count()
    }

    /// The song's length, to the end of the longest track.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The part that repeats: the whole song, unless a loop is marked.
    pub fn repeated_seconds(&self) -> Range<f64> {
        self.repeated.clone()
    }

    /// The events of all tracks, in order of time.
    pub(crate) fn events(&self) -> &[MidiEvent] {
        &self.events
    }
}

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MThd") || riff::has_form(bytes, b"RMID")
}

pub fn parse(bytes: &[u8]) -> Result<Song, FormatError> {
    let mut file = ByteReader { rest: bytes, offset: 0 };
    if riff::has_form(bytes, b"RMID") {
        let data = riff::open(bytes, b"RMID")?.find(b"data")?;
        file = ByteReader { rest: data.body, offset: data.offset };
    }
    let (tracks, clock) = read_header(&mut file)?;
    let mut entries = Vec::new();
    let mut found = 0;
    while found < tracks {
        if file.rest.is_empty() {
            return Err(file.error(format!("the file ends after {found} of its {tracks} tracks")));
        }
        // The standard has readers pass over chunks that they do not know.
        if let (b"MTrk", track) = file.chunk()? {
            read_track(track, &mut entries)?;
            found += 1;
        }
    }
    // The sort is stable, so that messages on one tick keep the file's order.
    entries.sort_by_key(|&(tick, _)| tick);

    let mut song = Song { tracks, seconds: 0.0, repeated: 0.0..0.0, events: Vec::new() };
    let mut loop_start = None;
    let mut loop_end = None;
    let mut last_tick = 0;
    let mut beat_microseconds = DEFAULT_BEAT_MICROSECONDS;
    for (tick, entry) in entries {
        song.seconds += (tick - last_tick) as f64 * clock.tick_seconds(beat_microseconds);
        last_tick = tick;
        match entry {
            TrackEntry::Message { channel, message } => {
                song.events.push(MidiEvent { seconds: song.seconds, channel, message })
            }
            TrackEntry::BeatMicroseconds(tempo) => beat_microseconds = tempo,
            TrackEntry::LoopStart => _ = loop_start.get_or_insert(song.seconds),
            TrackEntry::LoopEnd => loop_end = Some(song.seconds),
            TrackEntry::EndOfTrack => {}
        }
    }
    let start = loop_start.filter(|&start| start < song.seconds).unwrap_or(0.0);
    song.repeated = start..loop_end.filter(|&end| end > start).unwrap_or(song.seconds);
    Ok(song)
}

type Tick = u64;

enum TrackEntry {
    Message { channel: u8, message: MidiMessage },
    BeatMicroseconds(u32),
    LoopStart,
    LoopEnd,
    EndOfTrack,
}

impl TrackEntry {
    /// RPG Maker starts a loop with controller 111. XMI and EMIDI have 116 and 117, and EMIDI also 118 and 119.
    fn for_controller(message: MidiMessage, is_emidi: bool) -> Option<Self> {
        match message {
            MidiMessage::Control { controller: 111, .. } if !is_emidi => Some(Self::LoopStart),
            // Any other value is a count, for a repeat within the song.
            MidiMessage::Control { controller: 116 | 118, value: 0 | 127 } => Some(Self::LoopStart),
            MidiMessage::Control { controller: 117 | 119, .. } => Some(Self::LoopEnd),
            _ => None,
        }
    }

    fn for_marker(text: &[u8], may_be_lyrics: bool) -> Option<Self> {
        let word = text.iter().filter(|letter| !b" _-\0".contains(letter)).map(u8::to_ascii_lowercase);
        match &word.take(16).collect::<Vec<_>>()[..] {
            b"loopstart" | b"loopbegin" => Some(Self::LoopStart),
            b"loopend" => Some(Self::LoopEnd),
            _ if may_be_lyrics => None,
            b"loop" | b"[" => Some(Self::LoopStart),
            b"]" => Some(Self::LoopEnd),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
enum TimeDivision {
    TicksPerBeat(f64),
    /// SMPTE timing, on which tempo has no effect.
    TicksPerSecond(f64),
}

impl TimeDivision {
    fn from_division(division: u16) -> Option<Self> {
        let [high, ticks_per_frame] = division.to_be_bytes();
        let frames_per_second = match high as i8 {
            0.. => return (division > 0).then_some(Self::TicksPerBeat(division.into())),
            -29 => 30_000.0 / 1001.0,
            negated @ (-24 | -25 | -30) => f64::from(-negated),
            _ => return None,
        };
        let rate = frames_per_second * f64::from(ticks_per_frame);
        (rate > 0.0).then_some(Self::TicksPerSecond(rate))
    }

    fn tick_seconds(self, beat_microseconds: u32) -> f64 {
        match self {
            Self::TicksPerBeat(ticks) => f64::from(beat_microseconds) / 1e6 / ticks,
            Self::TicksPerSecond(ticks) => 1.0 / ticks,
        }
    }
}

fn read_header(file: &mut ByteReader) -> Result<(usize, TimeDivision), FormatError> {
    if !file.rest.starts_with(b"MThd") {
        return Err(file.error("no `MThd` header, so this is not a MIDI file"));
    }
    let (_, mut header) = file.chunk()?;
    let start = header.offset;
    let format = header.number(2)?;
    let tracks = header.number(2)?;
    let division = header.number(2)?;
    if format > 1 {
        let cause = format!("MIDI format {format} cannot be played, only 0 and 1");
        return Err(FormatError::at_byte(start, cause));
    }
    if tracks == 0 {
        return Err(FormatError::at_byte(start + 2, "the song has no tracks"));
    }
    let clock = TimeDivision::from_division(division as u16)
        .ok_or_else(|| FormatError::at_byte(start + 4, format!("{division:#06x} is no time division")))?;
    Ok((tracks as usize, clock))
}

fn read_track(mut track: ByteReader, entries: &mut Vec<(Tick, TrackEntry)>) -> Result<(), FormatError> {
    let mut tick = 0;
    // The status is kept across meta and SysEx events: the standard says not to, but real files count on it.
    let mut running_status = None;
    // EMIDI names a track's sound cards with controller 110, and then means something else by 111.
    let mut is_emidi = false;
    let mut is_in_endless_repeat = false;
    while !track.rest.is_empty() {
        if entries.len() >= MAX_EVENTS {
            return Err(track.error(format!("a song has at most {MAX_EVENTS} events")));
        }
        tick += Tick::from(track.variable_number()?);
        let start = track.offset;
        let status = match track.rest.first() {
            Some(..0x80) => running_status.ok_or_else(|| track.error("data with no status byte"))?,
            _ => track.byte()?,
        };
        match status {
            ..0xF0 => {
                running_status = Some(status);
                let channel = status & 0x0F;
                let message = read_message(status, &mut track)?;
                let controller =
                    if let Some(MidiMessage::Control { controller, .. }) = message { controller } else { 0 };
                let mark = message.and_then(|message| TrackEntry::for_controller(message, is_emidi));
                is_emidi |= controller == 110;
                if matches!(controller, 116 | 118) {
                    is_in_endless_repeat = mark.is_some();
                }
                let counts = |mark: &TrackEntry| matches!(mark, TrackEntry::LoopStart) || is_in_endless_repeat;
                entries.extend(mark.filter(counts).map(|mark| (tick, mark)));
                entries.extend(message.map(|message| (tick, TrackEntry::Message { channel, message })));
            }
            0xF0 | 0xF7 => _ = track.counted_bytes()?,
            0xFF => match (track.byte()?, track.counted_bytes()?) {
                (META_END_OF_TRACK, _) => break,
                (kind @ (META_TEXT | META_MARKER | META_CUE), text) => {
                    entries.extend(TrackEntry::for_marker(text, kind == META_TEXT).map(|mark| (tick, mark)))
                }
                (META_TEMPO, tempo @ [_, _, _]) => {
                    entries.push((tick, TrackEntry::BeatMicroseconds(big_endian(tempo))))
                }
                _ => {}
            },
            _ => {
                return Err(FormatError::at_byte(start, format!("{status:#04x} starts no event")));
            }
        }
    }
    entries.push((tick, TrackEntry::EndOfTrack));
    Ok(())
}

/// `None` for aftertouch, which neither synthesiser plays.
fn read_message(status: u8, track: &mut ByteReader) -> Result<Option<MidiMessage>, FormatError> {
    let kind = status & 0xF0;
    // Some sequencers write values over 127, meaning "as much as possible".
    let mut data = || track.byte().map(|byte| byte.min(127));
    let first = data()?;
    let second = if matches!(kind, 0xC0 | 0xD0) { 0 } else { data()? };
    Ok(match kind {
        0x90 if second > 0 => Some(MidiMessage::NoteOn { key: first, velocity: second }),
        0x80 | 0x90 => Some(MidiMessage::NoteOff { key: first }),
        0xB0 => Some(MidiMessage::Control { controller: first, value: second }),
        0xC0 => Some(MidiMessage::Program(first)),
        0xE0 => Some(MidiMessage::PitchBend(u16::from(second) << 7 | u16::from(first))),
        _ => None,
    })
}

fn big_endian(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
}

struct ByteReader<'a> {
    rest: &'a [u8],
    /// Where `rest` starts in the file.
    offset: usize,
}

impl<'a> ByteReader<'a> {
    fn error(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at_byte(self.offset, cause)
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        let (taken, rest) = self
            .rest
            .split_at_checked(count)
            .ok_or_else(|| self.error(format!("cut short: {} of {count} bytes are there", self.rest.len())))?;
        self.rest = rest;
        self.offset += count;
        Ok(taken)
    }

    fn byte(&mut self) -> Result<u8, FormatError> {
        Ok(self.take(1)?[0])
    }

    fn number(&mut self, bytes: usize) -> Result<u32, FormatError> {
        self.take(bytes).map(big_endian)
    }

    fn variable_number(&mut self) -> Result<u32, FormatError> {
        let start = self.offset;
        let mut number = 0;
        for _ in 0..4 {
            let byte = self.byte()?;
            number = number << 7 | u32::from(byte & 0x7F);
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(FormatError::at_byte(start, "a number runs past four bytes"))
    }

    fn counted_bytes(&mut self) -> Result<&'a [u8], FormatError> {
        let count = self.variable_number()?;
        self.take(count as usize)
    }

    fn chunk(&mut self) -> Result<(&'a [u8], Self), FormatError> {
        let tag = self.take(4)?;
        let size = self.number(4)?;
        let offset = self.offset;
        let rest = self.take(size as usize)?;
        Ok((tag, Self { rest, offset }))
    }
}
