//! 2D drawing over the scene, in pixels from the viewport's top left.

use crate::device::{DrawState, Frame, Size, TextureId};
use crate::geometry::{Mat4, Vertex};
use cgmath::vec3;

/// The state for opaque shapes and lines with no texture.
pub const FLAT_COLOUR: DrawState = DrawState { blended: false, ..DrawState::overlay(TextureId::WHITE) };

pub const WHITE: [u8; 4] = [255; 4];
pub const OFF_WHITE: [u8; 4] = [240, 234, 220, 255];
pub const AMBER: [u8; 4] = [255, 180, 40, 255];
pub const NEAR_BLACK: [u8; 4] = [16, 20, 26, 255];

pub fn faded([red, green, blue, alpha]: [u8; 4], fraction: f32) -> [u8; 4] {
    [red, green, blue, (f32::from(alpha) * fraction) as u8]
}

/// A vertex of an untextured shape.
pub fn flat_vertex(([x, y], colour): ([f32; 2], [u8; 4])) -> Vertex {
    Vertex { position: [x, y, 0.0], uv: [0.5; 2], colour }
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub const UNIT: Self = Self::new([0.0, 0.0], [1.0, 1.0]);

    pub const fn new([left, top]: [f32; 2], [width, height]: [f32; 2]) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn area(self) -> f32 {
        self.width() * (self.bottom - self.top)
    }

    /// The corners go clockwise from the top left.
    pub fn corners(self) -> [[f32; 2]; 4] {
        [[self.left, self.top], [self.right, self.top], [self.right, self.bottom], [self.left, self.bottom]]
    }

    /// A quad that shows the part `uv` of a texture.
    pub fn quad(self, uv: Rect, colour: [u8; 4]) -> [Vertex; 4] {
        let positions = self.corners();
        let uvs = uv.corners();
        std::array::from_fn(|corner| Vertex {
            position: [positions[corner][0], positions[corner][1], 0.0],
            uv: uvs[corner],
            colour,
        })
    }
}

pub fn pixels_to_clip(size: Size) -> Mat4 {
    Mat4::from_translation(vec3(-1.0, 1.0, 0.0))
        * Mat4::from_nonuniform_scale(2.0 / size.width as f32, -2.0 / size.height as f32, 1.0)
}

/// How much larger than at 640 × 480 the overlay is.
pub fn scale(size: Size) -> f32 {
    (size.width as f32 / 640.0).min(size.height as f32 / 480.0)
}

pub fn draw_panel(frame: &mut Frame, size: Size, rect: Rect, colour: [u8; 4]) {
    frame.push_quads([rect.quad(Rect::UNIT, colour)], pixels_to_clip(size), DrawState::overlay(TextureId::WHITE));
}

/// A triangle that points from `centre` at an angle clockwise from up, between two distances.
pub fn arrowhead(centre: [f32; 2], angle: f32, [near, far]: [f32; 2], colour: [u8; 4]) -> [Vertex; 4] {
    let (sin, cos) = libm::sincosf(angle);
    let half_width = 0.65 * (far - near);
    [(far, 0.0), (far, 0.0), (near, half_width), (near, -half_width)].map(|(out, aside)| {
        flat_vertex(([centre[0] + out * sin + aside * cos, centre[1] + aside * sin - out * cos], colour))
    })
}

/// Two red lines (D8), drawn again side by side where one pixel would be too thin to see.
pub fn draw_crosshair(frame: &mut Frame, size: Size) {
    let centre = [size.width / 2, size.height / 2].map(|middle| middle as f32 + 0.5);
    let arm_length = (10.0 * scale(size)).round().max(3.0) + 0.5;
    let thickness = (scale(size) as i32).max(1);
    let end = |x: f32, y: f32| Vertex {
        position: [centre[0] + x, centre[1] + y, 0.0],
        uv: [0.5; 2],
        colour: [255, 0, 0, 255],
    };
    let cross = |offset: f32| {
        [[end(-arm_length, offset), end(arm_length, offset)], [end(offset, -arm_length), end(offset, arm_length)]]
    };
    let lines = (0..thickness).flat_map(|line| cross((line - thickness / 2) as f32));
    frame.push_lines(lines, pixels_to_clip(size), FLAT_COLOUR);
}
