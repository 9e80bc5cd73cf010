//! 0.1's settings files are read without a warning, and take effect.

use crate::fixtures::{RULES_1, user_with, wait_for_game};
use crate::support::desktop::TestDesktop;
use crate::support::{assert_contains, number, project_file, wait_for};
use serde_json::Value;

fn desktop_with(settings: &str) -> TestDesktop {
    let user = user_with(&["levels"]);
    user.copy(&project_file(&format!("tests/fixtures/0.1/{settings}")), "home/settings.toml");
    TestDesktop::managed(user)
}

/// Holds `forward` and takes screenshots until one shows that the player has moved. Gives that picture's notes.
fn walk_and_take_a_screenshot(desktop: &TestDesktop, arguments: &str, forward: &str, screenshot: &str) -> Value {
    let user = &desktop.user;
    let game = user.start(&format!("play levels/items.map --mute {arguments} {RULES_1}"));
    wait_for_game(desktop);
    desktop.xdotool(&format!("keydown {forward}"));
    let notes = wait_for("a screenshot from further on", || {
        desktop.tap(screenshot);
        user.collect_screenshot();
        let notes = user.json(&format!("inspect screenshot.png {RULES_1}"));
        let position = notes["camera"].as_str()?.split(' ').skip_while(|&word| word != "--pos").nth(1)?;
        let z: f64 = position.rsplit(',').next()?.parse().ok()?;
        (z > -6.0).then_some(notes)
    });
    game.signal("TERM");
    assert_eq!(String::from_utf8_lossy(&game.finish().stderr), "");
    notes
}

#[test]
fn the_defaults() {
    let desktop = desktop_with("settings-default.toml");
    let notes = walk_and_take_a_screenshot(&desktop, "--renderer soft", "w", "F12");
    assert_contains(notes["settings"].as_str().unwrap(), &["--aspect window --fov 1 ", "--filter nearest"]);
    assert_contains(notes["camera"].as_str().unwrap(), &["--difficulty normal"]);
    assert_eq!(number(&notes["brightness"]), 100.0);
}

#[test]
fn a_file_with_every_key_changed() {
    let desktop = desktop_with("settings-changed.toml");
    let before = desktop.user.read("home/settings.toml");
    let notes = walk_and_take_a_screenshot(&desktop, "", "t", "F8");
    let flags = ["--renderer soft", "--aspect 4:3", "--fov 1.25", "--filter linear", "--fog table", "--dither"];
    assert_contains(notes["settings"].as_str().unwrap(), &flags);
    assert_contains(notes["settings"].as_str().unwrap(), &["--format x1r5g5b5", "--size 512x384"]);
    assert_contains(notes["camera"].as_str().unwrap(), &["--difficulty hard"]);
    assert_eq!(number(&notes["brightness"]), 130.0);
    assert_contains(&desktop.user.read("home/settings.toml"), &before.lines().skip(1).collect::<Vec<_>>());
}
