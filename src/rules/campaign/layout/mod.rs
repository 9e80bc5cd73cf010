//! The campaign's state as bytes, for saves, rewinding and the state hash. Each version of the rules has its layout.

mod v1;
mod v2;

pub use v2::CombatStats as CombatStatsV2;

use super::{CampaignState, LevelDef};
use crate::ruleset::RulesVersion;
use crate::wire::{self, Wire};

pub fn encode(state: &CampaignState, rules: RulesVersion) -> Vec<u8> {
    match rules {
        RulesVersion::V1 => wire::encode(&v1::State::from_live(state)),
        RulesVersion::V2 => match &state.multiplayer {
            None => wire::encode(&v2::State::from_live(state)),
            Some(multiplayer) => wire::encode(&(v2::State::from_live(state), v2::MatchState::from_live(multiplayer))),
        },
    }
}

/// Returns `None` if the bytes do not have the layout. The state's indices are not checked here.
pub fn decode(bytes: &[u8], level_def: &LevelDef) -> Option<CampaignState> {
    match level_def.rules {
        RulesVersion::V1 => wire::decode(bytes).map(v1::State::into_live),
        RulesVersion::V2 if level_def.multiplayer.is_some() => {
            let (state, multiplayer): (v2::State, v2::MatchState) = wire::decode(bytes)?;
            Some(CampaignState { multiplayer: Some(multiplayer.into_live()), ..state.into_live() })
        }
        RulesVersion::V2 => wire::decode(bytes).map(v2::State::into_live),
    }
}
