//! A level before it is compiled, whatever file it came from.

use crate::digest::Digest;
use crate::formats::grid::{EnemyStart, PointLight, Start};
use crate::geometry::polygon::{self, Corner};
use crate::geometry::{DVec3, Plane};
use cgmath::{InnerSpace, Vector2, VectorSpace};

pub struct Blueprint {
    /// They face the air, and close it in.
    pub(super) surfaces: Vec<Surface>,
    pub(super) lattice: Lattice,
    pub(super) ambient: [u8; 3],
    pub(super) lights: Vec<PointLight>,
    pub(super) player: Start,
    pub(super) enemies: Vec<EnemyStart>,
    pub(super) digest: Digest,
}

/// The planes along which polygons are cut, so that what is worked out per vertex looks smooth.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub origin: DVec3,
    pub spacing: DVec3,
}

pub struct Surface {
    pub corners: Vec<MappedCorner>,
    pub plane: Plane<f64>,
    pub texture: u16,
}

impl Surface {
    pub fn new(corners: Vec<MappedCorner>, texture: u16) -> Self {
        let plane = Plane::through(corners[0].position, polygon::area_vector(&corners).normalize());
        Self { corners, plane, texture }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MappedCorner {
    pub position: DVec3,
    pub uv: Vector2<f64>,
}

impl Corner for MappedCorner {
    fn position(&self) -> DVec3 {
        self.position
    }

    fn towards(&self, other: &Self, share: f64) -> Self {
        Self { position: self.position.lerp(other.position, share), uv: self.uv.lerp(other.uv, share) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cgmath::{vec2, vec3};

    #[test]
    fn w5_a_split_interpolates_uvs() {
        let corner = |x: f64, y: f64| MappedCorner { position: vec3(x, y, 0.0), uv: vec2(x / 8.0, 1.0 - y / 4.0) };
        let wall = [corner(0.0, 0.0), corner(0.0, 4.0), corner(8.0, 4.0), corner(8.0, 0.0)];
        let [front, back] = polygon::split(&wall, &Plane { normal: DVec3::unit_x(), offset: 2.0 });
        assert_eq!(front, [corner(2.0, 4.0), corner(8.0, 4.0), corner(8.0, 0.0), corner(2.0, 0.0)]);
        assert_eq!(back, [corner(0.0, 0.0), corner(0.0, 4.0), corner(2.0, 4.0), corner(2.0, 0.0)]);
    }
}
