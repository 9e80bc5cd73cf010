//! The harpy's model: a hag with a gull's wings, hooked beak and talons.

mod animation;

use super::body;
use super::head::{self, Eyes};
use crate::models::Model;
use crate::models::geometry::Vec3;
use crate::models::mesh::Mesh;
use crate::models::paint::*;
use crate::models::part::{DIAMOND, Part, RIB_LENGTH, RIB_SPACING, Rib, Ring, TRIANGLE, circle};
use crate::models::rig::{Bone, Proportions};
use crate::noise::smoothstep;
use cgmath::vec3;

const DOWN: Material = Cloth(0xDCDAD0);
const MANTLE_COLOUR: u32 = 0x707C8C;
const SHANKS: Material = Horn(0xD89828);

/// The wings have their own controls, so the arms are unused.
const PROPORTIONS: Proportions = Proportions {
    leg: [18.0, 11.0, 3.0],
    arm: [29.0, 22.0, 15.0],
    hip_y: 2.8,
    shoulder_y: 3.0,
    waist_z: 22.0,
    neck: vec3(0.5, 0.0, 32.0),
    heel_x: -1.0,
    toe_x: 1.0,
};

#[rustfmt::skip]
const TORSO: &[Ring] = &[
    [-1.5, 0.0, 14.5, 0.0, 0.0],
    [-0.6, 0.0, 17.5, 3.6, 4.2],
    [0.0, 0.0, 22.0, 3.2, 3.4],
    [1.0, 0.0, 27.0, 4.6, 4.8],
    [-0.2, 0.0, 31.0, 3.4, 4.8],
    [1.2, 0.0, 34.0, 1.6, 1.7],
];
#[rustfmt::skip]
const THIGH: &[Ring] = &[
    [0.0, -0.4, 19.5, 2.2, 1.8],
    [0.3, 0.2, 15.0, 2.7, 2.3],
    [0.0, 0.0, 10.5, 1.1, 1.0],
];
const SHANK: &[Ring] = &[[0.0, 0.0, 4.0, 0.75, 0.7], [0.2, 0.0, 2.4, 1.3, 1.3], [0.0, 0.0, 1.4, 0.0, 0.0]];
const TALON: &[Ring] = &[[0.0, 0.0, 2.8, 0.8, 0.8], [3.6, 0.0, 2.2, 0.7, 0.7], [5.6, 0.0, -1.4, 0.0, 0.0]];
#[rustfmt::skip]
const BEAK: &[Ring] = &[
    [2.4, 0.0, -1.3, 1.5, 1.4], [5.4, 0.0, -1.3, 1.1, 0.85], [7.3, 0.0, -2.1, 0.8, 0.55], [7.3, 0.0, -4.5, 0.0, 0.0],
];
#[rustfmt::skip]
const HAIR: &[Ring] = &[
    [-3.0, 0.0, 0.0, 0.0, 0.0],
    [-4.0, 0.0, -2.6, 3.8, 5.2],
    [-1.4, 0.0, 2.2, 4.0, 3.9],
    [-0.4, 0.0, 4.1, 2.7, 2.4],
    [-0.6, 0.0, 4.7, 0.0, 0.0],
];
/// The Y and Z of the leading and trailing edges. Every other rib ends at the tip of a feather.
#[rustfmt::skip]
const WING: [[f32; 4]; 15] = [
    [2.0, 30.5, 2.0, 20.0], [6.0, 31.5, 7.0, 14.5], [9.0, 33.0, 10.0, 19.0], [12.0, 34.5, 14.0, 13.5],
    [15.0, 35.7, 17.5, 19.5], [18.0, 36.6, 22.0, 14.5], [21.0, 37.0, 25.0, 21.0], [23.0, 37.0, 31.0, 14.0],
    [25.0, 36.8, 32.0, 23.0], [27.0, 36.5, 40.5, 17.5], [29.0, 36.2, 38.0, 26.0], [31.0, 35.8, 48.0, 23.0],
    [33.0, 35.4, 42.0, 30.0], [35.0, 35.0, 52.0, 31.0], [38.0, 35.0, 38.0, 35.0],
];

pub fn model() -> Model {
    let wing = WING.map(|[y, z, tip_y, tip_z]| [[-1.0, y, z], [-2.0, tip_y, tip_z]]);
    let tail_rib = |(y, z): (f32, f32)| -> Rib { [[-2.5, 0.35 * y, 18.0], [-8.0, y, z]] };
    let tail = [(-6.0, 12.0), (-5.5, 6.0), (-2.2, 9.0), (0.0, 4.0), (2.2, 9.0), (5.5, 6.0), (6.0, 12.0)].map(tail_rib);
    let talon = |yaw| {
        let part = Part::tube(TRIANGLE, [0.0, 1.0, 0.0], TALON).painted(paint_talon);
        part.transformed([0.0, PROPORTIONS.hip_y, 0.0], [0.0, 0.0, yaw]).mirrored().on_bone(Bone::Foot)
    };
    let hair = body::ragged(Part::loft_z(&circle(10), HAIR).translated([4.0, 0.0, 0.0]), 10, -2.0, 5.5);
    let lower_beak = Part::spike([2.4, 0.0, -3.0], [6.2, 0.0, -4.4], 1.0);
    let [skull, _] = head::parts(head_shape, paint_face);
    let mut parts = vec![
        body::torso(&PROPORTIONS, TORSO).painted(paint_torso),
        body::legs(&PROPORTIONS, THIGH, SHANK).painted(paint_leg),
        Part::fin([1.0, 0.0, 0.0], &wing).painted(paint_wing).mirrored().on_bone(Bone::Fin),
        Part::fin([0.7, 0.0, 0.0], &tail).painted(paint_tail).texel_density(0.7).on_bone(Bone::Pelvis),
        skull.texel_density(1.8),
        head::attach(hair.translated([-4.0, 0.0, 0.0]), head_shape, paint_hair).texel_density(0.7),
        head::attach(Part::tube(DIAMOND, [0.0, 0.0, 1.0], BEAK), head_shape, paint_beak),
        head::attach(lower_beak, head_shape, paint_beak),
    ];
    parts.extend([-35.0, 30.0, 180.0].map(talon));
    animation::model(Mesh::new(parts, 128))
}

fn head_shape(point: Vec3) -> Vec3 {
    let width = 1.0 - 0.3 * smoothstep(-1.5, -4.6, point.z) * smoothstep(-1.0, 1.0, point.x);
    vec3(point.x, point.y * width, point.z) * 1.15 + vec3(2.6, 0.0, 36.5)
}

fn paint_torso(s: &mut SurfacePoint) {
    let flat = s.front_view();
    s.fill(DOWN);
    s.tint(0.8 * smoothstep(1.0, -2.5, s.pos.x), MANTLE_COLOUR);
    s.scales(Point2d(s.azimuth(0.0) / 26.0, -s.pos.z / 2.4), 0.45);
    if s.pos.x > 0.0 {
        let bare = smoothstep(0.4, -0.4, flat.ellipse([0.0, 29.5], [3.4, 6.5]));
        s.blend(bare, Flesh(0xB0A49C), 0.0);
        s.darken(0.55 * bare * line_mask(repeat(s.pos.z + 0.4 * flat.0, 1.7), 0.5) * smoothstep(0.2, 0.9, flat.0));
    }
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(SHANKS);
    s.groove(repeat(s.pos.z, 1.4), 0.35);
    if s.pos.z > 10.8 {
        s.fill(DOWN);
        s.scales(Point2d(s.azimuth(0.0) / 45.0, -s.pos.z / 2.4), 0.45);
    }
}

fn paint_talon(s: &mut SurfacePoint) {
    s.fill(SHANKS);
    s.tint(smoothstep(2.8, 3.8, s.pos.x), 0x1C1818);
}

/// Paints long flight feathers, with a shaft on each long rib and a shadow on each short one.
fn paint_quills(s: &mut SurfacePoint, dark_tips: f32) {
    let out = s.pos.z / RIB_LENGTH;
    s.fill(DOWN);
    s.glow(0.3, 0xC4C6C8);
    s.tint(0.5 * smoothstep(0.9, 0.4, out), MANTLE_COLOUR);
    s.tint(dark_tips * smoothstep(0.5, 0.7, out), 0x202028);
    s.darken(0.55 * line_mask(repeat(s.pos.x, 2.0 * RIB_SPACING), 0.7));
    s.darken(0.25 * line_mask(repeat(s.pos.x - RIB_SPACING, 2.0 * RIB_SPACING), 0.3));
}

fn paint_wing(s: &mut SurfacePoint) {
    let rib = s.pos.x / RIB_SPACING;
    paint_quills(s, 0.25 + 0.7 * smoothstep(5.0, 8.0, rib));
    if s.pos.z < 4.8 - 1.2 * repeat(rib, 1.0).abs() {
        s.fill(DOWN);
        s.glow(0.3, 0xC4C6C8);
        s.tint(0.7 * smoothstep(0.5, 3.0, s.pos.z) * smoothstep(9.0, 0.0, s.pos.y * 9.0), MANTLE_COLOUR);
        s.scales(Point2d(rib, s.pos.z / 1.6), 0.5);
    }
}

fn paint_tail(s: &mut SurfacePoint) {
    paint_quills(s, 0.8);
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xFFE860, iris: 0xFFB020, radii: [0.8, 0.42], scowl: 0.45 };
    let flat = head::face_view(s);
    s.fill(Flesh(0xC4B8AC));
    s.tint(0.9 * flat.dome([1.4, 0.0], [1.4, 1.0]), 0x902020);
    s.darken(0.3 * line_mask(repeat(s.pos.z - 0.3 * flat.0, 0.7), 0.2) * inside_mask(1.0 - s.pos.z));
    head::paint_features(s, &eyes);
    s.darken(0.85 * line_mask(flat.polyline(&[[0.4, 0.3], [2.3, 1.2]]), 0.4));
    s.tint(flat.dome([0.0, -2.8], [1.7, 0.8]), 0x400C10);
}

fn paint_hair(s: &mut SurfacePoint) {
    s.fill(Hair(0x585C68));
    s.darken(-0.6 * s.noise(110, [0.3, 1.3, 0.1]));
}

fn paint_beak(s: &mut SurfacePoint) {
    s.fill(Horn(0xF0B828));
    s.tint(smoothstep(5.8, 7.2, s.pos.x), 0xC03018);
    s.darken(0.8 * s.side_view().spot([4.2, -0.9], [0.8, 0.35]));
}
