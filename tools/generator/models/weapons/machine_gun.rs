//! The machine gun's model: a wooden stock, a pierced barrel jacket and a magazine on the left.

use super::{ViewWeapon, hands, paint_perforations, paint_screw, paint_wear, recoil};
use crate::models::mesh::Encoding;
use crate::models::paint::*;
use crate::models::part::{BEVELLED, CrossSection, HEXAGON, Part, Ring, SQUARE};
use crate::models::rig::Bone;

#[rustfmt::skip]
const STOCK: &[Ring] = &[
    [-27.0, 0.0, -7.5, 0.0, 0.0],
    [-27.0, 0.0, -7.5, 4.8, 2.1],
    [-12.0, 0.0, -4.6, 2.3, 1.8],
    [-4.0, 0.0, -3.1, 2.8, 2.4],
    [23.0, 0.0, -2.5, 2.2, 2.3],
    [24.5, 0.0, -1.8, 0.0, 0.0],
];
const RECEIVER: &[[f32; 2]] = &[[-4.6, 0.0], [-3.8, 2.1], [50.0, 2.1], [50.4, 0.9], [54.0, 0.9], [54.0, 0.0]];
const RECOIL: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [2.2, 1.3, 5.0], [1.2, -0.5, 2.0], [0.5, 0.5, -1.0]];

pub fn weapon() -> ViewWeapon {
    let rear_sight = Part::prism(SQUARE, [4.0, 0.55, 2.5], [0.3, 0.35, 0.6]).with_material(GUNMETAL);
    let knob = Part::lathe(8, &[[1.5, 0.4], [3.4, 0.4], [3.7, 0.85], [4.7, 0.75], [5.0, 0.0]]);
    let knob = knob.transformed([14.0, 0.0, 0.0], [0.0, -38.0, 90.0]).with_material(STEEL);
    let mut parts = parts(12, BEVELLED);
    parts.extend([rear_sight.mirrored(), knob.on_bone(Bone::GunAction)]);
    ViewWeapon {
        name: "machine-gun",
        parts,
        hands: hands::support_hand([33.0, 0.0, -0.6]),
        position: [31.0, -14.5, -11.5],
        angles: [-3.0, -1.5, 5.0],
        motion: recoil(&RECOIL),
        encoding: Encoding::Compact,
    }
}

/// The pickup is rolled so that its magazine shows from the side.
pub fn spare() -> Vec<Part> {
    let place = |part: Part| part.transformed([-13.0, 0.0, 0.0], [-35.0, 0.0, 0.0]).scaled(0.55);
    parts(6, HEXAGON).into_iter().map(place).collect()
}

fn parts(sides: usize, stock_section: CrossSection) -> Vec<Part> {
    let sideways = |part: Part| part.transformed([22.0, 0.0, 0.0], [0.0, 6.0, 86.0]);
    let housing = Part::prism(SQUARE, [3.0, 0.0, 0.0], [2.6, 2.4, 1.5]).painted(paint_housing);
    let magazine = Part::prism(SQUARE, [11.5, 0.0, 0.0], [6.5, 1.8, 1.0]).painted(paint_magazine);
    vec![
        Part::loft_x(stock_section, STOCK).painted(paint_stock).texel_density(0.9),
        Part::lathe(sides, RECEIVER).sharp().painted(paint_receiver).texel_density(1.3),
        sideways(housing).texel_density(1.2),
        sideways(magazine).texel_density(1.2),
        Part::prism(SQUARE, [48.5, 0.0, 2.7], [0.7, 0.2, 0.8]).with_material(GUNMETAL),
    ]
}

fn paint_stock(s: &mut SurfacePoint) {
    s.fill(Wood(0x84481F));
    s.darken(0.4 * line_mask(s.side_view().polyline(&[[6.0, -2.6], [18.0, -2.3]]), 0.7));
    s.overlay(s.pos.x + 26.0, GUNMETAL);
    paint_screw(s, [-1.0, -2.8]);
    paint_screw(s, [20.5, -2.5]);
}

fn paint_receiver(s: &mut SurfacePoint) {
    let around = libm::atan2f(s.pos.y, s.pos.z) * 2.1;
    s.fill(GUNMETAL);
    s.overlay(s.pos.x + 1.0, Metal(0x5C626C));
    s.groove(repeat(around, 0.6).abs() + inside_mask(-band(s.pos.x, -2.4, 0.9)), 0.18);
    let slot = Point2d(s.pos.x, around).polyline(&[[7.0, 1.9], [16.0, 1.9]]) - 0.45;
    paint_wear(s, slot - 0.1);
    s.blend(inside_mask(slot), Cloth(0x0E0E12), -0.1);
    s.blend(inside_mask(band(s.pos.x, 38.0, 12.0)), Metal(0x5C626C), 0.0);
    paint_perforations(s, band(s.pos.x, 37.8, 10.6));
    s.overlay(band(s.pos.x, 25.6, 0.6).min(band(s.pos.x, 49.4, 0.6)), STEEL);
    s.overlay(band(s.pos.x, 1.6, 0.3), BRASS);
}

fn paint_housing(s: &mut SurfacePoint) {
    s.fill(GUNMETAL);
    paint_wear(s, Point2d(s.pos.y.abs(), s.pos.z.abs()).distance([2.4, 1.5]));
    s.overlay(4.9 - s.pos.x, STEEL);
    s.stud(Point2d(s.pos.x, s.pos.y).distance([3.5, 0.0]), 0.7, BRASS);
}

fn paint_magazine(s: &mut SurfacePoint) {
    s.fill(Metal(0x565C68));
    s.groove(Point2d(s.pos.x, s.pos.y.abs()).polyline(&[[6.5, 0.8], [16.0, 0.8]]), 0.3);
    paint_wear(s, Point2d(s.pos.y.abs(), s.pos.z.abs()).distance([1.8, 1.0]));
    let rounds = Point2d(repeat(s.pos.x, 2.2), s.pos.z).distance([0.0, 0.0]);
    s.stud(rounds + inside_mask(-band(s.pos.x, 11.0, 5.0)), 0.36, BRASS);
    s.overlay(17.2 - s.pos.x, STEEL);
}
