//! How long an edit to a map takes to show in a game that watches it.

use crate::benchmarks::compare;
use crate::harness::{ChildGuard, Harness, run_for_json};
use anyhow::{Context, Result};
use std::cell::Cell;
use std::fs;
use std::time::{Duration, Instant};

const CACHE_TIMEOUT: Duration = Duration::from_secs(120);

/// The map with a thick red or blue fog, and a post whose height is new in each edit, so that no cache has the level.
fn edited(text: &str, edit: u32) -> String {
    let top = 1 + edit;
    let faces = [
        "0 0 0 ) ( 0 1 0 ) ( 0 0 1",
        "0 0 0 ) ( 0 0 1 ) ( 1 0 0",
        "0 0 0 ) ( 1 0 0 ) ( 0 1 0",
        "1 1 1 ) ( 1 1 2 ) ( 1 2 1",
        "1 1 1 ) ( 2 1 1 ) ( 1 1 2",
    ];
    let lid = format!("1 1 {top} ) ( 1 2 {top} ) ( 2 1 {top}");
    let post: String =
        faces.into_iter().chain([&lid[..]]).map(|points| format!("( {points} ) clip 0 0 0 1 1\n")).collect();
    let fog = format!("\"worldspawn\"\n\"fog\" \"9 {} 0 {}\"", 1 - edit % 2, edit % 2);
    let clear: Vec<_> = text.lines().filter(|line| !line.contains("\"fog\"") && !line.contains("\"_fog\"")).collect();
    clear.join("\n").replacen("\"worldspawn\"", &fog, 1)
        + &format!("\n{{\n\"classname\" \"func_group\"\n{{\n{post}}}\n}}\n")
}

pub fn measure(harness: &Harness) -> Result<()> {
    let Some(map) = &harness.map else {
        println!("  left out, for want of --map");
        return Ok(());
    };
    let text = String::from_utf8_lossy(&fs::read(map)?).into_owned();
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("edited.map");
    fs::write(&copy, edited(&text, 0))?;
    let command = |arguments: &str| -> Result<_> {
        let mut command = harness.niebla(&format!("{arguments} --threads 2 --data"));
        command.arg(map.parent().context("the map has no folder")?).arg(&copy);
        Ok(command)
    };
    let compile = || {
        let start = Instant::now();
        run_for_json(&mut command("compile")?).map(|_| start.elapsed().as_secs_f64())
    };
    compile()?;
    let _game = ChildGuard::start(&mut command("play --watch --renderer soft --tuning off --no-hud --mute")?)?;
    let wait_for_fog = |edit: u32| {
        let (own, other) = if edit.is_multiple_of(2) { (2, 0) } else { (0, 2) };
        harness.wait_for_screen(|pixels| pixels.chunks(4).any(|pixel| pixel[own] > 200 && pixel[other] < 50))
    };
    wait_for_fog(0)?;
    let edits = Cell::new(0);
    let edit = || {
        edits.set(edits.get() + 1);
        fs::write(&copy, edited(&text, edits.get()))?;
        let start = Instant::now();
        wait_for_fog(edits.get())?;
        let seconds = start.elapsed().as_secs_f64();
        // The full compile that follows would slow the baseline.
        let cache = harness.home.path().join("cache");
        let is_new = |entry: fs::DirEntry| {
            entry
                .metadata()
                .and_then(|file| file.modified())
                .is_ok_and(|time| time.elapsed().is_ok_and(|age| age < start.elapsed()))
        };
        while start.elapsed() < CACHE_TIMEOUT && !fs::read_dir(&cache)?.flatten().any(is_new) {
            std::thread::sleep(Duration::from_millis(100));
        }
        std::thread::sleep(Duration::from_secs(1));
        Ok(seconds)
    };
    compare(harness, "s", &[("a full compile", 0, &compile), ("from a save until it shows", 0, &edit)])
}
