//! Tests of enemies' perception, path-finding and attacks.

use super::*;
use crate::geometry::{normalise_or_zero, yaw_to_direction};
use crate::rules::campaign::enemy::{AiState, EnemyAction};
use cgmath::InnerSpace;

#[test]
fn an_enemy_sees_as_far_as_the_fog_allows_not_behind_it_and_not_through_walls() {
    // This fog leaves a twentieth at 1.73 × 6.4 / 0.25 = 44.3.
    let wakes = |world: &str, entities: &str| {
        TestGame::in_hall(&format!("\"fog\" \"0.25 1 1 1\"\n{world}"), entities).wait(100).enemy().is_awake()
    };
    assert!(wakes("", &monster("soldier", 430)));
    assert!(!wakes("", &monster("soldier", 460)));
    assert!(!wakes("", &point("monster_soldier", [0, 300, 24], "angle 90")));
    assert!(!wakes(&wall([-99, 100, 0], [99, 116, 99]), &monster("soldier", 300)));
    assert!(!wakes("", &(brush_entity("func_door", [-99, 100, 0], [99, 116, 99], "") + &monster("soldier", 300))));
}

#[test]
fn a_shot_is_heard_round_a_corner_but_not_through_a_wall_or_in_ambush() {
    let hears = |west, flags| {
        let enemy = point("monster_goblin", [0, 200, 24], &format!("angle 90 spawnflags {flags}"));
        TestGame::in_hall(&wall([west, 100, 0], [1000, 116, 400]), &enemy)
            .wait(50)
            .hold(1, Actions::FIRE)
            .enemy()
            .is_awake()
    };
    assert_eq!([hears(-99, 0), hears(-1000, 0), hears(-99, 1)], [true, false, false]);
}

#[test]
fn a_hunter_comes_round_a_wall_through_a_door_and_up_stairs() {
    let stairs: String =
        (0..5).map(|step| wall([100 + 32 * step, -100, 0], [132 + 32 * step, 0, 80 - 16 * step])).collect();
    let world = wall([-100, -100, 0], [100, 100, 96])
        + &stairs
        + &wall([-1000, 300, 0], [-400, 316, 400])
        + &wall([-300, 300, 0], [1000, 316, 400]);
    let rest = brush_entity("func_door", [-400, 300, 0], [-300, 316, 128], "angle -1")
        + &point("monster_swordsman", [0, 500, 24], "targetname him")
        + &brush_entity("trigger_once", [-50, -50, 96], [50, 50, 200], "target him");
    let mut test = TestGame::new(Difficulty::Normal, compile(&hall(&world, &rest).replace("0 0 24", "0 0 120")));
    test.until(1500, Input::default(), |test| test.health() < 100);
    assert!(test.enemy().body.feet.y > 6.0 && test.has_heard(CampaignSound::Door));
}

#[test]
fn each_kind_warns_before_it_hurts_and_kills_a_player_who_stands_still() {
    for &kind in EnemyKind::ALL {
        let name = kind.name();
        // A lookout fights only when he is cornered.
        let distance = if kind == EnemyKind::Lookout { 40 } else { 300 };
        let water = if matches!(kind, EnemyKind::Eel | EnemyKind::Serpent) { pool(-1000) } else { String::new() };
        let mut test = TestGame::in_hall(&water, &monster(name, distance));
        test.until(1000, Input::default(), |test| test.has_heard(CampaignSound::WindUp(kind)));
        assert_eq!(test.health(), 100);
        assert!(test.until(1000, Input::default(), |test| test.health() < 100) >= 35, "{name}");
        if kind != EnemyKind::Lookout {
            test.until(6000, Input::default(), |test| test.health() == 0);
        }
    }
}

#[test]
fn a_soldier_keeps_his_distance_and_his_shot_can_be_dodged() {
    let mut test = TestGame::in_hall("", &monster("soldier", 400));
    test.until(500, Input::default(), |test| test.has_heard(CampaignSound::Gunfire));
    assert_eq!(test.hold(70, Actions::LEFT).health(), 100);
    assert!(test.wait(600).health() < 100 && test.enemy().body.feet.distance(test.feet()) > 25.0);
}

#[test]
fn a_brute_that_is_dodged_rushes_on_into_the_wall_and_is_stunned() {
    let mut test = TestGame::in_hall(&wall([-300, -116, 0], [300, -100, 200]), &monster("brute", 400));
    test.until(500, Input::default(), |test| matches!(test.enemy().action, EnemyAction::Strike(_)));
    test.hold(50, Actions::LEFT)
        .until(150, Input::default(), |test| matches!(test.enemy().action, EnemyAction::Flinch { .. }));
    assert_near(test.enemy().body.feet.z, -10.0 + 1.6, 0.02);
    assert_eq!(test.health(), 100);
}

#[test]
fn a_goblin_leaps_and_a_swordsman_comes_from_the_side() {
    TestGame::in_hall("", &monster("goblin", 300)).until(400, Input::default(), |test| test.enemy().body.feet.y > 2.5);
    let bearing_of = |kind| {
        let mut test = TestGame::in_hall("", &monster(kind, 500));
        test.until(900, Input::default(), |test| test.health() < 100);
        normalise_or_zero(test.enemy().body.feet - test.feet()).dot(yaw_to_direction(0.0))
    };
    assert!(bearing_of("swordsman") < 0.65 && bearing_of("brute") > 0.95, "{}", bearing_of("swordsman"));
}

#[test]
fn a_lookout_runs_to_the_bell_which_brings_reinforcements() {
    let rest = point("info_alarm", [600, 700, 24], "target more")
        + &point("monster_brute", [-800, -800, 24], "targetname more spawnflags 64");
    let mut test = TestGame::in_hall("", &(monster("lookout", 200) + &rest));
    test.until(900, Input::default(), |test| {
        test.has_heard(CampaignSound::Bell) || test.game.state.enemies[1].is_present()
    });
    assert!(test.enemy().body.feet.distance(vec3(60.0, 0.0, 70.0)) < 8.0);
    assert!(test.wait(2).game.state.enemies[1].is_awake());
}

#[test]
fn an_enemy_searches_where_it_last_saw_the_player_and_then_gives_up() {
    let away = brush_entity("trigger_teleport", [-50, -150, 0], [50, -100, 99], "target cell spawnflags 1")
        + &point("info_teleport_destination", [900, 0, 0], "targetname cell");
    let mut test = TestGame::in_hall(&wall([800, -1000, 0], [816, 1000, 400]), &(monster("swordsman", 600) + &away));
    test.wait(30)
        .hold(40, Actions::BACK)
        .until(900, Input::default(), |test| matches!(test.enemy().ai_state, AiState::Searching { .. }));
    assert!(test.feet().x > 85.0 && test.enemy().body.feet.distance(vec3(0.0, 0.0, -6.0)) < 7.0);
    test.until(1000, Input::default(), |test| !test.enemy().is_awake());
}

#[test]
fn a_bullet_makes_a_soldier_flinch_and_not_a_brute() {
    let flinches = |kind| {
        matches!(
            TestGame::in_hall("", &monster(kind, 150)).hold(1, Actions::FIRE).wait(8).enemy().action,
            EnemyAction::Flinch { .. }
        )
    };
    assert_eq!(["soldier", "brute"].map(flinches), [true, false]);
}

#[test]
fn a_harder_game_has_its_own_enemies_who_kill_sooner() {
    let map = hall("", &(monster("swordsman", 200) + &point("monster_dog", [900, 900, 24], "spawnflags 768")));
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut test = TestGame::new(difficulty, compile(&map));
        (test.game.state.enemies.len(), test.until(4000, Input::default(), |test| test.health() == 0))
    });
    assert_eq!([easy.0, normal.0, hard.0], [1, 1, 2]);
    assert!(easy.1 > normal.1 && normal.1 > hard.1);
}
