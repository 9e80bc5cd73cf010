//! The first-person weapon models. The camera is at the origin, looking along X.
//! Each is modelled in centimetres with its bore along X, then scaled and placed in the view.

mod hands;
mod pistol;
mod rifle;
mod shotgun;

use super::Model;
use super::geometry::{ORIGIN, Transform, Vec3, euler_rotation};
use super::lighting::{VIEW_LIGHT_RIG, WORLD_LIGHT_RIG};
use super::md2::Frame;
use super::mesh::Mesh;
use super::paint::*;
use super::part::Part;
use super::rig::{Bone, Skeleton};
use cgmath::vec3;

const UNITS_PER_CENTIMETRE: f32 = 0.5;
const FRAME_NAMES: [&str; 6] = ["idle1", "fire1", "fire2", "fire3", "fire4", "fire5"];

pub struct ViewWeapon {
    name: &'static str,
    parts: Vec<Part>,
    hands: Vec<Part>,
    /// The offset from the camera, in centimetres.
    position: [f32; 3],
    /// Roll, pitch and yaw at rest.
    angles: [f32; 3],
    /// For each frame: the kick back, the muzzle's climb in degrees, and the action's travel.
    recoil: [[f32; 3]; 6],
}

pub fn models() -> Vec<Model> {
    let weapons = [pistol::weapon(), rifle::weapon(), shotgun::weapon()];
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
    vec![pickup(shotgun::weapon()), pickup(rifle::weapon())]
}

fn model(weapon: ViewWeapon) -> Model {
    let facing_camera = |part: Part| part.with_more_texels_towards([-0.2, 0.6, 0.45]);
    let mesh = Mesh::new(weapon.parts.into_iter().chain(weapon.hands).map(facing_camera).collect(), 256);
    let frame = |(name, [kick, climb, travel]): (&str, [f32; 3])| {
        let position = Vec3::from(weapon.position) - vec3(kick, 0.0, 0.0);
        let rotation = euler_rotation(Vec3::from(weapon.angles) + vec3(0.3 * climb, -climb, 0.0));
        let mut skeleton = Skeleton::rigid(Transform::new(ORIGIN, rotation, position));
        let drawn_back = Transform::new(vec3(travel, 0.0, 0.0), rotation, position);
        skeleton.set(Bone::GunAction, drawn_back);
        let points = mesh.posed(&skeleton).into_iter();
        Frame { name: name.into(), points: points.map(|point| point * UNITS_PER_CENTIMETRE).collect() }
    };
    Model {
        name: weapon.name.into(),
        frames: FRAME_NAMES.into_iter().zip(weapon.recoil).map(frame).collect(),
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

/// Paints a field of small diamonds, cut for grip, where `outline` is negative.
fn paint_chequering(s: &mut SurfacePoint, outline: f32) {
    let diagonal = |slope: f32| repeat(s.pos.z + slope * s.pos.x, 0.7).abs();
    s.groove(diagonal(0.6).min(diagonal(-0.6)) + inside_mask(-outline), 0.14);
    s.groove(outline, 0.14);
}
