//! Joins neighbouring polygons that look alike, wherever the two make one convex polygon.

use crate::geometry::{Bounds, polygon};
use crate::sorting::Arrange;
use crate::world::compile::blueprint::MappedCorner;
use crate::world::compile::planes::{PlaneId, Planes};

/// The area by which rounding may change a polygon.
const SLACK: f64 = 1e-4;
/// This limit keeps a floor of thousands of tiles from taking quadratic time.
const MOST_TO_COMPARE: usize = 256;

pub struct Piece {
    pub plane: PlaneId,
    pub material: u16,
    pub dressing: u64,
    pub corners: Vec<MappedCorner>,
}

pub fn joined(mut pieces: Vec<Piece>, planes: &Planes) -> Vec<Piece> {
    let kind = |piece: &Piece| (piece.material, piece.plane, piece.dressing);
    pieces.arrange_by_key(kind);
    let mut done: Vec<(Piece, Bounds)> = Vec::with_capacity(pieces.len());
    for mut piece in pieces {
        let bounds = loop {
            let bounds = polygon::bounds(&piece.corners).grown(0.001);
            let alike = done
                .iter()
                .enumerate()
                .rev()
                .take(MOST_TO_COMPARE)
                .take_while(|(_, (other, _))| kind(other) == kind(&piece));
            let union = alike.filter(|(_, (_, other))| other.touches(&bounds)).find_map(|(place, (other, _))| {
                let hull = polygon::hull([&piece.corners[..], &other.corners].concat(), planes.get(piece.plane));
                (hull.len() >= 3
                    && (polygon::area(&hull) - polygon::area(&piece.corners) - polygon::area(&other.corners)).abs()
                        < SLACK)
                    .then_some((place, hull))
            });
            let Some((place, hull)) = union else { break bounds };
            piece.corners = hull;
            done.swap_remove(place);
        };
        done.push((piece, bounds));
    }
    done.into_iter().map(|(piece, _)| piece).collect()
}
