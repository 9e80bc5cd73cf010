//! The light that falls on models, taken from the level's vertices round about.

use crate::geometry::Vec3;
use crate::world::{Level, Origin};
use cgmath::{Zero, vec3};
use std::collections::HashMap;

const CELL: f32 = 8.0;
/// Vertex light is stored dimmed, as the level's textures are brightened. Skins are not.
const GAIN: f32 = 1.75;
/// An enemy in the dark must still be something to shoot at.
const DARKEST: f32 = 60.0;

pub struct Ambience {
    /// The sum of the colours nearest to each corner of a lattice, and their count.
    corners: HashMap<[i32; 3], (Vec3, f32)>,
    gain: f32,
}

impl Ambience {
    pub fn of(level: &Level) -> Self {
        let mut corners = HashMap::new();
        let is_baked = level.setting.origin == Origin::Map;
        // Sky and liquids are left white.
        for vertex in
            level.mesh.pages.iter().flat_map(|page| page.iter()).filter(|vertex| !is_baked || vertex.colour != [255; 4])
        {
            let (sum, count) = corners
                .entry(vertex.position.map(|along| (along / CELL).round() as i32))
                .or_insert((Vec3::zero(), 0.0));
            let [red, green, blue, _] = vertex.colour.map(f32::from);
            (*sum, *count) = (*sum + vec3(red, green, blue), *count + 1.0);
        }
        Self { corners, gain: if is_baked { GAIN } else { 1.0 } }
    }

    /// For a body that stands here. It changes smoothly from place to place.
    pub fn tint_at(&self, feet: Vec3) -> [u8; 4] {
        let place = (feet + vec3(0.0, 1.0, 0.0)) / CELL;
        let (mut sum, mut total) = (vec3(140.0, 140.0, 140.0) * 0.01, 0.01);
        for corner in 0..8 {
            let at = [0, 1, 2].map(|axis| place[axis].floor() + (corner >> axis & 1) as f32);
            let weight: f32 = (0..3).map(|axis| 1.0 - (at[axis] - place[axis]).abs()).product();
            if let Some(&(colours, count)) = self.corners.get(&at.map(|along| along as i32)) {
                (sum, total) = (sum + colours * (weight / count), total + weight);
            }
        }
        let light = (sum * (self.gain / total)).map(|channel| channel.max(DARKEST) as u8);
        [light.x, light.y, light.z, 255]
    }
}
