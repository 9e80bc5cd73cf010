//! A free camera, which passes through everything.

use crate::digest::Digest;
use crate::formats::grid::Start;
use crate::geometry::{Camera, Vec3};
use crate::input::{Actions, Input};
use cgmath::{InnerSpace, vec3};

const EYE: f32 = 4.6;
const STEP: f32 = 0.32;
const HURRIED_STEP: f32 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub ticks: u64,
    pub own_camera: Camera,
    /// Where a demo has put the eye for this tick.
    tour: Option<Camera>,
}

impl Flight {
    pub fn new(start: Start) -> Self {
        Self {
            ticks: 0,
            own_camera: Camera { eye: vec3(start.x, start.y + EYE, start.z), yaw: start.yaw, pitch: 0.0 },
            tour: None,
        }
    }

    pub fn camera(&self) -> Camera {
        self.tour.unwrap_or(self.own_camera)
    }

    pub fn tick(&mut self, input: &Input) {
        (self.ticks, self.tour) = (self.ticks + 1, input.camera);
        if self.tour.is_some() {
            return;
        }
        let (camera, held) = (&mut self.own_camera, input.held);
        camera.turn(input.turn, input.look);
        let way = camera.forward() * f32::from(held.axis(Actions::FORWARD, Actions::BACK))
            + camera.right() * f32::from(held.axis(Actions::RIGHT, Actions::LEFT))
            + Vec3::unit_y() * f32::from(held.axis(Actions::JUMP, Actions::CROUCH));
        if way.magnitude2() > 0.01 {
            camera.eye += way.normalize_to(if held.contains(Actions::SCOPE) { HURRIED_STEP } else { STEP });
        }
    }

    pub fn digest(&self) -> Digest {
        let mut digest = Digest::EMPTY;
        digest.integer(self.ticks as i64);
        [self.own_camera, self.camera()].iter().for_each(|camera| digest.camera(camera));
        digest
    }
}
