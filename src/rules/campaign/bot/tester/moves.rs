//! The moves that the graph's builder tries from a node: steps, strokes, falls and jumps.

use super::builder::{GraphBuilder, Trial, WAIST_HEIGHT};
use super::graph::{Move, Place, Support};
use crate::geometry::{Bounds, Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::rules::campaign::collision::{Collider, body_box};
use crate::rules::campaign::level_def::TriggerEffect;
use crate::rules::campaign::nav::{NODE_SPACING, column_of};
use crate::rules::campaign::physics::{CROUCHING_HEIGHT, PhysicsBody, STANDING_HEIGHT, STEP_HEIGHT};
use crate::rules::campaign::player::{AIR_ACCELERATION, JUMP_SPEED, RUN_SPEED};
use cgmath::{InnerSpace, Zero, vec3};
use std::f32::consts::FRAC_PI_8;

/// Clockwise from the north, as a yaw is.
const NEIGHBOURS: [[i32; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
const MAX_FALL: f32 = 250.0;
/// A higher ledge, which low gravity allows, is reached by a leap.
const MAX_CLIMB: f32 = 8.0;
/// The height that a swimmer's feet can gain in heaving out, from the highest node in the water.
const MAX_HEAVE: f32 = 7.5;
/// A leap is followed until it is this far below its start.
const MAX_LEAP_DESCENT: f32 = 30.0;

fn upwards(height: f32) -> Vec3 {
    vec3(0.0, height, 0.0)
}

/// How a step has ended.
#[derive(Clone, Copy)]
struct Step {
    kind: Move,
    body: PhysicsBody,
    /// The body has got as far as the next column.
    has_arrived: bool,
}

impl GraphBuilder<'_> {
    pub fn try_moves(&mut self) {
        let start @ Place { feet, support } = self.graph.place(self.from);
        let is_swimming = support == Support::Liquid || self.is_swimming_at(feet);
        let around = body_box(feet, STANDING_HEIGHT + MAX_CLIMB).expanded(2.0 * NODE_SPACING);
        let others = self.placements_in(&around).into_iter().filter(|other| Some(other.mover) != support.mover());
        let mut has_ledge = [false; 8];
        for target in [Support::World].into_iter().chain(others.map(Support::Mover)) {
            let supports = [support, target];
            self.gather(&around, supports);
            let steps = NEIGHBOURS
                .map(|direction| if is_swimming { self.stroke(feet, direction) } else { self.step(feet, direction) });
            for (step, has_ledge) in steps.into_iter().zip(&mut has_ledge) {
                let Some(step) = step else { continue };
                let ground = step.body.ground.map(|ground| Self::support_of(ground, supports));
                if target == Support::World || ground == Some(target) {
                    let links_before = self.graph.links.len();
                    self.add_step(feet, step, ground, is_swimming);
                    let is_walkable = ground.is_some() && self.graph.links.len() > links_before;
                    let is_high = self.jump_height() > MAX_CLIMB;
                    *has_ledge |=
                        target == Support::World && !is_swimming && !is_walkable && (step.has_arrived || is_high);
                }
            }
        }
        if is_swimming {
            self.try_rising_and_sinking(start);
        }
        if !is_swimming && !self.triggers_along(&[feet, feet + upwards(self.jump_height())], STANDING_HEIGHT).is_empty()
        {
            self.gather(&around.expanded_by(upwards(self.jump_height())), [support; 2]);
            let top = self.collision.sweep_end(feet, STANDING_HEIGHT, upwards(self.jump_height() - 0.1));
            self.add_trial(&Trial { kind: Move::Climb, path: &[feet, top], height: STANDING_HEIGHT, support: None });
        }
        for sixteenth in 0..16 {
            if has_ledge[sixteenth / 2] && has_ledge[sixteenth.div_ceil(2) % 8] {
                self.try_leap(start, yaw_to_direction(sixteenth as f32 * FRAC_PI_8));
            }
        }
        self.try_rides(start);
    }

    fn jump_height(&self) -> f32 {
        JUMP_SPEED * JUMP_SPEED / (2.0 * self.level_def.gravity)
    }

    fn centre_of_neighbour(feet: Vec3, [east, north]: [i32; 2]) -> Vec3 {
        let [x, z] = column_of(feet);
        vec3((x + east) as f32 * NODE_SPACING, feet.y, (z + north) as f32 * NODE_SPACING)
    }

    /// Walks in three parts, so as to take stairs, and slides along walls.
    fn walk(&self, mut body: PhysicsBody, goal: Vec3, climb: f32) -> PhysicsBody {
        let start = body.feet;
        let parts = if self.collision.sweep(start, body.height, without_y(goal - start)).is_none() { 1 } else { 3 };
        for left in (1..=parts).rev() {
            body.velocity = without_y(goal - body.feet) / left as f32;
            body.ground = Some(Collider::World);
            body.walk(&self.collision, 1.0, STEP_HEIGHT.max(climb - (body.feet.y - start.y)));
        }
        // No player can steer into a gap that is exactly as wide as a body.
        let nudges = [[0.0, 0.0], [0.03, 0.03], [0.03, -0.03], [-0.03, 0.03], [-0.03, -0.03]];
        let has_room = |[x, z]: [f32; 2]| self.collision.has_room(body.feet + vec3(x, 0.04, z), body.height - 0.05);
        if nudges.into_iter().any(has_room) { body } else { PhysicsBody { feet: start, ..body } }
    }

    /// The easiest way into a neighbouring column, or else the farthest that a body gets towards it.
    fn step(&self, feet: Vec3, direction @ [east, north]: [i32; 2]) -> Option<Step> {
        let goal = Self::centre_of_neighbour(feet, direction);
        let attempt = |kind, aside: f32| {
            let height = if kind == Move::Crawl { CROUCHING_HEIGHT } else { STANDING_HEIGHT };
            let feet = [0.0, 1.0].map(|up| feet + upwards(up)).into_iter().find(|&feet| self.fits(feet, height))?;
            let aside = vec3(north as f32, 0.0, east as f32) * aside;
            let start = self.collision.sweep_end(feet, height, aside);
            let climb = if kind == Move::Climb { (self.jump_height() - 0.1).min(MAX_CLIMB) } else { 0.0 };
            let goal = if aside.is_zero() { goal } else { start + vec3(east as f32, 0.0, north as f32) * NODE_SPACING };
            let body = self.walk(PhysicsBody::new(start, height), goal, climb);
            let [x, z] = column_of(body.feet);
            let [goal_x, goal_z] = column_of(Self::centre_of_neighbour(feet, direction));
            Some(Step { kind, body, has_arrived: (east == 0 || x == goal_x) && (north == 0 || z == goal_z) })
        };
        let straight = attempt(Move::Walk, 0.0);
        if straight.is_some_and(|step| step.has_arrived) || east != 0 && north != 0 {
            return straight;
        }
        // A narrow passage may lie a little to one side.
        let tries = [
            (Move::Walk, 0.5),
            (Move::Walk, -0.5),
            (Move::Walk, 1.1),
            (Move::Walk, -1.1),
            (Move::Climb, 0.0),
            (Move::Crawl, 0.0),
        ];
        tries.into_iter().filter_map(|(kind, aside)| attempt(kind, aside)).find(|step| step.has_arrived).or(straight)
    }

    /// Swims to a neighbouring column, or heaves out onto a bank there.
    fn stroke(&self, feet: Vec3, direction @ [east, north]: [i32; 2]) -> Option<Step> {
        if east != 0 && north != 0 {
            return None;
        }
        let goal = Self::centre_of_neighbour(feet, direction);
        let is_at_surface = !self.is_swimming_at(feet + upwards(NODE_SPACING));
        let attempt = |(kind, height, climb, aside): (Move, f32, f32, f32)| {
            let start = self.collision.sweep_end(feet, height, vec3(north as f32, 0.0, east as f32) * aside);
            let goal = if aside == 0.0 { goal } else { start + vec3(east as f32, 0.0, north as f32) * NODE_SPACING };
            let body = self.fits(feet, height).then(|| self.walk(PhysicsBody::new(start, height), goal, climb))?;
            Some(Step { kind, body, has_arrived: column_of(body.feet) != column_of(feet) })
        };
        let heave = is_at_surface.then_some((Move::Climb, STANDING_HEIGHT, MAX_HEAVE, 0.0));
        let tries = [0.0, 0.9, -0.9].map(|aside| (Move::Swim, CROUCHING_HEIGHT, 0.0, aside)).into_iter().chain(heave);
        tries
            .filter_map(attempt)
            .find(|step| step.has_arrived)
            .or_else(|| attempt((Move::Swim, CROUCHING_HEIGHT, 0.0, 0.0)))
    }

    fn add_step(
        &mut self,
        feet: Vec3,
        Step { kind, body, has_arrived }: Step,
        ground: Option<Support>,
        is_swimming: bool,
    ) {
        let PhysicsBody { feet: end, height, .. } = body;
        let top = feet.y.max(end.y);
        let path = [feet, Vec3 { y: top, ..feet }, Vec3 { y: top, ..end }, end];
        let support = ground.or((is_swimming && self.is_swimming_at(end)).then_some(Support::Liquid));
        if support.is_some() || !has_arrived {
            return self.add_trial(&Trial { kind, path: &path, height, support: support.filter(|_| has_arrived) });
        }
        let kind = if kind == Move::Climb { kind } else { Move::Drop };
        let landings = self.landings_below(end, height);
        for &Place { feet: landing, support } in &landings {
            self.add_trial(&Trial {
                kind,
                path: &[path[0], path[1], path[2], landing],
                height,
                support: Some(support),
            });
        }
        if landings.is_empty() {
            // The body lands on a slope that is too steep, or falls through a teleporter into the void.
            self.follow_flight(
                vec![feet, end],
                PhysicsBody { velocity: Vec3::zero(), ..body },
                Vec3::zero(),
                Move::Drop,
            );
        }
    }

    fn try_rising_and_sinking(&mut self, Place { feet, support }: Place) {
        let level = (feet.y / NODE_SPACING).round() + 1.0;
        let above = Vec3 { y: level * NODE_SPACING, ..feet };
        self.gather(&body_box(feet, STANDING_HEIGHT).expanded(2.0 * NODE_SPACING), [Support::World; 2]);
        let end = self.collision.sweep_end(feet, CROUCHING_HEIGHT, above - feet);
        let stays = (end.y - feet.y > 1.0 && self.is_swimming_at(end)).then_some(Support::Liquid);
        self.add_trial(&Trial { kind: Move::Swim, path: &[feet, end], height: CROUCHING_HEIGHT, support: stays });
        for landing in if support == Support::Liquid { self.landings_below(feet, CROUCHING_HEIGHT) } else { Vec::new() }
        {
            self.add_trial(&Trial {
                kind: Move::Swim,
                path: &[feet, landing.feet],
                height: CROUCHING_HEIGHT,
                support: Some(landing.support),
            });
        }
    }

    /// Where a body stops if it drops straight down: on the world or in a liquid, and on each mover that may be above that.
    pub fn landings_below(&mut self, feet: Vec3, height: f32) -> Vec<Place> {
        let column = |depth| body_box(feet, height).union(&body_box(feet - upwards(depth), height)).expanded(0.05);
        let mut body = PhysicsBody::new(feet, height);
        let mut depth = 0.0;
        for reach in [12.0, MAX_FALL] {
            self.gather(&column(reach), [Support::World; 2]);
            let hit = self.collision.sweep(feet, height, upwards(-reach));
            depth = reach * hit.map_or(1.0, |hit| hit.fraction);
            if hit.is_some() {
                break;
            }
        }
        let floor = body
            .snap_to_floor(&self.collision, depth + 0.1)
            .then_some(Place { feet: body.feet, support: Support::World });
        let first_level = ((feet.y - 1.3) / NODE_SPACING).floor();
        let levels = (0..).map(|down| Vec3 { y: (first_level - down as f32) * NODE_SPACING, ..feet });
        let mut in_the_open = levels.take_while(|level| level.y > feet.y - depth + 1.0);
        let has_liquids = self.level_def.collision_model.has_liquids();
        let afloat =
            in_the_open.find(|&level| has_liquids && self.collision.liquid_at(level + upwards(WAIST_HEIGHT)).is_some());
        let last = afloat.map(|feet| Place { feet, support: Support::Liquid }).or(floor);
        let depth = last.map_or(depth, |place| feet.y - place.feet.y);
        let mut landings = Vec::from_iter(last);
        for support in self.placements_in(&column(depth)).into_iter().map(Support::Mover) {
            self.gather(&column(depth), [support; 2]);
            let mut body = PhysicsBody::new(feet, height);
            if self.fits(feet, height)
                && body.snap_to_floor(&self.collision, depth)
                && body.ground.is_some_and(|ground| Self::support_of(ground, [support; 2]) == support)
            {
                landings.push(Place { feet: body.feet, support });
            }
        }
        landings
    }

    /// Jumps from the very edge, at a run.
    fn try_leap(&mut self, Place { feet, support }: Place, direction: Vec3) {
        self.gather(&body_box(feet, STANDING_HEIGHT).expanded(2.0 * NODE_SPACING), [support; 2]);
        let further = |distance: f32| {
            let mut body = PhysicsBody::new(
                self.collision.sweep_end(feet, STANDING_HEIGHT, direction * distance),
                STANDING_HEIGHT,
            );
            body.snap_to_floor(&self.collision, 0.5).then_some(body.feet)
        };
        let edge = [0.6, 1.2, 1.8, 2.4].into_iter().map_while(further).last().unwrap_or(feet);
        if self.fits(edge, STANDING_HEIGHT) {
            let velocity = direction * RUN_SPEED + upwards(JUMP_SPEED);
            self.follow_flight(
                vec![feet, edge],
                PhysicsBody { velocity, ..PhysicsBody::new(edge, STANDING_HEIGHT) },
                direction,
                Move::Leap,
            );
        }
    }

    /// Follows a body that has walked into a trigger that throws it, steering in each direction and in none.
    pub fn follow_push(&mut self, path: &[Vec3]) {
        let body = PhysicsBody::new(path[path.len() - 1], STANDING_HEIGHT);
        for steering in (0..8).map(|eighth| yaw_to_direction(eighth as f32 * 2.0 * FRAC_PI_8)).chain([Vec3::zero()]) {
            self.follow_flight(path.into(), body, steering, Move::Leap);
        }
    }

    /// Follows a body through the air. A player can brake there, so each floor that it passes over gets a link too.
    fn follow_flight(&mut self, mut path: Vec<Vec3>, mut body: PhysicsBody, steering: Vec3, kind: Move) {
        const MAX_STEPS: usize = 300;
        let start = self.graph.place(self.from);
        let mut lowest = start.feet.y - if kind == Move::Leap { MAX_LEAP_DESCENT } else { MAX_FALL };
        let mut last_floors = vec![(start, u32::MAX)];
        for _ in 0..MAX_STEPS {
            let mut is_pushed = false;
            for (.., index) in self.triggers_along(&[body.feet, body.feet + upwards(0.05)], body.height + 0.1) {
                if let TriggerEffect::Push(velocity) = self.level_def.triggers[index as usize].effect {
                    body.velocity = velocity;
                    lowest = lowest.min(body.feet.y - MAX_FALL);
                    is_pushed = true;
                }
            }
            let seconds = (1.3 * NODE_SPACING / body.velocity.magnitude().max(1.0)).clamp(0.03, 0.075);
            let before = without_y(body.velocity);
            let steered = before + steering * (AIR_ACCELERATION * seconds);
            body.velocity +=
                normalise_or_zero(steered) * steered.magnitude().min(before.magnitude().max(RUN_SPEED)) - before;
            self.gather(&body.move_bounds(seconds).union(&Bounds::cube(body.feet, 1.0)), [start.support; 2]);
            body.advance(&self.collision, seconds, self.level_def.gravity);
            path.push(body.feet);
            let has_landed = !is_pushed && (body.ground.is_some() || self.is_swimming_at(body.feet));
            body.ground = None;
            let is_over = has_landed || body.feet.y < lowest;
            let mut floors = Vec::new();
            for place in if is_pushed || steering.is_zero() && !is_over {
                Vec::new()
            } else {
                self.landings_below(body.feet + upwards(0.02), body.height)
            } {
                let is_same = |(last, _): &&(Place, u32)| {
                    last.support == place.support && (last.feet.y - place.feet.y).abs() < 2.5
                };
                let steps_over = last_floors.iter().find(is_same).map_or(1, |&(_, count)| count.saturating_add(1));
                floors.push((place, steps_over));
                // The first point over a floor is at its very edge, so the second is the one to aim at.
                let is_wanted = if has_landed {
                    steps_over <= 2 || kind == Move::Drop || steering.is_zero()
                } else {
                    steps_over == 2
                };
                if is_wanted && (place.support != Support::Liquid || place.feet.y > start.feet.y || steering.is_zero())
                {
                    let way: Vec<_> = path.iter().copied().chain([place.feet]).collect();
                    self.add_trial(&Trial { kind, path: &way, height: body.height, support: Some(place.support) });
                }
            }
            last_floors = floors;
            if is_over {
                break;
            }
        }
        self.add_trial(&Trial { kind, path: &path, height: body.height, support: None });
    }
}
