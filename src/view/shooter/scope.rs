//! The scope's mask (D11).

use crate::device::{DrawState, Frame, TextureId};
use crate::geometry::{Lens, Mat4};
use crate::view::ui::overlay::{Rect, WHITE};
use cgmath::vec3;

/// Half the quad's height, which fills the view at the original's distance of 0.19 and field of 0.7.
fn mask_half_height() -> f32 {
    0.19 * libm::tanf(0.35)
}

/// How far in front of the camera the quad covers that same screen area.
fn mask_distance(fov: f32) -> f32 {
    mask_half_height() / libm::tanf(fov / 2.0)
}

pub fn draw_mask(frame: &mut Frame, mask: TextureId, fov: f32, aspect: f32) {
    let distance = mask_distance(fov);
    let lens = Lens { fov, aspect, near: distance / 2.0, far: distance * 2.0 };
    let placement = Mat4::from_translation(vec3(0.0, 0.0, distance))
        * Mat4::from_nonuniform_scale(mask_half_height() * aspect, -mask_half_height(), 1.0);
    // The texture's black edge is clamped over the rest of the window, so the opening stays round.
    let span = [aspect.max(1.0), (1.0 / aspect).max(1.0)];
    let uv = Rect::new(span.map(|span| 0.5 - span / 2.0), span);
    frame.push_quads(
        [Rect::new([-1.0, -1.0], [2.0, 2.0]).quad(uv, WHITE)],
        lens.projection_matrix() * placement,
        DrawState::overlay(mask),
    );
}

#[cfg(test)]
mod tests {
    #[test]
    fn d11_the_quad_stands_at_the_reports_distance() {
        assert!((super::mask_distance(0.7) - 0.19).abs() < 1e-6);
        // 0.19 × 0.365028 / 0.050042
        assert!((super::mask_distance(0.1) - 1.38595).abs() < 1e-4);
    }
}
