//! The console, by its keys.

use super::*;
use crate::input::DebugView;

impl TestApp<'_> {
    fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|character| self.window.send(Event::Typed(character)));
        // A key's press follows what it types.
        self.tap(Key::KeyA)
    }

    fn enter(&mut self, command: &str) -> &mut Self {
        self.type_text(command).tap(Key::Enter).finish_loading()
    }

    fn typed(&self) -> String {
        self.app.context.console.view().typed.concat()
    }

    fn answer(&self) -> &str {
        &self.app.context.console.lines.last().unwrap().text
    }
}

#[test]
fn cheats_work_at_once_mark_the_game_and_replay_from_its_demo() {
    for (level, mode) in [("quay", Mode::Campaign), ("hall.grid", Mode::Classic)] {
        let machine = TestEnvironment::new();
        let mut app = machine.record(level, mode);
        app.run_for(50)
            .tap(Key::Backquote)
            .enter("NOCLIP")
            .enter("teleport 1,7.5,2 0 0")
            .enter("give all")
            .enter("position");
        assert!(
            app.answer().starts_with("1.00,7.50,2.00 0.00 0.00") && app.answer().contains("10 20 75"),
            "{}",
            app.answer()
        );
        app.tap(Key::Escape).hold(Key::KeyW, 1000);
        let end = app.close();
        assert!(end.game.cheats().has_cheated && end.game.camera().eye.z > 25.0);
        let replayed = machine.replay();
        assert_eq!((replayed.game.camera(), replayed.game.state_hash()), (end.game.camera(), end.game.state_hash()));
    }
}

#[test]
fn tab_completes_and_the_arrows_recall_and_edit() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    assert_eq!(
        app.tap(Key::Backquote).type_text("vi").tap(Key::Tab).type_text("tr").tap(Key::Tab).typed(),
        "view triggers "
    );
    assert!(app.tap(Key::Enter).app.context.renderer.params.options.debug_views.has(DebugView::Triggers));
    assert_eq!(app.type_text("give sh").tap(Key::Tab).answer(), "shotgun   shield");
    assert_eq!(app.tap(Key::Enter).tap(Key::ArrowUp).tap(Key::ArrowUp).typed(), "view triggers");
    assert_eq!(app.tap(Key::Home).tap(Key::ArrowRight).type_text("\u{8}Ñ").tap(Key::Delete).typed(), "Ñew triggers");
    // The console's own key leaves no character behind.
    app.window.send(Event::Typed('`'));
    assert!(app.tap(Key::Backquote).is_playing() && app.typed() == "Ñew triggers");
}

#[test]
fn any_setting_is_shown_changed_and_saved_and_a_bad_value_is_refused() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    assert_eq!(app.tap(Key::Backquote).enter("filter linear").answer(), "picture.filter = \"linear\"");
    assert_eq!(app.enter("set sound.music = 150").answer(), "sound.music must be a number from 0 to 100");
    assert_eq!(app.enter("effects").answer(), "picture.effects   sound.effects");
    assert!(app.enter("sound.music 40").enter("fly").answer().contains("\"fly\""));
    let saved = SettingsFile::read(machine.home.settings_file()).0.current;
    assert_eq!((saved.filter, saved.music_volume.value), (crate::device::TextureFilter::Linear, 40.0));
}

#[test]
fn map_and_restart_start_a_level_afresh_and_a_wrong_name_leaves_the_game_running() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    assert!(app.tap(Key::Backquote).enter("map atlantis").answer().contains("atlantis: no such file"));
    assert_eq!(app.enter("map Town").playthrough().level, machine.level("town"));
    assert!(app.run_for(500).tap(Key::Backquote).enter("god").enter("restart").playthrough().ticks() < 10);
    assert!(!app.playthrough().game.cheats().has_cheated);
}

#[test]
fn each_of_the_makers_views_changes_the_picture() {
    let machine = TestEnvironment::new();
    let brush = |south| maps::block([-180.0, south, 0.0], [-120.0, south + 16.0, 64.0], "wall");
    let wired = maps::keyed("trigger_once", "target=gate", &brush(-40.0))
        + &maps::keyed("func_door", "targetname=gate", &brush(150.0));
    machine.write("wired.map", maps::room("", &wired));
    let mut app = machine.play("wired.map", Mode::Campaign);
    let plain = app.run_for(100).tap(Key::Backquote).picture_of_the_tick();
    for view in ["view triggers", "view targets", "view ground"] {
        assert!(
            app.enter(view).picture_of_the_tick() != plain && app.enter(view).picture_of_the_tick() == plain,
            "{view}"
        );
    }
}
