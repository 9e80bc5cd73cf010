//! How the flatter and the player both move within a slice (T9).

use super::slice::{Part, Slice};
use crate::geometry::DVec2;
use cgmath::{InnerSpace, vec2};

pub const GRAVITY: f64 = 9.8;
pub const JUMP_SPEED: f64 = 7.0;
/// The normal's y on the steepest ground, a little over 45°. Anything steeper is a wall.
const GROUND: f64 = 0.7;
const LEVEL_GROUND: f64 = 0.99;
/// A body this near something touches it.
const TOUCH: f64 = 0.005;
/// A body walks over a rise of this much, such as a modeller leaves between two boxes.
const LIP: f64 = 0.05;
const MOST_SLIDES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub at: DVec2,
    /// Positive is up.
    pub rise: f64,
    pub is_standing: bool,
}

fn along(way: DVec2, normal: DVec2) -> DVec2 {
    way - normal * way.dot(normal)
}

impl Body {
    /// A body that spawns inside a solid comes out on top of it.
    pub fn placed(slice: Slice, at: DVec2) -> Self {
        let mut body = Self { at: slice.free_above(at, f64::MAX).unwrap_or(at), rise: 0.0, is_standing: false };
        body.is_standing = body.settle(slice, TOUCH);
        body
    }

    /// The normal of the ground under the body, and the solid that the ground belongs to.
    pub fn ground(&self, slice: Slice) -> Option<(DVec2, Part)> {
        let (hit, part) = slice.trace(self.at, vec2(0.0, -TOUCH)).filter(|_| self.rise <= 0.0)?;
        (hit.normal.y >= GROUND).then_some((hit.normal, part))
    }

    pub fn is_on_level_ground(&self, slice: Slice) -> bool {
        self.ground(slice).is_some_and(|(normal, _)| normal.y >= LEVEL_GROUND)
    }

    pub fn touches_a_wall(&self, slice: Slice) -> bool {
        [-TOUCH, TOUCH]
            .into_iter()
            .any(|x| slice.trace(self.at, vec2(x, 0.0)).is_some_and(|(hit, _)| hit.normal.y.abs() < GROUND))
    }

    pub fn jump(&mut self) {
        self.rise = JUMP_SPEED;
        self.is_standing = false;
    }

    /// Moves by `delta`, sliding along each surface whose normal `can_slide` accepts.
    /// Returns the normal that stopped the body, if one did.
    pub fn slide(&mut self, slice: Slice, mut way: DVec2, slides: impl Fn(DVec2) -> bool) -> Option<DVec2> {
        let wish = way;
        let mut stop = None;
        for _ in 0..MOST_SLIDES {
            if way.dot(wish) < 1e-14 {
                return stop;
            }
            let Some((hit, _)) = slice.trace(self.at, way) else {
                self.at += way;
                return None;
            };
            let share = hit.rest(way);
            self.at = self.at + way * share;
            stop = Some(hit.normal);
            way = if slides(hit.normal) { along(way * (1.0 - share), hit.normal) } else { vec2(0.0, 0.0) };
        }
        stop
    }

    /// Moves the body `distance` along `normal`, however far aside sliding takes it.
    pub fn be_pushed(&mut self, slice: Slice, normal: DVec2, distance: f64) {
        const MOST_PUSHES: usize = 32;
        let start = self.at;
        for _ in 0..MOST_PUSHES {
            self.slide(slice, normal * (distance - (self.at - start).dot(normal)), |_| true);
        }
        // A push from below or above ends a fall or a jump.
        if normal.y.abs() > GROUND && self.rise * normal.y < 0.0 {
            self.rise = 0.0;
        }
    }

    /// Drops the body onto ground at most `max_drop` below. Returns whether there was any.
    pub fn settle(&mut self, slice: Slice, reach: f64) -> bool {
        let way = vec2(0.0, -reach);
        let ground = slice.trace(self.at, way).filter(|(hit, _)| hit.normal.y >= GROUND);
        ground.inspect(|(hit, _)| self.at += way * hit.rest(way)).is_some()
    }

    /// Moves sideways. Walking is traced apart from falling, so that neither snags on the seams of a floor or a wall.
    pub fn walk(&mut self, slice: Slice, step: f64) {
        let mut over = *self;
        let slides = |normal: DVec2| normal.y >= GROUND || normal.y < 0.0;
        if step != 0.0 && self.slide(slice, vec2(step, 0.0), slides).is_some() && self.is_standing {
            over.slide(slice, vec2(0.0, LIP), |_| false);
            if over.slide(slice, vec2(step, 0.0), slides).is_none() && over.settle(slice, LIP) {
                *self = over;
            }
        }
    }

    /// Applies gravity. A standing body keeps to ground that falls away by up to `max_drop`.
    pub fn fall(&mut self, slice: Slice, seconds: f64, reach: f64) {
        if self.is_standing && self.settle(slice, reach + TOUCH) {
            return;
        }
        let drop = self.rise * seconds - GRAVITY * seconds * seconds / 2.0;
        let stop = self.slide(slice, vec2(0.0, drop), |normal| normal.y.abs() < GROUND);
        // A body wedged between two steep faces counts as standing.
        self.is_standing = stop.is_some() && drop < 0.0;
        self.rise = if stop.is_some() { 0.0 } else { self.rise - GRAVITY * seconds };
    }
}
