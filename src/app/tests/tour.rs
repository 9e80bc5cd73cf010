//! The guided tour of classic.

use super::*;
use crate::app::screens::TourScreen;
use crate::app::tour::STAGES;

#[test]
fn every_stage_of_the_tour_can_be_walked_in_looks_different_and_saves_nothing() {
    let machine = TestEnvironment::new();
    let mut app = machine.play("hall.grid", Mode::Classic);
    app.tap(Key::Escape).choose(Page::NewGame).choose(Page::Tour).choose(MenuAction::Tour(0));
    let scene = |app: &mut TestApp| {
        let picture = app.run_for(30).app.context.video.read_back().unwrap();
        image::imageops::crop_imm(&picture, 0, 0, 320, 130).to_image()
    };
    let mut seen = Vec::new();
    for (index, stage) in STAGES.iter().enumerate() {
        let before = scene(&mut app);
        let scope = Button::Key(Key::KeyE);
        let after = scene(app.hold(Key::KeyW, 150).hold(Key::KeyL, 500).send(Event::Pressed(scope)));
        assert_eq!(app.playthrough().game.scope_fov().is_some(), index == 10);
        app.send(Event::Released(scope));
        assert!(app.top::<TourScreen>().is_some() && before != after && !seen.contains(&after), "{}", stage.id);
        assert_eq!(app.playthrough().game.enemies().len(), if index < 7 { 0 } else { 5 });
        seen.push(after);
        assert_eq!(app.tap(Key::Tab).page(), Some(&Page::Ledger(index)));
        app.tap(Key::Escape).tap(Key::Enter).finish_loading();
    }
    assert!(app.page() == Some(&Page::Pause) && app.has_row(Page::Tour) && !app.has_row(Page::Save));
    app.close();
    assert!(machine.save_names().is_empty());
}
