//! The weapons as they are seen in another player's hand. Each points along X, with the fist at the origin.

use crate::models::paint::*;
use crate::models::part::{DIAMOND, Part, Ring, SQUARE};

const WALNUT: Material = Wood(0x8A4E28);

#[rustfmt::skip]
const PISTOL: &[Ring] = &[
    [-1.2, 0.0, 2.3, 0.0, 0.0], [-1.0, 0.0, 2.3, 0.9, 0.6], [4.6, 0.0, 2.3, 0.9, 0.6], [4.7, 0.0, 2.5, 0.45, 0.45],
    [8.0, 0.0, 2.5, 0.45, 0.45], [8.0, 0.0, 2.5, 0.0, 0.0],
];
#[rustfmt::skip]
const STOCK: &[Ring] = &[
    [-8.0, 0.0, -0.2, 0.0, 0.0], [-8.0, 0.0, -0.2, 2.1, 1.1], [-1.0, 0.0, 0.9, 1.05, 0.9], [2.0, 0.0, 1.4, 1.5, 1.15],
];
#[rustfmt::skip]
const SHOTGUN: &[Ring] = &[[10.5, 0.0, 1.6, 1.3, 1.3], [10.6, 0.0, 1.9, 0.0, 0.0]];
#[rustfmt::skip]
const RIFLE: &[Ring] = &[
    [15.0, 0.0, 1.9, 1.0, 0.9], [15.3, 0.0, 2.3, 0.55, 0.55], [22.0, 0.0, 2.3, 0.5, 0.5], [22.0, 0.0, 2.3, 0.0, 0.0],
];
#[rustfmt::skip]
const MACHINE_GUN: &[Ring] = &[
    [5.0, 0.0, 2.0, 1.4, 1.2], [13.5, 0.0, 2.3, 1.15, 1.15], [13.6, 0.0, 2.3, 0.5, 0.5], [15.0, 0.0, 2.3, 0.0, 0.0],
];
#[rustfmt::skip]
const KNIFE: &[Ring] = &[
    [-2.6, 0.0, 0.8, 0.0, 0.0], [-2.4, 0.0, 0.8, 0.8, 0.6], [2.0, 0.0, 1.4, 0.7, 0.6], [2.2, 0.0, 1.4, 1.8, 0.7],
    [2.6, 0.0, 1.5, 1.0, 0.3], [8.5, 0.0, 2.1, 1.15, 0.3], [12.0, 0.0, 3.0, 0.0, 0.0],
];
const GRENADE: &[[f32; 2]] = &[[-2.0, 0.0], [-1.2, 1.7], [1.0, 1.7], [2.0, 0.7], [3.1, 0.6], [3.1, 0.0]];

/// Each weapon's model name and parts.
pub fn all() -> [(&'static str, Vec<Part>); 6] {
    let stocked = |front: &[Ring]| Part::loft_x(DIAMOND, &[STOCK, front].concat());
    let block = |centre, half_size, material| Part::prism(SQUARE, centre, half_size).with_material(material);
    let pistol = Part::loft_x(SQUARE, PISTOL).sharp().with_material(STEEL);
    let barrels = Part::prism(SQUARE, [9.5, 0.0, 2.4], [7.5, 1.0, 0.55]).painted(paint_barrels);
    let scope = Part::lathe(4, &[[0.0, 0.0], [0.0, 0.8], [8.0, 1.1], [8.0, 0.0]]).translated([0.5, 0.0, 3.8]);
    let magazine = block([6.0, 0.0, -1.8], [0.8, 0.5, 3.2], GUNMETAL);
    let grenade = Part::lathe(6, GRENADE).upright([1.2, 0.0, 2.0]).painted(paint_grenade);
    [
        ("player-pistol", vec![pistol, block([-0.1, 0.0, -0.2], [0.9, 0.6, 2.0], WALNUT)]),
        ("player-shotgun", vec![stocked(SHOTGUN).painted(|s| paint_gun(s, 11.0)), barrels]),
        ("player-rifle", vec![stocked(RIFLE).painted(|s| paint_gun(s, 14.5)), scope.with_material(GUNMETAL)]),
        ("player-knife", vec![Part::loft_x(DIAMOND, KNIFE).sharp().painted(paint_knife)]),
        ("player-machine-gun", vec![stocked(MACHINE_GUN).painted(paint_machine_gun), magazine]),
        ("player-grenade", vec![grenade]),
    ]
}

/// Paints a wooden stock that ends at `barrel_x`.
fn paint_gun(s: &mut SurfacePoint, barrel_x: f32) {
    s.fill(WALNUT);
    s.overlay(s.side_view().rectangle([2.0, 2.2], [2.6, 1.0]), STEEL);
    s.overlay((barrel_x - s.pos.x).min(s.pos.x + 7.4), GUNMETAL);
}

fn paint_barrels(s: &mut SurfacePoint) {
    s.fill(STEEL);
    s.groove(s.pos.y, 0.4);
}

fn paint_machine_gun(s: &mut SurfacePoint) {
    paint_gun(s, 4.0);
    let hole = Point2d(repeat(s.pos.x, 1.6), s.pos.z).distance([0.0, 2.5]) - 0.45;
    s.darken(0.8 * inside_mask(hole.max(6.5 - s.pos.x)));
}

fn paint_knife(s: &mut SurfacePoint) {
    s.fill(Metal(0xD0D8E0));
    s.overlay(s.pos.x - 2.6, BRASS);
    s.overlay(s.pos.x - 1.9, WALNUT);
}

fn paint_grenade(s: &mut SurfacePoint) {
    s.fill(Enamel(0x55683E));
    s.groove(repeat(s.pos.x, 1.0), 0.25);
    s.overlay(1.8 - s.pos.x, BRASS);
}
