//! The sky with effects. All that it shows follows from the direction alone, so no seam shows where its faces meet or end.

use super::portal_culler::ScreenRect;
use super::render_view::RenderView;
use super::subdivide::{mix, subdivide};
use crate::device::{Draw, DrawState, Frame, Geometry, TextureId};
use crate::geometry::curves::ease;
use crate::geometry::{Mat4, Vec3, Vertex};
use crate::world::{Level, MaterialImage};
use cgmath::{InnerSpace, MetricSpace, Zero, vec3, vec4};

/// The widest angle that an edge may span, in radians, before the image on it visibly bends.
const MAX_CLOUD_ANGLE: f32 = 0.3;
const MAX_SKYBOX_ANGLE: f32 = 0.12;
/// The backdrop's cells, across and up the screen.
const BACKDROP_CELLS: [u16; 2] = [12, 9];
/// Each face of a skybox as its outward direction, and its picture's right and up, in Quake's arrangement.
const SKYBOX_FACES: [[Vec3; 3]; 6] = [
    [vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, -1.0), vec3(0.0, 1.0, 0.0)],
    [vec3(-1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0), vec3(0.0, 1.0, 0.0)],
    [vec3(0.0, 0.0, 1.0), vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0)],
    [vec3(0.0, 0.0, -1.0), vec3(-1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0)],
    [vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, -1.0), vec3(-1.0, 0.0, 0.0)],
    [vec3(0.0, -1.0, 0.0), vec3(0.0, 0.0, -1.0), vec3(1.0, 0.0, 0.0)],
];

/// The sky at one moment.
#[derive(Clone, Copy)]
pub struct SkyLook {
    /// How far the clouds have drifted, in repeats.
    pub drift: [f32; 2],
    pub tint: [u8; 3],
    /// The fraction of the sky that shows through the fog overhead.
    pub clarity: f32,
    /// How far the fog also hides the horizon, from 0 to 1.
    pub haze: f32,
}

pub struct Sky {
    /// Each face's texture, and the margin that keeps its far edge from wrapping round. Empty for clouds.
    skybox: Vec<(TextureId, f32)>,
    /// The triangles for each face of a skybox, or those of the clouds in the first.
    corners: [Vec<Vertex>; 6],
}

impl SkyLook {
    fn vertex(&self, position: Vec3, direction: Vec3) -> Vertex {
        let direction = direction / direction.magnitude().max(1e-6);
        let spread = 0.9 / (direction.y.abs() + 0.35);
        let clarity = self.clarity * (1.0 - self.haze * (1.0 - ease((direction.y - 0.15) / 0.6)));
        let [red, green, blue] = self.tint;
        Vertex {
            position: position.into(),
            uv: [direction.x * spread - self.drift[0], direction.z * spread - self.drift[1]],
            colour: [red, green, blue, (255.0 * clarity + 0.5) as u8],
        }
    }
}

impl Sky {
    pub fn new(level: &Level, textures: &[TextureId]) -> Self {
        let face = |&material: &u16| {
            let side = match &level.info.materials[usize::from(material)].image {
                MaterialImage::Embedded(image) => image.size()[0].min(image.size()[1]),
                _ => 256,
            };
            (textures[usize::from(material)], 1.0 / side.clamp(2, 256) as f32)
        };
        Self { skybox: level.info.effects.skybox.iter().map(face).collect(), corners: Default::default() }
    }

    pub fn state(texture: TextureId, frame: &Frame) -> DrawState {
        DrawState { is_sky: true, fogged: frame.fog.is_some(), ..DrawState::solid(texture) }
    }

    pub fn add_triangle(&mut self, corners: [Vertex; 3], eye: Vec3, look: &SkyLook) {
        let max_angle = if self.skybox.is_empty() { MAX_CLOUD_ANGLE } else { MAX_SKYBOX_ANGLE };
        let is_too_long = |from: Vec3, to: Vec3| {
            from.distance2(to) > max_angle * max_angle * from.distance2(eye).min(to.distance2(eye))
        };
        subdivide(corners, &is_too_long, &mut |part| {
            let part = part.map(|corner| look.vertex(corner.position.into(), Vec3::from(corner.position) - eye));
            if self.skybox.is_empty() {
                self.corners[0].extend(part);
            }
            for (face, &(_, margin)) in self.skybox.iter().enumerate() {
                add_within_face(part, eye, SKYBOX_FACES[face], margin, &mut self.corners[face]);
            }
        });
    }

    /// Draws the triangles that have been added.
    pub fn draw(&mut self, frame: &mut Frame, view: &RenderView, clouds: TextureId) {
        for (face, corners) in self.corners.iter_mut().enumerate() {
            let texture = self.skybox.get(face).map_or(clouds, |&(texture, _)| texture);
            frame.push_triangles(corners.drain(..), view.transform, Self::state(texture, frame));
        }
    }

    /// Draws the sky behind everything in a part of the screen, where the fog has cut the level off.
    pub fn draw_backdrop(
        &mut self,
        frame: &mut Frame,
        view: &RenderView,
        rect: ScreenRect,
        clouds: TextureId,
        look: &SkyLook,
    ) {
        let [left, bottom, right, top] = [0, 1, 2, 3].map(|side| {
            let cells = f32::from(BACKDROP_CELLS[side % 2]);
            let line = (rect[side].clamp(-1.0, 1.0) + 1.0) / 2.0 * cells;
            (if side < 2 { line.floor() } else { line.ceil() }) as u16
        });
        let forward = view.camera.forward();
        let slope = libm::tanf(view.lens.fov / 2.0);
        let axes = [view.camera.right() * slope * view.lens.aspect, forward.cross(view.camera.right()) * slope];
        let [first_vertex, first_index] = [frame.stream.len(), frame.indices.len()];
        for (row, column) in (bottom..=top).flat_map(|row| (left..=right).map(move |column| (row, column))) {
            let [x, y] = [(column, 0), (row, 1)]
                .map(|(line, axis)| 2.0 * f32::from(line) / f32::from(BACKDROP_CELLS[axis]) - 1.0);
            let direction = forward + axes[0] * x + axes[1] * y;
            let position = if self.skybox.is_empty() {
                vec3(x, y, 0.0)
            } else {
                view.camera.eye + direction * (0.99 * view.lens.far)
            };
            frame.stream.push(look.vertex(position, direction));
            if row > bottom && column > left {
                let corner = (frame.stream.len() - 1 - first_vertex) as u16;
                let below = corner - (right - left + 1);
                // Without mist, a cell that the fog hides is just the background.
                let shows = |corner: &u16| frame.stream[first_vertex + usize::from(*corner)].colour[3] > 0;
                let corners = [corner - 1, corner, below, corner - 1, below, below - 1];
                if frame.mist.is_some() || corners.iter().any(shows) {
                    frame.indices.extend(corners);
                }
            }
        }
        if !self.skybox.is_empty() {
            for triangle in frame.indices[first_index..].as_chunks::<3>().0 {
                self.add_triangle(
                    triangle.map(|index| frame.stream[first_vertex + usize::from(index)]),
                    view.camera.eye,
                    look,
                );
            }
            frame.stream.truncate(first_vertex);
            frame.indices.truncate(first_index);
            return self.draw(frame, view, clouds);
        }
        let vertices = first_vertex as u32..frame.stream.len() as u32;
        let geometry = Geometry::Indexed { vertices, indices: first_index as u32..frame.indices.len() as u32 };
        // The grid is in screen space, just short of the far plane.
        let transform = Mat4::from_cols(
            vec4(1.0, 0.0, 0.0, 0.0),
            vec4(0.0, 1.0, 0.0, 0.0),
            Zero::zero(),
            vec4(0.0, 0.0, 0.999_98, 1.0),
        );
        frame.draws.push(Draw { geometry, transform, state: Self::state(clouds, frame) });
    }

    pub fn add_samples(&self, frame: &mut Frame, clouds: TextureId) {
        let state = Self::state(self.skybox.first().map_or(clouds, |&(texture, _)| texture), frame);
        frame.push_sample(state);
        frame.push_indexed_sample(state);
    }
}

/// Adds the part of a triangle that lies before one face of the skybox, with that face's picture on it.
fn add_within_face(corners: [Vertex; 3], eye: Vec3, [out, right, up]: [Vec3; 3], margin: f32, into: &mut Vec<Vertex>) {
    let offset = |corner: &Vertex| Vec3::from(corner.position) - eye;
    // A triangle gains at most a corner from each of the four planes.
    let mut polygon = [corners[0]; 8];
    polygon[..3].copy_from_slice(&corners);
    let mut count = 3;
    for inwards in [out - right, out + right, out - up, out + up] {
        let whole = polygon;
        let edges = crate::geometry::polygon::edges(&whole[..std::mem::take(&mut count)]);
        for (from, to) in edges {
            let [start, end] = [from, to].map(|corner| offset(corner).dot(inwards));
            let cut = ((start < 0.0) != (end < 0.0)).then(|| mix(*from, *to, start / (start - end)));
            for corner in (start >= 0.0).then_some(*from).into_iter().chain(cut).take(polygon.len() - count) {
                polygon[count] = corner;
                count += 1;
            }
        }
        if count < 3 {
            return;
        }
    }
    let mapped = |corner: Vertex| {
        let scale = 0.5 * (1.0 - margin) / offset(&corner).dot(out).max(1e-6);
        Vertex { uv: [0.5 + offset(&corner).dot(right) * scale, 0.5 - offset(&corner).dot(up) * scale], ..corner }
    };
    into.extend((2..count).flat_map(|last| [0, last - 1, last].map(|corner| mapped(polygon[corner]))));
}
