//! Tests that the built-in levels can be solved, and not by shortcuts.

use super::solver::{FINE, Objective, RouteTarget, Search, Verdict, find_route, solve};
use super::*;
use crate::input::Mode;

/// Each level, and the script that its demo is recorded from.
#[rustfmt::skip]
const LEVELS: [(&str, &str); 24] = [
    ("walk", "f20"),
    ("leap", "f10 j52"),
    ("ledges", "f0 j15 j45 j80 j115 j150"),
    ("lift", "f0 s35 j90 f100"),
    ("ferries", "f0 s15 f85 j135"),
    ("embers", "f20 u b0 j15 f20 j20"),
    ("hurdles", "f0 j27 j75 j111"),
    ("kiln", "f0 s15 f175 j225 j255"),
    ("echo", "f0 s30 f100 j112"),
    ("medley", "f0 j20 j70 j75 j85"),
    ("lever", "b0 j20 f60 j70 s150 A150 f195 j235 j290 j335"),
    ("twice", "A0 f0 j5 j40 A70 j80 j110 b155 j155 j185 A215 j225 j260 j305"),
    ("sacrifice", "b0 A0 f0 j50 j90 j150 j195 b200 j200 j210"),
    ("deaf", "b5 f30 A0 A85 A125 j195 j235 j265 j300"),
    ("bridge", "b0 f20 b25 f30 j45 A0 j185 j215 j240"),
    ("hourglass", "b0 j8 j39 f45 A70 j132 j169"),
    ("errand", "f0 j22 j44 A30 A60"),
    ("overtime", "b20 A10 b20 f0 j5 j44"),
    ("harvest", "A10 f0 s97 j105 A119 j135 A149 f160 j164"),
    ("flag", "f14 P75 j150"),
    ("midair", "f39 j50 P62 j118"),
    ("relay", "f10 P60 Q70 j240"),
    ("vigil", "f3 j16 b22 P28"),
    ("home", "A0 b0 j5 j40 f100 j105 j165 j220 B0 j295"),
];
const BUDGET: u32 = 20_000_000;

/// The puzzles of switches and stones.
fn puzzles() -> impl Iterator<Item = (&'static str, Puzzle)> {
    LEVELS[10..15].iter().chain(LEVELS.last()).map(|&(name, _)| (name, built_in(name)))
}

/// A built-in level with one kind of part taken out, or for stones left where they start.
fn without(name: &str, parts: &str) -> Puzzle {
    let mut puzzle = built_in(name);
    match parts {
        "pickups" => puzzle.lvl.time_pickups.clear(),
        "checkpoints" => puzzle.lvl.checkpoints.clear(),
        "stones" => puzzle.lvl.stones.iter_mut().for_each(|stone| stone.positions.truncate(1)),
        _ => panic!("{parts}"),
    }
    puzzle
}

fn is_impossible(puzzle: Puzzle, shift_cost: Option<usize>, max_cost: usize) -> bool {
    let fails = |puzzle: &Puzzle| {
        Search { puzzle, objective: Objective::Goal, resolution: FINE, shift_cost, max_cost }
            .run(&[InstantState::initial(puzzle)], &BUDGET.into())
            == Verdict::Impossible
    };
    fails(&puzzle.without_distortions()) || fails(&puzzle)
}

#[test]
fn t13_each_leads_to_the_next_and_from_the_second_on_forward_alone_fails() {
    for (index, (name, _)) in LEVELS.into_iter().enumerate() {
        let puzzle = built_in(name);
        assert_eq!(crate::ruleset::RulesVersion::CURRENT.ruleset().timeline_levels[index], name);
        assert_eq!(puzzle.lvl.next_level.as_deref(), LEVELS.get(index + 1).map(|next| next.0));
        assert_eq!(Trajectory::new(&puzzle, &orders("f0")).arrival_instant().is_some(), index == 0, "{name}");
    }
}

#[test]
fn the_solver_solves_each_level() {
    for (name, _) in LEVELS {
        let puzzle = built_in(name);
        let Verdict::Solved { steps, .. } = solve(&puzzle, &BUDGET.into()) else { panic!("{name}") };
        assert!(Trajectory::new(&puzzle, &steps.into()).arrival_instant().is_some(), "{name}");
    }
}

#[test]
#[ignore = "a proof that takes a minute; `make proofs` runs it"]
fn t14_no_puzzle_gives_way_to_four_orders_however_its_stones_are_shifted() {
    puzzles().for_each(|(name, puzzle)| assert!(is_impossible(puzzle, Some(0), 4), "{name}"));
}

#[test]
fn t14_no_puzzle_is_solved_with_its_switches_and_stones_left_alone() {
    for (name, mut puzzle) in puzzles() {
        puzzle.lvl.switches.clear();
        assert!(is_impossible(puzzle, None, usize::MAX), "{name}");
    }
}

#[test]
fn t14_until_a_switch_is_tripped_the_player_cannot_reach_both_the_goal_and_a_stone() {
    for (name, mut puzzle) in puzzles() {
        // Nothing moves, so a few instants are as good as all.
        puzzle.lvl.length = 4;
        let mut game = Timeline::new(Arc::new(puzzle));
        let is_in_reach =
            |&stone: &u8| find_route(&game, RouteTarget::Usable(Order::Shift(stone), None), usize::MAX).is_some();
        let stones = (0..game.puzzle.lvl.stones.len() as u8).filter(is_in_reach);
        let shifts: Vec<_> = stones.map(|stone| TimedOrder { instant: 2, order: Order::Shift(stone) }).collect();
        let has_a_stone = !shifts.is_empty();
        game.trajectory = Trajectory::new(&game.puzzle, &shifts.into());
        assert!(!has_a_stone || find_route(&game, RouteTarget::Goal, usize::MAX).is_none(), "{name}");
    }
}

#[test]
fn t15_t16_no_orders_bring_the_flatter_home_without_the_part_that_a_puzzle_turns_on() {
    let cases = [
        ("stones", &["hourglass", "overtime", "harvest"][..]),
        ("pickups", &["hourglass", "harvest"]),
        ("checkpoints", &["flag", "midair", "relay", "vigil"]),
    ];
    for (parts, name) in cases.into_iter().flat_map(|(parts, names)| names.iter().map(move |name| (parts, name))) {
        assert_eq!(solve(&without(name, parts), &BUDGET.into()), Verdict::Impossible, "{name} without {parts}");
    }
}

#[test]
fn t15_t16_the_player_is_cut_off_until_the_flatter_has_done_its_part() {
    let cases = [
        ("errand", without("errand", "pickups"), "f0 j22 j44 A30", RouteTarget::Goal),
        ("errand", built_in("errand"), "f0 j40 j45 j55", RouteTarget::Goal),
        ("overtime", without("overtime", "pickups"), "b20", RouteTarget::Usable(Order::Shift(0), None)),
        ("relay", built_in("relay"), "", RouteTarget::Usable(Order::Checkpoint(1), None)),
        ("vigil", built_in("vigil"), "", RouteTarget::Usable(Order::Checkpoint(0), None)),
    ];
    for (name, puzzle, words, target) in cases {
        let mut game = Timeline::new(Arc::new(puzzle));
        game.trajectory = Trajectory::new(&game.puzzle, &orders(words));
        assert!(find_route(&game, target, usize::MAX).is_none(), "{name}");
    }
}

#[test]
fn t15_in_errand_no_orders_walk_or_jump_to_the_pickup_while_the_stone_stays_put() {
    // The lift lies before the goal, and its 590 instants of period are too many to search.
    let puzzle = &mut built_in("errand");
    puzzle.lvl.platforms.clear();
    puzzle.platform_ranges = Default::default();
    let objective = Objective::Trigger { circuits: 0, pickups: 1 };
    let search = Search { puzzle, objective, resolution: FINE, shift_cost: None, max_cost: usize::MAX };
    assert_eq!(search.run(&[InstantState::initial(puzzle)], &BUDGET.into()), Verdict::Impossible);
}

#[test]
fn each_levels_demo_meets_its_par() {
    for (name, _) in LEVELS {
        let mut game = Timeline::new(built_in(name).into());
        built_in_demo(name).inputs().for_each(|input| game.tick(&input, &mut Vec::new()));
        assert!(game.is_completed() && Some(game.flatter_order_count()) == game.puzzle.lvl.par, "{name}");
    }
}

#[test]
fn doing_as_the_hints_say_completes_each() {
    for (name, _) in LEVELS {
        let game = &mut Timeline::new(built_in(name).into());
        bot::follow_hints(game);
        assert!(game.is_completed(), "{name}: {:?}", game.state.orders);
    }
}

#[test]
#[ignore = "writes the demos in data/demos"]
fn record_the_demos() {
    for (name, script) in LEVELS {
        let mut game = Timeline::new(Arc::new(built_in(name)));
        let mut demo = Demo {
            mode: Some(Mode::Timeline),
            level: Some(name.into()),
            level_hashes: vec![game.puzzle.hash],
            ..Demo::default()
        };
        bot::play(&mut game, script).into_iter().for_each(|input| demo.push(&[input]));
        assert!(game.is_completed(), "{name}: {:?}", game.trajectory.end());
        std::fs::write(format!("{}/data/demos/{name}.demo", env!("CARGO_MANIFEST_DIR")), demo.to_string()).unwrap();
    }
}
