//! How one frame looks at a level.

use super::Culling;
use crate::geometry::{Bounds, Camera, Frustum, Lens, Mat4};
use crate::scene::{NodeId, Scene};
use crate::shooter::classic::RADIUS;
use crate::world::{LeafId, Level, Origin};
use cgmath::InnerSpace;

const FAR: f32 = 300.0; // D3
/// For an eye that a demo has put against a wall.
const LEAST_CLEARANCE: f32 = 0.02;
/// What lies on a surface is drawn this much nearer along each line of sight. It looks the same, and
/// no longer shares its depth with that surface, even at 16 bits.
const NEARER: f32 = 0.99;

pub struct Optics {
    pub camera: Camera,
    pub leaf: LeafId,
    pub frustum: Frustum,
    pub culling: Culling,
    /// From the world to clip space, and the same for what lies on a surface.
    pub transform: Mat4,
    pub decal_transform: Mat4,
}

impl Optics {
    /// Nothing is seen from inside solid (D1). Nothing deeper than `reach` is drawn.
    pub fn new(level: &Level, camera: Camera, [fov, aspect]: [f32; 2], reach: f32, culling: Culling) -> Option<Self> {
        let leaf = level.tree.leaf_at(camera.eye)?;
        let clearance = level.walls.distance_to_anything(&level.tree, camera.eye, RADIUS).max(LEAST_CLEARANCE);
        let far = match level.setting.origin {
            Origin::Polygons => FAR,
            Origin::Map => {
                (camera.eye - level.bounds.centre()).magnitude() + level.bounds.size().magnitude() / 2.0 + 2.0 * RADIUS
            }
        };
        let lens = Lens::within(clearance, fov, aspect, far.min(reach.max(2.0 * RADIUS)));
        let (view, projection, frustum) = (camera.view(), lens.projection(), Frustum::new(&camera, &lens));
        let decal_transform = projection * Mat4::from_scale(NEARER) * view;
        Some(Self { camera, leaf, frustum, culling, transform: projection * view, decal_transform })
    }

    pub fn has_in_view(&self, bounds: &Bounds) -> bool {
        !(self.culling.frustum && self.frustum.rejects(bounds))
    }

    /// Fills the render queue (G7), in one order, so that ties in depth fall the same way whatever is culled.
    pub fn queue(&self, scene: &Scene, may_show: impl Fn(NodeId, &Bounds) -> bool, queue: &mut Vec<NodeId>) {
        let (bounds, frustum) =
            if self.culling.frustum { (self.frustum.bounds, Some(&self.frustum)) } else { (Bounds::EVERYWHERE, None) };
        queue.clear();
        scene.search(&bounds, frustum, |node, bounds| queue.extend(may_show(node, bounds).then_some(node)));
        queue.sort_unstable();
    }
}
