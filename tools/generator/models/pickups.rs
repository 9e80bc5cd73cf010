//! The pickups' models. Each rests on z = 0 and shows its best side along X.

use super::geometry::bounds;
use super::lighting::WORLD_LIGHT_RIG;
use super::md2::Frame;
use super::mesh::Mesh;
use super::paint::*;
use super::part::{BEVELLED, CrossSection, DIAMOND, HEXAGON, Part, Ring, SQUARE};
use super::{Model, explosives, power_ups};
use cgmath::vec3;
use std::f32::consts::TAU;

pub fn models() -> Vec<Model> {
    vec![
        model("health", health_kit()),
        model("bullets", bullet_tin()),
        model("shells", shell_crate()),
        model("rounds", rifle_clip()),
        model("key", key(Horn(0xE8B020))),
        model("silver", key(Horn(0xA4B0C4))),
        model("grenades", grenade_crate()),
        model("armour", power_ups::cuirass()),
        model("fury", power_ups::bull_amulet()),
        model("shield", power_ups::saints_medal()),
    ]
}

pub fn model(name: &str, parts: Vec<Part>) -> Model {
    resting_model(name, Mesh::new(parts, 128))
}

pub fn small_model(name: &str, parts: Vec<Part>) -> Model {
    resting_model(name, Mesh::new(parts, 64))
}

/// A model of one frame, which rests on z = 0.
fn resting_model(name: &str, mesh: Mesh) -> Model {
    let bake_pose = mesh.rest_points();
    let floor_offset = vec3(0.0, 0.0, bounds(&bake_pose).0.z);
    let frame = Frame { name: "idle1".into(), points: bake_pose.iter().map(|point| point - floor_offset).collect() };
    Model { name: name.into(), mesh, frames: vec![frame], bake_pose, light_rig: &WORLD_LIGHT_RIG }
}

/// A box whose sides are whole quads, which carry a label better than a prism's ends do.
fn container(section: CrossSection, [half_depth, half_width, height]: [f32; 3]) -> Part {
    let ring = |z, size: f32| [0.0, 0.0, z, half_depth * size, half_width * size];
    let rings = [ring(0.0, 0.0), ring(0.0, 1.0), ring(height, 1.0), ring(height, 0.0)];
    Part::loft_z(section, &rings).sharp()
}

fn health_kit() -> Vec<Part> {
    #[rustfmt::skip]
    const HANDLE: &[Ring] = &[
        [0.0, -3.0, 9.6, 0.7, 0.45], [0.0, -2.2, 11.9, 0.7, 0.45],
        [0.0, 2.2, 11.9, 0.7, 0.45], [0.0, 3.0, 9.6, 0.7, 0.45],
    ];
    let paint = |s: &mut SurfacePoint| {
        let flat = s.front_view();
        s.fill(Enamel(0xB42620));
        s.groove(s.pos.x.abs() - 1.0, 0.25);
        let arm = |half| flat.rectangle([0.0, 5.0], half);
        s.overlay(arm([3.0, 1.0]).min(arm([1.0, 3.0])), Enamel(0xF0EADC));
        s.overlay(band(flat.0, 4.3, 0.5), Leather(0x4A2C18));
        s.buckle(flat.rectangle([4.3, 7.5], [0.55, 0.6]));
    };
    vec![
        container(BEVELLED, [3.2, 7.5, 10.0]).painted(paint),
        Part::tube(DIAMOND, [1.0, 0.0, 0.0], HANDLE).with_material(Leather(0x4A2C18)),
    ]
}

fn bullet_tin() -> Vec<Part> {
    #[rustfmt::skip]
    const CARTRIDGE: &[[f32; 2]] = &[[0.0, 0.95], [3.4, 0.9], [4.1, 0.58], [5.4, 0.52], [6.8, 0.0]];
    let paint_tin = |s: &mut SurfacePoint| {
        let flat = s.front_view();
        s.fill(Enamel(0x4C5C30));
        s.overlay(band(s.pos.z, 5.5, 0.45).min(s.pos.z - 0.6), Enamel(0x3C4828));
        let stencil = Point2d(repeat(s.pos.y, 1.8).abs(), s.pos.z);
        let round = stencil.rectangle([0.0, 2.4], [0.45, 1.0]);
        let round = round.min(stencil.ellipse([0.0, 3.3], [0.38, 1.2]));
        s.tint(inside_mask(round.max(flat.0 - 4.4)), 0xE8C040);
        s.darken(0.7 * inside_mask(Point2d(s.pos.x, s.pos.y).rectangle([0.0, 0.0], [2.8, 6.0])));
    };
    let paint_cartridge = |s: &mut SurfacePoint| {
        s.fill(BRASS);
        s.overlay(4.7 - s.pos.x, Metal(0xB8603A));
    };
    let cartridge = Part::lathe(6, CARTRIDGE).painted(paint_cartridge);
    vec![container(SQUARE, [3.3, 6.5, 6.0]).painted(paint_tin), in_two_rows(cartridge, 5, 2.3, 5.2)]
}

fn shell_crate() -> Vec<Part> {
    const SHELL: &[[f32; 2]] = &[[0.0, 1.25], [5.4, 1.25], [5.7, 1.45], [5.7, 0.0]];
    let paint_crate = |s: &mut SurfacePoint| {
        // The planks run across the front, so the grain is turned to follow them.
        s.pos = vec3(s.pos.y, s.pos.x, s.pos.z);
        s.fill(Wood(0x96683A));
        s.groove(s.pos.z - 2.5, 0.2);
        let flat = Point2d(s.pos.x.abs(), s.pos.z);
        s.overlay(5.6 - flat.0, Wood(0x6E4826));
        s.stud(Point2d(flat.0, (flat.1 - 2.5).abs()).distance([6.3, 1.4]), 0.25, STEEL);
        s.overlay(flat.rectangle([0.0, 2.5], [3.6, 1.5]), Cloth(0xD8C898));
        let label = s.side_view().rectangle([0.0, 2.5], [2.6, 0.7]);
        s.tint(inside_mask(label), if s.pos.x < 1.3 { 0xB02018 } else { 0xA07820 });
        s.darken(0.7 * inside_mask(Point2d(s.pos.x, s.pos.y).rectangle([0.0, 0.0], [6.4, 3.0])));
    };
    let paint_shell = |s: &mut SurfacePoint| {
        s.fill(Horn(0xBC241C));
        s.overlay(4.1 - s.pos.x, BRASS);
        s.stud(Point2d(s.pos.y, s.pos.z).distance([0.0, 0.0]), 0.4, Metal(0xB8603A));
    };
    let shell = Part::lathe(8, SHELL).painted(paint_shell);
    vec![container(SQUARE, [3.6, 7.0, 5.0]).painted(paint_crate), in_two_rows(shell, 4, 3.05, 4.0)]
}

fn grenade_crate() -> Vec<Part> {
    let paint = |s: &mut SurfacePoint| {
        let flat = s.front_view();
        s.pos = vec3(s.pos.y, s.pos.x, s.pos.z);
        s.fill(Wood(0x5E6238));
        s.groove(s.pos.z - 3.0, 0.2);
        s.overlay(6.2 - flat.0, GUNMETAL);
        s.stud(Point2d(flat.0, (flat.1 - 3.0).abs()).distance([6.85, 1.8]), 0.28, STEEL);
        s.overlay(flat.rectangle([0.0, 3.0], [4.8, 2.0]), Cloth(0xD8C898));
        s.tint(inside_mask(flat.rectangle([3.2, 3.0], [1.1, 0.9]).max(0.3 - (flat.1 - 3.0).abs())), 0xB02018);
        s.tint(inside_mask(flat.ellipse([0.0, 4.1], [0.5, 0.7])), 0xB02018);
        s.tint(inside_mask(flat.distance([0.0, 2.5]) - 1.2), 0x201C18);
        s.blend(inside_mask(Point2d(s.pos.x, s.pos.y).rectangle([0.0, 0.0], [6.9, 2.4])), Hair(0xB89850), 0.0);
    };
    let grenade = explosives::stick_grenade(6).scaled(0.55).upright([0.0, -4.7, 3.0]);
    vec![container(SQUARE, [3.0, 7.5, 6.0]).painted(paint), grenade.repeated(&[[0.0, 4.7, 1.2], [0.0, 9.4, 0.0]])]
}

/// Five long cartridges in a clip, so that its outline alone tells it from the others.
fn rifle_clip() -> Vec<Part> {
    const CARTRIDGE: &[[f32; 2]] = &[[0.0, 1.3], [8.6, 1.15], [9.8, 0.72], [12.4, 0.66], [15.4, 0.0]];
    const SPACING: f32 = 2.7;
    let paint_clip = |s: &mut SurfacePoint| {
        s.fill(Enamel(0x2C4C84));
        s.overlay(band(s.pos.z, 1.6, 0.4), Enamel(0xE4E0D4));
    };
    let paint_cartridge = |s: &mut SurfacePoint| {
        s.fill(Horn(0xDCAC44));
        s.overlay(11.2 - s.pos.x, Horn(0xC0643C));
    };
    let cartridge = Part::lathe(8, CARTRIDGE).painted(paint_cartridge).upright([0.0, -2.0 * SPACING, 1.0]);
    let others = [1.0, 2.0, 3.0, 4.0].map(|index| [0.0, index * SPACING, 0.0]);
    vec![container(SQUARE, [1.7, 7.2, 3.2]).painted(paint_clip), cartridge.repeated(&others)]
}

/// Copies of a round of ammunition, standing at height `z` in a box.
fn in_two_rows(round: Part, per_row: u8, spacing: f32, z: f32) -> Part {
    let first = [-0.5 * spacing, -0.5 * spacing * f32::from(per_row - 1), z];
    let offset = |index: u8| [index / per_row, index % per_row, 0].map(|it| f32::from(it) * spacing);
    let offsets: Vec<_> = (1..2 * per_row).map(offset).collect();
    round.upright(first).repeated(&offsets)
}

fn key(material: Material) -> Vec<Part> {
    #[rustfmt::skip]
    const SHANK: &[[f32; 2]] = &[
        [-2.6, 0.8], [-1.7, 1.4], [-0.9, 0.75], [0.0, 1.1], [0.7, 0.7], [8.0, 0.7], [8.7, 0.0],
    ];
    let bow_ring = |step: u8| {
        let (sin, cos) = libm::sincosf(TAU * f32::from(step) / 12.0);
        let radius = 2.8 + 0.25 * libm::cosf(TAU * f32::from(step) / 4.0);
        [0.0, radius * cos - 5.0, radius * sin, 0.75, 0.7]
    };
    let bow: Vec<_> = (0..=12).map(bow_ring).collect();
    let tooth = |y, depth: f32| Part::prism(SQUARE, [0.0, y, -depth], [0.4, 0.6, depth]);
    let parts = [
        Part::tube(HEXAGON, [1.0, 0.0, 0.0], &bow),
        Part::lathe(8, SHANK).transformed([0.0; 3], [0.0, 0.0, 90.0]),
        tooth(4.6, 1.7).repeated(&[[0.0, 2.4, 0.0]]),
        tooth(5.8, 1.0),
    ];
    parts.map(|part| part.with_material(material)).into()
}
