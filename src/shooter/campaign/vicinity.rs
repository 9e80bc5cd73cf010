//! The brushes near one body, gathered once for all of a move's sweeps.
//!
//! A body is an upright box, whose position is the centre of its underside.

use crate::geometry::{Bounds, Plane, Vec3};
use crate::world::{Contents, Solids};
use cgmath::{InnerSpace, Zero, vec3};

pub const HALF_WIDTH: f32 = 1.6;
/// A sweep stops this far short of a surface.
pub const SKIN: f32 = 0.01;
/// Only a surface that comes nearer than this is hit. Rounding therefore cannot make a body that slides along a
/// surface hit it again, or catch on the seam to the next.
pub const CONTACT: f32 = SKIN / 2.0;

pub fn body_box(feet: Vec3, height: f32) -> Bounds {
    Bounds { min: feet - vec3(HALF_WIDTH, 0.0, HALF_WIDTH), max: feet + vec3(HALF_WIDTH, height, HALF_WIDTH) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Matter {
    World,
    Mover(u32),
    Body,
}

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// How far along the sweep the hit lies, from 0 to 1.
    pub share: f32,
    pub normal: Vec3,
    pub matter: Matter,
}

#[derive(Clone, Copy)]
struct Obstacle {
    bounds: Bounds,
    /// The start and end of the obstacle's range in `CollisionSet::planes`.
    planes: [usize; 2],
    matter: Matter,
    contents: Contents,
}

#[derive(Default)]
pub struct Vicinity {
    obstacles: Vec<Obstacle>,
    liquids: Vec<Obstacle>,
    planes: Vec<Plane<f32>>,
    numbers: Vec<u32>,
}

/// The lengths of a `CollisionSet`'s lists, so that what is added later can be dropped.
#[derive(Clone, Copy)]
pub struct Mark([usize; 3]);

impl Vicinity {
    /// Replaces the contents with the world's brushes that touch `bounds`.
    pub fn gather(&mut self, solids: &Solids, bounds: &Bounds) {
        self.go_back_to(Mark([0; 3]));
        self.numbers.clear();
        solids.touching(bounds, |number| self.numbers.push(number));
        // Ties must fall the same way however the search tree was built.
        self.numbers.sort_unstable();
        for place in 0..self.numbers.len() {
            self.add_solid(solids, self.numbers[place], Vec3::zero(), Matter::World);
        }
    }

    pub fn add_solid(&mut self, solids: &Solids, number: u32, shift: Vec3, matter: Matter) {
        let solid = &solids.list()[number as usize];
        let first = self.planes.len();
        let planes = solids.planes()[solid.planes.start as usize..solid.planes.end as usize].iter();
        self.planes
            .extend(planes.map(|&Plane { normal, offset }| Plane { normal, offset: offset + normal.dot(shift) }));
        let is_liquid = matches!(solid.contents, Contents::Water | Contents::Slime | Contents::Lava);
        let list = if is_liquid { &mut self.liquids } else { &mut self.obstacles };
        let planes = [first, self.planes.len()];
        list.push(Obstacle { bounds: solid.bounds.shifted(shift), planes, matter, contents: solid.contents });
    }

    pub fn add_body(&mut self, bounds: Bounds) {
        let first = self.planes.len();
        for axis in [Vec3::unit_x(), Vec3::unit_y(), Vec3::unit_z()] {
            self.planes.extend([Plane::through(bounds.max, axis), Plane::through(bounds.min, -axis)]);
        }
        self.obstacles.push(Obstacle {
            bounds,
            planes: [first, first + 6],
            matter: Matter::Body,
            contents: Contents::Clip,
        });
    }

    pub fn mark(&self) -> Mark {
        Mark([self.obstacles.len(), self.liquids.len(), self.planes.len()])
    }

    pub fn go_back_to(&mut self, Mark([obstacles, liquids, planes]): Mark) {
        self.obstacles.truncate(obstacles);
        self.liquids.truncate(liquids);
        self.planes.truncate(planes);
    }

    /// Each plane's normal, and the gap from it to the body.
    fn gaps(&self, obstacle: &Obstacle, feet: Vec3, height: f32) -> impl Iterator<Item = (Vec3, f32)> {
        self.planes[obstacle.planes[0]..obstacle.planes[1]].iter().map(move |plane| {
            let Vec3 { x, y, z } = plane.normal;
            (plane.normal, plane.distance(feet) - HALF_WIDTH * (x.abs() + z.abs()) + y.min(0.0) * height)
        })
    }

    pub fn sweep(&self, feet: Vec3, height: f32, way: Vec3) -> Option<Touch> {
        let swept = body_box(feet + way / 2.0, height).widened(way.map(|part| part.abs() / 2.0 + SKIN));
        let mut first: Option<Touch> = None;
        for obstacle in self.obstacles.iter().filter(|obstacle| obstacle.bounds.touches(&swept)) {
            let touch = self.meet(obstacle, feet, height, way);
            first = touch.filter(|touch| first.is_none_or(|first| touch.share < first.share)).or(first);
        }
        first
    }

    fn meet(&self, obstacle: &Obstacle, feet: Vec3, height: f32, way: Vec3) -> Option<Touch> {
        let mut enters = -1.0;
        let mut leaves = 1.0f32;
        let mut share = 0.0f32;
        let mut entered = Vec3::zero();
        let mut nearest = (Vec3::zero(), f32::MIN);
        for (normal, gap) in self.gaps(obstacle, feet, height) {
            let closing = -normal.dot(way);
            if gap >= 0.0 && closing <= 0.0 || gap >= CONTACT && gap - closing >= CONTACT {
                return None;
            }
            if gap >= CONTACT {
                share = share.max((gap - SKIN) / closing);
                if (gap - CONTACT) / closing > enters {
                    enters = (gap - CONTACT) / closing;
                    entered = normal;
                }
            } else if gap - closing >= CONTACT {
                leaves = leaves.min((gap - CONTACT) / closing);
            }
            if gap > nearest.1 {
                nearest = (normal, gap);
            }
        }
        if enters < 0.0 {
            // A body that starts inside a brush may move in any direction but deeper.
            return (nearest.0.dot(way) < 0.0).then_some(Touch {
                share: 0.0,
                normal: nearest.0,
                matter: obstacle.matter,
            });
        }
        (enters < leaves).then_some(Touch { share, normal: entered, matter: obstacle.matter })
    }

    /// The position that the body reaches along `delta` before it hits anything.
    pub fn advanced(&self, feet: Vec3, height: f32, way: Vec3) -> Vec3 {
        feet + way * self.sweep(feet, height, way).map_or(1.0, |touch| touch.share)
    }

    /// The colliders that the body is inside, or nearer to than `margin`.
    pub fn overlapping(&self, feet: Vec3, height: f32, margin: f32) -> impl Iterator<Item = Matter> {
        let overlaps = move |obstacle: &&Obstacle| self.gaps(obstacle, feet, height).all(|(_, gap)| gap < margin);
        self.obstacles.iter().filter(overlaps).map(|obstacle| obstacle.matter)
    }

    pub fn has_room(&self, feet: Vec3, height: f32) -> bool {
        self.overlapping(feet, height, CONTACT).next().is_none()
    }

    pub fn liquid_at(&self, point: Vec3) -> Option<Contents> {
        let holds = |liquid: &&Obstacle| {
            self.planes[liquid.planes[0]..liquid.planes[1]].iter().all(|plane| plane.distance(point) <= 0.0)
        };
        self.liquids.iter().find(holds).map(|liquid| liquid.contents)
    }
}
