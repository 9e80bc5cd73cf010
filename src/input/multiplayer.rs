//! What is chosen before a game of several players, and one tick's input from all of them.

use super::{Difficulty, Input};
use crate::named::{Named, named};
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

pub const MAX_PLAYERS: usize = 8;
pub const MAX_PLAYERS_ON_ONE_SCREEN: usize = 4;
pub const MAX_FRAG_LIMIT: u16 = 1000;
pub const MAX_MINUTES: u16 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameType {
    /// Up to four go through the campaign's levels together.
    Coop,
    /// Everyone against everyone.
    Deathmatch,
    /// Waves of enemies, in a fog that closes in.
    Survival,
}

named!(GameType { Coop => "coop", Deathmatch => "deathmatch", Survival => "survival" });

impl GameType {
    pub fn max_players(self) -> usize {
        if self == Self::Coop { 4 } else { MAX_PLAYERS }
    }

    /// Whether the game stays in one level, whose items come back and whose own enemies and exits are left out.
    pub fn is_in_arena(self) -> bool {
        self != Self::Coop
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchConfig {
    pub game: GameType,
    /// The people are the first players, and the bots follow them.
    pub people: u8,
    pub bots: u8,
    pub bot_skill: Difficulty,
    /// A deathmatch ends at either limit. 0 is no limit.
    pub frag_limit: u16,
    pub minutes: u16,
}

impl MatchConfig {
    pub const fn new(game: GameType) -> Self {
        Self { game, people: 1, bots: 0, bot_skill: Difficulty::Normal, frag_limit: 20, minutes: 10 }
    }

    pub fn player_count(self) -> usize {
        usize::from(self.people) + usize::from(self.bots)
    }

    /// The most people that there is room for beside the bots.
    pub fn room(self) -> u8 {
        (self.game.max_players() as u8).saturating_sub(self.bots)
    }

    /// The error says what is wrong, in words for a message.
    pub fn check(self) -> Result<(), String> {
        let most = self.game.max_players();
        if self.people == 0 || self.player_count() > most {
            let count = self.player_count();
            return Err(format!("{} takes 1 to {most} players, bots included, and not {count}", self.game.name()));
        }
        if self.frag_limit > MAX_FRAG_LIMIT || self.minutes > MAX_MINUTES {
            return Err(format!("a deathmatch lasts at most {MAX_FRAG_LIMIT} frags and {MAX_MINUTES} minutes"));
        }
        Ok(())
    }
}

/// Each player's input for one tick. There is always at least one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TickInputs {
    inputs: [Input; MAX_PLAYERS],
    count: usize,
}

impl From<Input> for TickInputs {
    fn from(input: Input) -> Self {
        Self::from_iter([input])
    }
}

impl FromIterator<Input> for TickInputs {
    fn from_iter<I: IntoIterator<Item = Input>>(inputs: I) -> Self {
        let mut all = Self { inputs: Default::default(), count: 1 };
        for (index, input) in inputs.into_iter().take(MAX_PLAYERS).enumerate() {
            all.inputs[index] = input;
            all.count = index + 1;
        }
        all
    }
}

impl Deref for TickInputs {
    type Target = [Input];

    fn deref(&self) -> &[Input] {
        &self.inputs[..self.count]
    }
}

impl DerefMut for TickInputs {
    fn deref_mut(&mut self) -> &mut [Input] {
        &mut self.inputs[..self.count]
    }
}
