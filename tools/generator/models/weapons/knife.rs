//! The knife's model: a navaja, with a clipped blade and a curved handle of horn and brass.

use super::{ViewWeapon, hands, swing};
use crate::models::mesh::Encoding;
use crate::models::paint::*;
use crate::models::part::{CrossSection, HEXAGON, Part, Ring, SQUARE};
use crate::noise::smoothstep;

/// The blade's cross-section: a flat back, and sides that are ground to the edge below.
const WEDGE: CrossSection = &[[1.0, 0.7], [-0.1, 1.0], [-1.0, 0.0], [-0.1, -1.0], [1.0, -0.7]];
#[rustfmt::skip]
const BLADE: &[Ring] = &[
    [7.0, 0.0, 0.0, 1.15, 0.3],
    [12.0, 0.0, -0.3, 1.6, 0.3],
    [18.0, 0.0, -0.5, 2.0, 0.28],
    [23.0, 0.0, -0.6, 1.35, 0.22],
    [26.5, 0.0, -0.1, 0.7, 0.14],
    [29.5, 0.0, 0.9, 0.0, 0.0],
];
#[rustfmt::skip]
const HANDLE: &[Ring] = &[
    [-13.0, 0.0, -4.0, 0.0, 0.0],
    [-11.5, 0.0, -2.7, 1.0, 0.8],
    [-8.0, 0.0, -0.9, 1.0, 0.8],
    [-3.0, 0.0, 0.0, 1.45, 1.05],
    [5.0, 0.0, 0.0, 1.5, 1.05],
    [7.6, 0.0, 0.0, 1.7, 0.95],
    [8.0, 0.0, 0.0, 0.0, 0.0],
];
/// The hand rises to the right, then cuts edge first across the middle of the view.
#[rustfmt::skip]
const SLASH: &[[[f32; 3]; 2]] = &[
    [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]],
    [[-1.0, -7.0, 7.0], [26.0, -18.0, -8.0]],
    [[8.0, 9.0, 3.0], [-12.0, -4.0, 4.0]],
    [[-2.0, 21.0, -0.5], [-30.0, -22.0, 22.0]],
    [[-3.0, 18.0, -9.0], [-34.0, -14.0, 24.0]],
    [[-1.0, 6.0, -4.0], [-12.0, 0.0, 8.0]],
];

pub fn weapon() -> ViewWeapon {
    // The knife is turned in the fist, so that the flat of the blade shows.
    let parts =
        parts().map(|part| hands::in_fist(part.transformed([0.0; 3], [28.0, 0.0, 0.0])).texel_density(1.5)).into();
    ViewWeapon {
        name: "knife",
        parts,
        hands: hands::fist(),
        position: [43.0, -18.0, -11.0],
        angles: [-14.0, 16.0, 26.0],
        motion: swing(SLASH),
        encoding: Encoding::Compact,
    }
}

pub fn spare() -> Vec<Part> {
    parts().map(|part| part.translated([-8.0, 0.0, 0.0]).scaled(0.62).transformed([0.0; 3], [0.0, -18.0, 0.0])).into()
}

fn parts() -> [Part; 3] {
    let spring = Part::prism(SQUARE, [5.2, 0.0, 1.7], [2.4, 0.45, 0.3]);
    [
        Part::loft_x(WEDGE, BLADE).sharp().painted(paint_blade),
        Part::loft_x(HEXAGON, HANDLE).painted(paint_handle),
        spring.with_material(STEEL),
    ]
}

fn paint_blade(s: &mut SurfacePoint) {
    let flat = s.side_view();
    s.fill(Horn(0xB4C0D0));
    s.gloss = 0.9;
    let from_edge =
        flat.polyline(&[[7.0, -1.15], [12.0, -1.9], [18.0, -2.5], [23.0, -1.95], [26.5, -0.8], [29.5, 0.9]]);
    s.glow(0.8 * smoothstep(0.9, 0.3, from_edge), 0xE0E8F0);
    let vine = s.pos.z - 0.35 - 0.35 * libm::sinf(2.4 * s.pos.x);
    s.tint(line_mask(vine, 0.2) * inside_mask(band(s.pos.x, 14.0, 5.0)), 0x8C2820);
    s.groove(flat.polyline(&[[8.6, -1.3], [8.6, 1.3]]), 0.15);
}

fn paint_handle(s: &mut SurfacePoint) {
    s.fill(Horn(0xD0B888));
    s.tint(0.85 * smoothstep(-0.2, 0.5, s.noise(84, [0.25, 1.0, 1.2])), 0x42281A);
    s.overlay((4.6 - s.pos.x).min(s.pos.x + 8.6), BRASS);
    s.groove(band(s.pos.x, -10.2, 0.5), 0.2);
    for x in [-4.5, -1.5, 1.5, 6.4] {
        s.stud(s.side_view().distance([x, 0.0]), 0.38, STEEL);
    }
}
