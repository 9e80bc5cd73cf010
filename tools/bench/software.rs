//! The software device on one thread, with each instruction set, against a software engine.

use crate::benchmarks::{Contender, TOUR_COMMAND, compare, quake_rate};
use crate::harness::{ChildGuard, Harness, run_for_json, run_for_number};
use anyhow::Result;
use std::path::Path;

const FIGHT_COMMAND: &str = "replay quay --timedemo --ticks 3000 --mute --threads 1";

pub fn compare_rates(harness: &Harness) -> Result<()> {
    let rate = |binary: &Path, command: &str, simd: &str| {
        let mut command = harness.niebla_at(binary, &format!("{command} --renderer soft"));
        run_for_number(command.env("NIEBLA_SIMD", simd), "/fps")
    };
    let [avx2, sse2, plain] = ["avx2", "sse2", "plain"].map(|simd| move || rate(&harness.binary, TOUR_COMMAND, simd));
    let fight = || rate(&harness.binary, FIGHT_COMMAND, "avx2");
    let peer = harness.tyrquake.as_ref().map(|peer| || quake_rate(&mut harness.quake_engine(peer, "-mem 32")));
    let narrow = harness.i686.as_ref().map(|binary| || rate(binary, TOUR_COMMAND, "sse2"));

    // Without the peer, AVX2 comes first and is the baseline.
    let mut contenders: Vec<Contender> = Vec::from_iter(peer.as_ref().map(|peer| ("TyrQuake", 0, peer as _)));
    let avx2_index = contenders.len();
    contenders.extend::<[Contender; 4]>([
        ("AVX2", 0, &avx2),
        ("SSE2", 0, &sse2),
        ("No SIMD", 0, &plain),
        ("AVX2, the quay's fights", avx2_index, &fight),
    ]);
    contenders.extend(narrow.as_ref().map(|narrow| ("i686, SSE2", avx2_index + 1, narrow as _)));
    compare(harness, "fps", &contenders)
}

/// An emulator's time says little about a real CPU's, so instructions are counted. A run of one frame is subtracted.
pub fn count_neon_instructions(harness: &Harness) -> Result<()> {
    const FRAMES: u32 = 512;
    let Some(packages) = &harness.aarch64 else {
        println!("  This needs --aarch64.");
        return Ok(());
    };
    let counter = std::env::current_exe()?.with_file_name("libinstruction_counter.so");
    let tour = |frames: u32| harness.niebla(&format!("{TOUR_COMMAND} --renderer soft --ticks {frames}"));
    let total = |simd: &str, frames: u32| {
        let mut command = harness.program(packages.join("emulate"));
        command.arg(packages.join("tarball/niebla")).args(tour(frames).get_args());
        ChildGuard::start(command.env("QEMU_PLUGIN", &counter).env("NIEBLA_SIMD", simd))?
            .find_in_output(|line| line.strip_prefix("Instructions: ")?.parse::<f64>().ok())
    };
    // These runs leave the compiled level in the cache.
    run_for_json(&mut tour(1))?;
    total("plain", 1)?;
    let in_a_frame =
        |simd| Ok::<_, anyhow::Error>((total(simd, FRAMES)? - total(simd, 1)?) / f64::from(FRAMES - 1) * 1e-6);
    let (plain, neon) = (in_a_frame("plain")?, in_a_frame("neon")?);
    println!(
        "  Millions of instructions a frame: {plain:.1} with no SIMD, and {neon:.1} with NEON, or {:.2} ×",
        neon / plain
    );
    Ok(())
}
