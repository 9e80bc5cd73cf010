//! `niebla compile`: compiles a level and prints its statistics.

use super::CommandContext;
use super::value_parsers;
use crate::game::{CompileJob, CompileResult, LevelLoader};
use crate::geometry::Vec3;
use crate::platform::StopSignal;
use crate::world::{PvsQuality, level_file};
use anyhow::Result;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: arena]
    level: Option<PathBuf>,
    /// A looser PVS, sooner
    #[arg(long)]
    fast: bool,
    /// Keep the compiled level, with its textures, in this file
    #[arg(long, value_name = "FILE.nlv")]
    out: Option<PathBuf>,
    /// Also say how much is in the PVS at this point; repeatable
    #[arg(long, value_name = "X,Y,Z", value_parser = value_parsers::point, allow_hyphen_values = true)]
    from: Vec<Vec3>,
}

#[derive(Serialize)]
struct CompileSummary {
    polygons: u32,
    triangles: usize,
    leaves: usize,
    portals: usize,
    mean_visible_leaves: f64,
    pvs_bytes: usize,
    sealed: bool,
    seconds: StageSeconds,
    /// What is visible from each `--from` point. Null for a point inside solid.
    views: Vec<Option<PointVisibility>>,
}

#[derive(Serialize)]
struct StageSeconds {
    read: f64,
    bsp: f64,
    portals: f64,
    pvs: f64,
    light: f64,
}

#[derive(Serialize)]
struct PointVisibility {
    leaves: usize,
    area: f64,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let start = Instant::now();
    let name = context.level_name(arguments.level.as_deref(), context.options.mode)?;
    let vfs = &context.vfs.for_level(&name);
    let source = LevelLoader { vfs, ..context.loader() }.parse_level(name.clone(), context.vfs.level_file(&name)?)?;
    let read = start.elapsed().as_secs_f64();
    let file = arguments.out.as_deref().map(|path| source.name.pending_output(path)).transpose()?;
    let quality = if arguments.fast { PvsQuality::Fast } else { PvsQuality::Full };
    let CompileResult { level, stage_times: times } = CompileJob::new(source, quality).finish(&context.loader())?;
    if let Some(file) = file {
        let _uninterrupted = StopSignal::watch();
        let mut file = file.open()?;
        level_file::stream(&level, |chunk| file.write(chunk))?;
        file.close()?;
    }
    let [bsp, portals, pvs, light] = [0, 1, 2, 3].map(|stage| times[stage].as_secs_f64());
    context.options.print(&CompileSummary {
        polygons: level.polygon_count,
        triangles: level.mesh.indices.len() / 3,
        leaves: level.tree.leaf_count(),
        portals: level.portals.list.len(),
        mean_visible_leaves: level.pvs.mean_visible_leaves(),
        pvs_bytes: level.pvs.size_in_bytes(),
        sealed: level.leak.is_none(),
        seconds: StageSeconds { read, bsp, portals, pvs, light },
        views: arguments
            .from
            .iter()
            .map(|&point| level.pvs_stats_at(point).map(|(leaves, area)| PointVisibility { leaves, area }))
            .collect(),
    })
}

impl fmt::Display for CompileSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { polygons, triangles, leaves, portals, .. } = self;
        let state = if self.sealed { "sealed" } else { "not sealed" };
        writeln!(f, "{state}; polygons {polygons}, triangles {triangles}, leaves {leaves}, portals {portals}")?;
        writeln!(
            f,
            "a leaf sees {:.1} leaves on average; the PVS takes {} bytes",
            self.mean_visible_leaves, self.pvs_bytes
        )?;
        let StageSeconds { read, bsp, portals, pvs, light } = self.seconds;
        writeln!(
            f,
            "reading {read:.3} s, tree {bsp:.3} s, portals {portals:.3} s, PVS {pvs:.3} s, light {light:.3} s"
        )?;
        (1..).zip(&self.views).try_for_each(|(number, view)| match view {
            Some(PointVisibility { leaves, area }) => {
                writeln!(f, "point {number} sees {leaves} leaves, with {area:.0} square units of faces")
            }
            None => writeln!(f, "point {number} is inside solid"),
        })
    }
}
