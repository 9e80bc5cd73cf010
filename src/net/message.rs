//! What the host and the machines in its game tell each other.

use super::packed_input::TickRun;
use super::setup::GameSetup;
use crate::formats::text::{plain_line, player_name};
use crate::input::MatchConfig;
use serde::{Deserialize, Serialize};

pub const MAX_CHAT_CHARACTERS: usize = 120;

/// The ticks of one level, counted from 0 as the game goes from level to level.
pub type RoundNumber = u16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToHost {
    /// The sender has the game's level, and can be given a place.
    HasLevel,
    Chat(String),
    /// The sender has loaded the round's level.
    Ready {
        round: RoundNumber,
        level_hash: u64,
    },
    /// The sender's inputs that the host has not yet ruled on. This alone is not sent again if it is lost.
    Inputs {
        round: RoundNumber,
        first_tick: u32,
        run: TickRun,
    },
    Hash {
        round: RoundNumber,
        tick: u32,
        hash: u64,
    },
    Leave(Departure),
    /// Only the host's own machine may start the game, or end a round.
    Start,
    EndRound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    /// A piece of the saved game that is taken up. All come before the setup.
    SavedState(Vec<u8>),
    Setup(GameSetup),
    /// The names of those who are in, the host's first.
    Roster(Vec<String>),
    Notice(Notice),
    Places(Places),
    /// Everyone is ready, and the round's clock starts.
    Go {
        round: RoundNumber,
        is_unpaced: bool,
    },
    /// `clock` is the tick that the host's clock has reached.
    Verdicts {
        round: RoundNumber,
        clock: u32,
        run: TickRun,
    },
    Dropped(Departure),
    HostLeft,
}

/// Who plays whom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Places {
    pub config: MatchConfig,
    pub names: Vec<String>,
    /// The receiver's player. The host's is 0.
    pub own: u8,
}

impl Places {
    /// The players whose input the receiver gives. The host gives the bots' too.
    pub fn own_players(&self) -> Vec<usize> {
        let bots = (self.config.people.into()..self.config.player_count()).filter(|_| self.own == 0);
        std::iter::once(self.own.into()).chain(bots).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Joined(String),
    Left(String, Departure),
    Chat { name: String, text: String },
}

impl Notice {
    /// The notice with its words cut to length, and rid of anything but text.
    pub fn made_plain(self) -> Self {
        match self {
            Self::Joined(name) => Self::Joined(player_name(&name)),
            Self::Left(name, departure) => Self::Left(player_name(&name), departure),
            Self::Chat { name, text } => {
                Self::Chat { name: player_name(&name), text: plain_line(&text, MAX_CHAT_CHARACTERS) }
            }
        }
    }
}

/// Why someone is no longer in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Departure {
    #[error("it has left")]
    Quit,
    #[error("the host heard nothing from it for too long")]
    Silent,
    #[error("its state's hash differs from the host's at tick {0} of this level")]
    OutOfStep(u32),
    #[error("its copy of the level differs from the host's")]
    OtherLevel,
    #[error("its copy of the mod differs from the host's")]
    OtherMod,
    #[error("the game began before it was ready")]
    NotReady,
}
