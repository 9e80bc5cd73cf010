//! CSG: removes the parts of a brush's sides that lie inside other brushes.

use super::{Brush, BrushRole, BrushSet, BrushSide};
use crate::geometry::Side;
use crate::geometry::polygon::{self, PolygonCorner};
use cgmath::InnerSpace;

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
        let mut neighbours = Vec::new();
        self.bvh.query_bounds(&polygon::bounds(&corners), |other| {
            let brush = &self.brushes[other as usize];
            neighbours.extend(
                (other as usize != index && brush.model == own.model && hides(brush.role)).then_some(other as usize),
            );
        });
        neighbours.sort_unstable();
        neighbours.into_iter().fold(vec![corners], |pieces, other| {
            // Where two faces coincide, the opaque brush wins, or else the later one.
            let wins_ties = (own.role.is_opaque(), index) > (self.brushes[other].role.is_opaque(), other);
            let mut remaining = Vec::new();
            pieces
                .into_iter()
                .for_each(|piece| self.subtract(piece, side, &self.brushes[other], wins_ties, &mut remaining));
            remaining
        })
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
