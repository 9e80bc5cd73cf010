//! Cuts the polygons into tiles, and gives each corner its light.

mod bake;
mod bounce;
mod classic;
mod dirt;
mod map_light;
mod phong;
mod rays;
mod shade;
mod simplify;

pub use bake::lit_tiles;
pub use classic::ClassicLighting;
pub use dirt::{Dirt, DirtRays};
pub use map_light::{
    Falloff, LINEAR_RANGE, LightResponse, MapLight, MapLightRig, MaterialLighting, Opacity, SpotCone, Sun,
    SurfaceLight, SurfaceOptions, Tone,
};
pub use phong::Phong;

use super::partition::Partition;
use super::tessellate::Tile;
use crate::geometry::DVec3;
use crate::world::{CollisionModel, MaterialKind, Pvs, StyleId};
use std::collections::HashMap;

/// The steps of progress for each polygon: one for cutting it, and the rest for lighting it.
pub const STEPS_PER_POLYGON: usize = 4;

pub struct LightingScene<'a> {
    pub partition: &'a Partition,
    pub pvs: &'a Pvs,
    pub collision: &'a CollisionModel,
    /// The kind of material on each of the collision model's planes, or `None` if it is not drawn.
    pub plane_kinds: &'a [Option<MaterialKind>],
    /// No tile is halved, no corner is dirty, and no light bounces.
    pub is_draft: bool,
}

pub struct LitTiles {
    /// The tiles of each mesh part.
    pub parts: Vec<Vec<Tile>>,
    /// Only a vertex that is see-through or whose light changes has an entry.
    pub details: HashMap<DetailKey, VertexDetail>,
}

type DetailKey = (u32, [u64; 3]);

pub struct VertexDetail {
    /// The light at the level's start, and the opacity.
    pub colour: [u8; 4],
    /// The light of each style, in order. Empty if the light never changes.
    pub styles: Vec<(StyleId, [u8; 3])>,
}

impl VertexDetail {
    pub fn key(surface: u32, position: DVec3) -> DetailKey {
        (surface, position.map(f64::to_bits).into())
    }
}
