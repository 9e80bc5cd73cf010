//! A plain standing figure, for the player seen from outside and for the ghost of a best run.

use crate::device::{DrawState, Frame, TextureId};
use crate::geometry::{Camera, Mat4, Vec3, Vertex, without_y, yaw_to_direction};
use cgmath::{InnerSpace, vec3};
use std::f32::consts::TAU;

/// A ghost shows through fog, or it could not be raced.
pub const GHOST_STATE: DrawState = DrawState { blended: true, fogged: false, ..DrawState::solid(TextureId::WHITE) };
const GHOST_COLOUR: [u8; 4] = [90, 255, 210, 150];
const SIDES: u8 = 10;
/// The heights and radii of a cloak and a head, as fractions of the figure's height.
const PROFILE: [[f32; 2]; 10] = [
    [0.0, 0.0],
    [0.0, 0.24],
    [0.3, 0.18],
    [0.62, 0.16],
    [0.7, 0.05],
    [0.74, 0.1],
    [0.81, 0.14],
    [0.9, 0.14],
    [0.97, 0.08],
    [1.0, 0.0],
];

/// Draws nothing if the camera is inside the ghost, as at the start of a race.
pub fn draw_ghost(frame: &mut Frame, feet: Option<Vec3>, height: f32, camera: &Camera, transform: Mat4) {
    if let Some(feet) = feet.filter(|&feet| without_y(feet - camera.eye).magnitude() > 0.5 * height) {
        frame.push_triangles(figure(feet, height, GHOST_COLOUR), transform, GHOST_STATE);
    }
}

/// The corners of the figure's triangles.
pub fn figure(feet: Vec3, height: f32, colour: [u8; 4]) -> impl Iterator<Item = Vertex> {
    let quad = move |side: u8, low: [f32; 2], high: [f32; 2]| {
        let corner = |side: u8, [up, radius]: [f32; 2]| {
            let outward = yaw_to_direction(f32::from(side) * TAU / f32::from(SIDES));
            let normal = (outward * (high[0] - low[0]) + Vec3::unit_y() * (low[1] - high[1])).normalize();
            let light = 0.72 + 0.28 * normal.dot(vec3(-0.5, 0.6, -0.62));
            let [red, green, blue, alpha] = colour;
            let [red, green, blue] = [red, green, blue].map(|channel| (f32::from(channel) * light) as u8);
            let position = feet + (outward * radius + Vec3::unit_y() * up) * height;
            Vertex { position: position.into(), uv: [0.5; 2], colour: [red, green, blue, alpha] }
        };
        let [a, b, c, d] = [corner(side + 1, high), corner(side, high), corner(side, low), corner(side + 1, low)];
        [a, b, c, a, c, d]
    };
    PROFILE.windows(2).flat_map(move |pair| (0..SIDES).flat_map(move |side| quad(side, pair[0], pair[1])))
}
