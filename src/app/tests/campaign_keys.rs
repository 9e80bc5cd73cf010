//! What the campaign's keys do after a death, with the map open, and where a debug view would be.

use super::*;
use crate::game::GameStatus;
use crate::input::{DebugView, MouseButton};

const FIRE: Button = Button::Mouse(MouseButton::Left);

impl TestApp<'_> {
    fn click(&mut self) -> &mut Self {
        self.send(Event::Pressed(FIRE)).run_for(30).send(Event::Released(FIRE))
    }

    /// Walks north into the trap, and waits until the death screen takes a key.
    fn die(&mut self) -> &mut Self {
        self.hold(Key::KeyW, 1500).run_for(1500);
        assert!(matches!(self.playthrough().game.status(), GameStatus::Dead { .. }));
        self
    }

    fn north(&self) -> f32 {
        self.playthrough().game.camera().eye.z
    }
}

#[test]
fn after_a_death_fire_loads_the_newest_save_and_jump_starts_the_level_again() {
    let machine = TestEnvironment::new();
    let trap =
        maps::keyed("trigger_hurt", "dmg=999", &maps::block([-200.0, 100.0, 0.0], [200.0, 120.0, 64.0], "trigger"));
    machine.write("trap.map", maps::room("", &trap));
    let mut app = machine.play("trap.map", Mode::Campaign);
    let start = app.north();
    assert_eq!(app.die().click().run_for(100).north(), start, "with no save");
    let saved = app.hold(Key::KeyW, 300).run_for(1000).tap(Key::F5).north();
    assert!(saved > start + 5.0);
    assert_eq!(app.die().click().run_for(100).north(), saved);
    assert_eq!(app.die().tap(Key::Space).run_for(100).north(), start);
}

#[test]
fn with_the_map_open_the_wheel_zooms_it_and_the_trigger_drags_it_without_firing() {
    let machine = TestEnvironment::new();
    machine.write("room.map", maps::room("", &maps::keyed("weapon_shotgun", "origin=-150 -160 24", "")));
    let hash_and_view = |events: &[Event]| {
        let mut app = machine.play("room.map", Mode::Campaign);
        app.run_for(100).tap(Key::Tab);
        events.iter().for_each(|event| _ = app.send(event.clone()).run_for(50));
        app.run_until(|app| app.playthrough().ticks() >= 100);
        let game = &app.playthrough().game;
        (game.state_hash(), game.ticks(), app.app.context.renderer.params.map_view)
    };
    let idle = hash_and_view(&[]);
    let worked = hash_and_view(&[
        Event::Wheel(1.0),
        Event::Pressed(FIRE),
        Event::MouseMoved([100.0, 0.0]),
        Event::Released(FIRE),
    ]);
    assert_eq!((worked.0, worked.1), (idle.0, idle.1));
    assert_eq!(worked.2.height, idle.2.height / 1.25);
    assert!(worked.2.offset[0] < -10.0 && worked.2.offset[1] == 0.0, "{:?}", worked.2);
}

#[test]
fn the_debug_keys_work_in_the_campaign_only_if_a_view_was_asked_for() {
    let machine = TestEnvironment::new();
    let shows_leaves = |mode, has_debug_keys| {
        let start = StartMode::Play {
            game: machine.open("hall.grid", mode),
            recorder: None,
            has_opening: false,
            maker: MakerOptions::default(),
        };
        let mut app = machine.start_with(start, |config| config.has_debug_keys = has_debug_keys);
        app.tap(Key::F4).app.context.config.base_options.debug_views.has(DebugView::Leaves)
    };
    let cases = [(Mode::Campaign, false), (Mode::Campaign, true), (Mode::Classic, false)];
    assert_eq!(cases.map(|(mode, has_debug_keys)| shows_leaves(mode, has_debug_keys)), [false, true, true]);
}
