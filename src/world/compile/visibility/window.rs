//! Rectangles on portals, and the anti-penumbra between two of them (W7).
//!
//! Everything here is a rectangle or eight planes, so nothing is allocated and the eight go through
//! the CPU's vector lanes together.

use crate::geometry::{DVec3, Plane, Vec3, polygon, to_f32};
use cgmath::InnerSpace;

/// Sight that must squeeze through less than this only grazes an edge.
const MIN_WIDTH: f32 = 1e-3;
/// A corner this close to a plane lies on it, for all that `f32` can tell.
const TOUCH_DISTANCE: f32 = 1e-3;
const MAX_SLOPE: f32 = 1e4;

/// A portal's plane, with two axes in it.
#[derive(Clone, Copy)]
pub struct PortalFrame {
    axes: [Vec3; 2],
    /// The direction in which sight passes.
    pub normal: Vec3,
    pub offset: f32,
}

/// A rectangle along a frame's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PortalWindow {
    low: [f32; 2],
    high: [f32; 2],
}

/// The smallest rectangle around a portal that lies along one of its edges.
pub fn bounding_window(corners: &[DVec3], plane: &Plane<f64>) -> (PortalFrame, PortalWindow) {
    let along = |edge: DVec3| {
        let axes = [edge, plane.normal.cross(edge)];
        let extent = |axis: DVec3, pick: fn(f64, f64) -> f64| {
            corners.iter().map(|&corner| axis.dot(corner)).reduce(pick).unwrap_or(0.0) as f32
        };
        let frame = PortalFrame { axes: axes.map(to_f32), normal: to_f32(plane.normal), offset: plane.offset as f32 };
        (
            frame,
            PortalWindow {
                low: axes.map(|axis| extent(axis, f64::min)),
                high: axes.map(|axis| extent(axis, f64::max)),
            },
        )
    };
    let edges = polygon::edges(corners)
        .map(|(from, to)| to - from)
        .filter(|edge| edge.magnitude2() > 1e-6)
        .map(DVec3::normalize);
    edges.map(along).fold(
        along(plane.tangents()[0]),
        |best, other| if other.1.area() < 0.99 * best.1.area() { other } else { best },
    )
}

impl PortalFrame {
    pub fn flipped(&self) -> Self {
        Self { normal: -self.normal, offset: -self.offset, ..*self }
    }

    #[inline(always)]
    fn corners(&self, PortalWindow { low, high }: PortalWindow) -> [Vec3; 4] {
        let origin = self.normal * self.offset;
        [[low[0], low[1]], [high[0], low[1]], [high[0], high[1]], [low[0], high[1]]]
            .map(|[u, v]| origin + self.axes[0] * u + self.axes[1] * v)
    }

    /// The rectangle around the part of a window that is in front of another frame, if any part is.
    #[inline(always)]
    pub fn clip_to_front(&self, window: PortalWindow, other: &PortalFrame) -> Option<PortalWindow> {
        let lane = |value| [value];
        let normal = other.normal;
        let origin = self.normal * self.offset;
        let [a, b] = self.axes.map(|axis| normal.dot(axis));
        // A portal in the very plane of the other is not ahead of it.
        window.clip(lane(a), lane(b), lane(normal.dot(origin) - other.offset - TOUCH_DISTANCE / 2.0))
    }
}

impl PortalWindow {
    pub fn area(&self) -> f32 {
        (self.high[0] - self.low[0]) * (self.high[1] - self.low[1])
    }

    /// The rectangle around the part of this window where every `a·u + b·v + c` is positive.
    #[inline(always)]
    fn clip<const N: usize>(self, a: [f32; N], b: [f32; N], c: [f32; N]) -> Option<Self> {
        let Self { low, high } = self;
        let greater = |x: f32, y: f32| if x > y { x } else { y };
        // Each function's value at the corner where it is greatest.
        let best: [f32; N] = std::array::from_fn(|n| {
            greater(a[n] * low[0], a[n] * high[0]) + greater(b[n] * low[1], b[n] * high[1]) + c[n]
        });
        if best.iter().fold(false, |is_out, &value| is_out | (value <= 0.0)) {
            return None;
        }
        let mut kept = self;
        for (axis, slopes) in [a, b].into_iter().enumerate() {
            // The fraction of each function that is lost for each unit away from its best corner.
            let rates: [f32; N] = std::array::from_fn(|n| slopes[n] / best[n]);
            let (rising, falling) = rates
                .iter()
                .fold((0.0, 0.0), |(rising, falling), &rate| (greater(rate, rising), greater(-rate, falling)));
            kept.low[axis] = greater(high[axis] - 1.0 / rising, low[axis]);
            kept.high[axis] = -greater(-low[axis] - 1.0 / falling, -high[axis]);
        }
        (kept.high[0] - kept.low[0] > MIN_WIDTH && kept.high[1] - kept.low[1] > MIN_WIDTH).then_some(kept)
    }

    #[inline(always)]
    pub fn contains(&self, other: &PortalWindow) -> bool {
        (0..2).all(|axis| {
            other.low[axis] >= self.low[axis] - MIN_WIDTH / 4.0 && other.high[axis] <= self.high[axis] + MIN_WIDTH / 4.0
        })
    }

    #[inline(always)]
    pub fn union(self, other: PortalWindow) -> PortalWindow {
        PortalWindow {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }
}

/// A line through two windows goes on in front of all these planes.
pub struct AntiPenumbra {
    normals: [[f32; 8]; 3],
    offsets: [f32; 8],
}

impl AntiPenumbra {
    #[inline(always)]
    pub fn new(source: (&PortalFrame, PortalWindow), pass: (&PortalFrame, PortalWindow)) -> Self {
        let mut penumbra = Self { normals: [[0.0; 8]; 3], offsets: [0.0; 8] };
        penumbra.add_separating_planes(0, source, pass.0.corners(pass.1), 1.0);
        penumbra.add_separating_planes(4, (&pass.0.flipped(), pass.1), source.0.corners(source.1), -1.0);
        penumbra
    }

    /// Swings a plane about each edge of a window until it touches the other's corners, which are in
    /// front of the frame. With a `sign` of 1, the planes face those corners.
    #[inline(always)]
    fn add_separating_planes(
        &mut self,
        first: usize,
        (frame, window): (&PortalFrame, PortalWindow),
        corners: [Vec3; 4],
        sign: f32,
    ) {
        let local = corners.map(|corner| {
            [frame.axes[0].dot(corner), frame.axes[1].dot(corner), frame.normal.dot(corner) - frame.offset]
        });
        // For each edge, the least that a corner lies beyond it for each unit of height.
        let mut slopes = [MAX_SLOPE; 4];
        let mut touch = |[u, v, height]: [f32; 3]| {
            let (slack, inverse) = if height > TOUCH_DISTANCE { (0.0, 1.0 / height) } else { (TOUCH_DISTANCE, 1e12) };
            let beyond = [u - window.high[0], window.low[0] - u, v - window.high[1], window.low[1] - v];
            for (slope, beyond) in slopes.iter_mut().zip(beyond) {
                let own = (beyond + slack) * inverse;
                *slope = if own < *slope { own } else { *slope };
            }
        };
        for (index, &corner) in local.iter().enumerate() {
            let next = local[(index + 1) % 4];
            if corner[2] >= -TOUCH_DISTANCE {
                touch(corner);
            }
            if (corner[2] < -TOUCH_DISTANCE) != (next[2] < -TOUCH_DISTANCE) {
                let fraction = (corner[2] / (corner[2] - next[2])).clamp(0.0, 1.0);
                touch([
                    corner[0] + (next[0] - corner[0]) * fraction,
                    corner[1] + (next[1] - corner[1]) * fraction,
                    0.0,
                ]);
            }
        }
        let edges = [
            (frame.axes[0], window.high[0]),
            (-frame.axes[0], -window.low[0]),
            (frame.axes[1], window.high[1]),
            (-frame.axes[1], -window.low[1]),
        ];
        for (lane, ((outwards, edge), slope)) in (first..).zip(edges.into_iter().zip(slopes)) {
            let (normal, offset) = match slope.abs() < MAX_SLOPE {
                true => ((outwards - frame.normal * slope) * sign, (edge - frame.offset * slope) * sign),
                false => (Vec3::new(0.0, 0.0, 0.0), -1.0),
            };
            (0..3).for_each(|axis| self.normals[axis][lane] = normal[axis]);
            self.offsets[lane] = offset;
        }
    }

    /// The rectangle around the part of a window that lies in the anti-penumbra, if any part does.
    #[inline(always)]
    pub fn clip_window(&self, frame: &PortalFrame, window: PortalWindow) -> Option<PortalWindow> {
        let [x, y, z] = &self.normals;
        let along = |vector: Vec3| -> [f32; 8] {
            std::array::from_fn(|lane| x[lane] * vector.x + y[lane] * vector.y + z[lane] * vector.z)
        };
        let a = along(frame.axes[0]);
        let b = along(frame.axes[1]);
        let origin = along(frame.normal * frame.offset);
        let c = std::array::from_fn(|lane| origin[lane] - self.offsets[lane]);
        let first = window.clip(a, b, c)?;
        if first == window { Some(first) } else { first.clip(a, b, c) }
    }
}
