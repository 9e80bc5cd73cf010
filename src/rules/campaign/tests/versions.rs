//! The switches by which rules 1 and 2 differ.

use super::*;
use crate::ruleset::RulesVersion::{self, V1, V2};
use crate::testing::maps::compile_under;

fn in_hall_under(rules: RulesVersion, entities: &str) -> TestGame {
    TestGame::new(Difficulty::Normal, compile_under(rules, &hall("", entities)).0)
}

fn door_across(y: i32, pairs: &str) -> String {
    brush_entity("func_door", [-1000, y, 0], [1000, y + 8, 128], &format!("angle -1 speed 1000 {pairs}"))
}

#[test]
fn one_key_opens_every_door_in_rules_1_and_only_the_first_in_rules_2() {
    let entities =
        point("item_key1", [0, 64, 24], "") + &door_across(200, "spawnflags 16") + &door_across(400, "spawnflags 16");
    let walked = |rules| in_hall_under(rules, &entities).hold(300, Actions::FORWARD).feet().z;
    assert!(walked(V1) > 41.0);
    // The second door is at 40, and a body is 1.6 deep from its middle.
    assert_near(walked(V2), 38.4, 0.05);
}

#[test]
fn in_rules_2_a_second_key_of_a_colour_waits_until_the_first_is_used() {
    let keys = point("item_key1", [0, 64, 24], "") + &point("item_key1", [0, 100, 24], "");
    let mut test = in_hall_under(V2, &(keys + &door_across(200, "spawnflags 16") + &door_across(400, "spawnflags 16")));
    assert_near(test.hold(300, Actions::FORWARD).feet().z, 38.4, 0.05);
    assert!(test.hold(300, Actions::BACK).hold(600, Actions::FORWARD).feet().z > 41.0);
}

#[test]
fn in_rules_2_a_message_changes_neither_the_levels_hash_nor_the_states() {
    let hashes = |rules, message: &str| {
        let trigger = brush_entity("trigger_once", [-99, 50, 0], [99, 60, 99], &format!("delay 9 {message}"));
        let mut test = in_hall_under(rules, &(trigger + &door_across(200, &format!("targetname shut {message}"))));
        test.hold(150, Actions::FORWARD);
        (test.level.info.hash, test.game.hash())
    };
    assert_eq!(hashes(V2, "message Hello sounds 2"), hashes(V2, ""));
    assert_eq!(hashes(V2, "message Hello"), hashes(V2, "message Goodbye"));
    assert_ne!(hashes(V1, "message Hello").0, hashes(V1, "message Goodbye").0);
}

#[test]
fn in_rules_2_the_levels_hash_covers_a_triggers_shape_and_every_key_that_the_rules_read() {
    let hash = |entities: String| in_hall_under(V2, &entities).level.info.hash;
    let trigger = |far_side, pairs| brush_entity("trigger_once", [-99, 50, 0], [99, far_side, 99], pairs);
    assert_ne!(hash(trigger(60, "")), hash(trigger(70, "")));
    assert_ne!(hash(trigger(60, "")), hash(trigger(60, "delay 1")));
    assert_eq!(hash(trigger(60, "delay 1 target a")), hash(trigger(60, "target a delay 1")));
    assert_eq!(hash(trigger(60, "")), hash(trigger(60, "") + &point("info_intermission", [0, 0, 99], "")));
}

#[test]
fn rules_1_know_none_of_the_later_enemies_weapons_or_barrels() {
    let entities =
        monster("harpy", 300) + &point("weapon_knife", [0, 200, 24], "") + &point("misc_explobox", [0, 500, 0], "");
    let counts = |rules| {
        let game = in_hall_under(rules, &(entities.clone() + &point("item_armor2", [99, 0, 24], ""))).game;
        let pickups: Vec<_> = game.level_def.item_spawns.iter().map(|spawn| spawn.pickup).collect();
        (game.state.enemies.len(), game.state.barrels.len(), pickups)
    };
    assert_eq!(counts(V1), (0, 0, vec![Pickup::MegaHealth(100)]));
    assert_eq!(counts(V2), (1, 1, vec![Pickup::Weapon(Weapon::Knife), Pickup::Armour(100)]));
}
