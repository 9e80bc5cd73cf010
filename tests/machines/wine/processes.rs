//! The exe in a console, and its child processes.

use super::windows::Windows;
use crate::support::images::has_crosshair;
use crate::support::{ChildProcess, TestUser, wait_for, wait_until};
use std::io::Write;

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn a_command_prints_to_the_console_that_it_is_typed_in_and_ctrl_c_ends_a_game_in_order() {
    let windows = Windows::start("");
    let desktop = &windows.desktop;
    let mut console = windows.console();
    let mut keyboard = console.child.stdin.take().unwrap();
    let wait_for_text = |text| wait_until(text, || console.stdout_so_far().contains(text));
    wait_for_text(">");
    write!(keyboard, "start /wait home\\niebla.exe --version\r").unwrap();
    wait_for_text(env!("CARGO_PKG_VERSION"));

    write!(keyboard, "home\\niebla.exe play range.grid --renderer soft\r").unwrap();
    desktop.wait_to_see(desktop.game_window(), "the game", has_crosshair);
    write!(keyboard, "\x03").unwrap();
    // Only an orderly end writes the time as the log's last line.
    let is_time = |line: &str| line.len() == 8 && line.split(':').all(|number| number.parse::<u8>().is_ok());
    wait_until("the log's end", || desktop.user.log().lines().next_back().is_some_and(is_time));
}

/// The ids of this user's trial children. One that has ended has no arguments.
fn trials(user: &TestUser) -> Vec<String> {
    let processes = std::fs::read_dir("/proc").unwrap().flatten();
    let is_trial = |folder: &std::path::Path| {
        std::fs::read_to_string(folder.join("cmdline")).is_ok_and(|arguments| arguments.contains("try-rung"))
            && folder.join("cwd").read_link().is_ok_and(|cwd| cwd == user.path(""))
    };
    processes
        .filter(|process| is_trial(&process.path()))
        .map(|process| process.file_name().display().to_string())
        .collect()
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn a_hung_trial_ends_with_its_parent() {
    let mut windows = Windows::start("");
    windows.desktop.user.set_env("LD_LIBRARY_PATH", crate::prepared_folder("wine/no-profiles"));
    let user = &windows.desktop.user;
    user.write("hang", "");
    let parent: ChildProcess = windows.niebla("probe");
    wait_for("the trial to hang", || user.path("refused").exists().then_some(()));
    assert_eq!(trials(user).len(), 1);
    drop(parent);
    wait_until("the trial to end", || trials(user).is_empty());
}
