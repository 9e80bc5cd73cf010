//! The standard head, which each character deforms, and the painting of faces.
//! The head is modelled and painted with the eyes at z = 0, the chin at -4.6 and the crown at 4.

use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{Part, Ring, circle};
use crate::models::rig::Bone;
use crate::noise::smoothstep;
use cgmath::vec3;

/// The left half of each ring, from the back of the head round to the middle of the face.
#[rustfmt::skip]
const HALF_RINGS: [[[f32; 3]; 6]; 7] = [
    [[0.2, 0.0, -4.0]; 6],
    [[-2.2, 0.0, -3.2], [-1.7, 1.6, -3.2], [-0.2, 2.3, -3.3], [1.6, 1.9, -4.1], [2.8, 0.9, -4.6],
        [3.05, 0.0, -4.7]],
    [[-2.8, 0.0, -2.1], [-2.2, 2.0, -2.1], [-0.1, 2.75, -2.2], [1.9, 2.3, -2.6], [2.95, 1.15, -2.8],
        [3.4, 0.0, -2.8]],
    [[-3.6, 0.0, -0.5], [-2.7, 2.3, -0.5], [-0.1, 3.05, -0.6], [2.15, 2.6, -0.7], [2.9, 1.3, -0.5],
        [3.1, 0.0, -0.3]],
    [[-3.9, 0.0, 1.0], [-2.9, 2.4, 1.0], [-0.2, 3.05, 0.9], [2.1, 2.55, 0.8], [3.15, 1.4, 0.8],
        [3.4, 0.0, 0.7]],
    [[-3.1, 0.0, 2.9], [-2.3, 1.9, 3.0], [-0.3, 2.45, 3.1], [1.6, 2.0, 3.0], [2.45, 1.1, 2.9],
        [2.7, 0.0, 2.9]],
    [[-0.3, 0.0, 4.0]; 6],
];

#[rustfmt::skip]
const NOSE: [[[f32; 3]; 4]; 3] = [
    [[3.0, 0.0, -2.0]; 4],
    [[2.8, -0.9, -1.75], [4.2, -0.25, -1.5], [4.2, 0.25, -1.5], [2.8, 0.9, -1.75]],
    [[3.2, 0.0, 0.5]; 4],
];

/// The skull and the nose, in that order.
pub fn parts(shape: fn(Vec3) -> Vec3, painter: fn(&mut SurfacePoint)) -> [Part; 2] {
    let whole_ring = |half: [[f32; 3]; 6]| {
        let right = half[1..5].iter().rev().map(|&[x, y, z]| vec3(x, -y, z));
        half.into_iter().map(Vec3::from).chain(right).collect()
    };
    let skull = Part::from_rings(HALF_RINGS.map(whole_ring).to_vec()).with_more_texels_towards([0.6, 0.0, 0.0]);
    let nose = Part::from_rings(NOSE.map(|ring| ring.map(Vec3::from).to_vec()).to_vec());
    [skull, nose].map(|part| attach(part, shape, painter).texel_density(2.0))
}

/// Fits a part modelled round the standard head, such as a hat, to one character's head, and binds it to the skull.
pub fn attach(part: Part, shape: fn(Vec3) -> Vec3, painter: fn(&mut SurfacePoint)) -> Part {
    part.deformed(shape).painted(painter).on_bone(Bone::Skull)
}

/// A pointed hood, open round the face, whose brow overhangs the eyes.
pub fn hood() -> Part {
    #[rustfmt::skip]
    const HOOD: &[Ring] = &[
        [-7.4, 0.0, 2.6, 0.0, 0.0],
        [-3.9, 0.0, 0.0, 5.2, 3.6],
        [0.0, 0.0, -0.3, 5.8, 4.4],
        [2.9, 0.0, -1.1, 4.9, 3.6],
        [-0.5, 0.0, -0.8, 0.0, 0.0],
    ];
    let overhang = |point: Vec3| smoothstep(1.0, 2.9, point.x) * smoothstep(-1.0, 4.0, point.z);
    let hood = Part::loft_x(&circle(10), HOOD).deformed(|point| point + vec3(2.2, 0.0, -0.4) * overhang(point));
    // The rim is a crease, so that a painter can tell the lining by its normal.
    Part { crease_cosine: 0.3, ..hood }
}

pub fn human_shape(point: Vec3) -> Vec3 {
    point * 1.04 + vec3(0.5, 0.0, 50.4)
}

/// The point as seen from the front. Points on the back of the head are moved far aside, where no feature reaches.
pub fn face_view(s: &SurfacePoint) -> Point2d {
    Point2d(s.pos.y.abs() + (1.0 - s.pos.x).max(0.0) * 3.0, s.pos.z)
}

pub struct Eyes {
    pub white: u32,
    pub iris: u32,
    pub radii: [f32; 2],
    /// How steeply the lids and brows slope down towards the nose. Negative looks afraid.
    pub scowl: f32,
}

/// Paints the bones of the face, and the eyes in their sockets.
pub fn paint_features(s: &mut SurfacePoint, eyes: &Eyes) {
    let flat = face_view(s);
    let slanted = Point2d(flat.0, flat.1 - eyes.scowl * (flat.0 - 1.3));
    s.bulge(0.3 * slanted.spot([1.3, 0.85], [1.7, 0.7]));
    s.bulge(0.3 * flat.spot([1.95, -1.05], [1.2, 0.85]));
    s.bulge(0.3 * flat.spot([0.0, -4.05], [1.3, 0.7]));
    s.darken(0.25 * flat.spot([2.2, -2.4], [0.9, 1.3]));
    s.darken(0.5 * slanted.spot([1.15, 0.05], [1.35, 0.95]));
    s.darken(0.3 * line_mask(flat.polyline(&[[0.85, -1.6], [1.4, -2.3], [1.55, -3.1]]), 0.24));
    s.darken(0.2 * line_mask(flat.polyline(&[[0.7, -0.45], [1.3, -0.72], [2.0, -0.5]]), 0.14));
    s.darken(0.7 * flat.spot([0.45, -1.8], [0.4, 0.22]));
    s.darken(-0.2 * flat.spot([0.0, -1.0], [0.35, 1.0]));

    let opening = slanted.ellipse([1.3, -0.05], eyes.radii);
    s.darken(0.75 * line_mask(slanted.ellipse([1.32, 0.03], eyes.radii), 0.17));
    let open = smoothstep(0.03, -0.04, opening);
    let from_pupil = flat.distance([1.25, 0.0]) / eyes.radii[1];
    s.tint(open, eyes.white);
    s.tint(open * smoothstep(1.15, 0.95, from_pupil), eyes.iris);
    s.tint(open * smoothstep(0.6, 0.4, from_pupil), 0x0A0806);
    s.tint(open * flat.spot([1.36, 0.07], [0.11, 0.11]), 0xFFFFFF);
}

/// Paints a face like a skull, with a light in each eye socket.
pub fn paint_hollow(s: &mut SurfacePoint, flesh: Material, eye_colour: u32) {
    const HOLLOW: u32 = 0x05080E;
    let flat = face_view(s);
    s.fill(flesh);
    s.bulge(0.5 * flat.spot([2.0, -1.2], [1.2, 0.7]) + 0.4 * flat.spot([1.2, 1.2], [1.8, 0.6]));
    s.darken(0.7 * flat.spot([2.1, -2.7], [1.1, 1.6]));
    let slanted = Point2d(flat.0, flat.1 - 0.3 * (flat.0 - 1.3));
    s.glow(slanted.dome([1.35, 0.0], [1.35, 1.15]), HOLLOW);
    s.glow(flat.dome([0.25, -1.55], [0.42, 0.65]), HOLLOW);
    s.glow(slanted.dome([1.3, -0.05], [0.62, 0.42]), eye_colour);
}

/// Paints a human head, with lips, ears, eyebrows, stubble and short hair.
pub fn paint_human(s: &mut SurfacePoint, flesh: Material, hair: Material, eyes: &Eyes) {
    let flat = face_view(s);
    let side = s.side_view();
    s.fill(flesh);
    s.tint(0.3 * flat.spot([1.8, -1.3], [1.4, 1.1]), 0xC05440);
    s.tint(0.3 * flat.spot([0.0, -1.4], [0.8, 0.7]), 0xC05440);
    let shaved = smoothstep(-1.7, -2.5, s.pos.z - 0.2 * s.pos.y.abs()) * smoothstep(-0.6, 0.4, s.pos.x);
    s.tint(shaved * (0.3 + 0.1 * s.noise(30, [7.0; 3])), 0x3A3634);
    paint_features(s, eyes);

    s.tint(0.75 * flat.dome([0.0, -2.95], [1.0, 0.36]), 0xA05848);
    s.bulge(0.14 * flat.dome([0.0, -3.1], [0.8, 0.22]));
    s.darken(0.75 * line_mask(flat.polyline(&[[0.0, -2.85], [0.6, -2.85], [1.1, -3.0]]), 0.14));
    s.darken(0.3 * flat.spot([0.0, -3.5], [0.9, 0.25]));
    let brow = [[0.5, 0.62 - 0.8 * eyes.scowl], [1.5, 0.72], [2.2, 0.5 + 0.5 * eyes.scowl]];
    s.blend(smoothstep(0.27, 0.12, flat.polyline(&brow)), hair, 0.25);

    let hairline = side.ellipse([3.0, -1.2], [2.2, 3.7]).min(side.ellipse([0.6, -3.4], [2.6, 2.6]));
    let hairline = hairline.min(s.pos.z + 2.5) + 0.15 * s.noise(31, [3.0; 3]);
    s.blend(smoothstep(-0.15, 0.2, hairline), hair, 0.1);
    let ear = side.ellipse([-0.4, -0.25], [0.72, 0.85]);
    s.overlay(ear.min(side.ellipse([-0.1, -1.1], [0.45, 0.65])), flesh);
    let whorl = side.polyline(&[[0.0, 0.1], [-0.45, 0.25], [-0.75, -0.2], [-0.4, -1.0]]);
    s.tint(0.6 * line_mask(whorl, 0.18) + 0.8 * side.spot([0.0, -0.65], [0.35, 0.45]), 0x5E2E20);
}

pub fn paint_moustache(s: &mut SurfacePoint, hair: Material, tip: [f32; 2]) {
    let flat = face_view(s);
    let outline = flat.polyline(&[[0.2, -2.3], [0.9, -2.45], tip]) - 0.36 + 0.12 * flat.0;
    s.blend(inside_mask(outline), hair, 0.18);
}

/// Paints a snarling mouth, with a row of pointed teeth above and another below.
pub fn paint_snarl(s: &mut SurfacePoint, half_width: f32, corners_raised: f32) {
    let flat = face_view(s);
    let curved = Point2d(flat.0, flat.1 + 3.0 - corners_raised * flat.0 * flat.0);
    let mouth = curved.ellipse([0.0, 0.0], [half_width, 0.62]);
    s.darken(0.45 * line_mask(mouth, 0.3));
    s.bulge(0.15 * line_mask(mouth - 0.25, 0.25));
    s.tint(inside_mask(mouth), 0x2A0808);
    let zigzag = 2.4 * (repeat(flat.0, 0.56).abs() - 0.14);
    let teeth = inside_mask(0.2 - (curved.1 + 0.7 * zigzag).abs());
    s.tint(inside_mask(mouth + 0.07) * teeth, 0xEEE0B0);
}
