//! The pickups that protect or strengthen the player. Each shows its best side along X.

use super::paint::*;
use super::part::{DIAMOND, HEXAGON, Part, Ring, TRIANGLE, circle};
use crate::noise::smoothstep;
use cgmath::vec3;

const GOLD: Material = Horn(0xE8B428);

/// A cuirass with a pilgrim's scallop on the breast.
pub fn cuirass() -> Vec<Part> {
    #[rustfmt::skip]
    const PLATE: &[Ring] = &[
        [0.0, 0.0, 2.0, 0.0, 0.0],
        [0.0, 0.0, 0.0, 4.8, 6.6],
        [0.0, 0.0, 3.6, 3.7, 4.9],
        [0.7, 0.0, 9.5, 5.1, 6.6],
        [0.0, 0.0, 14.6, 3.5, 6.6],
        [0.0, 0.0, 16.0, 2.6, 3.0],
        [0.0, 0.0, 13.5, 0.0, 0.0],
    ];
    #[rustfmt::skip]
    const SHOULDER: &[Ring] = &[
        [0.0, 4.2, 15.8, 0.0, 0.0],
        [0.0, 6.2, 14.2, 3.2, 1.8],
        [0.0, 7.4, 11.6, 3.1, 1.4],
        [0.0, 6.6, 12.6, 0.0, 0.0],
    ];
    const POLISHED: Material = Metal(0xA8B4C4);
    let paint_plate = |s: &mut SurfacePoint| {
        let flat = s.front_view();
        s.fill(POLISHED);
        s.relief += (1.0 - flat.0 / 3.0).max(0.0) * inside_mask(4.0 - s.pos.z);
        s.groove(s.pos.z - 1.7, 0.25);
        s.stud(Point2d(repeat(s.azimuth(0.0), 30.0) * 0.1, s.pos.z).distance([0.0, 2.2]), 0.3, BRASS);
        s.overlay(s.pos.z - 0.6, BRASS);
        s.overlay(band(s.pos.z, 3.8, 0.7), Leather(0x5E3418));
        s.buckle(flat.rectangle([0.0, 3.8], [0.8, 0.7]));
        let from_hinge = Point2d(flat.0, flat.1 - 7.6);
        let shell = flat.ellipse([0.0, 10.0], [2.3, 2.1]).min(flat.rectangle([0.0, 7.9], [1.1, 0.5]));
        s.overlay(shell, BRASS);
        s.groove(repeat(libm::atan2f(from_hinge.0, from_hinge.1), 0.3).abs() * 2.5 + inside_mask(-shell), 0.2);
        let openings = flat.ellipse([0.0, 16.2], [3.0, 1.9]).min(flat.ellipse([6.9, 11.0], [1.3, 2.8]));
        s.overlay(openings - 0.55, BRASS);
        s.blend(inside_mask(openings), Leather(0x2A1A14), 0.0);
    };
    let paint_shoulder = |s: &mut SurfacePoint| {
        s.fill(POLISHED);
        s.groove(s.pos.z - 13.8, 0.25);
        s.overlay(s.pos.z - 12.3, BRASS);
    };
    vec![
        Part::loft_z(&circle(10), PLATE).painted(paint_plate),
        Part::loft_z(HEXAGON, SHOULDER).painted(paint_shoulder).mirrored(),
    ]
}

/// A red bull's head with golden horns and a ring in its nose.
pub fn bull_amulet() -> Vec<Part> {
    #[rustfmt::skip]
    const HEAD: &[Ring] = &[
        [0.8, 0.0, 0.0, 0.0, 0.0],
        [0.8, 0.0, 0.7, 2.3, 2.7],
        [0.6, 0.0, 3.6, 2.1, 2.4],
        [0.0, 0.0, 7.4, 3.1, 4.5],
        [0.0, 0.0, 10.4, 2.5, 4.0],
        [0.0, 0.0, 11.6, 0.0, 0.0],
    ];
    #[rustfmt::skip]
    const HORN: &[Ring] = &[
        [0.0, 3.0, 9.4, 1.4, 1.4], [0.0, 6.8, 10.2, 1.15, 1.15], [0.6, 8.0, 12.8, 0.8, 0.8], [1.4, 6.4, 16.2, 0.0, 0.0],
    ];
    #[rustfmt::skip]
    const NOSE_RING: &[Ring] = &[
        [2.4, 1.0, 1.4, 0.45, 0.45], [2.8, 1.9, -0.6, 0.45, 0.45], [2.9, 0.8, -2.1, 0.45, 0.45],
        [2.9, -0.8, -2.1, 0.45, 0.45], [2.8, -1.9, -0.6, 0.45, 0.45], [2.4, -1.0, 1.4, 0.45, 0.45],
    ];
    const RUBY: Material = Horn(0xD01810);
    let paint_head = |s: &mut SurfacePoint| {
        let flat = s.front_view();
        s.fill(RUBY);
        s.glow(0.25 + 0.5 * flat.spot([0.0, 7.0], [3.0, 6.0]), 0xFF3818);
        s.blend(inside_mask(flat.ellipse([1.2, 1.7], [0.6, 0.75])), Horn(0x380404), -0.2);
        s.blend(line_mask(flat.polyline(&[[0.0, 3.3], [1.4, 3.1], [2.6, 2.2]]), 0.3), Horn(0x600808), 0.0);
        s.blend(line_mask(flat.polyline(&[[0.9, 4.6], [1.1, 6.7], [3.6, 8.3]]), 0.6), Horn(0x380404), 0.3);
        s.glow(inside_mask(Point2d(flat.0, flat.1 - 0.55 * (flat.0 - 2.4)).ellipse([2.4, 6.7], [1.05, 0.5])), 0xFFF070);
        s.overlay(flat.0 + (flat.1 - 9.6).abs() * 0.7 - 1.0, GOLD);
    };
    let ear = Part::tube(TRIANGLE, [1.0, 0.0, 0.0], &[[0.0, 3.6, 7.6, 0.7, 1.2], [0.0, 7.4, 6.6, 0.0, 0.0]]);
    vec![
        Part::loft_z(&circle(8), HEAD).painted(paint_head).texel_density(1.4),
        Part::tube(DIAMOND, [1.0, 0.0, 0.0], HORN).with_material(GOLD).mirrored(),
        Part::tube(TRIANGLE, [1.0, 0.0, 0.0], NOSE_RING).with_material(GOLD),
        ear.with_material(RUBY).mirrored(),
    ]
}

/// A golden medal of a haloed saint, in a star of blue rays.
pub fn saints_medal() -> Vec<Part> {
    let medal = Part::lathe(14, &[[-1.0, 0.0], [-0.9, 5.8], [0.9, 5.8], [1.0, 0.0]]).sharp();
    let ray_ends = circle(24).into_iter().zip([8.8, 5.4].into_iter().cycle());
    let outline = ray_ends.map(|([z, y], radius)| vec3(0.0, y, z) * radius).collect();
    let rays = Part::from_rings(vec![vec![vec3(-0.7, 0.0, 0.0); 24], outline, vec![vec3(0.7, 0.0, 0.0); 24]]);
    let paint_rays = |s: &mut SurfacePoint| {
        s.glow(1.0, 0xD0F0FF);
        s.glow(smoothstep(5.4, 7.4, s.front_view().distance([0.0, 0.0])), 0x3890FF);
    };
    vec![medal.painted(paint_medal).texel_density(2.0), rays.painted(paint_rays).texel_density(0.5)]
}

fn paint_medal(s: &mut SurfacePoint) {
    let flat = s.front_view();
    let from_centre = flat.distance([0.0, 0.0]);
    s.fill(GOLD);
    s.glow(inside_mask(from_centre - 4.5), 0x1C4CC0);
    s.glow(0.8 * flat.spot([0.0, 0.8], [4.4, 4.4]), 0x70C0FF);
    s.glow(inside_mask(flat.distance([0.0, 2.2]) - 1.8), 0xFFF8D0);
    s.overlay((flat.polyline(&[[0.0, 0.4], [0.7, -4.0]]) - 1.2 + 0.2 * flat.1).max(from_centre - 4.6), GOLD);
    s.groove(flat.polyline(&[[1.2, -0.4], [0.9, -1.6], [0.0, -0.7], [0.6, -4.2]]), 0.2);
    s.overlay(flat.ellipse([0.0, 2.0], [0.85, 1.05]), GOLD);
    s.groove(from_centre - 4.6, 0.2);
    let around = libm::atan2f(flat.0, flat.1).to_degrees();
    s.stud(Point2d(repeat(around, 20.0) * 0.09, from_centre).distance([0.0, 5.15]), 0.3, GOLD);
    s.glow(0.15, 0xFFD860);
}
