//! Convex polygons, as slices of corners.

use super::{Bounds, DVec3, PLANE_EPSILON, Plane, Side, Vec3, to_f32};
use cgmath::{InnerSpace, VectorSpace, Zero};

/// A polygon's corner, with whatever a cut must interpolate (W5).
pub trait PolygonCorner: Copy {
    fn position(&self) -> DVec3;
    fn interpolate(&self, other: &Self, fraction: f64) -> Self;
}

impl PolygonCorner for DVec3 {
    fn position(&self) -> DVec3 {
        *self
    }

    fn interpolate(&self, other: &Self, fraction: f64) -> Self {
        self.lerp(*other, fraction)
    }
}

/// Pairs each corner with the next, and the last with the first.
pub fn edges<C>(corners: &[C]) -> impl Iterator<Item = (&C, &C)> {
    corners.iter().zip(corners.iter().skip(1).chain(corners.first()))
}

pub fn side<C: PolygonCorner>(corners: &[C], plane: &Plane<f64>) -> Side {
    plane.side_of(corners.iter().map(PolygonCorner::position))
}

/// What lies strictly in front of the plane, if anything does.
pub fn clip<C: PolygonCorner>(corners: Vec<C>, plane: &Plane<f64>) -> Option<Vec<C>> {
    match side(&corners, plane) {
        Side::Front => Some(corners),
        Side::Back | Side::On => None,
        Side::Spanning => Some(front_part(&corners, plane)),
    }
}

/// The front and back parts of a polygon that spans the plane.
pub fn split<C: PolygonCorner>(corners: &[C], plane: &Plane<f64>) -> [Vec<C>; 2] {
    [front_part(corners, plane), front_part(corners, &plane.flipped())]
}

fn front_part<C: PolygonCorner>(corners: &[C], plane: &Plane<f64>) -> Vec<C> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (from, to) in edges(corners) {
        let start = plane.distance(from.position());
        let end = plane.distance(to.position());
        if start >= -PLANE_EPSILON {
            kept.push(*from);
        }
        if start.min(end) < -PLANE_EPSILON && start.max(end) > PLANE_EPSILON {
            kept.push(from.interpolate(to, start / (start - end)));
        }
    }
    kept
}

/// The front normal, scaled by the polygon's area.
pub fn area_vector<C: PolygonCorner>(corners: &[C]) -> DVec3 {
    let Some(origin) = corners.first().map(PolygonCorner::position) else {
        return DVec3::zero();
    };
    let wedge = |(from, to): (&C, &C)| (from.position() - origin).cross(to.position() - origin);
    edges(corners).map(wedge).sum::<DVec3>() / 2.0
}

pub fn area<C: PolygonCorner>(corners: &[C]) -> f64 {
    area_vector(corners).magnitude()
}

/// The mean of the corners.
pub fn centre<C: PolygonCorner>(corners: &[C]) -> DVec3 {
    corners.iter().map(PolygonCorner::position).sum::<DVec3>() / corners.len() as f64
}

pub fn bounds<'a, C: PolygonCorner + 'a>(corners: impl IntoIterator<Item = &'a C>) -> Bounds {
    Bounds::from_points(corners.into_iter().map(|corner| to_f32(corner.position())))
}

/// A square that lies in a plane and shares its normal, around the plane's point nearest to `centre`.
pub fn square_on_plane(plane: &Plane<f64>, centre: DVec3, half_side: f64) -> Vec<DVec3> {
    let projected = centre - plane.normal * plane.distance(centre);
    let [across, up] = plane.tangents().map(|axis| axis * half_side);
    vec![projected - across - up, projected - across + up, projected + across + up, projected + across - up]
}

/// The convex hull of points that lie in a plane, wound to share the plane's normal.
pub fn convex_hull<C: PolygonCorner>(points: Vec<C>, plane: &Plane<f64>) -> Vec<C> {
    let [across, up] = plane.tangents();
    // The sort axis is skewed, so that rounding cannot jumble the points of a vertical edge.
    let along = across * 0.913_7 + up * 0.406_3;
    let mut sorted = points;
    sorted.sort_by(|a, b| along.dot(a.position()).total_cmp(&along.dot(b.position())));
    let is_convex = |a: &C, b: &C, c: &C| {
        let base = c.position() - a.position();
        (b.position() - a.position()).cross(base).dot(plane.normal) > PLANE_EPSILON / 10.0 * base.magnitude()
    };
    let mut hull: Vec<C> = Vec::with_capacity(8);
    for _ in 0..2 {
        let start = hull.len();
        for point in &sorted {
            while hull.len() >= start + 2 && !is_convex(&hull[hull.len() - 2], &hull[hull.len() - 1], point) {
                hull.pop();
            }
            hull.push(*point);
        }
        hull.pop();
        sorted.reverse();
    }
    hull
}

/// The distance from `point` to the nearest point of a polygon that lies in `plane`.
pub fn distance_to(corners: &[Vec3], plane: &Plane<f32>, point: Vec3) -> f32 {
    let beyond = |(from, to): &(&Vec3, &Vec3)| (*to - *from).cross(point - *from).dot(plane.normal) < 0.0;
    edges(corners)
        .filter(beyond)
        .map(|(from, to)| distance_to_segment(*from, *to, point))
        .reduce(f32::min)
        .unwrap_or_else(|| plane.distance(point).abs())
}

pub fn distance_to_segment(from: Vec3, to: Vec3, point: Vec3) -> f32 {
    let along = to - from;
    let fraction = ((point - from).dot(along) / along.magnitude2()).clamp(0.0, 1.0);
    (from + along * fraction - point).magnitude()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use cgmath::vec3;
    use proptest::prelude::*;

    /// A rectangle 4 wide and 2 high, facing a viewer who looks along +Z.
    fn rectangle() -> Vec<DVec3> {
        vec![vec3(0.0, 0.0, 0.0), vec3(0.0, 2.0, 0.0), vec3(4.0, 2.0, 0.0), vec3(4.0, 0.0, 0.0)]
    }

    #[test]
    fn clockwise_corners_face_the_viewer() {
        assert_eq!(area_vector(&rectangle()), vec3(0.0, 0.0, -8.0));
    }

    #[test]
    fn w5_a_polygon_is_in_front_behind_on_or_spanning() {
        let at_x = |x| Plane { normal: DVec3::unit_x(), offset: x };
        assert_eq!(side(&rectangle(), &at_x(0.0)), Side::Front);
        assert_eq!(side(&rectangle(), &at_x(4.0)), Side::Back);
        assert_eq!(side(&rectangle(), &at_x(1.0)), Side::Spanning);
        assert_eq!(side(&rectangle(), &Plane { normal: DVec3::unit_z(), offset: 0.0 }), Side::On);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_split_keeps_the_area_and_parts_the_sides(angle in 0.0..std::f64::consts::TAU, x in 0.1..3.9, y in 0.1..1.9) {
            let plane = Plane::from_point_normal(vec3(x, y, 0.0), vec3(f64::cos(angle), f64::sin(angle), 0.0));
            let [front, back] = split(&rectangle(), &plane);
            prop_assert_eq!(side(&front, &plane), Side::Front);
            prop_assert_eq!(side(&back, &plane), Side::Back);
            prop_assert!((area_vector(&front).z + area_vector(&back).z + 8.0).abs() < 1e-9);
        }

        #[test]
        fn the_distance_to_a_rectangle_is_that_to_the_clamped_point(
            x in -5.0f32..9.0, y in -5.0f32..7.0, z in -3.0f32..3.0,
        ) {
            let corners: Vec<Vec3> = rectangle().into_iter().map(to_f32).collect();
            let plane = Plane { normal: -Vec3::unit_z(), offset: 0.0 };
            let expected = (vec3(x, y, z) - vec3(x.clamp(0.0, 4.0), y.clamp(0.0, 2.0), 0.0)).magnitude();
            prop_assert!((distance_to(&corners, &plane, vec3(x, y, z)) - expected).abs() < 1e-4);
        }
    }
}
