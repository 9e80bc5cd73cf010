//! Games of several on one screen, from the menus.

use super::*;
use crate::app::menu::TogetherPage;
use crate::app::screens::TextField;
use crate::app::together::TogetherAction;
use crate::input::{GameType, PadButton};
use crate::platform::{PadEvent, PadId};

const PAD: PadId = PadId(5);

fn start_on_one_screen<'a>(machine: &'a TestEnvironment, settings: &str) -> TestApp<'a> {
    machine.write("data/levels/dockyard.map", maps::room("", ""));
    machine.write("home/settings.toml", format!("[together]\n{settings}"));
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.send(Event::PadsChanged(vec![PAD])).tap(Key::Escape);
    app.choose(Page::Together(TogetherPage::Start))
        .choose(Page::Together(TogetherPage::OneScreen))
        .choose(TogetherAction::PlayHere);
    app
}

fn positions(play: &Playthrough) -> Vec<[f32; 3]> {
    play.game.players().iter().map(|player| player.pos).collect()
}

#[test]
fn the_keyboard_and_a_controller_each_move_their_own_player_and_the_demo_agrees() {
    let machine = TestEnvironment::new();
    let mut app = start_on_one_screen(&machine, "game = \"survival\"\nbots = 1\nrecord = true\n");
    let start = positions(app.run_for(500).playthrough());
    let pushed = [[0.0, 1.0], [0.0; 2]];
    app.send(Event::OnPad(PAD, PadEvent::Sticks(pushed))).send(Event::Sticks(pushed)).run_for(100);
    let after_stick = positions(app.playthrough());
    assert!(after_stick[0] == start[0] && after_stick[1] != start[1] && start.len() == 3);
    assert_ne!(positions(app.hold(Key::KeyS, 100).playthrough())[0], start[0]);
    let hash = app.close().game.state_hash();
    let demo = fs::read_dir(machine.home.demos_folder()).unwrap().next().unwrap().unwrap().path();
    fs::rename(demo, machine.path("game.demo")).unwrap();
    assert_eq!(machine.replay().game.state_hash(), hash);
}

#[test]
fn a_co_op_game_changes_level_is_saved_apart_and_is_taken_up_again() {
    let machine = TestEnvironment::new();
    let mut app = start_on_one_screen(&machine, "");
    app.send(Event::Pressed(Button::Key(Key::KeyW))).run_until(|app| app.playthrough().game.is_completed());
    app.send(Event::Released(Button::Key(Key::KeyW))).run_for(2000);
    app.send(Event::OnPad(PAD, PadEvent::Pressed(PadButton::A))).run_for(50).finish_loading().run_for(500).tap(Key::F5);
    assert_eq!((app.playthrough().level.to_string(), app.playthrough().seats().local.len()), ("town".into(), 2));
    drop(app);
    assert_eq!(machine.save_names(), ["last-coop", "quick-coop", "start-quay-coop", "start-town-coop"]);

    let slot = SaveSlot("quick-coop".into());
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape)
        .choose(Page::Load)
        .choose(MenuAction::Load(slot.clone()))
        .choose(TogetherAction::ResumeHere(slot));
    let play = app.playthrough();
    assert_eq!(
        (play.config.multiplayer.map(|config| config.game), play.seats().local.len()),
        (Some(GameType::Coop), 2)
    );
    assert_eq!(positions(play), positions(&machine.resume("quick-coop")));
}

#[test]
fn survival_keeps_a_record_and_no_save() {
    let machine = TestEnvironment::new();
    let mut app =
        start_on_one_screen(&machine, "game = \"survival\"\nplayers = 1\nrecord = false\n[picture]\nframe_cap = 5\n");
    app.tap(Key::F5).run_until(|app| app.playthrough().game.is_completed());
    app.close();
    let records = machine.read("home/records/records.json");
    assert!(records.contains("survival 1") && records.contains("\"waves\": 0"), "{records}");
    assert_eq!(machine.save_names(), [""; 0]);
}

#[test]
fn a_name_is_typed_or_spelt_out_and_the_password_is_never_saved() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::Together(TogetherPage::Start)).choose(Page::Together(TogetherPage::Join));
    app.choose(TogetherAction::Type(TextField::Password)).send(Event::Typed('ж')).tap(Key::Enter);
    app.choose(TogetherAction::Type(TextField::Name)).send(Event::Typed('W')).tap(Key::KeyW);
    for button in [PadButton::Right, PadButton::Down, PadButton::Right, PadButton::Left, PadButton::A] {
        app.send(Event::Pressed(Button::Pad(button))).send(Event::Released(Button::Pad(button)));
    }
    let settings = machine.read("home/settings.toml");
    assert!(settings.contains("name = \"WX\"") && !settings.contains('ж'), "{settings}");
    assert_eq!(
        (app.app.context.together.password.as_str(), app.page()),
        ("ж", Some(&Page::Together(TogetherPage::Join)))
    );
}
