//! The picture of a tick that has been gone back to.

use super::*;
use crate::input::MouseButton;
use std::collections::HashMap;

#[test]
fn a_rewind_shows_each_tick_as_it_was_with_its_splashes_sparks_and_fog() {
    let machine = TestEnvironment::new();
    let pool = maps::block([-200.0, -200.0, 0.0], [200.0, 200.0, 12.0], "*water");
    let all_round = maps::block([-200.0, -200.0, 0.0], [200.0; 3], "trigger");
    let entities = [
        maps::keyed("light_flame_large_yellow", "origin=-120 60 30; style=1", ""),
        maps::keyed("trigger_fog", "fog=0.4 0.6 0.5 0.4; fade=3", &all_round),
        maps::keyed("func_rain", "", &all_round),
        maps::keyed("monster_army", "origin=-150 150 24", ""),
    ];
    machine.write("pool.map", maps::room(&(maps::key_lines("fog=0.1; _fog_banks=0.2") + &pool), &entities.concat()));
    let mut app = machine.play("pool.map", Mode::Campaign);
    app.finish_loading().window.resize(Size::new(320, 240));
    let mut pictures = HashMap::new();
    for button in [Button::Key(Key::KeyW), Button::Mouse(MouseButton::Left)] {
        app.send(Event::Pressed(button));
    }
    while app.playthrough().ticks() < 200 {
        app.frame();
        pictures.insert(app.playthrough().ticks(), app.picture_of_the_tick());
    }
    app.send(Event::Pressed(Button::Key(Key::KeyR)));
    let mut compared = 0;
    while app.playthrough().ticks() > 20 {
        app.frame();
        let tick = app.playthrough().ticks();
        if let Some(before) = pictures.remove(&tick) {
            assert!(app.picture_of_the_tick() == before, "tick {tick}");
            compared += 1;
        }
    }
    assert!(compared >= 20, "{compared}");
}
