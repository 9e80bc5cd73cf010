//! Tests of time pickups and checkpoints.

use super::solver::{Hint, Verdict, hint, solve};
use super::*;
use crate::input::Actions;

/// The flatter touches the pickup after 13 steps of 0.1, and the goal after 71.
const SHORT: &str = "level_length,40;time_pickup,2.05,0,50;goal_position,8.05,0";

fn press(game: &mut Timeline, keys: Actions, ticks: u32) {
    for keys in std::iter::repeat_n(keys, ticks as usize).chain([Actions::empty()]) {
        game.tick(&keys.into(), &mut Vec::new());
    }
}

#[test]
fn t15_a_time_pickup_adds_its_instants_only_if_it_is_touched_in_time() {
    let lengths = ["", "f0", "f26", "f27"].map(|words| trajectory(SHORT, words).length);
    assert_eq!(lengths, [40, 90, 90, 40]);
    assert_eq!(["f0", "f27"].map(|words| trajectory(SHORT, words).arrival_instant()), [Some(71), None]);
}

#[test]
fn t15_an_order_that_misses_the_pickup_takes_its_instants_back_and_the_player_with_them() {
    let game = &mut game(SHORT);
    press(game, Actions::FORWARD, 300);
    assert_eq!(game.state.player.instant(), 39);
    press(game, Actions::BACK, 300);
    press(game, Actions::ORDER_FORWARD, 1);
    press(game, Actions::FORWARD, 400);
    assert_eq!(game.state.player.instant(), 89);
    press(game, Actions::UNDO, 1);
    assert_eq!((game.state.player.instant(), game.trajectory.length), (39, 40));
}

#[test]
fn t15_the_solver_fetches_the_time_that_it_needs() {
    let is_solved = |lines: &str| matches!(solve(&puzzle(lines), &1_000_000.into()), Verdict::Solved { .. });
    // Back to the pickup takes 13 instants, and from there to the goal 84.
    let behind = |instants| SHORT.replace("2.05,0,50", &format!("-2.05,0,{instants}"));
    assert!(is_solved(&behind(58)) && !is_solved(&behind(57)));
}

#[test]
fn t16_a_checkpoint_holds_the_flatter_still_even_in_the_air_and_in_a_distortion() {
    let lines = "checkpoint,0,0,25;distortion_list,5,200";
    let [free, held] = ["f0 j0", "f0 j0 P10"].map(|words| trajectory(lines, words));
    assert!(free.at(10).body.position.y > 2.0);
    assert!((10..=35).all(|instant| held.at(instant).body == free.at(10).body));
    assert!((36..300).all(|instant| held.at(instant).body == free.at(instant - 25).body));
}

#[test]
fn t16_a_fall_leads_back_to_the_checkpoint_at_its_instant_and_the_menus_reset_to_the_start() {
    let game = &mut game("level_obj,-1 -1 4 0;checkpoint,3,0,25;player_fall_reset_threshold,-3");
    press(game, Actions::RIGHT, 100);
    press(game, Actions::STONE, 1);
    press(game, Actions::FORWARD, 105);
    press(game, Actions::STONE, 1);
    assert_eq!(game.state.orders, orders("P51"));
    press(game, Actions::FORWARD, 100);
    press(game, Actions::RIGHT, 60);
    press(game, Actions::empty(), 200);
    assert_eq!((game.state.falls, game.state.player.instant(), game.state.player.body.position.x), (1, 51, 3.0));

    let mut restored = Timeline::new(game.puzzle.clone());
    assert!(restored.restore(&game.to_bytes()).is_some() && restored.hash() == game.hash());
    press(game, Actions::RESET, 1);
    assert_eq!((game.state.player.instant(), game.state.player.body.position.x), (30, 0.0));
}

#[test]
fn a_preview_is_what_the_order_then_does() {
    let puzzle = puzzle("goal_position,9,0");
    let given = orders("f0 j60");
    let before = Trajectory::new(&puzzle, &given);
    let after = Trajectory::new(&puzzle, &orders("f0 j20 j60"));
    let preview: Vec<_> = before.preview(parse_order("j20"), &puzzle, &given).collect();
    assert_eq!(preview, after.states[20..=after.arrival_instant().unwrap() as usize]);
    assert_eq!(before.preview(parse_order("j65"), &puzzle, &given).count(), 0);
}

#[test]
fn a_preview_of_a_checkpoint_that_is_set_shows_it_moved() {
    let puzzle = puzzle("checkpoint,0,0,25");
    let given = orders("f0 P10");
    let before = Trajectory::new(&puzzle, &given);
    for instant in [5, 10, 50] {
        let after = Trajectory::new(&puzzle, &orders(&format!("f0 P{instant}")));
        let preview: Vec<_> = before.preview(parse_order(&format!("P{instant}")), &puzzle, &given).collect();
        assert_eq!(preview, after.states[instant..]);
    }
}

#[test]
fn t15_the_hints_never_send_the_player_to_an_order_in_time_that_has_been_taken_back() {
    let game = &mut game(SHORT);
    game.state.orders = orders("b60");
    game.trajectory = Trajectory::new(&game.puzzle, &game.state.orders);
    game.state.player_touched_goal = true;
    let Hint::Give(step) = hint(game, &1_000_000.into()) else { panic!() };
    assert!(step.order == Order::Move(Heading::Forward) && step.instant < 27);
}
