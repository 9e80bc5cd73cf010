//! The head, trunk and fins that the eel and the serpent share, modelled as [`super::spine`] expects.

use super::spine::BODY_LENGTH;
use crate::models::paint::*;
use crate::models::part::{Part, RIB_LENGTH, RIB_SPACING, Rib, Ring, circle};
use crate::models::rig::Bone;
use crate::noise::smoothstep;

#[rustfmt::skip]
const SKULL: &[Ring] = &[
    [-3.5, 0.0, 0.0, 4.4, 4.1],
    [1.0, 0.0, 0.6, 5.7, 5.6],
    [6.0, 0.0, 1.9, 4.1, 5.6],
    [11.0, 0.0, 1.9, 2.9, 4.3],
    [16.0, 0.0, 1.4, 2.0, 3.1],
    [19.0, 0.0, 0.8, 1.3, 1.8],
    [20.0, 0.0, 0.0, 0.0, 0.0],
];
#[rustfmt::skip]
const JAW: &[Ring] = &[
    [-1.0, 0.0, -2.0, 0.0, 0.0],
    [3.5, 0.0, -3.0, 2.7, 5.0],
    [11.0, 0.0, -2.8, 1.6, 4.0],
    [18.0, 0.0, -2.2, 1.1, 2.3],
    [20.0, 0.0, -1.4, 0.0, 0.0],
];
/// The roots of the upper teeth on the left, from the front backwards.
const TOOTH_ROOTS: [[f32; 3]; 5] =
    [[18.6, 0.9, 0.2], [16.2, 2.2, 0.4], [13.8, 2.8, 0.4], [11.4, 3.3, 0.4], [9.0, 3.8, 0.2]];

/// The skull, the jaw and their teeth. `painter` paints the hide, and the mouth is painted over it.
pub fn head(painter: fn(&mut SurfacePoint), tooth_length: f32, tooth_radius: f32) -> Vec<Part> {
    let with_mouth = |facing: f32| {
        move |s: &mut SurfacePoint| {
            painter(s);
            let mouth = smoothstep(0.45, 0.7, s.normal.z * facing) * smoothstep(2.0, 4.0, s.pos.x);
            s.blend(mouth, Flesh(0xA83440), 0.0);
            s.glow(0.5 * mouth, 0x70141E);
            s.darken(mouth * (0.35 * line_mask(repeat(s.pos.x, 1.6), 0.5) + 0.7 * smoothstep(10.0, 3.0, s.pos.x)));
        }
    };
    let teeth = |z: f32, length: f32| {
        let [x, y, first_z] = TOOTH_ROOTS[0];
        let others = TOOTH_ROOTS.map(|root| [root[0] - x, root[1] - y, root[2] - first_z]);
        let tooth = Part::spike([x, y, z], [x - 0.3, y + 0.4, z + length], tooth_radius).painted(paint_tooth);
        tooth.repeated(&others[1..]).mirrored()
    };
    vec![
        Part::loft_x(&circle(10), SKULL).painted(with_mouth(-1.0)).texel_density(1.7),
        Part::loft_x(&circle(8), JAW).painted(with_mouth(1.0)).texel_density(1.2).on_bone(Bone::Jaw),
        teeth(0.2, -tooth_length),
        teeth(-2.2, 0.85 * tooth_length).translated([-1.1, 0.1, 0.0]).on_bone(Bone::Jaw),
    ]
}

pub fn paint_tooth(s: &mut SurfacePoint) {
    s.fill(Horn(0xF0E8CC));
    s.glow(0.5, 0xE8E0C4);
}

/// The trunk in `bands` lengths. `radii` gives its height and width at a fraction of the way to the tail.
pub fn trunk(sides: usize, bands: u8, radii: fn(f32) -> [f32; 2]) -> Part {
    let ring = |index: u8| {
        let along = f32::from(index) / f32::from(bands);
        let [height, width] = radii(along);
        [-along * BODY_LENGTH, 0.0, 0.0, height, width]
    };
    Part::loft_x(&circle(sides), &(0..=bands).map(ring).collect::<Vec<_>>())
}

/// Shortens every other rib to `web` of its length, which leaves the rest standing out as spines.
pub fn webbed(ribs: impl Iterator<Item = Rib>, web: f32) -> Vec<Rib> {
    let shorten = |(index, [root, tip]): (usize, Rib)| {
        let fraction = if index % 2 == 0 { web } else { 1.0 };
        [root, [0, 1, 2].map(|axis| root[axis] + (tip[axis] - root[axis]) * fraction)]
    };
    ribs.enumerate().map(shorten).collect()
}

/// Paints a [`webbed`] fin, whose membrane changes colour from its root to its edge.
pub fn paint_fin(s: &mut SurfacePoint, [root, edge, spines]: [u32; 3]) {
    let out = s.pos.z / RIB_LENGTH;
    s.fill(Flesh(root));
    s.glow(0.7 * smoothstep(0.25, 0.95, out + 0.15 * s.noise(120, [1.2, 0.0, 0.3])), edge);
    s.darken(0.25 * line_mask(repeat(s.pos.x, 0.5 * RIB_SPACING), 0.25));
    s.blend(line_mask(repeat(s.pos.x - RIB_SPACING, 2.0 * RIB_SPACING), 0.7 - 0.3 * out), Horn(spines), 0.15);
}

/// Paints three gill slits behind the jaw.
pub fn paint_gills(s: &mut SurfacePoint, colour: u32) {
    for x in [-1.5, 0.4, 2.3] {
        let slit = s.side_view().polyline(&[[x + 0.7, 3.0], [x, 0.6], [x + 0.5, -1.8]]);
        s.bulge(0.3 * line_mask(slit, 0.9));
        s.tint(line_mask(slit, 0.55), colour);
    }
}
