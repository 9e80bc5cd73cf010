//! Nothing that ends a game or interrupts a load may cost the player a save or a demo.

use super::level_changes::{finish_level, leave_intermission};
use super::*;
use crate::game::GameStatus;

const VERSION_1_CLASSIC_SAVE: &[u8] = include_bytes!("../../../tests/formats/v1-classic.save");

fn assert_holds_the_finished_level(machine: &TestEnvironment) {
    let saved = machine.resume("last");
    assert_eq!((&saved.level, saved.game.status()), (&machine.level("quay"), GameStatus::Intermission));
}

#[test]
fn esc_during_the_next_levels_compile_brings_the_tally_back_and_space_tries_again() {
    let machine = TestEnvironment::new();
    let mut app = machine.record("quay", Mode::Campaign);
    finish_level(&mut app);
    leave_intermission(&mut app);
    assert_holds_the_finished_level(&machine);
    assert!(app.tap(Key::Escape).run_for(500).is_playing());
    assert_eq!(app.playthrough().game.status(), GameStatus::Intermission);
    app.tap(Key::Space).run_until(|app| app.playthrough().level == machine.level("town"));
    let end = app.close();
    assert_eq!(machine.replay().game.state_hash(), end.game.state_hash());
}

#[test]
fn closing_the_window_during_that_compile_keeps_the_finished_level_for_continue() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    finish_level(&mut app);
    leave_intermission(&mut app);
    app.close();
    assert_holds_the_finished_level(&machine);
    machine.write("home/settings.toml", "[game]\nmode = \"campaign\"\n");
    let mut app = machine.start(StartMode::Title);
    app.choose(MenuAction::Load(SaveSlot("last".into()))).run_for(100);
    app.tap(Key::Space).run_until(|app| app.playthrough().level == machine.level("town"));
}

#[test]
fn a_next_level_with_a_syntax_error_is_named_and_can_be_mended_and_tried_again() {
    let machine = TestEnvironment::new();
    machine.write("data/levels/town.map", "{\n\"classname\"\n");
    let mut app = machine.play("quay", Mode::Campaign);
    finish_level(&mut app);
    app.tap(Key::Space).run_until(|app| !app.is_playing());
    assert!(matches!(app.page(), Some(Page::ErrorMessage(message)) if message.contains("town.map: line")));
    assert_holds_the_finished_level(&machine);
    assert_eq!(app.choose(RowAction::Close).run_for(500).playthrough().game.status(), GameStatus::Intermission);
    machine.write("data/levels/town.map", map_leading_to("nowhere"));
    app.tap(Key::Space).run_until(|app| app.playthrough().level == machine.level("town"));
}

#[test]
fn a_display_that_goes_away_leaves_the_save_and_the_demo() {
    let machine = TestEnvironment::new();
    let mut app = machine.record("quay", Mode::Campaign);
    app.run_for(11_000).window.disconnect();
    let failure = (0..10).find_map(|_| {
        machine.clock.sleep_until(machine.clock.now() + Duration::from_millis(20));
        app.app.frame(machine.clock.now(), &[]).err()
    });
    assert!(failure.is_some());
    app.app.shut_down().unwrap();
    let hash = app.playthrough().game.state_hash();
    assert_eq!([machine.resume("last"), machine.replay()].map(|play| play.game.state_hash()), [hash; 2]);
}

#[test]
fn the_save_is_kept_when_the_demo_fails_and_the_demo_when_the_save_fails() {
    let machine = TestEnvironment::new();
    let mut app = machine.record("quay", Mode::Campaign);
    fs::create_dir(machine.path("game.demo")).unwrap();
    assert!(app.run_for(1500).toast().contains("game.demo: cannot write"));
    assert!(app.run_for(10_000).app.shut_down().is_err());
    assert_eq!(machine.resume("last").ticks(), app.playthrough().ticks());

    let machine = TestEnvironment::new();
    machine.write("home/saves", "a file, where a folder is needed");
    let mut app = machine.record("quay", Mode::Campaign);
    app.run_for(11_000);
    let end = app.close();
    assert_eq!(machine.replay().ticks(), end.ticks());
}

#[test]
fn a_demo_that_is_never_finished_has_all_but_its_last_second_through_rewinds_and_levels() {
    let machine = TestEnvironment::new();
    let mut app = machine.record("quay", Mode::Campaign);
    let assert_is_up_to_date = |app: &mut TestApp| {
        let start = app.playthrough().ticks();
        app.run_until(|app| app.playthrough().ticks() > start + 100 && app.playthrough().ticks() % 100 < 10);
        let mut replayed = machine.replay();
        assert_eq!(replayed.ticks(), app.playthrough().ticks() / 100 * 100);
        (replayed.ticks()..app.playthrough().ticks()).for_each(|_| _ = replayed.tick(&[Default::default()]));
        assert_eq!(replayed.game.state_hash(), app.playthrough().game.state_hash());
    };
    assert_is_up_to_date(app.hold(Key::KeyA, 1300).hold(Key::KeyD, 1300));
    let before = app.playthrough().ticks();
    assert!(app.hold(Key::KeyR, 1500).playthrough().ticks() < before - 200);
    assert_is_up_to_date(app.hold(Key::KeyS, 100));
    app.hold(Key::KeyR, 3000);
    finish_level(&mut app);
    leave_intermission(&mut app);
    assert_is_up_to_date(app.finish_loading());
}

#[test]
fn a_load_that_ends_a_recording_says_so() {
    let machine = TestEnvironment::new();
    let mut app = machine.record("quay", Mode::Campaign);
    let ticks = app.tap(Key::F5).hold(Key::KeyD, 300).playthrough().ticks();
    assert!(app.tap(Key::F9).toast().starts_with("The recording has ended"));
    assert_eq!(machine.replay().ticks(), ticks);
}

#[test]
fn an_edit_of_a_timeline_level_that_ends_a_recording_says_so() {
    let machine = super::sessions::with_a_flat_level();
    let mut app = machine.record("flat.lvl", Mode::Timeline);
    app.run_for(600);
    machine.write("flat.lvl", machine.read("flat.lvl").replace("5,0", "7.0,0"));
    assert!(app.run_for(600).toast().contains("The recording has ended"));
}

#[cfg(unix)]
#[test]
fn a_level_that_no_demo_could_name_is_refused_before_the_game() {
    use std::os::unix::ffi::OsStrExt;
    let machine = TestEnvironment::new();
    let start = |name: &[u8]| {
        let path = machine.folder.path().join(std::ffi::OsStr::from_bytes(name));
        fs::write(&path, HALL).unwrap();
        DemoRecorder::start(&machine.path("game.demo"), &LevelName::File(path)).err().map(|error| error.to_string())
    };
    assert_eq!(start("a\u{F1}o #1.grid".as_bytes()), None);
    for name in [&b"a\xF1o.grid"[..], b"two\nlines.grid"] {
        assert!(start(name).is_some_and(|message| message.contains("rename it to record")));
    }
}

#[test]
fn each_game_and_each_loose_level_keeps_its_own_quick_and_automatic_saves() {
    let machine = TestEnvironment::new();
    machine.write("other/hall.grid", HALL);
    let games = [
        ("quay", Mode::Campaign),
        ("arena", Mode::Classic),
        ("walk", Mode::Timeline),
        ("hall.grid", Mode::Campaign),
        ("hall.grid", Mode::Classic),
        ("other/hall.grid", Mode::Campaign),
    ];
    let saved = games.map(|(level, mode)| {
        let mut app = machine.play(level, mode);
        let quick = app.run_for(300).playthrough().game.state_hash();
        app.tap(Key::F5).run_for(10_500);
        let end = app.close();
        (quick, SaveSlot::on_leaving(&end, &machine.home), end)
    });
    assert_eq!(SaveSlot::newest_of_game(Mode::Campaign.info(), &machine.home), Some(SaveSlot("last".into())));
    for ((level, mode), (quick, last, end)) in games.into_iter().zip(saved) {
        let mut app = machine.play(level, mode);
        app.tap(Key::F9);
        assert_eq!((&app.playthrough().level, app.playthrough().game.state_hash()), (&machine.level(level), quick));
        let resumed = machine.resume(&last.0);
        assert_eq!((resumed.level, resumed.game.state_hash()), (end.level, end.game.state_hash()));
    }
}

#[test]
fn loading_a_save_of_another_game_saves_the_one_that_is_left() {
    let machine = TestEnvironment::new();
    machine.play("walk", Mode::Timeline).run_for(300).tap(Key::F5);
    let mut app = machine.play("quay", Mode::Campaign);
    let ticks = app.run_for(11_000).tap(Key::Escape).playthrough().ticks();
    app.choose(Page::Load).choose(MenuAction::Load(SaveSlot("quick-timeline".into())));
    assert_eq!((app.playthrough().config.mode, machine.resume("last").ticks()), (Mode::Timeline, ticks));
}

#[test]
fn the_levels_that_a_loose_level_leads_to_share_its_quick_save() {
    let machine = TestEnvironment::new();
    machine.write("one.map", map_leading_to("two"));
    machine.write("two.map", map_leading_to("nowhere"));
    let mut app = machine.play("one.map", Mode::Campaign);
    finish_level(&mut app);
    leave_intermission(&mut app);
    app.finish_loading().tap(Key::F5);
    app.close();
    let mut app = machine.play("one.map", Mode::Campaign);
    assert_eq!(app.tap(Key::F9).finish_loading().playthrough().level, machine.level("two.map"));
}

#[test]
fn a_quick_save_of_release_0_1_is_found_by_its_own_game_and_spared_by_another() {
    let machine = TestEnvironment::new();
    machine.write("home/saves/quick.save", VERSION_1_CLASSIC_SAVE);
    let old = machine.resume("quick");
    let assert_classic_finds_it = || {
        let mut classic = machine.play(&old.level.to_string(), Mode::Classic);
        assert_eq!(classic.tap(Key::F9).finish_loading().playthrough().game.state_hash(), old.game.state_hash());
    };
    assert_classic_finds_it();
    let mut campaign = machine.play("quay", Mode::Campaign);
    assert_eq!(campaign.tap(Key::F9).toast(), "There is no quick save yet");
    campaign.tap(Key::F5);
    assert_eq!(machine.resume("quick").level, machine.level("quay"));
    assert_classic_finds_it();
}

#[test]
fn a_save_on_a_level_in_the_home_moves_with_the_home() {
    let old = TestEnvironment::new();
    old.write("home/levels/hall.grid", HALL);
    let mut app = old.play("home/levels/hall.grid", Mode::Campaign);
    let hash = app.hold(Key::KeyD, 300).playthrough().game.state_hash();
    app.tap(Key::F5);
    let new = TestEnvironment::new();
    let slot = SaveSlot::quick(app.playthrough(), &old.home);
    let from_another_home = slot.read(&old.home).unwrap().open(&slot.path(&old.home), &new.loader()).unwrap();
    assert_eq!(from_another_home.loading.finish(&new.loader()).unwrap().game.state_hash(), hash);
    for folder in ["home/levels", "home/saves"] {
        fs::rename(old.path(folder), new.path(folder)).unwrap();
    }
    assert_eq!(new.play("home/levels/hall.grid", Mode::Campaign).tap(Key::F9).playthrough().game.state_hash(), hash);
}

#[test]
fn the_load_page_sorts_every_save_by_its_time_and_reads_only_those_near_the_selection() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    let mut save = SaveSlot("start-quay".into()).read(&machine.home).unwrap();
    for number in 0..200 {
        save.timestamp_ms = number;
        machine.write(&format!("home/saves/old{number}.save"), save.to_bytes());
    }
    let rows = &app.tap(Key::Escape).choose(Page::Load).menu().unwrap().rows;
    let actions = [1, 200].map(|row| rows[row].action.clone());
    assert_eq!(actions, ["old199", "old0"].map(|name| MenuAction::Load(SaveSlot(name.into())).into()));
    assert_eq!(rows.iter().filter(|row| !row.line.value.is_empty()).count(), 40);
}

#[test]
fn a_window_that_was_shrunk_to_nothing_is_remembered_at_a_usable_size() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.window.resize(Size::new(1, 300));
    app.run_for(100);
    app.close();
    assert!(machine.read("home/settings.toml").contains("\"320x300\""));
}
