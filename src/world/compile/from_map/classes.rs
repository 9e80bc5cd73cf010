//! How the compiler treats each of Quake's entity classes.

use crate::ruleset::RulesVersion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityClass {
    World,
    Detail,
    /// Detail that hides nothing.
    Fence,
    /// Detail that neither hides nor blocks anything.
    IllusionaryDetail,
    Light,
    /// A brush entity that can move, or a point entity.
    Regular,
    IllusionaryModel,
    /// Brushes that are never drawn and only detect touches.
    Trigger,
    /// A point or a box that is only seen or heard.
    Decoration,
    /// Brushes that are drawn swaying.
    Swaying,
}

const REGULAR_CLASSES: &str = "\
    func_bossgate func_button func_door func_door_secret func_episodegate func_plat func_train func_wall \
    info_intermission info_notnull info_null info_player_coop info_player_deathmatch info_player_start \
    info_player_start2 info_teleport_destination path_corner \
    item_armor1 item_armor2 item_armorinv item_artifact_envirosuit item_artifact_invisibility \
    item_artifact_invulnerability item_artifact_super_damage item_cells item_health item_key1 item_key2 \
    item_rockets item_shells item_sigil item_spikes item_weapon \
    monster_army monster_boss monster_demon1 monster_dog monster_enforcer monster_fish monster_hell_knight \
    monster_knight monster_ogre monster_ogre_marksman monster_oldone monster_shalrath monster_shambler \
    monster_tarbaby monster_wizard monster_zombie \
    weapon_grenadelauncher weapon_lightning weapon_nailgun weapon_rocketlauncher weapon_supernailgun \
    weapon_supershotgun \
    info_alarm item_bullets item_rounds weapon_rifle weapon_shotgun \
    monster_brute monster_goblin monster_lookout monster_soldier monster_swordsman";

/// The classes that rules 1 do not know.
const COMBAT_CLASSES: &str = "\
    info_wave_spawn item_grenades misc_explobox misc_explobox2 weapon_grenade weapon_knife weapon_machinegun \
    monster_eel monster_grenadier monster_harpy monster_serpent monster_sniper monster_watchman monster_wraith";

const QUAKE_CLASSES: &str = "event_lightning misc_fireball misc_teleporttrain trap_shooter trap_spikeshooter";

const TRIGGER_CLASSES: &str = "\
    trigger_changelevel trigger_counter trigger_hurt trigger_monsterjump trigger_multiple trigger_once \
    trigger_onlyregistered trigger_push trigger_relay trigger_secret trigger_setskill trigger_teleport";

const DECORATION_CLASSES: &str = "\
    air_bubbles func_rain info_beam info_camera info_gulls info_objective info_particles ambient_sound ambient_generic \
    ambient_comp_hum ambient_drip ambient_drone ambient_flouro_buzz ambient_light_buzz ambient_suck_wind \
    ambient_swamp1 ambient_swamp2 ambient_thunder";

pub fn is_known_class(name: &str) -> bool {
    EntityClass::from_classname(name, RulesVersion::CURRENT).is_some()
}

#[cfg(test)]
impl super::CompileInput {
    pub fn listed_classes() -> impl Iterator<Item = &'static str> {
        let lists = [REGULAR_CLASSES, COMBAT_CLASSES, QUAKE_CLASSES, TRIGGER_CLASSES, DECORATION_CLASSES];
        lists.into_iter().flat_map(|names| names.split(' '))
    }
}

impl EntityClass {
    pub fn from_classname(name: &str, rules: RulesVersion) -> Option<Self> {
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        Some(match name {
            "worldspawn" | "func_group" => Self::World,
            "func_detail_fence" => Self::Fence,
            "func_detail_illusionary" | "func_illusionary_visblocker" => Self::IllusionaryDetail,
            "func_illusionary" => Self::IllusionaryModel,
            _ if name.starts_with("func_detail") => Self::Detail,
            _ if name.starts_with("light") => Self::Light,
            _ if is_among(REGULAR_CLASSES) => Self::Regular,
            _ if is_among(TRIGGER_CLASSES) => Self::Trigger,
            _ if rules.ruleset().has_full_combat && is_among(COMBAT_CLASSES) => Self::Regular,
            _ if rules.ruleset().has_quake_entities && is_among(QUAKE_CLASSES) => Self::Regular,
            _ if !rules.ruleset().has_effects => return None,
            "func_fog" | "trigger_fog" => Self::Trigger,
            "func_sway" => Self::Swaying,
            _ if is_among(DECORATION_CLASSES) => Self::Decoration,
            _ => return None,
        })
    }

    pub fn is_decoration(self) -> bool {
        matches!(self, Self::Decoration | Self::Swaying)
    }

    /// Whether the compiled level keeps an entity of this class, with its brushes as a model.
    pub fn is_runtime_entity(self) -> bool {
        matches!(self, Self::Regular | Self::IllusionaryModel | Self::Trigger)
    }
}
