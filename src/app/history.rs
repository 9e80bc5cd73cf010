//! Checkpoints of a game's state, for rewinding and for seeking in a demo. A tick between two checkpoints is
//! reached by replaying inputs from the earlier one.

use super::playthrough::{Checkpoint, Playthrough};
use crate::input::{Input, TICKS_PER_SECOND};
use std::collections::VecDeque;

pub const REWIND_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;
/// Chosen so that the total, with the inputs and spare capacity, stays under 8 MB.
const MOST_BYTES: usize = 6_000_000;

pub struct Checkpoints {
    /// Each checkpoint with its tick, oldest first.
    kept: VecDeque<(u64, Checkpoint)>,
    /// Ticks between checkpoints. Doubles whenever they would exceed `MAX_CHECKPOINT_BYTES`.
    spacing: u64,
}

impl Checkpoints {
    pub fn every(spacing: u64) -> Self {
        Self { kept: VecDeque::new(), spacing }
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|(_, checkpoint)| checkpoint.bytes()).sum()
    }

    pub fn offer(&mut self, play: &Playthrough) {
        if self.kept.back().is_some_and(|&(tick, _)| play.ticks() < tick + self.spacing) {
            return;
        }
        self.kept.push_back((play.ticks(), play.checkpoint()));
        while self.bytes() > MOST_BYTES && self.kept.len() > 1 {
            let mut is_kept = false;
            self.kept.retain(|_| {
                is_kept ^= true;
                is_kept
            });
            self.spacing *= 2;
        }
    }

    /// The latest checkpoint that is not after `tick`, with its own tick.
    pub fn before(&self, tick: u64) -> Option<&(u64, Checkpoint)> {
        self.kept.iter().rfind(|&&(own, _)| own <= tick)
    }
}

/// The last half minute of one level, as checkpoints and inputs.
pub struct Rewind {
    checkpoints: Checkpoints,
    /// The inputs since the first checkpoint, one for each tick.
    inputs: VecDeque<Input>,
}

impl Default for Rewind {
    fn default() -> Self {
        Self { checkpoints: Checkpoints::every(25), inputs: VecDeque::new() }
    }
}

impl Rewind {
    /// Call this with each input before the game ticks on it.
    pub fn note(&mut self, play: &Playthrough, input: Input) {
        self.checkpoints.offer(play);
        self.inputs.push_back(input);
        let kept = &mut self.checkpoints.kept;
        while kept.len() > 1 && kept[1].0 + REWIND_TICKS <= play.ticks() {
            self.inputs.drain(..(kept[1].0 - kept[0].0) as usize);
            kept.pop_front();
        }
    }

    pub fn last_input(&self) -> Option<&Input> {
        self.inputs.back()
    }

    pub fn depth(&self) -> u64 {
        self.inputs.len() as u64
    }

    pub fn take_back(&mut self, play: &mut Playthrough, ticks: u64) {
        let Some(&(first, _)) = self.checkpoints.kept.front() else { return };
        let goal = play.ticks() - ticks.min(self.depth());
        self.checkpoints.kept.retain(|&(tick, _)| tick <= goal);
        self.inputs.truncate((goal - first) as usize);
        let Some((from, checkpoint)) = self.checkpoints.before(goal) else { return };
        // Restoring fails for a state outside the limits that a save may hold. The history is then dropped.
        if play.restore(checkpoint).is_err() {
            return *self = Self::default();
        }
        self.inputs.range((from - first) as usize..).for_each(|input| play.game.tick(input));
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.checkpoints.bytes() + self.inputs.capacity() * size_of::<Input>()
    }
}
