//! The rifle's model: bolt-action, with a telescopic sight.

use super::{ViewWeapon, hands, paint_chequering, paint_screw, paint_wear, recoil};
use crate::models::mesh::Encoding;
use crate::models::paint::*;
use crate::models::part::{BEVELLED, HEXAGON, Part, Ring, SQUARE};
use crate::models::rig::Bone;

const SCOPE_Z: f32 = 4.8;

#[rustfmt::skip]
const STOCK: &[Ring] = &[
    [-26.0, 0.0, -7.5, 4.6, 2.1],
    [-12.0, 0.0, -4.4, 2.3, 1.8],
    [-4.0, 0.0, -2.9, 2.6, 2.2],
    [18.0, 0.0, -2.6, 2.6, 2.3],
    [24.0, 0.0, -1.6, 2.4, 2.1],
    [54.0, 0.0, -0.8, 1.7, 1.6],
    [55.0, 0.0, -0.8, 0.0, 0.0],
];
#[rustfmt::skip]
const BARREL: &[[f32; 2]] = &[
    [-2.0, 0.0], [-2.0, 1.6], [20.0, 1.7], [21.0, 1.3], [68.0, 0.85], [68.0, 0.0],
];
#[rustfmt::skip]
const SCOPE: &[[f32; 2]] = &[
    [-4.0, 2.1], [-3.6, 2.35], [1.0, 2.35], [3.5, 1.5], [19.0, 1.5], [23.0, 2.5], [28.0, 2.5],
    [28.0, 0.0],
];
const EYEPIECE: &[[f32; 2]] = &[[-4.3, 0.0], [-4.2, 1.8], [-4.0, 2.1]];
const TURRET: &[[f32; 2]] = &[[1.0, 1.1], [2.8, 1.1], [2.8, 0.0]];
const BOLT: &[[f32; 2]] = &[[-6.5, 0.0], [-6.5, 0.7], [-4.8, 0.8], [-4.5, 1.25], [6.0, 1.1]];
#[rustfmt::skip]
const BOLT_HANDLE: &[Ring] = &[
    [-2.6, 0.5, 0.4, 0.45, 0.45],
    [-2.9, 3.4, 0.3, 0.36, 0.36],
    [-3.1, 4.1, -0.1, 0.95, 0.95],
    [-3.2, 5.0, -0.6, 0.9, 0.9],
    [-3.3, 5.5, -0.9, 0.0, 0.0],
];
#[rustfmt::skip]
const RECOIL: [[f32; 3]; 6] = [
    [0.0, 0.0, 0.0], [2.0, 1.0, 0.0], [6.5, 6.0, 0.0], [4.5, 4.5, 4.0], [2.0, 2.0, 5.0],
    [0.5, 0.3, 0.5],
];

pub fn weapon() -> ViewWeapon {
    let sight_line = [0.0, 0.0, SCOPE_Z];
    let mount = Part::prism(BEVELLED, [5.0, 0.0, 2.4], [0.9, 1.0, 1.4]);
    let turret = |angles| {
        let part = Part::lathe(10, TURRET).transformed([11.0, 0.0, SCOPE_Z], angles);
        part.painted(paint_turret).sharp().texel_density(1.3)
    };
    let front_sight = Part::prism(SQUARE, [66.0, 0.0, 1.5], [0.9, 0.22, 0.8]);
    let bolt_handle = Part::tube(HEXAGON, [1.0, 0.0, 0.0], BOLT_HANDLE);
    let parts = vec![
        Part::loft_x(BEVELLED, STOCK).painted(paint_stock),
        Part::lathe(10, BARREL).painted(paint_barrel).sharp(),
        Part::lathe(14, SCOPE).translated(sight_line).painted(paint_scope).texel_density(1.4),
        Part::lathe(14, EYEPIECE).translated(sight_line).painted(paint_lens).texel_density(2.0),
        Part::lathe(10, BOLT).with_material(STEEL).sharp().on_bone(Bone::GunAction),
        bolt_handle.with_material(STEEL).on_bone(Bone::GunAction),
        mount.with_material(GUNMETAL).repeated(&[[12.0, 0.0, 0.0]]),
        turret([0.0, -90.0, 0.0]),
        turret([0.0, 0.0, 90.0]),
        front_sight.with_material(GUNMETAL),
    ];
    let hands = hands::support_hand([30.0, 0.0, -1.8]).into_iter().collect();
    ViewWeapon {
        name: "rifle",
        parts,
        hands,
        position: [32.0, -15.0, -13.5],
        angles: [-3.0, -1.5, 5.0],
        motion: recoil(&RECOIL),
        encoding: Encoding::Full,
    }
}

fn paint_stock(s: &mut SurfacePoint) {
    let flat = s.side_view();
    s.fill(Wood(0x6C3C1E));
    paint_chequering(s, flat.polyline(&[[-15.0, -5.2], [-8.0, -3.6]]) - 1.4);
    s.darken(0.4 * line_mask(flat.polyline(&[[17.0, -2.0], [40.0, -1.2]]), 0.7));
    s.overlay(flat.ellipse([6.0, -2.6], [1.0, 1.0]), GUNMETAL);
    paint_screw(s, [6.0, -2.6]);
    paint_screw(s, [14.0, -2.6]);
    s.overlay(band(s.pos.x, 43.0, 0.9).min(52.0 - s.pos.x), STEEL);
}

fn paint_barrel(s: &mut SurfacePoint) {
    s.fill(GUNMETAL);
    s.overlay(s.side_view().rectangle([1.5, 0.4], [2.2, 0.45]), STEEL);
    s.groove(band(s.pos.x, 13.0, 5.5), 0.2);
    s.overlay(band(s.pos.x, 43.0, 0.9), STEEL);
}

fn paint_scope(s: &mut SurfacePoint) {
    s.fill(Metal(0x30343C));
    let around = libm::atan2f(s.pos.y, s.pos.z);
    s.groove(repeat(around * 2.3, 0.6).abs() + inside_mask(-band(s.pos.x, -1.8, 1.1)), 0.2);
    s.overlay(band(s.pos.x, 0.4, 0.35).min(band(s.pos.x, 23.6, 0.4)), BRASS);
    s.overlay(band(s.pos.x, 5.0, 0.9).min(band(s.pos.x, 17.0, 0.9)), Metal(0x565C68));
    paint_screw(s, [5.0, 0.0]);
    paint_screw(s, [17.0, 0.0]);
    paint_wear(s, s.pos.x + 3.7);
}

fn paint_lens(s: &mut SurfacePoint) {
    let flat = Point2d(s.pos.y, s.pos.z);
    s.fill(BRASS);
    let glass = inside_mask(flat.distance([0.0, 0.0]) - 1.75);
    s.blend(glass, Horn(0x12283C), 0.0);
    s.tint(glass * flat.spot([-0.5, -0.8], [1.6, 1.2]), 0x3C88A8);
    s.tint(glass * flat.spot([0.7, 0.75], [0.7, 0.55]), 0xFFFFFF);
}

fn paint_turret(s: &mut SurfacePoint) {
    s.fill(GUNMETAL);
    let around = libm::atan2f(s.pos.y, s.pos.z);
    s.groove(repeat(around, 0.52).abs() + inside_mask(-band(s.pos.x, 2.35, 0.4)), 0.16);
    paint_wear(s, Point2d(s.pos.x, Point2d(s.pos.y, s.pos.z).distance([0.0, 0.0])).distance([2.8, 1.1]));
}
