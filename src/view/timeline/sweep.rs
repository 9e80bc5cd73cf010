//! Extrudes a 2D shape along time, as one band for each edge however many instants it lasts.

use super::surfaces::REPEAT;
use crate::geometry::{DVec2, Vertex, narrow};
use crate::timeline::{INSTANT_DEPTH, Shape};
use cgmath::{InnerSpace, VectorSpace, vec2};

/// Bands are cut to this depth, which keeps texture coordinates small.
const LONGEST_BAND: f64 = 10.0;
/// A shape with more edges is drawn in uncut bands.
const MOST_EDGES_CUT: usize = 500;

/// A depth, and where a shape's origin is there.
pub type Knot = (f64, DVec2);

#[derive(Clone, Copy)]
pub struct Sweep<'a> {
    pub shape: &'a Shape,
    pub tint: [u8; 4],
    /// Whether the sides can be seen from within too.
    pub is_hollow: bool,
}

/// Finds the few knots through which a moving shape passes between two instants, both included.
pub fn knots(instants: [u32; 2], place: impl Fn(u32) -> DVec2, into: &mut Vec<Knot>) {
    let [first, last] = instants;
    into.clear();
    into.push((f64::from(first) * INSTANT_DEPTH, place(first)));
    let mut here = place(first);
    let mut step = vec2(0.0, 0.0);
    for instant in first..=last {
        let next = place(last.min(instant + 1));
        if (next - here - step).magnitude2() > 1e-8 {
            into.push(((f64::from(instant) + 0.5) * INSTANT_DEPTH, here));
        }
        step = next - here;
        here = next;
    }
    into.push((f64::from(last + 1) * INSTANT_DEPTH, here));
}

impl<'a> Sweep<'a> {
    pub fn of(shape: &'a Shape) -> Self {
        Self { shape, tint: [255; 4], is_hollow: false }
    }

    fn vertex(&self, point: DVec2, (depth, origin): Knot, uv: [f64; 2], light: f64) -> Vertex {
        let [red, green, blue] = [0, 1, 2].map(|channel| (f64::from(self.tint[channel]) * light) as u8);
        Vertex {
            position: narrow((point + origin).extend(depth)).into(),
            uv: uv.map(|part| (part / REPEAT) as f32),
            colour: [red, green, blue, self.tint[3]],
        }
    }

    /// Extrudes the shape through the knots. Each end gets a cap, unless the shape has too many edges.
    pub fn along(&self, knots: &[Knot], into: &mut Vec<Vertex>) {
        let longest = if self.shape.outline.len() > MOST_EDGES_CUT { f64::INFINITY } else { LONGEST_BAND };
        for leg in knots.windows(2) {
            let mut from = leg[0];
            let to = leg[1];
            while from.0 < to.0 {
                let depth = to.0.min(((from.0 / longest + 1e-9).floor() + 1.0) * longest);
                let next = (depth, from.1.lerp(to.1, (depth - from.0) / (to.0 - from.0)));
                self.band(from, next, into);
                from = next;
            }
        }
        if let (Some(&first), Some(&last), true) = (knots.first(), knots.last(), longest.is_finite()) {
            self.lid(first, false, into);
            self.lid(last, true, into);
        }
    }

    pub fn band(&self, from: Knot, to: Knot, into: &mut Vec<Vertex>) {
        let start = (from.0 / REPEAT).floor() * REPEAT;
        let slope = (to.1 - from.1) / (to.0 - from.0);
        for &[a, b] in &self.shape.outline {
            let along = (b - a).normalize();
            let outward = vec2(along.y, -along.x);
            let normal = outward.extend(-slope.dot(outward)).normalize();
            let light = (0.82 + 0.18 * normal.y - 0.07 * normal.x - 0.12 * normal.z).min(1.0);
            let first = (a.dot(along) / REPEAT).floor() * REPEAT;
            let corners = [(b, from), (b, to), (a, to), (a, from)];
            let [p, q, r, s] = corners
                .map(|(point, knot)| self.vertex(point, knot, [point.dot(along) - first, knot.0 - start], light));
            into.extend([p, q, r, p, r, s]);
            // The underside would share its depth with the floor.
            if self.is_hollow && outward.y > -0.99 {
                into.extend([p, r, q, p, s, r]);
            }
        }
    }

    pub fn lid(&self, at: Knot, faces_the_future: bool, into: &mut Vec<Vertex>) {
        for &[a, b, c] in &self.shape.triangles {
            let corners = if faces_the_future { [a, b, c] } else { [a, c, b] };
            into.extend(corners.map(|point| self.vertex(point, at, point.into(), 0.88)));
        }
    }
}
