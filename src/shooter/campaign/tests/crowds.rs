//! A benchmark of the cost of a tick with many enemies:
//!
//!     cargo test --release --lib crowds -- --ignored --nocapture

use super::*;
use crate::content::LevelName;
use crate::testing::maps;
use crate::world::PvsQuality;
use std::time::Instant;

const TICKS: u32 = 1500;

/// Times `count` enemies spread over the Old Town, all hunting a player who cannot die.
fn microseconds_a_tick(count: usize) -> f64 {
    let level = maps::load(LevelName::Listed("town".into()), PvsQuality::Fast);
    let mut plan = Plan::new(&level, Difficulty::Normal, level.setting.rules);
    let mut dice = Dice(7);
    let spots = &plan.nav().spots;
    let feet: Vec<_> = std::iter::repeat_with(|| &spots[dice.below(spots.len() as u32) as usize])
        .filter(|spot| !spot.is_edge)
        .map(|spot| spot.feet)
        .take(count + 1)
        .collect();
    plan.start.feet = plan.posts[plan.posts.len() / 2].place.feet;
    plan.posts = (feet.into_iter().zip(Kind::ALL.into_iter().cycle()).take(count))
        .map(|(feet, kind)| plan::Post {
            kind,
            place: plan::Place { feet, yaw: 0.0 },
            is_deaf: false,
            is_absent: false,
            beat: Vec::new(),
            drops: None,
            wire: 0,
        })
        .collect();
    plan.named.iter_mut().for_each(Vec::clear);
    let mut trial = Trial { game: Game::new(plan, &[Kit::default()]), level, events: Vec::new() };
    let lead = trial.feet();
    trial
        .game
        .state
        .enemies
        .iter_mut()
        .for_each(|enemy| (enemy.mind, enemy.lead) = (enemy::Mind::Hunting { unseen: 0 }, lead));
    let start = Instant::now();
    for _ in 0..TICKS {
        trial.game.state.players[PlayerId::FIRST].kit.life = 1_000_000;
        trial.hold(1, Input { turn: 0.01, ..Actions::FORWARD.into() }).events.clear();
    }
    let time = start.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS);
    assert!(trial.game.state.enemies.iter().filter(|enemy| enemy.is_awake()).count() > count * 95 / 100);
    time
}

#[test]
#[ignore = "a benchmark"]
fn benchmark() {
    for _ in 0..3 {
        let [few, many] = [500, 5000].map(microseconds_a_tick);
        println!("a tick with 500 awake: {few:.0} µs; with 5,000: {many:.0} µs, {:.1} times as much", many / few);
    }
}
