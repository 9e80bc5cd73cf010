//! The launcher, the menus, settings and saves, with real input.

use crate::support::desktop::Desktop;
use crate::support::images::{ImageDifference, has_crosshair, selected_menu_row};
use crate::support::{
    BINARY, ChildProcess, TestUser, assert_contains, assert_near, number, project_file, wait_for, wait_until,
};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

const RANGE_GRID: &str = "cell 60\nmap\n0\nplayer 0 -20 0\n";

/// Waits for a menu, and returns the window that it is in, which may be a new one.
fn wait_for_menu(desktop: &Desktop, size: (u32, u32)) -> u32 {
    wait_for("a menu", || {
        let window = desktop.game_window();
        desktop
            .screenshot(window)
            .filter(|now| now.dimensions() == size && selected_menu_row(now).is_some())
            .map(|_| window)
    })
}

fn start_game(arguments: &str) -> (Desktop, ChildProcess, u32) {
    let desktop = Desktop::managed(TestUser::new());
    desktop.user.write("range.grid", RANGE_GRID);
    let game = desktop.user.start(&format!("{arguments} --renderer soft --json"));
    let window = desktop.game_window();
    desktop.wait_to_see(window, "the first frame", has_crosshair);
    (desktop, game, window)
}

fn quick_save(desktop: &Desktop) -> Vec<u8> {
    desktop.xdotool("key F5");
    wait_for("the save", || std::fs::read(desktop.user.path("home/saves/quick.save")).ok())
}

#[test]
fn from_the_launcher_to_fullscreen_a_new_key_a_save_and_back_to_it_at_the_next_start() {
    let desktop = Desktop::managed(TestUser::new());
    let game = desktop.user.start("--json");
    wait_for_menu(&desktop, (512, 384));
    desktop.xdotool("key Down Right Down Down Down Left Return");
    let window = wait_for_menu(&desktop, (800, 600));
    assert!(!desktop.user.read("home/settings.toml").contains("fullscreen = true"));
    desktop.xdotool("key Return");
    desktop.wait_to_see(window, "the game", has_crosshair);
    desktop
        .xdotool("key Escape Up Up Up Return Down Down Down Down Return Return sleep 0.3 key n Escape Escape Escape");
    desktop.wait_to_see(window, "the game", has_crosshair);
    desktop.xdotool("keydown w sleep 0.3 keyup w key F5");
    wait_until("the save", || desktop.user.path("home/saves/quick.save").exists());
    desktop.xdotool("keydown n sleep 0.4 keyup n key Escape Down Down Return Return");
    wait_until("the save", || desktop.user.path("home/saves/slot1.save").exists());
    let first = desktop.quit(game);
    assert!(number(&first["player"]["pos"][2]) > -21.5, "{first}");
    assert_eq!(number(&desktop.user.json("play home/saves/quick.save --ticks 0")["player"]["pos"][2]), -22.0);
    assert_contains(
        &desktop.user.read("home/settings.toml"),
        &["fullscreen = true", "renderer = \"soft\"", "forward = [\"KeyN\"]"],
    );

    let game = desktop.user.start("--json");
    wait_for_menu(&desktop, (512, 384));
    desktop.xdotool("key Return");
    desktop.wait_to_see(desktop.game_window(), "the game", |now| now.dimensions() == (800, 600) && has_crosshair(now));
    desktop.xdotool("key Escape Down Down Down Return Return");
    desktop.wait_to_see(desktop.game_window(), "the loaded game", has_crosshair);
    assert_eq!(desktop.quit(game)["player"], first["player"]);
}

#[test]
fn a_key_let_go_between_two_windows_is_heard_at_its_next_press() {
    let desktop = Desktop::managed(TestUser::new());
    let game = desktop.user.start("--json");
    let launcher = wait_for_menu(&desktop, (512, 384));
    desktop.xdotool("key Down Right Down Down Down Left");
    desktop.with_manager_stopped(|| {
        desktop.xdotool("keydown Return");
        wait_until("the launcher's window to go", || desktop.screenshot(launcher).is_none());
        desktop.xdotool("keyup Return");
    });
    let window = wait_for_menu(&desktop, (800, 600));
    desktop.xdotool("key Return");
    desktop.wait_to_see(window, "the game", has_crosshair);
    desktop.quit(game);
}

#[test]
fn a_change_of_display_that_is_not_confirmed_is_undone_and_a_dragged_size_is_remembered() {
    let (desktop, game, window) = start_game("play range.grid");
    let start = Instant::now();
    desktop.xdotool("key Escape Up Up Up Return Return Right Up Up Return");
    wait_for_menu(&desktop, (800, 600));
    wait_for_menu(&desktop, (640, 480));
    assert!(start.elapsed() > Duration::from_secs(10));
    desktop.xdotool(&format!("key Escape Escape Escape windowsize {window} 500 400"));
    desktop.wait_to_see(window, "the new size", |now| now.dimensions() == (500, 400) && has_crosshair(now));
    desktop.quit(game);
    let settings = desktop.user.read("home/settings.toml");
    assert_contains(&settings, &["fullscreen = false", "window_size = \"500x400\"", "renderer = \"auto\""]);
}

#[test]
fn the_mouse_works_a_menu_in_the_smallest_window() {
    let (desktop, game, window) = start_game("play range.grid --size 320x240");
    desktop.xdotool("key Escape Up");
    let first = selected_menu_row(
        &desktop.wait_to_see(window, "the last line", |now| selected_menu_row(now).is_some_and(|y| y > 150)),
    )
    .unwrap();
    desktop.xdotool(&format!("mousemove --window {window} 160 100 sleep 0.1 mousemove --window {window} 161 101"));
    desktop.wait_to_see(window, "another line", |now| selected_menu_row(now).is_some_and(|y| y.abs_diff(101) < 12));
    desktop.xdotool(&format!("mousemove --window {window} 160 {first} sleep 0.1 click 1"));
    assert_eq!(game.json()["completed"], false);
}

#[test]
fn the_ai_plays_behind_the_title_screen_of_a_launcher_that_was_told_not_to_ask() {
    let desktop = Desktop::managed(TestUser::new());
    desktop.user.write("home/settings.toml", "[game]\nmode = \"campaign\"\nlauncher = false\n");
    desktop.user.copy(&project_file("tests/formats/v1-campaign.map"), "data/levels/quay.map");
    let game = desktop.user.start("--data data --renderer soft --json");
    let window = wait_for_menu(&desktop, (640, 480));
    let before = desktop.screenshot(window).unwrap();
    desktop.wait_to_see(window, "the view moving", |now| ImageDifference::between(&before, now).mean > 8.0);
    desktop.xdotool("key Up Return");
    assert!(number(&game.json()["ticks"]) > 0.0 && !desktop.user.path("home/saves").exists());
}

#[test]
fn a_held_key_rewinds_the_campaign_and_its_recording() {
    let desktop = Desktop::managed(TestUser::new());
    desktop.user.write("range.grid", RANGE_GRID);
    let game = desktop.user.start("play range.grid --mode campaign --renderer soft --record game.demo --json");
    wait_until("the save at the level's start", || desktop.user.path("home/saves/start.save").exists());
    desktop.game_window();
    desktop
        .xdotool("sleep 0.5 keydown w sleep 0.6 keyup w keydown r sleep 3 keyup r keydown d sleep 0.3 keyup d key F12");
    wait_until("the screenshot", || {
        std::fs::read_dir(desktop.user.path("home/screenshots")).is_ok_and(|files| files.count() > 0)
    });
    let end = desktop.quit(game);
    assert!(number(&end["player"]["pos"][0]) > 1.0 && number(&end["player"]["pos"][2]) == -20.0, "{end}");
    assert_eq!(desktop.user.json("replay game.demo --headless")["state_hash"], end["state_hash"]);
}

#[test]
fn a_demo_is_paused_and_sought_with_keys() {
    let desktop = Desktop::managed(TestUser::new());
    desktop.user.write("wait.demo", "niebla-demo 1\n100000\n");
    let game = desktop.user.start("replay wait.demo --renderer soft --json");
    desktop.wait_to_see(desktop.game_window(), "the first frame", has_crosshair);
    desktop.xdotool("key space Left Left Left Left Left Left Left Left Right Right Right Left sleep 0.3 key Escape");
    assert_eq!(game.json()["ticks"], 1000);
}

#[test]
fn a_full_disk_or_a_death_in_the_middle_of_a_save_leaves_the_earlier_one_whole() {
    for (trap, limits) in [("trap '' XFSZ", &[9000][..]), (":", &[0, 19, 20_000, 36_000])] {
        for limit in limits {
            let desktop = Desktop::managed(TestUser::new());
            let command = format!("{trap}; exec {BINARY} play --renderer soft --home home --json");
            let game = ChildProcess::start(desktop.user.program("sh").args(["-c", &command]));
            desktop.wait_to_see(desktop.game_window(), "the first frame", has_crosshair);
            let earlier = quick_save(&desktop);
            ChildProcess::start(desktop.user.program("prlimit").args([
                format!("--fsize={limit}"),
                "--core=0".into(),
                format!("--pid={}", game.child.id()),
            ]))
            .text();
            desktop.xdotool("key F5");
            if trap == ":" {
                assert_eq!(game.finish().status.code(), None);
            } else {
                wait_until("the complaint", || desktop.user.log().contains("quick.save: cannot write"));
                desktop.quit(game);
            }
            assert!(std::fs::read(desktop.user.path("home/saves/quick.save")).unwrap() == earlier);
        }
    }
}

#[test]
fn a_save_on_a_users_level_that_has_changed_or_gone_is_refused_by_name_and_a_damaged_one_is_passed_over() {
    let (desktop, game, window) = start_game("play range.grid");
    let user = &desktop.user;
    let save = quick_save(&desktop);
    user.write("home/saves/slot2.save", &save[..save.len() / 2]);
    desktop.xdotool("keydown w sleep 0.3 keyup w key Escape Down Down Down Return Down Return");
    wait_until("the complaint", || user.log().contains("slot2.save: byte"));
    desktop.xdotool("key Return Up Return");
    desktop.wait_to_see(window, "the loaded game", has_crosshair);
    assert_eq!(number(&desktop.quit(game)["player"]["pos"][2]), -20.0);
    assert_eq!(std::fs::read(user.path("home/saves/slot2.save")).unwrap().len(), save.len() / 2);

    user.write("range.grid", RANGE_GRID.replace("60", "70"));
    assert_contains(&user.error("play home/saves/quick.save"), &["quick.save", "range.grid", "has changed"]);
    std::fs::remove_file(user.path("range.grid")).unwrap();
    assert_contains(&user.error("play home/saves/quick.save"), &["quick.save", "range.grid"]);
}

#[test]
fn version_1_saves_and_settings_open_even_once_their_built_in_level_has_been_edited() {
    let desktop = Desktop::bare(TestUser::new(), 24, &[]);
    let user = &desktop.user;
    user.copy(&project_file("tests/formats"), "kept");
    user.write("home/settings.toml", user.read("kept/v1-settings.toml"));
    user.write("edited/levels/arena.grid", RANGE_GRID);
    for (save, hash) in [("v1-classic", "0ebf249717a70e07"), ("v1-campaign", "f39df1c9088269e3")] {
        for data in ["kept", "edited"] {
            let output = user.run(&format!("play kept/{save}.save --ticks 0 --data {data} --json"));
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
            assert_contains(&String::from_utf8_lossy(&output.stdout), &[hash]);
        }
    }
    assert_contains(&user.log(), &["Resolución del modo gráfico: 400 x 300", "OpenGL no se usa"]);
    assert_eq!(user.json("inspect kept/v1-campaign.save")["kind"], "save");
}

#[test]
fn a_saved_renderer_that_does_not_work_is_dropped_with_a_word_and_the_file_is_left_alone() {
    let user =
        TestUser::new().with_env("MESA_GL_VERSION_OVERRIDE", "1.1").with_env("MESA_GLES_VERSION_OVERRIDE", "1.1");
    let desktop = Desktop::bare(user, 24, &[]);
    let settings = "[display]\nrenderer = \"gl\"\nmultisample = 8\nbpp = 24\n";
    desktop.user.write("home/settings.toml", settings);
    let output = desktop.user.run("play --ticks 5 --fov 1.4");
    assert_contains(
        &String::from_utf8_lossy(&output.stderr),
        &["settings.toml: line 4: `bpp` must be", "saved renderer"],
    );
    assert!(output.status.success() && desktop.user.read("home/settings.toml") == settings);
    assert_eq!(desktop.user.run("play --ticks 5 --renderer gl").status.code(), Some(1));
}

#[test]
fn when_frames_keep_being_skipped_the_game_offers_what_would_help() {
    let (desktop, game, window) = start_game("play range.grid --slow-draw 40");
    wait_until("the offer", || desktop.user.log().contains("dibujar más pequeño"));
    desktop.xdotool("key Escape Down Return Escape");
    desktop.wait_to_see(window, "the game", has_crosshair);
    desktop.quit(game);
    assert_contains(&desktop.user.read("home/settings.toml"), &["render_scale = 70"]);
}

#[test]
fn a_home_that_cannot_be_written_stops_nothing_and_is_named() {
    let desktop = Desktop::managed(TestUser::new());
    desktop.user.write("año", "a file, where a folder is needed");
    let game =
        ChildProcess::start(desktop.user.program(BINARY).args(["play", "--renderer", "soft", "--home", "año/niebla"]));
    desktop.wait_to_see(desktop.game_window(), "the first frame", has_crosshair);
    desktop.xdotool("key F5 F12 sleep 0.3 key Escape Up Return");
    let output = game.finish();
    assert_contains(
        &String::from_utf8_lossy(&output.stderr),
        &["año/niebla/saves: cannot write", "screenshots: cannot write"],
    );
    assert!(output.status.success());
}

/// A virtual controller, driven through `compat/virtual_pad.rs`.
struct VirtualPad<'a> {
    desktop: &'a Desktop,
    kind: &'a str,
}

impl VirtualPad<'_> {
    fn set(&self, buttons: u32, axes: &str) {
        self.desktop.user.write("pad.new", format!("{} {buttons} {axes}", self.kind));
        std::fs::rename(self.desktop.user.path("pad.new"), self.desktop.user.path("pad")).unwrap();
        sleep(Duration::from_millis(250));
    }

    fn hold(&self, buttons: u32, axes: &str) {
        self.set(buttons, axes);
        self.set(0, if self.kind == "controller" { "0 0 0 0 -32768 -32768" } else { "0 0" });
    }
}

fn desktop_for_a_pad() -> Desktop {
    let library = Path::new(BINARY).with_file_name("examples/libvirtual_pad.so");
    let mut desktop = Desktop::managed(TestUser::new());
    desktop.user.set_env("LD_PRELOAD", library).set_env("NIEBLA_PAD", "pad");
    desktop
}

#[test]
fn a_controller_alone_starts_plays_saves_and_quits_and_its_loss_pauses() {
    const REST: &str = "0 0 0 0 -32768 -32768";
    let [a, start, up, down] = [0, 6, 11, 12].map(|button| 1 << button);
    let desktop = desktop_for_a_pad();
    desktop.user.write("data/levels/quay.grid", RANGE_GRID);
    let game = desktop.user.start("--data data --renderer soft --json");
    let pad = VirtualPad { desktop: &desktop, kind: "controller" };
    wait_for_menu(&desktop, (512, 384));
    pad.hold(0, REST);
    pad.hold(0, "32767 0 0 0 -32768 -32768");
    pad.hold(a, REST);
    let window = wait_for_menu(&desktop, (640, 480));
    [a, a].into_iter().for_each(|button| pad.hold(button, REST));
    wait_until("the new game", || desktop.user.path("home/saves/start-quay.save").exists());
    // Push the sticks within the dead zone, then half forward, then turn while firing.
    ["5000 0 3000 0 -32768 -32768", "0 -19000 0 0 -32768 -32768"].into_iter().for_each(|axes| pad.hold(0, axes));
    sleep(Duration::from_millis(600));
    pad.hold(0, "0 0 32767 0 -32768 32767");
    [start, down, down, a, a].into_iter().for_each(|button| pad.hold(button, REST));
    wait_until("the save", || desktop.user.path("home/saves/slot1.save").exists());
    desktop.wait_to_see(window, "the game", |now| selected_menu_row(now).is_none());
    desktop.user.write("pad", "");
    wait_for_menu(&desktop, (640, 480));
    [0, up, a].into_iter().for_each(|button| pad.hold(button, REST));
    let end = game.json();
    assert!(number(&end["player"]["pos"][2]) > -19.0 && number(&end["player"]["yaw"]) > 0.2, "{end}");
    assert_near(number(&end["player"]["pos"][0]), 0.0, 1e-6);
}

#[test]
fn a_plain_joystick_drives_steers_and_fires_in_classic() {
    let desktop = desktop_for_a_pad();
    desktop.user.write("range.grid", RANGE_GRID);
    let game = desktop.user.start("play range.grid --renderer soft --record game.demo --json");
    desktop.wait_to_see(desktop.game_window(), "the first frame", has_crosshair);
    let pad = VirtualPad { desktop: &desktop, kind: "joystick" };
    [(0, "0 0"), (0, "0 -32768"), (1, "32767 0")].into_iter().for_each(|(buttons, axes)| pad.hold(buttons, axes));
    desktop.quit(game);
    assert_contains(&desktop.user.read("game.demo"), &[" forward\n", " fire turn=0.032"]);
}
