//! The mouse's arrow, for a display that has none of its own.

use super::overlay::{self, NEAR_BLACK, OFF_WHITE, flat_vertex};
use crate::device::{DrawState, Frame, Size, TextureId};

/// Each arrow is its tip, right barb, notch and left barb, in pixels at 640 × 480. The second lies within the first.
const OUTLINE: [[f32; 2]; 4] = [[-1.0, -2.5], [13.0, 11.5], [5.0, 11.5], [-1.0, 17.5]];
const FILL: [[f32; 2]; 4] = [[0.0, 0.0], [10.5, 10.5], [4.5, 10.5], [0.0, 15.0]];

pub fn draw_cursor(frame: &mut Frame, size: Size, [x, y]: [f32; 2]) {
    let scale = overlay::scale(size).max(0.75);
    let arrows = [(OUTLINE, NEAR_BLACK), (FILL, OFF_WHITE)].map(|(corners, colour)| {
        corners.map(|[right, down]| flat_vertex(([x + scale * right, y + scale * down], colour)))
    });
    frame.push_quads(arrows, overlay::pixels_to_clip(size), DrawState::overlay(TextureId::WHITE));
}
