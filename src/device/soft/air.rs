//! Fog, mist and the flashlight at a register of vertices, as `shaders/scene.vert` computes them.
//!
//! A point is given by its x, y and w in clip space.

use super::simd::{Floats, Register};
use crate::device::FogCurve;
use crate::device::flashlight::FlashlightParams;
use crate::device::mist::MistParams;
use std::f32::consts::LN_2;

/// The banks are sampled at these fractions of each line of sight.
const BANK_SAMPLES: [f32; 2] = [0.45, 0.9];
/// The air is clear for this far from the eye, so that what is near keeps its colour.
const CLEAR_DISTANCE: f32 = 5.0;

/// It is above 1 behind the eye, and is clamped for each pixel.
#[inline(always)]
pub fn fog_factor<R: Register>(curve: FogCurve, depth: Floats<R>) -> Floats<R> {
    let [scale, bias] = curve.scale_and_bias();
    let x = depth * scale + bias;
    let halvings = match curve {
        FogCurve::Exp { .. } => x,
        FogCurve::Exp2 { .. } => x * x,
        FogCurve::Linear { .. } => return x.max(0.0).min(2.0),
    };
    // Three terms give the 64th root closely. The floor keeps clear of slow subnormal numbers.
    let power = halvings.max(-1.0).min(28.0) * (-LN_2 / 64.0);
    let mut factor = (power * 0.5 + 1.0) * power + 1.0;
    for _ in 0..6 {
        factor = factor * factor;
    }
    factor
}

/// The fraction of the flashlight's colour that reaches a point.
#[inline(always)]
pub fn beam_strength<R: Register>(flashlight: &FlashlightParams, [x, y, w]: [Floats<R>; 3]) -> Floats<R> {
    let [eye_radius_squared, tangent_squared, inverse_range_squared] = flashlight.shape;
    let (across, up, ahead) = (x * flashlight.half_fov_tangents[0], y * flashlight.half_fov_tangents[1], w.max(0.0));
    let (one, off_axis_squared) = (Floats::splat(1.0), across * across + up * up);
    let cone = (one - off_axis_squared / (ahead * ahead * tangent_squared + eye_radius_squared)).max(0.0);
    let falloff = (one - (off_axis_squared + w * w) * inverse_range_squared).max(0.0);
    smooth_step(cone) * falloff * falloff
}

/// The fraction of what lies at a point that shows through the mist. The sky is always out of range.
#[inline(always)]
pub fn transmittance<R: Register>(mist: &MistParams, [x, y, w]: [Floats<R>; 3], is_sky: bool) -> Floats<R> {
    let [first_phase, second_phase, eye_height, range] = mist.eye;
    let [across, up, layer_density, bank_density] = mist.shape;
    let distance = (x * across * (x * across) + y * up * (y * up) + w * w).sqrt().max(1e-3);
    let length = if is_sky { Floats::splat(range) } else { distance.min(range) };
    let mut change = [length / distance; 3];
    for (axis, part) in change.iter_mut().enumerate() {
        *part = *part * (x * mist.axes.x[axis] + y * mist.axes.y[axis] + w * mist.axes.z[axis]);
    }
    let mut banks = Floats::splat(0.0);
    for fraction in BANK_SAMPLES {
        banks = banks + crest(change[0] * fraction + first_phase) * crest(change[1] * fraction + second_phase);
    }
    let (near, far) = (1.0 + eye_height.max(0.0), (change[2] + eye_height).max(0.0) + 1.0);
    let layer = (far + near) / (far * far * (2.0 * near * near));
    let density = layer * layer_density * (banks * 1.3 + 0.35) + banks * banks * bank_density;
    let depth = (length - CLEAR_DISTANCE).max(0.0) * density;
    Floats::splat(1.0) / (depth * (depth * 0.5 + 1.0) + 1.0)
}

/// A smooth wave from 1 at whole phases to 0 between them. An old card has no quick sine.
#[inline(always)]
fn crest<R: Register>(phase: Floats<R>) -> Floats<R> {
    smooth_step((phase - phase.round()).abs() * -2.0 + 1.0)
}

#[inline(always)]
fn smooth_step<R: Register>(x: Floats<R>) -> Floats<R> {
    x * x * (x * -2.0 + 3.0)
}

#[cfg(test)]
mod tests {
    use super::super::simd::{Kernel, MAX_LANES, Simd};
    use super::*;
    use crate::device::{Mist, Wave};
    use crate::geometry::{Camera, Vec3};
    use cgmath::vec3;

    impl Kernel for (&MistParams, Vec3, bool) {
        type Output = f32;

        fn run<R: Register>(self) -> f32 {
            let mut lanes = [0.0; MAX_LANES];
            transmittance::<R>(self.0, [self.1.x, self.1.y, self.1.z].map(Floats::splat), self.2).store(&mut lanes);
            lanes[0]
        }
    }

    impl MistParams {
        fn transmittance(&self, clip: Vec3, is_sky: bool) -> f32 {
            Simd::select().run((self, clip, is_sky))
        }
    }

    /// Mist with both waves held at the same phase everywhere, seen along +Z from a height of 2.
    fn mist(layer_density: f32, bank_density: f32, phase: f32) -> MistParams {
        MistParams::from(Mist {
            colour: [255; 3],
            layer_density,
            base: 0.0,
            thickness: 2.0,
            bank_density,
            waves: [Wave { cycles_per_unit: vec3(0.0, 0.0, 0.0), phase }; 2],
            range: 50.0,
            camera: Camera { eye: vec3(7.0, 2.0, -3.0), yaw: 0.0, pitch: 0.0 },
            half_fov_tangents: [1.0; 2],
        })
    }

    #[test]
    fn the_layer_hides_what_a_sum_along_the_line_of_sight_says() {
        // A quarter of a cycle gives each wave a half, which leaves the layer's density as it is.
        let layer = mist(0.04, 0.0, 0.25);
        for rise in [-2.0f32, 0.0, 3.0, 20.0] {
            let step = (rise.hypot(20.0) - CLEAR_DISTANCE) / 1000.0;
            let density = |at: i32| 0.04 / (1.0 + (2.0 + rise * (at as f32 + 0.5) / 1000.0) / 2.0).powi(3);
            let expected = (-(0..1000).map(density).sum::<f32>() * step).exp();
            let found = layer.transmittance(vec3(0.0, rise, 20.0), false);
            assert!((found - expected).abs() < 0.005, "{found} is not {expected} for a rise of {rise}");
        }
    }

    #[test]
    fn a_bank_hides_on_its_crest_alone_and_all_beyond_the_range_is_as_the_sky() {
        let ahead = |distance| vec3(0.0, 0.0, distance);
        assert_eq!(mist(0.0, 0.05, 0.5).transmittance(ahead(40.0), false), 1.0);
        let bank = mist(0.0, 0.05, 0.0);
        assert!(bank.transmittance(ahead(40.0), false) < 0.05);
        assert_eq!(bank.transmittance(ahead(200.0), false), bank.transmittance(ahead(2.0), true));
    }
}
