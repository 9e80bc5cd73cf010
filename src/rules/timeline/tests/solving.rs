//! Tests of the solver and of hints.

use super::solver::{Verdict, solve};
use super::*;

/// A level with a gap to jump. A jump lasts 28.6 instants, and the body adds its width:
/// the flatter clears 3.8, and drops to the far side's wall from 4.6.
fn gap(width: f64) -> Puzzle {
    puzzle(&format!(
        "level_obj,-3 -0.1 3 0 + {} -0.1 20 0;goal_position,15,0;player_fall_reset_threshold,-5",
        3.0 + width
    ))
}

#[test]
fn it_tells_solved_from_impossible_from_giving_up() {
    let Verdict::Solved { steps, .. } = solve(&gap(3.7), &1_000_000.into()) else { panic!() };
    assert_eq!(steps.iter().map(|step| step.order).collect::<Vec<_>>(), [Order::Move(Heading::Forward), Order::Jump]);
    assert!(Trajectory::new(&gap(3.7), &steps.into()).arrival_instant().is_some());
    assert_eq!(solve(&gap(4.8), &1_000_000.into()), Verdict::Impossible);
    assert_eq!(solve(&gap(4.8), &100.into()), Verdict::GaveUp);
}

#[test]
fn it_minds_the_levels_length_and_its_distortions() {
    // The goal is touched after 41 steps.
    let is_solved =
        |lines: &str| solve(&puzzle(&format!("goal_position,5,0;{lines}")), &1_000_000.into()) != Verdict::Impossible;
    assert!(is_solved("level_length,42") && !is_solved("level_length,41"));
    assert!(is_solved("level_length,99;distortion_list,-1,57") && !is_solved("level_length,99;distortion_list,-1,58"));
}

#[test]
fn following_the_hints_completes_a_level_from_a_wrong_start() {
    let game = &mut Timeline::new(built_in("hurdles").into());
    game.state.orders = orders("f20 j30 b40");
    game.trajectory = Trajectory::new(&game.puzzle, &game.state.orders);
    bot::follow_hints(game);
    assert!(game.is_completed() && game.state.orders[0] == parse_order("f20"), "{:?}", game.state.orders);
}
