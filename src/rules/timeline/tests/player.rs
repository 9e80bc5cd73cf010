//! Tests of the player's movement, of giving and undoing orders, and of winning.

use super::*;
use crate::input::Actions;

fn hold(game: &mut Timeline, actions: Actions, ticks: u32) -> Vec<TimelineEvent> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&actions.into(), &mut events));
    events
}

fn tap(game: &mut Timeline, actions: Actions) -> Vec<TimelineEvent> {
    [hold(game, actions, 1), hold(game, Actions::empty(), 1)].concat()
}

#[test]
fn t1_the_player_starts_at_depth_2_and_cannot_walk_off_either_end() {
    let game = &mut game("level_length,50");
    assert_eq!((game.camera().eye.z, game.camera().yaw, game.state.player.instant()), (2.0, 0.0, 20));
    hold(game, Actions::FORWARD, 300);
    assert_eq!(game.state.player.instant(), 49);
    tap(game, Actions::ZOOM_OUT);
    assert_eq!(game.state.player.instant(), 48);
    hold(game, Actions::BACK, 300);
    assert_eq!(game.camera().eye.z, 0.0);
}

#[test]
fn t10_a_fall_leads_back_to_the_start_at_depth_3_and_the_orders_survive() {
    let game = &mut game("level_obj,-1 -1 1 0;player_fall_reset_threshold,-4.9");
    tap(game, Actions::ORDER_JUMP);
    hold(game, Actions::RIGHT, 50);
    assert!(!hold(game, Actions::empty(), 97).contains(&TimelineEvent::FellOut));
    assert!(hold(game, Actions::empty(), 4).contains(&TimelineEvent::FellOut));
    assert_eq!((game.camera().eye, &game.state.orders), (cgmath::vec3(0.0, 1.75, 3.0), &orders("j20")));
}

#[test]
fn t10_the_player_jumps_only_from_level_ground_and_t6_walks_on_death() {
    let jumps = |lines| hold(&mut game(lines), Actions::JUMP, 1).contains(&TimelineEvent::Jumped);
    assert!(jumps("") && jumps("level_obj,40 -1 50 0;death_surface,-9 -1 9 0"));
    assert!(!jumps("level_obj,-9 -3 9 -3 9 3") && !jumps("player_position,0,3;level_obj,0.5 0 2 9"));
}

#[test]
fn t10_a_step_in_depth_climbs_half_a_unit_and_no_more() {
    // The platform sets off from the floor at instant 20, and rises by a twentieth of `top` at each instant.
    let instant_reached = |top: f64| {
        let game = &mut game(&format!("platform,-1 -99 1 0,0,{0},0,{top},0.025", -top));
        hold(game, Actions::FORWARD, 65);
        (game.state.player.instant(), game.state.player.body.position.y)
    };
    assert_eq!(instant_reached(10.0).0, 39);
    assert_near(instant_reached(10.0).1, 9.5);
    assert_eq!(instant_reached(10.2).0, 20);
}

#[test]
fn t4_the_wave_goes_one_instant_a_tick_and_t8_winning_takes_both_touches() {
    let game = &mut game("goal_position,5,0");
    hold(game, Actions::ORDER_FORWARD, 11);
    assert_eq!(
        (game.state.wave_front, game.trajectory.arrival_instant(), game.flatter_touched_goal()),
        (30, Some(61), false)
    );
    assert_eq!(hold(game, Actions::empty(), 31), [TimelineEvent::FlatterEnded(Fate::ReachedGoal)]);
    assert!(game.flatter_touched_goal() && !game.is_completed());
    tap(game, Actions::CANCEL);
    assert_eq!(hold(game, Actions::RIGHT, 300), [TimelineEvent::PlayerTouchedGoal]);
    assert!(!game.flatter_touched_goal() && !game.is_completed());
    tap(game, Actions::UNDO);
    assert!(hold(game, Actions::empty(), 50).contains(&TimelineEvent::Completed) && game.is_completed());
}

#[test]
fn t2_orders_are_replaced_cancelled_undone_and_redone() {
    let game = &mut game("");
    let steps = [
        (Actions::ORDER_FORWARD, "f20"),
        (Actions::ORDER_JUMP, "f20 j20"),
        (Actions::ORDER_BACK, "b20 j20"),
        (Actions::ORDER_JUMP, "b20"),
        (Actions::UNDO, "b20 j20"),
        (Actions::UNDO, "f20 j20"),
        (Actions::REDO, "b20 j20"),
        (Actions::CANCEL, "b20"),
        (Actions::REDO, "b20"),
    ];
    for (action, expected) in steps {
        tap(game, action);
        assert_eq!(game.state.orders, orders(expected), "{action:?}");
    }
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    let cases = [
        ("distortion_list,19,21", Actions::ORDER_FORWARD, Refusal::Distorted),
        ("flatter_position,0,40", Actions::ORDER_JUMP, Refusal::InTheAir),
        ("death_surface,0 0 1 1;flatter_position,0,2", Actions::ORDER_BACK, Refusal::Ended(Fate::Killed)),
        ("", Actions::ORDER_STOP, Refusal::SameHeading),
        ("stone,0 0 1 1,-2,0,-3,0", Actions::STONE, Refusal::PlayerBlocksStone),
        ("", Actions::UNDO, Refusal::NothingToUndo),
        ("stone,0 0 1 1,2,0,9,0", Actions::STONE, Refusal::NoStoneInReach),
    ];
    for (lines, action, refusal) in cases {
        let game = &mut game(&format!("{lines};player_position,-3,0"));
        assert_eq!((tap(game, action), game.state.orders.len()), (vec![TimelineEvent::Refused(refusal)], 0));
    }
}

#[test]
fn the_player_is_lifted_out_of_what_an_order_brings_and_can_go_back_to_the_start() {
    let game = &mut game("stone,-1 0 1 2,2,0,9,0;flatter_position,-9,0");
    tap(game, Actions::STONE);
    hold(game, Actions::RIGHT, 60);
    tap(game, Actions::UNDO);
    assert_near(game.state.player.body.position.y, 2.0);
    tap(game, Actions::RESET);
    assert_eq!(game.camera().eye, cgmath::vec3(0.0, 1.75, 3.0));
}
