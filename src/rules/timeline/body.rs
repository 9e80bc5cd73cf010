//! How the flatter and the player both move within a slice (T9).

use super::slice::{Slice, SolidId};
use crate::geometry::DVec2;
use cgmath::{InnerSpace, vec2};

pub const GRAVITY: f64 = 9.8;
pub const JUMP_SPEED: f64 = 7.0;
/// The normal's y on the steepest ground, a little over 45°. Anything steeper is a wall.
const MIN_GROUND_NORMAL_Y: f64 = 0.7;
const MIN_LEVEL_NORMAL_Y: f64 = 0.99;
/// A body this near something touches it.
const CONTACT_DISTANCE: f64 = 0.005;
/// A body walks over a rise of this much, such as a modeller leaves between two boxes.
const MAX_LIP_HEIGHT: f64 = 0.05;
const MAX_SLIDES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body2d {
    pub position: DVec2,
    /// A positive speed is upwards.
    pub vertical_speed: f64,
    pub is_standing: bool,
}

fn clip_to_plane(delta: DVec2, normal: DVec2) -> DVec2 {
    delta - normal * delta.dot(normal)
}

impl Body2d {
    /// A body that spawns inside a solid comes out on top of it.
    pub fn spawn(slice: Slice, position: DVec2) -> Self {
        let mut body = Self {
            position: slice.free_position_above(position, f64::MAX).unwrap_or(position),
            vertical_speed: 0.0,
            is_standing: false,
        };
        body.is_standing = body.snap_to_ground(slice, CONTACT_DISTANCE);
        body
    }

    /// The normal of the ground under the body, and the solid that the ground belongs to.
    pub fn ground(&self, slice: Slice) -> Option<(DVec2, SolidId)> {
        let (hit, solid) =
            slice.trace(self.position, vec2(0.0, -CONTACT_DISTANCE)).filter(|_| self.vertical_speed <= 0.0)?;
        (hit.normal.y >= MIN_GROUND_NORMAL_Y).then_some((hit.normal, solid))
    }

    pub fn is_on_level_ground(&self, slice: Slice) -> bool {
        self.ground(slice).is_some_and(|(normal, _)| normal.y >= MIN_LEVEL_NORMAL_Y)
    }

    pub fn touches_wall(&self, slice: Slice) -> bool {
        [-CONTACT_DISTANCE, CONTACT_DISTANCE].into_iter().any(|x| {
            slice.trace(self.position, vec2(x, 0.0)).is_some_and(|(hit, _)| hit.normal.y.abs() < MIN_GROUND_NORMAL_Y)
        })
    }

    pub fn jump(&mut self) {
        self.vertical_speed = JUMP_SPEED;
        self.is_standing = false;
    }

    /// Moves by `delta`, sliding along each surface whose normal `can_slide` accepts.
    /// Returns the normal that stopped the body, if one did.
    pub fn slide(&mut self, slice: Slice, mut delta: DVec2, can_slide: impl Fn(DVec2) -> bool) -> Option<DVec2> {
        let wish_delta = delta;
        let mut stop_normal = None;
        for _ in 0..MAX_SLIDES {
            if delta.dot(wish_delta) < 1e-14 {
                return stop_normal;
            }
            let Some((hit, _)) = slice.trace(self.position, delta) else {
                self.position += delta;
                return None;
            };
            let fraction = hit.rest_fraction(delta);
            self.position += delta * fraction;
            stop_normal = Some(hit.normal);
            delta = if can_slide(hit.normal) {
                clip_to_plane(delta * (1.0 - fraction), hit.normal)
            } else {
                vec2(0.0, 0.0)
            };
        }
        stop_normal
    }

    /// Moves the body `distance` along `normal`, however far aside sliding takes it.
    pub fn push(&mut self, slice: Slice, normal: DVec2, distance: f64) {
        const MAX_PUSHES: usize = 32;
        let start = self.position;
        for _ in 0..MAX_PUSHES {
            self.slide(slice, normal * (distance - (self.position - start).dot(normal)), |_| true);
        }
        // A push from below or above ends a fall or a jump.
        if normal.y.abs() > MIN_GROUND_NORMAL_Y && self.vertical_speed * normal.y < 0.0 {
            self.vertical_speed = 0.0;
        }
    }

    /// Drops the body onto ground at most `max_drop` below. Returns whether there was any.
    pub fn snap_to_ground(&mut self, slice: Slice, max_drop: f64) -> bool {
        let delta = vec2(0.0, -max_drop);
        let ground = slice.trace(self.position, delta).filter(|(hit, _)| hit.normal.y >= MIN_GROUND_NORMAL_Y);
        ground.inspect(|(hit, _)| self.position += delta * hit.rest_fraction(delta)).is_some()
    }

    /// Moves sideways. Walking is traced apart from falling, so that neither snags on the seams of a floor or a wall.
    pub fn walk(&mut self, slice: Slice, step: f64) {
        let mut stepped_up = *self;
        let can_slide = |normal: DVec2| normal.y >= MIN_GROUND_NORMAL_Y || normal.y < 0.0;
        if step != 0.0 && self.slide(slice, vec2(step, 0.0), can_slide).is_some() && self.is_standing {
            stepped_up.slide(slice, vec2(0.0, MAX_LIP_HEIGHT), |_| false);
            if stepped_up.slide(slice, vec2(step, 0.0), can_slide).is_none()
                && stepped_up.snap_to_ground(slice, MAX_LIP_HEIGHT)
            {
                *self = stepped_up;
            }
        }
    }

    /// Applies gravity. A standing body keeps to ground that falls away by up to `max_drop`.
    pub fn fall(&mut self, slice: Slice, seconds: f64, max_drop: f64) {
        if self.is_standing && self.snap_to_ground(slice, max_drop + CONTACT_DISTANCE) {
            return;
        }
        let drop = self.vertical_speed * seconds - GRAVITY * seconds * seconds / 2.0;
        let stop_normal = self.slide(slice, vec2(0.0, drop), |normal| normal.y.abs() < MIN_GROUND_NORMAL_Y);
        // A body wedged between two steep faces counts as standing.
        self.is_standing = stop_normal.is_some() && drop < 0.0;
        self.vertical_speed = if stop_normal.is_some() { 0.0 } else { self.vertical_speed - GRAVITY * seconds };
    }
}
