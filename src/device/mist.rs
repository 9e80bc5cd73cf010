//! Mist: a layer that thins with height, and drifting banks. It is computed for each vertex, and lies in front of the fog.

use crate::geometry::{Camera, Vec3};
use cgmath::{InnerSpace, Matrix, Matrix3, vec3};

/// The banks are sampled at these fractions of each line of sight.
const BANK_SAMPLES: [f32; 2] = [0.45, 0.9];
/// The air is clear for this far from the eye, so that what is near keeps its colour.
const CLEAR_DISTANCE: f32 = 5.0;

/// Mist as one camera sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mist {
    pub colour: [u8; 3],
    /// The layer's density at and below `base`. At n thicknesses above, it is 1 / (1 + n)³ of that.
    pub layer_density: f32,
    pub base: f32,
    pub thickness: f32,
    /// The density in the body of a bank.
    pub bank_density: f32,
    /// The banks lie where the crests of these two waves cross.
    pub waves: [Wave; 2],
    /// Mist beyond this distance is left out, so that all that is farther gets the same mist as the sky behind it.
    pub range: f32,
    pub camera: Camera,
    /// The tangents of half the field of view, across and up.
    pub half_fov_tangents: [f32; 2],
}

/// A plane wave, whose crests lie where its phase is a whole number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    pub cycles_per_unit: Vec3,
    /// The phase at the world's origin, in cycles.
    pub phase: f32,
}

/// Mist as `shaders/scene.vert` takes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct MistParams {
    pub colour: [u8; 3],
    /// Takes a clip position's x, y and w to the change from the eye in each wave's phase, and in thicknesses of height.
    pub axes: Matrix3<f32>,
    /// The two phases and the height at the eye, and then the range.
    pub eye: [f32; 4],
    /// The two tangents, the layer's density and the banks'.
    pub shape: [f32; 4],
}

impl From<Mist> for MistParams {
    fn from(mist: Mist) -> Self {
        let Mist { camera, half_fov_tangents: [across, up], waves: [first, second], .. } = mist;
        let forward = camera.forward();
        let right = camera.right();
        let clip_to_world = Matrix3::from_cols(right * across, forward.cross(right) * up, forward);
        let rise = vec3(0.0, 1.0 / mist.thickness, 0.0);
        let gradients = Matrix3::from_cols(first.cycles_per_unit, second.cycles_per_unit, rise).transpose();
        // A phase stays positive over the whole range, so that a cast can take its fraction.
        let phase = |wave: Wave| {
            (wave.phase + wave.cycles_per_unit.dot(camera.eye)).rem_euclid(1.0)
                + (wave.cycles_per_unit.magnitude() * mist.range).ceil()
        };
        Self {
            colour: mist.colour,
            axes: gradients * clip_to_world,
            eye: [phase(first), phase(second), (camera.eye.y - mist.base) / mist.thickness, mist.range],
            shape: [across, up, mist.layer_density, mist.bank_density],
        }
    }
}

impl MistParams {
    /// The fraction of what lies at a point in clip space that shows through. The sky is always out of range.
    #[inline]
    pub fn transmittance(&self, clip: Vec3, is_sky: bool) -> f32 {
        let [first_phase, second_phase, eye_height, range] = self.eye;
        let [across, up, layer_density, bank_density] = self.shape;
        let distance = vec3(clip.x * across, clip.y * up, clip.z).magnitude().max(1e-3);
        let length = if is_sky { range } else { distance.min(range) };
        let change = self.axes * clip * (length / distance);
        let banks_at =
            |fraction: f32| crest(first_phase + change.x * fraction) * crest(second_phase + change.y * fraction);
        let banks = banks_at(BANK_SAMPLES[0]) + banks_at(BANK_SAMPLES[1]);
        let [near, far] = [eye_height, eye_height + change.z].map(|height| 1.0 + height.max(0.0));
        // This is the exact mean of 1 / h³ from one height to the other.
        let layer = (near + far) / (2.0 * near * near * far * far);
        let density = layer_density * layer * (0.35 + 1.3 * banks) + bank_density * banks * banks;
        let depth = (length - CLEAR_DISTANCE).max(0.0) * density;
        1.0 / (1.0 + depth * (1.0 + 0.5 * depth))
    }
}

/// A smooth wave from 1 at whole phases to 0 between them. An old card has no quick sine.
#[inline]
fn crest(phase: f32) -> f32 {
    let triangle = (2.0 * (phase - phase as i32 as f32) - 1.0).abs();
    triangle * triangle * (3.0 - 2.0 * triangle)
}

#[cfg(test)]
mod tests {
    use super::*;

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
