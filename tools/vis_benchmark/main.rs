//! Niebla's tree, portals and PVS against ericw-tools' `qbsp -noclip` and `vis -level 4`, side by side.
//!
//!     cargo run --release --example vis-benchmark -- NIEBLA QBSP VIS MAP...

mod bsp;

use anyhow::{Context, Result, bail, ensure};
use bsp::{Bsp, Point};
use cgmath::ElementWise;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const SAMPLE_POINTS: usize = 1000;
const STAGES: [&str; 5] = ["read", "bsp", "portals", "pvs", "light"];
/// Each time is the median of this many runs, but for a peer's that takes over ten seconds.
const RUNS: usize = 5;

struct Programs {
    niebla: PathBuf,
    qbsp: PathBuf,
    vis: PathBuf,
    scratch: tempfile::TempDir,
}

struct Row {
    peer: f64,
    /// Niebla's seconds, which include reading the map, as the peer's do.
    ours: f64,
    /// The seconds for the tree, portals and PVS alone, on one thread and on two.
    threaded: [f64; 2],
}

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [niebla, qbsp, vis, maps @ ..] = &arguments[..] else { bail!("usage: vis-benchmark NIEBLA QBSP VIS MAP...") };
    let programs =
        Programs { niebla: niebla.clone(), qbsp: qbsp.clone(), vis: vis.clone(), scratch: tempfile::tempdir()? };
    println!(
        "| Map | Peer, s | Niebla, s | Times faster | On two threads | Area in the PVS | Light, s |\n|---|---|---|---|---|---|---|"
    );
    let rows: Vec<_> = maps
        .iter()
        .map(|map| programs.compare(map).with_context(|| map.display().to_string()))
        .collect::<Result<_>>()?;
    let total = |time: fn(&Row) -> f64| rows.iter().map(time).sum::<f64>();
    let peer = total(|row| row.peer);
    let ours = total(|row| row.ours);
    let gain = total(|row| row.threaded[0]) / total(|row| row.threaded[1]);
    println!("| All | {peer:.3} | {ours:.3} | {:.1} | {gain:.2} × | | |", peer / ours);
    println!(
        "| Geometric mean | | | {:.1} | | | |",
        (total(|row| (row.peer / row.ours).ln()) / rows.len() as f64).exp()
    );
    let [small, large] = [[21, 41], [65, 133]].map(|size| programs.maze_seconds(size));
    println!("\nA maze with ten times the cells takes {:.1} times as long.", large? / small?);
    Ok(())
}

fn median(mut run: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut times = vec![run()?];
    while times.len() < RUNS && times[0] < 10.0 {
        times.push(run()?);
    }
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}

fn run_for_output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(
        output.status.success(),
        "{} failed: {}",
        command.get_program().display(),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(output.stdout)
}

fn stage_seconds(summary: &Value, stages: &[&str]) -> f64 {
    stages.iter().filter_map(|stage| summary["seconds"][stage].as_f64()).sum()
}

/// Returns a generator of numbers from 0 to 1, the same on each run.
fn seeded_rng() -> impl FnMut() -> f64 {
    let mut state = 2002u64;
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 11) as f64 / (1u64 << 53) as f64
    }
}

impl Programs {
    fn compare(&self, map: &Path) -> Result<Row> {
        let copy = self.scratch.path().join("peer.map");
        let compiled = self.scratch.path().join("peer.bsp");
        std::fs::copy(map, &copy)?;
        let peer = median(|| {
            // vis would otherwise carry on from its last run.
            let _ = std::fs::remove_file(copy.with_extension("vis"));
            let start = Instant::now();
            run_for_output(Command::new(&self.qbsp).arg("-noclip").arg(&copy))?;
            run_for_output(Command::new(&self.vis).args(["-threads", "1", "-level", "4"]).arg(&compiled))?;
            Ok(start.elapsed().as_secs_f64())
        })?;
        let timed = |threads, stages| median(|| Ok(stage_seconds(&self.compile(map, threads, &[])?, stages)));
        let ours = timed(1, &STAGES[..4])?;
        let one = timed(1, &STAGES[1..4])?;
        let two = timed(2, &STAGES[1..4])?;

        let bsp = Bsp(std::fs::read(&compiled)?);
        let mut rng = seeded_rng();
        let [low, high] = bsp.bounds();
        let random_points =
            std::iter::repeat_with(|| low + (high - low).mul_element_wise(Point::new(rng(), rng(), rng())));
        let (points, leaves): (Vec<_>, Vec<_>) =
            random_points.filter_map(|point| Some((point, bsp.leaf_at(point)?))).take(SAMPLE_POINTS * 3 / 2).unzip();
        let summary = self.compile(map, 2, &points)?;
        ensure!(summary["sealed"] == true, "it leaks");
        let views = summary["views"].as_array().context("no views")?.iter().zip(leaves);
        let shared: Vec<_> = views
            .filter_map(|(view, leaf)| Some([view["area"].as_f64()? * 100.0, bsp.visible_area(leaf)]))
            .take(SAMPLE_POINTS)
            .collect();
        ensure!(shared.len() == SAMPLE_POINTS, "only {} points are in the air of both", shared.len());
        let area_ratio = shared.iter().map(|[ours, peers]| ours / peers).sum::<f64>() / SAMPLE_POINTS as f64;

        let name = map.file_stem().unwrap_or_default().display();
        let light = summary["seconds"]["light"].as_f64().unwrap_or_default();
        println!(
            "| {name} | {peer:.3} | {ours:.3} | {:.1} | {:.2} × | {:.2} × | {light:.1} |",
            peer / ours,
            one / two,
            area_ratio
        );
        Ok(Row { peer, ours, threaded: [one, two] })
    }

    fn compile(&self, level: &Path, threads: u8, points: &[Point]) -> Result<Value> {
        let mut command = Command::new(&self.niebla);
        command
            .arg("compile")
            .arg(level)
            .args(["--json", "--threads", &threads.to_string(), "--home"])
            .arg(self.scratch.path());
        command.args(
            points.iter().map(|point| format!("--from={},{},{}", point.x / 10.0, point.z / 10.0, point.y / 10.0)),
        );
        Ok(serde_json::from_slice(&run_for_output(&mut command)?)?)
    }

    /// Times a whole compile of a maze in which each room opens to the north or the west, and some to both.
    fn maze_seconds(&self, [columns, rows]: [usize; 2]) -> Result<f64> {
        let mut cells = vec![vec![b'1'; columns]; rows];
        let mut rng = seeded_rng();
        for (row, column) in
            (1..rows).step_by(2).flat_map(|row| (1..columns).step_by(2).map(move |column| (row, column)))
        {
            let choice = rng();
            cells[row][column] = b'0';
            cells[row - 1][column] -= u8::from(row > 1 && choice < 0.55);
            cells[row][column - 1] -= u8::from(column > 1 && choice > 0.45);
        }
        let path = self.scratch.path().join("maze.grid");
        std::fs::write(&path, [b"cell 8\nmap\n".to_vec(), cells.join(&b'\n')].concat())?;
        median(|| self.compile(&path, 1, &[]).map(|summary| stage_seconds(&summary, &STAGES)))
    }
}
