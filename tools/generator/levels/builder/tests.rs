//! Checks that every level's entities stand clear of walls and that their targets exist.

use super::*;
use crate::levels::{ARENAS, LEVELS};
use std::collections::BTreeSet;

pub fn overlaps(brush: &Brush, body: Bounds) -> bool {
    let around = Bounds::from_points(&brush.corners);
    (0..3).all(|axis| around.min[axis] < body.max[axis] && body.min[axis] < around.max[axis])
        && brush.faces.iter().all(|face| body.corners().iter().any(|&corner| face.signed_distance(corner) < 0))
}

pub fn entity_bounds(entity: &Entity) -> Option<Bounds> {
    let origin: Vec<i32> = entity.value("origin")?.split(' ').flat_map(str::parse).collect();
    let [x, y, z] = origin[..] else { return None };
    match entity.value("classname")? {
        "light" | "trigger_counter" | "trigger_relay" | "trigger_fog" | "info_null" => None,
        "info_particles" | "info_beam" | "info_gulls" | "info_camera" | "info_objective" => None,
        class if class.starts_with("light_") || class.starts_with("ambient_") => None,
        "item_health" | "item_bullets" | "item_shells" | "item_rounds" | "item_grenades" => {
            Some(aabb(x..x + 32, y..y + 32, z..z + 24))
        }
        "misc_explobox" => Some(aabb(x..x + 32, y..y + 32, z..z + 40)),
        "info_teleport_destination" => Some(Bounds::from_base_centre([x, y, z + 4], 32, 56)),
        _ => Some(Bounds::from_base_centre([x, y, z - 24], 32, 56)),
    }
}

pub fn solids(level: &LevelBuilder) -> Vec<Brush> {
    let details = level
        .details
        .iter()
        .filter(|(kind, _)| matches!(kind, DetailKind::Solid | DetailKind::Smooth | DetailKind::Fence));
    let mut solids = level.structure.brushes();
    solids.extend(
        level.world.brushes.iter().filter(|brush| !brush.faces[0].texture.name.starts_with("special/")).cloned(),
    );
    solids.extend(details.map(|(_, brush)| brush.clone()));
    solids
}

#[test]
fn everything_stands_on_a_floor_and_clear_of_walls() {
    let mut errors = Vec::new();
    for (name, build) in LEVELS.iter().chain(ARENAS) {
        let level = build();
        let solids = solids(&level);
        let brushes = level.details.iter().map(|(_, brush)| brush).chain(&level.world.brushes);
        let all_brushes = brushes.chain(level.entities.iter().flat_map(|entity| &entity.brushes));
        let water: Vec<_> = all_brushes.filter(|brush| brush.faces[0].texture.name.contains('#')).collect();
        let is_blocked = |body| solids.iter().any(|brush| overlaps(brush, body));
        for (entity, body) in level.entities.iter().filter_map(|entity| Some((entity, entity_bounds(entity)?))) {
            let floats = matches!(entity.value("classname"), Some("monster_harpy" | "monster_eel" | "monster_serpent"))
                || entity.value("classname") == Some("path_corner")
                    && water.iter().any(|brush| overlaps(brush, body.translated([0, 0, -18])));
            if is_blocked(body) || !floats && !is_blocked(body.translated([0, 0, -18])) {
                errors.push(format!("{name}: {:?} at {:?}", entity.value("classname"), body.base_centre()));
            }
        }
    }
    assert!(errors.is_empty(), "{errors:#?}");
}

#[test]
fn every_target_matches_a_targetname() {
    for (name, build) in LEVELS.iter().chain(ARENAS) {
        let level = build();
        let values = |keys: &[&str]| -> BTreeSet<_> {
            level.entities.iter().flat_map(|entity| keys.iter().filter_map(|key| entity.value(key))).collect()
        };
        let fired = values(&[
            "target",
            "killtarget",
            "target_phase2",
            "target_phase3",
            "target_stunned",
            "target_recovered",
            "region",
        ]);
        assert_eq!(fired, values(&["targetname", "until"]), "in {name}");
    }
}
