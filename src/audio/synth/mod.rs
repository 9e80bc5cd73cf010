//! A General MIDI synthesiser that needs no files: two wavetables and noise through a filter.

mod channel;
mod drums;
mod note;
mod patch;
mod programs;
mod wavetables;

use super::block::{BLOCK_FRAMES, Block, FadeTails};
use super::reverb::Reverb;
use super::sequencer::{CHANNELS, DRUM_CHANNEL, MidiBackend, controller};
use crate::formats::midi::MidiMessage;
use channel::ChannelState;
use note::{Note, NoteStage};
use wavetables::Wavetables;

/// General MIDI asks for 24 voices.
const POLYPHONY: usize = 32;
const HALL_DECAY_SECONDS: f32 = 1.9;

pub struct Synth {
    waves: Wavetables,
    channels: [ChannelState; CHANNELS],
    /// The sounding notes. Their count never grows past [`POLYPHONY`].
    notes: Vec<Note>,
    notes_started: u32,
    tails: FadeTails,
    reverb: Reverb,
}

impl Synth {
    pub fn new() -> Self {
        Self {
            waves: Wavetables::new(),
            channels: [ChannelState::POWER_ON; CHANNELS],
            notes: Vec::with_capacity(POLYPHONY),
            notes_started: 0,
            tails: FadeTails::new(),
            reverb: Reverb::new(1.0, HALL_DECAY_SECONDS),
        }
    }

    fn note_on(&mut self, channel: u8, key: u8, velocity: u8) {
        let patch = if channel == DRUM_CHANNEL {
            self.cut_notes_where(|note| note.channel == channel && drums::chokes(key, note.key));
            drums::patch(key)
        } else {
            Some(programs::patch(self.channels[usize::from(channel)].program))
        };
        let Some(patch) = patch else { return };
        if self.notes.len() == POLYPHONY {
            let priority = |index: &usize| self.notes[*index].priority();
            let lowest = (0..POLYPHONY).min_by(|a, b| priority(a).total_cmp(&priority(b)));
            self.cut_note(lowest.unwrap_or(0));
        }
        self.notes_started = self.notes_started.wrapping_add(1);
        self.notes.push(Note::new(patch, channel, key, velocity, self.notes_started));
    }

    fn cut_note(&mut self, index: usize) {
        let mut note = self.notes.remove(index);
        if note.has_sounded() {
            let channel = &self.channels[usize::from(note.channel)];
            let mut discarded_reverb = [0.0; BLOCK_FRAMES];
            self.tails.fade_out(|block| note.render(&self.waves, channel, block, &mut discarded_reverb));
        }
    }

    fn cut_notes_where(&mut self, is_cut: impl Fn(&Note) -> bool) {
        while let Some(index) = self.notes.iter().position(&is_cut) {
            self.cut_note(index);
        }
    }

    /// The channel's notes whose keys are down, oldest first.
    fn held_notes(&mut self, channel: u8) -> impl Iterator<Item = &mut Note> {
        let notes = self.notes.iter_mut();
        notes.filter(move |note| note.channel == channel && note.stage == NoteStage::Held)
    }
}

impl MidiBackend for Synth {
    fn send(&mut self, channel: u8, message: MidiMessage) {
        let state = &mut self.channels[usize::from(channel)];
        match message {
            MidiMessage::NoteOn { key, velocity } => self.note_on(channel, key, velocity),
            // Only the oldest note ends, as many files start a repeated note before ending the last.
            MidiMessage::NoteOff { key } => {
                if let Some(note) = self.held_notes(channel).find(|note| note.key == key) {
                    note.stage = NoteStage::Sustained;
                }
            }
            MidiMessage::Program(program) => state.program = program,
            MidiMessage::PitchBend(bend) => state.set_bend(bend),
            MidiMessage::Control { controller, value } => match controller {
                controller::ALL_SOUND_OFF => self.cut_notes_where(|note| note.channel == channel),
                // The mode messages above this one also end notes.
                controller::ALL_NOTES_OFF.. => {
                    self.held_notes(channel).for_each(|note| note.stage = NoteStage::Sustained)
                }
                _ => state.set_controller(controller, value),
            },
        }
        // Notes are released at once, since the pedal may go down again before the next block.
        if !self.channels[usize::from(channel)].pedal_is_down {
            for note in &mut self.notes {
                if note.channel == channel && note.stage == NoteStage::Sustained {
                    note.stage = NoteStage::Released;
                }
            }
        }
    }

    fn next_block(&mut self) -> Block {
        let mut block = self.tails.next_block();
        let mut to_reverb = [0.0; BLOCK_FRAMES];
        self.notes.retain_mut(|note| {
            let channel = &self.channels[usize::from(note.channel)];
            note.render(&self.waves, channel, &mut block, &mut to_reverb);
            !note.is_finished()
        });
        self.reverb.render(&to_reverb, &mut block);
        block
    }
}
