//! One frame's view of a level: its cameras, frustum and transforms.

use super::{Culling, Framing};
use crate::geometry::{Bounds, Camera, Frustum, Lens, Mat4, Vec3};
use crate::scene::{NodeId, Scene};
use crate::shooter::classic::RADIUS;
use crate::world::{LeafId, Level, Origin};
use cgmath::InnerSpace;

const FAR: f32 = 300.0; // D3
/// The least distance to a wall that the lens assumes, as a demo can put the eye against one.
const LEAST_CLEARANCE: f32 = 0.02;
/// A decal is drawn this much nearer along each line of sight. It looks the same, and
/// does not share its depth with the surface under it, even at 16 bits.
const NEARER: f32 = 0.99;

pub struct Optics {
    pub onlooker: Camera,
    /// Equals `camera` unless culling is frozen. `lens`, `leaf`, `frustum` and `culling_transform` belong to it.
    pub camera: Camera,
    pub lens: Lens,
    pub leaf: LeafId,
    pub frustum: Frustum,
    pub culling_transform: Mat4,
    pub culling: Culling,
    /// `transform` goes from the world to clip space, and `decal_transform` does the same for decals.
    pub transform: Mat4,
    pub decal_transform: Mat4,
}

fn lens_at(level: &Level, eye: Vec3, [fov, aspect]: [f32; 2], reach: f32) -> Lens {
    let clearance = level.walls.distance_to_anything(&level.tree, eye, RADIUS).max(LEAST_CLEARANCE);
    let far = match level.setting.origin {
        Origin::Polygons => FAR,
        Origin::Map => (eye - level.bounds.centre()).magnitude() + level.bounds.size().magnitude() / 2.0 + 2.0 * RADIUS,
    };
    Lens::within(clearance, fov, aspect, far.min(reach.max(2.0 * RADIUS)))
}

impl Optics {
    /// Returns `None` from inside solid, where nothing is seen (D1). Nothing deeper than `max_distance` is drawn.
    pub fn new(level: &Level, eye: Camera, shape: [f32; 2], reach: f32, framing: &Framing) -> Option<Self> {
        let camera = framing.frozen.unwrap_or(eye);
        let leaf = level.tree.leaf_at(camera.eye)?;
        let lens = lens_at(level, camera.eye, shape, reach);
        let own_lens = if framing.frozen.is_some() { lens_at(level, eye.eye, shape, reach) } else { lens };
        let view = eye.view();
        let projection = own_lens.projection();
        Some(Self {
            onlooker: eye,
            camera,
            lens,
            leaf,
            frustum: Frustum::new(&camera, &lens),
            culling_transform: lens.projection() * camera.view(),
            culling: framing.look.culling,
            transform: projection * view,
            decal_transform: projection * Mat4::from_scale(NEARER) * view,
        })
    }

    pub fn has_in_view(&self, bounds: &Bounds) -> bool {
        !(self.culling.frustum && self.frustum.rejects(bounds))
    }

    /// Fills the render queue (G7) in a fixed order, so that ties in depth fall the same way whatever is culled.
    pub fn queue(&self, scene: &Scene, may_show: impl Fn(NodeId, &Bounds) -> bool, queue: &mut Vec<NodeId>) {
        let (bounds, frustum) =
            if self.culling.frustum { (self.frustum.bounds, Some(&self.frustum)) } else { (Bounds::EVERYWHERE, None) };
        queue.clear();
        scene.search(&bounds, frustum, |node, bounds| queue.extend(may_show(node, bounds).then_some(node)));
        queue.sort_unstable();
    }
}
