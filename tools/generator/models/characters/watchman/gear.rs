//! What the watchman carries: the lantern on its pole, the pike and the keys.

use super::{LEATHER, LIGHT_COLOUR};
use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{DIAMOND, HEXAGON, Part, Ring, SQUARE, TRIANGLE, circle};
use crate::models::rig::{Bone, BoneBinding};
use crate::noise::smoothstep;
use cgmath::vec3;

pub const LANTERN_CENTRE: Vec3 = vec3(0.0, 0.0, 67.7);
const IRON: Material = Metal(0x34363E);

/// Pairs of height and radius, from the lantern's centre.
#[rustfmt::skip]
const LANTERN: [[f32; 2]; 8] = [
    [-8.7, 0.0], [-6.6, 5.2], [-5.6, 5.0], [4.0, 7.0], [4.3, 7.9], [7.2, 2.4], [8.2, 2.6], [9.2, 0.0],
];
#[rustfmt::skip]
const POLE: &[Ring] = &[
    [-5.2, 0.0, 28.0, 0.9, 0.9],
    [-6.8, 0.0, 45.0, 0.95, 0.95],
    [-9.6, 0.0, 58.0, 0.85, 0.85],
    [-10.0, 0.0, 73.0, 0.75, 0.75],
    [-6.5, 0.0, 77.2, 0.65, 0.65],
    [-1.0, 0.0, 75.6, 0.6, 0.6],
];
const SHAFT: &[[f32; 2]] = &[[-24.0, 0.0], [-23.0, 0.75], [23.0, 0.7]];
#[rustfmt::skip]
const SPEARHEAD: &[Ring] = &[
    [21.0, 0.0, 0.0, 1.1, 1.1], [25.0, 0.0, 0.0, 0.7, 0.7], [27.5, 0.0, 0.0, 2.3, 0.6], [37.0, 0.0, 0.0, 0.0, 0.0],
];
const HOOK: &[Ring] = &[[23.5, 0.0, 0.0, 0.5, 1.3], [23.8, 3.6, 0.0, 0.4, 1.0], [27.5, 5.4, 0.0, 0.0, 0.0]];

pub fn parts() -> Vec<Part> {
    let lantern = Part::loft_z(HEXAGON, &LANTERN.map(|[z, radius]| [0.0, 0.0, z, radius, radius]));
    let lantern = lantern.sharp().painted(paint_lantern).translated(LANTERN_CENTRE.into());
    let strapped = BoneBinding(vec![(45.0, Bone::Chest), (58.0, Bone::Prop)]);
    let stay = Part::tube(TRIANGLE, [0.0, 1.0, 0.0], &[[-9.4, 0.0, 57.5, 0.5, 0.5], [-2.0, 0.0, 60.5, 0.5, 0.5]]);
    let blade = |part: Part| part.sharp().with_material(Metal(0xA8B4C4));
    let mut parts = vec![
        lantern.texel_density(0.85).on_bone(Bone::Prop),
        Part::tube(DIAMOND, [0.0, 1.0, 0.0], POLE).painted(paint_pole).with_binding(strapped).texel_density(0.7),
        stay.with_material(IRON).on_bone(Bone::Prop),
        Part::lathe(5, SHAFT).painted(paint_shaft).texel_density(0.7),
        blade(Part::loft_x(DIAMOND, SPEARHEAD).transformed([0.0; 3], [90.0, 0.0, 0.0])),
        blade(Part::tube(TRIANGLE, [0.0, 0.0, 1.0], HOOK)).mirrored(),
    ];
    let on_hip =
        |part: Part| part.transformed([5.6, 5.0, 28.2], [0.0, -12.0, 35.0]).with_material(BRASS).on_bone(Bone::Pelvis);
    parts.extend(keys().map(on_hip));
    parts
}

/// A ring about the origin, and the shanks and bits of the three keys that hang from it.
fn keys() -> [Part; 3] {
    const OTHERS: &[[f32; 3]] = &[[0.3, 1.9, -1.2], [0.0, 3.8, 0.2]];
    let hoop = circle(7).into_iter().cycle().take(8).map(|[z, y]| [0.0, 2.6 * y, -2.6 * z, 0.4, 0.4]);
    let shank = [
        [0.0, -1.9, -1.2, 0.3, 0.3],
        [0.0, -1.9, -2.6, 0.4, 1.0],
        [0.0, -1.9, -3.8, 0.35, 0.35],
        [0.0, -1.9, -9.0, 0.35, 0.35],
    ];
    [
        Part::tube(TRIANGLE, [1.0, 0.0, 0.0], &hoop.collect::<Vec<_>>()),
        Part::loft_z(TRIANGLE, &shank).repeated(OTHERS),
        Part::prism(SQUARE, [0.0, -1.3, -8.1], [0.25, 0.6, 0.75]).repeated(OTHERS),
    ]
}

fn paint_lantern(s: &mut SurfacePoint) {
    let radius = 6.15 + 0.21 * s.pos.z;
    let pane = Point2d(repeat(s.azimuth(0.0), 60.0).to_radians() * radius, s.pos.z);
    let glass = pane.rectangle([0.0, -0.9], [0.52 * radius - 0.5, 4.3]);
    s.fill(IRON);
    s.stud(Point2d(repeat(pane.0, 1.6), pane.1).distance([0.0, -6.1]), 0.3, STEEL);
    s.glow(0.4 * line_mask(glass, 0.5), LIGHT_COLOUR);
    s.glow(inside_mask(glass), 0x88BCF8);
    s.glow(inside_mask(glass) * pane.dome([0.0, -1.0], [3.2, 5.4]), LIGHT_COLOUR);
    s.glow(inside_mask(glass) * pane.dome([0.0, -1.4], [1.9, 3.6]), 0xFFFFFF);
    let tracery = Point2d(pane.0.abs(), pane.1).polyline(&[[3.2, 0.8], [1.8, 2.6], [0.0, 3.5]]);
    s.blend(smoothstep(0.3, 0.15, tracery), IRON, 0.0);
    // Vents in the roof and the floor let the light be seen from above and below.
    s.glow(pane.dome([0.0, 5.6], [1.3, 0.5]).max(pane.dome([0.0, -7.4], [1.4, 0.55])), LIGHT_COLOUR);
}

fn paint_pole(s: &mut SurfacePoint) {
    s.fill(IRON);
    s.overlay(band(s.pos.z, 31.5, 1.2).min(band(s.pos.z, 43.0, 1.2)), LEATHER);
    s.overlay(band(s.pos.z, 57.5, 0.8), BRASS);
}

fn paint_shaft(s: &mut SurfacePoint) {
    s.fill(Wood(0x64442A));
    s.overlay(band(s.pos.x, 3.5, 6.5), LEATHER);
    s.overlay((s.pos.x + 21.0).min(band(s.pos.x, 18.5, 0.8)), BRASS);
}
