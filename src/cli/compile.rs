use super::Context;
use crate::app::{StageSeconds, compile_level};
use crate::world::PvsQuality;
use anyhow::Result;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: arena]
    level: Option<PathBuf>,
    /// A looser PVS, sooner
    #[arg(long)]
    fast: bool,
}

#[derive(Serialize)]
struct Summary {
    polygons: usize,
    leaves: usize,
    portals: usize,
    mean_visible_leaves: f64,
    pvs_bytes: usize,
    sealed: bool,
    seconds: StageSeconds,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let source = context.library.level(context.level_name(arguments.level.as_deref()))?;
    let quality = if arguments.fast { PvsQuality::Fast } else { PvsQuality::Full };
    let (level, seconds) = context.on_workers(|| compile_level(source.blueprint, quality, context.log))?;
    context.options.print(&Summary {
        polygons: level.polygon_count,
        leaves: level.tree.leaf_count(),
        portals: level.portal_count,
        mean_visible_leaves: level.pvs.mean_visible_leaves(),
        pvs_bytes: level.pvs.bytes(),
        // All outside a grid is solid.
        sealed: true,
        seconds,
    })
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let StageSeconds { bsp, portals, pvs, light } = self.seconds;
        writeln!(f, "{} polygons, {} leaves and {} portals", self.polygons, self.leaves, self.portals)?;
        writeln!(
            f,
            "a leaf sees {:.1} leaves on average; the PVS takes {} bytes",
            self.mean_visible_leaves, self.pvs_bytes
        )?;
        write!(f, "tree {bsp:.3} s, portals {portals:.3} s, PVS {pvs:.3} s, light {light:.3} s")
    }
}
