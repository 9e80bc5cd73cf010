//! Mist: a layer that thins with height, and drifting banks. It is computed for each vertex, and lies in front of the fog.

use crate::geometry::{Camera, Vec3};
use cgmath::{InnerSpace, Matrix, Matrix3, vec3};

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
