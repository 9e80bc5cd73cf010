//! The MIDI sequencer, which plays a song in a loop.

use super::block::{BLOCK_FRAMES, Block, SAMPLE_RATE};
use super::soundfont::SoundFontSynth;
use super::synth::Synth;
use super::{AudioError, SoundFont};
use crate::formats::midi::{MidiEvent, MidiMessage, Song};

/// A song of next to no length would otherwise be a buzz.
const MIN_LOOP_SECONDS: f64 = 0.25;
/// Further events wait for the next block, so that no file can stall the audio thread.
const MAX_EVENTS_PER_BLOCK: usize = 512;

/// A loop sets up again no more than this many of the last events before it.
const MAX_CHASED_EVENTS: usize = 512;
const USUAL_VOLUME: u8 = 100;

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
    /// The standard leaves this one free. From 64 on, its channel plays only in a fight, and from 1 to 63 only outside one.
    pub const LAYER: u8 = 102;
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
    (controller::VOLUME, USUAL_VOLUME),
    (controller::PAN, 64),
    (controller::REVERB, 40),
];

pub trait MidiBackend: Send {
    fn send(&mut self, channel: u8, message: MidiMessage);
    fn next_block(&mut self) -> Block;
}

pub struct Sequencer {
    song: Song,
    /// The events before the loop that leave the channels as they are at its start.
    chased: Vec<MidiEvent>,
    channels: LayeredChannels,
    seconds: f64,
    next_event: usize,
}

/// Passes messages on, and scales the volume of each channel that belongs to a layer.
struct LayeredChannels {
    backend: Box<dyn MidiBackend>,
    layers: [u8; CHANNELS],
    /// Each channel's volume as the song has set it, and as it was last sent.
    volumes: [[u8; 2]; CHANNELS],
    intensity: f32,
}

impl LayeredChannels {
    fn send(&mut self, channel: u8, message: MidiMessage) {
        if let MidiMessage::Control { controller: controller::VOLUME, value } = message {
            self.volumes[usize::from(channel)][0] = value;
        } else {
            self.backend.send(channel, message);
        }
        self.update_volume(channel);
    }

    fn update_volume(&mut self, channel: u8) {
        let gain = match self.layers[usize::from(channel)] {
            0 => 1.0,
            1..64 => 1.0 - self.intensity,
            64.. => self.intensity,
        };
        let [set, sent] = &mut self.volumes[usize::from(channel)];
        // A channel's gain goes with the square of its volume.
        let value = (f32::from(*set) * gain.sqrt()).round() as u8;
        if std::mem::replace(sent, value) != value {
            self.backend.send(channel, MidiMessage::Control { controller: controller::VOLUME, value });
        }
    }
}

impl Sequencer {
    pub fn new(song: Song, soundfont: Option<SoundFont>, has_layers: bool) -> Result<Self, AudioError> {
        let backend: Box<dyn MidiBackend> = match soundfont {
            Some(soundfont) => Box::new(SoundFontSynth::new(&soundfont)?),
            None => Box::new(Synth::new()),
        };
        let mut layers = [0; CHANNELS];
        for event in song.events().iter().filter(|_| has_layers) {
            if let MidiMessage::Control { controller: controller::LAYER, value } = event.message {
                layers[usize::from(event.channel)] = value;
            }
        }
        let channels = LayeredChannels { backend, layers, volumes: [[USUAL_VOLUME; 2]; CHANNELS], intensity: 0.0 };
        Ok(Self { chased: chased_events(&song), song, channels, seconds: 0.0, next_event: 0 })
    }

    /// `intensity` runs from 0 while the player explores to 1 in a fight.
    pub fn next_block(&mut self, intensity: f32) -> Block {
        if std::mem::replace(&mut self.channels.intensity, intensity) != intensity {
            (0..CHANNELS as u8).for_each(|channel| self.channels.update_volume(channel));
        }
        let repeated = self.song.repeated_seconds();
        let end = repeated.end.max(repeated.start + MIN_LOOP_SECONDS);
        // An event right on a marked end belongs to what would follow the loop.
        let is_inside = |event: &&MidiEvent| event.seconds < repeated.end || repeated.end == self.song.seconds();
        for _ in 0..MAX_EVENTS_PER_BLOCK {
            match self.song.events().get(self.next_event).filter(is_inside) {
                Some(event) if event.seconds <= self.seconds => {
                    self.channels.send(event.channel, event.message);
                    self.next_event += 1;
                }
                None if self.seconds >= end => {
                    // The part of a block left over is kept, so the beat does not drift.
                    self.seconds = repeated.start + (self.seconds - repeated.start) % (end - repeated.start);
                    self.next_event = self.song.events().partition_point(|event| event.seconds < repeated.start);
                    reset(&mut self.channels, &self.chased);
                }
                _ => break,
            }
        }
        self.seconds += BLOCK_FRAMES as f64 / f64::from(SAMPLE_RATE);
        self.channels.backend.next_block()
    }
}

/// Notes are released rather than stopped, and ring on into the next loop.
fn reset(channels: &mut LayeredChannels, chased: &[MidiEvent]) {
    for channel in 0..CHANNELS as u8 {
        for (controller, value) in CHANNEL_RESET {
            channels.send(channel, MidiMessage::Control { controller, value });
        }
        channels.send(channel, MidiMessage::Program(0));
    }
    chased.iter().for_each(|event| channels.send(event.channel, event.message));
}

/// The last program, bend and value of each controller before the loop, in their order.
fn chased_events(song: &Song) -> Vec<MidiEvent> {
    use controller::{ALL_SOUND_OFF, DATA_ENTRY, DATA_ENTRY_FINE, PARAMETER, UNREGISTERED_PARAMETER_FINE};
    let mut seen = std::collections::HashSet::new();
    let is_needed = |event: &&MidiEvent| match event.message {
        MidiMessage::NoteOn { .. }
        | MidiMessage::NoteOff { .. }
        | MidiMessage::Control { controller: ALL_SOUND_OFF, .. } => false,
        // These mean something only in their whole sequence.
        MidiMessage::Control {
            controller: DATA_ENTRY | DATA_ENTRY_FINE | UNREGISTERED_PARAMETER_FINE..=PARAMETER,
            ..
        } => true,
        MidiMessage::Control { controller, .. } => seen.insert((event.channel, controller)),
        MidiMessage::Program(_) => seen.insert((event.channel, 128)),
        MidiMessage::PitchBend(_) => seen.insert((event.channel, 129)),
    };
    let before = song.events().iter().rev().skip_while(|event| event.seconds >= song.repeated_seconds().start);
    let mut chased: Vec<_> = before.filter(is_needed).take(MAX_CHASED_EVENTS).copied().collect();
    chased.reverse();
    chased
}
