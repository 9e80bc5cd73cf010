//! The versions of the rules, and every switch and table by which they differ.
//!
//! The rules are whatever a state hash or a level hash depends on: the three games, the reading of maps, the tree, the
//! navigation graph and the built-in levels. A released version never changes. A change that would alter a hash gets
//! a switch here, which is off in every released version.

use std::fmt;

/// The built-in levels for deathmatch and survival.
pub const ARENAS: [&str; 3] = ["dockyard", "cloister", "bullring"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesVersion {
    /// The rules of release 0.1.
    V1 = 1,
    #[default]
    V2,
}

pub struct Ruleset {
    /// The built-in folder that holds this version's own `levels` and `demos`. The current version has none.
    pub frozen_data: Option<&'static str>,
    /// The campaign's built-in levels, in the order that their exits lead.
    pub campaign_levels: &'static [&'static str],
    /// Timeline's built-in levels, in the order that they lead to each other.
    pub timeline_levels: &'static [&'static str],
    /// A map's hash covers just what the rules read. Otherwise it covers every key, and misses the triggers' shapes.
    pub hashes_only_gameplay: bool,
    /// Whether an entity has a `message` leaves no trace in the campaign's state.
    pub keeps_messages_out_of_state: bool,
    /// A locked door uses up the key that opens it, as in Quake.
    pub doors_take_keys: bool,
    /// Fog has regions and triggers, and the state counts how often each name is fired. The campaign's picture and sound
    /// have their effects: mist, moving light and water, particles and ambience.
    pub has_effects: bool,
    /// The campaign has twelve kinds of enemy, six weapons, barrels, armour and power-ups. Enemies hurt each other,
    /// soldiers lead their target, and lookouts direct the others.
    pub has_full_combat: bool,
    /// The bot reacts late and aims badly, as a person does. It also goes back to what it has failed to reach.
    pub has_fair_bot: bool,
    /// The campaign has a field of view of its own, and a compass.
    pub has_own_campaign_view: bool,
    /// A level can have objectives and cutscenes, and the state notes when each entity first fired its targets.
    pub has_story: bool,
    /// A map's entities, keys and spawn flags act as they do in Quake, other games' maps are understood, and Quake's
    /// monsters and items become their nearest kin. The bot tests a level that it cannot finish by exploring.
    pub has_quake_entities: bool,
    /// A tick's input may hold a cheat.
    pub has_cheats: bool,
    /// Timeline's HUD is small, and points to the flatter.
    pub has_compact_timeline_hud: bool,
    /// The campaign has co-op, deathmatch and survival.
    pub has_multiplayer: bool,
}

const RULES_1: Ruleset = Ruleset {
    frozen_data: Some("rules-1"),
    campaign_levels: &["quay", "town", "cistern", "aqueduct", "foundry", "alcazar"],
    timeline_levels: &[
        "walk",
        "leap",
        "ledges",
        "lift",
        "ferries",
        "embers",
        "hurdles",
        "kiln",
        "echo",
        "medley",
        "lever",
        "twice",
        "sacrifice",
        "deaf",
        "bridge",
        "home",
    ],
    hashes_only_gameplay: false,
    keeps_messages_out_of_state: false,
    doors_take_keys: false,
    has_effects: false,
    has_full_combat: false,
    has_fair_bot: false,
    has_own_campaign_view: false,
    has_story: false,
    has_quake_entities: false,
    has_cheats: false,
    has_compact_timeline_hud: false,
    has_multiplayer: false,
};

const RULES_2: Ruleset = Ruleset {
    frozen_data: None,
    timeline_levels: &[
        "walk",
        "leap",
        "ledges",
        "lift",
        "ferries",
        "embers",
        "hurdles",
        "kiln",
        "echo",
        "medley",
        "lever",
        "twice",
        "sacrifice",
        "deaf",
        "bridge",
        "hourglass",
        "errand",
        "overtime",
        "harvest",
        "flag",
        "midair",
        "relay",
        "vigil",
        "home",
    ],
    hashes_only_gameplay: true,
    keeps_messages_out_of_state: true,
    doors_take_keys: true,
    has_effects: true,
    has_full_combat: true,
    has_fair_bot: true,
    has_own_campaign_view: true,
    has_story: true,
    has_quake_entities: true,
    has_cheats: true,
    has_compact_timeline_hud: true,
    has_multiplayer: true,
    ..RULES_1
};

impl RulesVersion {
    pub const ALL: [Self; 2] = [Self::V1, Self::V2];
    pub const CURRENT: Self = Self::V2;

    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|version| version.number() == number)
    }

    pub const fn number(self) -> u32 {
        self as u32
    }

    pub const fn ruleset(self) -> &'static Ruleset {
        match self {
            Self::V1 => &RULES_1,
            Self::V2 => &RULES_2,
        }
    }
}

impl fmt::Display for RulesVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
