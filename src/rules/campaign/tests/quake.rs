//! Quake's entities, keys and spawn flags. The expected figures are Quake's.

use super::*;
use crate::input::Cheat;

/// A trigger round the start, which fires `name` on the first tick.
fn at_once(name: &str) -> String {
    brush_entity("trigger_once", [-32, -32, 0], [32, 32, 64], &format!("target {name}"))
}

fn teleporter(low: [i32; 3], high: [i32; 3], pairs: &str, [x, y]: [i32; 2]) -> String {
    brush_entity("trigger_teleport", low, high, &format!("target there {pairs}"))
        + &point("info_teleport_destination", [x, y, 0], "targetname there angle 270")
}

/// A soldier in a corner of the hall, inside a named teleporter that leads to this place.
fn closet(pairs: &str, destination: [i32; 2]) -> String {
    point("monster_army", [900, -900, 24], "angle 0")
        + &teleporter([860, -940, 0], [940, -860, 64], &format!("targetname ambush {pairs}"), destination)
}

#[test]
fn an_enemy_teleports_once_the_teleporters_name_is_fired_unless_that_is_for_players_only() {
    let is_near = |entities: String| {
        TestGame::in_hall("", &entities).wait(30).enemy().body.feet.distance(vec3(0.0, 0.0, 40.0)) < 12.0
    };
    assert!(is_near(closet("", [0, 400]) + &at_once("ambush")));
    assert!(!is_near(closet("", [0, 400])));
    assert!(!is_near(closet("spawnflags 1", [0, 400]) + &at_once("ambush")));
}

#[test]
fn a_player_who_teleports_onto_an_enemy_kills_it() {
    let mut test =
        TestGame::in_hall("", &(monster("shambler", 800) + &teleporter([-32, -32, 0], [32, 32, 64], "", [0, 800])));
    assert!(test.wait(5).enemy().health <= 0 && test.health() == 100);
}

#[test]
fn a_door_does_its_damage_to_whoever_blocks_it() {
    let health = |pairs: &str| {
        let door = brush_entity(
            "func_door",
            [-64, -64, 100],
            [64, 64, 200],
            &format!("targetname lid angle -2 lip 0 wait -1 {pairs}"),
        );
        TestGame::in_hall("", &(door + &at_once("lid"))).wait(150).health()
    };
    assert!(health("dmg 1000") <= 0);
    assert_eq!(health("dmg -1"), 100);
}

#[test]
fn a_spike_does_9_damage_and_a_large_one_18() {
    let health = |flags: u32| {
        let shooter =
            point("trap_spikeshooter", [0, 250, 30], &format!("targetname trap angle 270 spawnflags {flags}"));
        TestGame::in_hall("", &(shooter + &at_once("trap"))).wait(100).health()
    };
    assert_eq!([health(0), health(1)], [91, 82]);
}

#[test]
fn a_shooter_fires_by_itself_as_often_as_its_wait_says() {
    let mut test = TestGame::in_hall("", &point("trap_shooter", [0, 100, 30], "angle 270 wait 2"));
    assert_eq!(test.wait(650).health(), 100 - 3 * 9);
}

#[test]
fn a_jump_is_four_times_as_high_with_a_quarter_of_the_gravity() {
    let height = |world: &str| {
        let mut test = TestGame::in_hall(world, "");
        test.wait(100).hold(1, Actions::JUMP);
        (0..600).map(|_| test.wait(1).feet().y).fold(0.0, f32::max)
    };
    assert_near(height("\"gravity\" \"200\"") / height(""), 4.0, 0.2);
}

#[test]
fn the_death_of_quakes_last_boss_wins_the_level() {
    let exit = brush_entity("trigger_changelevel", [900, 900, 0], [950, 950, 64], "map end");
    let mut test = TestGame::in_hall(
        "",
        &(monster("oldone", 800) + &exit + &teleporter([-32, 100, 0], [32, 132, 64], "", [0, 800])),
    );
    assert!(!test.wait(50).game.is_completed());
    test.until(600, Actions::FORWARD, |test| test.game.is_completed());
}

#[test]
fn a_trigger_with_an_angle_ignores_a_player_who_faces_away() {
    let fires = |angle: u32| {
        let trigger = brush_entity("trigger_once", [-32, -32, 0], [32, 32, 64], &format!("target bell angle {angle}"));
        TestGame::in_hall("", &(trigger + &point("trigger_relay", [0, 0, 99], "targetname bell")))
            .wait(5)
            .has_fired("bell")
    };
    assert_eq!([fires(90), fires(270)], [true, false]);
}

#[test]
fn quakes_fliers_and_swimmers_become_harpies_and_eels_and_the_flier_stays_up() {
    let entities =
        point("monster_wizard", [900, -900, 200], "angle 0") + &point("monster_fish", [0, 800, 24], "angle 90");
    let mut test = TestGame::in_hall(&pool(600), &entities);
    let enemies = &test.wait(200).game.state.enemies;
    assert_eq!([enemies[0].kind, enemies[1].kind], [EnemyKind::Harpy, EnemyKind::Eel]);
    assert!(enemies[0].body.feet.y > 12.0);
}

#[test]
fn an_enemy_rides_a_lift_up_to_the_player_unless_the_lift_is_not_for_enemies() {
    let height = |flags: u32| {
        let lift = brush_entity("func_plat", [-64, 300, 0], [64, 428, 160], &format!("spawnflags {flags}"));
        let mut test = TestGame::in_hall(
            &wall([-200, 428, 0], [200, 700, 160]),
            &(lift + &point("monster_knight", [0, 100, 24], "angle 90")),
        );
        let camera = crate::geometry::Camera { eye: vec3(0.0, 22.0, 46.0), yaw: 3.0, pitch: 0.0 };
        test.hold(1, Input { cheat: Some(Cheat::Teleport(camera)), ..Input::default() }).hold(1, Actions::FIRE);
        (0..1500).map(|_| test.shield().wait(1).enemy().body.feet.y).fold(0.0, f32::max)
    };
    assert!(height(0) > 15.9 && height(64) < 8.0, "{} {}", height(0), height(64));
}
