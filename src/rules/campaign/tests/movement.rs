//! Tests of the player's movement: steps, slopes, walls, lifts and liquids.

use super::*;
use crate::testing::maps::transformed_block;
use cgmath::InnerSpace;

#[test]
fn the_eye_is_at_4_6_a_jump_rises_4_4_and_a_run_is_32_a_second() {
    let mut test = TestGame::in_hall("", "");
    let floor = test.feet().y;
    assert_near(test.game.camera().eye.y, 4.6, 0.011);
    test.hold(1, Actions::JUMP);
    assert_near((0..80).map(|_| test.wait(1).feet().y - floor).fold(0.0, f32::max), 4.4, 0.002);
    let start = test.hold(100, Actions::FORWARD).feet().z;
    assert_near(test.hold(100, Actions::FORWARD).feet().z - start, 32.0, 0.01);
    assert_near(test.hold(200, Actions::FORWARD).feet().z, 100.0 - 1.6, 0.011);
}

#[test]
fn a_step_of_1_8_is_climbed_and_one_of_1_9_is_not() {
    let height_on =
        |step| TestGame::in_hall(&wall([-99, 100, 0], [99, 900, step]), "").hold(100, Actions::FORWARD).feet().y;
    assert_near(height_on(18), 1.8, 0.011);
    assert_near(height_on(19), 0.0, 0.011);
}

#[test]
fn a_slope_of_40_degrees_is_climbed_and_stood_on_and_one_of_55_is_not() {
    let after_climbing = |degrees: f64| {
        let ramp = transformed_block([-200.0, 100.0, -400.0], [200.0, 350.0, 0.0], "wall", |[x, y, z]| {
            [x, y, z + (y - 100.0) * degrees.to_radians().tan()]
        });
        let mut test = TestGame::in_hall(&ramp, "");
        (test.hold(85, Actions::FORWARD).wait(60).feet(), test.wait(100).feet())
    };
    let (stopped, later) = after_climbing(40.0);
    assert_near(stopped.y, (stopped.z + 1.6 - 10.0) * 40f32.to_radians().tan(), 0.03);
    assert!(stopped.z > 25.0 && later == stopped, "{stopped:?}, {later:?}");
    assert!(after_climbing(55.0).1.y < 0.1);
}

#[test]
fn sliding_along_a_wall_of_many_brushes_loses_no_speed_at_any_seam() {
    for degrees in [0.0f64, 7.0, 30.0, 45.0, 61.3] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turned = |[x, y, z]: [f64; 3]| [x * cos + y * sin, y * cos - x * sin, z];
        let piece = |index: i32| {
            transformed_block(
                [40.0, f64::from(index) * 23.0, 0.0],
                [60.0, f64::from(index + 1) * 23.0, 99.0],
                "wall",
                turned,
            )
        };
        let mut test = TestGame::in_hall("", &entity("func_detail", &(-4..38).map(piece).collect::<String>()));
        test.hold(1, Input { yaw_delta: degrees.to_radians() as f32 + 0.5, ..Input::default() })
            .hold(70, Actions::FORWARD);
        for tick in 0..200 {
            let before = test.feet();
            let stride = (test.hold(1, Actions::FORWARD).feet() - before).magnitude();
            assert!((stride - 0.32 * 0.5f32.cos()).abs() < 0.004, "{stride} at {degrees}°, tick {tick}");
        }
    }
}

#[test]
fn a_grids_diagonal_wall_is_slid_along_too() {
    let level = crate::testing::compile_grid("cell 8\nmap\n11110\n11140\n11400\n14000\n40000\nplayer -8 -16 0");
    let end = TestGame::new(Difficulty::Normal, level).hold(400, Actions::FORWARD).feet();
    assert!(end.x > 12.0 && end.z > 18.0, "{end:?}");
}

#[test]
fn a_low_beam_is_passed_only_crouching_and_holds_the_player_down() {
    let mut test = TestGame::in_hall(&wall([-99, 100, 36], [99, 300, 99]), "");
    assert_near(test.hold(100, Actions::FORWARD).feet().z, 10.0 - 1.6, 0.011);
    test.hold(70, Actions::FORWARD | Actions::CROUCH).wait(50);
    assert!(test.feet().z > 15.0 && test.game.state.players[PlayerId::FIRST].body.bounds().max.y < 3.6);
    assert_near(test.hold(200, Actions::FORWARD).game.camera().eye.y, 4.6, 0.011);
}

#[test]
fn g1_a_lift_carries_the_player_and_a_pickup_and_comes_down_again() {
    let lift = brush_entity("func_plat", [-64, 40, 0], [64, 240, 208], "");
    let mut test = TestGame::in_hall("", &(lift + &point("item_health", [20, 190, 24], "")));
    assert_near(test.game.item_position(0).unwrap().y, 0.8, 0.02);
    test.hold(30, Actions::FORWARD).wait(400);
    assert_near(test.feet().y, 20.8, 0.02);
    assert_near(test.game.item_position(0).unwrap().y, 20.8, 0.02);
    test.hold(60, Actions::BACK).wait(500);
    assert_near(test.game.item_position(0).unwrap().y, 0.8, 0.02);
}

#[test]
fn a_swimmer_rises_and_climbs_out_and_lava_kills() {
    let pool = |liquid| {
        block([-1000.0, -1000.0, 0.0], [1000.0, 200.0, 120.0], liquid) + &wall([-1000, 200, 0], [1000, 1000, 130])
    };
    let mut test = TestGame::in_hall(&pool("*water"), "");
    assert!(test.wait(1).game.state.players[PlayerId::FIRST].is_submerged);
    assert_near(test.hold(200, Actions::FORWARD | Actions::JUMP).hold(100, Actions::FORWARD).feet().y, 13.0, 0.02);
    assert_eq!([test.health(), TestGame::in_hall(&pool("*lava"), "").wait(250).health()], [100, 0]);
}
