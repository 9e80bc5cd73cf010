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
fn microseconds_per_tick(count: usize) -> f64 {
    let level = maps::load(LevelName::Listed("town".into()), PvsQuality::Fast);
    let mut level_def = LevelDef::new(&level, Difficulty::Normal, level.info.rules);
    let mut rng = Rng(7);
    let nodes = &level_def.nav().nodes;
    let feet: Vec<_> = std::iter::repeat_with(|| &nodes[rng.below(nodes.len() as u32) as usize])
        .filter(|node| !node.is_edge)
        .map(|node| node.feet)
        .take(count + 1)
        .collect();
    level_def.start.feet = level_def.enemy_spawns[level_def.enemy_spawns.len() / 2].start.feet;
    level_def.enemy_spawns = (feet.into_iter().zip(EnemyKind::ALL[..5].iter().copied().cycle()).take(count))
        .map(|(feet, kind)| level_def::EnemySpawn {
            kind,
            start: level_def::SpawnPoint { feet, yaw: 0.0 },
            is_ambush: false,
            starts_absent: false,
            quake_boss: None,
            health: kind.stats().health,
            boss_links: Default::default(),
            patrol: Vec::new(),
            dropped_item: None,
            link: 0,
        })
        .collect();
    level_def.objects_by_name.iter_mut().for_each(Vec::clear);
    let mut test = TestGame { game: Campaign::new(level_def, &[Inventory::default()]), level, events: Vec::new() };
    let player_position = test.feet();
    test.game.state.enemies.iter_mut().for_each(|enemy| {
        (enemy.ai_state, enemy.last_known_position) = (enemy::AiState::Hunting { unseen_ticks: 0 }, player_position)
    });
    let start = Instant::now();
    for _ in 0..TICKS {
        test.game.state.players[PlayerId::FIRST].inventory.health = 1_000_000;
        test.hold(1, Input { yaw_delta: 0.01, ..Actions::FORWARD.into() }).events.clear();
    }
    let time = start.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS);
    assert!(test.game.state.enemies.iter().filter(|enemy| enemy.is_awake()).count() > count * 95 / 100);
    time
}

#[test]
#[ignore = "a benchmark"]
fn benchmark() {
    for _ in 0..3 {
        let [few, many] = [500, 5000].map(microseconds_per_tick);
        println!("a tick with 500 awake: {few:.0} µs; with 5,000: {many:.0} µs, {:.1} times as much", many / few);
    }
}
