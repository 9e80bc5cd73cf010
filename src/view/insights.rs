//! Debug views, drawn over the game: leaves, portals, the quadtree, collision hulls and the frozen frustum.

use super::optics::Optics;
use super::overlay::{AMBER, faded};
use crate::device::{Depth, Frame, State, TextureId};
use crate::geometry::{Bounds, Lens, Sphere, Vec3, Vertex, polygon};
use crate::input::Insight;
use crate::scene::Scene;
use crate::world::{LeafId, Level};
use cgmath::vec3;
use std::f32::consts::TAU;

const THROUGH_WALLS: State = State::overlay(TextureId::WHITE);
const AMONG_WALLS: State = State { depth: Depth::Scene, ..THROUGH_WALLS };
const PORTAL: [u8; 4] = [0, 130, 255, 255];
const HULL: [u8; 4] = [255, 30, 30, 255];
/// The frozen frustum's outline ends at this depth.
const DEEPEST: f32 = 40.0;

/// The set of debug views that are switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Insights(u8);

pub struct Workings<'a> {
    pub level: &'a Level,
    /// The leaves being drawn.
    pub leaves: &'a [LeafId],
    pub scene: &'a Scene,
    pub optics: &'a Optics,
}

/// The shape that a character collides with.
pub enum Hull {
    Sphere(Sphere),
    Box(Bounds),
}

impl FromIterator<Insight> for Insights {
    fn from_iter<T: IntoIterator<Item = Insight>>(insights: T) -> Self {
        Self(insights.into_iter().fold(0, |bits, insight| bits | 1 << insight as u8))
    }
}

impl Insights {
    pub fn has(self, insight: Insight) -> bool {
        self.0 & 1 << insight as u8 != 0
    }

    /// Returns whether the debug view is now on.
    pub fn switch(&mut self, insight: Insight) -> bool {
        self.0 ^= 1 << insight as u8;
        self.has(insight)
    }

    /// Draws every view that is on but the wireframe, which is made from the finished frame.
    pub(super) fn draw(self, frame: &mut Frame, workings: &Workings, hulls: impl Iterator<Item = Hull>) {
        let Workings { level, leaves, scene, optics } = *workings;
        if self.has(Insight::Leaves) {
            let painted = |&leaf: &LeafId| {
                let corners = level.mesh.corners_of(level.leaf_part(leaf)).flatten();
                corners.map(move |corner| point(corner, faded(hue(leaf.index()), 0.5)))
            };
            frame.push_triangles(leaves.iter().flat_map(painted), optics.decal_transform, AMONG_WALLS);
        }
        if self.has(Insight::Portals) {
            draw_portals(frame, workings);
        }
        let mut draw = |lines: &mut dyn Iterator<Item = [Vec3; 2]>, colour| {
            frame.push_lines(lines.map(|line| line.map(|end| point(end, colour))), optics.transform, THROUGH_WALLS)
        };
        if self.has(Insight::Quadtree) {
            scene.cells_in_use().for_each(|(depth, cell)| draw(&mut edges_of(cell), hue(depth + 1)));
        }
        if self.has(Insight::Spheres) {
            hulls.for_each(|hull| match hull {
                Hull::Sphere(sphere) => draw(&mut rings_of(sphere), HULL),
                Hull::Box(bounds) => draw(&mut edges_of(bounds), HULL),
            });
        }
        if self.has(Insight::Frozen) {
            draw(&mut outline_of_frustum(optics), AMBER);
        }
    }
}

fn point(at: Vec3, colour: [u8; 4]) -> Vertex {
    Vertex { position: at.into(), uv: [0.5; 2], colour }
}

/// Steps round the colour wheel by the golden angle, so that near indices look unalike.
fn hue(number: usize) -> [u8; 4] {
    let turn = (number % 1000) as f32 * 0.381_966;
    let channel = |third: f32| (127.5 + 200.0 * libm::cosf(TAU * (turn + third / 3.0))) as u8;
    [channel(0.0), channel(1.0), channel(2.0), 255]
}

fn draw_portals(frame: &mut Frame, &Workings { level, leaves, optics, .. }: &Workings) {
    let mut is_shown = vec![false; level.tree.leaf_count()];
    leaves.iter().for_each(|leaf| is_shown[leaf.index()] = true);
    let portals =
        level.portals.list.iter().filter(|portal| is_shown[portal.front.index()] || is_shown[portal.back.index()]);
    let outlines = portals.map(|portal| level.portals.corners_of(portal));
    let fans = outlines
        .clone()
        .flat_map(|corners| (2..corners.len()).map(|last| [corners[0], corners[last - 1], corners[last]]));
    let both_sides = fans.flat_map(|[a, b, c]| [a, b, c, a, c, b]);
    frame.push_triangles(both_sides.map(|at| point(at, faded(PORTAL, 0.035))), optics.decal_transform, AMONG_WALLS);
    let edges = outlines.flat_map(polygon::edges).map(|(&from, &to)| [point(from, PORTAL), point(to, PORTAL)]);
    frame.push_lines(edges, optics.decal_transform, AMONG_WALLS);
}

fn edges_of(Bounds { min, max }: Bounds) -> impl Iterator<Item = [Vec3; 2]> {
    let corner = move |bits: usize| vec3(0, 1, 2).map(|axis| if bits >> axis & 1 == 0 { min[axis] } else { max[axis] });
    let pairs = (0..8).flat_map(|bits| [1, 2, 4].map(|axis| [bits, bits | axis]));
    pairs.filter(|[from, to]| from != to).map(move |ends| ends.map(corner))
}

/// The line segments of three rings, one round each axis.
fn rings_of(Sphere { centre, radius }: Sphere) -> impl Iterator<Item = [Vec3; 2]> {
    const STEPS: usize = 24;
    let at = move |axis: usize, step: usize| {
        let (sin, cos) = libm::sincosf(step as f32 * TAU / STEPS as f32);
        let mut point = centre;
        point[axis] += radius * sin;
        point[(axis + 1) % 3] += radius * cos;
        point
    };
    (0..3).flat_map(move |axis| (0..STEPS).map(move |step| [at(axis, step), at(axis, step + 1)]))
}

fn outline_of_frustum(optics: &Optics) -> impl Iterator<Item = [Vec3; 2]> {
    let camera = optics.camera;
    let Lens { fov, aspect, far, .. } = optics.lens;
    let slope = libm::tanf(fov / 2.0);
    let up = camera.forward().cross(camera.right());
    let corner = move |number: usize, depth: f32| {
        let [across, upward] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]][number % 4];
        camera.eye + (camera.forward() + (camera.right() * across * aspect + up * upward) * slope) * depth
    };
    let lines = move |number| {
        let side = |depth| [corner(number, depth), corner(number + 1, depth)];
        [[camera.eye, corner(number, far.min(DEEPEST))], side(2.0), side(far.min(DEEPEST))]
    };
    (0..4).flat_map(lines)
}
