//! Whole games played by keys, and the loop in unusual conditions.

use super::*;
use crate::game::GameStatus;
use crate::input::{MouseButton, PadButton};

const FLOOR_OBJ: &str = "v -9 -1 0\nv 9 -1 0\nv 9 0 0\nv -9 0 0\nf 1 2 3 4\n";
const FLAT_LVL: &str =
    "level_length,200\nlevel_obj,floor.obj\nplayer_position,2,0\nflatter_position,0,0\ngoal_position,5,0\n";

pub fn with_a_flat_level() -> TestEnvironment {
    let machine = TestEnvironment::new();
    machine.write("flat.lvl", FLAT_LVL);
    machine.write("floor.obj", FLOOR_OBJ);
    machine
}

fn orders_and_arrival(play: &Playthrough) -> (usize, Option<u32>) {
    let report = play.game.timeline_report().unwrap();
    (report.orders, report.arrives_at)
}

fn watch_a_still_demo(machine: &TestEnvironment) -> TestApp<'_> {
    machine.write("wait.demo", "niebla-demo 2\nlevel hall.grid\n100000\n");
    machine.start(StartMode::Demo { file: machine.open_demo("wait.demo").into(), trace_file: None })
}

#[test]
fn t12_keys_give_orders_get_a_hint_save_finish_and_start_again() {
    let machine = with_a_flat_level();
    let mut app = machine.record("flat.lvl", Mode::Timeline);
    app.run_for(100);
    for key in [Key::KeyQ, Key::KeyZ, Key::KeyH, Key::KeyE, Key::F5] {
        app.tap(key).run_for(500);
    }
    assert_eq!(
        orders_and_arrival(&machine.resume(&SaveSlot::quick(app.playthrough(), &machine.home).0)),
        (1, Some(61))
    );
    app.send(Event::Pressed(Button::Key(Key::KeyD))).run_until(|app| app.playthrough().game.is_completed());
    app.send(Event::Released(Button::Key(Key::KeyD))).run_for(1000).tap(Key::Space).run_for(1000);
    app.tap(Key::KeyM).run_for(100);
    assert_eq!(
        (app.playthrough().game.status(), app.playthrough().past_stats[0].completed),
        (GameStatus::Playing, true)
    );
    let end = app.close();
    assert_eq!(machine.replay().game.state_hash(), end.game.state_hash());
}

#[test]
fn a_dropped_timeline_level_is_read_again_when_its_files_change_and_keeps_its_orders() {
    let machine = with_a_flat_level();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.send(Event::FileDropped(machine.path("flat.lvl"))).finish_loading().run_for(100).tap(Key::KeyE).run_for(1000);
    assert_eq!(orders_and_arrival(app.playthrough()), (1, Some(61)));
    // Each version of a file has another length, as the file system's clock may not have moved.
    machine.write("flat.lvl", "level_length");
    assert!(app.run_for(600).toast().contains("flat.lvl: line 1: the length is missing"));
    machine.write("flat.lvl", FLAT_LVL.replace("5,0", "7.0,0"));
    assert_eq!(orders_and_arrival(app.run_for(600).playthrough()), (1, Some(81)));
    // A wall at x = 4 now stands between the flatter and the goal.
    machine.write("floor.obj", format!("{FLOOR_OBJ}v 4 0 0\nv 5 0 0\nv 5 9 0\nv 4 9 0\nf 5 6 7 8\n"));
    assert_eq!(orders_and_arrival(app.run_for(600).playthrough()), (1, None));
}

#[test]
fn a_controller_starts_the_campaign_from_its_title_screen_and_walks_by_degrees() {
    let machine = TestEnvironment::new();
    machine.write("home/settings.toml", "[game]\nmode = \"campaign\"\n");
    let mut app = machine.start(StartMode::Title);
    for _ in 0..2 {
        app.send(Event::Pressed(Button::Pad(PadButton::A))).send(Event::Released(Button::Pad(PadButton::A)));
    }
    assert!(app.finish_loading().is_playing() && machine.save_names() == ["start-quay"]);
    let start = app.run_for(500).playthrough().game.camera().eye;
    assert_ne!(app.send(Event::Sticks([[0.0, -0.575], [0.0; 2]])).run_for(200).playthrough().game.camera().eye, start);
}

#[test]
fn a_rebound_mouse_button_is_written_and_read_at_the_next_start() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::Options).choose(Page::Keys);
    app.choose(RowAction::Bind(crate::input::InputCommand::Action(crate::input::Actions::FORWARD)));
    app.send(Event::Pressed(Button::Mouse(MouseButton::Left)));
    app.close();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.run_for(100).send(Event::Pressed(Button::Mouse(MouseButton::Left))).run_for(300);
    assert!(app.playthrough().game.camera().eye.z > -17.5);
}

#[test]
fn l4_as_in_2002_a_30_ms_draw_leaves_three_passes_in_four_undrawn() {
    let machine = TestEnvironment::new();
    let start = StartMode::Play {
        game: machine.open("hall.grid", Mode::Classic),
        recorder: None,
        has_opening: false,
        maker: MakerOptions::default(),
    };
    let mut app = machine.start_with(start, |config| {
        config.emulates_2002 = true;
        config.min_draw_time = Duration::from_millis(30);
        config.tick_limit = Some(60);
    });
    app.run_until(|app| app.app.is_done());
    assert_eq!(app.app.context.renderer.frames_drawn, 15);
}

#[test]
fn esc_ends_a_commands_demo_where_it_was_sought_to() {
    let machine = TestEnvironment::new();
    let mut app = watch_a_still_demo(&machine);
    app.tap(Key::Space).tap(Key::ArrowLeft).tap(Key::ArrowRight).tap(Key::ArrowRight).run_for(300).tap(Key::Escape);
    assert!(app.app.is_done());
    assert_eq!(app.playthrough().ticks(), 1000);
}

#[test]
fn a_demo_plays_on_while_hidden_and_draws_nothing() {
    let machine = TestEnvironment::new();
    let mut app = watch_a_still_demo(&machine);
    app.run_for(100).window.hide();
    let ticks = app.send(Event::FocusLost).playthrough().ticks();
    let frames = app.window.frames_presented();
    let played = app.run_for(3000).playthrough().ticks() - ticks;
    assert!((299..=301).contains(&played), "{played}");
    assert_eq!(app.window.frames_presented(), frames);
}
