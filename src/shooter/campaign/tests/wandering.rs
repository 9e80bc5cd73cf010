//! Tests with random input, checked against the level's own brushes and tree and not by the code that moves bodies.

use super::*;
use crate::content::LevelName;
use crate::ruleset::RulesVersion;
use crate::testing::{maps, samples};
use crate::world::{Contents, PvsQuality};
use rayon::prelude::*;

const TICKS: u32 = 1_000_000;

fn assert_free(trial: &Trial, place: &dyn Fn() -> String) {
    let plan = &trial.game.plan;
    let body = trial.game.state.players[PlayerId::FIRST].body;
    let centre = body.middle();
    let half = body.bounds().size() / 2.0;
    let stops = |contents| matches!(contents, Contents::Opaque | Contents::Fence | Contents::Clip);
    assert!(plan.solids.sweep(centre, centre, half, stops).is_none(), "inside solid: {}", place());
    assert!(trial.level.tree.leaf_at(trial.game.camera().eye).is_some(), "outside the level: {}", place());
    for (fixture, offset) in plan
        .fixtures
        .iter()
        .zip(&trial.game.state.movers)
        .filter_map(|(fixture, mover)| Some((fixture, mover.place()?)))
    {
        let mut solids = fixture
            .solids
            .iter()
            .map(|&solid| &plan.solids.list()[solid as usize])
            .filter(|solid| stops(solid.contents));
        assert!(
            solids.all(|solid| plan.solids.meet(solid, centre - offset, centre - offset, half).is_none()),
            "inside a mover: {}",
            place()
        );
    }
}

/// Enemies are left out, as they can be shot out of the way.
fn can_move(trial: &Trial) -> bool {
    let ways = [Actions::FORWARD, Actions::BACK, Actions::LEFT, Actions::RIGHT];
    let mut inputs =
        [Actions::empty(), Actions::JUMP, Actions::CROUCH].into_iter().flat_map(|also| ways.map(|way| way | also));
    inputs.any(|held| {
        let mut state = trial.game.state.clone();
        state.enemies.iter_mut().for_each(|enemy| (enemy.mind, enemy.life) = (enemy::Mind::Absent, 1));
        state.progress = Progress::Playing;
        let mut game = Game::resume(state, trial.game.plan.clone());
        (0..60).any(|_| {
            game.tick(&trial.level, &[held.into()], &mut Vec::new());
            game.state.players[PlayerId::FIRST].body.feet.distance(trial.feet()) > 1.0
        })
    })
}

fn wander(name: LevelName, ticks: u32) {
    let mut trial = Trial::at(Difficulty::Normal, maps::load(name.clone(), PvsQuality::Fast));
    let mut dice = Dice(2002);
    let mut input = Input::default();
    for tick in 0..ticks {
        if tick % 1500 == 1499 {
            // To cover the whole level, the player is moved to a random navigation node.
            let plan = trial.game.plan.clone();
            let state = &mut trial.game.state;
            let feet = plan.nav().spots[dice.below(plan.nav().spots.len() as u32) as usize].feet;
            let place = (feet, state.players[PlayerId::FIRST].body.height);
            let room = plan.room_near(&mut Default::default(), &trial.level.tree, place, |number| {
                state.movers[number as usize].place()
            });
            state.players[PlayerId::FIRST].body.feet = room.unwrap_or(state.players[PlayerId::FIRST].body.feet);
        }
        if dice.one_in(25) {
            let keys = (dice.bits() as u32 & 0x4F) | (dice.bits() & dice.bits()) as u32 & 0x30;
            let held =
                Actions::from_bits_truncate(keys) | if dice.one_in(2) { Actions::FORWARD } else { Actions::empty() };
            input = Input {
                held,
                turn: dice.spread() * 0.06 * dice.below(2) as f32,
                look: dice.spread() * 0.01,
                ..Input::default()
            };
        }
        trial.game.state.players[PlayerId::FIRST].kit.life = 100;
        trial.game.state.progress = Progress::Playing;
        trial.hold(1, input).events.clear();
        let place = || format!("{name}, tick {tick}: {:?}", trial.game.state.players[PlayerId::FIRST].body);
        assert_free(&trial, &place);
        assert!(tick % 500 != 0 || trial.life() == 0 || can_move(&trial), "wedged: {}", place());
    }
}

#[test]
fn a_million_random_ticks_in_the_built_in_levels_never_trap_the_player() {
    let names: Vec<_> =
        RulesVersion::CURRENT.ruleset().campaign_levels.iter().copied().chain(["arena", "maze"]).collect();
    names.par_iter().for_each(|&name| wander(LevelName::Listed(name.into()), TICKS / names.len() as u32));
}

#[test]
fn a_million_random_ticks_in_the_sample_maps_never_trap_the_player() {
    let Some(samples) = samples() else { return };
    let files = std::fs::read_dir(samples.join("maps")).unwrap().map(|entry| entry.unwrap().path());
    let maps: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "map")).collect();
    assert!(maps.len() > 5);
    maps.par_iter().for_each(|path| wander(LevelName::File(path.clone()), TICKS.div_ceil(maps.len() as u32)));
}
