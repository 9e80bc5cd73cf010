//! Builds a character's model from a few named sequences instead of the standard frames.

use super::FLOOR_Z;
use crate::models::Model;
use crate::models::geometry::Vec3;
use crate::models::lighting::WORLD_LIGHT_RIG;
use crate::models::md2::Frame;
use crate::models::mesh::{Encoding, Mesh};
use cgmath::vec3;
use std::f32::consts::TAU;

/// A sequence's name, and a pose for each of its frames.
pub type Sequence<P> = (&'static str, Vec<P>);

/// Where a frame is in its sequence.
#[derive(Clone, Copy)]
pub struct Moment {
    pub sequence: &'static str,
    pub frame: usize,
    /// The angle in radians that the frame has reached, if the sequence is one turn of a loop.
    pub cycle: f32,
}

pub fn model<P>(
    number: u8,
    mesh: Mesh,
    bake_pose: Vec<Vec3>,
    sequences: &[Sequence<P>],
    points: impl Fn(&Mesh, &P, Moment) -> Vec<Vec3>,
) -> Model {
    let mut frames = Vec::new();
    for &(sequence, ref poses) in sequences {
        let digits = if poses.len() < 10 { 1 } else { 2 };
        for (frame, pose) in poses.iter().enumerate() {
            let moment = Moment { sequence, frame, cycle: TAU * frame as f32 / poses.len() as f32 };
            frames
                .push(Frame { name: format!("{sequence}{:0digits$}", frame + 1), points: points(&mesh, pose, moment) });
        }
    }
    let mesh = mesh.with_encoding(Encoding::Compact);
    Model { name: number.to_string(), mesh, frames, bake_pose, light_rig: &WORLD_LIGHT_RIG }
}

/// Scales a body that was posed on z = 0 and moves it to the floor, against which anything lower is pressed flat.
pub fn above_floor(points: Vec<Vec3>, scale: f32) -> Vec<Vec3> {
    let place = |point: Vec3| vec3(point.x, point.y, point.z.max(0.0)) * scale + vec3(0.0, 0.0, FLOOR_Z);
    points.into_iter().map(place).collect()
}
