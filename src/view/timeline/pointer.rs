//! Shows a player in first person where the flatter of their own instant is.

use super::DrawContext;
use super::slice_2d::Viewport2d;
use super::surfaces::SurfaceKind;
use crate::geometry::{Mat4, to_f32};
use crate::view::ui::overlay::{self, NEAR_BLACK, Rect, Spokes};
use cgmath::{InnerSpace, vec2};

/// The flatter's face stays inside an ellipse with these radii, as fractions of the picture, which keeps it off the panels.
const RADII: [f32; 2] = [0.44, 0.22];

impl DrawContext<'_> {
    /// Draws the flatter's face on the flatter. If that is out of view, it goes towards the edge, with an arrow.
    /// Returns the square that holds both.
    pub(super) fn draw_flatter_pointer(&mut self, transform: &Mat4) -> Rect {
        let player = &self.game.state.player;
        let state = self.game.trajectory.at(player.instant());
        let clip = transform * to_f32((state.body.position + vec2(0.0, 0.5)).extend(player.depth)).extend(1.0);
        let screen = self.screen();
        let side = (26.0 * overlay::scale(self.size)).max(16.0).round();
        // The offset is in radii of the ellipse, times the depth.
        let offset = vec2(0.5 * clip.x / RADII[0], -0.5 * clip.y / RADII[1]);
        let is_in_view = offset.magnitude() < clip.w;
        let offset = match offset.magnitude() {
            _ if is_in_view => offset / clip.w,
            1e-4.. => offset.normalize(),
            _ => vec2(0.0, 1.0),
        };
        let away = vec2(offset.x * RADII[0] * screen.right, offset.y * RADII[1] * screen.bottom);
        let centre = [(screen.right / 2.0 + away.x).round(), (screen.bottom / 2.0 + away.y).round()];
        let square = |side: f32| Rect::new(centre.map(|middle| middle - side / 2.0), [side; 2]);
        if !is_in_view {
            let angle = libm::atan2f(away.x, -away.y);
            let arrows =
                [([0.62, 1.42], NEAR_BLACK), ([0.7, 1.28], SurfaceKind::Flatter.colour())].map(|(span, colour)| {
                    Spokes { centre, scale: side }.quad(angle, span, [0.65 * (span[1] - span[0]), 0.0], colour)
                });
            self.frame.push_quads(arrows, self.pixels_to_clip(), overlay::FLAT_COLOUR);
        }
        self.draw_panel(square(side + 4.0), NEAR_BLACK);
        let viewport = Viewport2d::following(square(side), vec2(0.0, 0.5), [vec2(-0.5, 0.0), vec2(0.5, 1.0)], 1.0);
        for (shape, offset, colour) in self.markers.flatter_with_face(state) {
            self.fill_untextured(&viewport, shape, offset, colour);
        }
        square(2.8 * side)
    }
}
