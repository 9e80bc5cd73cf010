//! Procedural materials: a colour, and the grain, wear and gloss that go with it.

use crate::models::geometry::{Vec3, mix};
use crate::noise::{hash, lerp, smoothstep};
use cgmath::vec3;

/// A kind of material, with its colour as 0xRRGGBB.
#[derive(Clone, Copy)]
pub enum Material {
    Cloth(u32),
    Leather(u32),
    Metal(u32),
    /// Paint over steel, chipped here and there.
    Enamel(u32),
    /// Wood with its grain along X.
    Wood(u32),
    Flesh(u32),
    /// Thick, warty skin.
    Hide(u32),
    Hair(u32),
    Horn(u32),
}

pub const BRASS: Material = Material::Metal(0xC89A3C);
pub const STEEL: Material = Material::Metal(0x707986);
pub const GUNMETAL: Material = Material::Metal(0x444A55);

pub struct MaterialSample {
    pub colour: Vec3,
    pub relief: f32,
    pub gloss: f32,
}

impl Material {
    pub fn sample(self, pos: Vec3) -> MaterialSample {
        let grain = |seed, scale: f32| noise(seed, pos, [scale; 3]);
        let blotches = grain(1, 0.35) * 0.6 + grain(2, 1.1) * 0.4;
        let (colour, tone, relief, gloss) = match self {
            Self::Cloth(colour) => (rgb(colour), 0.17 * blotches + 0.1 * grain(3, 3.0), 0.0, 0.0),
            Self::Leather(colour) => {
                let creases = grain(4, 2.2);
                (rgb(colour), 0.25 * blotches + 0.07 * creases, 0.035 * creases, 0.3)
            }
            Self::Metal(colour) => {
                let rust = smoothstep(0.25, 0.8, grain(5, 0.6) * 0.7 + grain(6, 2.8) * 0.4);
                let tone = 0.14 * blotches + 0.06 * noise(7, pos, [0.7, 7.0, 7.0]);
                let colour = mix(rgb(colour), rgb(0x5E4028), 0.45 * rust);
                (colour, tone, 0.02 * blotches, 0.9 - 0.5 * rust)
            }
            Self::Enamel(colour) => {
                let chip = smoothstep(0.62, 0.72, grain(8, 0.8) * 0.6 + grain(9, 3.0) * 0.5);
                let colour = mix(rgb(colour), rgb(0x6A625A), chip);
                (colour, 0.16 * blotches, -0.03 * chip, 0.4)
            }
            Self::Wood(colour) => {
                let wood_grain = noise(10, pos, [0.12, 2.6, 2.6]).abs() - 0.35;
                let pores = noise(11, pos, [0.6, 8.0, 8.0]);
                (rgb(colour), 0.35 * wood_grain + 0.12 * (pores + blotches), 0.0, 0.3)
            }
            Self::Flesh(colour) => (rgb(colour), 0.07 * blotches + 0.03 * grain(12, 4.0), 0.0, 0.12),
            Self::Hide(colour) => {
                let warts = smoothstep(0.3, 0.9, grain(13, 1.7));
                (rgb(colour), 0.3 * blotches - 0.16 * warts, 0.1 * warts, 0.22)
            }
            Self::Hair(colour) => {
                let strands = noise(14, pos, [5.0, 5.0, 0.7]);
                (rgb(colour), 0.45 * strands, 0.05 * strands, 0.1)
            }
            Self::Horn(colour) => (rgb(colour), 0.2 * blotches + 0.1 * grain(15, 2.5), 0.0, 0.4),
        };
        MaterialSample { colour: colour * (1.0 + tone), relief, gloss }
    }
}

pub fn rgb(colour: u32) -> Vec3 {
    let [_, red, green, blue] = colour.to_be_bytes();
    vec3(red, green, blue).map(|channel| f32::from(channel) / 255.0)
}

/// 3D value noise in -1..1, so that patterns cross the skin's seams unbroken.
pub fn noise(seed: u32, pos: Vec3, frequency: [f32; 3]) -> f32 {
    let point = pos.zip(frequency.into(), |pos, frequency| pos * frequency + 0.37);
    let cell = point.map(|it| it.floor() as i32);
    let fraction = point.map(|it| smoothstep(0.0, 1.0, it - it.floor()));
    let corner = |x, y, z| hash(seed, cell.x + x + (cell.z + z) * 4099, cell.y + y);
    let edge = |y, z| lerp(corner(0, y, z), corner(1, y, z), fraction.x);
    let face = |z| lerp(edge(0, z), edge(1, z), fraction.y);
    2.0 * lerp(face(0), face(1), fraction.z) - 1.0
}
