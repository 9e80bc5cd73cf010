//! A Quake `.map`, standard or Valve 220: entities, each with properties and perhaps brushes. A brush
//! is the space behind its faces, and a face is three points, a texture and how that lies on it.

mod dialects;
mod parse;
mod properties;
mod tokens;
mod transform;

pub use parse::parse;
pub use properties::Properties;
pub use transform::Placement;

use super::FormatError;
use crate::geometry::DVec3;
use cgmath::{InnerSpace, Vector2, vec2, vec3};
use std::collections::BTreeMap;

pub const MAX_BRUSHES: usize = 100_000;
pub const MAX_TEXTURES: usize = 4096;

/// A parsed map, in Quake's axes and units.
#[derive(Clone, Debug, Default)]
pub struct Map {
    pub entities: Vec<Entity>,
    /// The textures' names, in lower case.
    pub textures: Vec<String>,
    /// For some textures of other games', by index, the name of one that Quake treats in the same way.
    quake_names: BTreeMap<usize, &'static str>,
    /// The brushes that could not be read.
    pub skipped: Vec<FormatError>,
}

#[derive(Clone, Debug, Default)]
pub struct Entity {
    pub line: usize,
    pub properties: Properties,
    /// The line of each property.
    pub key_lines: Vec<usize>,
    pub brushes: Vec<Brush>,
    /// The triangles of a prop, which enclose nothing.
    pub mesh: Vec<MeshTriangle>,
}

#[derive(Clone, Debug)]
pub struct MeshTriangle {
    /// Each corner's position, and its place on the texture from 0 to 1.
    pub corners: [(DVec3, [f64; 2]); 3],
    pub texture: u16,
}

impl Entity {
    pub fn line_of(&self, key: &str) -> usize {
        let index = self.properties.0.iter().rposition(|(known, _)| known == key);
        index.and_then(|index| self.key_lines.get(index).copied()).unwrap_or(self.line)
    }

    /// Gives a key a value, in place of any that it has.
    pub fn set(&mut self, key: &str, value: impl ToString) {
        let line = self.line_of(key);
        self.remove(key);
        self.properties.0.push((key.into(), value.to_string()));
        self.key_lines.push(line);
    }

    pub fn remove(&mut self, key: &str) {
        while let Some(index) = self.properties.0.iter().position(|(known, _)| known == key) {
            self.properties.0.remove(index);
            self.key_lines.remove(index);
        }
    }
}

#[derive(Clone, Debug)]
pub struct Brush {
    pub line: usize,
    pub faces: Vec<Face>,
}

#[derive(Clone, Debug)]
pub struct Face {
    pub points: [DVec3; 3],
    /// An index into [`Map::textures`].
    pub texture: u16,
    axes: Option<[DVec3; 2]>,
    offset: [f64; 2],
    rotation_degrees: f64,
    scale: [f64; 2],
    /// Quake II's and Quake III's contents, surface flags and value.
    flags: [u32; 3],
}

/// The projection from a point to texel coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextureMapping {
    pub axes: [DVec3; 2],
    pub offset: [f64; 2],
}

impl Map {
    pub fn brush_count(&self) -> usize {
        self.entities.iter().map(|entity| entity.brushes.len()).sum::<usize>() + self.skipped.len()
    }

    pub fn quake_name(&self, texture: usize) -> Option<&'static str> {
        self.quake_names.get(&texture).copied()
    }

    /// The index of a texture, which is added if it is new. `None` if there is no room for it.
    pub fn texture_index(&mut self, name: &str) -> Option<u16> {
        let index = self.textures.iter().position(|known| known == name).unwrap_or(self.textures.len());
        if index == self.textures.len() && index < MAX_TEXTURES {
            self.textures.push(name.into());
        }
        (index < MAX_TEXTURES).then_some(index as u16)
    }

    pub fn worldspawn(&self) -> &Properties {
        let world = self.entities.iter().find(|entity| entity.properties.class() == "worldspawn");
        &world.unwrap_or(&self.entities[0]).properties
    }
}

impl Face {
    /// The unit normal that points out of the brush, or `None` if the points lie on one line.
    pub fn normal(&self) -> Option<DVec3> {
        let [a, b, c] = self.points;
        Some((a - b).cross(c - b)).filter(|normal| normal.magnitude2() > 1e-12).map(DVec3::normalize)
    }

    pub fn mapping(&self, normal: DVec3) -> TextureMapping {
        let axes = self.axes.unwrap_or_else(|| standard_axes(normal, self.rotation_degrees));
        let scale = self.scale.map(|scale| if scale.abs() < 1e-6 { 1.0 } else { scale });
        TextureMapping { axes: [axes[0] / scale[0], axes[1] / scale[1]], offset: self.offset }
    }
}

impl TextureMapping {
    pub fn texels(&self, point: DVec3) -> Vector2<f64> {
        vec2(self.axes[0].dot(point) + self.offset[0], self.axes[1].dot(point) + self.offset[1])
    }
}

/// The standard format lays a texture flat along the axis that a face is nearest to facing. A floor
/// wins a tie, and then a wall that faces X.
fn standard_axes(normal: DVec3, degrees: f64) -> [DVec3; 2] {
    const TIE: f64 = 1e-9;
    let size = normal.map(f64::abs);
    let (across, up) = if size.z + TIE >= size.x.max(size.y) {
        (DVec3::unit_x(), DVec3::unit_y())
    } else if size.x + TIE >= size.y {
        (DVec3::unit_y(), DVec3::unit_z())
    } else {
        (DVec3::unit_x(), DVec3::unit_z())
    };
    let (sin, cos) = libm::sincos(degrees.to_radians());
    [across * cos + up * sin, across * sin - up * cos]
}

/// Converts a direction either way: Quake's (x, y, z) is Niebla's (x, z, y).
pub fn swap_yz(vector: DVec3) -> DVec3 {
    vec3(vector.x, vector.z, vector.y)
}

pub const QUAKE_UNITS_PER_UNIT: f64 = 10.0;
/// A Quake player's or monster's origin is this far above its feet, in the game's units.
pub const ORIGIN_HEIGHT: f32 = 2.4;

pub fn from_quake(point: DVec3) -> DVec3 {
    swap_yz(point) / QUAKE_UNITS_PER_UNIT
}

pub fn to_quake(point: DVec3) -> DVec3 {
    swap_yz(point) * QUAKE_UNITS_PER_UNIT
}
