//! The exe in a window, with real keys and a real mouse.

use super::windows::Windows;
use crate::support::desktop::TestDesktop;
use crate::support::images::{ImageDifference, has_crosshair, selected_menu_row};
use crate::support::{ChildProcess, TestUser, assert_contains, number, wait_for, wait_until};
use image::RgbImage;

fn has_menu(screen: &RgbImage) -> bool {
    selected_menu_row(screen).is_some()
}

/// Wine may give the game another X window when it changes its style.
#[track_caller]
fn wait_to_see(desktop: &TestDesktop, what: &str, mut condition: impl FnMut(&RgbImage) -> bool) -> RgbImage {
    wait_for(what, || desktop.screenshot(desktop.game_window()).filter(&mut condition))
}

/// Makes a quick save, and returns where the native build finds the player in it.
fn saved_pose(desktop: &TestDesktop, native: &TestUser) -> [f64; 4] {
    let quick_save = || {
        let files = desktop.user.path("home/saves").read_dir().ok()?.flatten();
        files.filter(|file| file.file_name().to_string_lossy().starts_with("quick")).map(|file| file.path()).next()
    };
    if let Some(earlier) = quick_save() {
        std::fs::remove_file(earlier).unwrap();
    }
    desktop.tap("F5");
    let save = wait_for("the save", quick_save);
    native.copy(&save, "windows.save");
    pose(&native.json("play windows.save --ticks 0 --renderer soft"))
}

/// The position and the yaw.
fn pose(summary: &serde_json::Value) -> [f64; 4] {
    let player = &summary["player"];
    [&player["pos"][0], &player["pos"][1], &player["pos"][2], &player["yaw"]].map(number)
}

fn play_each_game_from_the_launcher(renderer: &str, adapter: &str) {
    let windows = Windows::start("");
    let desktop = &windows.desktop;
    let native = TestDesktop::bare(TestUser::new(), 24, &[]);
    for (mode, title_keys) in [("classic", None), ("campaign", Some("Return Return")), ("timeline", Some("Return"))] {
        let game = windows.niebla(&format!("--mode {mode} --renderer {renderer} --json"));
        wait_to_see(desktop, "the launcher", |now| now.dimensions() == (512, 384) && has_menu(now));
        desktop.tap("Return");
        if let Some(keys) = title_keys {
            wait_to_see(desktop, "the title screen", |now| now.dimensions() == (640, 480) && has_menu(now));
            desktop.tap(keys);
        }
        wait_until("the game to take the pointer", || desktop.is_pointer_confined());
        if mode == "campaign" {
            // This skips the opening.
            desktop.tap("space");
        }
        let is_playing_at = |(width, height)| {
            move |now: &RgbImage| now.dimensions() == (width, height) && now[(width - 20, height / 2)].0 != [0; 3]
        };
        wait_to_see(desktop, "the game", is_playing_at((640, 480)));
        let save = || saved_pose(desktop, &native.user);
        let start = save();
        for size in [(800, 600), (640, 480)] {
            desktop.xdotool("key alt+Return");
            wait_to_see(desktop, "the other mode", is_playing_at(size));
        }
        wait_until("the key to move the player", || {
            desktop.xdotool("keydown w sleep 0.2 keyup w");
            save()[..3] != start[..3]
        });
        wait_until("the mouse to turn the view", || {
            desktop.xdotool("mousemove_relative 30 0");
            save()[3] > start[3]
        });
        // In the campaign the player slides to a stop.
        let saved = wait_for("the player to rest", || Some(save()).filter(|&pose| pose == save()));

        let before = wait_to_see(desktop, "a frame", |_| true);
        desktop.xdotool("keydown l");
        // Characters and fog move by themselves, and change the picture by less than this.
        wait_to_see(desktop, "a turn", |now| ImageDifference::between(&before, now).mean > 10.0);
        desktop.xdotool("keyup l");
        desktop.tap("F9");
        assert_eq!(pose(&desktop.quit(game)), saved, "{mode}");
        assert_contains(&desktop.user.log(), &[adapter]);
    }
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn each_game_plays_saves_and_loads_on_wgl() {
    play_each_game_from_the_launcher("gl", "(WGL)");
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn each_game_plays_saves_and_loads_on_the_software_device() {
    play_each_game_from_the_launcher("soft", "Niebla software device");
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn a_double_click_opens_the_launcher_and_files_go_to_the_usual_folders_unless_it_is_portable() {
    let windows = Windows::start("");
    let desktop = &windows.desktop;
    std::fs::remove_file(desktop.user.path("home/portable")).unwrap();
    let explorer = windows.wine(r"start /wait home\niebla.exe");
    wait_to_see(desktop, "the launcher", has_menu);
    desktop.tap("Return");
    wait_to_see(desktop, "the title screen", |now| now.dimensions() == (640, 480) && has_menu(now));
    desktop.tap("Up Return");
    explorer.text();
    let logs = ChildProcess::start(desktop.user.program("find").args([".", "-name", "registro.txt"])).text();
    assert!(logs.lines().count() == 1 && logs.ends_with("/AppData/Roaming/niebla/data/registro.txt\n"), "{logs}");
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn a_click_fires_though_the_pointer_began_outside_the_window_and_is_heard() {
    let mut windows = Windows::start("[sound]\nmusic = 0\n");
    windows.desktop.user.set_env("SDL_AUDIODRIVER", "wasapi");
    let desktop = &windows.desktop;
    let user = &desktop.user;
    let _card = crate::sound_card::start_alsa(user);
    desktop.point_at(2, 2);
    let game = windows.niebla("play range.grid --data data --renderer soft --record game.demo --json");
    wait_to_see(desktop, "the game", has_crosshair);
    wait_until("the game to take the pointer", || desktop.is_pointer_confined());
    crate::sound_card::assert_fires_audibly(desktop, "mousedown 1");
    desktop.xdotool("mouseup 1");
    let end = desktop.quit(game);
    assert_eq!(user.json("replay game.demo --headless")["state_hash"], end["state_hash"]);
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn a_window_fits_its_monitor_at_150_percent() {
    let windows = Windows::start("");
    let key = r"HKCU\Control Panel\Desktop";
    windows.wine_with(&["reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", "144", "/f"]).text();
    windows.restart();
    let _game = windows.niebla("play range.grid --renderer soft");
    assert_eq!(wait_to_see(&windows.desktop, "the game", has_crosshair).dimensions(), (640, 480));
}
