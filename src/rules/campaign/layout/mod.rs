//! The campaign's state as bytes, for saves, rewinding and the state hash. Each version of the rules has its layout.

mod v1;
mod v2;

pub use v2::CombatStats as CombatStatsV2;

use super::CampaignState;
use crate::ruleset::RulesVersion;
use crate::wire::{self, Wire};

pub fn encode(state: &CampaignState, rules: RulesVersion) -> Vec<u8> {
    match rules {
        RulesVersion::V1 => wire::encode(&v1::State::from_live(state)),
        RulesVersion::V2 => wire::encode(&v2::State::from_live(state)),
    }
}

/// Returns `None` if the bytes do not have the layout. The state's indices are not checked here.
pub fn decode(bytes: &[u8], rules: RulesVersion) -> Option<CampaignState> {
    match rules {
        RulesVersion::V1 => wire::decode(bytes).map(v1::State::into_live),
        RulesVersion::V2 => wire::decode(bytes).map(v2::State::into_live),
    }
}
