//! One frame's view of a level: its cameras, frustum and transforms.

use crate::device::EffectsLevel;
use crate::geometry::{Bounds, Camera, Frustum, Lens, Mat4, Vec3};
use crate::rules::classic::COLLISION_RADIUS;
use crate::scene::{NodeId, SceneGraph};
use crate::view::{Culling, FrameParams};
use crate::world::{LeafId, Level, SourceFormat};
use cgmath::InnerSpace;

const FAR_PLANE: f32 = 300.0; // D3
/// The least distance to a wall that the lens assumes, as a demo can put the eye against one.
const MIN_CLEARANCE: f32 = 0.02;
/// A decal is drawn this much nearer along each line of sight. It looks the same, and
/// does not share its depth with the surface under it, even at 16 bits.
const DECAL_DEPTH_SCALE: f32 = 0.99;

pub struct RenderView {
    pub camera: Camera,
    /// The camera of `lens`, `leaf`, `frustum` and `culling_transform`. It equals `camera` unless culling is frozen.
    pub culling_camera: Camera,
    pub lens: Lens,
    pub leaf: LeafId,
    pub frustum: Frustum,
    pub culling_transform: Mat4,
    pub culling: Culling,
    pub effects: EffectsLevel,
    /// `transform` goes from the world to clip space, and `decal_transform` does the same for decals.
    pub transform: Mat4,
    pub decal_transform: Mat4,
}

fn lens_at(level: &Level, eye: Vec3, [fov, aspect]: [f32; 2], max_distance: f32) -> Lens {
    let clearance =
        level.collision_polygons.distance_to_anything(&level.tree, eye, COLLISION_RADIUS).max(MIN_CLEARANCE);
    let far = match level.info.source_format {
        SourceFormat::Polygons => FAR_PLANE,
        SourceFormat::Map => {
            (eye - level.bounds.centre()).magnitude() + level.bounds.size().magnitude() / 2.0 + 2.0 * COLLISION_RADIUS
        }
    };
    Lens::with_clearance(clearance, fov, aspect, far.min(max_distance.max(2.0 * COLLISION_RADIUS)))
}

impl RenderView {
    /// Returns `None` from inside solid, where nothing is seen (D1). Nothing deeper than `max_distance` is drawn.
    pub fn new(
        level: &Level,
        camera: Camera,
        fov_and_aspect: [f32; 2],
        max_distance: f32,
        params: &FrameParams,
    ) -> Option<Self> {
        let culling_camera = params.frozen_camera.unwrap_or(camera);
        let leaf = level.tree.leaf_at(culling_camera.eye)?;
        let lens = lens_at(level, culling_camera.eye, fov_and_aspect, max_distance);
        let render_lens = if params.frozen_camera.is_some() {
            lens_at(level, camera.eye, fov_and_aspect, max_distance)
        } else {
            lens
        };
        let view = camera.view_matrix();
        let projection = render_lens.projection_matrix();
        Some(Self {
            camera,
            culling_camera,
            lens,
            leaf,
            frustum: Frustum::new(&culling_camera, &lens),
            culling_transform: lens.projection_matrix() * culling_camera.view_matrix(),
            culling: params.options.culling,
            effects: params.options.effects,
            transform: projection * view,
            decal_transform: projection * Mat4::from_scale(DECAL_DEPTH_SCALE) * view,
        })
    }

    pub fn is_in_frustum(&self, bounds: &Bounds) -> bool {
        !(self.culling.frustum && self.frustum.rejects(bounds))
    }

    /// Fills the render queue (G7) in a fixed order, so that ties in depth fall the same way whatever is culled.
    pub fn fill_queue(
        &self,
        scene: &SceneGraph,
        may_be_visible: impl Fn(NodeId, &Bounds) -> bool,
        queue: &mut Vec<NodeId>,
    ) {
        let (bounds, frustum) =
            if self.culling.frustum { (self.frustum.bounds, Some(&self.frustum)) } else { (Bounds::INFINITE, None) };
        queue.clear();
        scene.query(&bounds, frustum, |node, bounds| queue.extend(may_be_visible(node, bounds).then_some(node)));
        queue.sort_unstable();
    }
}
