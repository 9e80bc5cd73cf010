//! The serpent's model: the great eel of the cistern, crested and frilled, rearing out of the water.

mod animation;

use super::fish;
use crate::models::Model;
use crate::models::mesh::Mesh;
use crate::models::paint::*;
use crate::models::part::{Part, Rib, Ring, TRIANGLE, circle};
use crate::models::rig::Bone;
use crate::noise::smoothstep;

const HIDE: Material = Hide(0x2E6458);
const BELLY: Material = Horn(0xC8BC84);
const LAMP_COLOUR: u32 = 0xC8FF70;

#[rustfmt::skip]
const CREST: [Rib; 7] = [
    [[12.0, 0.0, 4.2], [11.0, 0.0, 5.5]], [[10.0, 0.0, 4.6], [8.0, 0.0, 11.0]],
    [[8.0, 0.0, 5.0], [5.0, 0.0, 12.0]], [[6.0, 0.0, 5.4], [1.5, 0.0, 15.0]],
    [[4.0, 0.0, 5.4], [-1.0, 0.0, 13.5]], [[1.5, 0.0, 5.4], [-4.0, 0.0, 14.0]],
    [[-1.5, 0.0, 4.0], [-5.0, 0.0, 9.0]],
];
#[rustfmt::skip]
const BARBEL: &[Ring] = &[
    [16.0, 2.6, 1.0, 0.5, 0.5], [15.5, 6.0, 0.4, 0.42, 0.42], [14.0, 7.6, -3.5, 0.3, 0.3], [13.5, 7.0, -10.0, 0.0, 0.0],
];

pub fn model() -> Model {
    let fin = |part: Part| part.painted(|s| fish::paint_fin(s, [0x24483E, 0xD84828, 0xD8CC9C]));
    let dorsal_rib = |index: u8| {
        let x = -5.0 - 3.2 * f32::from(index);
        [[x, 0.0, 3.6], [x - 1.5, 0.0, 10.0]]
    };
    let frill_rib = |index: u8| {
        let (sin, cos) = libm::sincosf((66.0 - 16.0 * f32::from(index)).to_radians());
        [4.4, 14.0 + 3.0 * cos].map(|radius| [1.5, radius * cos, radius * sin])
    };
    let eye = Part::lathe(6, &[[0.0, 2.0], [1.3, 1.6], [2.0, 0.0]]).painted(paint_eye);
    let fang = Part::spike([17.4, 1.9, 0.5], [17.0, 2.3, -6.2], 0.85).painted(fish::paint_tooth);
    let brow = Part::spike([11.5, 2.6, 4.4], [2.0, 6.4, 9.0], 1.3).with_material(Horn(0x243C34));
    let mut parts = vec![
        fish::trunk(8, 20, radii).painted(|s| paint_body(s, s.pos.x, [s.pos.y, s.pos.z])),
        fin(Part::fin([0.0, 0.5, 0.0], &fish::webbed((0..=18).map(dorsal_rib), 0.55))).texel_density(0.7),
        fin(Part::fin([0.0, 0.5, 0.0], &fish::webbed(CREST.into_iter(), 0.65))),
        fin(Part::fin([0.5, 0.0, 0.0], &fish::webbed((0..=8).map(frill_rib), 0.66))).mirrored().on_bone(Bone::Fin),
        eye.transformed([10.4, 3.1, 3.0], [0.0, -12.0, 48.0]).texel_density(2.0).mirrored(),
        fang.mirrored(),
        brow.mirrored(),
        Part::tube(TRIANGLE, [1.0, 0.0, 0.0], BARBEL).with_material(BELLY).mirrored(),
    ];
    parts.extend(fish::head(paint_head, 2.8, 0.6));
    let (coil, coil_fin) = coil();
    let behind = |part: Part| {
        let placed = part.transformed([-22.0, 10.0, -11.0], [0.0, 0.0, -35.0]);
        placed.repeated(&[[-14.0, -19.0, -2.5]]).on_bone(Bone::Prop)
    };
    parts.extend([coil, fin(coil_fin).texel_density(0.7)].map(behind));
    animation::model(Mesh::new(parts, 256))
}

fn radii(along: f32) -> [f32; 2] {
    [(4.3 + 1.3 * smoothstep(0.1, 0.6, along)) * smoothstep(1.0, 0.99, along); 2]
}

/// An arch of the body and its fin, standing on z = 0 with both ends below it.
fn coil() -> (Part, Part) {
    const RADIUS: f32 = 9.0;
    let at = |degrees: f32, radius: f32| {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        [radius * cos, 0.0, radius * sin]
    };
    let ring = |index: u8| {
        let [x, y, z] = at(36.0 * f32::from(index) - 18.0, RADIUS);
        [x, y, z, 4.0, 4.0]
    };
    let rib = |index: u8| {
        [at(10.0 + 20.0 * f32::from(index), RADIUS + 3.0), at(16.0 + 20.0 * f32::from(index), RADIUS + 8.5)]
    };
    let paint = |s: &mut SurfacePoint| {
        let out = s.side_view().distance([0.0, 0.0]) - RADIUS;
        paint_body(s, -RADIUS * libm::atan2f(-s.pos.x, s.pos.z), [s.pos.y, out]);
    };
    let arch = Part::tube(&circle(8), [0.0, 1.0, 0.0], &(0..=6).map(ring).collect::<Vec<_>>());
    (arch.painted(paint).texel_density(0.9), Part::fin([0.0, 0.5, 0.0], &fish::webbed((0..=8).map(rib), 0.55)))
}

/// Paints the point that is `along` the body, and `aside` and `up` from its spine.
fn paint_body(s: &mut SurfacePoint, along: f32, [aside, up]: [f32; 2]) {
    let from_back = libm::atan2f(aside.abs(), up);
    s.fill(HIDE);
    s.gloss = 0.45;
    let saddle = line_mask(repeat(along + 2.0 * from_back, 9.0), 3.2) * smoothstep(2.0, 0.8, from_back);
    s.tint(0.75 * saddle, 0x14282C);
    s.scales(Point2d(from_back * 2.6, -along / 1.7), 0.55);
    s.overlay((2.25 - from_back) * 4.0, BELLY);
    let belly = inside_mask((2.25 - from_back) * 4.0);
    s.glow(0.25 * belly, 0xB0A878);
    s.darken(0.6 * belly * line_mask(repeat(along, 2.4), 0.5));
    s.glow(Point2d(repeat(along, 4.8), from_back * 4.5).dome([0.0, 8.6], [0.75, 0.7]), LAMP_COLOUR);
}

fn paint_head(s: &mut SurfacePoint) {
    let side = s.side_view();
    s.fill(HIDE);
    s.gloss = 0.45;
    s.tint(0.6 * smoothstep(2.5, 0.5, s.pos.y.abs()) * smoothstep(1.0, 3.0, s.pos.z), 0x14282C);
    s.scales(Point2d(libm::atan2f(s.pos.y.abs(), s.pos.z) * 3.6, -s.pos.x / 1.3), 0.45);
    s.blend(smoothstep(-2.6, -3.6, s.pos.z), BELLY, 0.0);
    s.glow(0.25 * smoothstep(-2.6, -3.6, s.pos.z), 0xB0A878);
    fish::paint_gills(s, 0xB02820);
    s.darken(0.8 * side.dome([10.8, 3.0], [3.4, 2.2]));
    s.darken(0.9 * Point2d(s.pos.x, s.pos.y.abs()).dome([18.2, 1.0], [0.8, 0.45]) * inside_mask(1.0 - s.pos.z));
}

fn paint_eye(s: &mut SurfacePoint) {
    let flat = s.front_view();
    s.glow(1.0, 0xE89818);
    s.glow(flat.dome([0.0, 0.0], [1.9, 1.9]), 0xFFFFA0);
    s.glow(inside_mask(flat.ellipse([0.0, 0.0], [0.25, 1.1])), 0x201008);
}
