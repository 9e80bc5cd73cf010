//! Two parallel rotating squares, which prove that the device works (S4).

use crate::device::{DrawState, Frame, Size, TextureId};
use crate::geometry::{Camera, FIELD_OF_VIEW, Lens, Vertex, yaw_rotation};
use cgmath::vec3;

pub const SQUARES_CAMERA: Camera = Camera { eye: vec3(0.0, 1.2, -4.0), yaw: 0.0, pitch: -0.29 };

pub fn draw_squares(frame: &mut Frame, size: Size, seconds: f32, camera: Camera) {
    frame.clear();
    frame.background = [24, 30, 44];
    let lens = Lens { fov: FIELD_OF_VIEW, aspect: size.aspect(), near: 0.2, far: 40.0 };
    let square = |z: f32, colours: [[u8; 4]; 4]| {
        let corners = [[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]];
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| Vertex {
            position: [corners[index][0], corners[index][1], z],
            uv: [0.5; 2],
            colour: colours[index],
        });
        [[a, b, c, d], [a, d, c, b]]
    };
    let warm = square(-0.5, [[255, 40, 20, 255], [255, 220, 40, 255], [255, 255, 255, 255], [255, 130, 0, 255]]);
    let cool = square(0.5, [[20, 80, 255, 255], [40, 240, 240, 255], [30, 200, 60, 255], [150, 60, 255, 255]]);
    let transform = lens.projection_matrix() * camera.view_matrix() * yaw_rotation(0.6 + seconds);
    frame.push_quads(warm.into_iter().chain(cool), transform, DrawState::solid(TextureId::WHITE));
}
