//! The level compiler, which turns a `CompileInput` into a BSP tree, portals, a PVS and lit triangles.

mod blueprint;
mod brushes;
mod bsp;
mod cells;
mod from_grid;
mod from_map;
mod from_mesh;
mod light;
mod pages;
mod partition;
mod planes;
mod portals;
mod progress;
mod shell;
mod splitter;
mod tessellate;
mod visibility;
mod weld;

pub use blueprint::Blueprint;
pub use from_map::GAMEPLAY_KEYS;
pub use from_mesh::Paints;
pub use progress::{Progress, Stage};
pub use visibility::PvsQuality;

use super::walls::Wall;
use super::{Leak, Level, Portals, Pvs, Solids, Walls};
use crate::geometry::{Bounds, narrow};
use blueprint::Shape;
use partition::Partition;
use portals::Portal;

/// A level's air (its empty space), cut into leaves.
struct Space {
    partition: Partition,
    portals: Vec<Portal>,
    leak: Option<Leak>,
}

impl Level {
    /// Gives the same level for any number of threads.
    pub fn compile(blueprint: Blueprint, quality: PvsQuality, progress: &Progress) -> Self {
        let Blueprint { setting, shape, lattice, lighting } = blueprint;
        let (space, brushwork) = match shape {
            Shape::Grid(surfaces) => (bsp::divide_space(surfaces, progress), None),
            Shape::Mesh { surfaces, leak } => (shell::divide_space(surfaces, leak, progress), None),
            Shape::Brushes(brushwork) => (brushwork.divide_space(progress), Some(brushwork)),
        };
        let Space { partition, portals, leak } = space;
        progress.start(Stage::Pvs, partition.leaves.len());
        let pvs = match leak {
            None => visibility::compute(&partition, &portals, quality, progress),
            Some(_) => Pvs::from_codes(vec![None; partition.leaves.len()]),
        };

        let parts = partition.parts();
        progress.start(Stage::Light, light::STEPS_FOR_A_POLYGON * parts.iter().map(|part| part.len()).sum::<usize>());
        let (solids, skies, models) = brushwork.map(|brushwork| brushwork.solids(&setting)).unwrap_or_default();
        let tiles = lighting.lit_tiles(
            &light::Scene { partition: &partition, pvs: &pvs, solids: &solids, skies: &skies },
            lattice,
            progress,
        );
        let fragments = parts.iter().copied().flatten();
        let level = Self {
            tree: partition.tree(),
            walls: walls(&partition),
            mesh: pages::pack(&partition.surfaces, &tiles),
            bounds: partition::bounds(fragments.clone()),
            polygon_count: fragments.count() as u32,
            portals: narrowed(&portals),
            setting,
            solids,
            pvs,
            models,
            leak,
        };
        progress.finish();
        level
    }
}

/// The collision model, which of its planes show the sky, and the box around each brush model.
type Volumes = (Solids, Vec<bool>, Vec<Bounds>);

fn walls(partition: &Partition) -> Walls {
    let mut walls = Walls::default();
    for surface in &partition.surfaces {
        let first = walls.corners.len() as u32;
        walls.corners.extend(surface.corners.iter().map(|corner| narrow(corner.position)));
        walls.polygons.push(Wall { plane: surface.plane.narrowed(), corners: first..walls.corners.len() as u32 });
    }
    walls.by_leaf =
        partition.leaves.iter().map(|leaf| leaf.iter().map(|fragment| fragment.surface).collect()).collect();
    walls
}

fn narrowed(found: &[Portal]) -> Portals {
    let mut portals = Portals::default();
    for &Portal { ref corners, plane, front, back, .. } in found {
        let first = portals.corners.len() as u32;
        portals.corners.extend(corners.iter().copied().map(narrow));
        portals.list.push(super::Portal {
            plane: plane.narrowed(),
            front,
            back,
            corners: first..portals.corners.len() as u32,
        });
    }
    portals
}
