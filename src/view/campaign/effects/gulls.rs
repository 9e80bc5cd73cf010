//! Gulls that wheel round a point, flapping and gliding.

use super::EffectContext;
use crate::device::{DrawState, Frame, TextureId};
use crate::geometry::curves::{ease, phase, wave};
use crate::geometry::{Bounds, Vec3, Vertex};
use crate::rules::campaign::Rng;
use crate::world::Decoration;
use cgmath::{InnerSpace, vec3};

const SPEED: f32 = 11.0;
/// How far above and below its point a flock flies.
const HEIGHT_RANGE: f32 = 5.0;
const SIZE: f32 = 1.5;
const WHITE: [u8; 3] = [244, 244, 240];
const GREY: [u8; 3] = [168, 176, 186];
const BLACK: [u8; 3] = [30, 30, 36];
const YELLOW: [u8; 3] = [226, 176, 56];

/// The points of a gull's right half, as right, up and ahead, each with its colour and how far a wingbeat lifts it.
const POINTS: [([f32; 3], [u8; 3], f32); 13] = [
    ([0.0, 0.02, 1.0], YELLOW, 0.0),
    ([0.0, 0.17, 0.62], WHITE, 0.0),
    ([0.17, 0.04, 0.36], WHITE, 0.0),
    ([0.0, -0.2, 0.2], WHITE, 0.0),
    ([0.12, 0.04, -0.22], GREY, 0.0),
    ([0.0, 0.02, -0.6], WHITE, 0.0),
    ([0.22, 0.04, -0.95], WHITE, 0.0),
    ([0.0, 0.04, -0.98], WHITE, 0.0),
    ([0.9, 0.26, 0.48], WHITE, 0.35),
    ([0.88, 0.24, -0.06], GREY, 0.35),
    ([1.5, 0.16, 0.14], GREY, 0.75),
    ([1.42, 0.15, -0.2], GREY, 0.75),
    ([1.98, 0.02, -0.36], BLACK, 1.1),
];
#[rustfmt::skip]
const TRIANGLES: [[usize; 3]; 12] = [
    [0, 1, 2], [0, 2, 3], [1, 4, 2], [1, 5, 4], [2, 4, 3], [3, 4, 5], [5, 7, 6],
    [2, 9, 8], [2, 4, 9], [8, 11, 10], [8, 9, 11], [10, 11, 12],
];

pub struct Flock {
    centre: Vec3,
    radius: f32,
    count: u64,
    seed: u64,
}

impl Flock {
    pub fn read(decoration: &Decoration, seed: u64) -> Self {
        let keys = &decoration.properties;
        Self {
            centre: decoration.bounds.centre(),
            radius: keys.length("radius").unwrap_or(25.6).max(4.0),
            count: keys.number("count").unwrap_or(4.0).clamp(1.0, 32.0) as u64,
            seed,
        }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::cube(self.centre, 3.0 * SIZE).expanded_by(vec3(self.radius, HEIGHT_RANGE, self.radius))
    }

    /// Returns how many triangles are drawn.
    pub fn draw(&self, frame: &mut Frame, &EffectContext { view, seconds, .. }: &EffectContext) -> usize {
        let start = frame.stream.len();
        for index in 0..self.count {
            let mut rng = Rng(self.seed << 8 | index);
            let [orbit, offset, pace, height] = [(); 4].map(|()| rng.signed_unit());
            let radius = self.radius * (0.75 + 0.25 * orbit);
            let sense = if index % 3 == 2 { -1.0 } else { 1.0 };
            let turns = phase(seconds, sense * SPEED * (1.0 + 0.15 * pace) / (std::f32::consts::TAU * radius)) + offset;
            let outwards = vec3(wave(turns), 0.0, wave(turns - 0.25)).normalize();
            let soaring = phase(seconds, 0.11 + 0.02 * pace) + height;
            let position = self.centre
                + outwards * radius
                + Vec3::unit_y() * (HEIGHT_RANGE * (0.6 * height + 0.4 * wave(soaring)));
            if !view.is_in_frustum(&Bounds::cube(position, 2.0 * SIZE)) {
                continue;
            }
            // A gull flaps while it climbs, and banks into its turn.
            let beat = wave(phase(seconds, 2.6 + 0.3 * pace)) * ease(2.0 * wave(soaring + 0.25));
            let ahead = outwards.cross(Vec3::unit_y()) * sense;
            let up = (Vec3::unit_y() - outwards * 0.4).normalize();
            for right in [up.cross(ahead), ahead.cross(up)] {
                let points = POINTS.map(|([x, y, z], colour, lift)| {
                    (position + (right * x + up * (y + 0.8 * lift * beat) + ahead * z) * SIZE, colour)
                });
                for triangle in TRIANGLES {
                    frame.stream.extend(facing_eye(triangle.map(|point| points[point]), view.camera.eye));
                }
            }
        }
        frame.draw_streamed_since(start, view.transform, DrawState::solid(TextureId::WHITE));
        (frame.stream.len() - start) / 3
    }
}

/// Turns a triangle so that the eye sees it, and shades it by how far that side faces the sky.
fn facing_eye(mut corners: [(Vec3, [u8; 3]); 3], eye: Vec3) -> [Vertex; 3] {
    let mut normal = (corners[1].0 - corners[0].0).cross(corners[2].0 - corners[0].0).normalize();
    if normal.dot(eye - corners[0].0) < 0.0 {
        corners.swap(1, 2);
        normal = -normal;
    }
    corners.map(|(position, colour)| {
        let [red, green, blue] = colour.map(|channel| (f32::from(channel) * (0.66 + 0.34 * normal.y)) as u8);
        Vertex { position: position.into(), uv: [0.5; 2], colour: [red, green, blue, 255] }
    })
}
