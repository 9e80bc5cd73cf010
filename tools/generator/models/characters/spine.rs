//! Poses a limbless body by bending it along a curve.
//! The body is modelled straight, with the head ahead of x = 0 and the tail at x = -[`BODY_LENGTH`].

use crate::models::geometry::{ORIGIN, Rotation, Transform, Vec3, euler_rotation, length, mix, normalise};
use crate::models::rig::Bone;
use crate::noise::lerp;
use cgmath::vec3;

pub const BODY_LENGTH: f32 = 88.0;
const JAW_HINGE: Vec3 = vec3(2.0, 0.0, -1.5);
const SMOOTHING_PASSES: usize = 4;

#[derive(Clone, Copy)]
pub struct Posture {
    /// The corners of the spine from the back of the head to the tail, in the game's units.
    pub spine: [[f32; 3]; 7],
    /// How far the jaw is open, in degrees.
    pub gape: f32,
    /// How far the frills are spread, from 0 to 1.
    pub spread: f32,
    /// The body's roll about the spine, in degrees.
    pub roll: f32,
}

impl Posture {
    pub fn towards(self, other: Self, fraction: f32) -> Self {
        Self {
            spine: std::array::from_fn(|it| mix(self.spine[it].into(), other.spine[it].into(), fraction).into()),
            gape: lerp(self.gape, other.gape, fraction),
            spread: lerp(self.spread, other.spread, fraction),
            roll: lerp(self.roll, other.roll, fraction),
        }
    }

    /// Adds a wave that runs towards the tail as `cycle` grows. Each corner lags the last by `lag` radians.
    pub fn waved(mut self, axis: usize, amplitudes: [f32; 7], lag: f32, cycle: f32) -> Self {
        for (index, corner) in self.spine.iter_mut().enumerate() {
            corner[axis] += amplitudes[index] * libm::sinf(cycle - lag * index as f32);
        }
        self
    }

    /// The morph that opens the jaw, scales the body and lays it along the spine, which it stretches to fit.
    pub fn morph(self, scale: f32) -> impl Fn(Bone, Vec3) -> Vec3 {
        let curve = (0..SMOOTHING_PASSES).fold(self.spine.map(Vec3::from).to_vec(), |curve, _| cut_corners(&curve));
        let mut distances = vec![0.0];
        for ends in curve.windows(2) {
            distances.push(distances[distances.len() - 1] + length(ends[1] - ends[0]));
        }
        let jaw = Transform::new(JAW_HINGE, euler_rotation([0.0, self.gape, 0.0]), JAW_HINGE);
        let roll = euler_rotation([self.roll, 0.0, 0.0]);
        move |bone, point| {
            let point = if bone == Bone::Jaw { jaw.apply(point) } else { point };
            let distance = (-point.x).max(0.0) / BODY_LENGTH * distances[curve.len() - 1];
            let next = distances.partition_point(|&it| it < distance).clamp(1, curve.len() - 1);
            let fraction = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]);
            let forwards = normalise(curve[next - 1] - curve[next]);
            let up = normalise(forwards.cross(Vec3::unit_y()));
            let rotation = Rotation::from_cols(forwards, up.cross(forwards), up) * roll;
            let section = Transform::new(ORIGIN, rotation, mix(curve[next - 1], curve[next], fraction));
            section.apply(vec3(point.x.max(0.0), point.y, point.z) * scale)
        }
    }
}

/// One pass of Chaikin's smoothing, which keeps both ends and the directions there.
fn cut_corners(curve: &[Vec3]) -> Vec<Vec3> {
    let cuts = curve.windows(2).flat_map(|ends| [0.25, 0.75].map(|fraction| mix(ends[0], ends[1], fraction)));
    [curve[0]].into_iter().chain(cuts).chain([curve[curve.len() - 1]]).collect()
}
