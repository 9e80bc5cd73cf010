//! Spheres, and their intersection tests.

use super::{Vec3, polygon};
use cgmath::MetricSpace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere {
    pub centre: Vec3,
    pub radius: f32,
}

impl Sphere {
    /// Two spheres that just touch count as intersecting (P3).
    pub fn intersects(&self, other: &Sphere) -> bool {
        let radii = self.radius + other.radius;
        self.centre.distance2(other.centre) <= radii * radii
    }

    pub fn intersects_segment(&self, from: Vec3, to: Vec3) -> bool {
        polygon::distance_to_segment(from, to, self.centre) <= self.radius
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cgmath::vec3;

    fn unit_at(z: f32) -> Sphere {
        Sphere { centre: vec3(0.0, 0.0, z), radius: 1.0 }
    }

    #[test]
    fn p3_spheres_that_just_touch_intersect() {
        assert!(unit_at(0.0).intersects(&unit_at(2.0)));
        assert!(!unit_at(0.0).intersects(&unit_at(2.0f32.next_up())));
    }

    #[test]
    fn a_segment_ends_where_it_ends() {
        let from = vec3(0.9, 0.0, 0.0);
        let to = vec3(0.9, 0.0, 10.0);
        assert!(unit_at(5.0).intersects_segment(from, to));
        assert!(!unit_at(11.0).intersects_segment(from, to));
        assert!(!unit_at(-1.0).intersects_segment(from, to));
    }
}
