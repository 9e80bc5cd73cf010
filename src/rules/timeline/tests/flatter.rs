//! Tests of the flatter's movement, and of the platforms, switches and stones that it meets.

use super::*;
use crate::testing::seeded;
use proptest::prelude::*;

#[track_caller]
fn assert_at(trajectory: &Trajectory, instant: u32, [x, y]: [f64; 2]) {
    assert_near(trajectory.at(instant).body.position.x, x);
    assert_near(trajectory.at(instant).body.position.y, y);
}

#[test]
fn t2_a_move_order_holds_until_the_next() {
    let trajectory = trajectory("", "f10 b40 s50");
    for (instant, x) in [(10, 0.0), (11, 0.1), (40, 3.0), (50, 2.0), (299, 2.0)] {
        assert_at(&trajectory, instant, [x, 0.0]);
    }
}

#[test]
fn t9_a_jump_follows_its_parabola_and_t2_none_starts_in_the_air() {
    let trajectory = trajectory("", "f0 j0 j10");
    for instant in 0..40 {
        let seconds = f64::from(instant) * 0.05;
        assert_at(&trajectory, instant, [2.0 * seconds, (7.0 * seconds - 4.9 * seconds * seconds).max(0.0)]);
    }
    assert_eq!(trajectory.refusal(10, Order::Jump, &puzzle("")), Some(Refusal::InTheAir));
}

#[test]
fn t2_a_jump_works_from_a_wall() {
    // 0.7 s into a jump, the flatter is 2.499 up.
    assert_at(&trajectory("level_obj,-50 -1 50 0 + 0.5 0 2 9", "j0 j14"), 28, [0.0, 4.998]);
}

#[test]
fn t5_both_ends_of_a_distortion_are_outside_it() {
    let moves = |instant: u32| trajectory("distortion_list,20,30", &format!("f{instant}")).at(99).body.position.x > 0.0;
    assert_eq!([20, 21, 29, 30].map(moves), [true, false, false, true]);
    assert_eq!(
        puzzle("distortion_list,5,9;distortion_list,9,12,10,20,-9,1,40,41").distorted_ranges,
        [[0, 0], [6, 8], [10, 19]]
    );
}

#[test]
fn t5_a_move_order_gravity_and_walls_last_through_a_distortion() {
    let trajectory = trajectory("distortion_list,20,90;level_obj,-9 -1 3 0 + 3 -3 9 -2 + 7 -2 9 9", "f0 s30 j31");
    assert_at(&trajectory, 30, [3.0, 0.0]);
    assert_at(&trajectory, 80, [6.5, -2.0]);
}

#[test]
fn t6_death_lasts_from_its_instant_and_is_undone_by_an_earlier_order() {
    let puzzle = puzzle("level_obj,-9 -1 3 0 + 4 -1 50 0;death_surface,3 -1 4 0");
    let mut trajectory = Trajectory::new(&puzzle, &orders("f0 b40"));
    assert_eq!(trajectory.end(), Some((25, Fate::Killed)));
    assert_at(&trajectory, 299, [2.5, 0.0]);
    trajectory.update_from(22, &puzzle, &orders("f0 j22"));
    assert_eq!(trajectory.end(), None);
}

#[test]
fn t7_a_platform_goes_back_and_forth_and_carries_its_rider() {
    let trajectory = trajectory("level_obj,40 -1 50 0;platform,-1 -1 1 0,0,0,5,10,0.02", "");
    for (instant, fraction) in [(10, 0.2), (50, 1.0), (75, 0.5), (100, 0.0), (260, 0.8)] {
        assert_at(&trajectory, instant, [5.0 * fraction, 10.0 * fraction]);
    }
}

#[test]
fn t7_a_platform_pushes_and_lifts_what_is_in_its_way() {
    assert_at(&trajectory("platform,-1 0 0 2,-2,0,3,0,0.02", ""), 99, [3.5, 0.0]);
    assert_at(&trajectory("platform,-1 -1 1 0,0,-3,0,2,0.02", ""), 50, [0.0, 2.0]);
}

#[test]
fn t7_a_platform_that_squeezes_it_crushes_it_and_one_that_only_scrapes_it_off_does_not() {
    // The gap, less the body, is 2 and closes by 0.1 an instant.
    assert_eq!(trajectory("platform,-1 0 1 1,0,3,0,-2,0.02", "").end(), Some((21, Fate::Crushed)));
    assert_eq!(
        trajectory("level_obj,-9 -1 9 0 + 1 0 2 5;platform,-1 0 0 2,-2,0,3,0,0.02", "").end(),
        Some((21, Fate::Crushed))
    );
    assert_eq!(trajectory("level_obj,-9 3 9 4;platform,-1 -1 1 0,0,0,0,5,0.02", "").end(), Some((21, Fate::Crushed)));
    let scraped = trajectory("level_obj,1 0.2 2 5;platform,-9 -1 9 0,0,0,5,0,0.02", "");
    assert_eq!(scraped.at(50).fate, None);
    assert_at(&scraped, 50, [0.5, 0.0]);
}

#[test]
fn t7_it_is_pushed_up_a_slope_and_scraped_off_by_another_platform_unharmed() {
    // The flatter's front corner is on the slope.
    assert_at(&trajectory("level_obj,-9 -1 9 0 + 1 0 9 0 9 4;platform,-1 0 0 9,-2,0,3,0,0.02", ""), 99, [3.5, 1.5]);
    assert_at(
        &trajectory("level_obj,40 0 41 1;platform,1 0.2 2 5,0,0,0,0,0;platform,-9 -1 9 0,0,0,5,0,0.02", ""),
        50,
        [0.5, 0.0],
    );
}

#[test]
fn t9_a_modellers_lip_does_not_hold_it_and_a_step_does() {
    assert_at(&trajectory("level_obj,-9 -1 2 0 + 2 -1 5 0.02 + 5 -1 9 0.12", "f0"), 99, [4.5, 0.02]);
}

#[test]
fn t9_nothing_is_too_thin_or_too_fast_to_stop_it() {
    // The flatter lands at 140 units a second, which is 7 an instant.
    assert_at(&trajectory("flatter_position,0,1000;level_obj,-9 0 9 0", ""), 299, [0.0, 0.0]);
    assert_at(&trajectory("level_obj,-9 -1 9 0 + 3 0 3 5", "f0"), 99, [2.5, 0.0]);
    assert_at(&trajectory("platform,0 0 0 2,-10,0,10,0,0.5", ""), 2, [10.5, 0.0]);
    assert_eq!(trajectory("flatter_position,0,1000;goal_position,0,20", "").end().unwrap().1, Fate::ReachedGoal);
}

#[test]
fn t9_seams_slopes_and_gaps_of_its_own_size_do_not_hold_it() {
    let tiles: Vec<_> = (-1..30).map(|x| format!("{x} -1 {0} 0 + {x} 1 {0} 2", x + 1)).collect();
    assert_at(&trajectory(&format!("level_obj,{}", tiles.join("+")), "f0"), 250, [25.0, 0.0]);
    let hill = trajectory("level_obj,-9 -1 50 0 + 1 0 3 0 3 1 + 3 1 5 1 5 2 + 3 0 5 1 + 5 0 7 0 5 2", "f0");
    assert!(hill.states.iter().all(|state| state.body.is_standing) && hill.at(299).body.position.x > 28.0);
    assert_near(hill.states.iter().map(|state| state.body.position.y).fold(0.0, f64::max), 2.0);
    let bricks: Vec<_> = (-30..1).map(|y| format!("0.5 {y} 2 {}", y + 1)).collect();
    assert_at(&trajectory(&format!("level_obj,{}", bricks.join("+")), "f0"), 40, [0.0, -19.6]);
}

#[test]
fn t14_a_switch_starts_and_stops_its_platform_each_time_that_it_is_stepped_on() {
    // The flatter is on the switch between x = 1.25 and 2.85.
    let puzzle = puzzle("switch,a,2.05,0;switched_platform,a,off,0 9 1 10,0,0,0,5,0.01");
    let trajectory = Trajectory::new(&puzzle, &orders("f0 b40"));
    let heights = [13, 23, 52, 299]
        .map(|instant| puzzle.shape_and_origin(SolidId::Platform(0), &trajectory.at(instant).machinery).1.y);
    heights.into_iter().zip([0.0, 0.5, 1.95, 1.95]).for_each(|(actual, expected)| assert_near(actual, expected));
}

#[test]
fn t14_a_stone_stops_it_until_it_is_shifted_even_in_a_distortion() {
    let lines = "stone,0 0 1 1,2,0,2,9;distortion_list,10,99";
    assert_at(&trajectory(lines, "f0 A50"), 50, [1.5, 0.0]);
    assert_at(&trajectory(lines, "f0 A50"), 60, [2.5, 0.0]);
    assert_eq!(trajectory(lines, "f0 A50 A60").end(), Some((60, Fate::Crushed)));
}

fn any_order(length: u32) -> impl Strategy<Value = TimedOrder> {
    (prop::sample::select(vec!["f", "f", "b", "s", "j", "j", "A"]), 0..length)
        .prop_map(|(order, instant)| parse_order(&format!("{order}{instant}")))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn t4_updating_from_a_changed_instant_equals_working_it_all_out(
        name in prop::sample::select(vec!["lever", "deaf", "bridge", "home"]),
        edits in prop::collection::vec((any_order(380), any::<prop::sample::Index>(), 0..4), 1..40),
    ) {
        let puzzle = built_in(name);
        let mut orders = Orders::default();
        let mut trajectory = Trajectory::new(&puzzle, &orders);
        for (added, index, dice) in edits {
            let removed = (dice == 0 && !orders.is_empty()).then(|| *index.get(&orders));
            match removed {
                Some(removed) => orders.remove(removed),
                None => orders.add(added),
            }
            trajectory.update_from(removed.unwrap_or(added).instant, &puzzle, &orders);
            prop_assert!(trajectory == Trajectory::new(&puzzle, &orders));
        }
    }

    #[test]
    fn t9_it_is_never_alive_inside_anything_or_outside_a_closed_room(
        rubble in prop::collection::vec(prop::array::uniform6(-8.0f64..8.0), 0..6),
        ends in prop::array::uniform4(-6.0f64..6.0),
        given in prop::collection::vec(any_order(300), 0..60),
    ) {
        let rubble: String = rubble.iter().map(|[a, b, c, d, e, f]| format!("+{a} {} {c} {} {e} {}", b.min(3.0), d.min(3.0), f.min(3.0))).collect();
        let [a, b, c, d] = ends;
        let puzzle = puzzle(&format!(
            "level_obj,-9 -9 9 -9 + -9 12 9 12 + -9 -9 -9 12 + 9 -9 9 12{rubble};flatter_position,0,8;\
            platform,-2 0 2 0 0 1,{a},{b},{c},{d},0.05;stone,0 0 1 1,{b},{a},{d},{c}"
        ));
        for state in Trajectory::new(&puzzle, &given.into()).states.iter().filter(|state| state.fate.is_none()) {
            let at = state.body.position;
            prop_assert!(!puzzle.slice(&state.machinery).overlaps(at) && at.x.abs() < 8.51 && (-9.01..11.01).contains(&at.y), "{state:?}");
        }
    }
}
