//! Saving a level's files under a running game.

use super::*;
use image::{Rgb, RgbImage};

/// A room with a screen of this texture, which stands so far north of the start.
fn room_with_screen(texture: &str, distance: f64) -> String {
    maps::room(&maps::block([-200.0, -160.0 + distance, 0.0], [0.0, -150.0 + distance, 200.0], texture), "")
}

fn watched(machine: &TestEnvironment) -> TestApp<'_> {
    let maker = MakerOptions { watches: true, ..MakerOptions::default() };
    let mut app = machine.start(StartMode::Play {
        game: machine.open("own/a.map", Mode::Campaign),
        recorder: None,
        has_opening: false,
        maker,
    });
    app.run_for(200);
    app
}

fn paint(machine: &TestEnvironment, name: &str, colour: [u8; 3], side: u32) {
    RgbImage::from_pixel(side, side, Rgb(colour)).save(machine.path(&format!("own/{name}.bmp"))).unwrap();
}

fn workshop() -> TestEnvironment {
    let machine = TestEnvironment::new();
    machine.write("own/a.map", room_with_screen("red", 200.0));
    [("red", [255, 0, 0]), ("blue", [0, 0, 255]), ("wall", [90; 3])]
        .into_iter()
        .for_each(|(name, colour)| paint(&machine, name, colour, 8));
    machine
}

impl TestApp<'_> {
    /// The channel that is brightest a little above the middle of the picture.
    fn strongest_channel(&mut self) -> usize {
        let pixel = *self.picture_of_the_tick().get_pixel(165, 100);
        (0..3).max_by_key(|&channel| pixel[channel]).unwrap()
    }

    fn finish_reloading(&mut self) -> &mut Self {
        self.run_for(200);
        while self.app.context.watch.is_busy() {
            self.frame();
        }
        self
    }
}

#[test]
fn a_saved_map_shows_in_the_running_game_and_the_player_stays_where_they_were() {
    let machine = workshop();
    let mut app = watched(&machine);
    let camera = app.hold(Key::KeyW, 100).run_for(1000).playthrough().game.camera();
    assert_eq!(app.strongest_channel(), 0);
    machine.write("own/a.map", room_with_screen("blue", 190.0));
    assert_eq!(app.finish_reloading().strongest_channel(), 2);
    assert!(cgmath::MetricSpace::distance(app.playthrough().game.camera().eye, camera.eye) < 0.05);
    assert!(app.playthrough().game.cheats().has_cheated);
}

#[test]
fn a_saved_texture_shows_and_the_game_goes_on_unmarked_even_while_the_editor_has_the_focus() {
    let machine = workshop();
    let mut app = watched(&machine);
    let hash = app.send(Event::FocusLost).playthrough().game.state_hash();
    paint(&machine, "red", [0, 255, 0], 16);
    assert_eq!(app.finish_reloading().strongest_channel(), 1);
    assert_eq!(app.playthrough().game.state_hash(), hash);
}

#[test]
fn a_map_with_an_error_leaves_the_old_one_running_until_it_is_mended() {
    let machine = workshop();
    let mut app = watched(&machine);
    machine.write("own/a.map", room_with_screen("blue", 200.0).replace("-150 -160 24", "-210 -160 24"));
    app.run_until(|app| app.toast().contains("a.map: line "));
    assert!(app.is_playing() && app.strongest_channel() == 0);
    machine
        .write("own/a.map", room_with_screen("blue", 200.0) + &maps::keyed("light", "origin=-150 -99 99; lihgt=1", ""));
    app.run_until(|app| app.toast().contains("read again") && app.toast().contains("`lihgt`"));
    assert_eq!(app.finish_reloading().strongest_channel(), 2);
    let warnings = app.app.context.console.lines.iter().filter(|line| line.text.contains("`lihgt`"));
    assert_eq!(warnings.count(), 1);
}

#[test]
fn without_watching_an_edit_waits_for_the_pause_menu() {
    let machine = workshop();
    let mut app = machine.play("own/a.map", Mode::Campaign);
    machine.write("own/a.map", room_with_screen("blue", 200.0));
    assert_eq!(app.finish_reloading().strongest_channel(), 0);
    assert_eq!(app.tap(Key::Escape).choose(MenuAction::ReloadLevel).finish_reloading().strongest_channel(), 2);
    assert!(app.tap(Key::Escape).choose(MenuAction::ToggleWatch).app.context.watch.is_on);
}
