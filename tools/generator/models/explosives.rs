//! The things that blow up: the powder keg, the stick grenade and the fire pot.

use super::paint::*;
use super::part::{Part, Ring, circle};
use super::{Model, pickups};
use crate::noise::smoothstep;
use cgmath::vec3;

const GRENADE_LENGTH: f32 = 26.0;

pub fn models() -> Vec<Model> {
    let small = |name, part| pickups::small_model(name, vec![part]);
    let centred = stick_grenade(6).translated([-0.5 * GRENADE_LENGTH, 0.0, 0.0]);
    vec![
        pickups::model("barrel", vec![powder_keg()]),
        small("thrown-grenade", centred.scaled(9.0 / GRENADE_LENGTH)),
        small("fire-pot", fire_pot(7).scaled(1.7)),
    ]
}

/// A grenade in centimetres, along X from the end of its handle.
pub fn stick_grenade(sides: usize) -> Part {
    const PROFILE: &[[f32; 2]] =
        &[[0.0, 0.0], [0.0, 1.7], [16.5, 1.4], [17.5, 3.4], [GRENADE_LENGTH, 3.4], [GRENADE_LENGTH, 0.0]];
    Part::lathe(sides, PROFILE).sharp().painted(|s| {
        let around = libm::atan2f(s.pos.y, s.pos.z) * 3.4;
        s.fill(Wood(0xB4884C));
        s.overlay((s.pos.x - 1.8).min(14.6 - s.pos.x), STEEL);
        s.overlay(17.2 - s.pos.x, Enamel(0x56663E));
        s.overlay(band(s.pos.x, 18.1, 0.45).min(band(s.pos.x, 25.6, 0.4)), STEEL);
        s.overlay(band(s.pos.x, 23.6, 0.7), Enamel(0xC03020));
        let stencil = Point2d(repeat(around, 0.9), repeat(s.pos.x - 20.3, 1.3)).rectangle([0.0, 0.0], [0.28, 0.4]);
        let worn = smoothstep(-0.5, 0.1, s.noise(90, [2.5; 3]));
        s.tint(worn * inside_mask(stencil.max(band(s.pos.x, 20.95, 1.3)).max(band(around, 3.6, 3.1))), 0xD8D0B0);
    })
}

/// A clay pot 6 across that stands on z = 0, with fire in its cracks and a flame at its mouth.
pub fn fire_pot(sides: usize) -> Part {
    #[rustfmt::skip]
    const POT: &[Ring] = &[
        [0.0, 0.0, 0.0, 0.0, 0.0],
        [0.0, 0.0, 0.2, 1.8, 1.8],
        [0.0, 0.0, 2.0, 3.1, 3.1],
        [0.0, 0.0, 4.1, 2.8, 2.8],
        [0.0, 0.0, 5.3, 1.25, 1.25],
        [-0.7, 0.0, 8.2, 0.0, 0.0],
    ];
    Part::loft_z(&circle(sides), POT).painted(|s| {
        s.fill(Leather(0x8E4420));
        s.glow(0.75 * line_mask(s.pos.z - 2.6, 2.6), 0xF87014);
        s.glow(line_mask(s.noise(91, [0.75; 3]), 0.16), 0xFFD850);
        s.overlay(band(s.pos.z, 4.8, 0.45), Leather(0x3A2418));
        let flame = s.pos.z + 0.8 * s.noise(92, [1.6, 1.6, 0.3]);
        s.glow(inside_mask(5.25 - s.pos.z), 0xFFF0A0);
        s.glow(inside_mask(5.25 - s.pos.z) * smoothstep(5.6, 7.6, flame), 0xFF7818);
    })
}

/// The keg is painted at half its size, which suits the grain of the materials.
fn powder_keg() -> Part {
    let profile = [[0.0, 0.0], [0.0, 5.6], [6.0, 7.0], [14.0, 7.0], [20.0, 5.6], [20.0, 0.0]];
    let rings = profile.map(|[z, radius]| [0.0, 0.0, z, radius, radius]);
    Part::loft_z(&circle(12), &rings).sharp().painted(paint_keg).scaled(2.0)
}

fn paint_keg(s: &mut SurfacePoint) {
    let pos = s.pos;
    let degrees = libm::atan2f(pos.y, pos.x).to_degrees();
    let from_axis = Point2d(pos.x, pos.y).distance([0.0, 0.0]);
    // The staves stand upright, so the grain is turned to follow them.
    s.pos = vec3(pos.z, pos.x, pos.y);
    s.fill(Wood(0xD02A1C));
    s.pos = pos;
    s.glow(0.2, 0xC02014);
    if s.normal.z.abs() > 0.9 {
        s.groove(repeat(pos.y, 2.2), 0.3);
        s.overlay(4.9 - from_axis, GUNMETAL);
        s.stud(Point2d(pos.x, pos.y).distance([2.2, 1.1]), 0.9, Wood(0xB4884C));
        return;
    }
    s.groove(repeat(degrees, 30.0) * 0.12, 0.3);
    let from_middle = (pos.z - 10.0).abs();
    s.overlay(band(from_middle, 5.9, 0.65).min(8.9 - from_middle), GUNMETAL);
    s.stud(Point2d(repeat(degrees + 15.0, 30.0) * 0.11, from_middle).distance([0.0, 5.9]), 0.35, STEEL);
    let mark = Point2d(repeat(degrees, 120.0) * 0.122, pos.z - 10.0);
    s.blend(inside_mask(mark.distance([0.0, 0.0]) - 4.6), Cloth(0x1C1412), 0.0);
    s.glow(inside_mask(flame_outline(mark)), 0xFFC828);
    s.glow(inside_mask(flame_outline(Point2d(mark.0 * 2.2, mark.1 * 2.2 + 3.4))), 0xE04814);
}

/// A flame of three tongues, about 5 wide and 8 tall.
fn flame_outline(flat: Point2d) -> f32 {
    let bent = flat.0 + 0.35 * libm::sinf(1.3 * flat.1);
    let tongue = |x: f32, top: f32, slope: f32| ((bent - x).abs() - slope * (top - flat.1)).max(-1.4 - flat.1);
    let tongues = tongue(0.0, 4.2, 0.33).min(tongue(-1.9, 1.8, 0.26)).min(tongue(1.9, 2.2, 0.24));
    tongues.min(flat.ellipse([0.2, -1.4], [2.6, 2.3]))
}
