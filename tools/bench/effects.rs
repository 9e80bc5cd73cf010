//! What the campaign's effects cost the software device, on a camera tour through all six levels.

use crate::benchmarks::{CAMPAIGN_LEVELS, median_and_slowest};
use crate::harness::{Harness, run_for_json};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const FRAMES_PER_LEVEL: usize = 500;
const KIT_FOLDER: &str = "kit";

struct Contender<'a> {
    name: &'a str,
    binary: &'a Path,
    rules: u32,
    options: &'a str,
}

fn demo_path(harness: &Harness, level: &str, rules: u32) -> PathBuf {
    harness.home.path().join(format!("{level}-{rules}.demo"))
}

/// Writes a demo for each version of the rules, whose camera takes the AI's views at even steps along its way.
/// Rules 1 have older built-in levels, so their demo plays the exported source of the present one.
fn write_tours(harness: &Harness, level: &str) -> Result<()> {
    let [played, trace] = ["played.demo", "trace.csv"].map(|name| harness.home.path().join(name));
    run_for_json(harness.niebla(&format!("autoplay {level} --headless --record")).arg(&played))?;
    run_for_json(harness.niebla("replay --headless --trace").arg(&trace).arg(&played))?;
    let trace = std::fs::read_to_string(trace)?;
    let rows: Vec<_> = trace.lines().skip(1).collect();
    let cameras: String = (0..FRAMES_PER_LEVEL)
        .map(|frame| rows[frame * rows.len() / FRAMES_PER_LEVEL].split(',').skip(2).take(5).collect::<Vec<_>>())
        .map(|pose| format!("1 camera={}\n", pose.join(",")))
        .collect();
    for (rules, name) in [(1, format!("{KIT_FOLDER}/levels/{level}.map")), (2, level.into())] {
        let demo = format!("niebla-demo {rules}\nmode campaign\nlevel {name}\n{cameras}");
        std::fs::write(demo_path(harness, level, rules), demo)?;
    }
    Ok(())
}

fn frame_times(harness: &Harness, contender: &Contender, level: &str) -> Result<Vec<f64>> {
    let arguments = format!("replay --timedemo --renderer soft --threads 1 --mute {}", contender.options);
    let mut command = harness.niebla_at(contender.binary, &arguments);
    let outcome = run_for_json(command.arg(demo_path(harness, level, contender.rules)))?;
    serde_json::from_value(outcome["frame_ms"]["each"].clone()).context("a replay gave no frame times")
}

/// Each frame is timed by its fastest round, to leave out other programs' work.
pub fn compare(harness: &Harness) -> Result<()> {
    let own = |name, rules, options| Contender { name, binary: &harness.binary, rules, options };
    let before = harness.before.as_deref().map(|binary| Contender { binary, ..own("The build before", 2, "") });
    let others =
        [own("Rules 1, without effects", 1, "--fov 1.287"), own("High", 2, ""), own("Low", 2, "--effects low")];
    let contenders: Vec<_> = before.into_iter().chain(others).collect();
    run_for_json(harness.niebla("export").arg(harness.home.path().join(KIT_FOLDER)))?;
    let mut fastest = vec![vec![Vec::<f64>::new(); CAMPAIGN_LEVELS.len()]; contenders.len()];
    for (index, level) in CAMPAIGN_LEVELS.into_iter().enumerate() {
        write_tours(harness, level)?;
        for _ in 0..harness.rounds {
            for (contender, fastest) in contenders.iter().zip(&mut fastest) {
                let times = frame_times(harness, contender, level)?;
                fastest[index].resize(times.len(), f64::MAX);
                fastest[index].iter_mut().zip(times).for_each(|(min_time, time)| *min_time = min_time.min(time));
            }
        }
    }
    let total = |times: &[f64]| times.iter().sum::<f64>();
    println!("  Time against the first row, in all and in {}", CAMPAIGN_LEVELS.join(", "));
    for (contender, levels) in contenders.iter().zip(&fastest) {
        let ratios = levels.iter().zip(&fastest[0]).map(|(own, base)| format!(" {:.2}", total(own) / total(base)));
        let (median, slowest) = median_and_slowest(levels.concat());
        println!(
            "  {:<26}{:.3} in all;{}; median {median:.2} ms; mean of the slowest 1%: {slowest:.2} × that",
            contender.name,
            total(&levels.concat()) / total(&fastest[0].concat()),
            ratios.collect::<String>()
        );
    }
    Ok(())
}
