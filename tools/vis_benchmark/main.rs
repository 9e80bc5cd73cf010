//! Niebla's tree, portals and PVS against ericw-tools' `qbsp -noclip` and `vis -level 4`, and against earlier Nieblas.
//!
//!     cargo run --release --features internals --example vis-benchmark -- NIEBLA --ericw NAME=FOLDER --earlier NAME=NIEBLA MAP...

mod bsp;

use anyhow::{Context, Result, ensure};
use bsp::{Bsp, Point};
use cgmath::{ElementWise, vec3};
use clap::Parser;
use niebla::internals::world::level_file;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const SAMPLE_POINTS: usize = 1000;
const STAGES: [&str; 5] = ["read", "bsp", "portals", "pvs", "light"];
/// Each time is the median of this many runs, but for one that takes over ten seconds.
const RUNS: usize = 5;

#[derive(Parser)]
struct Arguments {
    /// The binary to measure
    niebla: PathBuf,
    /// A version of ericw-tools, by the folder that holds its `qbsp` and `vis`; repeatable
    #[arg(long, value_name = "NAME=FOLDER", value_parser = Peer::parse, required_unless_present = "earlier")]
    ericw: Vec<Peer>,
    /// An earlier binary of Niebla; repeatable
    #[arg(long, value_name = "NAME=NIEBLA", value_parser = Peer::parse)]
    earlier: Vec<Peer>,
    #[arg(required = true)]
    maps: Vec<PathBuf>,
}

#[derive(Clone)]
struct Peer {
    name: String,
    path: PathBuf,
}

impl Peer {
    fn parse(text: &str) -> Result<Self> {
        let (name, path) = text.split_once('=').context("give a name, `=` and a path")?;
        Ok(Self { name: name.into(), path: path.into() })
    }
}

struct Benchmark {
    arguments: Arguments,
    scratch: tempfile::TempDir,
}

struct Row {
    map: String,
    /// Niebla's seconds, which include reading the map, as the peers' do.
    seconds: f64,
    /// The gain from a second thread, for the tree, portals and PVS alone.
    thread_gain: f64,
    light_seconds: f64,
    /// The versions of ericw-tools, and then the earlier Nieblas.
    peers: Vec<Comparison>,
}

struct Comparison {
    seconds: f64,
    /// The area in Niebla's PVS over that in the peer's.
    area_ratio: f64,
}

fn main() -> Result<()> {
    let benchmark = Benchmark { arguments: Arguments::parse(), scratch: tempfile::tempdir()? };
    let Arguments { ericw, earlier, maps, .. } = &benchmark.arguments;
    let measure = |map: &PathBuf| benchmark.measure(map).with_context(|| map.display().to_string());
    let rows: Vec<_> = maps.iter().map(measure).collect::<Result<_>>()?;
    let names: Vec<_> = ericw.iter().chain(earlier).map(|peer| peer.name.as_str()).collect();
    print_report(&names, &rows);
    let [small, large] = [[21, 41], [65, 133]].map(|size| benchmark.maze_seconds(size));
    println!("\nA maze with ten times the cells takes {:.1} times as long.", large? / small?);
    Ok(())
}

/// The headline is the geometric mean, since one slow map would decide a ratio of totals.
fn print_report(peer_names: &[&str], rows: &[Row]) {
    let mean =
        |value: &dyn Fn(&Row) -> f64| (rows.iter().map(|row| value(row).ln()).sum::<f64>() / rows.len() as f64).exp();
    let mean_speed_up = |peer: usize| mean(&|row| row.peers[peer].seconds / row.seconds);
    for (peer, name) in peer_names.iter().enumerate() {
        println!(
            "Niebla is {:.2} times as fast as {name}, by the geometric mean of {} maps.",
            mean_speed_up(peer),
            rows.len()
        );
    }
    let headings: String =
        peer_names.iter().map(|name| format!(" {name}, s | Times faster | Area in the PVS |")).collect();
    println!(
        "\n| Map | Niebla, s | On two threads | Light, s |{headings}\n|{}",
        "---|".repeat(4 + 3 * peer_names.len())
    );
    for Row { map, seconds, thread_gain, light_seconds, peers } in rows {
        let cells = |peer: &Comparison| {
            format!(" {:.3} | {:.2} | {:.2} × |", peer.seconds, peer.seconds / seconds, peer.area_ratio)
        };
        let cells: String = peers.iter().map(cells).collect();
        println!("| {map} | {seconds:.3} | {thread_gain:.2} × | {light_seconds:.1} |{cells}");
    }
    let means =
        |peer: usize| format!(" | {:.2} | {:.2} × |", mean_speed_up(peer), mean(&|row| row.peers[peer].area_ratio));
    let means: String = (0..peer_names.len()).map(means).collect();
    println!("| Geometric mean | | {:.2} × | |{means}", mean(&|row| row.thread_gain));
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

/// The area in the PVS at each of a compile's points, in Quake's units. `None` for a point in solid.
fn visible_areas(summary: &Value) -> Result<Vec<Option<f64>>> {
    ensure!(summary["sealed"] == true, "it leaks");
    let views = summary["views"].as_array().context("no views")?;
    Ok(views.iter().map(|view| Some(view["area"].as_f64()? * 100.0)).collect())
}

/// The mean ratio of two programs' areas, over points that are in the air for both.
fn mean_area_ratio(ours: &[Option<f64>], peers: &[Option<f64>]) -> Result<f64> {
    let ratios = ours.iter().zip(peers).filter_map(|(&ours, &peers)| Some(ours? / peers?));
    let ratios: Vec<_> = ratios.filter(|ratio| ratio.is_finite()).take(SAMPLE_POINTS).collect();
    ensure!(ratios.len() == SAMPLE_POINTS, "only {} points are in the air of both", ratios.len());
    Ok(ratios.iter().sum::<f64>() / SAMPLE_POINTS as f64)
}

impl Benchmark {
    fn measure(&self, map: &Path) -> Result<Row> {
        let Arguments { niebla, ericw, earlier, .. } = &self.arguments;
        let timed =
            |binary, threads, stages| median(|| Ok(stage_seconds(&self.compile(binary, map, threads, &[])?, stages)));
        let points = self.points_in_air(map)?;
        let summary = self.compile(niebla, map, 2, &points)?;
        let areas = visible_areas(&summary)?;
        let mut peers = Vec::new();
        for peer in ericw {
            let (seconds, bsp) = self.run_ericw(&peer.path, map).with_context(|| peer.name.clone())?;
            let own: Vec<_> = points.iter().map(|&point| Some(bsp.visible_area(bsp.leaf_at(point)?))).collect();
            peers.push(Comparison { seconds, area_ratio: mean_area_ratio(&areas, &own)? });
        }
        for peer in earlier {
            let own = visible_areas(&self.compile(&peer.path, map, 2, &points)?).with_context(|| peer.name.clone())?;
            peers.push(Comparison {
                seconds: timed(&peer.path, 1, &STAGES[..4])?,
                area_ratio: mean_area_ratio(&areas, &own)?,
            });
        }
        Ok(Row {
            map: map.file_stem().unwrap_or_default().display().to_string(),
            seconds: timed(niebla, 1, &STAGES[..4])?,
            thread_gain: timed(niebla, 1, &STAGES[1..4])? / timed(niebla, 2, &STAGES[1..4])?,
            light_seconds: stage_seconds(&summary, &STAGES[4..]),
            peers,
        })
    }

    fn run_ericw(&self, folder: &Path, map: &Path) -> Result<(f64, Bsp)> {
        let copy = self.scratch.path().join("peer.map");
        let compiled = self.scratch.path().join("peer.bsp");
        std::fs::write(&copy, std::fs::read(map)?)?;
        let seconds = median(|| {
            // vis would otherwise carry on from its last run.
            let _ = std::fs::remove_file(copy.with_extension("vis"));
            let start = Instant::now();
            run_for_output(Command::new(folder.join("qbsp")).arg("-noclip").arg(&copy))?;
            run_for_output(Command::new(folder.join("vis")).args(["-threads", "1", "-level", "4"]).arg(&compiled))?;
            Ok(start.elapsed().as_secs_f64())
        })?;
        Ok((seconds, Bsp(std::fs::read(&compiled)?)))
    }

    /// Random points in the map's air, with some to spare for those that a peer takes for solid.
    fn points_in_air(&self, map: &Path) -> Result<Vec<Point>> {
        const MAX_TRIES: usize = 10_000_000;
        let compiled = self.scratch.path().join("own.nlv");
        let mut command = Command::new(&self.arguments.niebla);
        run_for_output(
            command
                .arg("compile")
                .arg(map)
                .arg("--fast")
                .arg("--out")
                .arg(&compiled)
                .arg("--home")
                .arg(self.scratch.path()),
        )?;
        let level = level_file::parse(&std::fs::read(compiled)?)?;
        let [low, high] = [level.bounds.min, level.bounds.max];
        let mut rng = seeded_rng();
        let mut fraction = || rng() as f32;
        let random =
            std::iter::repeat_with(|| low + (high - low).mul_element_wise(vec3(fraction(), fraction(), fraction())));
        let in_air = random.take(MAX_TRIES).filter(|&point| level.tree.leaf_at(point).is_some());
        Ok(in_air
            .map(|point| vec3(point.x, point.z, point.y).map(f64::from) * 10.0)
            .take(SAMPLE_POINTS * 3 / 2)
            .collect())
    }

    fn compile(&self, niebla: &Path, level: &Path, threads: u8, points: &[Point]) -> Result<Value> {
        let mut command = Command::new(niebla);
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
        median(|| self.compile(&self.arguments.niebla, &path, 1, &[]).map(|summary| stage_seconds(&summary, &STAGES)))
    }
}
