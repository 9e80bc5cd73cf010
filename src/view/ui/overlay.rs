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

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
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

/// Shapes that point away from a centre, with their lengths in units of `scale` pixels.
#[derive(Clone, Copy)]
pub struct Spokes {
    pub centre: [f32; 2],
    pub scale: f32,
}

impl Spokes {
    /// A spoke at an angle clockwise from up, which tapers between two half widths.
    pub fn quad(self, angle: f32, [near, far]: [f32; 2], [root, tip]: [f32; 2], colour: [u8; 4]) -> [Vertex; 4] {
        let Self { centre: [x, y], scale } = self;
        let (sin, cos) = libm::sincosf(angle);
        let at =
            |(out, aside): (f32, f32)| [x + (out * sin + aside * cos) * scale, y + (aside * sin - out * cos) * scale];
        [(far, -tip), (far, tip), (near, root), (near, -root)].map(|corner| flat_vertex((at(corner), colour)))
    }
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
