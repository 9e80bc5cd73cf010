//! A compiled level: its BSP tree, collision data, portals, PVS and triangles.

mod compile;
mod mesh;
mod portals;
mod pvs;
mod setting;
mod solids;
pub mod stored;
mod tree;
mod walls;

pub use compile::{Blueprint, GAMEPLAY_KEYS, Paints, Progress, PvsQuality, Stage};
pub use mesh::{Mesh, Part};
pub use portals::{Portal, Portals};
pub use pvs::{LeafSet, Pvs};
pub use setting::{Atmosphere, Entity, Finish, Material, Origin, Picture, Setting};
pub use solids::{Contents, Solid, Solids};
pub use tree::{LeafId, Tree};
pub use walls::Walls;

use crate::geometry::{Bounds, Vec3};

pub struct Level {
    pub setting: Setting,
    pub tree: Tree,
    pub walls: Walls,
    pub solids: Solids,
    pub portals: Portals,
    pub pvs: Pvs,
    pub mesh: Mesh,
    pub bounds: Bounds,
    /// The box around each brush entity, in its starting position.
    pub models: Vec<Bounds>,
    /// A level that leaks has no PVS: every leaf sees every other.
    pub leak: Option<Leak>,
    /// The number of polygons after the tree's splits, and before tessellation for fog and light.
    pub polygon_count: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    /// The message for the user, with the leak's location in the file.
    pub description: String,
    /// The path from an entity to the void. It is empty if the leak has no such path.
    pub trail: Vec<Vec3>,
}

impl Level {
    pub fn leaf_part(&self, leaf: LeafId) -> Part {
        Part(leaf.0)
    }

    pub fn model_part(&self, model: usize) -> Part {
        Part((self.tree.leaf_count() + model) as u32)
    }

    /// How many leaves are in the PVS at a point, and the area of their faces. `None` if the point is in solid.
    pub fn seen_from(&self, point: Vec3) -> Option<(usize, f64)> {
        let mut set = LeafSet::empty(self.tree.leaf_count());
        self.pvs.read(self.tree.leaf_at(point)?, &mut set);
        let areas =
            self.tree.leaves().filter(|&leaf| set.contains(leaf)).map(|leaf| self.mesh.area_of(self.leaf_part(leaf)));
        Some((set.len(), areas.sum()))
    }
}
