//! Niebla against QuakeSpasm, TyrQuake and the driver's ceiling, in turn, under Xvfb. `docs/performance.md` has the method.

#[cfg(target_os = "linux")]
mod benchmarks;
#[cfg(target_os = "linux")]
mod ceiling;
#[cfg(target_os = "linux")]
mod edit;
#[cfg(target_os = "linux")]
mod effects;
#[cfg(target_os = "linux")]
mod harness;
#[cfg(target_os = "linux")]
mod instructions;
#[cfg(target_os = "linux")]
mod software;
#[cfg(target_os = "linux")]
mod together;

use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
struct Arguments {
    /// A folder with tour.demo, and an id1 whose tour.dem is the same tour
    #[arg(required_unless_present = "ceiling")]
    quake: Option<PathBuf>,
    #[arg(long, default_value = "target/release/niebla")]
    niebla: PathBuf,
    /// TyrQuake's software engine, `tyr-quake`, as the baseline of `software`
    #[arg(long)]
    tyrquake: Option<PathBuf>,
    /// A build for i686, for `software`
    #[arg(long)]
    i686: Option<PathBuf>,
    /// The folder that `make cross CPUS=aarch64` leaves in `target/tmp/packages`, for `neon`
    #[arg(long)]
    aarch64: Option<PathBuf>,
    /// An earlier build, as the baseline of `effects`
    #[arg(long)]
    before: Option<PathBuf>,
    /// A large map, for `edit`
    #[arg(long)]
    map: Option<PathBuf>,
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Some of rates, software, neon, threads, fight, effects, split, traffic, launch, entry, edit, memory, idle and instructions
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Be the ceiling program
    #[arg(long, hide = true)]
    ceiling: bool,
}

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let Some(quake) = arguments.quake.as_ref().filter(|_| !arguments.ceiling) else { return ceiling::run() };
    let (harness, only) = (harness::Harness::start(quake, &arguments)?, &arguments.only);
    for (name, benchmark) in
        benchmarks::ALL.into_iter().filter(|(name, _)| only.is_empty() || only.iter().any(|one| one == name))
    {
        println!("\n{name}");
        benchmark(&harness)?;
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    Arguments::parse();
    eprintln!("The benchmark runs on Linux.");
}
