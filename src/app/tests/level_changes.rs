//! Going from level to level, by way of the loading screen.

use super::*;
use crate::game::GameStatus;

/// Walks into the exit, and waits until the intermission takes a key.
pub fn finish_level(app: &mut TestApp) {
    assert_eq!(app.hold(Key::KeyW, 500).run_for(1100).playthrough().game.status(), GameStatus::Intermission);
}

/// Presses Space, and stops at the first frame of the loading screen.
pub fn leave_intermission(app: &mut TestApp) {
    app.tap(Key::Space).run_until(|app| app.top::<LoadingScreen>().is_some());
}

#[test]
fn an_exit_leads_through_the_loading_screen_into_the_next_level_which_is_saved_and_recorded() {
    let machine = TestEnvironment::new();
    let mut app = machine.record("quay", Mode::Campaign);
    finish_level(&mut app);
    leave_intermission(&mut app);
    app.finish_loading();
    assert!(app.is_playing());
    assert_eq!((&app.playthrough().level, app.playthrough().past_stats.len()), (&machine.level("town"), 1));
    assert_eq!(machine.resume("start-town").ticks(), app.playthrough().past_stats[0].ticks);

    finish_level(&mut app);
    assert_eq!(app.tap(Key::Space).run_for(100).playthrough().game.status(), GameStatus::Ending);
    let end = app.close();
    let replayed = machine.replay();
    assert_eq!((replayed.ticks(), replayed.game.state_hash()), (end.ticks(), end.game.state_hash()));
}

#[test]
fn a_level_that_is_compiled_already_needs_no_loading_screen() {
    let machine = TestEnvironment::new();
    machine.play("town", Mode::Campaign);
    let mut app = machine.play("quay", Mode::Campaign);
    finish_level(&mut app);
    app.tap(Key::Space).run_until(|app| !app.is_playing() || app.playthrough().level == machine.level("town"));
    assert!(app.is_playing());
}

#[test]
fn a_demo_is_sought_into_a_level_that_must_be_compiled_and_back_out() {
    let machine = TestEnvironment::new();
    machine.write("two.demo", "niebla-demo 2\nlevel quay\n50 forward\n150\n1 jump\n2000\n");
    let mut app = machine.start(StartMode::Demo { file: machine.open_demo("two.demo").into(), trace_file: None });
    app.tap(Key::Space).tap(Key::ArrowLeft).tap(Key::ArrowRight).finish_loading().run_for(100);
    assert_eq!((&app.playthrough().level, app.playthrough().ticks()), (&machine.level("town"), 500));
    app.tap(Key::ArrowLeft).run_for(100);
    assert_eq!((&app.playthrough().level, app.playthrough().ticks()), (&machine.level("quay"), 0));
}

#[test]
fn a_demo_from_the_menus_whose_next_level_fails_stops_at_the_pause_menu() {
    let machine = TestEnvironment::new();
    machine.write("data/levels/town.map", "{\n\"classname\"\n");
    machine.write("two.demo", "niebla-demo 2\nlevel quay\n50 forward\n150\n1 jump\n2000\n");
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.send(Event::FileDropped(machine.path("two.demo")));
    app.run_until(|app| matches!(app.page(), Some(Page::ErrorMessage(_))));
    assert_eq!(app.choose(RowAction::Close).run_for(500).page(), Some(&Page::Pause));
}

#[test]
fn t12_after_timelines_last_level_any_key_starts_again_and_esc_quits() {
    let machine = TestEnvironment::new();
    let file = DemoFile::open(&machine.loader(), "home".as_ref(), None, Difficulty::Normal).unwrap();
    let solve = |play: &mut Playthrough| {
        for input in file.demo.inputs().chain([Default::default(); 60]).chain([crate::input::Actions::JUMP.into()]) {
            play.game.tick(&[input]);
        }
    };
    for key in [Key::KeyZ, Key::Escape] {
        let mut app = machine.play("home", Mode::Timeline);
        solve(&mut app.app.context.session().play);
        assert_eq!(app.run_for(1000).playthrough().game.status(), GameStatus::AwaitingRestart);
        app.tap(key).run_for(100);
        assert_eq!(app.app.is_done(), key == Key::Escape);
        assert_eq!(app.playthrough().level, machine.level(if key == Key::Escape { "home" } else { "walk" }));
    }
}
