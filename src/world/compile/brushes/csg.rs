//! CSG: removes the parts of a brush's sides that lie inside other brushes.

use super::{Brush, BrushSide, Brushwork, Role};
use crate::geometry::Side;
use crate::geometry::polygon::{self, Corner};
use cgmath::InnerSpace;

impl Brushwork {
    /// The pieces of a side of brush `index` that lie outside every brush for whose role `hides` is true.
    pub(super) fn uncovered<C: Corner>(
        &self,
        number: usize,
        side: &BrushSide,
        corners: Vec<C>,
        hides: impl Fn(Role) -> bool,
    ) -> Vec<Vec<C>> {
        let own = &self.brushes[number];
        let mut neighbours = Vec::new();
        self.bvh.touching(&polygon::bounds(&corners), |other| {
            let brush = &self.brushes[other as usize];
            neighbours.extend(
                (other as usize != number && brush.model == own.model && hides(brush.role)).then_some(other as usize),
            );
        });
        neighbours.sort_unstable();
        neighbours.into_iter().fold(vec![corners], |pieces, other| {
            // Where two faces coincide, the opaque brush wins, or else the later one.
            let wins_ties = (own.role.is_opaque(), number) > (self.brushes[other].role.is_opaque(), other);
            let mut left = Vec::new();
            pieces.into_iter().for_each(|piece| self.subtract(piece, side, &self.brushes[other], wins_ties, &mut left));
            left
        })
    }

    fn subtract<C: Corner>(
        &self,
        piece: Vec<C>,
        side: &BrushSide,
        brush: &Brush,
        wins_ties: bool,
        left: &mut Vec<Vec<C>>,
    ) {
        let normal = self.planes.get(side.plane).normal;
        let planes = || brush.sides.iter().map(|side| self.planes.get(side.plane));
        let is_outside = |corners: &[C], plane: &crate::geometry::Plane<f64>| match polygon::side(corners, plane) {
            Side::Front => true,
            Side::On => wins_ties && normal.dot(plane.normal) > 0.0,
            Side::Back | Side::Spanning => false,
        };
        if planes().any(|plane| is_outside(&piece, plane)) {
            return left.push(piece);
        }
        let first = left.len();
        let mut inside = piece.clone();
        for plane in planes() {
            if is_outside(&inside, plane) {
                // The piece misses the brush after all, and need not be cut.
                left.truncate(first);
                return left.push(piece);
            }
            if polygon::side(&inside, plane) == Side::Spanning {
                let [beyond, within] = polygon::split(&inside, plane);
                left.push(beyond);
                inside = within;
            }
        }
    }
}
