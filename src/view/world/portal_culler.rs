//! Finds the part of the viewport through which each leaf can show, by following portals from the eye's leaf.

use super::render_view::RenderView;
use crate::geometry::{Frustum, Plane, Vec3, polygon};
use crate::world::{LeafId, LeafSet, Level};

/// Left, bottom, right and top, where the viewport runs from −1 to 1.
pub type ScreenRect = [f32; 4];

pub const FULL_SCREEN: ScreenRect = [-1.0, -1.0, 1.0, 1.0];
const EMPTY: ScreenRect = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];
/// Rectangles grow by this much, which exceeds both rounding and the snapping of vertices to subpixels.
const MARGIN: f32 = 0.004;
/// An eye this near a portal's plane is taken to be in the portal.
const PORTAL_PLANE_EPSILON: f32 = 0.05;
const MIN_DEPTH: f32 = 1e-3;

pub struct PortalCuller {
    /// Each leaf's entries in `portals` lie between its start and the next leaf's.
    portal_starts: Vec<u32>,
    portals: Vec<u32>,
    leaf_rects: Vec<ScreenRect>,
    is_queued: Vec<bool>,
    queue: std::collections::VecDeque<LeafId>,
    /// The leaves that show, roughly from the nearest.
    pub reached: Vec<LeafId>,
}

fn enclosing(a: ScreenRect, b: ScreenRect) -> ScreenRect {
    [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
}

/// The rectangle round the part of a polygon that is ahead of the eye.
fn projected_rect(corners: &[Vec3], view: &RenderView) -> ScreenRect {
    let clip = |corner: &Vec3| view.culling_transform * corner.extend(1.0);
    let mut rect = EMPTY;
    for (from, to) in polygon::edges(corners).map(|(from, to)| (clip(from), clip(to))) {
        let is_cut = (from.w > MIN_DEPTH) != (to.w > MIN_DEPTH);
        let cut = is_cut.then(|| from + (to - from) * ((MIN_DEPTH - from.w) / (to.w - from.w)));
        for point in (from.w > MIN_DEPTH).then_some(from).into_iter().chain(cut) {
            let [x, y] = [point.x, point.y].map(|across| across / point.w.max(MIN_DEPTH));
            rect = enclosing(rect, [x - MARGIN, y - MARGIN, x + MARGIN, y + MARGIN]);
        }
    }
    rect
}

impl PortalCuller {
    pub fn new(level: &Level) -> Self {
        let leaves = level.tree.leaf_count();
        let mut sides: Vec<_> = (0..)
            .zip(&level.portals.list)
            .flat_map(|(index, portal)| [(portal.front.0, index), (portal.back.0, index)])
            .collect();
        sides.sort_unstable();
        Self {
            portal_starts: (0..=leaves as u32).map(|leaf| sides.partition_point(|side| side.0 < leaf) as u32).collect(),
            portals: sides.iter().map(|side| side.1).collect(),
            leaf_rects: vec![EMPTY; leaves],
            is_queued: vec![false; leaves],
            queue: std::collections::VecDeque::with_capacity(leaves),
            reached: Vec::with_capacity(leaves),
        }
    }

    pub fn flood(&mut self, level: &Level, view: &RenderView, potentially_visible: &LeafSet) {
        self.reached.drain(..).for_each(|leaf| self.leaf_rects[leaf.index()] = EMPTY);
        self.widen(view.leaf, FULL_SCREEN);
        while let Some(leaf) = self.queue.pop_front() {
            self.is_queued[leaf.index()] = false;
            let leaf_rect = self.leaf_rects[leaf.index()];
            for slot in self.portal_starts[leaf.index()]..self.portal_starts[leaf.index() + 1] {
                let portal = &level.portals.list[self.portals[slot as usize] as usize];
                let (neighbour, side) = if portal.front == leaf { (portal.back, 1.0) } else { (portal.front, -1.0) };
                let distance = side * portal.plane.distance(view.culling_camera.eye);
                if distance > -PORTAL_PLANE_EPSILON && potentially_visible.contains(neighbour) {
                    let portal_rect = if distance < PORTAL_PLANE_EPSILON {
                        leaf_rect
                    } else {
                        projected_rect(level.portals.corners_of(portal), view)
                    };
                    self.widen(
                        neighbour,
                        [
                            leaf_rect[0].max(portal_rect[0]),
                            leaf_rect[1].max(portal_rect[1]),
                            leaf_rect[2].min(portal_rect[2]),
                            leaf_rect[3].min(portal_rect[3]),
                        ],
                    );
                }
            }
        }
    }

    fn widen(&mut self, leaf: LeafId, rect: ScreenRect) {
        let old = self.leaf_rects[leaf.index()];
        if rect[0] < rect[2] && rect[1] < rect[3] && enclosing(old, rect) != old {
            self.reached.extend((old == EMPTY).then_some(leaf));
            self.leaf_rects[leaf.index()] = enclosing(old, rect);
            self.queue.extend((!std::mem::replace(&mut self.is_queued[leaf.index()], true)).then_some(leaf));
        }
    }

    /// The rectangle round all that shows of the leaves that reach beyond the far plane. `None` if none does.
    pub fn rect_beyond_far_plane(&self, level: &Level, view: &RenderView) -> Option<ScreenRect> {
        let at_eye = Plane::from_point_normal(view.culling_camera.eye, view.culling_camera.forward());
        let is_cut_off = |leaf: &&LeafId| level.tree.leaf_bounds_of(**leaf).distance_range(&at_eye).1 > view.lens.far;
        self.reached.iter().filter(is_cut_off).map(|leaf| self.leaf_rects[leaf.index()]).reduce(enclosing)
    }

    /// The frustum through a leaf's rectangle. `None` for a leaf that does not show.
    pub fn frustum(&self, leaf: LeafId, view: &RenderView) -> Option<Frustum> {
        Some(self.leaf_rects[leaf.index()])
            .filter(|&rect| rect != EMPTY)
            .map(|rect| view.frustum.restricted_to(&view.culling_transform, rect))
    }
}
