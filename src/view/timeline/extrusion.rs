//! Extrudes a 2D shape along time, as one band for each edge however many instants it lasts.

use super::surfaces::TEXTURE_WORLD_SIZE;
use crate::geometry::{DVec2, Vertex, to_f32};
use crate::rules::timeline::{INSTANT_DEPTH, Shape};
use cgmath::{InnerSpace, VectorSpace, vec2};

/// Bands are cut to this depth, which keeps texture coordinates small.
const MAX_BAND_DEPTH: f64 = 10.0;
/// A shape with more edges is drawn in uncut bands.
const MAX_EDGES_TO_SPLIT: usize = 500;

/// A depth, and where a shape's origin is there.
pub type Knot = (f64, DVec2);

#[derive(Clone, Copy)]
pub struct Extrusion<'a> {
    pub shape: &'a Shape,
    pub tint: [u8; 4],
    /// Whether the sides can be seen from within too.
    pub is_two_sided: bool,
}

/// Finds the few knots through which a moving shape passes between two instants, both included.
pub fn knots(instants: [u32; 2], position_at: impl Fn(u32) -> DVec2, into: &mut Vec<Knot>) {
    let [first, last] = instants;
    into.clear();
    into.push((f64::from(first) * INSTANT_DEPTH, position_at(first)));
    let mut current = position_at(first);
    let mut step = vec2(0.0, 0.0);
    for instant in first..=last {
        let next = position_at(last.min(instant + 1));
        if (next - current - step).magnitude2() > 1e-8 {
            into.push(((f64::from(instant) + 0.5) * INSTANT_DEPTH, current));
        }
        step = next - current;
        current = next;
    }
    into.push((f64::from(last + 1) * INSTANT_DEPTH, current));
}

impl<'a> Extrusion<'a> {
    pub fn new(shape: &'a Shape) -> Self {
        Self { shape, tint: [255; 4], is_two_sided: false }
    }

    fn vertex(&self, point: DVec2, (depth, origin): Knot, uv: [f64; 2], light: f64) -> Vertex {
        let [red, green, blue] = [0, 1, 2].map(|channel| (f64::from(self.tint[channel]) * light) as u8);
        Vertex {
            position: to_f32((point + origin).extend(depth)).into(),
            uv: uv.map(|component| (component / TEXTURE_WORLD_SIZE) as f32),
            colour: [red, green, blue, self.tint[3]],
        }
    }

    /// Extrudes the shape through the knots. Each end gets a cap, unless the shape has too many edges.
    pub fn extrude(&self, knots: &[Knot], into: &mut Vec<Vertex>) {
        let max_depth = if self.shape.outline.len() > MAX_EDGES_TO_SPLIT { f64::INFINITY } else { MAX_BAND_DEPTH };
        for segment in knots.windows(2) {
            let mut from = segment[0];
            let to = segment[1];
            while from.0 < to.0 {
                let depth = to.0.min(((from.0 / max_depth + 1e-9).floor() + 1.0) * max_depth);
                let next = (depth, from.1.lerp(to.1, (depth - from.0) / (to.0 - from.0)));
                self.add_band(from, next, into);
                from = next;
            }
        }
        if let (Some(&first), Some(&last), true) = (knots.first(), knots.last(), max_depth.is_finite()) {
            self.add_cap(first, false, into);
            self.add_cap(last, true, into);
        }
    }

    pub fn add_band(&self, from: Knot, to: Knot, into: &mut Vec<Vertex>) {
        let start = (from.0 / TEXTURE_WORLD_SIZE).floor() * TEXTURE_WORLD_SIZE;
        let slope = (to.1 - from.1) / (to.0 - from.0);
        for &[a, b] in &self.shape.outline {
            let along = (b - a).normalize();
            let outward = vec2(along.y, -along.x);
            let normal = outward.extend(-slope.dot(outward)).normalize();
            let light = (0.82 + 0.18 * normal.y - 0.07 * normal.x - 0.12 * normal.z).min(1.0);
            let first = (a.dot(along) / TEXTURE_WORLD_SIZE).floor() * TEXTURE_WORLD_SIZE;
            let corners = [(b, from), (b, to), (a, to), (a, from)];
            let [p, q, r, s] = corners
                .map(|(point, knot)| self.vertex(point, knot, [point.dot(along) - first, knot.0 - start], light));
            into.extend([p, q, r, p, r, s]);
            // The underside would share its depth with the floor.
            if self.is_two_sided && outward.y > -0.99 {
                into.extend([p, r, q, p, s, r]);
            }
        }
    }

    pub fn add_cap(&self, knot: Knot, faces_future: bool, into: &mut Vec<Vertex>) {
        for &[a, b, c] in &self.shape.triangles {
            let corners = if faces_future { [a, b, c] } else { [a, c, b] };
            into.extend(corners.map(|point| self.vertex(point, knot, point.into(), 0.88)));
        }
    }
}
