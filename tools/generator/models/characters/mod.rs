//! The characters. The first five have Quake II's standard 198 frames, and the rest only the sequences they use.

mod body;
mod brute;
mod civilian;
mod clips;
mod eel;
mod fish;
mod goblin;
mod grenadier;
mod harpy;
mod head;
mod keyframes;
pub mod player;
mod sequences;
mod serpent;
mod sniper;
mod soldier;
mod spine;
mod swordsman;
mod watchman;
mod wraith;

use super::Model;
use super::geometry::{Vec3, bounds};
use super::lighting::WORLD_LIGHT_RIG;
use super::md2::Frame;
use super::mesh::Mesh;
use super::part::Part;
use super::rig::pose::Pose;
use super::rig::{Proportions, Skeleton};
use cgmath::vec3;
use clips::AnimationSet;

pub const FLOOR_Z: f32 = -24.0;

pub struct Character {
    parts: Vec<Part>,
    proportions: Proportions,
    animations: AnimationSet,
    /// The final scale. Every character is modelled near human size, which the painting functions assume.
    scale: f32,
}

pub fn models() -> Vec<Model> {
    let characters =
        [soldier::character(), civilian::character(), brute::character(), swordsman::character(), goblin::character()];
    characters.into_iter().zip(1..).map(model).collect()
}

/// The characters that the game places by [`FLOOR_Z`], and whose sequences it finds by name.
pub fn short_models() -> Vec<Model> {
    vec![
        harpy::model(),
        eel::model(),
        grenadier::model(),
        sniper::model(),
        wraith::model(),
        serpent::model(),
        watchman::model(),
    ]
}

fn model((character, number): (Character, u8)) -> Model {
    let mesh = Mesh::new(character.parts, 256);
    let posed = |pose: &Pose| mesh.posed(&Skeleton::new(&character.proportions, pose));
    let frame = |(name, pose)| Frame { name, points: scale_onto_floor(&posed(&pose), character.scale) };
    Model {
        name: number.to_string(),
        frames: character.animations.poses().into_iter().map(frame).collect(),
        bake_pose: posed(&Pose::a_pose()),
        light_rig: &WORLD_LIGHT_RIG,
        mesh,
    }
}

/// The game stands a frame on its lowest vertex. Whatever would poke through the floor is pressed
/// flat against it instead, so that a hat brim or a pack cannot prop up a corpse.
fn scale_onto_floor(points: &[Vec3], scale: f32) -> Vec<Vec3> {
    let lowest = bounds(points).0.z.max(0.0);
    let settle = |point: &Vec3| vec3(point.x, point.y, (point.z - lowest).max(0.0));
    let transform = |point| settle(point) * scale + vec3(0.0, 0.0, FLOOR_Z);
    points.iter().map(transform).collect()
}
