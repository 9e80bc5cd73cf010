//! A benchmark: `cargo test --release --lib timeline::tests::benchmark -- --ignored --nocapture`.

use super::*;
use std::time::Instant;

/// A level in which the flatter paces and jumps from start to end, among platforms and a stone.
fn busy_level(instants: u32) -> (Puzzle, Orders) {
    let stairs: String =
        (0..20).map(|step| format!(" + {0} 0 {1} {2}", step - 10, step - 9, 0.1 * f64::from(step % 3))).collect();
    let lines = format!(
        "level_length,{instants};level_obj,-12 -1 12 0 + -12 0 -11 30 + 11 0 12 30{stairs};death_surface,-11 29 11 30;\
        platform,-1 0 1 0.5,-8,5,8,5,0.01;switch,a,5,0;switched_platform,a,off,-1 0 1 0.5,0,7,0,12,0.02;stone,0 0 1 1,9,0,-9,0"
    );
    let words: String = (0..instants / 100)
        .map(|turn| format!("{}{turn}00 j{turn}30 j{turn}70 ", ["f", "b"][turn as usize % 2]))
        .collect();
    (puzzle(&lines), orders(&words))
}

pub fn busy_game(instants: u32) -> Timeline {
    let (puzzle, orders) = busy_level(instants);
    let mut game = Timeline::new(puzzle.into());
    game.trajectory = Trajectory::new(&game.puzzle, &orders);
    game.state.orders = orders;
    game
}

#[test]
#[ignore = "a benchmark"]
fn simulating_a_trajectory() {
    let milliseconds = |instants| {
        let (puzzle, orders) = busy_level(instants);
        let mut trajectory = Trajectory::new(&puzzle, &orders);
        assert_eq!(trajectory.end(), None);
        let mut times = [0; 31].map(|_| {
            let start = Instant::now();
            trajectory.update_from(0, &puzzle, &orders);
            start.elapsed()
        });
        times.sort();
        times[15].as_secs_f64() * 1e3
    };
    let [short, long] = [3000, 30_000].map(milliseconds);
    println!(
        "3,000 instants: {short:.2} ms; 30,000: {long:.2} ms, {:.1} times that; {} bytes each",
        long / short,
        size_of::<InstantState>()
    );
}
