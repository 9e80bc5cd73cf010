//! Finds the part of the viewport through which each leaf can show, by following portals from the eye's leaf.

use super::optics::Optics;
use crate::geometry::{Frustum, Vec3, polygon};
use crate::world::{LeafId, LeafSet, Level};

/// Left, bottom, right and top, where the viewport runs from −1 to 1.
pub type Aperture = [f32; 4];

const WHOLE: Aperture = [-1.0, -1.0, 1.0, 1.0];
const NONE: Aperture = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
/// Rectangles grow by this much, which exceeds both rounding and the snapping of vertices to subpixels.
const MARGIN: f32 = 0.004;
/// An eye this near a portal's plane is taken to be in the portal.
const IN_THE_PLANE: f32 = 0.05;
const NEAREST_DEPTH: f32 = 1e-3;

pub struct Apertures {
    /// Each leaf's entries in `portals` lie between its start and the next leaf's.
    starts: Vec<u32>,
    portals: Vec<u32>,
    of_leaf: Vec<Aperture>,
    is_waiting: Vec<bool>,
    waiting: std::collections::VecDeque<LeafId>,
    /// The leaves that show, roughly from the nearest.
    pub reached: Vec<LeafId>,
}

fn joined(a: Aperture, b: Aperture) -> Aperture {
    [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
}

/// The rectangle round the part of a polygon that is ahead of the eye.
fn outline(corners: &[Vec3], optics: &Optics) -> Aperture {
    let clip = |corner: &Vec3| optics.culling_transform * corner.extend(1.0);
    let mut outline = NONE;
    for (from, to) in polygon::edges(corners).map(|(from, to)| (clip(from), clip(to))) {
        let is_cut = (from.w > NEAREST_DEPTH) != (to.w > NEAREST_DEPTH);
        let cut = is_cut.then(|| from + (to - from) * ((NEAREST_DEPTH - from.w) / (to.w - from.w)));
        for point in (from.w > NEAREST_DEPTH).then_some(from).into_iter().chain(cut) {
            let [x, y] = [point.x, point.y].map(|across| across / point.w.max(NEAREST_DEPTH));
            outline = joined(outline, [x - MARGIN, y - MARGIN, x + MARGIN, y + MARGIN]);
        }
    }
    outline
}

impl Apertures {
    pub fn of(level: &Level) -> Self {
        let leaves = level.tree.leaf_count();
        let mut sides: Vec<_> = (0..)
            .zip(&level.portals.list)
            .flat_map(|(number, portal)| [(portal.front.0, number), (portal.back.0, number)])
            .collect();
        sides.sort_unstable();
        Self {
            starts: (0..=leaves as u32).map(|leaf| sides.partition_point(|side| side.0 < leaf) as u32).collect(),
            portals: sides.iter().map(|side| side.1).collect(),
            of_leaf: vec![NONE; leaves],
            is_waiting: vec![false; leaves],
            waiting: std::collections::VecDeque::with_capacity(leaves),
            reached: Vec::with_capacity(leaves),
        }
    }

    pub fn open(&mut self, level: &Level, optics: &Optics, potentially_visible: &LeafSet) {
        self.reached.drain(..).for_each(|leaf| self.of_leaf[leaf.index()] = NONE);
        self.widen(optics.leaf, WHOLE);
        while let Some(leaf) = self.waiting.pop_front() {
            self.is_waiting[leaf.index()] = false;
            let own = self.of_leaf[leaf.index()];
            for place in self.starts[leaf.index()]..self.starts[leaf.index() + 1] {
                let portal = &level.portals.list[self.portals[place as usize] as usize];
                let (beyond, side) = if portal.front == leaf { (portal.back, 1.0) } else { (portal.front, -1.0) };
                let distance = side * portal.plane.distance(optics.camera.eye);
                if distance > -IN_THE_PLANE && potentially_visible.contains(beyond) {
                    let seen =
                        if distance < IN_THE_PLANE { own } else { outline(level.portals.corners_of(portal), optics) };
                    self.widen(
                        beyond,
                        [own[0].max(seen[0]), own[1].max(seen[1]), own[2].min(seen[2]), own[3].min(seen[3])],
                    );
                }
            }
        }
    }

    fn widen(&mut self, leaf: LeafId, by: Aperture) {
        let old = self.of_leaf[leaf.index()];
        if by[0] < by[2] && by[1] < by[3] && joined(old, by) != old {
            self.reached.extend((old == NONE).then_some(leaf));
            self.of_leaf[leaf.index()] = joined(old, by);
            self.waiting.extend((!std::mem::replace(&mut self.is_waiting[leaf.index()], true)).then_some(leaf));
        }
    }

    /// The frustum through a leaf's rectangle. `None` for a leaf that does not show.
    pub fn frustum(&self, leaf: LeafId, optics: &Optics) -> Option<Frustum> {
        Some(self.of_leaf[leaf.index()])
            .filter(|&aperture| aperture != NONE)
            .map(|aperture| optics.frustum.through(&optics.culling_transform, aperture))
    }
}
