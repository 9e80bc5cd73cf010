//! Tests of the rules against the arithmetic of T1 to T16, and the helpers that they share.

mod benchmark;
mod bot;
mod flatter;
mod levels;
mod player;
mod solving;
mod time;

pub use benchmark::busy_game;

use super::*;
use crate::formats::demo::{self, Demo};
use crate::formats::{lvl, obj};
use cgmath::vec2;
use std::sync::Arc;

/// Builds a level from `.lvl` lines with `;` between them. A file's name describes its solid:
/// boxes of `left bottom right top`, or triangles of six numbers, with `+` between them.
fn puzzle(lines: &str) -> Puzzle {
    let defaults = [
        "player_position,0,0",
        "flatter_position,0,0",
        "goal_position,900,0",
        "level_length,300",
        "level_obj,-50 -1 50 0",
    ];
    let missing = defaults.into_iter().filter(|line| !lines.contains(line.split(',').next().unwrap()));
    let lvl = lvl::parse(missing.chain(lines.split(';')).collect::<Vec<_>>().join("\n").as_bytes()).unwrap();
    let triangles =
        |piece: &str| match piece.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<f64>>()[..] {
            [l, b, r, t] => vec![[vec2(l, b), vec2(r, b), vec2(r, t)], [vec2(l, b), vec2(r, t), vec2(l, t)]],
            [a, b, c, d, e, f] => vec![[vec2(a, b), vec2(c, d), vec2(e, f)]],
            _ => panic!("{piece}"),
        };
    let shapes = lvl.files.iter().map(|(name, _)| Shape::new(name.split('+').flat_map(triangles))).collect();
    Puzzle::new(lvl, shapes)
}

pub fn built_in(name: &str) -> Puzzle {
    let read =
        |file: &str| std::fs::read(format!("{}/data/levels/timeline/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let lvl = lvl::parse(&read(&format!("{name}.lvl"))).unwrap();
    let shapes = lvl.files.iter().map(|(file, _)| (&obj::parse(&read(file)).unwrap()).into()).collect();
    Puzzle::new(lvl, shapes)
}

pub fn built_in_demo(name: &str) -> Demo {
    demo::parse(&std::fs::read(format!("{}/data/demos/{name}.demo", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap()
}

/// Parses an order: `f`, `b`, `s`, `j` a stone's capital letter from `A` or a checkpoint's from `P`, and then the instant.
fn parse_order(word: &str) -> TimedOrder {
    let order = match word.as_bytes()[0] {
        b'f' => Order::Move(Heading::Forward),
        b'b' => Order::Move(Heading::Back),
        b's' => Order::Move(Heading::Stop),
        b'j' => Order::Jump,
        checkpoint @ b'P'..=b'W' => Order::Checkpoint(checkpoint - b'P'),
        stone => Order::Shift(stone - b'A'),
    };
    TimedOrder { instant: word[1..].parse().unwrap(), order }
}

fn orders(words: &str) -> Orders {
    words.split_whitespace().map(parse_order).collect::<Vec<_>>().into()
}

fn trajectory(lines: &str, words: &str) -> Trajectory {
    Trajectory::new(&puzzle(lines), &orders(words))
}

fn game(lines: &str) -> Timeline {
    Timeline::new(Arc::new(puzzle(lines)))
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-3, "{actual} is not {expected}");
}
