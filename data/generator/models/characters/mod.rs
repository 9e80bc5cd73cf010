//! The five characters, each with Quake II's standard 198 frames.

mod body;
mod brute;
mod civilian;
mod clips;
mod goblin;
mod head;
mod keys;
mod soldier;
mod swordsman;

use super::Model;
use super::geometry::{Vec3, bounds};
use super::light::ALL_ROUND;
use super::md2::Frame;
use super::mesh::Mesh;
use super::part::Part;
use super::rig::pose::Pose;
use super::rig::{Build, Skeleton};
use cgmath::vec3;
use clips::Manner;

pub const FLOOR_Z: f32 = -24.0;

pub struct Character {
    parts: Vec<Part>,
    build: Build,
    manner: Manner,
    /// The final scale. Every character is modelled near human size, which the painting functions assume.
    scale: f32,
}

pub fn models() -> Vec<Model> {
    let cast =
        [soldier::character(), civilian::character(), brute::character(), swordsman::character(), goblin::character()];
    cast.into_iter().zip(1..).map(model).collect()
}

fn model((character, number): (Character, u8)) -> Model {
    let mesh = Mesh::new(character.parts, 256);
    let posed = |pose: &Pose| mesh.posed(&Skeleton::new(&character.build, pose));
    let frame = |(name, pose)| Frame { name, points: on_the_floor(&posed(&pose), character.scale) };
    Model {
        name: number.to_string(),
        frames: character.manner.poses().into_iter().map(frame).collect(),
        lit_pose: posed(&Pose::open()),
        studio: &ALL_ROUND,
        mesh,
    }
}

/// The game stands a frame on its lowest vertex. Whatever would poke through the floor is pressed
/// flat against it instead, so that a hat brim or a pack cannot prop up a corpse.
fn on_the_floor(points: &[Vec3], scale: f32) -> Vec<Vec3> {
    let lowest = bounds(points).0.z.max(0.0);
    let settle = |point: &Vec3| vec3(point.x, point.y, (point.z - lowest).max(0.0));
    let place = |point| settle(point) * scale + vec3(0.0, 0.0, FLOOR_Z);
    points.iter().map(place).collect()
}
