//! Games with more than one player.

use super::*;

const SECOND: PlayerId = PlayerId(1);

fn two_players_in_hall(entities: &str) -> Trial {
    let level = compile(&hall("", entities));
    let game = Game::new(Plan::new(&level, Difficulty::Normal, level.setting.rules), &[Kit::default(); 2]);
    Trial { level, game, events: Vec::new() }
}

fn hold_each(trial: &mut Trial, ticks: u32, held: [Actions; 2]) {
    for _ in 0..ticks {
        trial.game.tick(&trial.level, &held.map(Input::from), &mut trial.events);
    }
}

#[test]
fn each_player_obeys_their_own_input_and_all_share_a_key() {
    let mut trial = two_players_in_hall(&point("item_key1", [0, 200, 24], ""));
    hold_each(&mut trial, 100, [Actions::empty(), Actions::FORWARD]);
    let state = &trial.game.state;
    assert_eq!(state.players[PlayerId::FIRST].body.feet.z, 0.0);
    assert!(state.players[SECOND].body.feet.z > 25.0);
    assert!(state.keys.has(Key::Silver));
}

#[test]
fn a_kill_scores_for_the_player_who_fired() {
    let mut trial = two_players_in_hall(&point("monster_soldier", [0, 200, 24], "angle 90"));
    hold_each(&mut trial, 300, [Actions::empty(), Actions::FIRE]);
    assert_eq!(trial.enemy().life, 0);
    assert_eq!(trial.game.state.players.iter().map(|player| player.score).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn an_enemy_goes_for_the_nearest_living_player_and_the_game_is_lost_with_the_last() {
    let mut trial = two_players_in_hall(&point("monster_swordsman", [0, 600, 24], "angle 270"));
    trial.game.state.players[SECOND].body.feet.z = 40.0;
    trial.until(3000, Input::default(), |trial| !trial.game.state.players[SECOND].is_alive());
    assert_eq!((trial.life(), trial.game.state.progress), (100, Progress::Playing));
    trial.until(3000, Input::default(), |trial| matches!(trial.game.state.progress, Progress::Dead { .. }));
    assert_eq!((trial.life(), trial.game.state.deaths), (0, 2));
}

#[test]
fn a_state_with_two_players_is_stored_whole() {
    let entities = point("monster_goblin", [0, 400, 24], "angle 270");
    let mut trial = two_players_in_hall(&entities);
    hold_each(&mut trial, 80, [Actions::BACK, Actions::FORWARD]);
    assert_eq!(trial.enemy().target, SECOND);
    let mut loaded = Trial::in_hall("", &entities);
    loaded.game.unpack(&trial.game.packed()).unwrap();
    assert_eq!(loaded.game.state, trial.game.state);
}
