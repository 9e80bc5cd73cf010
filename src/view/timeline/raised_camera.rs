//! The camera that looks down on the player's instant from the past.

use crate::geometry::{Camera, Lens, Vec3, to_f32};
use crate::rules::timeline::{INSTANT_DEPTH, Timeline};
use cgmath::{vec2, vec3};

const YAW: f32 = -0.16;
const PITCH: f32 = -0.42;
const MIN_DISTANCE: f32 = 10.5;
/// The room that is kept in view beside the player and the flatter, and above and below them.
const MARGIN: [f32; 2] = [4.5, 3.2];

/// A camera that has both the player's figure and the flatter in view, and the lens with its far plane moved back to suit.
pub fn raised_camera(game: &Timeline, feet: Vec3, lens: Lens) -> (Camera, Lens) {
    let instant = game.state.player.instant();
    let depth = f64::from(instant) * INSTANT_DEPTH;
    let flatter = to_f32((game.trajectory.at(instant).body.position + vec2(0.0, 0.5)).extend(depth));
    let player = vec3(feet.x, feet.y + 0.5, flatter.z);
    let half = (flatter - player).map(f32::abs) / 2.0;
    let half_height = (1.35 * half.y + MARGIN[1]).max((1.15 * half.x + MARGIN[0]) / lens.aspect);
    let distance = (half_height / libm::tanf(lens.fov / 2.0)).max(MIN_DISTANCE);
    let mut camera = Camera { eye: (flatter + player) / 2.0, yaw: YAW, pitch: PITCH };
    // The instant lies a little below the middle, which leaves more of the picture to its future.
    camera.eye += vec3(0.0, 0.12 * distance, 0.0) - camera.forward() * distance;
    (camera, Lens { near: 0.1 * distance, far: lens.far + distance, ..lens })
}
