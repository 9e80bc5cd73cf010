//! Eight hours of the campaign, as fast as they go. `make soak` runs it.

use std::process::ExitCode;

/// Of the memory after the second time through the campaign, by when every cache is warm.
const MOST_GROWTH: f64 = 1.05;

fn main() -> anyhow::Result<ExitCode> {
    // A driver is tried in a child of this same program.
    if std::env::args().len() > 1 {
        return Ok(niebla::run());
    }
    let mut readings = Vec::new();
    niebla::soak::run(8 * 3600, None, |reading| {
        println!("{reading:?}");
        readings.push(reading);
    })?;
    let (settled, last) = (&readings[1], &readings[readings.len() - 1]);
    let has_grown =
        last.resident_kb as f64 > MOST_GROWTH * settled.resident_kb as f64 || last.gl_objects > settled.gl_objects;
    Ok(if has_grown { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
