//! A level's opening, objectives, messages and ending.

use super::*;
use crate::app::screens::OpeningScreen;
use crate::game::GameStatus;

/// A trigger across the player's way north, so many map units ahead.
fn trigger_ahead(class: &str, distance: f64, pairs: &str) -> String {
    maps::keyed(
        class,
        pairs,
        &maps::block([-200.0, distance - 160.0, 0.0], [-100.0, distance - 150.0, 64.0], "trigger"),
    )
}

fn with_opening(machine: &TestEnvironment) -> TestApp<'_> {
    let camera = maps::keyed("info_camera", "origin=0 0 100; mangle=0 0 0; move=100 0 0; wait=3; message=Once", "");
    machine.write("data/levels/quay.map", maps::room("", &camera));
    let mut app = machine.start(StartMode::Title);
    app.app.context.open_menu(Page::NewGame);
    app.run_for(50).choose(MenuAction::Play(machine.level("quay"), Some(Mode::Campaign)));
    app
}

#[test]
fn a_new_game_begins_with_the_opening_while_the_rules_stand_still() {
    let machine = TestEnvironment::new();
    let mut app = with_opening(&machine);
    let first = app.run_for(1000).picture_of_the_tick();
    assert!(app.run_for(1500).picture_of_the_tick() != first);
    assert!(app.top::<OpeningScreen>().is_some() && app.playthrough().ticks() == 0);
    assert!(app.run_for(1000).is_playing() && app.playthrough().ticks() > 0);
}

#[test]
fn jump_or_escape_skips_the_opening_and_a_level_that_is_named_has_none() {
    let machine = TestEnvironment::new();
    for key in [Key::Space, Key::Escape] {
        assert!(with_opening(&machine).run_for(200).tap(key).run_for(50).is_playing());
    }
    assert!(machine.play("quay", Mode::Campaign).is_playing());
}

#[test]
fn the_pause_menu_has_the_latest_open_objective_and_past_messages_name_the_bound_keys() {
    let machine = TestEnvironment::new();
    let entities = [
        maps::keyed("info_objective", "origin=0 0 50; message=Find the way out", ""),
        maps::keyed("info_objective", "origin=0 0 50; message=Fetch the key; targetname=door; until=key", ""),
        trigger_ahead("trigger_once", 100.0, "target=door; message={flashlight} lights the way"),
        trigger_ahead("trigger_once", 300.0, "target=key; message=Well done"),
    ];
    machine.write("story.map", maps::room("", &entities.concat()));
    machine.write("home/settings.toml", "[keys]\nflashlight = [\"KeyV\"]\n");
    let mut app = machine.play("story.map", Mode::Campaign);
    let notes = [0, 400, 1000].map(|walk| {
        let note = app.hold(Key::KeyW, walk).tap(Key::Escape).menu().unwrap().content.note.clone();
        app.tap(Key::Escape);
        note
    });
    assert_eq!(
        notes,
        ["Find the way out", "Fetch the key", "Find the way out"].map(|text| format!("Objective: {text}"))
    );
    // A save keeps the messages.
    app.tap(Key::F5).tap(Key::F9).tap(Key::Escape).choose(Page::Messages);
    let labels: Vec<_> = app.menu().unwrap().rows.iter().map(|row| row.line.label.as_str()).collect();
    assert_eq!(labels, ["Well done", "V lights the way", "Back"]);
}

#[test]
fn the_ending_lifts_the_fog_to_its_own_music_and_its_last_shot_stays() {
    let machine = TestEnvironment::new();
    let entities = [
        trigger_ahead("trigger_changelevel", 40.0, "map=nowhere"),
        maps::keyed("info_camera", "scene=ending; origin=0 0 100; mangle=0 0 0; wait=4; fade=3; fog=0 1 1 1", ""),
    ];
    machine.write("end.map", maps::room(&maps::key_lines("fog=2 1 1 1; _minlight=20"), &entities.concat()));
    let mut app = machine.play("end.map", Mode::Campaign);
    let song = |app: &TestApp| app.playthrough().game.soundscape().unwrap().song;
    assert_eq!(song(&app), 0);
    app.hold(Key::KeyW, 300);
    assert_eq!(app.playthrough().game.other_songs()[song(&app) - 1], "ending");
    let brightness = [0, 3200].map(|wait| app.run_for(wait).picture_of_the_tick()[(20, 120)][0]);
    assert!(brightness[0] > 240 && brightness[1] < 100, "{brightness:?}");
    assert_eq!(app.tap(Key::Space).run_for(100).playthrough().game.status(), GameStatus::Ending);
    assert!(app.picture_of_the_tick()[(20, 120)][0] < 100);
}
