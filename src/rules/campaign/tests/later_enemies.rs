//! Tests of the enemies that rules 2 add, of the lookout's calls, and of enemies who fight each other.

use super::*;
use crate::ruleset::RulesVersion::{V1, V2};
use crate::testing::maps::compile_under;

/// Fog in which one sees 44.3 units.
const THICK_FOG: &str = "\"fog\" \"0.25 1 1 1\"";

/// Without an exit, the level ends with its last enemy.
fn far_exit() -> String {
    brush_entity("trigger_changelevel", [900, 900, 0], [950, 950, 99], "")
}

#[test]
fn a_harpy_hovers_wheels_overhead_reaches_a_player_on_a_pillar_and_falls_when_shot() {
    let harpy = point("monster_harpy", [0, 400, 150], "angle 270");
    let map = hall(&wall([-40, -40, 0], [40, 40, 160]), &(harpy + &far_exit())).replace("0 0 24", "0 0 184");
    let mut test = TestGame::new(Difficulty::Normal, compile(&map));
    test.until(1500, Input::default(), |test| test.health() < 100);
    test.until(500, Input::default(), |test| test.enemy().body.feet.y > test.feet().y + 8.0);
    test.game.state.enemies[0].health = 1;
    while test.enemy().health > 0 {
        let centre = test.enemy().body.centre();
        test.shield().look_at(centre).hold(1, Actions::FIRE);
    }
    assert!(test.wait(300).enemy().body.ground.is_some());
}

#[test]
fn an_eel_keeps_to_the_water_and_leaps_at_a_player_on_the_bank() {
    let health_at = |shore| {
        let mut test = TestGame::in_hall(&pool(shore), &monster("eel", 600));
        test.wait(1000);
        assert!(test.enemy().is_awake());
        (test.health() < 100, test.enemy().body.feet.z > shore as f32 / 10.0 - 0.1)
    };
    assert_eq!(health_at(250), (false, true));
    assert!(health_at(100).0);
}

#[test]
fn a_grenadiers_pot_leaves_flames_that_burn_for_four_seconds_but_none_in_water() {
    let flames =
        |test: &TestGame| test.game.state.projectiles.iter().flatten().any(|it| it.kind == ProjectileKind::Flames);
    for (world, burns) in [(String::new(), true), (pool(-1000), false)] {
        let mut test = TestGame::in_hall(&world, &(monster("grenadier", 400) + &far_exit()));
        test.until(500, Input::default(), |test| test.has_heard(CampaignSound::FirePot));
        test.game.state.enemies[0].despawn();
        let health = test.health();
        assert_eq!((flames(test.wait(400)), test.health() < health), (burns, burns));
        assert!(!flames(test.wait(30)));
    }
}

#[test]
fn a_sniper_shoots_from_beyond_the_fog_never_moves_and_holds_his_fire_once_the_player_hides() {
    let cover = wall([-400, 40, 0], [-40, 56, 200]);
    let start = |entities: &str| TestGame::in_hall(&format!("{THICK_FOG}\n{cover}"), entities);
    assert!(!start(&monster("soldier", 900)).wait(100).enemy().is_awake());
    let mut test = start(&monster("sniper", 900));
    let post = test.wait(1).enemy().body.feet;
    test.until(200, Input::default(), |test| test.enemy().wind_up_fraction().is_some());
    assert!(test.until(300, Input::default(), |test| test.health() == 100 - 24) >= 180);
    test.until(500, Input::default(), |test| test.enemy().wind_up_fraction().is_some());
    assert_eq!(test.hold(60, Actions::LEFT).wait(1000).health(), 100 - 24);
    assert_eq!(test.enemy().body.feet, post);
}

#[test]
fn a_wraith_whispers_and_shows_only_in_the_flashlight_which_slows_it() {
    let approach = |light: Actions| {
        let mut test = TestGame::in_hall("", &monster("wraith", 450));
        test.shield().hold(1, light).wait(100);
        let presence = test.enemy().presence;
        let ticks = test.until(1000, Input::default(), |test| test.enemy().body.feet.z < 10.0);
        assert!(test.wait(500).has_heard(CampaignSound::Mutter(EnemyKind::Wraith)));
        (presence, 100 + ticks)
    };
    let [dark, lit] = [Actions::empty(), Actions::FLASHLIGHT].map(approach);
    assert!(dark.0 == 0.0 && lit.0 == 1.0 && lit.1 > 2 * dark.1, "{dark:?} {lit:?}");
}

#[test]
fn a_soldier_who_shoots_a_brute_in_the_back_is_killed_by_him_but_not_under_rules_1() {
    let healths = |rules| {
        // The brute faces away from the player and is deaf, so only a bullet can wake him.
        let entities = monster("soldier", 500) + &point("monster_brute", [0, 250, 24], "angle 90 spawnflags 1");
        let mut test = TestGame::new(Difficulty::Normal, compile_under(rules, &hall("", &entities)).0);
        test.shield().wait(1000);
        (test.healths(), test.game.player().score)
    };
    let (fought, score) = healths(V2);
    assert!(fought[0] == 0 && fought[1] < 200 && score == 0, "{fought:?}");
    assert_eq!(healths(V1).0, [50, 200]);
}

#[test]
fn circling_is_safe_against_a_soldier_only_under_rules_1() {
    let damage = |rules, kind| {
        let mut test = TestGame::new(Difficulty::Normal, compile_under(rules, &hall("", &monster(kind, 300))).0);
        for _ in 0..3000 {
            let centre = test.enemy().body.centre();
            test.look_at(centre).hold(1, Actions::LEFT);
        }
        test.game.state.combat_stats.damage_taken
    };
    assert_eq!(damage(V1, "soldier"), 0);
    for kind in ["soldier", "sniper", "harpy"] {
        assert!(damage(V2, kind) > 0, "{kind}");
    }
}

#[test]
fn a_lookout_who_has_raised_the_alarm_keeps_his_distance_and_calls_in_others() {
    let screen = wall([300, -1000, 0], [316, 1000, 400]);
    let mut test =
        TestGame::in_hall(&screen, &(monster("lookout", 300) + &point("monster_goblin", [500, 300, 24], "")));
    test.game.state.enemies[0].has_raised_alarm = true;
    test.until(300, Input::default(), |test| test.game.state.enemies[1].is_awake());
    assert!(test.wait(1000).enemy().body.feet.distance(test.feet()) > 25.0 && test.health() == 100);
}

#[test]
fn only_an_awake_enemy_on_the_screen_counts_as_combat() {
    let stats = |yaw_delta| {
        let mut test = TestGame::in_hall("", &[300, 400, 500].map(|north| monster("sniper", north)).concat());
        test.hold(1, Input { yaw_delta, ..Input::default() }).wait(99).game.state.combat_stats
    };
    let [facing, turned] = [0.0, 2.0].map(stats);
    // An enemy looks for the player once in 16 ticks.
    assert!((84..=100).contains(&facing.combat_ticks) && facing.largest_fight == 3, "{facing:?}");
    assert_eq!((turned.combat_ticks, turned.largest_fight), (0, 0));
}

#[test]
fn flames_do_not_burn_through_a_wall() {
    let health_behind = |world: &str| {
        let mut test = TestGame::in_hall(world, "");
        let flames =
            Projectile::new(ProjectileKind::Flames, DamageSource::World, vec3(0.0, 0.1, 4.0), vec3(0.0, 0.0, 0.0), 4);
        test.game.state.projectiles[0] = Some(flames);
        test.wait(500).health()
    };
    // The flames burn 14 times in their 420 ticks, and once more as they go out.
    assert_eq!([health_behind(""), health_behind(&wall([-99, 20, 0], [99, 28, 99]))], [100 - 15 * 4, 100]);
}
