//! Fog's regions and triggers, and how far enemies see in them.

use super::*;
use crate::input::Actions;
use crate::ruleset::RulesVersion;
use crate::testing::maps::compile_under;

/// The distance at which a fog of this `fog` key leaves a twentieth.
fn range_in(density: f32) -> f32 {
    6.4 * 20f32.ln().sqrt() / density
}

fn fog_trigger(pairs: &str) -> String {
    brush_entity("trigger_fog", [-40, -40, 0], [40, 40, 80], pairs)
}

#[test]
fn a_region_has_its_own_fog_which_fades_out_over_its_blend() {
    let range_at = |gap: i32| {
        let region = brush_entity("func_fog", [gap, -500, 0], [900, 500, 400], "fog 0.6 blend 200");
        TestGame::in_hall(&keys("fog 0.2"), &region).game.sight_range()
    };
    for (gap, density) in [(-50, 0.6), (100, 0.4), (250, 0.2)] {
        assert_near(range_at(gap), range_in(density), 0.05);
    }
}

#[test]
fn a_trigger_changes_the_fog_over_its_fade_and_a_save_goes_on_with_it() {
    let map = fog_trigger("fog 0.6 fade 4");
    let mut run = TestGame::in_hall(&keys("fog 0.2"), &map);
    assert_near(run.wait(200).game.sight_range(), range_in(0.4), 0.4);
    let mut resumed = TestGame::in_hall(&keys("fog 0.2"), &map);
    resumed.game.restore(&run.game.to_bytes()).unwrap();
    assert_eq!(resumed.wait(100).game.sight_range(), run.wait(100).game.sight_range());
    // The player has stood in the trigger all along, which must not start the fade again.
    assert_near(run.wait(110).game.sight_range(), range_in(0.6), 0.05);
}

#[test]
fn a_trigger_that_names_a_region_changes_that_alone() {
    let range_with = |region_x: i32| {
        let region = brush_entity("func_fog", [region_x, -500, 0], [900, 500, 400], "fog 0.3 targetname yard");
        let mut run = TestGame::in_hall(&keys("fog 0.2"), &(region + &fog_trigger("fog 0.6 fade 1 region yard")));
        run.wait(150).game.sight_range()
    };
    assert_near(range_with(-100), range_in(0.6), 0.05);
    assert_near(range_with(500), range_in(0.2), 0.05);
}

#[test]
fn triggers_that_undo_each_other_keep_the_state_small() {
    let other = brush_entity("trigger_fog", [-40, 140, 0], [40, 220, 80], "fog 0.2 fade 1");
    let mut run = TestGame::in_hall("", &(fog_trigger("fog 0.6 fade 1") + &other));
    for _ in 0..6 {
        run.until(300, Actions::FORWARD, |run| run.feet().z > 16.0);
        run.until(300, Actions::BACK, |run| run.feet().z < 2.0);
    }
    assert_eq!(run.game.state.fog_fades.len(), 4);
    assert_near(run.wait(150).game.sight_range(), range_in(0.6), 0.05);
}

#[test]
fn an_enemy_sees_the_player_once_the_fog_lifts_but_not_under_rules_1() {
    let map =
        hall(&keys("fog 0.6"), &(fog_trigger("fog 0.05 fade 6") + &point("monster_army", [0, 600, 24], "angle 270")));
    let mut run = TestGame::new(Difficulty::Normal, compile(&map));
    run.until(700, Input::default(), |run| run.enemy().is_awake());
    assert!((60.0..75.0).contains(&run.game.sight_range()), "{}", run.game.sight_range());
    assert!(!TestGame::new(Difficulty::Normal, compile_under(RulesVersion::V1, &map).0).wait(700).enemy().is_awake());
}

#[test]
fn each_firing_of_a_name_switches_it() {
    let mut run =
        TestGame::in_hall("", &brush_entity("trigger_multiple", [-40, -40, 0], [40, 40, 80], "target lamp wait 1"));
    let name = run.game.level_def.name_indices["lamp"];
    assert_eq!([50, 100, 100].map(|ticks| run.wait(ticks).game.state.is_toggled(name)), [true, false, true]);
}
