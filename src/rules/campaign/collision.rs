//! The brushes near one body, gathered once for all of a move's sweeps.
//!
//! A body is an upright box, whose position is the centre of its underside.

use crate::geometry::{Bounds, Plane, Vec3};
use crate::world::{CollisionModel, Contents};
use cgmath::{InnerSpace, Zero, vec3};

pub const BODY_HALF_WIDTH: f32 = 1.6;
/// A sweep stops this far short of a surface.
pub const SKIN_WIDTH: f32 = 0.01;
/// Only a surface that comes nearer than this is hit. Rounding therefore cannot make a body that slides along a
/// surface hit it again, or catch on the seam to the next.
pub const CONTACT_DISTANCE: f32 = SKIN_WIDTH / 2.0;

pub fn body_box(feet: Vec3, height: f32) -> Bounds {
    Bounds {
        min: feet - vec3(BODY_HALF_WIDTH, 0.0, BODY_HALF_WIDTH),
        max: feet + vec3(BODY_HALF_WIDTH, height, BODY_HALF_WIDTH),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collider {
    World,
    Mover(u32),
    Body,
}

#[derive(Clone, Copy, Debug)]
pub struct TraceResult {
    /// How far along the sweep the hit lies, from 0 to 1.
    pub fraction: f32,
    pub normal: Vec3,
    pub collider: Collider,
}

#[derive(Clone, Copy)]
struct Obstacle {
    bounds: Bounds,
    /// The start and end of the obstacle's range in `CollisionSet::planes`.
    planes: [usize; 2],
    collider: Collider,
    contents: Contents,
}

#[derive(Default)]
pub struct CollisionSet {
    obstacles: Vec<Obstacle>,
    liquids: Vec<Obstacle>,
    planes: Vec<Plane<f32>>,
    brush_indices: Vec<u32>,
}

/// The lengths of a `CollisionSet`'s lists, so that what is added later can be dropped.
#[derive(Clone, Copy)]
pub struct CollisionMark([usize; 3]);

impl CollisionSet {
    /// Replaces the contents with the world's brushes that touch `bounds`.
    pub fn gather(&mut self, model: &CollisionModel, bounds: &Bounds) {
        self.rewind_to(CollisionMark([0; 3]));
        self.brush_indices.clear();
        model.query_bounds(bounds, |index| self.brush_indices.push(index));
        // Ties must fall the same way however the search tree was built.
        self.brush_indices.sort_unstable();
        for slot in 0..self.brush_indices.len() {
            self.add_brush(model, self.brush_indices[slot], Vec3::zero(), Collider::World);
        }
    }

    pub fn add_brush(&mut self, model: &CollisionModel, index: u32, offset_by: Vec3, collider: Collider) {
        let brush = &model.brushes()[index as usize];
        let first = self.planes.len();
        let planes = model.planes()[brush.planes.start as usize..brush.planes.end as usize].iter();
        self.planes
            .extend(planes.map(|&Plane { normal, offset }| Plane { normal, offset: offset + normal.dot(offset_by) }));
        let list = if brush.contents.is_liquid() { &mut self.liquids } else { &mut self.obstacles };
        let planes = [first, self.planes.len()];
        list.push(Obstacle { bounds: brush.bounds.translated(offset_by), planes, collider, contents: brush.contents });
    }

    pub fn add_body(&mut self, bounds: Bounds) {
        let first = self.planes.len();
        for axis in [Vec3::unit_x(), Vec3::unit_y(), Vec3::unit_z()] {
            self.planes
                .extend([Plane::from_point_normal(bounds.max, axis), Plane::from_point_normal(bounds.min, -axis)]);
        }
        self.obstacles.push(Obstacle {
            bounds,
            planes: [first, first + 6],
            collider: Collider::Body,
            contents: Contents::Clip,
        });
    }

    pub fn mark(&self) -> CollisionMark {
        CollisionMark([self.obstacles.len(), self.liquids.len(), self.planes.len()])
    }

    pub fn rewind_to(&mut self, CollisionMark([obstacles, liquids, planes]): CollisionMark) {
        self.obstacles.truncate(obstacles);
        self.liquids.truncate(liquids);
        self.planes.truncate(planes);
    }

    /// Each plane's normal, and the gap from it to the body.
    fn plane_distances(&self, obstacle: &Obstacle, feet: Vec3, height: f32) -> impl Iterator<Item = (Vec3, f32)> {
        self.planes[obstacle.planes[0]..obstacle.planes[1]].iter().map(move |plane| {
            let Vec3 { x, y, z } = plane.normal;
            (plane.normal, plane.distance(feet) - BODY_HALF_WIDTH * (x.abs() + z.abs()) + y.min(0.0) * height)
        })
    }

    pub fn sweep(&self, feet: Vec3, height: f32, delta: Vec3) -> Option<TraceResult> {
        let swept = body_box(feet + delta / 2.0, height).expanded_by(delta.map(|part| part.abs() / 2.0 + SKIN_WIDTH));
        let mut first: Option<TraceResult> = None;
        for obstacle in self.obstacles.iter().filter(|obstacle| obstacle.bounds.intersects(&swept)) {
            let trace = self.sweep_obstacle(obstacle, feet, height, delta);
            first = trace.filter(|trace| first.is_none_or(|first| trace.fraction < first.fraction)).or(first);
        }
        first
    }

    fn sweep_obstacle(&self, obstacle: &Obstacle, feet: Vec3, height: f32, delta: Vec3) -> Option<TraceResult> {
        let mut enters = -1.0;
        let mut leaves = 1.0f32;
        let mut fraction = 0.0f32;
        let mut entry_normal = Vec3::zero();
        let mut nearest = (Vec3::zero(), f32::MIN);
        for (normal, gap) in self.plane_distances(obstacle, feet, height) {
            let closing = -normal.dot(delta);
            if gap >= 0.0 && closing <= 0.0 || gap >= CONTACT_DISTANCE && gap - closing >= CONTACT_DISTANCE {
                return None;
            }
            if gap >= CONTACT_DISTANCE {
                fraction = fraction.max((gap - SKIN_WIDTH) / closing);
                if (gap - CONTACT_DISTANCE) / closing > enters {
                    enters = (gap - CONTACT_DISTANCE) / closing;
                    entry_normal = normal;
                }
            } else if gap - closing >= CONTACT_DISTANCE {
                leaves = leaves.min((gap - CONTACT_DISTANCE) / closing);
            }
            if gap > nearest.1 {
                nearest = (normal, gap);
            }
        }
        if enters < 0.0 {
            // A body that starts inside a brush may move in any direction but deeper.
            return (nearest.0.dot(delta) < 0.0).then_some(TraceResult {
                fraction: 0.0,
                normal: nearest.0,
                collider: obstacle.collider,
            });
        }
        (enters < leaves).then_some(TraceResult { fraction, normal: entry_normal, collider: obstacle.collider })
    }

    /// The position that the body reaches along `delta` before it hits anything.
    pub fn sweep_end(&self, feet: Vec3, height: f32, delta: Vec3) -> Vec3 {
        feet + delta * self.sweep(feet, height, delta).map_or(1.0, |trace| trace.fraction)
    }

    /// The colliders that the body is inside, or nearer to than `margin`.
    pub fn overlapping(&self, feet: Vec3, height: f32, margin: f32) -> impl Iterator<Item = Collider> {
        let overlaps =
            move |obstacle: &&Obstacle| self.plane_distances(obstacle, feet, height).all(|(_, gap)| gap < margin);
        self.obstacles.iter().filter(overlaps).map(|obstacle| obstacle.collider)
    }

    pub fn has_room(&self, feet: Vec3, height: f32) -> bool {
        self.overlapping(feet, height, CONTACT_DISTANCE).next().is_none()
    }

    pub fn liquid_at(&self, point: Vec3) -> Option<Contents> {
        let contains = |liquid: &&Obstacle| {
            self.planes[liquid.planes[0]..liquid.planes[1]].iter().all(|plane| plane.distance(point) <= 0.0)
        };
        self.liquids.iter().find(contains).map(|liquid| liquid.contents)
    }
}
