//! A compiled level: its BSP tree, collision data, portals, PVS and triangles.

mod bsp_tree;
mod collision;
mod collision_polygons;
mod compile;
mod effects;
pub mod level_file;
mod level_info;
mod mesh;
mod portals;
mod pvs;

pub use bsp_tree::{BspTree, LeafId};
pub use collision::{CollisionBrush, CollisionModel, Contents};
pub use collision_polygons::CollisionPolygons;
pub use compile::{
    CompileInput, CompileStage, GAMEPLAY_KEYS, MapOptions, MapTextures, ObjMaterial, ObjMaterials, ProgressTracker,
    PvsQuality, is_known_class, possible_frames,
};
pub use effects::{Decoration, LevelEffects, LightStyle, SKYBOX_SUFFIXES, STEADY_STYLE, StyleId};
pub use level_info::{
    Atmosphere, Entity, LevelInfo, Material, MaterialImage, MaterialKind, MaterialMotion, SourceFormat,
};
pub use mesh::{LevelMesh, MeshPart, StyledLight};
pub use portals::{Portal, Portals};
pub use pvs::{LeafSet, Pvs};

use crate::geometry::{Bounds, Vec3};

pub struct Level {
    pub info: LevelInfo,
    pub tree: BspTree,
    pub collision_polygons: CollisionPolygons,
    pub collision: CollisionModel,
    /// The indices of the collision planes that show the sky, in rising order.
    pub sky_planes: Vec<u32>,
    pub portals: Portals,
    pub pvs: Pvs,
    pub mesh: LevelMesh,
    pub bounds: Bounds,
    /// The box around each brush entity, in its starting position.
    pub model_bounds: Vec<Bounds>,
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
    pub fn leaf_part(&self, leaf: LeafId) -> MeshPart {
        MeshPart(leaf.0)
    }

    pub fn model_part(&self, model: usize) -> MeshPart {
        MeshPart((self.tree.leaf_count() + model) as u32)
    }

    /// How many leaves are in the PVS at a point, and the area of their faces. `None` if the point is in solid.
    pub fn pvs_stats_at(&self, point: Vec3) -> Option<(usize, f64)> {
        let mut set = LeafSet::empty(self.tree.leaf_count());
        self.pvs.decode_into(self.tree.leaf_at(point)?, &mut set);
        let areas =
            self.tree.leaves().filter(|&leaf| set.contains(leaf)).map(|leaf| self.mesh.area_of(self.leaf_part(leaf)));
        Some((set.count(), areas.sum()))
    }
}
