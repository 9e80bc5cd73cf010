//! The Windows package, under Wine as Windows 7. `make wine` runs these tests.

mod playing;
mod processes;
mod windows;

use crate::support::network::{BY_AI, address_of, assert_all_agree, host};
use crate::support::{ChildProcess, TestUser, assert_contains, project_file};
use windows::Windows;

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn games_end_with_the_native_hashes_and_draw_the_native_software_frames() {
    let windows = Windows::start("");
    let native = TestUser::new();
    let demos = project_file("data/demos").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let replays = demos.map(|demo| format!("replay {}", demo.file_stem().unwrap().display()));
    for game in replays.chain(["autoplay quay".into()]) {
        let expected = native.json(&format!("{game} --headless"));
        let actual = windows.niebla(&format!("{game} --headless --json")).json();
        assert_eq!(actual["state_hash"].as_str().unwrap(), expected["state_hash"], "{game}");
    }
    for level in ["arena", "quay", "medley"] {
        windows.niebla(&format!("shot {level} --renderer soft --out shot.png")).text();
        assert!(windows.desktop.user.read_image("shot.png") == native.shot(&format!("{level} --renderer soft")));
    }
    assert!(!windows.desktop.user.path("home/cache/levels").exists(), "a built-in level was compiled");
    assert_contains(&windows.desktop.user.log(), &["Windows 6.1.7601 Service Pack 1 (x86)\r\n"]);
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn a_driver_that_knows_no_profiles_gets_a_plain_context() {
    let mut windows = Windows::start("");
    windows.desktop.user.set_env("LD_LIBRARY_PATH", crate::prepared_folder("wine/no-profiles"));
    assert_eq!(windows.niebla("probe --json").json()["chosen"]["api"], "wgl");
    assert!(windows.desktop.user.path("refused").exists());
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn the_exe_has_no_console_and_holds_its_icon_version_and_manifest() {
    let user = &Windows::start("").desktop.user;
    let run = |program, option| ChildProcess::start(user.program(program).args([option, "home/niebla.exe"])).text();
    assert_contains(&run("i686-w64-mingw32-objdump", "-p"), &["(Windows GUI)"]);
    assert_contains(&run("wrestool", "--list"), &["type=group_icon", "type=version", "--type=24 --name=1"]);
}

#[test]
#[ignore = "it needs the Windows that `make wine` prepares"]
fn it_joins_and_hosts_the_native_build() {
    let windows = Windows::start("");
    let native = TestUser::new();
    let hosted = windows
        .niebla(&format!("host --game deathmatch --bots 6 --ticks 3000 --password a --listen 127.0.0.1:0 {BY_AI}"));
    let joined =
        native.start(&format!("join {} --password a {BY_AI} --record game.demo", address_of(&windows.desktop.user)));
    assert_all_agree(vec![hosted.json(), joined.json()], &[&native]);
    let (hosted, address) = host(&native, &format!("quay --game coop {BY_AI} --record game.demo"));
    let joined = windows.niebla(&format!("join {address} {BY_AI}"));
    assert_eq!(assert_all_agree(vec![joined.json(), hosted.json()], &[&native])["completed"], true);
}
