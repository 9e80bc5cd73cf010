//! The inset: the player's instant as a 2D game, and who has touched the goal.

use super::DrawContext;
use super::slice_2d::Viewport2d;
use super::surfaces::SurfaceKind;
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{NEAR_BLACK, OFF_WHITE, Rect, WHITE, faded};

/// In a level wider than this, in world units, the inset follows the flatter.
const MAX_INSET_WIDTH: f64 = 42.0;

impl DrawContext<'_> {
    /// The largest rectangle of the level's aspect that fits a size, with its top right at the given point.
    pub(super) fn inset_rect(&self, [width, height]: [f32; 2], [right, top]: [f32; 2]) -> Rect {
        let [low, high] = self.level_bounds_2d();
        let aspect = ((high.x - low.x).min(MAX_INSET_WIDTH) / (high.y - low.y)).clamp(1.2, 3.5) as f32;
        let height = height.min(width / aspect);
        Rect::new([(right - height * aspect).round(), top], [(height * aspect).round(), height.round()])
    }

    /// A caption of `text_size` hangs below `placement`.
    pub(super) fn draw_inset(&mut self, placement: Rect, is_enlarged: bool, text_size: f32) {
        let game = self.game;
        let markers = self.markers;
        let line = FontAtlas::line_height(text_size);
        let player = game.state.player.body.position;
        let instant = game.state.player.instant();
        let viewport = Viewport2d::following(
            placement,
            game.trajectory.at(instant).body.position,
            self.level_bounds_2d(),
            if is_enlarged { 3.0 } else { 1.0 } * MAX_INSET_WIDTH,
        );
        self.draw_panel(Rect { bottom: placement.bottom + 1.2 * line, ..placement }, faded(NEAR_BLACK, 0.9));
        for (index, stone) in game.puzzle.lvl.stones.iter().enumerate() {
            let shape = &game.puzzle.shapes[stone.file];
            let next = self.next_stone_position(index as u8, instant).1;
            for &placement in &stone.positions {
                self.fill_untextured(
                    &viewport,
                    shape,
                    placement,
                    faded(SurfaceKind::Stone.colour(), if placement == next { 0.4 } else { 0.18 }),
                );
            }
        }
        self.draw_trail(&viewport, instant);
        self.draw_preview_trail(&viewport);
        self.draw_slice_2d(&viewport, instant.into());
        self.fill_untextured(&viewport, &markers.player, player, WHITE);
        let touches = [
            (game.flatter_touched_goal(), "timeline-goal-flatter"),
            (game.state.player_touched_goal, "timeline-goal-player"),
        ];
        for (half, (has_touched, who)) in touches.into_iter().enumerate() {
            let x = placement.left + (placement.right - placement.left) * (0.12 + 0.53 * half as f32);
            let colour = if has_touched { SurfaceKind::Goal.colour() } else { faded(OFF_WHITE, 0.55) };
            self.draw_marker(
                (&markers.goals[usize::from(has_touched)], colour),
                [x, placement.bottom + line],
                0.55 * line,
            );
            let style = TextStyle { size: text_size, anchor: 0.0, colour };
            self.font.write([x + 0.6 * line, placement.bottom + 0.05 * line], style, self.options.language.text(who));
        }
    }
}
