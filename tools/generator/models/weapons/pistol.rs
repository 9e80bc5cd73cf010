//! The pistol's model: an army automatic, whose slide flies back with each shot.

use super::{ViewWeapon, hands, paint_chequering, paint_screw, paint_wear, recoil};
use crate::models::mesh::Encoding;
use crate::models::paint::*;
use crate::models::part::{BEVELLED, CrossSection, Part, Ring, SQUARE};
use crate::models::rig::Bone;

/// The slide's cross-section: flat sides and a rounded top.
#[rustfmt::skip]
const SLIDE: CrossSection = &[
    [-1.0, 1.0], [-1.0, -1.0], [0.4, -1.0], [0.85, -0.62], [1.0, 0.0], [0.85, 0.62], [0.4, 1.0],
];
#[rustfmt::skip]
const FRAME: &[Ring] = &[
    [-7.6, 0.0, -2.0, 0.0, 0.0],
    [-7.0, 0.0, -2.1, 0.35, 0.9],
    [-4.5, 0.0, -2.5, 1.15, 1.25],
    [5.5, 0.0, -2.4, 1.05, 1.25],
    [11.5, 0.0, -2.0, 0.7, 1.1],
    [11.5, 0.0, -2.0, 0.0, 0.0],
];
#[rustfmt::skip]
const GRIP: &[Ring] = &[
    [-1.3, 0.0, -3.0, 2.6, 1.5],
    [-3.6, 0.0, -12.8, 2.8, 1.6],
    [-3.6, 0.0, -13.0, 0.0, 0.0],
];
#[rustfmt::skip]
const TRIGGER_GUARD: &[Ring] = &[
    [0.5, 0.0, -5.9, 0.5, 0.18],
    [4.6, 0.0, -6.0, 0.5, 0.18],
    [6.0, 0.0, -4.9, 0.5, 0.18],
    [6.1, 0.0, -3.0, 0.5, 0.18],
];
#[rustfmt::skip]
const HAMMER: &[Ring] = &[
    [-4.9, 0.0, -1.9, 0.42, 0.6],
    [-5.9, 0.0, -0.6, 0.42, 0.5],
    [-7.1, 0.0, -0.1, 0.46, 0.3],
    [-7.3, 0.0, -0.1, 0.0, 0.0],
];

pub fn weapon() -> ViewWeapon {
    let slide = Part::prism(SLIDE, [5.5, 0.0, 0.0], [10.5, 1.3, 1.5]);
    let sight = |centre, half| Part::prism(SQUARE, centre, half).with_material(Metal(0x30343C));
    let rear_sight = sight([-3.8, 0.55, 1.65], [0.35, 0.3, 0.45]).mirrored();
    let front_sight = sight([14.8, 0.0, 1.8], [0.6, 0.16, 0.42]);
    let barrel = Part::lathe(8, &[[10.0, 0.8], [16.6, 0.8], [16.6, 0.0]]);
    let guard = Part::tube(SQUARE, [0.0, 1.0, 0.0], TRIGGER_GUARD);
    let hammer = Part::tube(SQUARE, [0.0, 1.0, 0.0], HAMMER).sharp();
    let parts = vec![
        slide.painted(paint_slide).texel_density(1.7).on_bone(Bone::GunAction),
        rear_sight.on_bone(Bone::GunAction),
        front_sight.on_bone(Bone::GunAction),
        barrel.with_material(STEEL).texel_density(0.5),
        Part::loft_x(BEVELLED, FRAME).painted(paint_frame).sharp().texel_density(1.3),
        Part::loft_z(BEVELLED, GRIP).painted(paint_grip).texel_density(0.7),
        guard.with_material(GUNMETAL),
        hammer.painted(paint_hammer).texel_density(1.7),
    ];
    let hands = hands::grip_hand().into_iter().collect();
    ViewWeapon {
        name: "pistol",
        parts,
        hands,
        position: [40.0, -13.5, -6.5],
        angles: [-4.0, 0.0, 8.0],
        motion: recoil(&RECOIL),
        encoding: Encoding::Full,
    }
}

#[rustfmt::skip]
const RECOIL: [[f32; 3]; 6] = [
    [0.0, 0.0, 0.0], [1.2, 3.0, 2.5], [3.0, 13.0, 3.8], [2.5, 10.0, 0.5], [1.5, 4.0, 0.0],
    [0.3, -0.5, 0.0],
];

fn paint_slide(s: &mut SurfacePoint) {
    let flat = s.side_view();
    s.fill(GUNMETAL);
    let serrations = flat.rectangle([-2.2, -0.4], [1.9, 0.9]);
    s.groove(repeat(s.pos.x, 0.55).abs() + inside_mask(-serrations), 0.17);
    s.groove(flat.polyline(&[[10.5, -1.5], [11.5, -0.7], [16.0, -0.7]]), 0.14);
    let engraving = inside_mask(flat.rectangle([5.0, -0.3], [3.0, 0.2]));
    s.darken(0.7 * engraving * s.noise(83, [5.0, 0.0, 5.0]).max(0.0));
    let ejection_port = Point2d(s.pos.x, s.pos.y).rectangle([4.5, -0.6], [2.0, 0.8]);
    s.overlay(ejection_port.max(-s.pos.z), STEEL);
    paint_wear(s, s.pos.z - 0.6);
    paint_wear(s, s.pos.z + 1.45);
    if s.pos.x < -4.99 {
        let rear = s.front_view();
        s.groove(rear.rectangle([0.0, -0.5], [0.62, 1.2]), 0.12);
        s.stud(rear.distance([0.0, 0.2]), 0.22, STEEL);
        paint_wear(s, rear.0 - 1.3);
    }
}

fn paint_frame(s: &mut SurfacePoint) {
    s.fill(Metal(0x3A3E48));
    s.overlay(s.side_view().polyline(&[[1.2, -2.0], [4.2, -2.3]]) - 0.36, STEEL);
    s.overlay(s.side_view().polyline(&[[-4.8, -2.2], [-3.0, -1.9]]) - 0.33, STEEL);
    paint_screw(s, [4.3, -2.3]);
}

fn paint_grip(s: &mut SurfacePoint) {
    s.fill(GUNMETAL);
    let panel = s.side_view().polyline(&[[-1.6, -4.6], [-3.2, -11.0]]) - 1.8;
    s.overlay(panel, Wood(0x6A3418));
    paint_chequering(s, panel + 0.3);
}

fn paint_hammer(s: &mut SurfacePoint) {
    s.fill(Metal(0x5C626C));
    s.groove(repeat(s.pos.x, 0.35).abs() + inside_mask(-6.0 - s.pos.x), 0.1);
}
