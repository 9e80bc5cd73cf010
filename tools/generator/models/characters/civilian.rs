//! The civilian's model: a stout villager in a beret, a waistcoat and a red sash.

use super::Character;
use super::body::{self, HUMAN, HUMAN_FIST, HUMAN_FOOT};
use super::clips::AnimationSet;
use super::head::{self, Eyes};
use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{Part, Ring, circle};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{by, to};
use crate::noise::smoothstep;

const SHIRT: Material = Cloth(0x4C74A0);
const WAISTCOAT: Material = Cloth(0x3C2C26);
const TROUSERS: Material = Cloth(0x80552C);
const FLESH: Material = Flesh(0xC88A60);
const HAIR: Material = Hair(0x4A423C);

#[rustfmt::skip]
const TORSO: &[Ring] = &[
    [0.0, 0.0, 24.6, 0.0, 0.0],
    [0.0, 0.0, 27.0, 4.0, 5.7],
    [1.0, 0.0, 31.5, 5.2, 6.2],
    [1.1, 0.0, 35.5, 5.3, 6.1],
    [0.3, 0.0, 40.2, 4.4, 5.9],
    [-0.3, 0.0, 43.7, 3.3, 6.2],
    [0.0, 0.0, 45.6, 2.3, 2.5],
    [0.3, 0.0, 48.0, 2.0, 2.1],
];
#[rustfmt::skip]
const SLEEVE: &[Ring] = &[
    [0.0, -1.2, 44.6, 0.0, 0.0],
    [0.0, 0.0, 43.0, 2.1, 1.9],
    [0.0, 0.2, 38.0, 2.3, 2.05],
    [0.0, 0.0, 34.0, 2.1, 1.95],
    [0.0, 0.0, 32.6, 1.65, 1.5],
];
#[rustfmt::skip]
const LEG: &[Ring] = &[
    [0.0, -0.3, 29.5, 3.3, 2.9],
    [0.2, 0.1, 23.0, 3.1, 2.8],
    [0.3, 0.0, 15.5, 2.4, 2.25],
    [-0.2, 0.0, 5.2, 2.2, 2.05],
];
#[rustfmt::skip]
const BERET: &[Ring] = &[
    [-0.3, 0.0, 1.9, 3.7, 3.0],
    [0.3, 0.0, 3.0, 4.9, 4.4],
    [0.0, 0.0, 4.2, 3.4, 3.0],
    [-0.2, 0.0, 4.6, 0.0, 0.0],
];

#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, 0, 0, -2), to(Lean, 0, -3, 0), to(Spine, 0, 8, 0), to(Neck, 0, -5, 0),
        to(LeftFoot, 1, 4, 0), to(RightFoot, -3, 4, 0), to(LeftAnkle, 0, 0, 20),
        to(RightAnkle, 0, 0, 22), to(LeftHand, 16, 16, -90), to(RightHand, 20, 14, -87),
    ],
    idle: &[
        (0, &[]), (4, &[by(Neck, 0, 0, -40), by(Spine, 0, 0, -10)]),
        (9, &[by(Neck, 0, 0, -44), by(Spine, 0, 0, -12)]),
        (13, &[by(Neck, 0, 0, 38), by(Spine, 0, 0, 10), by(Hips, 0, 3, 0)]),
        (18, &[by(Neck, 0, 0, 34), by(Hips, 0, 3, 0)]),
        (22, &[to(RightHand, 48, -5, -35), by(Neck, 0, 5, 0)]),
        (26, &[to(RightHand, 40, -34, 44), to(RightElbow, 5, 8, -8), by(Neck, 0, 10, 6)]),
        (30, &[to(RightHand, 34, -10, 44), to(RightElbow, 5, 8, -8), by(Neck, 0, 6, -5)]),
        (34, &[to(RightHand, 45, 10, -40)]), (39, &[]),
    ],
    run_pose: &[
        to(Hips, 2, 0, -5), to(Lean, 0, 8, 0), to(Spine, 0, 0, 0), to(Neck, 0, -10, 0),
        to(LeftFoot, 0, 3, 0), to(RightFoot, 0, 3, 0), to(LeftHand, 24, 22, -52),
        to(RightHand, 24, 22, -52), to(LeftElbow, -10, 7, -5), to(RightElbow, -10, 7, -5),
    ],
    run_swing: &[
        by(Lean, 0, 0, -7), by(Spine, 0, 0, 20), by(Neck, 0, 0, -10), by(LeftHand, -36, 8, -12),
        by(RightHand, 36, -8, 22),
    ],
    run_sway: &[by(Hips, 0, 4, 0), by(Spine, -5, 0, 0), by(Neck, 5, 0, 0)],
    stride: 27.0,
    attack: &[
        (0, &[to(LeftHand, 42, 0, -35), to(RightHand, 25, 18, -40), by(Spine, 0, 0, -10)]),
        (2, &[to(LeftHand, 55, -12, -5), to(RightHand, -18, 38, 2), by(Spine, 0, -8, -38),
            by(Neck, 0, 0, 32), by(Hips, -7, 0, -4), to(RightElbow, -10, 8, -4)]),
        (4, &[to(LeftHand, 5, 22, -45), to(RightHand, 96, -24, 6), by(Spine, 0, 12, 34),
            by(Neck, 0, -10, -28), by(Hips, 12, 0, -8), by(LeftFoot, 25, 0, 0)]),
        (5, &[to(LeftHand, 0, 25, -50), to(RightHand, 75, -45, -15), by(Spine, 0, 16, 42),
            by(Neck, 0, -10, -30), by(Hips, 13, 0, -9), by(LeftFoot, 25, 0, 0)]),
        (7, &[to(LeftHand, 25, 14, -70), to(RightHand, 38, 5, -65), by(Spine, 0, 3, 6)]),
    ],
};

pub fn character() -> Character {
    let beret = Part::loft_z(&circle(10), BERET).transformed([0.0; 3], [7.0, -5.0, 0.0]);
    let mut parts = vec![
        body::torso(&HUMAN, TORSO).painted(paint_torso),
        body::arms(&HUMAN, SLEEVE, HUMAN_FIST).painted(paint_arm),
        body::legs(&HUMAN, LEG, HUMAN_FOOT).painted(paint_leg),
        head::attach(beret, head_shape, paint_beret).texel_density(0.8),
    ];
    parts.extend(head::parts(head_shape, paint_face));
    Character { parts, proportions: HUMAN, animations: ANIMATIONS, scale: 1.0 }
}

fn head_shape(mut point: Vec3) -> Vec3 {
    point.y *= 1.03 + 0.16 * smoothstep(0.0, -3.0, point.z);
    head::human_shape(point)
}

fn paint_torso(s: &mut SurfacePoint) {
    let flat = s.front_view();
    let is_front = s.pos.x > 0.5;
    s.fill(SHIRT);
    s.drape(0.8);
    s.groove(flat.0, 0.2);
    body::paint_buttons(s, 0.0, [39.5, 41.7], Horn(0xD8D0B8));
    s.blend(inside_mask(s.pos.z - 30.0), TROUSERS, 0.0);
    s.overlay(band(s.pos.z, 30.9, 2.1), Cloth(0xB0261E));
    let sash_turns = repeat(s.pos.z + 0.12 * s.pos.y + 0.3 * s.noise(40, [0.4; 3]), 1.1);
    s.groove(sash_turns.abs() + inside_mask(-band(s.pos.z, 30.9, 1.9)), 0.3);

    let neckline = if is_front { 0.33 * (s.pos.z - 37.5) - flat.0 } else { -9.0 };
    let hem = 33.3 - if is_front { 1.2 * line_mask(flat.0 - 1.5, 1.8) } else { 0.0 } - s.pos.z;
    let armhole = -flat.ellipse([6.8, 41.5], [2.2, 4.8]);
    let waistcoat = neckline.max(hem).max(armhole).max(s.pos.z - 45.0);
    s.overlay(waistcoat, WAISTCOAT);
    s.darken(-0.35 * inside_mask(waistcoat) * line_mask(repeat(flat.0, 0.8), 0.2));
    s.wrinkle(0.7 * inside_mask(waistcoat));
    if is_front {
        s.groove(flat.polyline(&[[0.0, 33.0], [0.0, 37.5]]), 0.2);
        s.overlay(flat.rectangle([3.4, 35.8], [1.1, 0.3]), Cloth(0x56423A));
        let watch_chain = [[0.0, 36.3], [0.9, 34.9], [2.0, 34.7], [3.2, 35.6]];
        s.overlay(Point2d(s.pos.y, s.pos.z).polyline(&watch_chain) - 0.14, BRASS);
    }
    body::paint_buttons(s, 0.0, [34.2, 36.4], BRASS);
    let open_neck = if is_front { 2.6 * line_mask(flat.0, 1.9) } else { 0.0 };
    s.overlay(44.5 - open_neck - s.pos.z, Cloth(0x688CB2));
    s.blend(inside_mask(45.8 - open_neck - s.pos.z), FLESH, 0.0);
}

fn paint_arm(s: &mut SurfacePoint) {
    s.fill(FLESH);
    s.bulge(0.5 * s.side_view().spot([0.4, 31.0], [1.6, 3.5]));
    s.darken(0.2 * line_mask(s.pos.z - 30.0, 3.5) * s.noise(41, [5.0, 5.0, 2.0]).max(0.0));
    body::paint_fist(s, HUMAN.arm[2]);
    s.overlay(33.0 - s.pos.z, SHIRT);
    s.wrinkle(1.1 * inside_mask(33.0 - s.pos.z));
    s.overlay(band(s.pos.z, 34.1, 1.1), Cloth(0x688CB2));
    s.groove(s.pos.z - 34.1 + 0.2 * s.pos.x, 0.2);
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(TROUSERS);
    s.darken(0.12 * line_mask(repeat(s.azimuth(0.0), 18.0), 6.0));
    if s.pos.x > 0.0 {
        s.overlay(s.front_view().rectangle([0.0, 16.0], [1.4, 1.9]), Cloth(0x5E4E34));
    }
    s.drape(0.6);
    s.wrinkle(0.4 + 0.8 * line_mask(s.pos.z - 14.5, 4.5) + 0.9 * line_mask(s.pos.z - 6.0, 4.0));
    s.groove(s.pos.x, 0.16);
    s.blend(inside_mask(s.pos.z - 5.0), FLESH, 0.0);
    // Espadrilles: canvas on a rope sole, tied with black tapes.
    s.overlay(s.pos.z - 2.3, Cloth(0xB0A484));
    s.overlay(s.side_view().polyline(&[[3.6, 0.8], [-1.5, 4.0], [1.8, 4.0], [-0.8, 0.8]]) - 0.2, WAISTCOAT);
    s.overlay(s.pos.z - 0.6, Hair(0x80683C));
    s.muddy(0.55 * smoothstep(9.0, 0.0, s.pos.z));
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xEAE0D0, iris: 0x4A3018, radii: [0.58, 0.3], scowl: -0.2 };
    head::paint_human(s, FLESH, HAIR, &eyes);
    head::paint_moustache(s, HAIR, [1.5, -3.3]);
    let flat = head::face_view(s);
    s.darken(0.25 * line_mask(flat.polyline(&[[0.0, 1.5], [0.8, 1.45], [1.8, 1.2]]), 0.13));
}

fn paint_beret(s: &mut SurfacePoint) {
    s.fill(Cloth(0x30344A));
    s.drape(0.6);
    s.stud(Point2d(s.pos.x, s.pos.y).distance([-0.2, 0.0]), 0.4, Cloth(0x343850));
    s.overlay(s.pos.z - 2.2, Leather(0x2A201A));
}
