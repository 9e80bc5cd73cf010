//! The benchmarks, and the baseline that each is compared with.

use crate::rig::{Rig, Running, json_of, number_of};
use anyhow::{Context, Result};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

type Measure = fn(&Rig) -> Result<()>;
/// A contender's name, the index of its baseline, and a function that measures it once.
type Contender<'a> = (&'a str, usize, &'a dyn Fn() -> Result<f64>);

pub const ALL: [(&str, Measure); 7] = [
    ("rates", rates),
    ("threads", threads),
    ("fight", fight),
    ("launch", launch),
    ("memory", memory),
    ("idle", idle),
    ("instructions", crate::instructions::count),
];
const TOUR: &str = "replay tour.demo --timedemo --fov 1.287 --filter nearest --no-hud --mute --threads 1";
const NO_FILLING: (&str, &str) = ("LP_NO_RAST", "1");

/// Runs the contenders in turn, so that a busy spell affects all alike. The first round only warms the caches.
fn compare(rig: &Rig, unit: &str, contenders: &[Contender]) -> Result<()> {
    let mut figures = vec![Vec::new(); contenders.len()];
    for round in 0..=rig.rounds {
        for ((name, _, take), figures) in contenders.iter().zip(&mut figures) {
            figures.extend(Some(take().context(name.to_string())?).filter(|_| round > 0));
        }
    }
    figures.iter_mut().for_each(|figures| figures.sort_by(f64::total_cmp));
    let median = |place: usize| figures[place][rig.rounds / 2];
    for (place, &(name, base, _)) in contenders.iter().enumerate() {
        let ratio = if base == place {
            String::new()
        } else {
            format!("{:.2} × {}", median(place) / median(base), contenders[base].0)
        };
        let spread = format!("({:.2} to {:.2})", figures[place][0], figures[place][rig.rounds - 1]);
        println!("  {name:<36}{:>9.2} {unit} {spread:<22}{ratio}", median(place));
    }
    Ok(())
}

fn quakespasm_rate(command: &mut Command) -> Result<f64> {
    Running::start(command)?.read(|line| line.trim().strip_suffix("fps")?.split_whitespace().last()?.parse().ok())
}

fn rates(rig: &Rig) -> Result<()> {
    let tour = |options: &str| rig.niebla(&format!("{TOUR} {options}"));
    compare(
        rig,
        "fps",
        &[
            ("QuakeSpasm", 0, &|| quakespasm_rate(&mut rig.quakespasm("+r_fullbright 0"))),
            ("QuakeSpasm, r_fullbright 1", 0, &|| quakespasm_rate(&mut rig.quakespasm("+r_fullbright 1"))),
            ("The ceiling", 0, &|| number_of(&mut rig.ceiling()?, "")),
            ("GL", 0, &|| number_of(&mut tour("--renderer gl"), "/fps")),
            ("Software device", 0, &|| number_of(&mut tour("--renderer soft"), "/fps")),
            ("Software device, SSE2", 0, &|| number_of(tour("--renderer soft").env("NIEBLA_SIMD", "sse2"), "/fps")),
            ("QuakeSpasm, no filling", 6, &|| quakespasm_rate(rig.quakespasm("+r_fullbright 0").envs([NO_FILLING]))),
            ("GL, no filling", 6, &|| number_of(tour("--renderer gl").envs([NO_FILLING]), "/fps")),
        ],
    )
}

fn threads(rig: &Rig) -> Result<()> {
    let rate = |count: u32| {
        number_of(&mut rig.niebla(&format!("{TOUR} --renderer soft --size 1280x720 --threads {count}")), "/fps")
    };
    compare(rig, "fps", &[("One thread at 1280 × 720", 0, &|| rate(1)), ("Two threads", 0, &|| rate(2))])
}

/// A demo draws the same frames each time, so each frame's fastest round is used, to leave out other programs' work.
fn fight(rig: &Rig) -> Result<()> {
    for renderer in ["gl", "soft"] {
        let mut quickest = Vec::<f64>::new();
        let mut ratios = Vec::new();
        for _ in 0..rig.rounds {
            let outcome = json_of(
                &mut rig.niebla(&format!("replay quay --timedemo --ticks 3000 --threads 1 --renderer {renderer}")),
            )?;
            let times: Vec<f64> = serde_json::from_value(outcome["frame_ms"]["each"].clone())?;
            quickest.resize(times.len(), f64::MAX);
            quickest.iter_mut().zip(&times).for_each(|(least, time)| *least = least.min(*time));
            ratios.push(median_and_slowest(times).1);
        }
        ratios.sort_by(f64::total_cmp);
        let (median, ratio) = median_and_slowest(quickest);
        let single = format!("{:.2} ({:.2} to {:.2})", ratios[rig.rounds / 2], ratios[0], ratios[rig.rounds - 1]);
        println!(
            "  {renderer:<6}median {median:.2} ms; mean of the slowest 1%: {ratio:.2} × that, and {single} in a single round"
        );
    }
    Ok(())
}

/// Returns the median, and the mean of the slowest 1% as a multiple of the median.
fn median_and_slowest(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    let slowest = &times[times.len() - times.len().div_ceil(100)..];
    (median, slowest.iter().sum::<f64>() / slowest.len() as f64 / median)
}

fn launch(rig: &Rig) -> Result<()> {
    let time = |mut command: Command| rig.seconds_to_first_picture(&mut command).map(|seconds| seconds * 1e3);
    compare(
        rig,
        "ms",
        &[
            ("QuakeSpasm", 0, &|| time(rig.quakespasm(""))),
            ("The ceiling", 0, &|| time(rig.ceiling()?)),
            ("GL", 0, &|| time(rig.niebla("play arena"))),
            ("Software device", 0, &|| time(rig.niebla("play arena --renderer soft"))),
        ],
    )
}

fn memory(rig: &Rig) -> Result<()> {
    /// Enough ticks to fill the rewind history.
    const TICKS: u32 = 3100;
    let ceiling = Running::start(&mut rig.ceiling()?)?.peak_memory()?;
    println!(
        "  The ceiling takes {ceiling:.1} MB. In MB: the software device, GL above the ceiling, and textures and buffers"
    );
    let campaign =
        ["quay", "town", "cistern", "aqueduct", "foundry", "alcazar"].map(|level| format!("autoplay {level}"));
    for game in ["replay arena", "play maze", "replay home"].into_iter().chain(campaign.iter().map(String::as_str)) {
        let level = game.split(' ').next_back().unwrap_or(game);
        // This run also compiles the level.
        let stored =
            number_of(&mut rig.niebla(&format!("shot {level} --renderer soft --out /dev/null")), "/resource_bytes")?;
        let peak = |renderer: &str| {
            let run = |ticks: u32| {
                Running::start(&mut rig.niebla(&format!("{game} --ticks {ticks} --renderer {renderer}")))?.peak_memory()
            };
            run(1).and_then(|_| run(TICKS))
        };
        println!("  {level:<12}{:>8.1}{:>8.1}{:>8.1}", peak("soft")?, peak("gl")? - ceiling, stored * 1e-6);
    }
    Ok(())
}

fn idle(rig: &Rig) -> Result<()> {
    const WATCH: Duration = Duration::from_secs(5);
    for (name, arguments, key) in
        [("Paused", "play quay", "p"), ("In a menu", "play quay", "Escape"), ("The launcher", "", "Down")]
    {
        let _manager = Running::start(rig.program("openbox").arg("--sm-disable"))?;
        json_of(&mut rig.niebla("play quay --ticks 1"))?;
        let game = Running::start(&mut rig.niebla(arguments))?;
        rig.program("xdotool").args(["sleep", "2", "key", key, "sleep", "1"]).status()?;
        let before = game.cpu_seconds()?;
        sleep(WATCH);
        println!("  {name:<36}{:>9.2}% of a core", 100.0 * (game.cpu_seconds()? - before) / WATCH.as_secs_f64());
    }
    Ok(())
}
