//! A demo: a header, then lines that each give a number of ticks and what is held during them.
//! `docs/file-formats.md` describes the text.

mod parse;
#[cfg(test)]
mod tests;
mod write;

pub use parse::parse;

use crate::input::{Actions, Cheat, Difficulty, Input, MatchConfig, Mode, TickInputs};
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;

const MAGIC: &str = "niebla-demo";
const PLAYER_SEPARATOR: &str = "|";
const PLAIN_CHEATS: [(&str, Cheat); 3] = [("noclip", Cheat::Noclip), ("god", Cheat::God), ("kill", Cheat::Kill)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Demo {
    /// A demo's version is that of the rules by which it plays.
    pub rules: RulesVersion,
    pub mode: Option<Mode>,
    /// A built-in name, or a path from the demo's folder.
    pub level: Option<String>,
    /// The mod that `level` is in, as a path from the demo's folder.
    pub mod_path: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// The hash of each level entered, in order.
    pub level_hashes: Vec<StableHash>,
    pub models_hash: Option<StableHash>,
    pub puppet: bool,
    /// The state in which the first level begins, if that is not a fresh one.
    pub start: Vec<u8>,
    pub multiplayer: Option<MatchConfig>,
    /// The names of the first players.
    pub names: Vec<String>,
    /// The first player's input.
    pub runs: Vec<InputRun>,
    /// For each run, an entry for each further player.
    pub further_inputs: Vec<PlainInput>,
}

/// An input with no camera and no cheat, which takes a third of the memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlainInput {
    held: Actions,
    look: [f32; 2],
    stick_move: [f32; 2],
}

impl From<&Input> for PlainInput {
    fn from(&Input { held, yaw_delta, pitch_delta, stick_move, .. }: &Input) -> Self {
        Self { held, look: [yaw_delta, pitch_delta], stick_move }
    }
}

impl From<&PlainInput> for Input {
    fn from(&PlainInput { held, look: [yaw_delta, pitch_delta], stick_move }: &PlainInput) -> Self {
        Self { held, yaw_delta, pitch_delta, stick_move, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputRun {
    pub ticks: u32,
    pub input: Input,
}

impl Demo {
    fn further_players(&self) -> usize {
        self.multiplayer.map_or(0, |config| config.player_count() - 1)
    }

    /// Every player's input in the run with this index.
    pub fn inputs_of_run(&self, index: usize) -> TickInputs {
        let further = &self.further_inputs[index * self.further_players()..][..self.further_players()];
        [self.runs[index].input].into_iter().chain(further.iter().map(Input::from)).collect()
    }

    /// Adds a tick. `inputs` has an entry for each player.
    pub fn push(&mut self, inputs: &[Input]) {
        match self.runs.len().checked_sub(1) {
            Some(last) if *self.inputs_of_run(last) == *inputs => self.runs[last].ticks += 1,
            _ => self.push_run(1, inputs),
        }
    }

    /// A player with no entry holds nothing.
    fn push_run(&mut self, ticks: u32, inputs: &[Input]) {
        self.runs.push(InputRun { ticks, input: inputs[0] });
        let further = (1..=self.further_players()).map(|player| inputs.get(player).copied().unwrap_or_default());
        self.further_inputs.extend(further.map(|input| PlainInput::from(&input)));
    }

    pub fn drop_last_ticks(&mut self, mut ticks: u64) {
        while let Some(run) = self.runs.last_mut().filter(|_| ticks > 0) {
            let taken = ticks.min(run.ticks.into());
            run.ticks -= taken as u32;
            ticks -= taken;
            self.runs.pop_if(|run| run.ticks == 0);
        }
        self.further_inputs.truncate(self.runs.len() * self.further_players());
    }

    /// The first player's input for each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.runs.iter().flat_map(|run| std::iter::repeat_n(run.input, run.ticks as usize))
    }

    pub fn ticks(&self) -> impl Iterator<Item = TickInputs> {
        self.runs
            .iter()
            .enumerate()
            .flat_map(|(index, run)| std::iter::repeat_n(self.inputs_of_run(index), run.ticks as usize))
    }
}
