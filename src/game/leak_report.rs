//! Reports a level's leak, and writes a point file that shows it in an editor.

use crate::content::LevelName;
use crate::files::{self, Folder, Problem};
use crate::formats::FormatError;
use crate::formats::map::to_quake;
use crate::geometry::{Vec3, to_f64};
use crate::platform::Log;
use crate::world::Level;
use cgmath::{MetricSpace, VectorSpace};
use std::path::Path;

pub fn report_leak(log: &Log, level: &Level, name: &LevelName, file_name: &str) {
    let path = match (name, name.folder()) {
        (LevelName::File(path), _) => Some(path.as_path()),
        (_, Some(Folder::Disk(_))) => Some(Path::new(file_name)).filter(|path| path.is_file()),
        _ => None,
    };
    let Some(leak) = &level.leak else {
        // Remove any old point file, or an editor would go on showing a leak that has been fixed.
        if let Some(path) = path.filter(|path| files::has_extension(path, "map")) {
            let _ = std::fs::remove_file(path.with_extension("pts"));
        }
        return;
    };
    let trail = path.filter(|_| !leak.trail.is_empty()).map_or_else(String::new, |path| {
        let path = path.with_extension("pts");
        files::write_atomically(&path, point_file(&leak.trail).as_bytes()).map_or_else(
            |error| format!("; {error:#}"),
            |()| format!("; load {} in the editor to follow the way", path.display()),
        )
    });
    let text = format!("{}, so the level has no PVS{trail}", leak.description);
    // A compiled level keeps the entity's line only as part of the description.
    let located = text
        .strip_prefix("line ")
        .and_then(|rest| rest.split_once(": "))
        .and_then(|(line, cause)| Some(FormatError::at_line(line.parse().ok()?, cause)));
    log.report(Problem::new(file_name, located.unwrap_or_else(|| FormatError::whole_file(text))));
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
