//! What only a real window shows: keys and the mouse as the desktop delivers them, focus, sizes and signals.

use crate::support::desktop::TestDesktop;
use crate::support::images::{self, ImageDifference, has_crosshair, has_scope};
use crate::support::{ChildProcess, TestUser, assert_contains, assert_near, number, project_file, wait_until};

/// A key, unlike a mouse button, stays held over a pause. The puppet takes the scope's usual key.
const SCOPE_KEYS: &str = "[keys]\nscope = [\"MouseRight\", \"KeyN\"]\n";

/// Returns once the game's ticks have used all the input sent so far. Only a tick can raise or lower the scope.
fn wait_for_ticks(desktop: &TestDesktop, window: u32) {
    desktop.xdotool("keydown n");
    desktop.wait_to_see(window, "the scope", has_scope);
    desktop.xdotool("keyup n");
    desktop.wait_to_see(window, "the crosshair again", has_crosshair);
}

/// Holds a key until it has moved the player.
fn hold_key(desktop: &TestDesktop, window: u32, key: &str) {
    desktop.press_until_the_view_moves(window, key);
    desktop.xdotool(&format!("keyup {key}"));
    wait_for_ticks(desktop, window);
}

fn ticks_holding(demo: &str, word: &str) -> f64 {
    let runs = demo.lines().map(|line| line.split(' ').collect::<Vec<_>>()).filter(|words| words.contains(&word));
    runs.map(|words| words[0].parse::<f64>().unwrap()).sum()
}

#[test]
fn a_player_moves_looks_fires_scopes_goes_fullscreen_and_back_and_quits() {
    for renderer in ["gl", "soft"] {
        let desktop = TestDesktop::for_playing(SCOPE_KEYS);
        let (game, window) = desktop.start_game(&format!("play range.grid --record game.demo --renderer {renderer}"));
        hold_key(&desktop, window, "w");
        hold_key(&desktop, window, "Right");
        desktop.xdotool("mousemove_relative 100 0 mousemove_relative -- 100 -40 click 1 mousedown 3");
        desktop.wait_to_see(window, "the scope", has_scope);
        desktop.xdotool("click 4 mouseup 3");
        desktop.wait_to_see(window, "the crosshair again", has_crosshair);
        for size in [(800, 600), (640, 480)] {
            desktop.xdotool("key alt+Return");
            desktop.wait_to_see(window, "the other mode", |now| now.dimensions() == size && has_crosshair(now));
        }
        let end = desktop.quit(game);
        let demo = desktop.user.read("game.demo");
        assert!(ticks_holding(&demo, "forward") > 0.0 && ticks_holding(&demo, "right") > 0.0, "{demo}");
        assert_near(number(&end["player"]["pos"][2]), -20.0 + 0.1 * ticks_holding(&demo, "forward"), 0.01);
        assert_near(number(&end["player"]["pos"][0]), 0.1 * ticks_holding(&demo, "right"), 0.01);
        assert_near(number(&end["player"]["yaw"]), 200.0 * 0.0025, 1e-4);
        assert_near(number(&end["player"]["pitch"]), 40.0 * 0.0025, 1e-4);
        assert!(ticks_holding(&demo, "fire") > 0.0, "{demo}");
        assert_eq!(ticks_holding(&demo, "zoom-in"), 1.0, "{demo}");
        assert_eq!(desktop.user.json("replay game.demo --headless")["state_hash"], end["state_hash"]);
    }
}

#[test]
fn an_absolute_pointer_turns_the_view_as_a_mouse_does() {
    let desktop = TestDesktop::for_playing(SCOPE_KEYS);
    let (game, window) = desktop.start_game("play range.grid --renderer soft");
    wait_until("the pointer's capture", || desktop.is_pointer_confined());
    // The last position is outside the window, where the cursor cannot follow.
    for (x, y) in [(400, 300), (401, 300), (600, 280), (790, 260)] {
        desktop.point_at(x, y);
    }
    wait_for_ticks(&desktop, window);
    let end = desktop.quit(game);
    assert_near(number(&end["player"]["yaw"]), 390.0 * 0.0025, 1e-4);
    assert_near(number(&end["player"]["pitch"]), 40.0 * 0.0025, 1e-4);
}

#[test]
fn the_screen_saver_waits_while_the_game_runs_and_comes_on_in_a_menu() {
    let desktop = TestDesktop::for_playing(SCOPE_KEYS);
    let (_game, window) = desktop.start_game("play range.grid --renderer soft");
    wait_for_ticks(&desktop, window);
    desktop.set_screen_saver_timeout(1);
    wait_until("twice the saver's timeout", || desktop.screen_saver_state().1 > 2000);
    assert!(!desktop.screen_saver_state().0);
    desktop.tap("Escape");
    wait_until("the screen saver", || desktop.screen_saver_state().0);
}

#[test]
fn a_window_fits_its_monitor_and_that_size_is_not_saved_as_a_choice() {
    for (scale, size, expected) in [("1.5", "", (640, 480)), ("1", "--size 1600x900", (800, 450))] {
        let desktop = TestDesktop::bare(TestUser::new().with_env("WINIT_X11_SCALE_FACTOR", scale), 24, &[]);
        let (game, window) = desktop.start_game(&format!("play --renderer soft {size}"));
        assert_eq!(desktop.wait_to_see(window, "a frame", has_crosshair).dimensions(), expected);
        desktop.quit(game);
        assert_eq!(desktop.user.read("home/settings.toml"), "");
    }
}

#[test]
fn m9_the_test_keys_kill_the_puppet_and_leave_the_player_be() {
    let desktop = TestDesktop::for_playing(SCOPE_KEYS);
    let (game, window) = desktop.start_game("play --puppet --renderer soft");
    desktop.xdotool("keydown w keydown x");
    wait_for_ticks(&desktop, window);
    let end = desktop.quit(game);
    assert_eq!((number(&end["enemies"][0]["life"]), number(&end["player"]["pos"][2])), (0.0, -22.0));
}

#[test]
fn l4_a_slow_draw_changes_nothing_in_the_game() {
    let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
    let [quick, slow] =
        ["", "--slow-draw 30"].map(|option| desktop.user.json(&format!("play --ticks 40 --size 160x120 {option}")));
    assert_eq!([&quick["ticks"], &slow["ticks"]], [40, 40]);
    assert_eq!(quick["state_hash"], slow["state_hash"]);
}

#[test]
fn keys_go_by_their_place_on_an_azerty_keyboard() {
    let desktop = TestDesktop::for_playing("");
    desktop.tap("shift");
    ChildProcess::start(desktop.user.program("setxkbmap").arg("fr")).text();
    let (game, window) = desktop.start_game("play range.grid --renderer soft");
    desktop.press_until_the_view_moves(window, "z");
    assert!(number(&desktop.quit(game)["player"]["pos"][2]) > -20.0);
}

#[test]
fn a_minimised_game_lets_go_of_its_keys_and_comes_back() {
    let desktop = TestDesktop::for_playing(SCOPE_KEYS);
    let (game, window) = desktop.start_game("play range.grid --record game.demo");
    desktop.press_until_the_view_moves(window, "w");
    desktop.xdotool(&format!("windowminimize {window}"));
    wait_until("the window to go", || desktop.screenshot(window).is_none());
    desktop.xdotool(&format!("keyup w windowactivate {window}"));
    assert_eq!(desktop.game_window(), window);
    wait_for_ticks(&desktop, window);
    desktop.quit(game);
    let demo = desktop.user.read("game.demo");
    let (before, after) = demo.split_once("scope").unwrap();
    assert!(before.contains("forward") && !after.contains("forward"), "{demo}");
}

#[test]
fn the_pointer_is_held_in_the_window_while_the_game_runs_and_is_free_in_a_menu() {
    let desktop = TestDesktop::for_playing("");
    let (_game, _) = desktop.start_game("play range.grid --renderer soft");
    for is_playing in [true, false, true] {
        wait_until("the pointer's capture to follow", || desktop.is_pointer_confined() == is_playing);
        desktop.tap("Escape");
    }
}

#[test]
fn the_picture_follows_the_window_and_is_scaled_between_bars_in_fullscreen() {
    for renderer in ["gl", "gles --bpp 16", "soft"] {
        let desktop = TestDesktop::for_playing("");
        let (_game, window) = desktop.start_game(&format!("play --size 300x300 --renderer {renderer}"));
        desktop.xdotool(&format!("windowsize {window} 501 333"));
        desktop.wait_to_see(window, "the new size", |now| now.dimensions() == (501, 333) && has_crosshair(now));
        desktop.xdotool("key alt+Return");
        let is_barred = |now: &image::RgbImage| {
            [99, 100, 699, 700].map(|x| now[(x, 200)].0 == [0; 3]) == [true, false, false, true]
        };
        desktop
            .wait_to_see(window, "bars", |now| now.dimensions() == (800, 600) && is_barred(now) && has_crosshair(now));
    }
}

#[test]
fn s5_fullscreen_fills_a_desktop_with_no_window_manager_and_takes_its_keys() {
    let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
    let game = desktop.user.start("play --fullscreen --json");
    desktop.wait_to_see(desktop.game_window(), "the whole desktop", |now| {
        now.dimensions() == (800, 600) && has_crosshair(now)
    });
    assert_eq!(desktop.quit(game)["enemies"].as_array().unwrap().len(), 5);
    assert_contains(&desktop.user.log(), &["Resolución del modo gráfico: 800 x 600"]);
}

#[test]
fn a_signal_ends_the_game_with_its_demo_whole() {
    let desktop = TestDesktop::for_playing("");
    let (game, _) = desktop.start_game("play range.grid --renderer soft --record demos.demo");
    game.signal("INT");
    assert_eq!(game.json()["state_hash"], desktop.user.json("replay demos.demo --headless")["state_hash"]);
}

#[test]
fn an_abort_signal_still_kills_the_game() {
    let desktop = TestDesktop::for_playing("");
    let (game, _) = desktop.start_game("play range.grid --renderer soft");
    game.signal("ABRT");
    assert_eq!(game.finish().status.code(), None);
}

#[test]
fn s4_the_test_squares_turn() {
    let desktop = TestDesktop::managed(TestUser::new());
    let probe = desktop.user.start("probe --show");
    let window = desktop.game_window();
    let first = desktop.wait_to_see(window, "the squares", |now| {
        images::distinct_channel_values(now).iter().all(|&count| count > 100)
    });
    desktop.wait_to_see(window, "another angle", |now| ImageDifference::between(&first, now).mean > 5.0);
    desktop.xdotool("key Escape");
    assert_contains(&probe.text(), &["chosen: "]);
}

#[test]
fn the_viewer_steps_through_animations_and_orbits() {
    let desktop = TestDesktop::managed(TestUser::new());
    desktop.user.copy(&project_file("data/models/3"), "brute");
    let viewer = desktop.user.start("view brute/tris.md2 --frame 0 --no-hud --renderer soft");
    let window = desktop.game_window();
    for (action, same_as) in [
        ("mousemove 400 300", "--frame 0"),
        ("key Down Right", "--frame 41"),
        ("mousedown 1 mousemove 450 300 mouseup 1", "--frame 41 --yaw 0"),
    ] {
        desktop.xdotool(action);
        desktop.user.json(&format!("view brute/tris.md2 {same_as} --renderer soft --out view.png"));
        let expected = desktop.user.read_image("view.png");
        wait_until(action, || {
            desktop.screenshot(window).is_some_and(|now| ImageDifference::between(&expected, &now).worst_tile < 0.5)
        });
    }
    desktop.xdotool("key Escape");
    assert_contains(&viewer.text(), &["run 40-45"]);
}

#[test]
fn the_viewer_takes_a_dropped_model_and_a_dropped_skin_and_outlives_a_bad_file() {
    let desktop = TestDesktop::managed(TestUser::new());
    desktop.user.copy(&project_file("data/models"), "models");
    desktop.user.write("bad.md2", "IDP2");
    let viewer = desktop.user.start("view models/1/tris.md2 --frame 0 --no-hud --renderer soft");
    let window = desktop.game_window();
    desktop.drop_file(window, &desktop.user.path("bad.md2"));
    for (dropped, same_as) in [("models/5/tris.md2", ""), ("models/3/skin.png", "--skin models/3/skin.png")] {
        desktop.drop_file(window, &desktop.user.path(dropped));
        desktop.user.json(&format!("view models/5/tris.md2 {same_as} --renderer soft --out view.png"));
        desktop.wait_to_see(window, dropped, |now| *now == desktop.user.read_image("view.png"));
    }
    desktop.xdotool("key Escape");
    assert_contains(&String::from_utf8_lossy(&viewer.finish().stderr), &["bad.md2: byte 4"]);
}
