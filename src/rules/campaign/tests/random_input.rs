//! Tests with random input, checked against the level's own brushes and tree and not by the code that moves bodies.

use super::*;
use crate::content::LevelName;
use crate::ruleset::RulesVersion;
use crate::testing::{maps, samples};
use crate::world::{Contents, PvsQuality};
use rayon::prelude::*;

const TICKS: u32 = 1_000_000;

fn assert_not_in_solid(test: &TestGame, describe: &dyn Fn() -> String) {
    let level_def = &test.game.level_def;
    let body = test.game.state.players[PlayerId::FIRST].body;
    let centre = body.centre();
    let half = body.bounds().size() / 2.0;
    let stops = |contents| matches!(contents, Contents::Opaque | Contents::Fence | Contents::Clip);
    assert!(level_def.collision_model.sweep(centre, centre, half, stops).is_none(), "inside solid: {}", describe());
    assert!(test.level.tree.leaf_at(test.game.camera().eye).is_some(), "outside the level: {}", describe());
    for (def, offset) in level_def
        .mover_defs
        .iter()
        .zip(&test.game.state.movers)
        .filter_map(|(def, mover)| Some((def, mover.current_offset()?)))
    {
        let mut brushes = def
            .brushes
            .iter()
            .map(|&brush| &level_def.collision_model.brushes()[brush as usize])
            .filter(|brush| stops(brush.contents));
        assert!(
            brushes.all(|brush| level_def
                .collision_model
                .sweep_brush(brush, centre - offset, centre - offset, half)
                .is_none()),
            "inside a mover: {}",
            describe()
        );
    }
}

/// Enemies are left out, as they can be shot out of the way.
fn can_move(test: &TestGame) -> bool {
    let directions = [Actions::FORWARD, Actions::BACK, Actions::LEFT, Actions::RIGHT];
    let mut inputs = [Actions::empty(), Actions::JUMP, Actions::CROUCH]
        .into_iter()
        .flat_map(|also| directions.map(|direction| direction | also));
    inputs.any(|held| {
        let mut state = test.game.state.clone();
        state.enemies.iter_mut().for_each(|enemy| (enemy.ai_state, enemy.health) = (enemy::AiState::Absent, 1));
        state.status = LevelStatus::Playing;
        let mut game = Campaign::resume(state, test.game.level_def.clone());
        (0..60).any(|_| {
            game.tick(&test.level, &[held.into()], &mut Vec::new());
            game.state.players[PlayerId::FIRST].body.feet.distance(test.feet()) > 1.0
        })
    })
}

fn play_randomly(name: LevelName, ticks: u32) {
    let mut test = TestGame::new(Difficulty::Normal, maps::load(name.clone(), PvsQuality::Fast));
    let mut rng = Rng(2002);
    let mut input = Input::default();
    for tick in 0..ticks {
        if tick % 1500 == 1499 {
            // To cover the whole level, the player is moved to a random navigation node.
            let level_def = test.game.level_def.clone();
            let state = &mut test.game.state;
            let feet = level_def.nav().nodes[rng.below(level_def.nav().nodes.len() as u32) as usize].feet;
            let context = (feet, state.players[PlayerId::FIRST].body.height);
            let free_position =
                level_def.find_free_position(&mut Default::default(), &test.level.tree, context, |index| {
                    state.movers[index as usize].current_offset()
                });
            state.players[PlayerId::FIRST].body.feet =
                free_position.unwrap_or(state.players[PlayerId::FIRST].body.feet);
        }
        if rng.one_in(25) {
            let keys = (rng.next_u64() & 0x4F) | (rng.next_u64() & rng.next_u64() & 0x30);
            let held =
                Actions::from_bits_truncate(keys) | if rng.one_in(2) { Actions::FORWARD } else { Actions::empty() };
            input = Input {
                held,
                yaw_delta: rng.signed_unit() * 0.06 * rng.below(2) as f32,
                pitch_delta: rng.signed_unit() * 0.01,
                ..Input::default()
            };
        }
        test.game.state.players[PlayerId::FIRST].inventory.health = 100;
        test.game.state.status = LevelStatus::Playing;
        test.hold(1, input).events.clear();
        let context = || format!("{name}, tick {tick}: {:?}", test.game.state.players[PlayerId::FIRST].body);
        assert_not_in_solid(&test, &context);
        assert!(tick % 500 != 0 || test.health() == 0 || can_move(&test), "wedged: {}", context());
    }
}

#[test]
fn a_million_random_ticks_in_the_built_in_levels_never_trap_the_player() {
    let names: Vec<_> =
        RulesVersion::CURRENT.ruleset().campaign_levels.iter().copied().chain(["arena", "maze"]).collect();
    names.par_iter().for_each(|&name| play_randomly(LevelName::Listed(name.into()), TICKS / names.len() as u32));
}

#[test]
fn a_million_random_ticks_in_the_sample_maps_never_trap_the_player() {
    let Some(samples) = samples() else { return };
    let files = std::fs::read_dir(samples.join("maps")).unwrap().map(|entry| entry.unwrap().path());
    let maps: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "map")).collect();
    assert!(maps.len() > 5);
    maps.par_iter().for_each(|path| play_randomly(LevelName::File(path.clone()), TICKS.div_ceil(maps.len() as u32)));
}
