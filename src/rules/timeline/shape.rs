//! A 2D solid, and its collision tests against a 1 × 1 body. A body's position is the middle of its underside.

use crate::formats::obj::Obj;
use crate::geometry::{Bounds, Bvh, DVec2, to_f32};
use cgmath::{InnerSpace, vec2};

/// A body rests this far from where it would be inside, so it fits a gap of exactly its size.
pub const SKIN_WIDTH: f64 = 1e-4;
/// Rounding never takes a body this deep, so it cannot snag on a seam.
const EPSILON: f64 = 1e-8;

pub type Triangle2d = [DVec2; 3];

pub struct Shape {
    /// Triangles are anticlockwise. One with no area is a wall with no thickness.
    pub triangles: Vec<Triangle2d>,
    /// The edges that no neighbour shares, with the solid on their left.
    pub outline: Vec<[DVec2; 2]>,
    pub bounds: [DVec2; 2],
    bvh: Bvh,
}

#[derive(Clone, Copy, Debug)]
pub struct ShapeHit {
    /// How far along the trace the body would enter the solid, from 0 to 1.
    pub fraction: f64,
    pub normal: DVec2,
}

impl ShapeHit {
    /// The fraction of `delta` after which the body rests against the surface, `SKIN_WIDTH` away from it.
    pub fn rest_fraction(&self, delta: DVec2) -> f64 {
        (self.fraction + SKIN_WIDTH / delta.dot(self.normal)).max(0.0)
    }
}

pub fn bounds_of_points(points: impl IntoIterator<Item = DVec2>) -> [DVec2; 2] {
    let empty = [vec2(f64::MAX, f64::MAX), vec2(f64::MIN, f64::MIN)];
    points.into_iter().fold(empty, |[low, high], point| [low.zip(point, f64::min), high.zip(point, f64::max)])
}

/// The box round a body that moves by `delta`, with a margin.
pub(super) fn body_sweep(from: DVec2, delta: DVec2) -> [DVec2; 2] {
    let [low, high] = bounds_of_points([from, from + delta]);
    [low - vec2(0.55, 0.05), high + vec2(0.55, 1.05)]
}

pub(super) fn bounds_3d([low, high]: [DVec2; 2]) -> Bounds {
    Bounds { min: to_f32(low.extend(0.0)), max: to_f32(high.extend(1.0)) }
}

/// Each separating axis, with how far the body is outside the triangle along it before and after the move.
#[inline]
fn separating_axes(triangle: &Triangle2d, from: DVec2, delta: DVec2) -> impl Iterator<Item = (DVec2, f64, f64)> {
    let middle = from + vec2(0.0, 0.5);
    let [low, high] = bounds_of_points(*triangle);
    let axis_aligned = [(vec2(0.0, 1.0), high), (vec2(0.0, -1.0), low), (vec2(1.0, 0.0), high), (vec2(-1.0, 0.0), low)];
    let slanted = (0..3).filter_map(|edge| {
        let along = triangle[(edge + 1) % 3] - triangle[edge];
        (along.x != 0.0 && along.y != 0.0).then(|| (vec2(along.y, -along.x) / along.magnitude(), triangle[edge]))
    });
    axis_aligned.into_iter().chain(slanted).map(move |(normal, on): (DVec2, DVec2)| {
        let gap = (middle - on).dot(normal) - 0.5 * (normal.x.abs() + normal.y.abs()) + SKIN_WIDTH;
        (normal, gap, gap + delta.dot(normal))
    })
}

fn trace_triangle(triangle: &Triangle2d, from: DVec2, delta: DVec2) -> Option<ShapeHit> {
    let mut entry = None::<ShapeHit>;
    let mut exit = 1.0f64;
    for (normal, start, end) in separating_axes(triangle, from, delta) {
        match (start > -EPSILON, end > -EPSILON) {
            (true, true) => return None,
            (true, false) => {
                let fraction = (start / (start - end)).max(0.0);
                entry = entry.filter(|entry| entry.fraction >= fraction).or(Some(ShapeHit { fraction, normal }));
            }
            (false, true) => exit = exit.min((start + EPSILON) / (start - end)),
            (false, false) => {}
        }
    }
    entry.filter(|entry| entry.fraction < exit)
}

impl From<&Obj> for Shape {
    fn from(obj: &Obj) -> Self {
        let triangles = obj.faces.iter().flat_map(|face| obj.triangles(face));
        Self::new(triangles.map(|corners| corners.map(|corner| obj.positions[corner.position as usize].truncate())))
    }
}

impl Shape {
    /// The triangles may overlap and face either way, as those of a 3D solid do once it is flattened.
    pub fn new(triangles: impl IntoIterator<Item = Triangle2d>) -> Self {
        let key = |point: &DVec2| [point.x, point.y].map(|component| (component + 0.0).to_bits());
        let area = |[a, b, c]: &Triangle2d| (b - a).perp_dot(c - a);
        let ordered = |mut triangle: Triangle2d| {
            triangle.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
            let [a, b, c] = triangle;
            match area(&triangle) {
                area if area.abs() < 1e-12 => [a, c, c],
                area if area < 0.0 => [a, c, b],
                _ => triangle,
            }
        };
        let mut triangles: Vec<_> = triangles.into_iter().map(ordered).filter(|[a, b, _]| a != b).collect();
        triangles.sort_by_key(|triangle| triangle.each_ref().map(key));
        triangles.dedup();

        let filled = triangles.iter().filter(|[_, b, c]| b != c);
        let mut edges: Vec<_> = filled.flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
        edges.sort_by_key(|edge| edge.each_ref().map(key));
        edges.dedup();
        let has_edge = |edge: [DVec2; 2]| {
            edges.binary_search_by_key(&edge.each_ref().map(key), |edge| edge.each_ref().map(key)).is_ok()
        };
        // The sides of an extruded solid flatten onto edges that the shape has already.
        triangles.retain(|&[a, b, c]| b != c || !(has_edge([a, b]) || has_edge([b, a])));
        let walls = triangles.iter().filter(|[_, b, c]| b == c).flat_map(|&[a, b, _]| [[a, b], [b, a]]);
        let outline = edges.iter().copied().filter(|&[a, b]| !has_edge([b, a])).chain(walls).collect();
        Self {
            bvh: Bvh::new((0..).zip(triangles.iter().map(|&triangle| bounds_3d(bounds_of_points(triangle))))),
            bounds: bounds_of_points(
                triangles.iter().flatten().copied().chain(triangles.is_empty().then_some(vec2(0.0, 0.0))),
            ),
            triangles,
            outline,
        }
    }

    pub fn triangles_near(&self, [low, high]: [DVec2; 2], mut visit: impl FnMut(&Triangle2d)) {
        let [own_low, own_high] = self.bounds;
        if low.x <= own_high.x && high.x >= own_low.x && low.y <= own_high.y && high.y >= own_low.y {
            self.bvh.query_bounds(&bounds_3d([low, high]), |index| visit(&self.triangles[index as usize]));
        }
    }

    fn triangles_along(&self, from: DVec2, delta: DVec2, visit: impl FnMut(&Triangle2d)) {
        self.triangles_near(body_sweep(from, delta), visit);
    }

    /// The first hit of a body that moves by `delta`. A triangle that the body starts inside does not block it.
    pub fn trace(&self, from: DVec2, delta: DVec2) -> Option<ShapeHit> {
        let mut first = None::<ShapeHit>;
        self.triangles_along(from, delta, |triangle| {
            first = trace_triangle(triangle, from, delta)
                .filter(|hit| first.is_none_or(|first| hit.fraction < first.fraction))
                .or(first);
        });
        first
    }

    /// Whether a body is inside, or less than a small `margin` outside.
    pub fn overlaps(&self, position: DVec2, margin: f64) -> bool {
        let mut overlaps = false;
        let no_delta = vec2(0.0, 0.0);
        self.triangles_along(position, no_delta, |triangle| {
            overlaps |= separating_axes(triangle, position, no_delta).all(|(_, gap, _)| gap <= margin - EPSILON)
        });
        overlaps
    }

    /// How far a body must rise to be clear of the triangles that it is inside.
    pub fn penetration_depth(&self, position: DVec2) -> f64 {
        let mut depth = 0.0f64;
        let no_delta = vec2(0.0, 0.0);
        self.triangles_along(position, no_delta, |triangle| {
            if separating_axes(triangle, position, no_delta).all(|(_, gap, _)| gap <= -EPSILON) {
                let upward = separating_axes(triangle, position, no_delta).filter(|(normal, ..)| normal.y > 0.0);
                depth =
                    depth.max(upward.map(|(normal, gap, _)| (SKIN_WIDTH - gap) / normal.y).fold(f64::MAX, f64::min));
            }
        });
        depth
    }
}
