//! 3D texture painting: a part's painter gets one point of the model's surface and colours it in layers.

mod material;
mod sdf;

pub use material::Material::{self, *};
pub use material::{BRASS, GUNMETAL, STEEL};
pub use sdf::{Point2d, band, inside_mask, line_mask, repeat};

use super::geometry::{ORIGIN, Vec3, mix};
use crate::noise::{lerp, smoothstep};
use cgmath::vec3;
use material::{noise, rgb};

pub struct SurfacePoint {
    pub pos: Vec3,
    pub normal: Vec3,
    pub colour: Vec3,
    /// Height above the mesh, which shows only in how the light falls.
    pub relief: f32,
    pub gloss: f32,
    /// How far the colour ignores light and shadow, from 0 to 1.
    pub emission: f32,
}

impl SurfacePoint {
    pub fn new(pos: Vec3, normal: Vec3) -> Self {
        Self { pos, normal, colour: ORIGIN, relief: 0.0, gloss: 0.0, emission: 0.0 }
    }

    /// The point as seen from the front or the back, with left and right alike.
    pub fn front_view(&self) -> Point2d {
        Point2d(self.pos.y.abs(), self.pos.z)
    }

    pub fn side_view(&self) -> Point2d {
        Point2d(self.pos.x, self.pos.z)
    }

    /// The angle from straight ahead, in degrees to either side, about a vertical line at `y`.
    pub fn azimuth(&self, y: f32) -> f32 {
        libm::atan2f((self.pos.y - y).abs(), self.pos.x).to_degrees()
    }

    pub fn noise(&self, seed: u32, frequency: [f32; 3]) -> f32 {
        noise(seed, self.pos, frequency)
    }

    pub fn fill(&mut self, material: Material) {
        self.blend(1.0, material, 0.0);
    }

    /// Blends a material over the paint that is there, replacing its relief too.
    pub fn blend(&mut self, fraction: f32, material: Material, relief: f32) {
        if fraction > 0.0 {
            let sample = material.sample(self.pos);
            self.colour = mix(self.colour, sample.colour, fraction);
            self.relief = lerp(self.relief, sample.relief + relief, fraction);
            self.gloss = lerp(self.gloss, sample.gloss, fraction);
            self.emission *= 1.0 - fraction;
        }
    }

    /// Paints a separate piece where `distance` is negative, with a worn edge and a shadow round it.
    pub fn overlay(&mut self, distance: f32, material: Material) {
        self.darken(0.55 * smoothstep(0.4, 0.0, distance));
        let thickness = 0.1 + 0.14 * smoothstep(0.0, -0.3, distance);
        self.blend(inside_mask(distance), material, thickness);
        self.darken(-0.25 * line_mask(distance + 0.16, 0.14));
    }

    pub fn stud(&mut self, distance: f32, radius: f32, material: Material) {
        self.darken(0.55 * smoothstep(radius * 1.7, radius, distance));
        let height = (radius * radius - distance * distance).max(0.0).sqrt();
        let relief = self.relief + 0.7 * height;
        self.blend(smoothstep(radius * 1.1, radius * 0.9, distance), material, relief);
    }

    pub fn buckle(&mut self, distance: f32) {
        self.overlay(distance.abs() - 0.2, BRASS);
    }

    /// Paints a seam or a crack along the line where `distance` is 0.
    pub fn groove(&mut self, distance: f32, width: f32) {
        self.darken(0.55 * line_mask(distance, width));
        self.relief -= 0.4 * width * line_mask(distance, 1.5 * width);
    }

    pub fn tint(&mut self, fraction: f32, colour: u32) {
        self.colour = mix(self.colour, rgb(colour), fraction);
    }

    /// Paints a colour that gives its own light.
    pub fn glow(&mut self, fraction: f32, colour: u32) {
        self.tint(fraction, colour);
        self.emission = lerp(self.emission, 1.0, fraction);
    }

    /// Shades staggered rows of scales or feathers. Each is 1 by 1 in `flat`, with its tip towards positive Y.
    pub fn scales(&mut self, flat: Point2d, depth: f32) {
        let row = flat.1.floor();
        let across = repeat(flat.0 + 0.5 * row, 1.0).abs();
        let down = flat.1 - row;
        let past_tip = down - 1.0 + 2.4 * across * across;
        let exposed = if past_tip > 0.0 { past_tip } else { down + 2.4 * (0.5 - across) * (0.5 - across) };
        self.darken(depth * (smoothstep(0.6, 0.0, exposed) - 0.25));
    }

    /// Darkens the colour, or lightens it if `fraction` is negative.
    pub fn darken(&mut self, fraction: f32) {
        self.colour *= 1.0 - fraction;
    }

    /// Raises the relief and lightens the colour, as over a muscle or a bone.
    pub fn bulge(&mut self, height: f32) {
        self.relief += height;
        self.darken(-0.22 * height);
    }

    /// Paints folds of cloth that hang straight down.
    pub fn drape(&mut self, depth: f32) {
        self.fold(self.noise(20, [0.6, 0.6, 0.06]), depth);
    }

    /// Paints slanting folds, as where cloth gathers at a joint or a belt.
    pub fn wrinkle(&mut self, depth: f32) {
        let slant = vec3(0.0, 0.0, 1.7 * self.noise(21, [0.33, 0.33, 0.15]));
        self.fold(noise(22, self.pos + slant, [0.16, 0.16, 0.75]), depth);
    }

    fn fold(&mut self, wave: f32, depth: f32) {
        let height = (wave.abs().min(0.7) - 0.35) * depth;
        self.relief += 0.7 * height;
        self.darken(-0.42 * height);
    }

    /// Paints splashes of dried mud, thickest where `fraction` is 1.
    pub fn muddy(&mut self, fraction: f32) {
        let splashes = 0.5 * self.noise(23, [0.7; 3]) + 0.3 * self.noise(24, [2.4; 3]);
        let mud = smoothstep(0.35, 1.2, fraction + splashes) * fraction.min(0.3) * 2.2;
        self.tint(mud, 0x564430);
        self.gloss *= 1.0 - mud;
    }
}
