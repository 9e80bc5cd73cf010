//! What games of several cost: a split screen's frames, and a network's bytes.

use crate::benchmarks::compare;
use crate::harness::{ChildGuard, Harness, run_for_json, run_for_number};
use anyhow::{Context, Result};
use serde_json::Value;
use std::net::UdpSocket;

const ARENAS: [&str; 3] = ["dockyard", "cloister", "bullring"];
const BY_AI: &str = "--autoplay --headless";

/// Replays four bots' game through each one's eyes, and through all four at once.
pub fn split_screen(harness: &Harness) -> Result<()> {
    let demo = harness.home.path().join("four.demo");
    for (level, game) in ARENAS.map(|arena| (arena, "deathmatch")).into_iter().chain([("quay", "coop")]) {
        let arguments = format!(
            "host {level} --game {game} --players 1 --bots 3 --ticks 1500 --listen 127.0.0.1:0 {BY_AI} --record"
        );
        run_for_json(harness.niebla(&arguments).arg(&demo))?;
        let frame_time = |players: &str| {
            let mut command =
                harness.niebla(&format!("replay --timedemo --renderer soft --threads 1 --mute --player {players}"));
            run_for_number(command.arg(&demo), "/fps").map(|rate| 1e3 / rate)
        };
        let alone = || ["1", "2", "3", "4"].into_iter().map(frame_time).sum::<Result<f64>>().map(|sum| sum / 4.0);
        compare(
            harness,
            "ms",
            &[(&format!("{level}, one view"), 0, &alone), ("four views", 0, &|| frame_time("1,2,3,4"))],
        )?;
    }
    Ok(())
}

/// Eight AIs play in real time, as one of them has a window.
pub fn traffic(harness: &Harness) -> Result<()> {
    let address = UdpSocket::bind("127.0.0.1:0")?.local_addr()?;
    let host = format!("host --game deathmatch --players 8 --ticks 3000 --listen {address} {BY_AI}");
    let _window = ChildGuard::start(
        &mut harness.niebla(&format!("join {address} --autoplay --renderer soft --size 320x240 --mute")),
    )?;
    let guests = vec![format!("join {address} {BY_AI}"); 6];
    let games = [host].into_iter().chain(guests).map(|arguments| ChildGuard::start(&mut harness.niebla(&arguments)));
    let rate = |mut game: ChildGuard| {
        let end: Value = game.find_in_output(|line| serde_json::from_str(line).ok())?;
        end["bytes_sent"]
            .as_f64()
            .zip(end["ticks"].as_f64())
            .map(|(bytes, ticks)| bytes / ticks / 10.0)
            .context("a game gave no count")
    };
    let rates = games.collect::<Result<Vec<_>>>()?.into_iter().map(rate).collect::<Result<Vec<_>>>()?;
    println!(
        "  The host sends {:.1} kB a second, and the busiest guest {:.1}",
        rates[0],
        rates[1..].iter().copied().fold(0.0, f64::max)
    );
    Ok(())
}
