//! Joins neighbouring polygons that look alike, wherever the two make one convex polygon.

use crate::geometry::{Bounds, polygon};
use crate::world::compile::input::SurfaceCorner;
use crate::world::compile::planes::{PlaneId, PlanePool};

/// The area by which rounding may change a polygon.
const AREA_EPSILON: f64 = 1e-4;
/// This limit keeps a floor of thousands of tiles from taking quadratic time.
const MAX_COMPARISONS: usize = 256;

pub struct MergePolygon {
    pub plane: PlaneId,
    pub material: u16,
    pub options: u16,
    pub appearance_hash: u64,
    pub corners: Vec<SurfaceCorner>,
}

pub fn merge_coplanar(mut pieces: Vec<MergePolygon>, planes: &PlanePool) -> Vec<MergePolygon> {
    let merge_key = |piece: &MergePolygon| (piece.material, piece.plane, piece.appearance_hash);
    pieces.sort_by_key(merge_key);
    let mut done: Vec<(MergePolygon, Bounds)> = Vec::with_capacity(pieces.len());
    for mut piece in pieces {
        let bounds = loop {
            let bounds = polygon::bounds(&piece.corners).expanded(0.001);
            let alike = done
                .iter()
                .enumerate()
                .rev()
                .take(MAX_COMPARISONS)
                .take_while(|(_, (other, _))| merge_key(other) == merge_key(&piece));
            let union = alike.filter(|(_, (_, other))| other.intersects(&bounds)).find_map(|(index, (other, _))| {
                let hull = polygon::convex_hull([&piece.corners[..], &other.corners].concat(), planes.get(piece.plane));
                (hull.len() >= 3
                    && (polygon::area(&hull) - polygon::area(&piece.corners) - polygon::area(&other.corners)).abs()
                        < AREA_EPSILON)
                    .then_some((index, hull))
            });
            let Some((index, hull)) = union else { break bounds };
            piece.corners = hull;
            done.swap_remove(index);
        };
        done.push((piece, bounds));
    }
    done.into_iter().map(|(piece, _)| piece).collect()
}
