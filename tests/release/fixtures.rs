//! Unpacks a release's files, and compares results with that release's.

use crate::support::desktop::TestDesktop;
use crate::support::{TestUser, project_file};
use flate2::read::GzDecoder;
use serde_json::Value;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The arguments that ask for 0.1's rules and levels. A demo or a save needs none, as it names its own rules.
pub const RULES_1: &str = "--rules 1";

/// All the tests share one cache, so that a level is compiled once. Each run starts with an empty one.
static CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("release-cache");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
});

/// Makes a user who has these archives of 0.1's unpacked, each into a folder of its name.
pub fn user_with(archives: &[&str]) -> TestUser {
    let user = TestUser::new();
    fs::create_dir(user.path("home")).unwrap();
    std::os::unix::fs::symlink(&*CACHE, user.path("home/cache")).unwrap();
    archives.iter().for_each(|name| unpack(&user, &format!("0.1/{name}")));
    user
}

/// `archive` is a path from `tests/fixtures`, without the extension.
pub fn unpack(user: &TestUser, archive: &str) {
    let file = File::open(project_file(&format!("tests/fixtures/{archive}.tar.gz"))).unwrap();
    tar::Archive::new(GzDecoder::new(file)).unpack(user.path("")).unwrap();
}

/// Lists the files with this extension whose paths start with `prefix`, without the extension.
pub fn stems(user: &TestUser, prefix: &str, extension: &str) -> Vec<String> {
    let (folder, _) = prefix.rsplit_once('/').unwrap();
    let mut folders = vec![folder.to_owned()];
    let mut found = Vec::new();
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(user.path(&folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                folders.push(path);
            } else if path.starts_with(prefix) {
                found.extend(path.strip_suffix(extension).map(String::from));
            }
        }
    }
    assert!(!found.is_empty(), "there is no {prefix}*{extension}");
    found.sort();
    found
}

pub fn read_json(user: &TestUser, name: &str) -> Value {
    serde_json::from_str(&user.read(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// Gives a command's JSON, or its message if it fails.
pub fn try_json(user: &TestUser, arguments: &str) -> Result<Value, String> {
    let output = user.run(&format!("{arguments} --json"));
    if !output.status.success() {
        return Err(format!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr).trim()));
    }
    serde_json::from_slice(&output.stdout).map_err(|error| format!("its output is not JSON: {error}"))
}

/// Names the first of a release's values that has changed. An object may have gained keys.
pub fn compare(path: &str, expected: &Value, actual: &Value) -> Result<(), String> {
    match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) => expected.iter().try_for_each(|(key, value)| {
            let path = format!("{path}.{key}");
            compare(&path, value, actual.get(key).ok_or_else(|| format!("{path} is missing"))?)
        }),
        (Value::Array(expected), Value::Array(actual)) if expected.len() != actual.len() => {
            Err(format!("{path} has {} items, and had {}", actual.len(), expected.len()))
        }
        (Value::Array(expected), Value::Array(actual)) => (0..expected.len())
            .try_for_each(|index| compare(&format!("{path}[{index}]"), &expected[index], &actual[index])),
        _ if expected == actual => Ok(()),
        _ => Err(format!("{path} is {actual}, and was {expected}")),
    }
}

/// Runs a command, and compares its JSON with the file that holds the release's.
pub fn check_json(user: &TestUser, arguments: &str, expected: &str) -> Result<(), String> {
    compare("", &read_json(user, expected), &try_json(user, arguments)?)
}

/// Checks every case before it fails, so that the message shows how far a fault reaches.
#[track_caller]
pub fn check_all(cases: &[String], check: impl Fn(&str) -> Result<(), String>) {
    let faults: Vec<_> = cases.iter().filter_map(|case| Some(format!("{case}: {}", check(case).err()?))).collect();
    assert!(faults.is_empty(), "{} of {} differ from the release:\n{}", faults.len(), cases.len(), faults.join("\n"));
}

/// Waits until the game has loaded its level and has the keyboard.
pub fn wait_for_game(desktop: &TestDesktop) {
    desktop.user.wait_for_log("Inicialización de OpenGL completada");
    desktop.game_window();
}
