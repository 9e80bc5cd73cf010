//! Chooses the plane that divides a cell, for levels other than grids.

use super::planes::{PlaneId, PlanePool};
use crate::geometry::{Bounds, DVec3, PLANE_EPSILON, Plane, Side, polygon, to_f32};
use cgmath::Zero;
use rayon::prelude::*;

/// Only the planes with the most area are scored. The costs were tuned on real maps, for the least
/// area in the PVS: balance keeps leaves small, which matters more than anything in the flow.
const MAX_CANDIDATES: usize = 64;
const SPLIT_COST: f64 = 6.0;
const IMBALANCE_COST: f64 = 2.0;
const NON_AXIAL_COST: f64 = 30.0;
const COPLANAR_FACE_BONUS: f64 = 0.25;

/// Past this depth, or with more faces than this, cells are simply halved: a round room would
/// otherwise take one level of the tree for each of its faces.
const MAX_SCORED_DEPTH: usize = 64;
const MAX_SCORED_FACES: usize = 20_000;
const MIN_FACES_TO_HALVE: usize = 24;
const MIN_WORK_PER_THREAD: usize = 4000;
/// A hint is obeyed once its cell has no more faces than this, so that it cuts only its own room.
const MAX_FACES_FOR_HINT: usize = 300;

/// A polygon whose plane must divide the cell that it is in.
pub struct SplitterFace {
    pub plane: PlaneId,
    pub corners: Vec<DVec3>,
    pub is_hint: bool,
    area: f64,
    bounds: Bounds,
}

impl SplitterFace {
    pub fn new(plane: PlaneId, corners: Vec<DVec3>, is_hint: bool) -> Self {
        let area = polygon::area(&corners);
        let bounds = polygon::bounds(&corners);
        Self { plane: plane.unoriented(), corners, is_hint, area, bounds }
    }
}

struct SplitterCandidate {
    plane: PlaneId,
    area: f64,
    face_count: usize,
    is_hint: bool,
}

/// Returns the splitting plane, and its id if it is a face's. The faces must be sorted by plane.
pub fn choose(
    faces: &[SplitterFace],
    planes: &PlanePool,
    depth: usize,
    may_halve: bool,
) -> (Plane<f64>, Option<PlaneId>) {
    if may_halve && faces.len() > MIN_FACES_TO_HALVE && (depth > MAX_SCORED_DEPTH || faces.len() > MAX_SCORED_FACES) {
        return (halving_plane(faces), None);
    }
    let candidate = |group: &[SplitterFace]| SplitterCandidate {
        plane: group[0].plane,
        area: group.iter().map(|face| face.area).sum(),
        face_count: group.len(),
        is_hint: faces.len() <= MAX_FACES_FOR_HINT && group.iter().any(|face| face.is_hint),
    };
    let mut candidates: Vec<_> = faces.chunk_by(|a, b| a.plane == b.plane).map(candidate).collect();
    let mean_area = candidates.iter().map(|candidate| candidate.area).sum::<f64>() / faces.len() as f64;
    candidates.sort_by(|a, b| b.is_hint.cmp(&a.is_hint).then(b.area.total_cmp(&a.area)));
    candidates.truncate(if candidates[0].is_hint { 1 } else { MAX_CANDIDATES });
    let cost = |candidate: &SplitterCandidate| {
        let plane = planes.get(candidate.plane);
        let [front, back, cut] = count_sides(faces, plane, candidate.plane);
        let slant = if plane.aligned_axis().is_some() { 0.0 } else { NON_AXIAL_COST };
        let used_up = candidate.area / mean_area.max(1e-12) + candidate.face_count as f64;
        SPLIT_COST * cut + IMBALANCE_COST * (front - back).abs() + slant - COPLANAR_FACE_BONUS * used_up
    };
    let costs: Vec<_> = candidates.par_iter().with_min_len(MIN_WORK_PER_THREAD / faces.len() + 1).map(cost).collect();
    let best = costs.iter().zip(&candidates).min_by(|a, b| a.0.total_cmp(b.0)).expect("there are faces").1.plane;
    (*planes.get(best), Some(best))
}

/// How many faces are in front, behind and cut.
fn count_sides(faces: &[SplitterFace], plane: &Plane<f64>, plane_id: PlaneId) -> [f64; 3] {
    const MARGIN: f32 = 10.0 * PLANE_EPSILON as f32;
    let plane_f32 = plane.to_f32();
    let is_axial = plane.aligned_axis().is_some();
    let mut counts = [0.0; 3];
    for face in faces.iter().filter(|face| face.plane != plane_id) {
        let (min_distance, max_distance) = face.bounds.distance_range(&plane_f32);
        let side = match (max_distance > MARGIN, min_distance < -MARGIN) {
            (true, true) if is_axial => Side::Spanning,
            (true, true) => polygon::side(&face.corners, plane),
            (true, false) => Side::Front,
            (false, _) => Side::Back,
        };
        counts[match side {
            Side::Front | Side::On => 0,
            Side::Back => 1,
            Side::Spanning => 2,
        }] += 1.0;
    }
    counts
}

/// The plane that halves the faces' extent, across the axis along which they are most spread out.
fn halving_plane(faces: &[SplitterFace]) -> Plane<f64> {
    let spread = Bounds::from_points(faces.iter().map(|face| to_f32(polygon::centre(&face.corners))));
    let axis = (0..3).max_by(|&a, &b| spread.size()[a].total_cmp(&spread.size()[b])).unwrap_or(0);
    let mut normal = DVec3::zero();
    normal[axis] = 1.0;
    Plane { normal, offset: spread.centre()[axis].into() }
}
