//! The first-person weapon models. The camera is at the origin, looking along X.
//! Each is modelled in centimetres with its bore along X, then scaled and placed in the view.

mod grenade;
mod hands;
mod knife;
mod machine_gun;
mod pistol;
mod rifle;
mod shotgun;

use super::geometry::{ORIGIN, Transform, Vec3, euler_rotation};
use super::lighting::{VIEW_LIGHT_RIG, WORLD_LIGHT_RIG};
use super::md2::Frame;
use super::mesh::{Encoding, Mesh};
use super::paint::*;
use super::part::Part;
use super::rig::{Bone, Skeleton};
use super::{Model, pickups};
use cgmath::vec3;

const UNITS_PER_CENTIMETRE: f32 = 0.5;

pub struct ViewWeapon {
    name: &'static str,
    parts: Vec<Part>,
    hands: Vec<Part>,
    /// The offset from the camera, in centimetres.
    position: [f32; 3],
    /// Roll, pitch and yaw at rest.
    angles: [f32; 3],
    /// One for each frame, starting at rest.
    motion: Vec<Displacement>,
    encoding: Encoding,
}

/// How one frame differs from the weapon at rest.
struct Displacement {
    offset: Vec3,
    angles: Vec3,
    /// How far the action is drawn back.
    travel: f32,
    /// Whether the parts on [`Bone::GunAction`] have left the hand, which shrinks them to a point.
    thrown: bool,
}

/// A gun's motion. For each frame: the kick back, the muzzle's climb in degrees, and the action's travel.
fn recoil(frames: &[[f32; 3]]) -> Vec<Displacement> {
    let displacement = |&[kick, climb, travel]: &[f32; 3]| Displacement {
        offset: vec3(-kick, 0.0, 0.0),
        angles: vec3(0.3 * climb, -climb, 0.0),
        travel,
        thrown: false,
    };
    frames.iter().map(displacement).collect()
}

/// The motion of the whole arm. For each frame: the offset, then roll, pitch and yaw.
fn swing(frames: &[[[f32; 3]; 2]]) -> Vec<Displacement> {
    let displacement = |&[offset, angles]: &[[f32; 3]; 2]| Displacement {
        offset: offset.into(),
        angles: angles.into(),
        travel: 0.0,
        thrown: false,
    };
    frames.iter().map(displacement).collect()
}

pub fn models() -> Vec<Model> {
    let weapons = [
        pistol::weapon(),
        rifle::weapon(),
        shotgun::weapon(),
        knife::weapon(),
        machine_gun::weapon(),
        grenade::weapon(),
    ];
    weapons.into_iter().map(model).collect()
}

/// The models of the weapons that can be picked up, without hands.
pub fn pickup_models() -> Vec<Model> {
    let pickup = |weapon: ViewWeapon| {
        let mesh = Mesh::new(weapon.parts, 128);
        let frame =
            Frame { name: "idle1".into(), points: mesh.rest_points().iter().map(|point| point * 0.55).collect() };
        Model {
            name: format!("spare-{}", weapon.name),
            frames: vec![frame],
            bake_pose: mesh.rest_points(),
            light_rig: &WORLD_LIGHT_RIG,
            mesh,
        }
    };
    vec![
        pickup(shotgun::weapon()),
        pickup(rifle::weapon()),
        pickups::small_model("spare-knife", knife::spare()),
        pickups::model("spare-machine-gun", machine_gun::spare()),
    ]
}

fn model(weapon: ViewWeapon) -> Model {
    let facing_camera = |part: Part| part.with_more_texels_towards([-0.2, 0.6, 0.45]);
    let mesh = Mesh::new(weapon.parts.into_iter().chain(weapon.hands).map(facing_camera).collect(), 256)
        .with_encoding(weapon.encoding);
    let frame = |(index, &Displacement { offset, angles, travel, thrown }): (usize, &Displacement)| {
        let position = Vec3::from(weapon.position) + offset;
        let rotation = euler_rotation(Vec3::from(weapon.angles) + angles);
        let mut skeleton = Skeleton::rigid(Transform::new(ORIGIN, rotation, position));
        let drawn_back = Transform::new(vec3(travel, 0.0, 0.0), rotation, position);
        skeleton.set(Bone::GunAction, drawn_back);
        let points = mesh
            .morphed(&skeleton, |bone, point| if thrown && bone == Bone::GunAction { ORIGIN } else { point })
            .into_iter();
        let name = if index == 0 { "idle1".into() } else { format!("fire{index}") };
        Frame { name, points: points.map(|point| point * UNITS_PER_CENTIMETRE).collect() }
    };
    Model {
        name: weapon.name.into(),
        frames: weapon.motion.iter().enumerate().map(frame).collect(),
        bake_pose: mesh.rest_points(),
        light_rig: &VIEW_LIGHT_RIG,
        mesh,
    }
}

/// Paints bluing worn bright along an edge that is `distance` away.
fn paint_wear(s: &mut SurfacePoint, distance: f32) {
    let patchy = 0.55 + 0.4 * s.noise(80, [0.9, 3.0, 3.0]);
    s.tint(line_mask(distance, 0.2) * patchy, 0xA8B0B8);
}

fn paint_screw(s: &mut SurfacePoint, centre: [f32; 2]) {
    let from_centre = s.side_view().distance(centre);
    s.stud(from_centre, 0.4, STEEL);
    s.darken(0.7 * inside_mask(from_centre - 0.4) * line_mask(s.pos.z - centre[1], 0.12));
}

/// Paints staggered rows of cooling holes round a jacket along X, where `outline` is negative.
fn paint_perforations(s: &mut SurfacePoint, outline: f32) {
    let around = libm::atan2f(s.pos.y, s.pos.z) * 1.9;
    let stagger = (around / 1.5).round() * 1.4;
    let hole = Point2d(repeat(s.pos.x + stagger, 2.8), repeat(around, 1.5));
    let hole = hole.ellipse([0.0, 0.0], [0.8, 0.45]).max(outline);
    paint_wear(s, hole - 0.1);
    s.blend(inside_mask(hole), Cloth(0x0E0E12), -0.1);
}

/// Paints a field of small diamonds, cut for grip, where `outline` is negative.
fn paint_chequering(s: &mut SurfacePoint, outline: f32) {
    let diagonal = |slope: f32| repeat(s.pos.z + slope * s.pos.x, 0.7).abs();
    s.groove(diagonal(0.6).min(diagonal(-0.6)) + inside_mask(-outline), 0.14);
    s.groove(outline, 0.14);
}
