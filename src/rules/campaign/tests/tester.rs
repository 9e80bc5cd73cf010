//! The bot as a maker's tester: the ways that it finds with no route written for it, and what it says when there is none.

use super::*;

/// Returns why the bot has given up, or `None` if it has finished the level.
fn outcome(world: &str, entities: &str) -> Option<String> {
    let mut test = TestGame::in_hall(world, entities);
    let mut bot = Bot::default();
    for _ in 0..60_000 {
        let input = bot.input(&test.game, &test.level.tree, BotStyle { is_invulnerable: true, ..BotStyle::default() });
        if test.hold(1, input).game.is_completed() || bot.stuck.is_some() {
            return bot.stuck.map(|stuck| stuck.reason);
        }
    }
    panic!("the bot neither finished nor gave up")
}

fn exit(north: i32, height: i32) -> String {
    brush_entity("trigger_changelevel", [-32, north, height], [32, north + 32, height + 64], "map end")
}

/// A stair up to a ledge 128 high, a gap of this width, and another ledge.
fn ledges(gap: i32) -> String {
    let steps: String = (1..=8).map(|step| wall([-64, 40 + 24 * step, 0], [64, 320, 16 * step])).collect();
    steps + &wall([-64, 320 + gap, 0], [64, 1000, 128])
}

/// A wall across the hall, with a door in it.
fn barrier(door: &str) -> String {
    brush_entity("func_wall", [-1000, 300, 0], [-64, 316, 400], "")
        + &brush_entity("func_wall", [64, 300, 0], [1000, 316, 400], "")
        + &brush_entity("func_door", [-64, 300, 0], [64, 316, 400], &format!("angle -1 wait -1 {door}"))
        + &exit(900, 0)
}

#[test]
fn the_bot_jumps_a_gap_and_names_one_that_is_too_wide() {
    assert_eq!(outcome(&ledges(128), &exit(900, 128)), None);
    let reason = outcome(&ledges(480), &exit(900, 128)).unwrap();
    assert!(reason.contains("gap"), "{reason}");
}

#[test]
fn the_bot_sets_off_as_soon_as_it_has_fallen_from_a_high_start() {
    let mut test = TestGame::new(Difficulty::Normal, compile(&hall("", &exit(200, 0)).replace("0 0 24", "0 0 300")));
    let mut bot = Bot::default();
    assert!((0..1500).any(|_| {
        let input = bot.input(&test.game, &test.level.tree, BotStyle::default());
        test.hold(1, input).feet().distance(vec3(0.0, test.feet().y, 0.0)) > 10.0
    }));
}

#[test]
fn the_bot_rides_a_train_over_a_gap() {
    let train = brush_entity("func_train", [-64, 320, 112], [64, 448, 128], "target near")
        + &point("path_corner", [-64, 320, 112], "targetname near target far wait 2")
        + &point("path_corner", [-64, 672, 112], "targetname far target near wait 2");
    assert_eq!(outcome(&ledges(480), &(train + &exit(900, 128))), None);
}

#[test]
fn the_bot_swims_under_a_wall_and_up_to_a_ledge() {
    let water = block([-1000.0, -1000.0, 0.0], [1000.0, 1000.0, 200.0], "*water");
    let world = water + &wall([-1000, 300, 80], [1000, 316, 400]) + &wall([-200, 700, 0], [200, 1000, 200]);
    assert_eq!(outcome(&world, &exit(900, 200)), None);
}

#[test]
fn the_bot_presses_or_shoots_the_button_that_opens_a_door() {
    for (height, pairs) in [(16, ""), (300, "health 1")] {
        let button = brush_entity(
            "func_button",
            [300, 284, height],
            [332, 300, height + 32],
            &format!("angle 90 target gate {pairs}"),
        );
        assert_eq!(outcome("", &(barrier("targetname gate") + &button)), None, "{pairs}");
    }
}

#[test]
fn the_bot_takes_a_teleporter_past_a_door_that_never_opens() {
    let teleporter = brush_entity("trigger_teleport", [400, -400, 0], [464, -336, 64], "target there")
        + &point("info_teleport_destination", [0, 600, 0], "targetname there");
    assert_eq!(outcome("", &(barrier("targetname gate") + &teleporter)), None);
}

#[test]
fn the_bot_names_the_door_or_the_key_that_stops_it() {
    let reason = outcome("", &barrier("targetname gate")).unwrap();
    assert!(reason.contains("door") && reason.contains("gate"), "{reason}");
    let reason = outcome("", &(barrier("spawnflags 8") + &point("item_key2", [0, 600, 24], ""))).unwrap();
    assert!(reason.contains("gold key"), "{reason}");
    assert_eq!(outcome("", &(barrier("spawnflags 8") + &point("item_key2", [600, -600, 24], ""))), None);
}
