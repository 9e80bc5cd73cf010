//! How any body moves: sliding along walls, up steps and slopes, and through the air.

use super::vicinity::{Matter, SKIN, Vicinity, body_box};
use crate::geometry::{Bounds, Vec3, flat, unit};
use cgmath::{InnerSpace, Zero, vec3};

pub const STANDING: f32 = 5.6;
pub const CROUCHING: f32 = 3.0;
pub const STEP: f32 = 1.8;
pub const GRAVITY: f32 = 80.0;
const FASTEST_FALL: f32 = 200.0;
/// The steepest walkable floor is a little over 45°.
const WALKABLE: f32 = 0.7;
/// A speed away from a slanted surface that outweighs rounding.
const SHYNESS: f32 = 0.02;
const MOST_SURFACES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub feet: Vec3,
    /// The velocity, in units a second.
    pub velocity: Vec3,
    pub height: f32,
    pub ground: Option<Matter>,
}

/// The last floor and the last wall that a slide hit.
#[derive(Clone, Copy, Default)]
struct Met {
    floor: Option<Matter>,
    wall: Option<Matter>,
}

impl Walker {
    pub fn at(feet: Vec3, height: f32) -> Self {
        Self { feet, velocity: Vec3::zero(), height, ground: None }
    }

    pub fn bounds(&self) -> Bounds {
        body_box(self.feet, self.height)
    }

    pub fn middle(&self) -> Vec3 {
        self.feet + vec3(0.0, self.height / 2.0, 0.0)
    }

    /// A box round everything that the body can hit in a move of `seconds`.
    pub fn reach(&self, seconds: f32) -> Bounds {
        let way = self.velocity.magnitude() * seconds + 0.5;
        self.bounds().widened(vec3(way, way + STEP, way))
    }

    /// Walks or flies for `seconds`. Returns what the body hit, other than a floor.
    pub fn advance(&mut self, vicinity: &Vicinity, seconds: f32, gravity: f32) -> Option<Matter> {
        if self.ground.is_some() { self.walk(vicinity, seconds, STEP) } else { self.fly(vicinity, seconds, gravity) }
    }

    pub fn walk(&mut self, vicinity: &Vicinity, seconds: f32, step: f32) -> Option<Matter> {
        self.velocity.y = 0.0;
        let mut raised = *self;
        let start = self.feet;
        let mut wall = self.slide(vicinity, seconds).wall;
        if wall.is_some() {
            raised.feet = vicinity.advanced(start, self.height, vec3(0.0, step + 2.0 * SKIN, 0.0));
            let rise = raised.feet.y - start.y;
            let wall_above = raised.slide(vicinity, seconds).wall;
            let progress = |walker: &Self| flat(walker.feet - start).magnitude2();
            if progress(&raised) > progress(self) + 1e-8 && raised.settle(vicinity, rise + STEP) {
                *self = raised;
                wall = wall_above;
            }
        }
        self.velocity.y = 0.0;
        self.settle(vicinity, STEP + 2.0 * SKIN);
        wall
    }

    /// Lowers the body onto a floor within `depth`. Returns whether there is one.
    pub fn settle(&mut self, vicinity: &Vicinity, depth: f32) -> bool {
        let floor = vicinity.sweep(self.feet, self.height, vec3(0.0, -depth, 0.0));
        let floor = floor.filter(|touch| touch.normal.y >= WALKABLE);
        self.feet.y -= floor.map_or(0.0, |floor| floor.share * depth);
        self.ground = floor.map(|floor| floor.matter);
        floor.is_some()
    }

    fn fly(&mut self, vicinity: &Vicinity, seconds: f32, gravity: f32) -> Option<Matter> {
        // Gravity is applied half before the move and half after, which gives a jump its exact parabola.
        let half_pull = gravity * seconds / 2.0;
        self.velocity.y = (self.velocity.y - half_pull).max(-FASTEST_FALL);
        let start = self.feet.y;
        let was_falling = self.velocity.y < 0.0;
        let met = self.slide(vicinity, seconds);
        // Held between two steep slopes, a body can still jump out.
        let is_cradled = was_falling && self.feet.y >= start && self.velocity.y >= -SHYNESS;
        self.ground = met.floor.or(met.wall.filter(|_| is_cradled));
        self.velocity.y = if self.ground.is_some() { 0.0 } else { self.velocity.y - half_pull };
        met.wall
    }

    fn slide(&mut self, vicinity: &Vicinity, mut seconds: f32) -> Met {
        let wanted = self.velocity;
        let is_walking = self.ground.is_some();
        let mut normals = [Vec3::zero(); MOST_SURFACES];
        let mut met = Met::default();
        for count in 0..MOST_SURFACES {
            let way = self.velocity * seconds;
            if way.is_zero() {
                break;
            }
            let Some(touch) = vicinity.sweep(self.feet, self.height, way) else {
                self.feet += way;
                break;
            };
            self.feet += way * touch.share;
            seconds *= 1.0 - touch.share;
            let is_floor = touch.normal.y >= WALKABLE;
            *if is_floor { &mut met.floor } else { &mut met.wall } = Some(touch.matter);
            // To a walking body, a slope that is too steep is an upright wall.
            let is_upright = is_walking && !is_floor && touch.normal.y > -WALKABLE;
            normals[count] = if is_upright { unit(flat(touch.normal)) } else { touch.normal };
            self.velocity = deflected(wanted, &normals[..=count], is_walking);
        }
        met
    }
}

/// Clips a velocity so that it points into none of the surfaces.
fn deflected(wanted: Vec3, normals: &[Vec3], is_walking: bool) -> Vec3 {
    let shy = |normal: Vec3| {
        let is_slanted = normal.x.abs().max(normal.y.abs()).max(normal.z.abs()) < 1.0;
        if is_slanted { normal * SHYNESS } else { Vec3::zero() }
    };
    let along_one = normals.iter().rev().map(|&normal| {
        let into = wanted.dot(normal);
        // A walking body keeps its horizontal speed and heading on a slope.
        let way_out = if is_walking && normal.y >= WALKABLE { Vec3::unit_y() / normal.y } else { normal };
        wanted - way_out * into + shy(normal)
    });
    let pairs = (1..normals.len()).flat_map(|second| (0..second).map(move |first| (normals[first], normals[second])));
    let along_two = pairs.map(|(first, second)| {
        let crease = unit(first.cross(second));
        crease * crease.dot(wanted) + shy(first) + shy(second)
    });
    let is_free = |velocity: &Vec3| normals.iter().all(|normal| normal.dot(*velocity) >= 0.0);
    along_one.chain(along_two).find(is_free).unwrap_or(Vec3::zero())
}
