//! The lighting that is baked into skins: a dome of directional lights, each with its own shadow map.

use super::geometry::{Vec3, bounds, length, mix, normalise};
use cgmath::{dot, vec3};

const LIGHT_COUNT: usize = 40;
const SHADOW_MAP_SIZE: usize = 160;
const GOLDEN_ANGLE: f32 = 2.399_963;
const COOL_SHADE: Vec3 = vec3(0.88, 0.92, 1.1);
const WARM_LIGHT: Vec3 = vec3(1.04, 1.0, 0.93);

pub struct LightRig {
    /// The direction and intensity of each key light.
    pub key_lights: &'static [([f32; 3], f32)],
    /// The normals at which a polished surface has a specular highlight.
    pub highlight_normals: &'static [[f32; 3]],
}

/// Lights models that are seen from all round. It is symmetric, as left and right limbs share their texels.
#[rustfmt::skip]
pub const WORLD_LIGHT_RIG: LightRig = LightRig {
    key_lights: &[
        ([0.75, 0.0, 0.66], 0.85), ([-0.75, 0.0, 0.66], 0.8), ([1.0, 0.0, 0.0], 0.25),
        ([0.0, 0.9, 0.44], 0.22), ([0.0, -0.9, 0.44], 0.22),
    ],
    highlight_normals: &[
        [0.8, 0.42, 0.36], [0.8, -0.42, 0.36], [-0.8, 0.42, 0.4], [-0.8, -0.42, 0.4],
        [0.15, 0.75, 0.62], [0.15, -0.75, 0.62],
    ],
};

/// Lights first-person weapons, which are seen only from behind, above and the left.
pub const VIEW_LIGHT_RIG: LightRig = LightRig {
    key_lights: &[([-0.2, 0.45, 0.87], 1.0), ([-0.75, 0.6, 0.25], 0.45)],
    highlight_normals: &[[-0.1, 0.66, 0.74], [-0.7, 0.3, 0.62]],
};

struct DirectionalLight {
    direction: Vec3,
    intensity: f32,
    /// The shadow map's x and y axes, scaled to its cells.
    axes: [Vec3; 2],
    /// For each cell, how far the model reaches towards the light.
    shadow_map: Vec<f32>,
}

impl DirectionalLight {
    fn project(&self, from_centre: Vec3) -> Vec3 {
        let cell = |axis| dot(axis, from_centre) + SHADOW_MAP_SIZE as f32 / 2.0;
        let [x, y] = self.axes.map(cell);
        vec3(x, y, dot(self.direction, from_centre))
    }

    fn cast_shadow(&mut self, corners: [Vec3; 3]) {
        let [a, b, c] = corners.map(|corner| self.project(corner));
        let (low, high) = bounds(&[a, b, c]);
        let area = (b - a).cross(c - a).z;
        for y in low.y as usize..=high.y as usize {
            for x in low.x as usize..=high.x as usize {
                let cell = vec3(x as f32 + 0.5, y as f32 + 0.5, 0.0);
                let weight = |from: Vec3, to: Vec3| (to - from).cross(cell - from).z / area;
                let weights = vec3(weight(b, c), weight(c, a), weight(a, b));
                if weights.x >= 0.0 && weights.y >= 0.0 && weights.z >= 0.0 {
                    let depth = &mut self.shadow_map[y * SHADOW_MAP_SIZE + x];
                    *depth = depth.max(dot(weights, vec3(a.z, b.z, c.z)));
                }
            }
        }
    }
}

pub struct Lighting {
    lights: Vec<DirectionalLight>,
    highlight_normals: Vec<Vec3>,
    centre: Vec3,
    cell_size: f32,
}

impl Lighting {
    pub fn new(light_rig: &LightRig, triangles: &[[Vec3; 3]]) -> Self {
        let (low, high) = bounds(triangles.as_flattened());
        let centre = (low + high) / 2.0;
        let cell_size = 1.1 * length(high - low) / SHADOW_MAP_SIZE as f32;
        let light = |index: usize| {
            let z = 1.0 - 1.7 * (index as f32 + 0.5) / LIGHT_COUNT as f32;
            let (sin, cos) = libm::sincosf(index as f32 * GOLDEN_ANGLE);
            let direction = vec3(cos, sin, 0.0) * (1.0 - z * z).sqrt() + vec3(0.0, 0.0, z);
            let key = |&(from, intensity): &([f32; 3], f32)| {
                intensity * libm::powf(dot(direction, from.into()).max(0.0), 7.0)
            };
            let across = normalise(direction.cross(Vec3::unit_z())) / cell_size;
            let mut light = DirectionalLight {
                direction,
                intensity: (0.06 + light_rig.key_lights.iter().map(key).sum::<f32>()) * 10.5 / LIGHT_COUNT as f32,
                axes: [across, across.cross(direction)],
                shadow_map: vec![f32::MIN; SHADOW_MAP_SIZE * SHADOW_MAP_SIZE],
            };
            for corners in triangles {
                light.cast_shadow(corners.map(|corner| corner - centre));
            }
            light
        };
        Self {
            lights: (0..LIGHT_COUNT).map(light).collect(),
            highlight_normals: light_rig.highlight_normals.iter().map(|&it| normalise(it.into())).collect(),
            centre,
            cell_size,
        }
    }

    /// The lit colour of a point. `normal` is the mesh's, and `bumped_normal` includes the painted relief.
    pub fn shade(&self, pos: Vec3, normal: Vec3, bumped_normal: Vec3, colour: Vec3, gloss: f32) -> Vec3 {
        // Sampling from just off the surface keeps it from shadowing itself.
        let probe = pos - self.centre + normal * self.cell_size * 1.2;
        let mut received = 0.0;
        let mut unshadowed = 1e-6;
        for light in &self.lights {
            let intensity = light.intensity * dot(light.direction, bumped_normal);
            if intensity > 0.0 {
                let cell = light.project(probe);
                let depth = light.shadow_map[cell.y as usize * SHADOW_MAP_SIZE + cell.x as usize];
                received += intensity * (1.0 - (depth - cell.z) / self.cell_size / 2.0).clamp(0.2, 1.0);
                unshadowed += intensity;
            }
        }
        let irradiance = mix(COOL_SHADE, WARM_LIGHT, received.min(1.0)) * (0.17 + received);
        let alignment = self.highlight_normals.iter().map(|&it| dot(it, bumped_normal));
        let specular = libm::powf(alignment.fold(0.0, f32::max), 14.0 + 22.0 * gloss);
        let sheen = mix(colour, vec3(0.8, 0.8, 0.8), 0.4) * specular * received / unshadowed;
        colour.zip(irradiance, |colour, irradiance| colour * irradiance) * (1.0 - 0.25 * gloss) + sheen * gloss
    }
}
