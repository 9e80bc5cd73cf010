//! CSG: removes the parts of a brush's sides that lie inside other brushes.

use super::{Brush, BrushRole, BrushSet, BrushSide};
use crate::geometry::polygon::{self, PolygonCorner};
use crate::geometry::{Bounds, Side};
use cgmath::InnerSpace;
use std::rc::Rc;

/// A piece that is far from this many brushes in a row gets a list of its own.
const MAX_MISSES: usize = 32;
/// Rounding lets the tip of a thin wedge cut a piece from well beyond the wedge's box, but not from this far.
const PIECE_MARGIN: f32 = 0.5;

impl BrushSet {
    /// The pieces of a side of brush `index` that lie outside every brush for whose role `hides` is true.
    pub(super) fn uncovered_pieces<C: PolygonCorner>(
        &self,
        index: usize,
        side: &BrushSide,
        corners: Vec<C>,
        hides: impl Fn(BrushRole) -> bool,
    ) -> Vec<Vec<C>> {
        let own = &self.brushes[index];
        let side_bounds = polygon::bounds(&corners);
        // The brushes from `first` on that may cover something within `bounds`, in order.
        let coverers = |bounds: &Bounds, first: usize| {
            let mut found = Vec::new();
            self.bvh.query_bounds(bounds, |other| {
                let other = other as usize;
                let brush = &self.brushes[other];
                let may_cover = other >= first && other != index && brush.model == own.model && hides(brush.role);
                found.extend((may_cover && brush.padded_bounds().intersects(&side_bounds)).then_some(other));
            });
            found.sort_unstable();
            found
        };
        let mut uncovered = Vec::new();
        let mut halves = Vec::new();
        // Each piece has a list of brushes, and the position in it of the next one to subtract.
        let mut pending = vec![(corners, Rc::new(coverers(&side_bounds, 0)), 0)];
        while let Some((piece, mut others, mut next)) = pending.pop() {
            // A floor under thousands of brushes falls into as many pieces, of which each meets only a few.
            if others.len() - next > MAX_MISSES {
                let bounds = polygon::bounds(&piece).expanded(PIECE_MARGIN);
                let is_near = |&other: &usize| self.brushes[other].bounds.intersects(&bounds);
                match others[next..][..MAX_MISSES].iter().position(is_near) {
                    Some(misses) => next += misses,
                    None => (others, next) = (Rc::new(coverers(&bounds, others[next])), 0),
                }
            }
            let Some(&other) = others.get(next) else {
                uncovered.push(piece);
                continue;
            };
            // Where two faces coincide, the opaque brush wins, or else the later one.
            let wins_ties = (own.role.is_opaque(), index) > (self.brushes[other].role.is_opaque(), other);
            self.subtract(piece, side, &self.brushes[other], wins_ties, &mut halves);
            pending.extend(halves.drain(..).rev().map(|half| (half, Rc::clone(&others), next + 1)));
        }
        uncovered
    }

    fn subtract<C: PolygonCorner>(
        &self,
        piece: Vec<C>,
        side: &BrushSide,
        brush: &Brush,
        wins_ties: bool,
        remaining: &mut Vec<Vec<C>>,
    ) {
        let normal = self.planes.get(side.plane).normal;
        let planes = || brush.sides.iter().map(|side| self.planes.get(side.plane));
        let is_outside = |corners: &[C], plane: &crate::geometry::Plane<f64>| match polygon::side(corners, plane) {
            Side::Front => true,
            Side::On => wins_ties && normal.dot(plane.normal) > 0.0,
            Side::Back | Side::Spanning => false,
        };
        if planes().any(|plane| is_outside(&piece, plane)) {
            return remaining.push(piece);
        }
        let first = remaining.len();
        let mut inside = piece.clone();
        for plane in planes() {
            if is_outside(&inside, plane) {
                // The piece misses the brush after all, and need not be cut.
                remaining.truncate(first);
                return remaining.push(piece);
            }
            if polygon::side(&inside, plane) == Side::Spanning {
                let [beyond, within] = polygon::split(&inside, plane);
                remaining.push(beyond);
                inside = within;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::geometry::polygon;
    use crate::testing::maps::{block, compile, entity, room};

    #[test]
    fn a_floor_under_hundreds_of_brushes_in_any_order_loses_just_what_they_cover() {
        let floor_area = |brushes: &str| -> f64 {
            let level = compile(&room("", &entity("func_detail", brushes)));
            let floors =
                level.collision_polygons.iter().filter(|(plane, _)| plane.normal.y == 1.0 && plane.offset == 0.0);
            floors
                .map(|(_, corners)| {
                    polygon::area(&corners.iter().copied().map(crate::geometry::to_f64).collect::<Vec<_>>())
                })
                .sum()
        };
        let tile = |index: usize| {
            let [x, y] = [index % 20, index / 20].map(|step| (step * 18 + index % 7) as f64 - 190.0);
            block([x, y, 0.0], [x + 10.0, y + 10.0, 2.0], "wall")
        };
        let under_one = floor_area(&tile(0));
        for stride in [1, 173] {
            let under_all = floor_area(&(0..400).map(|index| tile(index * stride % 400)).collect::<String>());
            assert!((under_one - under_all - 399.0).abs() < 0.01, "{under_all} of {under_one}");
        }
    }
}
