//! A level before it is compiled, whatever file it came from.

use super::brushes::BrushSet;
use super::grid_faces::GridFaces;
use super::light::{ClassicLighting, MapLightRig};
use crate::geometry::polygon::{self, PolygonCorner};
use crate::geometry::{DVec3, Plane, Vec3};
use crate::world::{Leak, LevelInfo};
use cgmath::{InnerSpace, Vector2, VectorSpace, vec3};

/// Over a square of this side, the original's fog departs from a straight line by about 1/255.
pub const CLASSIC_SPACING: f64 = 4.0;
/// A level that would need more tiles than this gets larger ones.
pub const MAX_TILES: f64 = 2.5e5;

pub struct CompileInput {
    pub info: LevelInfo,
    /// The line of each of a map's entities, in the order of `info`.
    pub entity_lines: Vec<usize>,
    pub(super) geometry: SourceGeometry,
    pub(super) lattice: Lattice,
}

/// A level's shape, with the kind of light that goes with it.
pub enum SourceGeometry {
    /// Surfaces that face the air and close it in, with none crossing another.
    Grid {
        faces: GridFaces,
        lighting: ClassicLighting,
    },
    /// Surfaces that face the air, and may run into each other.
    Mesh {
        surfaces: Vec<LevelSurface>,
        leak: Option<Leak>,
        lighting: ClassicLighting,
    },
    Brushes {
        brush_set: BrushSet,
        lights: Box<MapLightRig>,
    },
}

/// The planes along which polygons are cut, so that what is worked out per vertex looks smooth.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub origin: DVec3,
    pub spacing: DVec3,
}

impl Lattice {
    pub fn cubic(spacing: f64) -> Self {
        Self { origin: vec3(0.0, 0.0, 0.0), spacing: vec3(spacing, spacing, spacing) }
    }
}

#[derive(Clone)]
pub struct LevelSurface {
    pub corners: Vec<SurfaceCorner>,
    pub plane: Plane<f64>,
    pub material: u16,
    /// An index into the options by which a map's surfaces are lit.
    pub options: u16,
}

impl LevelSurface {
    pub fn new(corners: Vec<SurfaceCorner>, material: u16) -> Self {
        let plane = Plane::from_point_normal(corners[0].position, polygon::area_vector(&corners).normalize());
        Self { corners, plane, material, options: 0 }
    }

    pub fn area(&self) -> f64 {
        polygon::area(&self.corners)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SurfaceCorner {
    pub position: DVec3,
    pub uv: Vector2<f64>,
    /// RGB from 0 to 1. Before lighting, it holds a polygon's tint or a brush's minimum light.
    pub colour: Vec3,
}

impl SurfaceCorner {
    pub fn white(position: DVec3, uv: Vector2<f64>) -> Self {
        Self { position, uv, colour: vec3(1.0, 1.0, 1.0) }
    }
}

impl PolygonCorner for SurfaceCorner {
    fn position(&self) -> DVec3 {
        self.position
    }

    fn interpolate(&self, other: &Self, fraction: f64) -> Self {
        Self {
            position: self.position.lerp(other.position, fraction),
            uv: self.uv.lerp(other.uv, fraction),
            colour: self.colour.lerp(other.colour, fraction as f32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cgmath::vec2;

    #[test]
    fn w5_a_split_interpolates_uvs() {
        let corner = |x: f64, y: f64| SurfaceCorner::white(vec3(x, y, 0.0), vec2(x / 8.0, 1.0 - y / 4.0));
        let wall = [corner(0.0, 0.0), corner(0.0, 4.0), corner(8.0, 4.0), corner(8.0, 0.0)];
        let [front, back] = polygon::split(&wall, &Plane { normal: DVec3::unit_x(), offset: 2.0 });
        assert_eq!(front, [corner(2.0, 4.0), corner(8.0, 4.0), corner(8.0, 0.0), corner(2.0, 0.0)]);
        assert_eq!(back, [corner(0.0, 0.0), corner(0.0, 4.0), corner(2.0, 4.0), corner(2.0, 0.0)]);
    }
}
