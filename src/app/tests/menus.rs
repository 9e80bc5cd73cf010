//! The launcher, the menus, and the ways to pause.

use super::*;
use crate::app::LAUNCHER_WINDOW_SIZE;
use crate::app::display_change::SpeedUp;
use crate::app::menu::MenuRow;
use crate::app::tour::STAGES;
use crate::input::{Actions, InputCommand, MouseButton, PadButton};
use std::collections::BTreeSet;

#[test]
fn the_launcher_starts_the_chosen_game_and_keeps_a_new_display_only_once_it_is_confirmed() {
    let machine = TestEnvironment::new();
    let mut app = machine.start(StartMode::Launcher { keeps_mode: false });
    app.select(RowAction::Setting(("display", "fullscreen"))).tap(Key::ArrowRight).choose(MenuAction::Launch);
    assert!(matches!(app.page(), Some(Page::ConfirmDisplay { .. })));
    assert_eq!(app.app.context.video.window_state(), Some((true, Size::new(800, 600))));
    let settings = machine.read("home/settings.toml");
    assert!(settings.contains("mode = \"campaign\"") && settings.contains("fullscreen = false"), "{settings}");
    app.choose(MenuAction::KeepDisplay);
    assert_eq!((app.page(), app.playthrough().config.mode), (Some(&Page::Title), Mode::Campaign));
    assert!(machine.read("home/settings.toml").contains("fullscreen = true"));
}

#[test]
fn esc_in_the_launcher_quits_and_writes_nothing() {
    let machine = TestEnvironment::new();
    let mut app = machine.start(StartMode::Launcher { keeps_mode: false });
    app.tap(Key::ArrowRight).tap(Key::Escape).app.shut_down().unwrap();
    assert!(app.app.is_done() && app.app.context.session.is_none());
    assert!(!machine.home.settings_file().exists());
}

#[test]
fn a_display_that_is_not_confirmed_in_ten_seconds_is_undone() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::Options).choose(Page::Display);
    app.choose(RowAction::Setting(("display", "fullscreen"))).choose(MenuAction::ApplyDisplay).run_for(9900);
    assert_eq!(app.app.context.video.window_state(), Some((true, Size::new(800, 600))));
    assert_eq!(app.menu().unwrap().content.note, "It will be undone in 1 s");
    app.run_for(200);
    assert_eq!(app.app.context.video.window_state(), Some((false, WINDOW_SIZE)));
    assert_eq!(app.page(), Some(&Page::Display));
    assert!(!machine.home.settings_file().exists());
}

#[test]
fn a_size_that_the_window_was_dragged_to_is_remembered() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.window.resize(Size::new(500, 400));
    app.run_for(50);
    app.close();
    assert!(machine.read("home/settings.toml").contains("window_size = \"500x400\""));
}

#[test]
fn a_rebound_key_works_at_once_and_is_written_and_the_old_one_stops() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::Options).choose(Page::Keys);
    app.choose(RowAction::Bind(InputCommand::Action(Actions::FORWARD))).tap(Key::KeyN);
    assert_eq!(app.page(), Some(&Page::Keys));
    app.tap(Key::Escape).tap(Key::Escape).tap(Key::Escape).hold(Key::KeyW, 300);
    assert_eq!(app.playthrough().game.camera().eye.z, -20.0);
    assert!(app.hold(Key::KeyN, 300).playthrough().game.camera().eye.z > -17.5);
    assert!(machine.read("home/settings.toml").contains("forward = [\"KeyN\"]"));
}

#[test]
fn the_page_that_waits_for_a_key_gives_up_after_six_seconds() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::Options).choose(Page::Keys).choose(RowAction::Bind(InputCommand::Automap));
    assert_eq!(app.run_for(5900).page(), None);
    assert_eq!(app.run_for(200).page(), Some(&Page::Keys));
    assert!(!machine.home.settings_file().exists());
}

#[test]
fn a_held_arrow_repeats_after_400_ms_and_then_about_every_90() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::Options).choose(Page::Keys);
    assert_eq!(app.hold(Key::ArrowDown, 300).menu().unwrap().selected, 1);
    // Frames come every 20 ms here, so the repeats fall at 400, 500 and 600 ms.
    assert_eq!(app.hold(Key::ArrowDown, 640).menu().unwrap().selected, 1 + 4);
}

#[test]
fn the_language_changes_on_the_open_page() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::Options).choose(RowAction::Setting(("game", "language")));
    assert_eq!(app.menu().unwrap().content.title, "Opciones");
}

#[test]
fn no_page_overflows_at_320_by_240_in_any_language_with_any_value() {
    fn overflows(app: &mut TestApp, page: &Page, size: Size, found: &mut BTreeSet<String>) -> Vec<Page> {
        let context = &mut app.app.context;
        let mut menu = Menu::new(page.clone());
        menu.rebuild(context);
        for row in 0..menu.rows.len() {
            let before = context.settings().clone();
            let steps = match menu.rows[row].action {
                RowAction::Setting(key) if key != ("game", "language") => vec![key; 4],
                _ => Vec::new(),
            };
            menu.selected = row;
            menu.sync_to_selection(context);
            for step in [None].into_iter().chain(steps.into_iter().map(Some)) {
                if let Some(key) = step {
                    context.settings_file.current.entry(key).value.step(1);
                    menu.rebuild(context);
                }
                context.renderer.frame.clear();
                menu.draw(&mut context.renderer, size);
                found.extend(menu.layout.overflows.iter().map(|text| format!("{}: {text}", context.language().code())));
            }
            context.settings_file.current = before;
        }
        let opened = |row: &MenuRow| if let RowAction::Open(page) = &row.action { Some(page.clone()) } else { None };
        menu.rows.iter().filter_map(opened).collect()
    }
    let machine = TestEnvironment::new();
    let mut app = machine.play("walk", Mode::Timeline);
    app.app.context.speed_up = Some(SpeedUp::BuiltInRenderer);
    app.app.context.uses_a_pad = true;
    let mut found = BTreeSet::new();
    for language in Language::built_in() {
        app.app.context.settings_file.current.language = language;
        overflows(&mut app, &Page::Launcher, LAUNCHER_WINDOW_SIZE, &mut found);
        let mut pages = vec![
            Page::Pause,
            Page::Title,
            Page::Launcher,
            Page::Level(Mode::Campaign, 1),
            Page::confirm_display(Duration::ZERO),
        ];
        pages.extend((0..STAGES.len()).map(Page::Ledger));
        let mut done = 0;
        while let Some(page) = pages.get(done).cloned() {
            let opened = overflows(&mut app, &page, WINDOW_SIZE, &mut found);
            pages.extend(opened.into_iter().filter(|page| !pages.contains(page)).collect::<Vec<_>>());
            done += 1;
        }
        // New game with its seven, Play together with its six, Save, Load, Demos with its three, and Options with its five.
        assert_eq!(pages.len(), 5 + STAGES.len() + 7 + 6 + 2 + 4 + 6);
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_launcher_selects_the_campaign_only_on_a_first_start() {
    let machine = TestEnvironment::new();
    let selected = |keeps_mode| machine.start(StartMode::Launcher { keeps_mode }).app.context.settings().mode;
    assert_eq!([selected(false), selected(true)], [Mode::Campaign, Mode::Classic]);
    machine.write("home/settings.toml", "[sound]\nmusic = 50\n");
    assert_eq!(selected(false), Mode::Classic);
}

#[test]
fn the_wheel_can_be_bound_to_a_command() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("quay", Mode::Campaign);
    app.tap(Key::Escape).choose(Page::Options).choose(Page::Keys).choose(RowAction::Bind(InputCommand::Automap));
    app.send(Event::Wheel(-1.0)).tap(Key::Escape).tap(Key::Escape).tap(Key::Escape);
    assert!(machine.read("home/settings.toml").contains("map = [\"MouseWheelDown\", \"PadBack\"]"));
    assert!(!app.send(Event::Wheel(-0.5)).app.context.renderer.params.shows_map);
    assert!(app.send(Event::Wheel(-0.5)).app.context.renderer.params.shows_map);
}

#[test]
fn the_offer_to_speed_up_goes_once_it_is_met_elsewhere_and_the_selection_keeps_its_row() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.app.context.speed_up = Some(SpeedUp::LowerRenderSize);
    app.tap(Key::Escape)
        .choose(Page::Options)
        .choose(Page::Picture)
        .tap(Key::ArrowLeft)
        .tap(Key::Escape)
        .tap(Key::Escape);
    let menu = app.menu().unwrap();
    assert!(!app.has_row(MenuAction::SpeedUp) && menu.rows[menu.selected].action == Page::Options.into());
}

#[test]
fn a_menu_the_pause_key_and_a_lost_focus_each_stop_the_game_and_free_the_mouse() {
    let press = |key| Event::Pressed(Button::Key(key));
    let pauses = [
        (press(Key::Escape), press(Key::Enter)),
        (Event::Pressed(Button::Pad(PadButton::Start)), Event::Pressed(Button::Pad(PadButton::B))),
        (press(Key::Pause), Event::Pressed(Button::Mouse(MouseButton::Left))),
        (Event::FocusLost, Event::FocusGained),
        (Event::PadPlugged(false), press(Key::Escape)),
    ];
    let machine = TestEnvironment::new();
    for mode in [Mode::Classic, Mode::Campaign] {
        for (pause, resume) in pauses.clone() {
            let mut app = machine.record("hall.grid", mode);
            assert!(app.run_for(200).window.is_mouse_captured());
            let ticks = app.send(pause.clone()).playthrough().ticks();
            let frames = app.window.frames_presented();
            assert_eq!(app.run_for(5000).playthrough().ticks(), ticks, "{pause:?}");
            assert_eq!((app.window.frames_presented(), app.window.is_mouse_captured()), (frames, false));
            // The five seconds are not made up, and the click that resumes fires nothing.
            let played = app.send(resume).run_for(1000).playthrough().ticks() - ticks;
            assert!((98..=102).contains(&played) && app.window.is_mouse_captured(), "{pause:?}: {played}");
            app.close();
            assert!(!machine.read("game.demo").contains("fire"));
        }
    }
}

#[test]
fn a_key_that_works_a_menu_is_not_held_in_the_game_and_one_let_go_there_is_let_go() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.send(Event::Pressed(Button::Key(Key::KeyD))).run_for(100).tap(Key::Escape);
    app.send(Event::Released(Button::Key(Key::KeyD))).send(Event::Pressed(Button::Key(Key::KeyS)));
    let eye = app.playthrough().game.camera().eye;
    assert_eq!(app.tap(Key::Escape).run_for(500).playthrough().game.camera().eye, eye);
    assert!(app.is_playing() && eye.x > 0.0);
}

#[test]
fn the_bot_plays_behind_the_title_screen_and_saves_nothing() {
    let machine = TestEnvironment::new();
    machine.write("home/settings.toml", "[game]\nmode = \"campaign\"\n");
    machine.write("data/levels/quay.map", include_str!("../../../tests/formats/v1-campaign.map"));
    let mut app = machine.start(StartMode::Title);
    let start = app.playthrough().game.camera().eye;
    assert_ne!(app.choose(Page::Options).run_for(2000).playthrough().game.camera().eye, start);
    app.tap(Key::Escape).tap(Key::Escape).run_for(10_000);
    assert!(!app.has_row(Page::Save) && !app.window.is_mouse_captured());
    app.tap(Key::Enter).app.shut_down().unwrap();
    assert!(app.app.is_done() && machine.save_names().is_empty());
}

#[test]
fn a_dropped_level_is_played_and_a_bad_one_leaves_the_game_as_it_was() {
    let machine = TestEnvironment::new();
    machine.write("bad.grid", "map\n0x\n");
    let mut app = machine.play("quay", Mode::Campaign);
    app.run_for(100).send(Event::FileDropped(machine.path("bad.grid")));
    assert!(matches!(app.page(), Some(Page::ErrorMessage(message)) if message.contains("bad.grid: line 2")));
    assert_eq!(app.choose(RowAction::Close).playthrough().level, machine.level("quay"));
    app.send(Event::FileDropped(machine.path("hall.grid"))).finish_loading();
    assert_eq!((&app.playthrough().level, app.playthrough().config.mode), (&machine.level("hall.grid"), Mode::Classic));
    assert!(app.is_playing());
}

#[test]
fn a_demo_from_the_menus_is_paused_sought_and_sped_up_and_ends_in_the_menu() {
    let machine = TestEnvironment::new();
    machine.write("home/demos/wait.demo", "niebla-demo 2\nlevel ../../hall.grid\n2000\n");
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape)
        .choose(Page::Demos)
        .choose(Page::DemosOf(Mode::Classic))
        .choose(MenuAction::PlayDemo(machine.path("home/demos/wait.demo")));
    app.run_for(100).tap(Key::Space).tap(Key::ArrowLeft);
    app.tap(Key::ArrowRight).tap(Key::ArrowRight).tap(Key::ArrowRight).tap(Key::ArrowLeft);
    assert_eq!(app.run_for(1000).playthrough().ticks(), 1000);
    let ticks = app.tap(Key::ArrowUp).tap(Key::Space).run_for(1000).playthrough().ticks();
    assert!((1195..=1205).contains(&ticks), "{ticks}");
    assert_eq!((app.run_for(5000).page().cloned(), app.playthrough().ticks()), (Some(Page::Pause), 2000));
    assert!(!app.app.is_done());
}

#[test]
fn a_slow_machine_is_offered_a_lower_render_size_once() {
    let machine = TestEnvironment::new();
    let start = StartMode::Play {
        game: machine.open("hall.grid", Mode::Classic),
        recorder: None,
        has_opening: false,
        maker: MakerOptions::default(),
    };
    let mut app = machine.start_with(start, |config| config.min_draw_time = Duration::from_millis(40));
    assert_eq!(app.run_for(4500).toast(), "");
    assert!(app.run_for(1500).toast().contains("a lower render size"));
    app.tap(Key::Escape).choose(MenuAction::SpeedUp);
    assert!(machine.read("home/settings.toml").contains("render_scale = 70"));
    assert!(!app.tap(Key::Escape).run_for(10_000).tap(Key::Escape).has_row(MenuAction::SpeedUp));
}
