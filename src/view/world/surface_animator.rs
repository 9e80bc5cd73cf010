//! Streams the surfaces that change from frame to frame: water, glass, and what a flickering or switched light reaches.

use crate::device::{Draw, DrawState, EffectsLevel, Frame, Geometry};
use crate::geometry::curves::{ease, phase, wave};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex};
use crate::world::{Level, LevelMesh, MaterialMotion, STEADY_STYLE};
use cgmath::{InnerSpace, MetricSpace, vec3};
use std::ops::Range;

const FRAMES_PER_SECOND: f64 = 5.0;
const NO_LIGHTS: u32 = u32::MAX;
/// The two waves on a liquid: their cycles for each unit, and for each second.
const RIPPLES: [(Vec3, f32); 2] = [(vec3(0.037, 0.02, 0.021), 0.31), (vec3(-0.019, 0.031, 0.043), 0.23)];
/// How far a ripple moves the image, and how fast all liquids drift, in repeats.
const RIPPLE_SIZE: f32 = 0.055;
const LIQUID_DRIFT: [f32; 2] = [0.02, 0.012];
/// A liquid is opaque where the eye sees it this many times farther away than below, and beyond this distance.
const OPAQUE_GRAZING: f32 = 5.0;
const OPAQUE_DISTANCE: f32 = 44.0;

/// The moment at which a level's surfaces are drawn.
#[derive(Clone, Copy)]
pub struct SurfaceClock<'a> {
    pub seconds: f64,
    pub eye: Vec3,
    /// The brightness of each light style, where 1 is its usual one.
    pub light_levels: &'a [f32],
    pub effects: EffectsLevel,
}

/// Why a triangle cannot always be drawn from its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SurfaceChange {
    Nothing,
    /// A light flickers on the triangle, which only high effects show.
    Flicker,
    Always,
}

pub struct SurfaceAnimator {
    /// For each page's vertices, the first entry in the mesh's styled lights. A page that has none has no list.
    first_lights: Vec<Vec<u32>>,
    /// For each vertex of a page, the value of `streamed_count` when it was last streamed.
    streamed_at: Vec<u64>,
    streamed_count: u64,
    see_through: Vec<SeeThroughTriangle>,
}

struct SeeThroughTriangle {
    /// The bits of the squared distance, and the triangle's place in the list, which settles ties.
    order: (u32, u32),
    corners: [Vertex; 3],
    state: DrawState,
}

/// Computes one batch's vertices for one moment.
pub struct BatchAnimation<'a> {
    mesh: &'a LevelMesh,
    page: u16,
    vertices: &'a [Vertex],
    first_lights: &'a [u32],
    clock: SurfaceClock<'a>,
    ripple_phases: Option<[f32; 2]>,
    uv_offset: [f32; 2],
}

impl SurfaceAnimator {
    pub fn new(mesh: &LevelMesh) -> Self {
        let mut first_lights = vec![Vec::new(); mesh.pages.len()];
        for (index, light) in mesh.styled_lights.iter().enumerate().rev() {
            let Some(firsts) = first_lights.get_mut(usize::from(light.page)) else { continue };
            firsts.resize(firsts.len().max(usize::from(light.vertex) + 1), NO_LIGHTS);
            firsts[usize::from(light.vertex)] = index as u32;
        }
        let longest_page = mesh.pages.iter().map(|page| page.len()).max().unwrap_or(0);
        Self {
            first_lights,
            streamed_at: vec![0; longest_page],
            streamed_count: 1,
            see_through: Vec::with_capacity(512),
        }
    }

    pub fn change_of(&self, level: &Level, batch: usize, vertex: u16) -> SurfaceChange {
        let key = level.mesh.batches[batch];
        let motion = &level.info.materials[usize::from(key.material)].motion;
        let colour = level.mesh.pages[usize::from(key.page)][usize::from(vertex)].colour;
        let has_lights =
            self.first_lights[usize::from(key.page)].get(usize::from(vertex)).is_some_and(|&first| first != NO_LIGHTS);
        let is_switched = || {
            let lights = &level.mesh.styled_lights[level.mesh.styled_range(key.page, vertex)];
            lights.iter().any(|light| level.info.effects.is_switched(light.style))
        };
        match has_lights {
            _ if motion.ripples || motion.scroll != [0.0; 2] || colour[3] < 255 => SurfaceChange::Always,
            true if is_switched() => SurfaceChange::Always,
            true => SurfaceChange::Flicker,
            false => SurfaceChange::Nothing,
        }
    }

    /// Draws a batch's triangles, whose indices into the level's own page lie in the frame at `indices`.
    pub fn stream_indexed(
        &mut self,
        frame: &mut Frame,
        (level, batch): (&Level, usize),
        indices: Range<u32>,
        clock: SurfaceClock,
        (transform, state): (Mat4, DrawState),
    ) {
        let animation = BatchAnimation::new(&self.first_lights, level, batch, clock);
        let first_vertex = frame.stream.len();
        let first_count = self.streamed_count;
        let mut end = indices.start as usize;
        for start in (indices.start as usize..indices.end as usize).step_by(3) {
            let triangle: [u16; 3] = std::array::from_fn(|corner| {
                let index = frame.indices[start + corner];
                let streamed_at = &mut self.streamed_at[usize::from(index)];
                if *streamed_at < first_count {
                    *streamed_at = self.streamed_count;
                    self.streamed_count += 1;
                    frame.stream.push(animation.vertex(index));
                }
                (*streamed_at - first_count) as u16
            });
            let corner = |index: u16| &frame.stream[first_vertex + usize::from(index)];
            if triangle.iter().all(|&index| corner(index).colour[3] == 255) {
                frame.indices[end..end + 3].copy_from_slice(&triangle);
                end += 3;
            } else {
                defer(&mut self.see_through, triangle.map(|index| *corner(index)), state, clock.eye);
            }
        }
        if end > indices.start as usize {
            let vertices = first_vertex as u32..frame.stream.len() as u32;
            let geometry = Geometry::Indexed { vertices, indices: indices.start..end as u32 };
            frame.draws.push(Draw { geometry, transform, state });
        }
    }

    /// Draws some of a batch's triangles, each as the triangles that `map_triangle` makes of it. Returns how many those are.
    pub fn stream_moved(
        &mut self,
        frame: &mut Frame,
        (level, batch): (&Level, usize),
        indices: &[u16],
        clock: SurfaceClock,
        (transform, state): (Mat4, DrawState),
        map_triangle: &impl Fn([Vertex; 3], &mut dyn FnMut([Vertex; 3])),
    ) -> usize {
        let animation = BatchAnimation::new(&self.first_lights, level, batch, clock);
        let start = frame.stream.len();
        let mut count = 0;
        for &triangle in indices.as_chunks::<3>().0 {
            map_triangle(triangle.map(|index| animation.vertex(index)), &mut |corners| {
                count += 1;
                if corners.iter().all(|corner| corner.colour[3] == 255) {
                    frame.stream.extend(corners);
                } else {
                    defer(&mut self.see_through, corners, state, clock.eye);
                }
            });
        }
        frame.draw_streamed_since(start, transform, state);
        count
    }

    /// Draws the see-through triangles that have been put off, from the farthest.
    pub fn draw_see_through(&mut self, frame: &mut Frame, transform: Mat4) {
        self.see_through.sort_unstable_by_key(|triangle| std::cmp::Reverse(triangle.order));
        for SeeThroughTriangle { corners, state, .. } in self.see_through.drain(..) {
            frame.push_triangles(corners, transform, see_through_state(state));
        }
    }
}

pub fn see_through_state(solid: DrawState) -> DrawState {
    DrawState { blended: true, cut_out: false, ..solid }
}

fn defer(list: &mut Vec<SeeThroughTriangle>, corners: [Vertex; 3], state: DrawState, eye: Vec3) {
    let centre = Bounds::from_points(corners.map(|corner| corner.position.into())).centre();
    list.push(SeeThroughTriangle { order: (centre.distance2(eye).to_bits(), list.len() as u32), corners, state });
}

/// The material whose image is shown in place of this one's.
pub fn current_frame(material: u16, motion: &MaterialMotion, seconds: f64, is_alternate: bool) -> u16 {
    let frames =
        if is_alternate && !motion.alternate_frames.is_empty() { &motion.alternate_frames } else { &motion.frames };
    // The small lead keeps rounding from delaying a change by a tick.
    let step = (seconds * FRAMES_PER_SECOND + 1e-6) as usize;
    step.checked_rem(frames.len()).map_or(material, |frame| frames[frame])
}

impl<'a> BatchAnimation<'a> {
    fn new(first_lights: &'a [Vec<u32>], level: &'a Level, batch: usize, clock: SurfaceClock<'a>) -> Self {
        let key = level.mesh.batches[batch];
        let motion = &level.info.materials[usize::from(key.material)].motion;
        let speed = if motion.ripples && motion.scroll == [0.0; 2] { LIQUID_DRIFT } else { motion.scroll };
        Self {
            mesh: &level.mesh,
            page: key.page,
            vertices: &level.mesh.pages[usize::from(key.page)],
            first_lights: &first_lights[usize::from(key.page)],
            clock,
            ripple_phases: motion.ripples.then(|| RIPPLES.map(|(_, hertz)| phase(clock.seconds, hertz))),
            uv_offset: speed.map(|speed| -phase(clock.seconds, speed)),
        }
    }

    fn vertex(&self, index: u16) -> Vertex {
        let mut vertex = self.vertices[usize::from(index)];
        if let Some(&first) = self.first_lights.get(usize::from(index)).filter(|&&first| first != NO_LIGHTS) {
            let mut sum = [0.5; 3];
            let lights = self.mesh.styled_lights[first as usize..].iter();
            for light in lights.take_while(|light| (light.page, light.vertex) == (self.page, index)) {
                let level =
                    if light.style == STEADY_STYLE { 1.0 } else { self.clock.light_levels[usize::from(light.style.0)] };
                sum = std::array::from_fn(|channel| sum[channel] + level * f32::from(light.light[channel]));
            }
            vertex.colour = [sum[0] as u8, sum[1] as u8, sum[2] as u8, vertex.colour[3]];
        }
        vertex.uv = [0, 1].map(|axis| vertex.uv[axis] + self.uv_offset[axis]);
        self.ripple_phases.map_or(vertex, |phases| self.rippled(vertex, phases))
    }

    fn rippled(&self, Vertex { position, uv, colour: [red, green, blue, alpha] }: Vertex, phases: [f32; 2]) -> Vertex {
        let point = Vec3::from(position);
        let [first, second] = [0, 1].map(|index| wave(RIPPLES[index].0.dot(point) + phases[index]));
        let shade = |channel: u8| (f32::from(channel) * (0.92 + 0.08 * (first + second))) as u8;
        let to_eye = self.clock.eye - point;
        let distance = to_eye.magnitude();
        // Water mirrors the sky at a slant. That hides the bed, and so spares most of the blending.
        let nearness =
            (1.0 - distance / (OPAQUE_GRAZING * to_eye.y.abs() + 1e-3)).min(1.0 - distance / OPAQUE_DISTANCE);
        let clarity = if self.clock.effects == EffectsLevel::High { ease(2.0 * nearness) } else { 0.0 };
        Vertex {
            position,
            uv: [uv[0] + RIPPLE_SIZE * first, uv[1] + RIPPLE_SIZE * second],
            colour: [shade(red), shade(green), shade(blue), 255 - (f32::from(255 - alpha) * clarity) as u8],
        }
    }
}
