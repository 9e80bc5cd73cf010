//! The player's coat, scarf and hat. They are grey, because the game multiplies them by the player's colour.

use super::head_shape;
use crate::models::characters::body::{self, HUMAN};
use crate::models::characters::head;
use crate::models::paint::*;
use crate::models::part::{Part, Ring, circle};
use crate::models::rig::Bone;
use crate::noise::smoothstep;
use cgmath::vec3;

const WOOL: Material = Cloth(0xC4C4C4);
const FACINGS: Material = Cloth(0x969696);
const KNIT: Material = Cloth(0xF4F4F4);
const DARK: Material = Cloth(0x3C3C3C);

#[rustfmt::skip]
const COAT: &[Ring] = &[
    [0.0, 0.0, 21.0, 0.0, 0.0],
    [-0.9, 0.0, 14.0, 6.4, 8.0],
    [-0.4, 0.0, 21.0, 5.4, 7.1],
    [-0.2, 0.0, 27.5, 4.5, 6.2],
    [0.1, 0.0, 33.0, 3.6, 4.9],
    [0.4, 0.0, 39.5, 4.4, 6.0],
    [-0.1, 0.0, 44.2, 3.5, 6.6],
    [0.0, 0.0, 46.2, 0.0, 0.0],
];
#[rustfmt::skip]
const SLEEVE: &[Ring] = &[
    [0.0, -1.2, 45.2, 0.0, 0.0],
    [0.0, 0.0, 43.0, 2.4, 2.2],
    [-0.1, 0.0, 34.0, 2.15, 1.95],
    [0.0, 0.0, 27.4, 2.1, 1.9],
    [0.0, 0.0, 28.0, 0.0, 0.0],
];
#[rustfmt::skip]
const SCARF: &[Ring] = &[
    [0.3, 0.0, 43.6, 3.9, 4.2],
    [0.5, 0.0, 46.0, 4.7, 4.5],
    [0.6, 0.0, 48.4, 3.5, 3.1],
];
/// The hat is a sombrero cordobés, with a flat brim and a straight crown.
#[rustfmt::skip]
const HAT: &[Ring] = &[
    [0.0, 0.0, 2.1, 0.0, 0.0],
    [0.0, 0.0, 2.0, 7.4, 7.0],
    [-0.2, 0.0, 2.6, 4.0, 3.5],
    [-0.2, 0.0, 5.7, 3.6, 3.1],
    [-0.2, 0.0, 5.8, 0.0, 0.0],
];

pub fn parts() -> Vec<Part> {
    // The scarf covers the mouth, and sinks at the nape.
    let scarf = Part::loft_z(&circle(8), SCARF).deformed(|point| point + vec3(0.0, 0.0, 0.08 * point.x - 0.1));
    #[rustfmt::skip]
    let tail = Part::fin([0.35, 0.0, 0.1], &[
        [[-3.6, -3.0, 46.6], [-4.2, 0.2, 46.6]],
        [[-6.0, -3.8, 41.5], [-6.4, -0.2, 41.0]],
        [[-7.2, -4.8, 34.6], [-8.0, -1.0, 33.6]],
        [[-7.6, -2.9, 34.0], [-7.6, -2.9, 34.0]],
    ]);
    let hat = Part::loft_z(&circle(10), HAT).transformed([0.0; 3], [5.0, -4.0, 0.0]).sharp();
    vec![
        body::torso(&HUMAN, COAT).with_binding(HUMAN.long_coat_binding()).painted(paint_coat),
        body::arms(&HUMAN, SLEEVE, &[]).painted(paint_sleeve),
        scarf.with_binding(HUMAN.torso_binding()).painted(paint_scarf),
        tail.on_bone(Bone::Fin).painted(paint_tail),
        head::attach(hat, head_shape, paint_hat).texel_density(0.8),
    ]
}

fn paint_coat(s: &mut SurfacePoint) {
    let flat = s.front_view();
    let is_front = s.pos.x > 0.0;
    s.fill(WOOL);
    s.drape(1.5 * smoothstep(33.0, 25.0, s.pos.z) + 0.7 * line_mask(s.pos.z - 35.0, 5.0));
    s.wrinkle(0.4 * line_mask(s.pos.z - 39.0, 6.0));
    s.overlay(s.pos.z - 15.2, FACINGS);
    // The skirts part below the belt in front, and at a vent behind.
    let parting = flat.0 - if is_front { 0.13 * (30.0 - s.pos.z) } else { 0.07 * (24.0 - s.pos.z) };
    s.overlay(parting - 0.5, FACINGS);
    s.blend(inside_mask(parting), DARK, 0.0);
    if is_front {
        s.overlay(flat.polyline(&[[0.6, 38.0], [2.9, 42.6], [2.6, 45.0]]) - 0.9, FACINGS);
        s.groove(flat.polyline(&[[0.0, 30.0], [0.0, 38.0]]), 0.3);
        s.overlay(flat.polyline(&[[3.6, 28.0], [4.8, 25.6]]) - 0.45, FACINGS);
    } else {
        s.groove(s.pos.z - 39.5 - 0.2 * flat.0, 0.3);
    }
    body::paint_buttons(s, 1.7, [35.2, 37.4], DARK);
    let strap = Point2d(s.pos.y, s.pos.z).polyline(&[[6.0, 30.5], [-4.2, 45.0]]);
    s.overlay(strap - 0.5, DARK);
    s.darken(0.3 * smoothstep(22.0, 13.0, s.pos.z + 4.0 * s.noise(170, [0.6; 3])));
    s.darken(0.4 * line_mask(s.pos.z - 33.0, 2.0));
}

fn paint_sleeve(s: &mut SurfacePoint) {
    s.fill(WOOL);
    s.wrinkle(0.45 + 0.9 * line_mask(s.pos.z - 34.0, 5.0));
    s.overlay(s.side_view().ellipse([-2.2, 34.0], [1.3, 2.0]), FACINGS);
    s.overlay(s.pos.z - 30.0, FACINGS);
}

fn paint_scarf(s: &mut SurfacePoint) {
    s.fill(KNIT);
    s.groove(repeat(s.pos.z + 0.22 * s.pos.y, 1.6), 0.4);
    s.wrinkle(0.5);
}

fn paint_tail(s: &mut SurfacePoint) {
    s.fill(KNIT);
    s.darken(0.45 * inside_mask(band(s.pos.x, 3.0, 0.12).min(band(s.pos.x, 3.45, 0.12))));
    s.darken(0.5 * smoothstep(3.7, 3.8, s.pos.x) * line_mask(repeat(s.pos.z, 2.0), 0.6));
    // Seen edge on by most of the lights, it would be darker than the scarf round the neck.
    s.emission = 0.4;
}

fn paint_hat(s: &mut SurfacePoint) {
    s.fill(Cloth(0xB0B0B0));
    let from_axis = Point2d(s.pos.x, s.pos.y).distance([0.0, 0.0]);
    s.overlay(6.3 - from_axis, FACINGS);
    s.overlay(band(s.pos.z, 3.2, 0.6), DARK);
}
