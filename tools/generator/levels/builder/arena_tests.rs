//! Checks that each arena has what its games need, and that all of it can be reached on foot.

use super::tests::{entity_bounds, overlaps, solids};
use super::*;
use crate::levels::ARENAS;
use std::collections::BTreeSet;

/// The distance between the nodes on which bots and enemies walk.
const SPACING: i32 = 24;
const STEP_HEIGHT: i32 = 16;

fn of_class<'a>(level: &'a LevelBuilder, class: &'a str) -> impl Iterator<Item = &'a Entity> {
    level.entities.iter().filter(move |entity| entity.value("classname") == Some(class))
}

/// The floor positions that steps up and down join to `start`, so that each can also be walked back from.
fn walkable(level: &LevelBuilder, start: Point) -> BTreeSet<Point> {
    let solids: Vec<_> = solids(level).into_iter().map(|brush| (Bounds::from_points(&brush.corners), brush)).collect();
    let mut reached = BTreeSet::from([start]);
    let mut open = vec![start];
    while let Some(from) = open.pop() {
        for [x, y, z] in Side::ALL.map(|side| side.step(from, SPACING, 0)) {
            let near = solids.iter().filter(|(around, _)| around.grown(SPACING).with_z(z..z).contains([x, y, z]));
            let near: Vec<_> = near.map(|(_, brush)| brush).collect();
            // The body is wider than a player's, so that a gap which only just admits one does not count.
            let is_blocked = |z| near.iter().any(|brush| overlaps(brush, Bounds::from_base_centre([x, y, z], 44, 56)));
            let floor = (z - STEP_HEIGHT..=z + STEP_HEIGHT).find(|&z| !is_blocked(z) && is_blocked(z - 1));
            open.extend(floor.map(|z| [x, y, z]).filter(|&foot| reached.insert(foot)));
        }
    }
    reached
}

#[test]
fn an_arena_has_its_spawns_and_every_weapon() {
    #[rustfmt::skip]
    let least = [
        ("info_player_start", 1), ("info_player_deathmatch", 10), ("info_wave_spawn", 8), ("weapon_shotgun", 2),
        ("weapon_machinegun", 1), ("weapon_rifle", 1), ("weapon_grenade", 1), ("weapon_knife", 1), ("item_armor1", 1),
        ("item_armor2", 1), ("item_artifact_super_damage", 1),
    ];
    for (name, build) in ARENAS {
        let level = build();
        for (class, count) in least {
            assert!(of_class(&level, class).count() >= count, "{name}: {class}");
        }
    }
}

#[test]
fn every_spawn_and_item_in_an_arena_can_be_walked_to_and_from() {
    let mut errors = Vec::new();
    for (name, build) in ARENAS {
        let level = build();
        let start = of_class(&level, "info_player_start").find_map(entity_bounds).unwrap();
        let reached = walkable(&level, start.base_centre());
        for (entity, body) in level.entities.iter().filter_map(|entity| Some((entity, entity_bounds(entity)?))) {
            if !reached.iter().any(|&foot| body.contains(foot)) {
                errors.push(format!("{name}: {:?} at {:?}", entity.value("classname"), body.base_centre()));
            }
        }
    }
    assert!(errors.is_empty(), "{errors:#?}");
}
