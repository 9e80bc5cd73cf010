//! Checkpoints of a game's state, for rewinding and for seeking in a demo. A tick between two checkpoints is
//! reached by replaying inputs from the earlier one.

use crate::game::{Checkpoint, Playthrough};
use crate::input::{Input, TICKS_PER_SECOND};
use std::collections::VecDeque;

pub const MAX_REWIND_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;
/// The limit is chosen so that the total, with the inputs and spare capacity, stays under 8 MB.
const MAX_CHECKPOINT_BYTES: usize = 6_000_000;

pub struct Checkpoints {
    /// Each checkpoint with its tick, oldest first.
    entries: VecDeque<(u64, Checkpoint)>,
    /// Ticks between checkpoints. Doubles whenever they would exceed `MAX_CHECKPOINT_BYTES`.
    spacing: u64,
}

impl Checkpoints {
    pub fn with_spacing(spacing: u64) -> Self {
        Self { entries: VecDeque::new(), spacing }
    }

    pub fn estimated_bytes(&self) -> usize {
        self.entries.iter().map(|(_, checkpoint)| checkpoint.estimated_bytes()).sum()
    }

    pub fn record_if_due(&mut self, play: &Playthrough) {
        if self.entries.back().is_some_and(|&(tick, _)| play.ticks() < tick + self.spacing) {
            return;
        }
        self.entries.push_back((play.ticks(), play.checkpoint()));
        while self.estimated_bytes() > MAX_CHECKPOINT_BYTES && self.entries.len() > 1 {
            let mut is_kept = false;
            self.entries.retain(|_| {
                is_kept ^= true;
                is_kept
            });
            self.spacing *= 2;
        }
    }

    /// The latest checkpoint that is not after `tick`, with its own tick.
    pub fn at_or_before(&self, tick: u64) -> Option<&(u64, Checkpoint)> {
        self.entries.iter().rfind(|&&(saved_tick, _)| saved_tick <= tick)
    }
}

/// The last half minute of one level, as checkpoints and inputs.
pub struct RewindBuffer {
    checkpoints: Checkpoints,
    /// The inputs since the first checkpoint, one for each tick.
    inputs: VecDeque<Input>,
}

impl Default for RewindBuffer {
    fn default() -> Self {
        Self { checkpoints: Checkpoints::with_spacing(25), inputs: VecDeque::new() }
    }
}

impl RewindBuffer {
    /// Call this with each input before the game ticks on it.
    pub fn record(&mut self, play: &Playthrough, input: Input) {
        self.checkpoints.record_if_due(play);
        self.inputs.push_back(input);
        let entries = &mut self.checkpoints.entries;
        while entries.len() > 1 && entries[1].0 + MAX_REWIND_TICKS <= play.ticks() {
            self.inputs.drain(..(entries[1].0 - entries[0].0) as usize);
            entries.pop_front();
        }
    }

    pub fn last_input(&self) -> Option<&Input> {
        self.inputs.back()
    }

    pub fn available_ticks(&self) -> u64 {
        self.inputs.len() as u64
    }

    pub fn step_back(&mut self, play: &mut Playthrough, ticks: u64) {
        let Some(&(first, _)) = self.checkpoints.entries.front() else { return };
        let target = play.ticks() - ticks.min(self.available_ticks());
        self.checkpoints.entries.retain(|&(tick, _)| tick <= target);
        self.inputs.truncate((target - first) as usize);
        let Some((from, checkpoint)) = self.checkpoints.at_or_before(target) else { return };
        // Restoring fails for a state outside the limits that a save may hold. The history is then dropped.
        if play.restore(checkpoint).is_err() {
            return *self = Self::default();
        }
        self.inputs.range((from - first) as usize..).for_each(|&input| _ = play.game.tick(&[input]));
    }

    #[cfg(test)]
    pub fn estimated_bytes(&self) -> usize {
        self.checkpoints.estimated_bytes() + self.inputs.capacity() * size_of::<Input>()
    }
}
