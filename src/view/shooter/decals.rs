//! Decals that shots leave on walls. The rules know nothing of them.

use crate::content::Vfs;
use crate::device::{DrawState, Frame, Resources, TextureKind};
use crate::geometry::{Plane, Vec3, Vertex, to_f32, to_f64};
use crate::view::ui::overlay::{Rect, WHITE};
use crate::view::world::render_view::RenderView;
use anyhow::Result;
use std::collections::VecDeque;

const MAX_DECALS: usize = 48;
const HALF_SIZES: [f32; 3] = [0.3, 0.15, 0.08];
/// How far from a wall to ask whether a point is in the air or in solid.
const PROBE_DISTANCE: f32 = 0.02;

#[derive(Clone)]
pub struct ImpactDecals {
    quads: VecDeque<[Vertex; 4]>,
}

impl Default for ImpactDecals {
    fn default() -> Self {
        Self { quads: VecDeque::with_capacity(MAX_DECALS) }
    }
}

impl ImpactDecals {
    /// Loads the texture, and returns the state in which decals are drawn.
    pub fn load_state(vfs: &Vfs, resources: &mut Resources) -> Result<DrawState> {
        let texture = resources.add_texture(vfs.image("hud/impact")?, TextureKind::Overlay);
        Ok(DrawState { blended: true, ..DrawState::solid(texture) })
    }

    /// Adds the largest decal that fits without overhanging a corner. `is_open` tells air from solid.
    pub fn add(&mut self, position: Vec3, normal: Vec3, is_open: impl Fn(Vec3) -> bool) {
        let [across, up] = Plane::from_point_normal(to_f64(position), to_f64(normal)).tangents().map(to_f32);
        let corners = |half: f32| {
            [[-half, half], [half, half], [half, -half], [-half, -half]].map(|[x, y]| position + across * x + up * y)
        };
        let is_on_wall =
            |&corner: &Vec3| is_open(corner + normal * PROBE_DISTANCE) && !is_open(corner - normal * PROBE_DISTANCE);
        let Some(corners) = HALF_SIZES.into_iter().map(corners).find(|corners| corners.iter().all(is_on_wall)) else {
            return;
        };
        if self.quads.len() == MAX_DECALS {
            self.quads.pop_front();
        }
        let uvs = Rect::UNIT.corners();
        self.quads.push_back(std::array::from_fn(|corner| Vertex {
            position: corners[corner].into(),
            uv: uvs[corner],
            colour: WHITE,
        }));
    }

    pub fn clear(&mut self) {
        self.quads.clear();
    }

    pub fn draw(&self, frame: &mut Frame, view: &RenderView, state: DrawState) {
        frame.push_quads(self.quads.iter().copied(), view.decal_transform, state);
    }
}
