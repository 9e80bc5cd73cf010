//! Reports a level's leak, and writes a point file that shows it in an editor.

use crate::content::LevelName;
use crate::files;
use crate::formats::map::to_quake;
use crate::geometry::{Vec3, to_f64};
use crate::platform::Log;
use crate::world::Level;
use cgmath::{MetricSpace, VectorSpace};

pub fn report_leak(log: &Log, level: &Level, name: &LevelName, file_name: &str) {
    let Some(leak) = &level.leak else {
        // Remove any old point file, or an editor would go on showing a leak that has been fixed.
        if let LevelName::File(path) = name
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map"))
        {
            let _ = std::fs::remove_file(path.with_extension("pts"));
        }
        return;
    };
    let trail = match name {
        LevelName::File(path) if !leak.trail.is_empty() => {
            let path = path.with_extension("pts");
            let written = files::write_atomically(&path, point_file(&leak.trail).as_bytes());
            written.map_or_else(
                |error| format!("; {error:#}"),
                |()| format!("; load {} in the editor to follow the way", path.display()),
            )
        }
        _ => String::new(),
    };
    log.warn(format_args!("{file_name}: {}, so the level has no PVS{trail}", leak.description));
}

/// The text of a `.pts` file: a point every few Quake units along the trail.
fn point_file(trail: &[Vec3]) -> String {
    let dots = |segment: &[Vec3]| {
        let from = segment[0];
        let to = segment[1];
        let count = (segment[0].distance(segment[1]) / 0.8).clamp(1.0, 1000.0) as u32;
        (0..count).map(move |dot| from.lerp(to, dot as f32 / count as f32))
    };
    let line = |point| {
        let point = to_quake(to_f64(point));
        format!("{:.1} {:.1} {:.1}\n", point.x, point.y, point.z)
    };
    trail.windows(2).flat_map(dots).chain(trail.last().copied()).map(line).collect()
}
