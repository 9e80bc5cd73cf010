//! How any body moves: sliding along walls, up steps and slopes, and through the air.

use super::collision::{Collider, CollisionSet, SKIN_WIDTH, body_box};
use crate::geometry::{Bounds, Vec3, normalise_or_zero, without_y};
use cgmath::{InnerSpace, Zero, vec3};

pub const STANDING_HEIGHT: f32 = 5.6;
pub const CROUCHING_HEIGHT: f32 = 3.0;
pub const STEP_HEIGHT: f32 = 1.8;
pub const GRAVITY: f32 = 80.0;
const MAX_FALL_SPEED: f32 = 200.0;
/// The steepest walkable floor is a little over 45°.
const MIN_FLOOR_NORMAL_Y: f32 = 0.7;
/// A speed away from a slanted surface that outweighs rounding.
const SEPARATION_SPEED: f32 = 0.02;
const MAX_CLIP_PLANES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PhysicsBody {
    pub feet: Vec3,
    /// The velocity, in units a second.
    pub velocity: Vec3,
    pub height: f32,
    pub ground: Option<Collider>,
}

/// The last floor and the last wall that a slide hit.
#[derive(Clone, Copy, Default)]
struct SlideHits {
    floor: Option<Collider>,
    wall: Option<Collider>,
}

impl PhysicsBody {
    pub fn new(feet: Vec3, height: f32) -> Self {
        Self { feet, velocity: Vec3::zero(), height, ground: None }
    }

    pub fn bounds(&self) -> Bounds {
        body_box(self.feet, self.height)
    }

    pub fn centre(&self) -> Vec3 {
        self.feet + vec3(0.0, self.height / 2.0, 0.0)
    }

    /// A box round everything that the body can hit in a move of `seconds`.
    pub fn move_bounds(&self, seconds: f32) -> Bounds {
        let distance = self.velocity.magnitude() * seconds + 0.5;
        self.bounds().expanded_by(vec3(distance, distance + STEP_HEIGHT, distance))
    }

    /// Walks or flies for `seconds`. Returns what the body hit, other than a floor.
    pub fn advance(&mut self, collision: &CollisionSet, seconds: f32, gravity: f32) -> Option<Collider> {
        if self.ground.is_some() {
            self.walk(collision, seconds, STEP_HEIGHT)
        } else {
            self.fly(collision, seconds, gravity)
        }
    }

    pub fn walk(&mut self, collision: &CollisionSet, seconds: f32, step_height: f32) -> Option<Collider> {
        self.velocity.y = 0.0;
        let mut raised = *self;
        let start = self.feet;
        let mut wall = self.slide(collision, seconds).wall;
        if wall.is_some() {
            raised.feet = collision.sweep_end(start, self.height, vec3(0.0, step_height + 2.0 * SKIN_WIDTH, 0.0));
            let rise = raised.feet.y - start.y;
            let wall_above = raised.slide(collision, seconds).wall;
            let progress = |body: &Self| without_y(body.feet - start).magnitude2();
            if progress(&raised) > progress(self) + 1e-8 && raised.snap_to_floor(collision, rise + STEP_HEIGHT) {
                *self = raised;
                wall = wall_above;
            }
        }
        self.velocity.y = 0.0;
        self.snap_to_floor(collision, STEP_HEIGHT + 2.0 * SKIN_WIDTH);
        wall
    }

    /// Lowers the body onto a floor within `depth`. Returns whether there is one.
    pub fn snap_to_floor(&mut self, collision: &CollisionSet, depth: f32) -> bool {
        let floor = collision.sweep(self.feet, self.height, vec3(0.0, -depth, 0.0));
        let floor = floor.filter(|trace| trace.normal.y >= MIN_FLOOR_NORMAL_Y);
        self.feet.y -= floor.map_or(0.0, |floor| floor.fraction * depth);
        self.ground = floor.map(|floor| floor.collider);
        floor.is_some()
    }

    fn fly(&mut self, collision: &CollisionSet, seconds: f32, gravity: f32) -> Option<Collider> {
        // Gravity is applied half before the move and half after, which gives a jump its exact parabola.
        let half_gravity = gravity * seconds / 2.0;
        self.velocity.y = (self.velocity.y - half_gravity).max(-MAX_FALL_SPEED);
        let start = self.feet.y;
        let was_falling = self.velocity.y < 0.0;
        let hits = self.slide(collision, seconds);
        // Held between two steep slopes, a body can still jump out.
        let is_wedged = was_falling && self.feet.y >= start && self.velocity.y >= -SEPARATION_SPEED;
        self.ground = hits.floor.or(hits.wall.filter(|_| is_wedged));
        self.velocity.y = if self.ground.is_some() { 0.0 } else { self.velocity.y - half_gravity };
        hits.wall
    }

    fn slide(&mut self, collision: &CollisionSet, mut seconds: f32) -> SlideHits {
        let wanted = self.velocity;
        let is_walking = self.ground.is_some();
        let mut normals = [Vec3::zero(); MAX_CLIP_PLANES];
        let mut hits = SlideHits::default();
        for count in 0..MAX_CLIP_PLANES {
            let delta = self.velocity * seconds;
            if delta.is_zero() {
                break;
            }
            let Some(trace) = collision.sweep(self.feet, self.height, delta) else {
                self.feet += delta;
                break;
            };
            self.feet += delta * trace.fraction;
            seconds *= 1.0 - trace.fraction;
            let is_floor = trace.normal.y >= MIN_FLOOR_NORMAL_Y;
            *if is_floor { &mut hits.floor } else { &mut hits.wall } = Some(trace.collider);
            // To a walking body, a slope that is too steep is an upright wall.
            let is_upright = is_walking && !is_floor && trace.normal.y > -MIN_FLOOR_NORMAL_Y;
            normals[count] = if is_upright { normalise_or_zero(without_y(trace.normal)) } else { trace.normal };
            self.velocity = clip_velocity(wanted, &normals[..=count], is_walking);
        }
        hits
    }
}

/// Clips a velocity so that it points into none of the surfaces.
fn clip_velocity(wanted: Vec3, normals: &[Vec3], is_walking: bool) -> Vec3 {
    let separation = |normal: Vec3| {
        let is_slanted = normal.x.abs().max(normal.y.abs()).max(normal.z.abs()) < 1.0;
        if is_slanted { normal * SEPARATION_SPEED } else { Vec3::zero() }
    };
    let along_one = normals.iter().rev().map(|&normal| {
        let into = wanted.dot(normal);
        // A walking body keeps its horizontal speed and heading on a slope.
        let push_out = if is_walking && normal.y >= MIN_FLOOR_NORMAL_Y { Vec3::unit_y() / normal.y } else { normal };
        wanted - push_out * into + separation(normal)
    });
    let pairs = (1..normals.len()).flat_map(|second| (0..second).map(move |first| (normals[first], normals[second])));
    let along_two = pairs.map(|(first, second)| {
        let crease = normalise_or_zero(first.cross(second));
        crease * crease.dot(wanted) + separation(first) + separation(second)
    });
    let is_free = |velocity: &Vec3| normals.iter().all(|normal| normal.dot(*velocity) >= 0.0);
    along_one.chain(along_two).find(is_free).unwrap_or(Vec3::zero())
}
