//! Chooses the plane that divides a cell, for levels other than grids.

use super::planes::{PlaneId, Planes};
use crate::geometry::{Bounds, DVec3, ON_PLANE, Plane, Side, narrow, polygon};
use cgmath::Zero;
use rayon::prelude::*;

/// Only the planes with the most area are scored. The costs were tuned on real maps, for the least
/// area in the PVS: balance keeps leaves small, which matters more than anything in the flow.
const MOST_CANDIDATES: usize = 64;
const COST_OF_A_CUT: f64 = 6.0;
const COST_OF_IMBALANCE: f64 = 2.0;
const COST_OF_A_SLANT: f64 = 30.0;
const WORTH_OF_A_FACE: f64 = 0.25;

/// Past this depth, or with more faces than this, cells are simply halved: a round room would
/// otherwise take one level of the tree for each of its faces.
const DEEPEST_BY_FACES: usize = 64;
const MOST_FACES_TO_WEIGH: usize = 20_000;
const FEWEST_FACES_TO_HALVE: usize = 24;
const WORK_WORTH_A_THREAD: usize = 4000;
/// A hint is obeyed once its cell has no more faces than this, so that it cuts only its own room.
const HINTS_REACH: usize = 300;

/// A polygon whose plane must divide the cell that it is in.
pub struct Face {
    pub plane: PlaneId,
    pub corners: Vec<DVec3>,
    pub is_hint: bool,
    area: f64,
    bounds: Bounds,
}

impl Face {
    pub fn new(plane: PlaneId, corners: Vec<DVec3>, is_hint: bool) -> Self {
        let area = polygon::area(&corners);
        let bounds = polygon::bounds(&corners);
        Self { plane: plane.either_way(), corners, is_hint, area, bounds }
    }
}

struct Candidate {
    plane: PlaneId,
    area: f64,
    faces: usize,
    is_hint: bool,
}

/// Returns the splitting plane, and its id if it is a face's. The faces must be sorted by plane.
pub fn choose(faces: &[Face], planes: &Planes, depth: usize, may_halve: bool) -> (Plane<f64>, Option<PlaneId>) {
    if may_halve
        && faces.len() > FEWEST_FACES_TO_HALVE
        && (depth > DEEPEST_BY_FACES || faces.len() > MOST_FACES_TO_WEIGH)
    {
        return (halving(faces), None);
    }
    let candidate = |group: &[Face]| Candidate {
        plane: group[0].plane,
        area: group.iter().map(|face| face.area).sum(),
        faces: group.len(),
        is_hint: faces.len() <= HINTS_REACH && group.iter().any(|face| face.is_hint),
    };
    let mut candidates: Vec<_> = faces.chunk_by(|a, b| a.plane == b.plane).map(candidate).collect();
    let mean_area = candidates.iter().map(|candidate| candidate.area).sum::<f64>() / faces.len() as f64;
    candidates.sort_by(|a, b| b.is_hint.cmp(&a.is_hint).then(b.area.total_cmp(&a.area)));
    candidates.truncate(if candidates[0].is_hint { 1 } else { MOST_CANDIDATES });
    let cost = |candidate: &Candidate| {
        let plane = planes.get(candidate.plane);
        let [front, back, cut] = count_sides(faces, plane, candidate.plane);
        let slant = if plane.axis().is_some() { 0.0 } else { COST_OF_A_SLANT };
        let used_up = candidate.area / mean_area.max(1e-12) + candidate.faces as f64;
        COST_OF_A_CUT * cut + COST_OF_IMBALANCE * (front - back).abs() + slant - WORTH_OF_A_FACE * used_up
    };
    let costs: Vec<_> = candidates.par_iter().with_min_len(WORK_WORTH_A_THREAD / faces.len() + 1).map(cost).collect();
    let best = costs.iter().zip(&candidates).min_by(|a, b| a.0.total_cmp(b.0)).expect("there are faces").1.plane;
    (*planes.get(best), Some(best))
}

/// How many faces are in front, behind and cut.
fn count_sides(faces: &[Face], plane: &Plane<f64>, own: PlaneId) -> [f64; 3] {
    const MARGIN: f32 = 10.0 * ON_PLANE as f32;
    let rough = plane.narrowed();
    let is_axial = plane.axis().is_some();
    let mut counts = [0.0; 3];
    for face in faces.iter().filter(|face| face.plane != own) {
        let (least, greatest) = face.bounds.distances(&rough);
        let side = match (greatest > MARGIN, least < -MARGIN) {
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
fn halving(faces: &[Face]) -> Plane<f64> {
    let spread = Bounds::around(faces.iter().map(|face| narrow(polygon::middle(&face.corners))));
    let axis = (0..3).max_by(|&a, &b| spread.size()[a].total_cmp(&spread.size()[b])).unwrap_or(0);
    let mut normal = DVec3::zero();
    normal[axis] = 1.0;
    Plane { normal, offset: spread.centre()[axis].into() }
}
