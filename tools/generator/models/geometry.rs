//! Vectors and rigid transforms. X is forward, Y left and Z up, as in Quake.

use cgmath::{Matrix3, Vector3, vec3};

pub type Vec3 = Vector3<f32>;
pub type Rotation = Matrix3<f32>;

pub const ORIGIN: Vec3 = vec3(0.0, 0.0, 0.0);

/// Roll about X, then pitch about Y, then yaw about Z, in degrees.
/// Positive pitch dips the nose and positive yaw turns left.
pub fn euler_rotation(degrees: impl Into<Vec3>) -> Rotation {
    let degrees = degrees.into();
    let sine_and_cosine = |axis: usize| libm::sincosf(degrees[axis].to_radians());
    let [(sx, cx), (sy, cy), (sz, cz)] = [0, 1, 2].map(sine_and_cosine);
    let roll = Rotation::new(1.0, 0.0, 0.0, 0.0, cx, sx, 0.0, -sx, cx);
    let pitch = Rotation::new(cy, 0.0, -sy, 0.0, 1.0, 0.0, sy, 0.0, cy);
    let yaw = Rotation::new(cz, sz, 0.0, -sz, cz, 0.0, 0.0, 0.0, 1.0);
    yaw * pitch * roll
}

/// Scales `vector` to length 1. A zero vector stays zero.
pub fn normalise(vector: Vec3) -> Vec3 {
    vector / length(vector).max(1e-12)
}

pub fn length(vector: Vec3) -> f32 {
    cgmath::dot(vector, vector).sqrt()
}

pub fn mix(from: Vec3, to: Vec3, fraction: f32) -> Vec3 {
    from + (to - from) * fraction
}

/// The lowest and highest corners of the box round some points.
pub fn bounds(points: &[Vec3]) -> (Vec3, Vec3) {
    let corner = |pick: fn(f32, f32) -> f32| {
        let widen = |corner: Vec3, point: &Vec3| corner.zip(*point, pick);
        points.iter().fold(points[0], widen)
    };
    (corner(f32::min), corner(f32::max))
}

#[derive(Clone, Copy)]
pub struct Transform {
    pub rotation: Rotation,
    translation: Vec3,
}

impl Transform {
    pub fn identity() -> Self {
        Self::from_euler(ORIGIN, ORIGIN)
    }

    /// Rotates about `pivot`, then moves the pivot to `destination`.
    pub fn new(pivot: Vec3, rotation: Rotation, destination: Vec3) -> Self {
        let translation = destination - rotation * pivot;
        Self { rotation, translation }
    }

    pub fn from_euler(position: impl Into<Vec3>, degrees: impl Into<Vec3>) -> Self {
        Self::new(ORIGIN, euler_rotation(degrees), position.into())
    }

    /// The transform of a child bone, which is rotated further about `joint`, a point in the rest pose.
    pub fn rotated_about(self, joint: Vec3, rotation: Rotation) -> Self {
        Self::new(joint, self.rotation * rotation, self.apply(joint))
    }

    pub fn apply(self, point: Vec3) -> Vec3 {
        self.rotation * point + self.translation
    }
}
