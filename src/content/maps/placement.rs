//! Finds what is wrong with a map once it is compiled: things in walls, and locks with no key.

use crate::formats::FormatError;
use crate::formats::text::quoted;
use crate::input::Difficulty;
use crate::named::Named;
use crate::rules::campaign::{DoorKey, LevelDef, Pickup};
use crate::world::Level;
use std::collections::BTreeMap;

/// `lines` has the line of each of the level's entities. Each difficulty is checked.
pub fn placement_problems(level: &Level, lines: &[usize]) -> Vec<FormatError> {
    let entities = &level.info.entities;
    let mut messages = BTreeMap::new();
    for &difficulty in Difficulty::ALL.iter().filter(|_| !lines.is_empty()) {
        let level_def = LevelDef::new(level, difficulty, level.info.rules);
        for entity in level_def.misplaced_entities.iter().map(|&entity| entity as usize) {
            let class = entities[entity].properties.class();
            let outcome = match class {
                "info_teleport_destination" => "nothing can arrive there",
                _ if class.starts_with("item_") || class.starts_with("weapon_") => "it cannot be reached",
                _ => "it is left out",
            };
            messages.entry(entity).or_insert_with(|| format!("this {} is inside a wall, so {outcome}", quoted(class)));
        }
        for (key, colour) in [(DoorKey::Silver, "silver"), (DoorKey::Gold, "gold")] {
            let key_count = level_def.item_spawns.iter().filter(|item| item.pickup == Pickup::DoorKey(key)).count();
            let locks = level_def.mover_defs.iter().filter(|door| door.key == Some(key) && !door.team.is_empty());
            for door in locks.skip(key_count) {
                let cause = match key_count {
                    0 => "the level has none".into(),
                    _ => format!("each door uses one up, but the level has only {key_count}"),
                };
                let entity = entities.iter().position(|entity| entity.model == Some(door.model));
                messages
                    .extend(entity.map(|entity| (entity, format!("this door needs the {colour} key, and {cause}"))));
            }
        }
    }
    messages
        .into_iter()
        .filter_map(|(entity, message)| Some(FormatError::at_line(*lines.get(entity)?, message)))
        .collect()
}
