//! The watchman's model: el Sereno, a giant in a caped greatcoat, with a pike, keys and a lantern on a pole.

mod animation;
mod gear;

use super::body::{self, HUMAN};
use super::head;
use crate::models::Model;
use crate::models::geometry::Vec3;
use crate::models::mesh::Mesh;
use crate::models::paint::*;
use crate::models::part::{Part, Ring, circle};
use crate::models::rig::{Bone, Proportions};
use crate::noise::smoothstep;
use cgmath::vec3;

const COAT: Material = Cloth(0x38445C);
const FACINGS: Material = Cloth(0x782428);
const BRAID: Material = Metal(0xA8B0B8);
const LEATHER: Material = Leather(0x2E241E);
const LIGHT_COLOUR: u32 = 0xC8E8FF;

const PROPORTIONS: Proportions = Proportions { arm: [42.6, 33.0, 22.6], hip_y: 3.5, shoulder_y: 8.0, ..HUMAN };

#[rustfmt::skip]
const GREATCOAT: &[Ring] = &[
    [0.0, 0.0, 17.0, 0.0, 0.0],
    [-0.6, 0.0, 11.5, 7.4, 9.4],
    [-0.3, 0.0, 19.0, 6.3, 8.2],
    [0.0, 0.0, 27.0, 5.2, 6.9],
    [0.3, 0.0, 32.0, 4.7, 6.0],
    [0.4, 0.0, 38.0, 5.1, 7.0],
    [0.0, 0.0, 43.0, 4.0, 7.0],
];
/// The cape rises into a turned-up collar.
#[rustfmt::skip]
const CAPE: &[Ring] = &[
    [0.0, 0.0, 41.0, 0.0, 0.0],
    [-0.4, 0.0, 37.6, 6.8, 12.8],
    [-0.2, 0.0, 43.6, 5.4, 11.0],
    [0.0, 0.0, 46.4, 3.6, 4.2],
    [-0.4, 0.0, 50.0, 4.8, 5.4],
    [0.0, 0.0, 45.0, 0.0, 0.0],
];
#[rustfmt::skip]
const SLEEVE: &[Ring] = &[
    [0.0, -0.8, 43.5, 0.0, 0.0],
    [0.0, 0.0, 41.5, 2.4, 2.2],
    [-0.1, 0.0, 33.0, 2.4, 2.2],
    [0.0, 0.0, 25.6, 2.9, 2.6],
];
#[rustfmt::skip]
const HAND: &[Ring] = &[
    [0.0, 0.0, 25.6, 1.4, 1.2],
    [0.2, 0.1, 22.4, 2.2, 1.7],
    [0.2, -0.3, 20.6, 1.6, 1.1],
    [0.2, -0.4, 20.4, 0.0, 0.0],
];
const LEG: &[Ring] = &[[0.0, 0.0, 18.0, 1.8, 1.8], [0.3, 0.0, 15.5, 2.7, 2.5], [-0.3, 0.0, 10.0, 2.6, 2.4]];
#[rustfmt::skip]
const BOOT: &[Ring] = &[
    [-0.1, 0.0, 3.8, 2.1, 1.9],
    [1.4, 0.0, 1.7, 3.9, 2.2],
    [1.5, 0.0, 0.0, 4.0, 2.3],
    [1.0, 0.0, 0.0, 0.0, 0.0],
];
#[rustfmt::skip]
const HAT: &[Ring] = &[
    [0.0, 0.0, 2.2, 0.0, 0.0],
    [0.3, 0.0, 1.6, 7.2, 7.6],
    [-0.2, 0.0, 2.7, 4.0, 3.6],
    [-0.2, 0.0, 5.5, 3.5, 3.1],
    [-0.2, 0.0, 5.7, 0.0, 0.0],
];

pub fn model() -> Model {
    let coat = body::ragged(Part::loft_z(&circle(14), GREATCOAT), 14, 12.0, 2.6).painted(paint_coat);
    // The collar is cut away in front, to show the face.
    let cape = body::ragged(Part::loft_z(&circle(14), CAPE), 14, 38.0, 1.8).deformed(|point| {
        point - vec3(0.0, 0.0, 4.0 * smoothstep(47.0, 50.0, point.z) * smoothstep(0.5, 3.8, point.x))
    });
    // The brim is turned up in front, because the player looks from far below.
    let hat = Part::loft_z(&circle(12), HAT).transformed([0.0; 3], [0.0, -6.0, 0.0]).sharp();
    let mut parts = vec![
        coat.with_binding(PROPORTIONS.long_coat_binding()).with_more_texels_towards([0.3, 0.0, 0.0]).texel_density(1.1),
        body::arms(&PROPORTIONS, SLEEVE, HAND).painted(paint_sleeve),
        body::legs(&PROPORTIONS, LEG, BOOT).painted(paint_leg),
        cape.painted(paint_cape).on_bone(Bone::Chest),
        head::attach(hat, head_shape, paint_hat).texel_density(0.7),
    ];
    parts.extend(head::parts(head_shape, paint_face));
    parts.extend(gear::parts());
    animation::model(Mesh::new(parts, 256))
}

fn head_shape(point: Vec3) -> Vec3 {
    point * 1.08 + vec3(1.2, 0.0, 50.6)
}

/// Paints heavy wool, which the lantern lights coldly from above.
fn paint_wool(s: &mut SurfacePoint) {
    s.fill(COAT);
    s.tint(0.3 * smoothstep(0.2, 0.7, s.noise(150, [0.5, 0.5, 0.1])), 0x687484);
    s.tint(0.25 * smoothstep(0.3, 1.0, s.normal.z), 0x88B0E0);
}

fn paint_coat(s: &mut SurfacePoint) {
    let flat = s.front_view();
    paint_wool(s);
    s.drape(0.5 + 1.3 * smoothstep(32.0, 24.0, s.pos.z));
    if s.pos.x > 0.0 {
        let opening = flat.0 - 0.13 * (30.0 - s.pos.z);
        s.overlay((opening - 1.3).max(s.pos.z - 31.0), FACINGS);
        s.blend(inside_mask(opening), Cloth(0x14161C), 0.0);
        s.overlay(flat.rectangle([5.4, 25.5], [1.5, 0.65]), FACINGS);
        s.overlay(band(repeat(s.pos.z - 34.2, 2.2), 0.0, 0.16).max(flat.0 - 2.2).max(33.5 - s.pos.z), BRAID);
    } else {
        s.groove(flat.polyline(&[[0.0, 9.0], [0.0, 30.0]]), 0.35);
    }
    body::paint_buttons(s, 2.3, [34.2, 40.8], BRASS);
    s.overlay(band(s.pos.z, 31.4, 1.3), LEATHER);
    body::paint_belt(s, 31.4, LEATHER);
    s.muddy(0.7 * smoothstep(18.0, 9.0, s.pos.z));
}

fn paint_cape(s: &mut SurfacePoint) {
    let flat = s.front_view();
    paint_wool(s);
    s.drape(1.5 * smoothstep(45.0, 40.0, s.pos.z));
    s.overlay(s.pos.z - 38.5, FACINGS);
    s.overlay(band(s.pos.z, 38.8, 0.22), BRAID);
    s.overlay(46.4 - s.pos.z, FACINGS);
    s.overlay(49.4 - s.pos.z, BRAID);
    if s.pos.x > 0.0 {
        s.groove(s.pos.y, 0.35);
        s.overlay(flat.polyline(&[[0.0, 41.6], [1.2, 42.0], [2.3, 43.0]]) - 0.22, BRASS);
        s.stud(flat.distance([2.4, 43.1]), 0.75, BRASS);
    }
}

fn paint_sleeve(s: &mut SurfacePoint) {
    paint_wool(s);
    s.wrinkle(1.1);
    s.overlay(s.pos.z - 29.0, FACINGS);
    s.overlay(band(s.pos.z, 29.0, 0.25), BRAID);
    s.stud(s.side_view().distance([0.0, 27.4]), 0.45, BRASS);
    s.blend(inside_mask(s.pos.z - 25.65), Flesh(0x9CA8B0), 0.0);
    body::paint_fist(s, PROPORTIONS.arm[2] - 0.2);
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(Cloth(0x24262E));
    body::paint_boot(s, 14.0, Leather(0x38302A));
    s.overlay(band(s.pos.z, 4.6, 0.4), LEATHER);
    s.buckle(s.side_view().rectangle([0.0, 4.6], [0.55, 0.5]));
}

fn paint_hat(s: &mut SurfacePoint) {
    s.fill(Leather(0x2C3038));
    s.overlay(band(s.pos.z, 3.3, 0.6), FACINGS);
    s.tint(0.8 * line_mask(s.pos.z - 1.6, 0.14), 0x8890A0);
    s.overlay(head::face_view(s).ellipse([0.0, 4.0], [0.9, 1.1]), BRASS);
}

fn paint_face(s: &mut SurfacePoint) {
    head::paint_hollow(s, Flesh(0xA0ACB4), 0xE8F8FF);
    head::paint_snarl(s, 1.4, -0.12);
    head::paint_moustache(s, Hair(0xE0E4E8), [2.1, -3.9]);
    s.emission = s.emission.max(0.35);
}
