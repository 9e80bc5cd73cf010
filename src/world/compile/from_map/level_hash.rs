//! A map's level hash, by which a demo or a save knows that it has the level that it was made on.

use super::classes::EntityClass;
use crate::formats::map::Properties;
use crate::geometry::to_f32;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::world::compile::brushes::{Brush, BrushRole};
use crate::world::{Atmosphere, Entity};
use std::collections::BTreeSet;

/// The entity keys that the rules read. A map's hash covers the ones that it has, in this order.
pub const GAMEPLAY_KEYS: [&str; 29] = [
    "classname",
    "origin",
    "angle",
    "angles",
    "spawnflags",
    "targetname",
    "target",
    "killtarget",
    "delay",
    "wait",
    "speed",
    "lip",
    "height",
    "health",
    "dmg",
    "count",
    "map",
    "t_width",
    "t_length",
    "fade",
    "blend",
    "region",
    "target_phase2",
    "target_phase3",
    "target_stunned",
    "target_recovered",
    "nextthink",
    "pause",
    "exit_speed",
];

/// These classes only mark a point, and matter to the rules only as another entity's target.
const MARKER_CLASSES: [&str; 3] = ["info_intermission", "info_notnull", "info_null"];

pub fn level_hash(brushes: &[Brush], entities: &[Entity], world: &Properties, rules: RulesVersion) -> StableHash {
    let mut hash = StableHash::EMPTY;
    if let Some(gravity) = world.gravity().filter(|_| rules.ruleset().has_quake_entities) {
        hash.write_float(gravity);
    }
    // Enemies see only as far as the fog allows.
    hash.write_float(Atmosphere::from_keys(world).unwrap_or(Atmosphere::Clear).sight_range());
    for brush in brushes {
        if let Some(contents) = brush.role.contents() {
            hash.write_integer(contents as u8);
            add_corners(&mut hash, brush);
        }
    }
    if rules.ruleset().hashes_only_gameplay {
        add_brush_roles(&mut hash, brushes, entities, rules);
        add_gameplay_keys(&mut hash, entities);
    } else {
        let keys = entities.iter().flat_map(|entity| &entity.properties.0).filter(|(key, _)| !key.starts_with('_'));
        keys.for_each(|(key, value)| add_key(&mut hash, key, value));
    }
    hash
}

fn add_corners(hash: &mut StableHash, brush: &Brush) {
    brush.sides.iter().flat_map(|side| &side.corners).for_each(|corner| hash.write_vector(to_f32(corner.position)));
}

fn add_key(hash: &mut StableHash, key: &str, value: &str) {
    hash.write_bytes(format!("{key}\0{value}\0").as_bytes());
}

/// Adds which entity owns each brush and whether it is in the tree, and the shapes of triggers, which have no contents.
fn add_brush_roles(hash: &mut StableHash, brushes: &[Brush], entities: &[Entity], rules: RulesVersion) {
    let is_touched = |entity: &&Entity| {
        EntityClass::from_classname(entity.properties.class(), rules) != Some(EntityClass::IllusionaryModel)
    };
    let touched: BTreeSet<_> = entities.iter().filter(is_touched).filter_map(|entity| entity.model).collect();
    for brush in brushes {
        let has_contents = brush.role.contents().is_some();
        if has_contents || brush.model.is_some_and(|model| touched.contains(&model)) {
            hash.write_integer(brush.model.map_or(-1, i64::from));
            hash.write_integer(brush.role == BrushRole::Structural);
            if !has_contents {
                add_corners(hash, brush);
            }
        }
    }
}

fn add_gameplay_keys(hash: &mut StableHash, entities: &[Entity]) {
    let targets: BTreeSet<_> = entities.iter().filter_map(|entity| entity.properties.text("target")).collect();
    for Entity { properties, .. } in entities {
        let is_targeted = properties.text("targetname").is_some_and(|name| targets.contains(name));
        if MARKER_CLASSES.contains(&properties.class()) && !is_targeted {
            continue;
        }
        if let Some(fog) = Atmosphere::from_keys(properties).filter(|_| properties.class().ends_with("_fog")) {
            hash.write_float(fog.sight_range());
        }
        for key in GAMEPLAY_KEYS {
            if let Some(value) = properties.text(key) {
                add_key(hash, key, value);
            }
        }
    }
}
