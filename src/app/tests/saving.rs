//! Saving and loading, from the menus and by the quick keys.

use super::*;

#[test]
fn a_game_saved_from_the_menu_is_continued_from_the_title_screen_at_the_next_start() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    let hash = app.hold(Key::KeyD, 300).tap(Key::Escape).playthrough().game.state_hash();
    app.choose(Page::Save).choose(MenuAction::Save(SaveSlot::numbered(3)));
    assert!(app.is_playing() && app.toast() == "Game saved");
    app.close();

    machine.write("home/settings.toml", "[game]\nmode = \"campaign\"\n");
    let mut app = machine.start(StartMode::Title);
    assert_eq!(app.choose(MenuAction::Load(SaveSlot::numbered(3))).playthrough().game.state_hash(), hash);
    assert!(app.is_playing());
}

#[test]
fn the_quick_keys_go_back_to_the_very_state_in_each_game() {
    for (level, mode) in [("hall.grid", Mode::Classic), ("quay", Mode::Campaign), ("walk", Mode::Timeline)] {
        let machine = TestEnvironment::new();
        let mut app = machine.play(level, mode);
        assert_eq!(app.tap(Key::F9).toast(), "There is no quick save yet");
        let hash = app.hold(Key::KeyD, 300).playthrough().game.state_hash();
        assert_ne!(app.tap(Key::F5).hold(Key::KeyA, 500).playthrough().game.state_hash(), hash);
        assert_eq!(app.tap(Key::F9).playthrough().game.state_hash(), hash, "{level}");
    }
}

#[test]
fn a_dead_player_can_not_save() {
    let machine = TestEnvironment::new();
    let brush = maps::block([-200.0, -200.0, 0.0], [0.0, 0.0, 64.0], "trigger");
    machine.write(
        "data/levels/quay.map",
        maps::room("", &maps::entity("trigger_hurt", &format!("\"dmg\" \"500\"\n{brush}"))),
    );
    let mut app = machine.play("quay", Mode::Campaign);
    assert!(!app.run_for(12_000).tap(Key::F5).tap(Key::Escape).has_row(Page::Save));
    app.close();
    assert_eq!(machine.save_names(), ["start-quay"]);
}

#[test]
fn leaving_saves_ten_seconds_of_play_and_not_less() {
    for (milliseconds, is_saved) in [(9500, false), (10_500, true)] {
        let machine = TestEnvironment::new();
        let mut app = machine.play("quay", Mode::Campaign);
        app.run_for(milliseconds);
        let end = app.close();
        assert_eq!(machine.save_names().contains(&"last".into()), is_saved);
        assert!(!is_saved || machine.resume("last").game.state_hash() == end.game.state_hash());
    }
}

#[test]
fn a_damaged_save_is_marked_in_the_list_refused_by_name_and_left_as_it_is() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    let whole = fs::read(machine.path("home/saves/start-quay.save")).unwrap();
    machine.write("home/saves/slot2.save", &whole[..whole.len() / 2]);
    app.tap(Key::Escape).choose(Page::Load).select(MenuAction::Load(SaveSlot::numbered(2)));
    let menu = app.menu().unwrap();
    assert_eq!((menu.rows[menu.selected].line.value.as_str(), menu.content.thumbnail), ("Damaged", None));
    assert!(
        matches!(app.tap(Key::Enter).page(), Some(Page::ErrorMessage(message)) if message.contains("slot2.save: byte"))
    );
    app.choose(RowAction::Close).choose(MenuAction::Load(SaveSlot("start-quay".into())));
    assert!(app.is_playing());
    assert_eq!(fs::read(machine.path("home/saves/slot2.save")).unwrap().len(), whole.len() / 2);
}

#[test]
fn a_save_or_a_screenshot_that_cannot_be_written_is_named_and_stops_nothing() {
    let machine = TestEnvironment::new();
    machine.write("home/saves", "a file, where a folder is needed");
    machine.write("home/screenshots", "and another");
    let mut app = machine.play("hall.grid", Mode::Classic);
    assert!(app.tap(Key::F5).toast().contains("saves: cannot write"));
    assert!(app.tap(Key::F12).toast().contains("screenshots: cannot write"));
    assert!(app.run_for(500).playthrough().ticks() >= 49);
}
