//! The MIDI sequencer, which plays a song in a loop.

use super::block::{BLOCK_FRAMES, Block, SAMPLE_RATE};
use super::soundfont::SoundFontSynth;
use super::synth::Synth;
use super::{AudioError, SoundFont};
use crate::formats::midi::{MidiMessage, Song};

/// A song of next to no length would otherwise be a buzz.
const MIN_LOOP_SECONDS: f64 = 0.25;
/// Further events wait for the next block, so that no file can stall the audio thread.
const MAX_EVENTS_PER_BLOCK: usize = 512;

pub const CHANNELS: usize = 16;
pub const DRUM_CHANNEL: u8 = 9;

/// Controller numbers, from the MIDI standard.
pub mod controller {
    pub const BANK: u8 = 0;
    pub const MODULATION: u8 = 1;
    pub const DATA_ENTRY: u8 = 6;
    pub const VOLUME: u8 = 7;
    pub const PAN: u8 = 10;
    pub const EXPRESSION: u8 = 11;
    pub const DATA_ENTRY_FINE: u8 = 38;
    pub const SUSTAIN: u8 = 64;
    pub const REVERB: u8 = 91;
    pub const UNREGISTERED_PARAMETER_FINE: u8 = 98;
    pub const UNREGISTERED_PARAMETER: u8 = 99;
    pub const PARAMETER_FINE: u8 = 100;
    pub const PARAMETER: u8 = 101;
    pub const ALL_SOUND_OFF: u8 = 120;
    pub const RESET_CONTROLLERS: u8 = 121;
    pub const ALL_NOTES_OFF: u8 = 123;
}

/// Ends a channel's notes and puts it back as General MIDI has it at power-on.
const CHANNEL_RESET: [(u8, u8); 11] = [
    (controller::PARAMETER, 0),
    (controller::PARAMETER_FINE, 0),
    (controller::DATA_ENTRY, 2),
    (controller::DATA_ENTRY_FINE, 0),
    (controller::SUSTAIN, 0),
    (controller::RESET_CONTROLLERS, 0),
    (controller::ALL_NOTES_OFF, 0),
    (controller::BANK, 0),
    (controller::VOLUME, 100),
    (controller::PAN, 64),
    (controller::REVERB, 40),
];

pub trait MidiBackend: Send {
    fn send(&mut self, channel: u8, message: MidiMessage);
    fn next_block(&mut self) -> Block;
}

pub struct MusicPlayer {
    song: Song,
    backend: Box<dyn MidiBackend>,
    seconds: f64,
    next_event: usize,
}

impl MusicPlayer {
    pub fn new(song: Song, soundfont: Option<SoundFont>) -> Result<Self, AudioError> {
        let backend: Box<dyn MidiBackend> = match soundfont {
            Some(soundfont) => Box::new(SoundFontSynth::new(&soundfont)?),
            None => Box::new(Synth::new()),
        };
        Ok(Self { song, backend, seconds: 0.0, next_event: 0 })
    }

    pub fn next_block(&mut self) -> Block {
        let length = self.song.seconds().max(MIN_LOOP_SECONDS);
        for _ in 0..MAX_EVENTS_PER_BLOCK {
            match self.song.events().get(self.next_event) {
                Some(event) if event.seconds <= self.seconds => {
                    self.backend.send(event.channel, event.message);
                    self.next_event += 1;
                }
                None if self.seconds >= length => {
                    // The part of a block left over is kept, so the beat does not drift.
                    self.seconds %= length;
                    self.rewind();
                }
                _ => break,
            }
        }
        self.seconds += BLOCK_FRAMES as f64 / f64::from(SAMPLE_RATE);
        self.backend.next_block()
    }

    /// Notes are released rather than stopped, and ring on into the next loop.
    fn rewind(&mut self) {
        self.next_event = 0;
        for channel in 0..CHANNELS as u8 {
            for (controller, value) in CHANNEL_RESET {
                self.backend.send(channel, MidiMessage::Control { controller, value });
            }
            self.backend.send(channel, MidiMessage::Program(0));
        }
    }
}
