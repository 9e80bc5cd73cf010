//! A package computes what the native build computes, bit for bit.

use super::package::Package;
use crate::support::network::{BY_AI, assert_all_agree, host};
use crate::support::{TestUser, project_file};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;

pub fn games_end_with_the_native_hashes(package: &Package) {
    let [native, emulated] = [TestUser::new(), TestUser::new()];
    let demos = fs::read_dir(project_file("data/demos")).unwrap().map(|entry| entry.unwrap().path());
    let replays = demos.map(|demo| format!("replay {}", demo.file_stem().unwrap().display()));
    for game in replays.chain(["autoplay quay".into()]) {
        let expected = native.json(&format!("{game} --headless"));
        let actual = package.start(&emulated, &format!("{game} --headless --json")).json();
        assert_eq!(actual["state_hash"].as_str().unwrap(), expected["state_hash"], "{game}");
    }
    assert!(!emulated.path("home/cache/levels").exists(), "a built-in level was compiled");
}

/// Runs a command that writes files into `out`, natively and from the package.
fn assert_writes_the_same_files(package: &Package, arguments: &str) {
    let files_from = |run: &dyn Fn(&TestUser) -> String| -> BTreeMap<OsString, Vec<u8>> {
        let user = TestUser::new();
        fs::create_dir(user.path("out")).unwrap();
        run(&user);
        let entries = fs::read_dir(user.path("out")).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
    };
    let expected = files_from(&|user| user.start(arguments).text());
    let actual = files_from(&|user| package.start(user, arguments).text());
    assert!(!expected.is_empty() && expected.keys().eq(actual.keys()), "{arguments}: {:?}", actual.keys());
    for (name, bytes) in expected {
        assert!(actual[&name] == bytes, "{arguments}: {} differs", name.display());
    }
}

pub fn levels_compile_to_the_native_bytes(package: &Package) {
    let map = project_file("editors/trenchbroom/first.map");
    for level in ["maze", "quay", map.to_str().unwrap()] {
        assert_writes_the_same_files(package, &format!("compile {level} --out out/level.nlv"));
    }
}

pub fn software_frames_are_the_native_ones(package: &Package) {
    for demo in ["arena --every 100", "quay --ticks 3000 --every 250", "medley --every 100"] {
        assert_writes_the_same_files(package, &format!("replay {demo} --renderer soft --size 320x240 --frames out"));
    }
}

pub fn it_plays_with_the_native_build_over_a_network(package: &Package) {
    for game in ["quay --game coop", "--game deathmatch --bots 6 --ticks 3000"] {
        let [native, emulated] = [TestUser::new(), TestUser::new()];
        let (hosted, address) = host(&native, &format!("{game} --players 2 {BY_AI}"));
        let joined = package.start(&emulated, &format!("join {address} {BY_AI} --record game.demo"));
        assert_all_agree(vec![hosted.json(), joined.json()], &[&emulated]);
    }
}
