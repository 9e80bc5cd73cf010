//! The launcher, the menus, settings and saves, where a real window or a real process matters.
//!
//! The menus' own logic is tested in `src/app/tests`, with a clock that the test moves.

use crate::support::desktop::{RANGE_GRID, TestDesktop};
use crate::support::images::{has_crosshair, selected_menu_row};
use crate::support::{
    BINARY, ChildProcess, TestUser, assert_contains, assert_near, number, project_file, wait_for, wait_until,
};
use std::path::Path;

/// Waits for a menu, and returns the window that it is in, which may be a new one.
fn wait_for_menu(desktop: &TestDesktop, size: (u32, u32)) -> u32 {
    wait_for("a menu", || {
        let window = desktop.game_window();
        desktop
            .screenshot(window)
            .filter(|now| now.dimensions() == size && selected_menu_row(now).is_some())
            .map(|_| window)
    })
}

/// Returns the save's path from the user's folder.
fn quick_save(desktop: &TestDesktop) -> String {
    desktop.tap("F5");
    wait_for("the save", || {
        let files = std::fs::read_dir(desktop.user.path("home/saves")).ok()?.flatten();
        let mut names = files.filter_map(|file| file.file_name().into_string().ok());
        names.find(|name| name.starts_with("quick")).map(|name| format!("home/saves/{name}"))
    })
}

#[test]
fn the_launchers_small_window_becomes_the_saved_fullscreen() {
    let desktop = TestDesktop::for_playing("[display]\nfullscreen = true\n");
    let game = desktop.user.start("--renderer soft --json");
    let window = wait_for_menu(&desktop, (512, 384));
    desktop.tap("Return");
    desktop.wait_to_see(window, "the game", |now| now.dimensions() == (800, 600) && has_crosshair(now));
    assert_eq!(desktop.quit(game)["enemies"].as_array().unwrap().len(), 5);
}

/// The new renderer is left unconfirmed, so that no key must come before the countdown ends.
#[test]
fn another_renderer_comes_and_goes_in_new_windows_and_a_key_let_go_between_them_is_heard_at_its_next_press() {
    let desktop = TestDesktop::for_playing("[keys]\nscreenshot = [\"Space\"]\n");
    let user = &desktop.user;
    let game = user.start("--json");
    let launcher = wait_for_menu(&desktop, (512, 384));
    desktop.tap("Down Down Down Down Left");
    desktop.with_manager_stopped(|| {
        desktop.xdotool("keydown space");
        wait_until("the launcher's window to go", || desktop.screenshot(launcher).is_none());
        desktop.xdotool("keyup space");
    });
    wait_until("the first renderer again", || {
        user.log().split_once("Niebla software device").is_some_and(|(_, since)| since.contains("OpenGL detectado"))
    });
    desktop.wait_to_see(desktop.game_window(), "the game", has_crosshair);
    desktop.tap("space");
    user.collect_screenshot();
    desktop.quit(game);
    assert!(!user.read("home/settings.toml").contains("\"soft\""));
}

#[test]
fn a_dragged_size_is_remembered_and_a_flag_is_not() {
    let desktop = TestDesktop::for_playing("");
    let (game, window) = desktop.start_game("play range.grid --renderer soft");
    desktop.xdotool(&format!("windowsize {window} 500 400"));
    desktop.wait_to_see(window, "the new size", |now| now.dimensions() == (500, 400) && has_crosshair(now));
    desktop.quit(game);
    let settings = desktop.user.read("home/settings.toml");
    assert!(settings.contains("window_size = \"500x400\"") && !settings.contains("\"soft\""), "{settings}");
}

#[test]
fn the_mouse_works_a_menu_in_the_smallest_window() {
    let desktop = TestDesktop::for_playing("");
    let (game, window) = desktop.start_game("play range.grid --renderer soft --size 320x240");
    desktop.tap("Escape Up");
    let first = selected_menu_row(
        &desktop.wait_to_see(window, "the last line", |now| selected_menu_row(now).is_some_and(|y| y > 150)),
    )
    .unwrap();
    desktop.xdotool(&format!("mousemove --window {window} 160 100 mousemove --window {window} 161 101"));
    desktop.wait_to_see(window, "another line", |now| selected_menu_row(now).is_some_and(|y| y.abs_diff(101) < 12));
    desktop.xdotool(&format!("mousemove --window {window} 160 {first} click 1"));
    assert_eq!(game.json()["completed"], false);
}

#[test]
fn a_full_disk_or_a_death_in_the_middle_of_a_save_leaves_the_earlier_one_whole() {
    for (trap, limits) in [("trap '' XFSZ", &[9000][..]), (":", &[0, 19, 20_000, 36_000])] {
        for limit in limits {
            let desktop = TestDesktop::managed(TestUser::new());
            let command = format!("{trap}; exec {BINARY} play --renderer soft --home home --json");
            let game = ChildProcess::start(desktop.user.program("sh").args(["-c", &command]));
            desktop.wait_to_see(desktop.game_window(), "the first frame", has_crosshair);
            let save = desktop.user.path(&quick_save(&desktop));
            let earlier = std::fs::read(&save).unwrap();
            ChildProcess::start(desktop.user.program("prlimit").args([
                format!("--fsize={limit}"),
                "--core=0".into(),
                format!("--pid={}", game.child.id()),
            ]))
            .text();
            desktop.tap("F5");
            if trap == ":" {
                assert_eq!(game.finish().status.code(), None);
            } else {
                desktop.user.wait_for_log("quick-classic.save: cannot write");
                desktop.quit(game);
            }
            assert!(std::fs::read(save).unwrap() == earlier);
        }
    }
}

#[test]
fn a_save_on_a_users_level_that_has_changed_or_gone_is_refused_by_name() {
    let desktop = TestDesktop::for_playing("");
    let user = &desktop.user;
    let (game, _) = desktop.start_game("play range.grid --renderer soft");
    let save = quick_save(&desktop);
    desktop.quit(game);
    user.write("range.grid", RANGE_GRID.replace("60", "70"));
    assert_contains(&user.error(&format!("play {save}")), &[&save, "range.grid", "has changed"]);
    std::fs::remove_file(user.path("range.grid")).unwrap();
    assert_contains(&user.error(&format!("play {save}")), &[&save, "range.grid"]);
}

#[test]
fn version_1_saves_and_settings_open_even_once_their_built_in_level_has_been_edited() {
    let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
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
fn version_2_saves_open_as_they_were_written() {
    let user = &TestDesktop::bare(TestUser::new(), 24, &[]).user;
    user.copy(&project_file("tests/formats"), ".");
    for (game, hash) in
        [("classic", "808986af2f625476"), ("campaign", "013056362a8e8404"), ("timeline", "56114884bb67db41")]
    {
        assert_eq!(user.json(&format!("play v2-{game}.save --ticks 0 --renderer soft"))["state_hash"], hash, "{game}");
    }
}

#[test]
fn a_saved_renderer_that_does_not_work_is_dropped_with_a_word_and_the_file_is_left_alone() {
    let user =
        TestUser::new().with_env("MESA_GL_VERSION_OVERRIDE", "1.1").with_env("MESA_GLES_VERSION_OVERRIDE", "1.1");
    let desktop = TestDesktop::bare(user, 24, &[]);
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
fn a_home_that_cannot_be_written_stops_nothing_and_is_named() {
    let desktop = TestDesktop::managed(TestUser::new());
    desktop.user.write("año", "a file, where a folder is needed");
    let game =
        ChildProcess::start(desktop.user.program(BINARY).args(["play", "--renderer", "soft", "--home", "año/niebla"]));
    desktop.wait_to_see(desktop.game_window(), "the first frame", has_crosshair);
    desktop.tap("F5 F12 Escape Up Return");
    let output = game.finish();
    assert_contains(
        &String::from_utf8_lossy(&output.stderr),
        &["año/niebla/saves: cannot write", "screenshots: cannot write"],
    );
    assert!(output.status.success());
}

/// A virtual controller, driven through `compat/virtual_pad.rs`. The game reads one state at each poll.
struct VirtualPad<'a> {
    user: &'a TestUser,
    kind: &'a str,
    /// The axes' values when nobody touches it.
    rest: &'a str,
}

impl VirtualPad<'_> {
    /// Hands over a line for each poll, and waits until the game has taken the last.
    fn send(&self, states: &str) {
        self.user.write("pad.new", states);
        std::fs::rename(self.user.path("pad.new"), self.user.path("pad")).unwrap();
        wait_until("the game to read the pad", || !self.user.path("pad").exists());
    }

    fn hold(&self, buttons: u32, axes: &str, polls: usize) {
        let Self { kind, rest, .. } = self;
        self.send(&(format!("{kind} {buttons} {axes}\n").repeat(polls) + &format!("{kind} 0 {rest}\n")));
    }

    fn plug_in(&self) {
        self.hold(0, self.rest, 3);
    }

    fn tap(&self, buttons: u32) {
        self.hold(buttons, self.rest, 1);
    }
}

pub fn desktop_for_a_pad() -> TestDesktop {
    let library = Path::new(BINARY).with_file_name("examples/libvirtual_pad.so");
    assert!(library.exists(), "`cargo build --examples` makes {}", library.display());
    let mut desktop = TestDesktop::for_playing("");
    desktop.user.set_env("LD_PRELOAD", library).set_env("NIEBLA_PAD", "pad");
    desktop
}

#[test]
fn a_controller_alone_starts_plays_saves_and_quits_and_its_loss_pauses() {
    let [a, start, up, down] = [0, 6, 11, 12].map(|button| 1 << button);
    let desktop = desktop_for_a_pad();
    let user = &desktop.user;
    user.write("data/levels/arena.grid", RANGE_GRID);
    let game = user.start("--data data --renderer soft --json");
    let pad = VirtualPad { user, kind: "controller", rest: "0 0 0 0 -32768 -32768" };
    wait_for_menu(&desktop, (512, 384));
    pad.plug_in();
    pad.tap(a);
    let window = desktop.game_window();
    desktop.wait_to_see(window, "the game", has_crosshair);
    // The sticks go within the dead zone, then forward, then to the right with the trigger pulled.
    for axes in ["5000 0 3000 0 -32768 -32768", "0 -32768 0 0 -32768 -32768", "0 0 32767 0 -32768 32767"] {
        pad.hold(0, axes, 10);
    }
    pad.tap(start);
    pad.hold(0, "0 32767 0 0 -32768 -32768", 1);
    for button in [down, down, a, a] {
        pad.tap(button);
    }
    wait_until("the save", || user.path("home/saves/slot1.save").exists());
    desktop.wait_to_see(window, "the game", has_crosshair);
    pad.send("unplugged\n");
    wait_for_menu(&desktop, (640, 480));
    pad.plug_in();
    pad.tap(up);
    // The game ends before it would read the button's release.
    pad.send(&format!("controller {a} {}\n", pad.rest));
    // Classic has one tick for each poll. A tick walks 0.1, or turns 0.032.
    let end = &game.json()["player"];
    assert_near(number(&end["pos"][0]), 0.0, 1e-6);
    assert_near(number(&end["pos"][2]), -20.0 + 10.0 * 0.1, 1e-4);
    assert_near(number(&end["yaw"]), 10.0 * 0.032, 1e-4);
}

#[test]
fn a_plain_joystick_drives_steers_and_fires_in_classic() {
    let desktop = desktop_for_a_pad();
    let (game, _) = desktop.start_game("play range.grid --renderer soft --record game.demo");
    let pad = VirtualPad { user: &desktop.user, kind: "joystick", rest: "0 0" };
    pad.plug_in();
    pad.hold(0, "0 -32768", 10);
    pad.hold(1, "32767 0", 10);
    desktop.quit(game);
    assert_contains(&desktop.user.read("game.demo"), &["\n10 forward\n", "\n10 fire turn=0.032"]);
}

#[test]
fn a_language_in_the_home_needs_no_rebuild_and_a_bad_line_in_it_costs_only_a_warning() {
    let user = TestUser::new();
    let shot = "leap --mode timeline --renderer soft --size 320x240";
    assert_contains(&user.error("solve leap --language pl"), &["`--language pl`", "en, es, ca, pt, fr, de, ru"]);
    user.write("home/locales/PL/texts.ftl", "\u{feff}language-name = Polski\r\ntimeline-key-undo = Cofnij\r\n");
    let polish = user.shot(&format!("{shot} --language pl"));
    assert!(polish != user.shot(shot));
    user.write("home/locales/PL/texts.ftl", "language-name = Polski\noops\ntimeline-key-undo = Cofnij\n");
    assert!(polish == user.shot(&format!("{shot} --language pl")));
    let output = user.run("check leap");
    assert!(output.status.success());
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["texts.ftl: line 2"]);
}
