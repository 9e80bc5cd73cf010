//! Decals that shots leave on walls. The rules know nothing of them.

use super::optics::Optics;
use super::overlay::{Rect, WHITE};
use crate::content::Library;
use crate::device::{Frame, Resources, State, TextureId, TextureKind};
use crate::geometry::{Plane, Vec3, Vertex, narrow, widen};
use anyhow::Result;
use std::collections::VecDeque;

const MOST_MARKS: usize = 48;
const HALF_SIDES: [f32; 3] = [0.3, 0.15, 0.08];
/// How far from a wall to ask whether a point is in the air or in solid.
const PROBE: f32 = 0.02;

pub struct ImpactMarks {
    texture: TextureId,
    quads: VecDeque<[Vertex; 4]>,
}

impl ImpactMarks {
    pub fn load(library: &Library, resources: &mut Resources) -> Result<Self> {
        let texture = resources.add_texture(library.picture("hud/impact")?, TextureKind::Overlay);
        Ok(Self { texture, quads: VecDeque::with_capacity(MOST_MARKS) })
    }

    /// Adds the largest decal that fits without overhanging a corner. `is_open` tells air from solid.
    pub fn add(&mut self, at: Vec3, normal: Vec3, is_open: impl Fn(Vec3) -> bool) {
        let [across, up] = Plane::through(widen(at), widen(normal)).axes().map(narrow);
        let corners = |half: f32| {
            [[-half, half], [half, half], [half, -half], [-half, -half]].map(|[x, y]| at + across * x + up * y)
        };
        let is_on_wall = |&corner: &Vec3| is_open(corner + normal * PROBE) && !is_open(corner - normal * PROBE);
        let Some(corners) = HALF_SIDES.into_iter().map(corners).find(|corners| corners.iter().all(is_on_wall)) else {
            return;
        };
        if self.quads.len() == MOST_MARKS {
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

    pub fn draw(&self, frame: &mut Frame, optics: &Optics) {
        let state = State { blended: true, ..State::solid(self.texture) };
        frame.push_quads(self.quads.iter().copied(), optics.decal_transform, state);
    }
}
