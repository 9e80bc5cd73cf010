//! Tests of the classic rules, driven by demo scripts.

use super::*;
use crate::formats::{demo, md2};
use crate::rules::shooter::{CharacterModel, CharacterModels};
use crate::testing::{compile_grid, random_grid, seeded};
use cgmath::{InnerSpace, vec3};
use proptest::prelude::*;

/// A grid level with walls at ±40.
const HALL: &str = "cell 80\nmap\n0\n";

/// Characters 1 to 4 are 6 tall, so their spheres are level with the eye. The fifth is 3 tall.
fn models() -> CharacterModels {
    let model = |height| CharacterModel::from(&md2::parse(&md2::tests::file(&["x"; 198], height)).unwrap());
    CharacterModels([60, 60, 60, 60, 30].map(model).into())
}

fn play(grid: &str, script: &str) -> Classic {
    let demo = demo::parse(format!("niebla-demo 1\n{script}").as_bytes()).unwrap();
    let level = compile_grid(grid);
    let models = models();
    let mut game = Classic::new(LevelContext { level: &level, models: &models }, demo.puppet);
    demo.inputs().for_each(|input| game.tick(LevelContext { level: &level, models: &models }, &input, &mut Vec::new()));
    game
}

fn in_hall(lines: &str, script: &str) -> Classic {
    play(&format!("{HALL}{lines}"), script)
}

#[track_caller]
fn assert_near(actual: crate::geometry::Vec3, expected: [f32; 3]) {
    assert!((actual - cgmath::Vector3::from(expected)).magnitude() < 2e-3, "{actual:?} is not {expected:?}");
}

fn eye_after(script: &str) -> crate::geometry::Vec3 {
    in_hall("", script).camera().eye
}

#[test]
fn p1_the_player_goes_a_tenth_a_tick_whichever_way() {
    assert_near(eye_after("100 forward"), [0.0, 3.0, 10.0]);
    assert_near(eye_after("100 left"), [-10.0, 3.0, 0.0]);
    assert_near(eye_after("100 back right"), [7.071, 3.0, -7.071]);
    assert_near(eye_after("1 turn=1.5707963 look=0.7\n100 forward"), [10.0, 3.0, 0.0]);
}

#[test]
fn p5_a_jump_follows_the_reports_curve() {
    for ticks in [1, 30, 71, 142] {
        let seconds = ticks as f32 / 100.0;
        let expected = 3.0 + 7.0 * seconds - 4.9 * seconds * seconds;
        assert_near(eye_after(&format!("1 jump\n{}", ticks - 1)), [0.0, expected, 0.0]);
    }
    assert_near(eye_after("1 jump\n70"), [0.0, 5.5, 0.0]);
    assert_eq!(eye_after("1 jump\n142").y, 3.0);
}

#[test]
fn a_low_ceiling_holds_a_jump_down() {
    let top = play("height 5\nmap\n0", "1 jump\n70").camera().eye.y;
    assert!((3.9..=4.0).contains(&top), "{top}");
}

#[test]
fn p6_crouching_lowers_the_eye_at_once() {
    assert_eq!([eye_after("1 crouch").y, eye_after("1 crouch\n1").y], [1.5, 3.0]);
}

#[test]
fn p4_a_wall_stops_the_player_dead() {
    let stopped = eye_after("1 turn=0.5\n600 forward");
    assert!((38.9..=39.0).contains(&stopped.z), "{stopped:?}");
    assert_near(stopped, [stopped.z * 0.5f32.tan(), 3.0, stopped.z]);
}

#[test]
fn p3_the_living_block_the_way_and_the_dead_do_not() {
    let z_after = |script| in_hall("enemy 1 0 5.05", script).camera().eye.z;
    assert!((z_after("puppet\n100 forward") - 3.0).abs() < 1e-3);
    assert!((z_after("puppet\n1 puppet-kill\n100 forward") - 10.0).abs() < 1e-3);
}

#[test]
fn m7_only_the_small_one_can_be_jumped_over() {
    let z_after = |character, script| in_hall(&format!("enemy {character} 0 3"), script).camera().eye.z;
    assert!(z_after(5, "puppet\n100 forward") < 3.0);
    assert!(z_after(5, "puppet\n1 jump\n100 forward") > 9.9);
    assert!(z_after(1, "puppet\n30 forward jump") < 2.5);
}

#[test]
fn p3_landing_on_someone_is_no_trap() {
    let game = in_hall("enemy 5 0 3", "puppet\n1 jump\n20\n30 forward\n100\n50 back");
    assert_near(game.camera().eye, [0.0, 3.0, -2.0]);
}

#[test]
fn m8_an_enemy_paces_along_one_line_and_reverses_when_blocked() {
    let after = |ticks: u32| in_hall("enemy 1 10 36.01", &ticks.to_string()).enemies[0].position;
    assert_near(after(50), [10.0, 0.0, 37.51]);
    // 99 steps reach 38.98, and the hundredth tick turns the enemy round.
    assert_near(after(200), [10.0, 0.0, 35.98]);
}

#[test]
fn m9_the_test_keys_drive_the_first_enemy_alone() {
    let game = in_hall("enemy 1 10 0\nenemy 2 -10 0", "puppet\n157 puppet-right\n100 puppet-forward\n50 puppet-back");
    assert_near(game.enemies[0].position, [11.5, 0.0, 0.0]);
    assert_near(game.enemies[1].position, [-10.0, 0.0, 9.21]);
    let frame = |script| in_hall("enemy 1 10 0", script).enemies[0].frame(&models());
    let scripts =
        ["puppet\n25", "puppet\n1 puppet-attack\n79", "puppet\n1 puppet-attack\n80", "puppet\n1 puppet-kill\n500"];
    assert_eq!(scripts.map(frame), [2, 53, 0, 197]);
}

#[test]
fn p7_a_shot_passes_through_walls_and_everyone_within_its_range() {
    let grid = "cell 40\nmap\n0\n1\n0\nplayer 0 -21\nenemy 1 0 22\nenemy 2 0.9 26\nenemy 3 1.1 28.5\nenemy 4 0 33";
    let healths = |script| play(grid, script).enemies.iter().map(|enemy| enemy.health).collect::<Vec<_>>();
    assert_eq!(healths("1 fire"), [75, 75, 100, 100]);
    assert_eq!(healths("1 scope fire"), [0, 0, 100, 0]);
}

#[test]
fn four_pulls_of_the_pistol_kill_and_the_dead_stay_put() {
    let game = in_hall("enemy 1 0 10", "1 fire\n1\n1 fire\n1\n1 fire\n1\n1 fire\n300 fire");
    assert_eq!((game.enemies[0].health, game.is_completed()), (0, true));
    assert_near(game.enemies[0].position, [0.0, 0.0, 10.18]);
}

#[test]
fn a_held_trigger_repeats_slowly() {
    assert_eq!(["40 fire", "41 fire"].map(|script| in_hall("enemy 1 0 10", script).enemies[0].health), [75, 50]);
}

#[test]
fn d10_the_scope_goes_from_seven_tenths_down_to_one() {
    let scripts = ["1", "3 scope zoom-out", "2 scope zoom-in", "20 scope zoom-in"];
    assert_eq!(scripts.map(|script| in_hall("", script).player.scope_fov()), [None, Some(0.7), Some(0.5), Some(0.1)]);
}

#[test]
fn a_camera_line_moves_the_eye_while_the_world_stands_still() {
    let game = in_hall("enemy 1 0 10", "50 forward camera=1,2,3,0.5,0.25");
    assert_eq!(game.camera(), Camera { eye: vec3(1.0, 2.0, 3.0), yaw: 0.5, pitch: 0.25 });
    assert_eq!(game.enemies[0].position.z, 10.0);
    assert_near(eye_after("1 camera=1,2,3,0.5,0.25\n1"), [0.0, 3.0, 0.0]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_input_takes_the_player_into_a_wall(text in random_grid(), moves in prop::collection::vec((0u32..64, -3.0f32..3.0), 30)) {
        let level = compile_grid(&text);
        let models = models();
        let mut game = Classic::new(LevelContext { level: &level, models: &models }, false);
        let wall_distance = |game: &Classic| level.collision_polygons.distance_to_wall(&level.tree, game.camera().eye, COLLISION_RADIUS);
        let at_start = wall_distance(&game);
        for (bits, turn) in moves {
            let held = crate::input::Actions::from_bits_truncate(bits.into());
            for tick in 0..60 {
                let input = Input { yaw_delta: if tick == 0 { turn } else { 0.0 }, ..held.into() };
                game.tick(LevelContext { level: &level, models: &models }, &input, &mut Vec::new());
                prop_assert!(level.tree.leaf_at(game.camera().eye).is_some() && wall_distance(&game) >= at_start - 1e-4);
            }
        }
    }
}
