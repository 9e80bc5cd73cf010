//! The software device on one thread, with each instruction set, against a software engine.

use crate::benchmarks::{Contender, TOUR_COMMAND, compare, quake_rate};
use crate::harness::{Harness, run_for_number};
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
