//! A compiled level: its tree, what can be seen from where, and its triangles.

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
    /// Around each brush entity, where it starts.
    pub models: Vec<Bounds>,
    /// A level that has one has no PVS: every leaf sees every other.
    pub leak: Option<Leak>,
    /// After the tree's splits, before the cutting for fog and light.
    pub polygon_count: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leak {
    /// With its place in the file.
    pub description: String,
    /// From an entity to the void, where there is such a way.
    pub trail: Vec<Vec3>,
}

impl Level {
    pub fn leaf_part(&self, leaf: LeafId) -> Part {
        Part(leaf.0)
    }

    pub fn model_part(&self, model: usize) -> Part {
        Part((self.tree.leaf_count() + model) as u32)
    }

    /// How many leaves are in the PVS at a point, and the area of their faces. Nothing, inside solid.
    pub fn seen_from(&self, point: Vec3) -> Option<(usize, f64)> {
        let mut set = LeafSet::empty(self.tree.leaf_count());
        self.pvs.read(self.tree.leaf_at(point)?, &mut set);
        let areas =
            self.tree.leaves().filter(|&leaf| set.contains(leaf)).map(|leaf| self.mesh.area_of(self.leaf_part(leaf)));
        Some((set.len(), areas.sum()))
    }
}
