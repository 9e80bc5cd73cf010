//! The soldier's model: a rifleman in a greatcoat and a steel helmet.

use super::Character;
use super::body::{self, HUMAN, HUMAN_FIST, HUMAN_FOOT};
use super::clips::AnimationSet;
use super::head::{self, Eyes};
use crate::models::paint::*;
use crate::models::part::{DIAMOND, Part, Ring, SQUARE, circle};
use crate::models::rig::Bone;
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{by, to};
use crate::noise::smoothstep;
use cgmath::vec3;

const COAT: Material = Cloth(0x66683A);
const FACINGS: Material = Cloth(0x4A4E2E);
const PIPING: Material = Cloth(0xB02820);
const WEBBING: Material = Leather(0x6A3A1C);
const FLESH: Material = Flesh(0xC8906A);
const HAIR: Material = Hair(0x2A1E16);

#[rustfmt::skip]
const TORSO: &[Ring] = &[
    [0.0, 0.0, 19.5, 0.0, 0.0],
    [-0.3, 0.0, 18.5, 5.3, 7.3],
    [-0.2, 0.0, 23.0, 4.9, 6.8],
    [-0.2, 0.0, 27.5, 4.4, 6.2],
    [0.1, 0.0, 33.0, 3.7, 5.0],
    [0.4, 0.0, 39.5, 4.5, 6.1],
    [-0.1, 0.0, 44.0, 3.5, 6.5],
    [-0.1, 0.0, 45.6, 2.7, 2.9],
    [-0.2, 0.0, 47.6, 2.6, 2.7],
];
#[rustfmt::skip]
const SLEEVE: &[Ring] = &[
    [0.0, -1.2, 45.0, 0.0, 0.0],
    [0.0, 0.0, 43.4, 2.3, 2.1],
    [0.0, 0.2, 39.5, 2.3, 2.05],
    [-0.1, 0.0, 34.0, 2.05, 1.85],
    [0.0, 0.0, 27.2, 1.8, 1.65],
];
#[rustfmt::skip]
const LEG: &[Ring] = &[
    [0.0, 0.0, 22.0, 2.5, 2.3],
    [0.3, 0.0, 15.5, 2.45, 2.25],
    [-0.3, 0.0, 11.0, 2.3, 2.05],
];
#[rustfmt::skip]
const HELMET: &[Ring] = &[
    [0.0, 0.0, 1.6, 0.0, 0.0],
    [-0.2, 0.0, 0.5, 5.0, 4.3],
    [-0.3, 0.0, 1.7, 4.2, 3.55],
    [-0.3, 0.0, 3.5, 3.7, 3.15],
    [-0.3, 0.0, 4.65, 2.2, 1.9],
    [-0.3, 0.0, 5.0, 0.0, 0.0],
];
#[rustfmt::skip]
const PACK: &[Ring] = &[
    [-4.6, 0.0, 35.0, 0.0, 0.0],
    [-4.7, 0.0, 35.2, 1.9, 3.6],
    [-4.6, 0.0, 42.0, 2.0, 3.5],
    [-4.2, 0.0, 42.8, 0.0, 0.0],
];
#[rustfmt::skip]
const RIFLE: &[Ring] = &[
    [-8.0, 0.0, -0.9, 0.0, 0.0],
    [-8.0, 0.0, -0.9, 2.1, 1.1],
    [-1.0, 0.0, 0.2, 1.05, 0.9],
    [2.0, 0.0, 0.6, 1.5, 1.1],
    [14.5, 0.0, 1.0, 1.0, 0.9],
    [14.8, 0.0, 1.3, 0.55, 0.55],
    [19.5, 0.0, 1.3, 0.5, 0.5],
    [19.5, 0.0, 1.3, 0.0, 0.0],
];

#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, 0, 0, -2), to(Lean, 0, 0, -14), to(Spine, 0, 2, -6), to(Neck, 0, -2, 18),
        to(LeftFoot, 8, 6, 0), to(RightFoot, -10, 7, 0), to(LeftAnkle, 0, 0, 4),
        to(RightAnkle, 0, 0, 30), to(RightHand, 38, -12, -60), to(Aim, 0, -32, 62),
        to(Grip, 100, 0, 0), to(LeftHand, 30, 0, -60), to(LeftElbow, -3, 6, -10),
        to(RightElbow, -10, 8, -3),
    ],
    idle: &[
        (0, &[]), (6, &[]), (11, &[by(Neck, 0, 0, 30), by(Spine, 0, 0, 5)]),
        (17, &[by(Neck, 0, -3, 34), by(Spine, 0, 0, 5)]),
        (25, &[by(Neck, 0, 0, -32), by(Hips, 0, -3, 0), by(Aim, 0, 5, -4)]),
        (32, &[by(Neck, 0, 3, -28), by(Hips, 0, -3, 0)]), (39, &[]),
    ],
    run_pose: &[
        to(Hips, -2, 0, -6), to(Lean, 0, 13, 0), to(Spine, 0, 5, -12), to(Neck, 0, -15, 12),
        to(LeftFoot, 0, 0, 0), to(RightFoot, 0, 0, 0), to(RightHand, 30, -10, -55),
        to(Aim, 0, -32, 70),
    ],
    run_swing: &[by(Lean, 0, 0, -8), by(Spine, 0, 0, 15), by(Neck, 0, 0, -7), by(Aim, 0, 0, 8)],
    run_sway: &[by(Hips, 0, 2, 0), by(Spine, 2, 0, 0), by(Aim, 0, 4, 0)],
    stride: 30.0,
    attack: &[
        (0, &[by(Spine, 0, 0, -8), by(Neck, 0, 0, 8), to(RightHand, 46, -10, -40),
            to(Aim, 0, -14, 32)]),
        (2, &[by(Hips, 2, 0, -3), by(Spine, 0, 6, -26), by(Neck, 12, 8, 26),
            to(RightHand, 60, -3, 5), to(Aim, 0, 0, 0), to(RightElbow, -2, 10, -5)]),
        (3, &[by(Hips, -3, 0, -3), by(Spine, 0, -4, -31), by(Neck, 8, 2, 30),
            to(RightHand, 55, -3, 10), to(Aim, 0, -13, 0), to(RightElbow, -2, 10, -5)]),
        (5, &[by(Hips, 1, 0, -3), by(Spine, 0, 4, -26), by(Neck, 10, 6, 26),
            to(RightHand, 59, -3, 2), to(Aim, 0, -1, 2), to(RightElbow, -2, 10, -5)]),
        (7, &[by(Spine, 0, 0, -5), by(Neck, 0, 0, 5), to(RightHand, 40, -15, -50),
            to(Aim, 0, -22, 45)]),
    ],
};

pub fn character() -> Character {
    // The rim is cut away over the eyes and drops to guard the ears and the nape.
    let helmet = Part::loft_z(&circle(10), HELMET).deformed(|point| {
        let rim = smoothstep(1.6, 0.5, point.z);
        point + vec3(0.0, 0.0, rim * (2.0 * smoothstep(0.5, 3.5, point.x) - 1.0))
    });
    let mut parts = vec![
        body::torso(&HUMAN, TORSO).painted(paint_coat),
        body::arms(&HUMAN, SLEEVE, HUMAN_FIST).painted(paint_sleeve),
        body::legs(&HUMAN, LEG, HUMAN_FOOT).painted(paint_leg),
        head::attach(helmet, head::human_shape, paint_helmet).with_more_texels_towards([0.4, 0.0, 0.0]),
        Part::loft_z(SQUARE, PACK).painted(paint_pack).sharp().on_bone(Bone::Chest),
        Part::loft_x(DIAMOND, RIFLE).painted(paint_rifle),
    ];
    parts.extend(head::parts(head::human_shape, paint_face));
    Character { parts, proportions: HUMAN, animations: ANIMATIONS, scale: 1.0 }
}

fn paint_coat(s: &mut SurfacePoint) {
    let flat = s.front_view();
    let is_front = s.pos.x > 0.0;
    s.fill(COAT);
    s.drape(1.3 * smoothstep(33.0, 26.0, s.pos.z) + 0.7 * line_mask(s.pos.z - 34.5, 5.0));
    s.wrinkle(0.5 * line_mask(s.pos.z - 39.0, 6.0));
    s.groove(flat.polyline(&[[0.0, 17.0], [0.0, if is_front { 45.0 } else { 28.0 }]]), 0.3);
    s.groove(s.pos.z - 19.4, 0.15);
    s.muddy(0.6 * smoothstep(25.0, 17.0, s.pos.z));
    body::paint_buttons(s, 1.3, [35.8, 42.4], BRASS);
    let strap = match is_front {
        true => flat.polyline(&[[2.9, 33.0], [3.3, 40.0], [4.0, 46.0]]),
        false => flat.polyline(&[[0.0, 33.0], [0.0, 38.0], [4.0, 45.5]]),
    };
    s.overlay(strap - 0.6, WEBBING);
    body::paint_belt(s, 33.0, WEBBING);
    if is_front {
        s.overlay(flat.rectangle([4.3, 26.6], [1.3, 0.6]), FACINGS);
        s.overlay(flat.rectangle([3.1, 32.5], [1.3, 1.6]), Leather(0x7E4822));
        s.overlay(flat.rectangle([3.1, 33.5], [1.4, 0.75]), Leather(0x8E5428));
        s.stud(flat.distance([3.1, 33.0]), 0.26, BRASS);
        s.buckle(flat.rectangle([3.25, 39.5], [0.55, 0.4]));
    }
    let collar_points = if is_front { 1.5 * line_mask(flat.0 - 1.7, 1.7) } else { 0.0 };
    s.overlay(45.0 - collar_points - s.pos.z, FACINGS);
    if is_front {
        s.overlay(flat.polyline(&[[1.2, 45.3], [1.8, 44.6]]) - 0.36, PIPING);
    }
}

fn paint_sleeve(s: &mut SurfacePoint) {
    s.fill(COAT);
    s.wrinkle(0.45 + 0.9 * line_mask(s.pos.z - 34.0, 5.0));
    s.overlay(s.pos.z - 29.6, FACINGS);
    s.overlay(band(s.pos.z, 29.7, 0.2), PIPING);
    if s.pos.y > 0.0 {
        s.overlay(s.side_view().polyline(&[[-1.3, 39.0], [0.0, 40.4], [1.3, 39.0]]) - 0.4, PIPING);
    }
    s.overlay(band(s.pos.x, 0.0, 0.8).max(43.3 - s.pos.z), FACINGS);
    s.blend(inside_mask(s.pos.z - 27.1), FLESH, 0.0);
    body::paint_fist(s, HUMAN.arm[2]);
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(Cloth(0x585436));
    s.wrinkle(1.1);
    s.darken(0.4 * smoothstep(17.0, 21.0, s.pos.z));
    s.overlay(s.pos.z - 12.5, Cloth(0x857448));
    let puttee_turns = repeat(s.pos.z + 0.25 * s.pos.y, 1.25);
    s.groove(puttee_turns.abs() + inside_mask(12.3 - s.pos.z), 0.24);
    body::paint_boot(s, 4.8, Leather(0x46301E));
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xE6DCCC, iris: 0x40301C, radii: [0.62, 0.26], scowl: 0.2 };
    head::paint_human(s, FLESH, HAIR, &eyes);
    let chin_strap = s.side_view().polyline(&[[0.5, 1.5], [0.8, -2.5], [2.0, -4.8]]);
    s.overlay(chin_strap - 0.26, WEBBING);
}

fn paint_helmet(s: &mut SurfacePoint) {
    s.fill(Enamel(0x48553E));
    s.tint(0.6 * line_mask(s.pos.z - 0.55, 0.25), 0x8A8874);
    s.stud(s.side_view().distance([-0.2, 2.7]), 0.3, GUNMETAL);
    s.overlay(head::face_view(s).ellipse([0.0, 2.8], [0.6, 0.75]), BRASS);
}

fn paint_pack(s: &mut SurfacePoint) {
    let flat = s.front_view();
    s.fill(Cloth(0x8A7446));
    s.wrinkle(0.7);
    s.overlay(38.2 - s.pos.z, Cloth(0x7A643C));
    s.overlay(band(flat.0, 1.9, 0.42), WEBBING);
    s.buckle(flat.rectangle([1.9, 37.6], [0.5, 0.45]));
}

fn paint_rifle(s: &mut SurfacePoint) {
    let flat = s.side_view();
    s.fill(Wood(0x94542A));
    s.overlay(flat.rectangle([2.6, 1.8], [3.0, 0.85]), STEEL);
    s.overlay(flat.rectangle([3.0, -0.8], [2.0, 0.6]), GUNMETAL);
    s.overlay(band(s.pos.x, 10.5, 0.35).min(s.pos.x + 7.5), GUNMETAL);
    s.overlay(13.8 - s.pos.x, GUNMETAL);
}
