//! The strip at the top of the HUD: the compass with the objective's bearing, and a boss's health.

use super::hud::HudContext;
use crate::geometry::{Vertex, direction_to_yaw, yaw_between};
use crate::rules::campaign::EnemyKind;
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_8};

/// The strip shows this angle to either side, over this many pixels at 640 × 480.
const HALF_ANGLE: f32 = FRAC_PI_2;
const HALF_WIDTH: f32 = 100.0;
const POINT_NAMES: [&str; 4] = ["compass-north", "compass-east", "compass-south", "compass-west"];

pub fn draw(
    quads: &mut Vec<[Vertex; 4]>,
    font: &mut FontAtlas,
    context @ &HudContext { size, game, story, params, camera, .. }: &HudContext,
) {
    let scale = overlay::scale(size).max(0.6);
    let middle = size.width as f32 / 2.0;
    let text_size = 0.75 * params.options.text_size(size);
    let top = 4.0 * scale;
    let line = FontAtlas::line_height(text_size);
    let x_of = |angle: f32| middle + angle / HALF_ANGLE * HALF_WIDTH * scale;
    for sixteenth in 0..16 {
        let angle = yaw_between(camera.yaw, sixteenth as f32 * FRAC_PI_8);
        let colour = faded(OFF_WHITE, (2.5 * (1.0 - angle.abs() / HALF_ANGLE)).clamp(0.0, 0.85));
        if colour[3] == 0 {
            continue;
        } else if sixteenth % 4 == 0 {
            let name = params.options.language.text(POINT_NAMES[sixteenth / 4]);
            font.write([x_of(angle), top], TextStyle { size: text_size, anchor: 0.5, colour }, name);
        } else {
            let mark = Rect::new([x_of(angle).round(), top + 0.4 * line], [scale.max(1.0), 0.25 * line]);
            quads.push(mark.quad(Rect::UNIT, colour));
        }
    }
    for position in story.objective_positions(game) {
        // An objective that lies behind stays at the end of the strip that is nearer to it.
        let angle = yaw_between(camera.yaw, direction_to_yaw(position - camera.eye)).clamp(-HALF_ANGLE, HALF_ANGLE);
        let centre = [x_of(angle), top + line + 4.0 * scale];
        quads.extend([diamond(centre, 6.0 * scale, faded(NEAR_BLACK, 0.7)), diamond(centre, 4.5 * scale, AMBER)]);
    }
    draw_boss_bar(quads, font, context, top + line + 14.0 * scale);
}

pub fn diamond([x, y]: [f32; 2], radius: f32, colour: [u8; 4]) -> [Vertex; 4] {
    [[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]]
        .map(|corner| overlay::flat_vertex((corner, colour)))
}

/// The bar is grey while the boss cannot be hurt, and is marked where its phases begin.
fn draw_boss_bar(
    quads: &mut Vec<[Vertex; 4]>,
    font: &mut FontAtlas,
    &HudContext { size, game, params, .. }: &HudContext,
    top: f32,
) {
    let Some((index, boss)) = game.state.active_boss() else { return };
    let scale = overlay::scale(size).max(0.6);
    let width = 260.0 * scale;
    let left = (size.width as f32 - width) / 2.0;
    let mut bar = |from: f32, length: f32, border: f32, colour| {
        let rect = Rect::new(
            [left + from * width - border, top - border],
            [length * width + 2.0 * border, 6.0 * scale + 2.0 * border],
        );
        quads.push(rect.quad(Rect::UNIT, colour));
    };
    let fraction = boss.health as f32 / game.level_def.enemy_spawns[index as usize].health as f32;
    let is_safe = boss.is_guarded() || !boss.is_solid();
    bar(0.0, 1.0, 1.5 * scale, faded(NEAR_BLACK, 0.75));
    bar(0.0, fraction.min(1.0), 0.0, if is_safe { [150, 170, 190, 255] } else { [215, 45, 25, 255] });
    for third in [1.0, 2.0] {
        bar(third / 3.0, 0.0, 0.7 * scale, NEAR_BLACK);
    }
    let name =
        params.options.language.text(if boss.kind == EnemyKind::Serpent { "boss-serpent" } else { "boss-watchman" });
    let style = TextStyle { size: 0.8 * params.options.text_size(size), anchor: 0.5, colour: OFF_WHITE };
    font.write([size.width as f32 / 2.0, top + 9.0 * scale], style, name);
}
