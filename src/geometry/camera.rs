//! The camera, its projection, and yaw angles. Trigonometry uses `libm`, to give the same bits on every machine.

use super::{Mat4, Vec3};
use cgmath::{InnerSpace, vec3, vec4};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// The default vertical field of view, in radians.
pub const FIELD_OF_VIEW: f32 = 1.0; // D3
/// 90° across, at 4:3.
pub const CAMPAIGN_FIELD_OF_VIEW: f32 = 1.287;

/// The horizontal direction of a yaw: 0 is +Z, and positive turns towards +X.
pub fn yaw_to_direction(yaw: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(yaw);
    vec3(sin, 0.0, cos)
}

/// A yaw brought back into −2π..2π, where `f32` keeps small turns.
pub fn wrap_yaw(yaw: f32) -> f32 {
    libm::fmodf(yaw, TAU)
}

pub fn direction_to_yaw(direction: Vec3) -> f32 {
    libm::atan2f(direction.x, direction.z)
}

/// The shortest turn from one yaw to another.
pub fn yaw_between(from: f32, to: f32) -> f32 {
    let turn = wrap_yaw(to - from);
    if turn.abs() > PI { turn - TAU.copysign(turn) } else { turn }
}

/// The rotation that takes +Z to `yaw_to_direction(yaw)`.
pub fn yaw_rotation(yaw: f32) -> Mat4 {
    let ahead = yaw_to_direction(yaw);
    let right = vec4(ahead.z, 0.0, -ahead.x, 0.0);
    Mat4::from_cols(right, vec4(0.0, 1.0, 0.0, 0.0), ahead.extend(0.0), vec4(0.0, 0.0, 0.0, 1.0))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    pub yaw: f32,
    /// A positive pitch looks up.
    pub pitch: f32,
}

impl Camera {
    /// Turns by angles in radians. The pitch stops at straight up and straight down.
    pub fn turn(&mut self, right: f32, up: f32) {
        self.yaw = wrap_yaw(self.yaw + right);
        self.pitch = (self.pitch + up).clamp(-FRAC_PI_2, FRAC_PI_2);
    }

    pub fn forward(&self) -> Vec3 {
        let (sin, cos) = libm::sincosf(self.pitch);
        yaw_to_direction(self.yaw) * cos + Vec3::unit_y() * sin
    }

    pub fn right(&self) -> Vec3 {
        let ahead = yaw_to_direction(self.yaw);
        vec3(ahead.z, 0.0, -ahead.x)
    }

    /// The transform from the world to view space, where the eye is at the origin and looks along +Z.
    pub fn view_matrix(&self) -> Mat4 {
        let right = self.right();
        let forward = self.forward();
        let up = forward.cross(right);
        let column = |axis: usize| vec4(right[axis], up[axis], forward[axis], 0.0);
        let shift = vec4(-right.dot(self.eye), -up.dot(self.eye), -forward.dot(self.eye), 1.0);
        Mat4::from_cols(column(0), column(1), column(2), shift)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The vertical field of view, in radians.
    pub fov: f32,
    pub aspect: f32,
    pub near: f32,
    pub far: f32,
}

impl Lens {
    /// The lens whose near plane is the farthest that stays within `clearance` of the eye, corners
    /// included, so that it cuts no wall and 16-bit depth goes as far as it can (D3).
    pub fn with_clearance(clearance: f32, fov: f32, aspect: f32, far: f32) -> Self {
        let half_height = libm::tanf(fov / 2.0);
        let corner = vec3(half_height * aspect, half_height, 1.0);
        Self { fov, aspect, near: clearance / corner.magnitude(), far }
    }

    /// The transform from view space to clip space: x, y and z in −w..w, and w the depth from the eye.
    pub fn projection_matrix(&self) -> Mat4 {
        let zoom = 1.0 / libm::tanf(self.fov / 2.0);
        let span = self.far - self.near;
        Mat4::from_cols(
            vec4(zoom / self.aspect, 0.0, 0.0, 0.0),
            vec4(0.0, zoom, 0.0, 0.0),
            vec4(0.0, 0.0, (self.far + self.near) / span, 1.0),
            vec4(0.0, 0.0, -2.0 * self.far * self.near / span, 0.0),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn facing_east_south_is_on_the_right() {
        let camera = Camera { eye: vec3(1.0, 3.0, 0.0), yaw: FRAC_PI_2, pitch: 0.0 };
        let seen = camera.view_matrix() * vec4(11.0, 4.0, -2.0, 1.0);
        assert!((seen - vec4(2.0, 1.0, 10.0, 1.0)).magnitude() < 1e-5, "{seen:?}");
    }

    #[test]
    fn d3_the_near_planes_corners_lie_at_the_clearance() {
        // A right angle at 4:3 puts a corner at (4/3, 1, 1) times the near distance.
        let lens = Lens::with_clearance(1.0, FRAC_PI_2, 4.0 / 3.0, 300.0);
        assert!((lens.near - 3.0 / 34f32.sqrt()).abs() < 1e-6);
        let corner = lens.projection_matrix() * (vec3(4.0 / 3.0, 1.0, 1.0) * lens.near).extend(1.0);
        assert!((corner.truncate() / corner.w - vec3(1.0, 1.0, -1.0)).magnitude() < 1e-5);
    }
}
