//! Niebla's own instructions in a classic frame and its tick, by callgrind.

use crate::harness::{Harness, run_for_json};
use anyhow::Result;

/// The start-up is the same in both runs, and so falls out of their difference.
const TICKS: [u32; 2] = [100, 400];

pub fn count(harness: &Harness) -> Result<()> {
    // A warm-up run, so that neither measured run compiles the level or searches for a device.
    run_for_json(harness.niebla("replay arena --timedemo --renderer gl --ticks 1").env("LP_NO_RAST", "1"))?;
    let profile = harness.home.path().join("callgrind.out");
    let total = |ticks: u32| -> Result<u64> {
        let game = harness.niebla(&format!("replay arena --timedemo --renderer gl --size 64x48 --ticks {ticks}"));
        let mut callgrind = harness.program("valgrind");
        callgrind.env("LP_NO_RAST", "1");
        callgrind.args([
            "--tool=callgrind",
            "--compress-strings=no",
            &format!("--callgrind-out-file={}", profile.display()),
        ]);
        run_for_json(callgrind.arg(game.get_program()).args(game.get_args()))?;
        Ok(own_instructions(&std::fs::read_to_string(&profile)?, &harness.binary.to_string_lossy()))
    };
    println!(
        "  {:<36}{:>9}",
        "In a frame and its tick",
        (total(TICKS[1])? - total(TICKS[0])?) / u64::from(TICKS[1] - TICKS[0])
    );
    Ok(())
}

/// Counts the instructions in the binary, and in its direct calls to the C library.
fn own_instructions(profile: &str, binary: &str) -> u64 {
    let mut object = "";
    let mut callee = "";
    let mut is_a_call = false;
    let mut total = 0;
    for line in profile.lines() {
        match line.split_once('=') {
            Some(("ob", name)) => object = name,
            Some(("cob", name)) => callee = name,
            Some(("cfn", name)) if name.contains("below main") || name.contains("__libc_start") => callee = "",
            Some(("calls", _)) => is_a_call = true,
            None if line.starts_with(|first: char| first.is_ascii_digit() || "+-*".contains(first)) => {
                let is_own = !std::mem::take(&mut is_a_call)
                    || ["/libc.so", "/libm.so"].iter().any(|name| callee.contains(name));
                let cost = line.split(' ').nth(1).and_then(|cost| cost.parse().ok()).unwrap_or(0);
                total += if object == binary && is_own { cost } else { 0 };
                callee = "";
            }
            _ => {}
        }
    }
    total
}
