//! Turns a blueprint's polygons into a tree, portals, a PVS and lit triangles.

mod blueprint;
mod bsp;
mod from_grid;
mod light;
mod pages;
mod portals;
mod tessellate;
mod visibility;
mod weld;

pub use blueprint::Blueprint;
pub use visibility::PvsQuality;

use super::walls::Wall;
use super::{Level, Walls};
use crate::geometry::narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Bsp,
    Portals,
    Pvs,
    Light,
}

impl Level {
    /// Tells `finished` of each stage as it ends.
    pub fn compile(blueprint: Blueprint, quality: PvsQuality, mut finished: impl FnMut(Stage)) -> Self {
        let partition = bsp::build(&blueprint.surfaces);
        finished(Stage::Bsp);
        let portals = portals::find(&partition);
        finished(Stage::Portals);
        let pvs = visibility::compute(&portals, partition.leaves.len(), quality);
        finished(Stage::Pvs);
        let mesh = pages::pack(&blueprint, &tessellate::cut(&blueprint, &partition));
        finished(Stage::Light);
        Self {
            tree: partition.tree(),
            walls: walls(&blueprint, &partition),
            pvs,
            mesh,
            ambient: blueprint.ambient,
            player: blueprint.player,
            enemies: blueprint.enemies,
            digest: blueprint.digest,
            polygon_count: partition.leaves.iter().map(Vec::len).sum(),
            portal_count: portals.len(),
        }
    }
}

fn walls(blueprint: &Blueprint, partition: &bsp::Partition) -> Walls {
    let mut walls = Walls::default();
    for surface in &blueprint.surfaces {
        let first = walls.corners.len() as u32;
        walls.corners.extend(surface.corners.iter().map(|corner| narrow(corner.position)));
        walls.polygons.push(Wall { plane: surface.plane.narrowed(), corners: first..walls.corners.len() as u32 });
    }
    let surfaces_of = |leaf: &Vec<bsp::Fragment>| leaf.iter().map(|fragment| fragment.surface).collect();
    walls.by_leaf = partition.leaves.iter().map(surfaces_of).collect();
    walls
}
