//! What keeps its own colour on every player: the face, hands, legs, belt, satchel and flashlight.

use super::head_shape;
use crate::models::characters::body::{self, HUMAN, HUMAN_FOOT};
use crate::models::characters::head::{self, Eyes};
use crate::models::paint::*;
use crate::models::part::{Part, Ring, SQUARE, circle};
use crate::models::rig::Bone;
use crate::noise::smoothstep;

const LEATHER: Material = Leather(0x5C3820);
const FLESH: Material = Flesh(0xD8A47C);
/// The middle of the flashlight's rear end, on the left of the chest.
const FLASHLIGHT: [f32; 3] = [3.4, 3.3, 41.6];

#[rustfmt::skip]
const HAND: &[Ring] = &[
    [0.0, 0.0, 27.8, 1.1, 1.0],
    [0.2, 0.0, 23.8, 1.8, 1.35],
    [0.2, -0.4, 22.7, 0.0, 0.0],
];
const LEG: &[Ring] = &[[0.0, 0.0, 21.0, 1.7, 1.6], [0.1, 0.0, 14.2, 2.4, 2.2]];
const BELT: &[Ring] = &[[0.1, 0.0, 31.9, 4.2, 5.5], [0.1, 0.0, 34.0, 4.15, 5.45]];
const TORCH: &[[f32; 2]] = &[[0.0, 0.8], [2.0, 0.85], [3.2, 1.5], [3.2, 0.0]];

pub fn parts() -> Vec<Part> {
    let hands = body::arms(&HUMAN, &[], HAND);
    let satchel = Part::prism(SQUARE, [-0.6, 6.9, 28.6], [3.0, 1.1, 2.5]);
    let flashlight = Part::lathe(6, TORCH).translated(FLASHLIGHT).sharp();
    let mut parts = vec![
        body::legs(&HUMAN, LEG, HUMAN_FOOT).painted(paint_leg),
        hands.painted(paint_hand),
        Part::loft_z(&circle(10), BELT).with_binding(HUMAN.torso_binding()).painted(paint_belt),
        satchel.on_bone(Bone::Pelvis).painted(paint_satchel),
        flashlight.on_bone(Bone::Chest).painted(paint_flashlight).texel_density(1.5),
    ];
    parts.extend(head::parts(head_shape, paint_face));
    parts
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(Cloth(0x3C3A40));
    s.wrinkle(1.0);
    body::paint_boot(s, 13.0, LEATHER);
    s.overlay(band(s.pos.z, 11.8, 1.2), Leather(0x86582E));
}

fn paint_hand(s: &mut SurfacePoint) {
    s.fill(FLESH);
    body::paint_fist(s, HUMAN.arm[2]);
}

fn paint_belt(s: &mut SurfacePoint) {
    s.fill(LEATHER);
    body::paint_belt(s, 33.0, LEATHER);
}

fn paint_satchel(s: &mut SurfacePoint) {
    s.fill(Leather(0x7A4C28));
    s.overlay(28.2 - s.pos.z, Leather(0x94602F));
    s.buckle(s.side_view().rectangle([-0.6, 28.2], [0.6, 0.6]));
}

fn paint_flashlight(s: &mut SurfacePoint) {
    s.fill(BRASS);
    s.overlay(s.pos.x - 1.7, GUNMETAL);
    s.glow(inside_mask(3.1 - s.pos.x) * smoothstep(1.4, 1.1, s.front_view().distance([0.0, 0.0])), 0xFFF4D0);
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xF4EEE0, iris: 0x4A3018, radii: [0.7, 0.32], scowl: 0.05 };
    head::paint_human(s, FLESH, Hair(0x33221A), &eyes);
    // The hat is another model, so its shadow is painted.
    s.darken(0.45 * smoothstep(0.6, 2.2, s.pos.z));
}
