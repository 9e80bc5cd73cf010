//! Games with more than one player.

use super::*;

const SECOND: PlayerId = PlayerId(1);

fn two_players_in_hall(entities: &str) -> TestGame {
    let level = compile(&hall("", entities));
    let game = Campaign::new(LevelDef::new(&level, Difficulty::Normal, level.info.rules), &[Inventory::default(); 2]);
    TestGame { level, game, events: Vec::new() }
}

fn hold_each(test: &mut TestGame, ticks: u32, held: [Actions; 2]) {
    for _ in 0..ticks {
        test.game.tick(&test.level, &held.map(Input::from), &mut test.events);
    }
}

#[test]
fn each_player_obeys_their_own_input_and_all_share_a_key() {
    let mut test = two_players_in_hall(&point("item_key1", [0, 200, 24], ""));
    hold_each(&mut test, 100, [Actions::empty(), Actions::FORWARD]);
    let state = &test.game.state;
    assert_eq!(state.players[PlayerId::FIRST].body.feet.z, 0.0);
    assert!(state.players[SECOND].body.feet.z > 25.0);
    assert!(state.keys.has(DoorKey::Silver));
}

#[test]
fn a_kill_scores_for_the_player_who_fired() {
    let mut test = two_players_in_hall(&point("monster_soldier", [0, 200, 24], "angle 90"));
    hold_each(&mut test, 300, [Actions::empty(), Actions::FIRE]);
    assert_eq!(test.enemy().health, 0);
    assert_eq!(test.game.state.players.iter().map(|player| player.score).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn an_enemy_goes_for_the_nearest_living_player_and_the_game_is_lost_with_the_last() {
    let mut test = two_players_in_hall(&point("monster_swordsman", [0, 600, 24], "angle 270"));
    test.game.state.players[SECOND].body.feet.z = 40.0;
    test.until(3000, Input::default(), |test| !test.game.state.players[SECOND].is_alive());
    assert_eq!((test.health(), test.game.state.status), (100, LevelStatus::Playing));
    test.until(3000, Input::default(), |test| matches!(test.game.state.status, LevelStatus::Dead { .. }));
    assert_eq!((test.health(), test.game.state.deaths), (0, 2));
}

#[test]
fn a_state_with_two_players_is_stored_whole() {
    let entities = point("monster_goblin", [0, 400, 24], "angle 270");
    let mut test = two_players_in_hall(&entities);
    hold_each(&mut test, 80, [Actions::BACK, Actions::FORWARD]);
    assert_eq!(test.enemy().target, SECOND);
    let mut loaded = TestGame::in_hall("", &entities);
    loaded.game.restore(&test.game.to_bytes()).unwrap();
    assert_eq!(loaded.game.state, test.game.state);
}
