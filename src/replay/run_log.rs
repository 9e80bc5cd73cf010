//! The input of the current level so far, which becomes a demo if the run sets a record.

use crate::formats::demo::Demo;
use crate::game::Playthrough;
use crate::input::Input;
use crate::stable_hash::StableHash;

/// The log is given up after this many changes of input, which is half an hour of a mouse that never rests.
const MAX_RUNS: usize = 180_000;

pub struct RunLog {
    /// `None` if the log does not reach back to the level's first tick, and in a game of several.
    demo: Option<Demo>,
    ticks: u64,
    /// The tick and the state's hash of each save that has been made on the way.
    saves: Vec<(u64, StableHash)>,
    /// The level has been finished, and its score dealt with.
    pub is_finished: bool,
}

impl RunLog {
    pub fn begin(play: &Playthrough) -> Self {
        let ticks = play.game.ticks();
        // A player may have brought things from another level.
        let start = || if play.game.inventories().is_empty() { Vec::new() } else { play.game.encode_state() };
        let demo =
            (ticks == 0 && play.config.multiplayer.is_none()).then(|| Demo { start: start(), ..Demo::default() });
        Self { demo, ticks, saves: Vec::new(), is_finished: play.game.is_completed() }
    }

    pub fn demo(&self) -> Option<&Demo> {
        self.demo.as_ref()
    }

    pub fn push(&mut self, input: Input) {
        self.ticks += 1;
        self.demo.take_if(|demo| demo.runs.len() >= MAX_RUNS);
        if let Some(demo) = &mut self.demo {
            demo.push(&[input]);
        }
    }

    pub fn note_save(&mut self, play: &Playthrough) {
        self.saves.push((play.game.ticks(), play.game.state_hash()));
    }

    /// Follows the game back to an earlier tick of this same run.
    pub fn go_back_to(&mut self, play: &Playthrough) {
        let ticks = play.game.ticks();
        if let Some(demo) = &mut self.demo {
            demo.drop_last_ticks(self.ticks.saturating_sub(ticks));
        }
        self.ticks = ticks;
        self.saves.retain(|&(saved_at, _)| saved_at <= ticks);
        self.is_finished = play.game.is_completed();
    }

    /// Follows the game to a save that has been loaded. The log survives if the save was made during this run.
    pub fn follow_load(&mut self, play: &Playthrough) {
        match self.saves.contains(&(play.game.ticks(), play.game.state_hash())) {
            true => self.go_back_to(play),
            false => *self = Self::begin(play),
        }
    }
}
