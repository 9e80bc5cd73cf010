//! Debug views, drawn over the game: leaves, portals, the quadtree, collision hulls and the frozen frustum.

use crate::device::{DepthMode, DrawState, Frame, TextureId};
use crate::geometry::{Bounds, Lens, Sphere, Vec3, Vertex, polygon};
use crate::input::DebugView;
use crate::scene::SceneGraph;
use crate::view::ui::overlay::{AMBER, faded};
use crate::view::world::render_view::RenderView;
use crate::world::{LeafId, Level};
use cgmath::vec3;
use std::f32::consts::TAU;

pub(super) const NO_DEPTH_TEST: DrawState = DrawState::overlay(TextureId::WHITE);
pub(super) const DEPTH_TESTED: DrawState = DrawState { depth: DepthMode::Scene, ..NO_DEPTH_TEST };
const PORTAL_COLOUR: [u8; 4] = [0, 130, 255, 255];
const HULL_COLOUR: [u8; 4] = [255, 30, 30, 255];
/// The frozen frustum's outline ends at this depth.
const MAX_FRUSTUM_DEPTH: f32 = 40.0;

/// The set of debug views that are switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DebugViews(u16);

pub struct DebugContext<'a> {
    pub level: &'a Level,
    /// The leaves being drawn.
    pub leaves: &'a [LeafId],
    pub scene: &'a SceneGraph,
    pub view: &'a RenderView,
}

/// The shape that a character collides with.
pub enum CollisionHull {
    Sphere(Sphere),
    Box(Bounds),
}

impl FromIterator<DebugView> for DebugViews {
    fn from_iter<T: IntoIterator<Item = DebugView>>(debug_views: T) -> Self {
        Self(debug_views.into_iter().fold(0, |bits, debug_view| bits | 1 << debug_view as u8))
    }
}

impl DebugViews {
    pub fn has(self, debug_view: DebugView) -> bool {
        self.0 & 1 << debug_view as u8 != 0
    }

    /// Returns whether the debug view is now on.
    pub fn toggle(&mut self, debug_view: DebugView) -> bool {
        self.0 ^= 1 << debug_view as u8;
        self.has(debug_view)
    }

    /// Draws every view that is on but the wireframe, which is made from the finished frame.
    pub(in crate::view) fn draw(
        self,
        frame: &mut Frame,
        context: &DebugContext,
        hulls: impl Iterator<Item = CollisionHull>,
    ) {
        let DebugContext { level, leaves, scene, view } = *context;
        if self.has(DebugView::Leaves) {
            let painted = |&leaf: &LeafId| {
                let corners = level.mesh.positions_of(level.leaf_part(leaf)).flatten();
                corners.map(move |corner| flat_vertex(corner, faded(hue(leaf.index()), 0.5)))
            };
            frame.push_triangles(leaves.iter().flat_map(painted), view.decal_transform, DEPTH_TESTED);
        }
        if self.has(DebugView::Portals) {
            draw_portals(frame, context);
        }
        let mut draw = |lines: &mut dyn Iterator<Item = [Vec3; 2]>, colour| {
            frame.push_lines(lines.map(|line| line.map(|end| flat_vertex(end, colour))), view.transform, NO_DEPTH_TEST)
        };
        if self.has(DebugView::Quadtree) {
            scene.occupied_cells().for_each(|(depth, cell)| draw(&mut box_edges(cell), hue(depth + 1)));
        }
        if self.has(DebugView::Spheres) {
            hulls.for_each(|hull| match hull {
                CollisionHull::Sphere(sphere) => draw(&mut sphere_rings(sphere), HULL_COLOUR),
                CollisionHull::Box(bounds) => draw(&mut box_edges(bounds), HULL_COLOUR),
            });
        }
        if self.has(DebugView::Frozen) {
            draw(&mut frustum_edges(view), AMBER);
        }
    }
}

pub(super) fn flat_vertex(position: Vec3, colour: [u8; 4]) -> Vertex {
    Vertex { position: position.into(), uv: [0.5; 2], colour }
}

/// Steps round the colour wheel by the golden angle, so that near indices look unalike.
fn hue(index: usize) -> [u8; 4] {
    let turn = (index % 1000) as f32 * 0.381_966;
    let channel = |third: f32| (127.5 + 200.0 * libm::cosf(TAU * (turn + third / 3.0))) as u8;
    [channel(0.0), channel(1.0), channel(2.0), 255]
}

fn draw_portals(frame: &mut Frame, &DebugContext { level, leaves, view, .. }: &DebugContext) {
    let mut is_visible = vec![false; level.tree.leaf_count()];
    leaves.iter().for_each(|leaf| is_visible[leaf.index()] = true);
    let portals =
        level.portals.list.iter().filter(|portal| is_visible[portal.front.index()] || is_visible[portal.back.index()]);
    let outlines = portals.map(|portal| level.portals.corners_of(portal));
    let fans = outlines
        .clone()
        .flat_map(|corners| (2..corners.len()).map(|last| [corners[0], corners[last - 1], corners[last]]));
    let both_sides = fans.flat_map(|[a, b, c]| [a, b, c, a, c, b]);
    frame.push_triangles(
        both_sides.map(|position| flat_vertex(position, faded(PORTAL_COLOUR, 0.035))),
        view.decal_transform,
        DEPTH_TESTED,
    );
    let edges = outlines
        .flat_map(polygon::edges)
        .map(|(&from, &to)| [flat_vertex(from, PORTAL_COLOUR), flat_vertex(to, PORTAL_COLOUR)]);
    frame.push_lines(edges, view.decal_transform, DEPTH_TESTED);
}

pub(super) fn box_edges(Bounds { min, max }: Bounds) -> impl Iterator<Item = [Vec3; 2]> {
    let corner = move |bits: usize| vec3(0, 1, 2).map(|axis| if bits >> axis & 1 == 0 { min[axis] } else { max[axis] });
    let pairs = (0..8).flat_map(|bits| [1, 2, 4].map(|axis| [bits, bits | axis]));
    pairs.filter(|[from, to]| from != to).map(move |ends| ends.map(corner))
}

/// The line segments of three rings, one round each axis.
fn sphere_rings(Sphere { centre, radius }: Sphere) -> impl Iterator<Item = [Vec3; 2]> {
    const STEPS: usize = 24;
    let ring_point = move |axis: usize, step: usize| {
        let (sin, cos) = libm::sincosf(step as f32 * TAU / STEPS as f32);
        let mut position = centre;
        position[axis] += radius * sin;
        position[(axis + 1) % 3] += radius * cos;
        position
    };
    (0..3).flat_map(move |axis| (0..STEPS).map(move |step| [ring_point(axis, step), ring_point(axis, step + 1)]))
}

fn frustum_edges(view: &RenderView) -> impl Iterator<Item = [Vec3; 2]> {
    let camera = view.culling_camera;
    let Lens { fov, aspect, far, .. } = view.lens;
    let slope = libm::tanf(fov / 2.0);
    let up = camera.forward().cross(camera.right());
    let corner = move |index: usize, depth: f32| {
        let [across, upward] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]][index % 4];
        camera.eye + (camera.forward() + (camera.right() * across * aspect + up * upward) * slope) * depth
    };
    let lines = move |index| {
        let side = |depth| [corner(index, depth), corner(index + 1, depth)];
        [[camera.eye, corner(index, far.min(MAX_FRUSTUM_DEPTH))], side(2.0), side(far.min(MAX_FRUSTUM_DEPTH))]
    };
    (0..4).flat_map(lines)
}
