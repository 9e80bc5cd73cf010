//! The player as others see it: a night traveller in a long coat, a scarf and a wide hat.
//!
//! The figure, its coat and each weapon are separate models with the same frames, so that the game can tint the coat
//! and change the weapon.

mod animation;
mod coat;
mod figure;
mod weapons;

use super::body::HUMAN;
use super::sequences;
use crate::models::Model;
use crate::models::geometry::{Transform, Vec3};
use crate::models::lighting::WORLD_LIGHT_RIG;
use crate::models::md2::Frame;
use crate::models::mesh::{Encoding, Mesh};
use crate::models::part::Part;
use crate::models::rig::pose::Pose;
use crate::models::rig::{Bone, Skeleton};
use cgmath::vec3;

pub fn models() -> Vec<Model> {
    let frames = animation::frames();
    let model = |name: &str, parts: Vec<Part>, skin_size| {
        let mesh = Mesh::new(parts, skin_size).with_encoding(Encoding::Compact);
        let frame = |(name, skeleton): &(String, Skeleton)| Frame {
            name: name.clone(),
            points: sequences::above_floor(mesh.posed(skeleton), 1.0),
        };
        let frames = frames.iter().map(frame).collect();
        Model { name: name.to_owned(), frames, bake_pose: bake_pose(&mesh), light_rig: &WORLD_LIGHT_RIG, mesh }
    };
    let mut models = vec![model("player", figure::parts(), 128), model("player-coat", coat::parts(), 256)];
    models.extend(weapons::all().map(|(name, parts)| model(name, parts, 64)));
    models
}

/// A weapon is lit where it was modelled, and a body with its arms held clear.
fn bake_pose(mesh: &Mesh) -> Vec<Vec3> {
    let mut skeleton = Skeleton::new(&HUMAN, &Pose::a_pose());
    skeleton.set(Bone::Weapon, Transform::identity());
    mesh.posed(&skeleton)
}

fn head_shape(point: Vec3) -> Vec3 {
    point + vec3(0.5, 0.0, 50.4)
}
