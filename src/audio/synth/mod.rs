//! A General MIDI synthesiser that needs no files: two wavetables and noise through a filter.

mod channel;
mod drums;
mod note;
mod patch;
mod programs;
mod reverb;
mod waves;

use super::block::{BLOCK_FRAMES, Block, Tails};
use super::music::{CHANNELS, DRUM_CHANNEL, Player, controller};
use crate::formats::midi::Message;
use channel::Channel;
use note::{Note, Stage};
use reverb::Reverb;
use waves::Waves;

/// General MIDI asks for 24 voices.
const POLYPHONY: usize = 32;

pub struct Synth {
    waves: Waves,
    channels: [Channel; CHANNELS],
    /// The sounding notes. Their count never grows past [`POLYPHONY`].
    notes: Vec<Note>,
    notes_started: u32,
    tails: Tails,
    reverb: Reverb,
}

impl Synth {
    pub fn new() -> Self {
        Self {
            waves: Waves::new(),
            channels: [Channel::POWER_ON; CHANNELS],
            notes: Vec::with_capacity(POLYPHONY),
            notes_started: 0,
            tails: Tails::new(),
            reverb: Reverb::new(),
        }
    }

    fn start(&mut self, channel: u8, key: u8, velocity: u8) {
        let patch = if channel == DRUM_CHANNEL {
            self.cut_where(|note| note.channel == channel && drums::chokes(key, note.key));
            drums::patch(key)
        } else {
            Some(programs::patch(self.channels[usize::from(channel)].program))
        };
        let Some(patch) = patch else { return };
        if self.notes.len() == POLYPHONY {
            let worth = |index: &usize| self.notes[*index].worth();
            let faintest = (0..POLYPHONY).min_by(|a, b| worth(a).total_cmp(&worth(b)));
            self.cut(faintest.unwrap_or(0));
        }
        self.notes_started = self.notes_started.wrapping_add(1);
        self.notes.push(Note::new(patch, channel, key, velocity, self.notes_started));
    }

    fn cut(&mut self, index: usize) {
        let mut note = self.notes.remove(index);
        if note.has_sounded() {
            let channel = &self.channels[usize::from(note.channel)];
            let mut unheard = [0.0; BLOCK_FRAMES];
            self.tails.fade_out(|block| note.render(&self.waves, channel, block, &mut unheard));
        }
    }

    fn cut_where(&mut self, is_cut: impl Fn(&Note) -> bool) {
        while let Some(index) = self.notes.iter().position(&is_cut) {
            self.cut(index);
        }
    }

    /// The channel's notes whose keys are down, oldest first.
    fn held_notes(&mut self, channel: u8) -> impl Iterator<Item = &mut Note> {
        let notes = self.notes.iter_mut();
        notes.filter(move |note| note.channel == channel && note.stage == Stage::Held)
    }
}

impl Player for Synth {
    fn send(&mut self, channel: u8, message: Message) {
        let state = &mut self.channels[usize::from(channel)];
        match message {
            Message::NoteOn { key, velocity } => self.start(channel, key, velocity),
            // Only the oldest note ends, as many files start a repeated note before ending the last.
            Message::NoteOff { key } => {
                if let Some(note) = self.held_notes(channel).find(|note| note.key == key) {
                    note.stage = Stage::LetGo;
                }
            }
            Message::Program(program) => state.program = program,
            Message::Bend(bend) => state.set_bend(bend),
            Message::Control { controller, value } => match controller {
                controller::ALL_SOUND_OFF => self.cut_where(|note| note.channel == channel),
                // The mode messages above this one also end notes.
                controller::ALL_NOTES_OFF.. => self.held_notes(channel).for_each(|note| note.stage = Stage::LetGo),
                _ => state.control(controller, value),
            },
        }
        // Notes are released at once, since the pedal may go down again before the next block.
        if !self.channels[usize::from(channel)].pedal_is_down {
            for note in &mut self.notes {
                if note.channel == channel && note.stage == Stage::LetGo {
                    note.stage = Stage::Released;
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
            !note.is_over()
        });
        self.reverb.render(&to_reverb, &mut block);
        block
    }
}
