//! The shotgun's model: a pump-action trench gun with a pierced heat shield.

use super::{ViewWeapon, hands, paint_chequering, paint_perforations, paint_screw, paint_wear, recoil};
use crate::models::mesh::Encoding;
use crate::models::paint::*;
use crate::models::part::{BEVELLED, Part, Ring, SQUARE, circle};
use crate::models::rig::Bone;

const WALNUT: Material = Wood(0x74401E);

#[rustfmt::skip]
const RECEIVER: &[Ring] = &[
    [-6.0, 0.0, -3.2, 0.0, 0.0],
    [-6.0, 0.0, -3.2, 2.6, 1.9],
    [-3.8, 0.0, -2.3, 3.5, 2.05],
    [-0.5, 0.0, -1.8, 3.85, 2.1],
    [15.0, 0.0, -1.7, 3.8, 2.1],
    [15.0, 0.0, -1.7, 0.0, 0.0],
];
#[rustfmt::skip]
const STOCK: &[Ring] = &[
    [-26.0, 0.0, -9.0, 4.6, 2.1],
    [-13.0, 0.0, -5.6, 2.4, 1.8],
    [-5.5, 0.0, -3.2, 2.6, 2.0],
];
#[rustfmt::skip]
const PUMP: &[Ring] = &[
    [23.0, 0.0, -3.4, 1.4, 1.4],
    [24.0, 0.0, -3.3, 2.4, 2.6],
    [41.0, 0.0, -3.3, 2.4, 2.6],
    [42.0, 0.0, -3.4, 1.4, 1.4],
];
#[rustfmt::skip]
const BARREL: &[[f32; 2]] = &[
    [15.0, 1.5], [17.0, 1.5], [17.2, 1.9], [50.0, 1.9], [50.2, 1.35], [59.0, 1.35], [59.0, 0.0],
];
const MAGAZINE: &[[f32; 2]] = &[[15.0, 1.3], [53.0, 1.3], [54.0, 0.0]];
#[rustfmt::skip]
const RECOIL: [[f32; 3]; 6] = [
    [0.0, 0.0, 0.0], [2.5, 1.5, 0.0], [8.0, 7.5, 0.0], [5.0, 6.0, 5.0], [2.5, 4.0, 8.0],
    [0.5, 1.0, 1.5],
];

pub fn weapon() -> ViewWeapon {
    let receiver = Part::loft_x(BEVELLED, RECEIVER).sharp();
    let bead = Part::prism(SQUARE, [57.5, 0.0, 1.6], [0.35, 0.25, 0.4]);
    let clamp = Part::prism(BEVELLED, [50.0, 0.0, -1.6], [1.0, 1.6, 3.2]);
    let parts = vec![
        receiver.painted(paint_receiver).texel_density(1.4),
        Part::loft_x(&circle(10), STOCK).painted(paint_stock).texel_density(0.8),
        Part::lathe(12, BARREL).painted(paint_barrel).texel_density(1.2),
        Part::lathe(8, MAGAZINE).translated([0.0, 0.0, -3.4]).with_material(STEEL).texel_density(0.6),
        Part::loft_x(&circle(10), PUMP).painted(paint_pump).on_bone(Bone::GunAction),
        bead.with_material(BRASS),
        clamp.with_material(GUNMETAL),
    ];
    let hands = hands::support_hand([31.0, 0.0, -3.4]).into_iter().map(|part| part.on_bone(Bone::GunAction)).collect();
    ViewWeapon {
        name: "shotgun",
        parts,
        hands,
        position: [30.0, -14.5, -11.5],
        angles: [-3.0, -1.0, 5.0],
        motion: recoil(&RECOIL),
        encoding: Encoding::Full,
    }
}

fn paint_receiver(s: &mut SurfacePoint) {
    let flat = s.side_view();
    s.fill(GUNMETAL);
    let plate = flat.rectangle([7.0, -1.9], [5.6, 1.3]) - 0.5;
    s.overlay(plate, STEEL);
    let rosettes = Point2d(repeat(s.pos.x - 7.0, 2.2), s.pos.z + 1.9).distance([0.0, 0.0]);
    s.darken(0.7 * line_mask(repeat(rosettes, 0.55), 0.16) * inside_mask(plate + 0.5));
    s.tint(line_mask(plate + 0.3, 0.14), 0xC89A3C);
    paint_screw(s, [-1.5, -2.4]);
    paint_screw(s, [-4.2, -3.4]);
    if s.normal.z > 0.9 {
        s.groove(repeat(s.pos.y, 0.45).abs() + inside_mask(0.8 - s.pos.y.abs()), 0.14);
        paint_wear(s, s.pos.y.abs() - 1.35);
    }
    paint_wear(s, flat.polyline(&[[-6.0, -1.5], [-3.8, 0.0], [-0.5, 0.7], [15.0, 0.77]]));
}

fn paint_stock(s: &mut SurfacePoint) {
    s.fill(WALNUT);
    paint_chequering(s, s.side_view().polyline(&[[-15.0, -6.2], [-9.0, -4.4]]) - 1.5);
}

fn paint_barrel(s: &mut SurfacePoint) {
    s.fill(GUNMETAL);
    paint_perforations(s, band(s.pos.x, 33.5, 15.0));
    paint_wear(s, s.pos.x - 17.2);
}

fn paint_pump(s: &mut SurfacePoint) {
    s.fill(WALNUT);
    s.groove(repeat(s.pos.x, 1.3).abs() + inside_mask(-band(s.pos.x, 32.5, 7.4)), 0.35);
}
