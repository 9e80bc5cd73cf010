//! Mods, from the menu and by a drop, and the saves and demos that must find them again.

use super::level_changes::finish_level;
use super::*;
use crate::content::Mod;

fn write_mod(machine: &TestEnvironment, folder: &str) {
    machine.write(&format!("{folder}/mod.toml"), "title = \"Two Rooms\"\nauthor = \"A test\"\nstart = \"outer\"\n");
    machine.write(&format!("{folder}/levels/outer.map"), map_leading_to("inner"));
    machine.write(&format!("{folder}/levels/inner.map"), map_leading_to("end"));
    machine.write(&format!("{folder}/locales/en/own.ftl"), "menu-resume = Onwards\n");
}

#[test]
fn a_mod_is_listed_by_its_title_and_brings_its_levels_and_texts_until_another_game_starts() {
    let machine = TestEnvironment::new();
    write_mod(&machine, "home/mods/two");
    machine.write("home/mods/broken.zip", "no zip");
    let mut app = machine.play("quay", Mode::Campaign);
    let rows = &app.tap(Key::Escape).choose(Page::NewGame).choose(Page::Mods).menu().unwrap().rows;
    let listed: Vec<_> = rows.iter().map(|row| (row.line.label.as_str(), row.line.has_warning)).collect();
    assert_eq!(listed, [("broken.zip", true), ("Two Rooms", false), ("Back", false)]);
    app.choose(MenuAction::PlayPath(machine.home.mods_folder().join("two")));
    finish_level(&mut app);
    app.tap(Key::Space).run_until(|app| app.is_playing() && app.playthrough().level.to_string() == "inner");
    assert_eq!(app.tap(Key::Escape).menu().unwrap().rows[0].line.label, "Onwards");
    app.send(Event::FileDropped(machine.path("hall.grid"))).finish_loading();
    assert_eq!(app.tap(Key::Escape).menu().unwrap().rows[0].line.label, "Resume");
}

#[test]
fn a_save_and_a_demo_find_their_mod_again_when_it_has_moved_to_the_home() {
    let machine = TestEnvironment::new();
    write_mod(&machine, "downloads/two");
    let level = Mod::open(&machine.path("downloads/two")).unwrap().first_level();
    let request = GameRequest {
        level,
        mode: None,
        rules: machine.vfs.rules,
        difficulty: Difficulty::Normal,
        has_puppet: false,
        multiplayer: None,
    };
    let game = PendingGame::open(&machine.loader(), &request, LevelFile::Named).unwrap();
    let recorder = Some(DemoRecorder::start(&machine.path("game.demo"), &game.level).unwrap());
    let mut app = machine.start(StartMode::Play { game, recorder, has_opening: false, maker: MakerOptions::default() });
    finish_level(&mut app);
    app.tap(Key::Space).run_until(|app| app.is_playing() && app.playthrough().level.to_string() == "inner");
    app.run_for(100).tap(Key::Escape).choose(Page::Save).choose(MenuAction::Save(SaveSlot::numbered(1)));
    let end = app.close();

    fs::create_dir_all(machine.home.mods_folder()).unwrap();
    fs::rename(machine.path("downloads/two"), machine.path("home/mods/two")).unwrap();
    assert_eq!(machine.replay().game.state_hash(), end.game.state_hash());
    let resumed = machine.resume("slot1");
    assert_eq!((resumed.level.to_string(), resumed.past_stats.len()), ("inner".into(), 1));

    fs::remove_dir_all(machine.path("home/mods/two")).unwrap();
    let slot = SaveSlot::numbered(1);
    let error = slot.read(&machine.home).unwrap().open(&slot.path(&machine.home), &machine.loader()).err().unwrap();
    assert!(format!("{error:#}").contains("two: this mod is gone"), "{error:#}");
}
