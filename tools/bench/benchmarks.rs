//! The benchmarks, and the baseline that each is compared with.

use crate::harness::{ChildGuard, Harness, run_for_json, run_for_number};
use anyhow::{Context, Result};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

type Benchmark = fn(&Harness) -> Result<()>;
/// A contender's name, the index of its baseline, and a function that measures it once.
pub type Contender<'a> = (&'a str, usize, &'a dyn Fn() -> Result<f64>);

pub const ALL: [(&str, Benchmark); 14] = [
    ("rates", bench_frame_rates),
    ("software", crate::software::compare_rates),
    ("neon", crate::software::count_neon_instructions),
    ("threads", bench_thread_scaling),
    ("fight", bench_combat_frame_times),
    ("effects", crate::effects::compare),
    ("split", crate::together::split_screen),
    ("traffic", crate::together::traffic),
    ("launch", bench_launch_time),
    ("entry", bench_first_entry),
    ("edit", crate::edit::measure),
    ("memory", bench_memory),
    ("idle", bench_idle_cpu),
    ("instructions", crate::instructions::count),
];
pub const CAMPAIGN_LEVELS: [&str; 6] = ["quay", "town", "cistern", "aqueduct", "foundry", "alcazar"];
pub const TOUR_COMMAND: &str = "replay tour.demo --timedemo --fov 1.287 --filter nearest --no-hud --mute --threads 1";
const NO_RASTERISATION: (&str, &str) = ("LP_NO_RAST", "1");

/// Runs the contenders in turn, so that a busy spell affects all alike. The first round only warms the caches.
pub fn compare(harness: &Harness, unit: &str, contenders: &[Contender]) -> Result<()> {
    let mut results = vec![Vec::new(); contenders.len()];
    for round in 0..=harness.rounds {
        for ((name, _, measure), results) in contenders.iter().zip(&mut results) {
            results.extend(Some(measure().context(name.to_string())?).filter(|_| round > 0));
        }
    }
    results.iter_mut().for_each(|results| results.sort_by(f64::total_cmp));
    let median = |index: usize| results[index][harness.rounds / 2];
    for (index, &(name, base, _)) in contenders.iter().enumerate() {
        let ratio = if base == index {
            String::new()
        } else {
            format!("{:.2} × {}", median(index) / median(base), contenders[base].0)
        };
        let spread = format!("({:.2} to {:.2})", results[index][0], results[index][harness.rounds - 1]);
        println!("  {name:<36}{:>9.2} {unit} {spread:<22}{ratio}", median(index));
    }
    Ok(())
}

pub fn quake_rate(command: &mut Command) -> Result<f64> {
    ChildGuard::start(command)?
        .find_in_output(|line| line.trim().strip_suffix("fps")?.split_whitespace().last()?.parse().ok())
}

fn bench_frame_rates(harness: &Harness) -> Result<()> {
    let tour = |options: &str| harness.niebla(&format!("{TOUR_COMMAND} {options}"));
    compare(
        harness,
        "fps",
        &[
            ("QuakeSpasm", 0, &|| quake_rate(&mut harness.quakespasm("+r_fullbright 0"))),
            ("QuakeSpasm, r_fullbright 1", 0, &|| quake_rate(&mut harness.quakespasm("+r_fullbright 1"))),
            ("The ceiling", 0, &|| run_for_number(&mut harness.ceiling()?, "")),
            ("GL", 0, &|| run_for_number(&mut tour("--renderer gl"), "/fps")),
            ("Software device", 0, &|| run_for_number(&mut tour("--renderer soft"), "/fps")),
            ("QuakeSpasm, no filling", 5, &|| {
                quake_rate(harness.quakespasm("+r_fullbright 0").envs([NO_RASTERISATION]))
            }),
            ("The ceiling, no filling", 5, &|| run_for_number(harness.ceiling()?.envs([NO_RASTERISATION]), "")),
            ("GL, no filling", 5, &|| run_for_number(tour("--renderer gl").envs([NO_RASTERISATION]), "/fps")),
        ],
    )
}

fn bench_thread_scaling(harness: &Harness) -> Result<()> {
    let rate = |count: u32| {
        run_for_number(
            &mut harness.niebla(&format!("{TOUR_COMMAND} --renderer soft --size 1280x720 --threads {count}")),
            "/fps",
        )
    };
    compare(harness, "fps", &[("One thread at 1280 × 720", 0, &|| rate(1)), ("Two threads", 0, &|| rate(2))])
}

/// A demo draws the same frames each time, so each frame's fastest round is used, to leave out other programs' work.
fn bench_combat_frame_times(harness: &Harness) -> Result<()> {
    for renderer in ["gl", "soft"] {
        let mut fastest = Vec::<f64>::new();
        let mut ratios = Vec::new();
        for _ in 0..harness.rounds {
            let outcome = run_for_json(
                &mut harness.niebla(&format!("replay quay --timedemo --ticks 3000 --threads 1 --renderer {renderer}")),
            )?;
            let times: Vec<f64> = serde_json::from_value(outcome["frame_ms"]["each"].clone())?;
            fastest.resize(times.len(), f64::MAX);
            fastest.iter_mut().zip(&times).for_each(|(min_time, time)| *min_time = min_time.min(*time));
            ratios.push(median_and_slowest(times).1);
        }
        ratios.sort_by(f64::total_cmp);
        let (median, ratio) = median_and_slowest(fastest);
        let single =
            format!("{:.2} ({:.2} to {:.2})", ratios[harness.rounds / 2], ratios[0], ratios[harness.rounds - 1]);
        println!(
            "  {renderer:<6}median {median:.2} ms; mean of the slowest 1%: {ratio:.2} × that, and {single} in a single round"
        );
    }
    Ok(())
}

/// Returns the median, and the mean of the slowest 1% as a multiple of the median.
pub fn median_and_slowest(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    let slowest = &times[times.len() - times.len().div_ceil(100)..];
    (median, slowest.iter().sum::<f64>() / slowest.len() as f64 / median)
}

fn bench_launch_time(harness: &Harness) -> Result<()> {
    let time = |mut command: Command| harness.seconds_to_first_frame(&mut command).map(|seconds| seconds * 1e3);
    compare(
        harness,
        "ms",
        &[
            ("QuakeSpasm", 0, &|| time(harness.quakespasm(""))),
            ("The ceiling", 0, &|| time(harness.ceiling()?)),
            ("GL", 0, &|| time(harness.niebla("play arena"))),
            ("Software device", 0, &|| time(harness.niebla("play arena --renderer soft"))),
        ],
    )?;
    let first_launch = || {
        harness.empty_home()?;
        time(harness.niebla("play quay --renderer soft"))
    };
    compare(
        harness,
        "ms",
        &[("QuakeSpasm", 0, &|| time(harness.quakespasm(""))), ("The quay, from an empty home", 0, &first_launch)],
    )
}

/// Times whole runs of one tick. The software device keeps the first trial of a GL driver out of them.
fn bench_first_entry(harness: &Harness) -> Result<()> {
    for level in ["arena", "maze", "quay", "town", "cistern", "aqueduct", "foundry", "alcazar", "home"] {
        let enter = || {
            let start = Instant::now();
            run_for_json(&mut harness.niebla(&format!("play {level} --ticks 1 --renderer soft")))?;
            Ok(start.elapsed().as_secs_f64() * 1e3)
        };
        let enter_first = || {
            harness.empty_home()?;
            enter()
        };
        compare(harness, "ms", &[(&format!("{level}, from an empty home"), 1, &enter_first), ("again", 1, &enter)])?;
    }
    Ok(())
}

fn bench_memory(harness: &Harness) -> Result<()> {
    /// Enough ticks to fill the rewind history.
    const TICKS: u32 = 3100;
    let ceiling = ChildGuard::start(&mut harness.ceiling()?)?.peak_megabytes()?;
    println!(
        "  The ceiling takes {ceiling:.1} MB. In MB: the software device, GL above the ceiling, and textures and buffers"
    );
    let campaign = CAMPAIGN_LEVELS.map(|level| format!("autoplay {level}"));
    for game in ["replay arena", "play maze", "replay home"].into_iter().chain(campaign.iter().map(String::as_str)) {
        let level = game.split(' ').next_back().unwrap_or(game);
        let stored = run_for_number(
            &mut harness.niebla(&format!("shot {level} --renderer soft --out /dev/null")),
            "/resource_bytes",
        )?;
        let peak = |renderer: &str| {
            let run = |ticks: u32| {
                ChildGuard::start(&mut harness.niebla(&format!("{game} --ticks {ticks} --renderer {renderer}")))?
                    .peak_megabytes()
            };
            run(1).and_then(|_| run(TICKS))
        };
        println!("  {level:<12}{:>8.1}{:>8.1}{:>8.1}", peak("soft")?, peak("gl")? - ceiling, stored * 1e-6);
    }
    Ok(())
}

fn bench_idle_cpu(harness: &Harness) -> Result<()> {
    const SAMPLE_TIME: Duration = Duration::from_secs(5);
    for (name, arguments, key) in
        [("Paused", "play quay", "p"), ("In a menu", "play quay", "Escape"), ("The launcher", "", "Down")]
    {
        let _manager = ChildGuard::start(harness.program("openbox").arg("--sm-disable"))?;
        run_for_json(&mut harness.niebla("play quay --ticks 1"))?;
        let game = ChildGuard::start(&mut harness.niebla(arguments))?;
        harness.program("xdotool").args(["sleep", "2", "key", key, "sleep", "1"]).status()?;
        let before = game.cpu_seconds()?;
        sleep(SAMPLE_TIME);
        println!("  {name:<36}{:>9.2}% of a core", 100.0 * (game.cpu_seconds()? - before) / SAMPLE_TIME.as_secs_f64());
    }
    Ok(())
}
