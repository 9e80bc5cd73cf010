//! Marks that shots leave on walls. The rules know nothing of them.

use super::overlay::{Rect, WHITE};
use crate::content::Library;
use crate::device::{Frame, Resources, State, TextureId, TextureKind};
use crate::geometry::{Mat4, Plane, Vec3, Vertex, narrow, widen};
use crate::world::Tree;
use anyhow::Result;
use std::collections::VecDeque;

const MOST_MARKS: usize = 48;
const HALF_SIDES: [f32; 3] = [0.3, 0.15, 0.08];
/// How far from a wall to ask whether a point is in the air or in solid.
const PROBE: f32 = 0.02;
/// Marks are drawn this much nearer along each line of sight. They look the same, and no longer
/// share their depth with the wall, even at 16 bits.
const NEARER: f32 = 0.99;

pub struct ImpactMarks {
    texture: TextureId,
    quads: VecDeque<[Vertex; 4]>,
}

impl ImpactMarks {
    pub fn load(library: &Library, resources: &mut Resources) -> Result<Self> {
        let texture = resources.add_texture(library.picture("hud/impact")?, TextureKind::Overlay);
        Ok(Self { texture, quads: VecDeque::with_capacity(MOST_MARKS) })
    }

    /// Marks the first wall on the shot's way, as large as fits without overhanging a corner.
    pub fn add(&mut self, tree: &Tree, from: Vec3, to: Vec3) {
        let Some(hit) = tree.first_hit(from, to) else { return };
        let [across, up] = Plane::through(widen(hit.point), widen(hit.normal)).axes().map(narrow);
        let corners = |half: f32| {
            [[-half, half], [half, half], [half, -half], [-half, -half]].map(|[x, y]| hit.point + across * x + up * y)
        };
        let is_on_wall = |&corner: &Vec3| {
            tree.leaf_at(corner + hit.normal * PROBE).is_some() && tree.leaf_at(corner - hit.normal * PROBE).is_none()
        };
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

    pub fn draw(&self, frame: &mut Frame, view: Mat4, projection: Mat4) {
        let state = State { blended: true, ..State::solid(self.texture) };
        frame.push_quads(self.quads.iter().copied(), projection * Mat4::from_scale(NEARER) * view, state);
    }
}
