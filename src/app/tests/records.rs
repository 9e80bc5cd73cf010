//! Records, best runs and their ghosts.

use super::*;
use crate::game::Score;
use crate::input::Cheat;
use crate::persist::{RecordKey, Records};
use cgmath::MetricSpace;

const FILE: &str = "home/records/records.json";

fn key(machine: &TestEnvironment, mode: Mode, level: &str) -> RecordKey {
    RecordKey::new(mode.info(), &machine.level(level), Difficulty::Normal)
}

fn best(machine: &TestEnvironment, mode: Mode, level: &str) -> Option<Score> {
    Records::read(&machine.home).unwrap().best(&key(machine, mode, level))
}

/// Waits, walks to the exit, and returns the score.
fn finish(app: &mut TestApp, wait_milliseconds: u64) -> Score {
    app.run_for(wait_milliseconds).send(Event::Pressed(Button::Key(Key::KeyW)));
    app.run_until(|app| app.playthrough().game.is_completed()).send(Event::Released(Button::Key(Key::KeyW)));
    app.playthrough().game.score()
}

/// The score with which the demo of a level's best run finishes.
fn replayed_score(machine: &TestEnvironment, level: &str) -> Score {
    let path = key(machine, Mode::Campaign, level).demo_path(&machine.home);
    let file = DemoFile::open(&machine.loader(), &path, None, Difficulty::Easy).unwrap();
    let mut play = file.game.loading.finish(&machine.loader()).unwrap();
    file.demo.inputs().for_each(|input| _ = play.tick(&[input]));
    assert!(play.game.is_completed());
    play.game.score()
}

#[test]
fn only_a_faster_run_replaces_the_record_and_its_demo() {
    let machine = TestEnvironment::new();
    let scores = [1500, 3000, 500].map(|wait| {
        let mut app = machine.play("quay", Mode::Campaign);
        let score = finish(&mut app, wait);
        let text = app.app.context.session().record_text.clone().unwrap();
        (score, best(&machine, Mode::Campaign, "quay").unwrap(), replayed_score(&machine, "quay"), text)
    });
    let [first, slower, faster] = scores;
    assert_eq!(
        [first.1, first.2, slower.1, slower.2, faster.1, faster.2],
        [first.0, first.0, first.0, first.0, faster.0, faster.0]
    );
    assert_eq!(first.3, "New record! Time 0:01 · Par 4:30 · Enemies 0 / 0 · Secrets 0 / 0");
    assert!(slower.3.starts_with("Your best: Time 0:01") && faster.3.starts_with("New record! Time 0:00"));
}

#[test]
fn a_later_levels_best_run_replays_alone_after_a_rewind_and_a_quick_load() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    finish(app.hold(Key::ControlRight, 700), 0);
    app.run_for(1500).tap(Key::Space).run_for(50).finish_loading();
    assert_eq!(app.playthrough().level, machine.level("town"));
    app.run_for(300).tap(Key::F5).hold(Key::KeyS, 400).tap(Key::F9).hold(Key::KeyA, 300).hold(Key::KeyR, 400);
    let score = finish(&mut app, 200);
    assert_eq!(replayed_score(&machine, "town"), score);
    assert!(
        fs::read_to_string(key(&machine, Mode::Campaign, "town").demo_path(&machine.home))
            .unwrap()
            .contains("\nstart ")
    );
}

#[test]
fn the_list_shows_a_record_and_its_ghost_runs_where_the_player_did() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    let start = app.playthrough().game.feet();
    finish(&mut app, 1000);
    let end = app.playthrough().game.feet();
    app.tap(Key::Escape).choose(Page::NewGame).choose(Page::Levels).choose(Page::LevelsOf(Mode::Campaign));
    let shown: Vec<_> = app
        .menu()
        .unwrap()
        .rows
        .iter()
        .take(2)
        .map(|row| [&row.line.label, &row.line.value].map(String::clone))
        .collect();
    assert_eq!(shown, [["1. The Quay", "0:01"], ["2. The Old Town", "-"]]);
    app.choose(Page::Level(Mode::Campaign, 0))
        .choose(MenuAction::Race(key(&machine, Mode::Campaign, "quay").demo_path(&machine.home)));
    let play = app.playthrough();
    let path: Vec<_> = (0..).map_while(|tick| play.ghost.as_ref().unwrap().feet_at(tick as f32)).collect();
    assert!(app.is_playing() && play.game.feet().distance(start) < 0.1 && !play.game.is_completed());
    assert!(
        path[90].distance(start) < 0.1 && path.last().unwrap().distance(end) < 0.5 * start.distance(end),
        "{path:?}"
    );
}

#[test]
fn a_cheat_sets_no_record() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    app.app.context.session().pending_cheats.push(Cheat::God);
    finish(&mut app, 100);
    assert!(!machine.path(FILE).exists());
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let machine = TestEnvironment::new();
    finish(&mut machine.play("quay", Mode::Campaign), 500);
    machine.write(FILE, "{\"version\": 1, \"records\": [{\"mode");
    let mut app = machine.play("quay", Mode::Campaign);
    let score = finish(&mut app, 0);
    assert!(app.toast().contains("records.json") && app.toast().contains("set aside"), "{}", app.toast());
    assert_eq!(best(&machine, Mode::Campaign, "quay"), Some(score));
    let names = crate::files::list_folder(&machine.home.records_folder());
    assert_eq!(names.iter().filter(|name| name.ends_with(".demo")).count(), 2);
    let aside = names.iter().find(|name| name.ends_with(".damaged")).unwrap();
    assert!(machine.read(&format!("home/records/{aside}")).ends_with("[{\"mode"));

    machine.write(FILE, "{\"version\": 2}");
    let mut app = machine.play("quay", Mode::Campaign);
    finish(&mut app, 0);
    assert!(app.toast().contains("newer Niebla") && machine.read(FILE) == "{\"version\": 2}");
}

#[test]
fn version_1_of_the_file_opens_with_a_bom_and_crlf_too() {
    let machine = TestEnvironment::new();
    let sample = include_str!("../../../tests/formats/v1-records.json");
    for text in [sample.to_owned(), format!("\u{feff}{}", sample.replace('\n', "\r\n"))] {
        machine.write(FILE, text);
        let campaign = Score { waves: None, ticks: 25_512, kills: Some([51, 55]), secrets: Some([2, 3]), orders: None };
        assert_eq!(best(&machine, Mode::Campaign, "quay"), Some(campaign));
        assert_eq!(best(&machine, Mode::Timeline, "leap").unwrap().orders, Some(2));
    }
}

#[test]
fn timeline_keeps_its_orders_and_the_mouse_does_not_turn_the_player_in_the_raised_view() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("walk", Mode::Timeline);
    app.tap(Key::KeyV).tap(Key::KeyE).run_for(100).send(Event::MouseMoved([400.0, 0.0])).run_for(100);
    app.send(Event::Pressed(Button::Key(Key::KeyD))).run_until(|app| app.playthrough().game.is_completed());
    assert_eq!(best(&machine, Mode::Timeline, "walk").unwrap().orders, Some(1));
    assert!(machine.read("home/settings.toml").contains("raised_view = true"));
}
