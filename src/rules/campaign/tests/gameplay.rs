//! Tests of weapons, items, doors, triggers and retries.

use super::*;
use crate::rules::shooter::Weapon;

fn with_back_turned(north: i32) -> String {
    point("monster_brute", [0, north, 24], "angle 90")
}

#[test]
fn each_weapon_spends_its_own_ammunition_does_its_damage_and_kicks() {
    let after = |weapon: &str, held: Actions| {
        let mut test = TestGame::in_hall("", &(with_back_turned(90) + &point(weapon, [0, 0, 24], "")));
        test.hold(40, held).hold(1, held | Actions::FIRE);
        assert!(test.game.camera().pitch > 0.01);
        let outcome = (200 - test.enemy().health, test.game.state.players[PlayerId::FIRST].inventory.ammunition);
        assert_eq!(test.wait(70).game.camera().pitch, 0.0);
        outcome
    };
    assert_eq!(after("info_null", Actions::SCOPE), (15, [39, 0, 0, 0]));
    assert_eq!(after("weapon_supershotgun", Actions::empty()), (72, [40, 7, 0, 0]));
    assert_eq!(after("weapon_rifle", Actions::empty()), (90, [40, 0, 4, 0]));
    assert_eq!(after("weapon_lightning", Actions::SCOPE), (180, [40, 0, 4, 0]));
}

#[test]
fn a_shot_stops_at_a_wall_at_a_door_and_at_the_first_enemy_but_not_at_bars() {
    let healths = |world: &str, entities: &str| {
        let mut test = TestGame::in_hall(world, &(with_back_turned(200) + &with_back_turned(300) + entities));
        test.hold(1, Actions::FIRE).game.state.enemies.iter().map(|enemy| enemy.health).collect::<Vec<_>>()
    };
    assert_eq!(healths(&block([-99.0, 100.0, 0.0], [99.0, 102.0, 99.0], "{bars"), ""), [185, 200]);
    assert_eq!(healths(&wall([-99, 100, 0], [99, 102, 99]), ""), [200, 200]);
    assert_eq!(healths("", &brush_entity("func_door", [-99, 100, 0], [99, 102, 99], "")), [200, 200]);
}

#[test]
fn an_empty_weapon_gives_way_to_the_pistol_which_is_never_empty_for_long() {
    let mut test = TestGame::in_hall("", &point("weapon_shotgun", [0, 0, 24], ""));
    test.hold(3000, Actions::FIRE);
    let shots = |weapon| {
        test.events
            .iter()
            .filter(|event| matches!(event, shooter::ShooterEvent::Shot { weapon: own, .. } if *own == weapon))
            .count()
    };
    assert!(
        shots(Weapon::Shotgun) == 8
            && (41..55).contains(&shots(Weapon::Pistol))
            && test.has_heard(CampaignSound::DryFire)
    );
}

#[test]
fn health_is_left_until_it_is_needed() {
    let mut test = TestGame::in_hall("", &point("item_health", [-16, -16, 0], ""));
    assert!(test.wait(5).game.item_position(0).is_some());
    test.game.state.players[PlayerId::FIRST].inventory.health = 80;
    assert_eq!((test.wait(1).health(), test.game.item_position(0)), (100, None));
}

#[test]
fn two_leaves_open_as_one_door_and_shut_again() {
    let leaves = brush_entity("func_door", [-64, 200, 0], [0, 208, 96], "angle 180")
        + &brush_entity("func_door", [0, 200, 0], [64, 208, 96], "angle 0");
    let mut test = TestGame::in_hall("", &leaves);
    let offsets = |test: &TestGame| [0, 1].map(|leaf| (test.game.state.movers[leaf].offset.x * 10.0).round());
    assert_eq!(offsets(test.hold(200, Actions::FORWARD)), [-56.0, 56.0]);
    assert!(test.feet().z > 30.0);
    assert_eq!(offsets(test.wait(400)), [0.0, 0.0]);
}

#[test]
fn a_locked_door_says_so_and_opens_to_its_key() {
    let door = brush_entity("func_door", [-64, 100, 0], [64, 108, 96], "angle -1 spawnflags 16");
    let mut test =
        TestGame::in_hall("", &(door + &point("item_key2", [0, 0, 24], "") + &point("item_key1", [0, -200, 24], "")));
    assert!(test.hold(150, Actions::FORWARD).feet().z < 10.0);
    assert_eq!(test.count(|event| *event == CampaignEvent::Locked(PlayerId::FIRST, DoorKey::Silver)), 1);
    assert!(test.hold(100, Actions::BACK).hold(300, Actions::FORWARD).feet().z > 20.0);
}

#[test]
fn a_pressed_switch_and_a_shot_one_count_towards_a_door() {
    let entities = [
        brush_entity("func_button", [-16, -108, 20], [16, -100, 52], "angle 270 wait -1 target both"),
        brush_entity("func_button", [-30, 300, 20], [30, 308, 70], "angle 90 wait -1 health 1 target both"),
        point("trigger_counter", [0, 0, 99], "targetname both target gate"),
        brush_entity("func_door", [200, 0, 0], [208, 99, 108], "angle -1 wait -1 targetname gate"),
    ];
    let mut test = TestGame::in_hall("", &entities.concat());
    assert_eq!(test.hold(1, Actions::FIRE).wait(200).game.state.movers[2].offset.y, 0.0);
    assert_near(test.hold(60, Actions::BACK).wait(200).game.state.movers[2].offset.y, 10.0, 1e-4);
}

#[test]
fn a_door_that_shuts_on_the_player_opens_again() {
    let door = brush_entity("func_door", [-64, 100, 0], [64, 200, 96], "angle -1 wait 1 targetname gate dmg -1");
    let mut test =
        TestGame::in_hall("", &(door + &brush_entity("trigger_once", [-9, -9, 0], [9, 9, 9], "target gate")));
    test.wait(90).hold(47, Actions::FORWARD);
    let lowest = (0..600).map(|_| test.wait(1).game.state.movers[0].offset.y).fold(f32::MAX, f32::min);
    assert_near(lowest, 5.65, 0.06);
    assert_eq!(test.health(), 100);
}

#[test]
fn relays_that_feed_each_other_do_not_hang_the_game() {
    let relays = point("trigger_relay", [0, 0, 99], "targetname loop target loop").repeat(3);
    let mut test =
        TestGame::in_hall("", &(relays + &brush_entity("trigger_once", [-9, -9, 0], [9, 9, 9], "target loop")));
    assert!((1..=512).contains(&test.wait(200).game.state.signals.len()));
}

#[test]
fn a_secret_counts_once_a_teleporter_turns_the_player_and_the_exit_names_the_next_level() {
    let entities = [
        brush_entity("trigger_secret", [-50, 50, 0], [50, 150, 99], ""),
        brush_entity("trigger_teleport", [-50, 200, 0], [50, 210, 99], "target there"),
        point("info_teleport_destination", [300, -500, 0], "targetname there angle 0"),
        brush_entity("trigger_changelevel", [600, -550, 0], [610, -450, 99], "map e1m2"),
    ];
    let mut test = TestGame::in_hall("", &entities.concat());
    test.until(300, Actions::FORWARD, |test| test.game.is_completed());
    assert_eq!((test.game.state.secrets_found, test.game.next_level()), (1, Some("e1m2")));
    assert!(matches!(test.hold(300, Actions::FIRE).game.state.status, LevelStatus::Won { .. }));
    assert!(matches!(test.wait(1).hold(1, Actions::FIRE).game.state.status, LevelStatus::Finished { .. }));
}

#[test]
fn a_retry_starts_the_level_again_with_what_the_player_came_in_with() {
    let mut test = TestGame::in_hall("", &(with_back_turned(200) + &point("weapon_rifle", [0, 100, 24], "")));
    test.hold(1, Actions::FIRE).hold(30, Actions::FORWARD).until(2000, Input::default(), |test| test.health() == 0);
    assert!(test.game.state.players[PlayerId::FIRST].inventory.has(Weapon::Rifle));
    assert_eq!(test.hold(1, Actions::JUMP).wait(100).health(), 0);
    let state = &test.hold(1, Actions::JUMP).game.state;
    assert_eq!(
        (
            state.players[PlayerId::FIRST].inventory,
            state.enemies[0].health,
            state.deaths,
            state.players[PlayerId::FIRST].body.feet.z
        ),
        (Inventory::default(), 200, 1, 0.0)
    );
}

#[test]
fn quakes_monsters_become_their_nearest_kin() {
    let classes = ["army", "zombie", "ogre", "knight", "demon1", "shalrath"];
    let monsters: String = (0..)
        .zip(classes)
        .map(|(index, class)| point(&format!("monster_{class}"), [100 * index, 500, 24], ""))
        .collect();
    let kin: Vec<_> =
        TestGame::in_hall("", &monsters).game.state.enemies.iter().map(|enemy| enemy.kind.name()).collect();
    assert_eq!(kin, ["soldier", "goblin", "grenadier", "swordsman", "brute", "wraith"]);
}
