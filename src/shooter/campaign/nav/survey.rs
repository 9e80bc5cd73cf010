//! Builds the navigation graph by walking a body outwards from every spawn point.
//!
//! Beside doors and lifts, each step is tried with them at either end, which gives the link its gates.

use super::{Footing, Gait, Gate, Link, Nav, SPACING, Spot, column_of};
use crate::geometry::{Bounds, Vec3, flat};
use crate::shooter::campaign::plan::{Effect, Gear, Plan};
use crate::shooter::campaign::vicinity::{Mark, Matter, Vicinity, body_box};
use crate::shooter::campaign::walker::{CROUCHING, STANDING, STEP, Walker};
use crate::world::Contents;
use cgmath::{InnerSpace, MetricSpace, vec3};

/// Beyond this many nodes, enemies make straight for their goals.
const MOST_SPOTS: usize = 120_000;
const MOST_TEAMS: usize = 4;
const DEEPEST_DROP: f32 = 60.0;
const HIGHEST_LEDGE: f32 = 4.1;
/// Nodes in one column that are nearer than this in height are merged.
const SAME_FLOOR: f32 = 1.9;
const NEIGHBOURS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

struct Surveyor<'a> {
    plan: &'a Plan,
    nav: Nav,
    vicinity: Vicinity,
    /// The triggers that change where a body goes, with their boxes.
    zones: Vec<(&'a Effect, Bounds)>,
    /// The team leaders of the movers near the current node.
    teams: Vec<u32>,
    finds: Vec<Find>,
}

/// A possible link from the current node. Each mask has a bit for each team: the link works with the team at that end.
struct Find {
    to: u32,
    gait: Gait,
    works_resting: u8,
    works_far: u8,
    ground: Option<Matter>,
}

impl Nav {
    pub fn survey(plan: &Plan) -> Self {
        let matters = |effect: &Effect| matches!(effect, Effect::Hurt(_) | Effect::Teleport { .. } | Effect::Exit(_));
        let zones = plan.triggers.iter().filter(|trigger| matters(&trigger.effect) && !trigger.is_remote);
        let zones = zones.filter_map(|trigger| Some((&trigger.effect, trigger.bounds?))).collect();
        let mut surveyor = Surveyor {
            plan,
            nav: Nav::default(),
            vicinity: Vicinity::default(),
            zones,
            teams: Vec::new(),
            finds: Vec::new(),
        };
        let mut next = 0;
        for place in [plan.start].into_iter().chain(plan.posts.iter().map(|post| post.place)) {
            surveyor.land(place.feet);
            while next < surveyor.nav.spots.len() {
                surveyor.link_from(next as u32);
                next += 1;
            }
        }
        surveyor.nav.links.shrink_to_fit();
        surveyor.nav.spots.shrink_to_fit();
        surveyor.nav
    }
}

impl Surveyor<'_> {
    /// Finds or adds the node on the floor below a point.
    fn land(&mut self, feet: Vec3) -> Option<u32> {
        let mut walker = Walker::at(feet, CROUCHING);
        let at_rest = |number: u32| Some(self.plan.fixtures[number as usize].stops[0].offset);
        self.plan.gather(&mut self.vicinity, &walker.bounds().widened(vec3(0.1, DEEPEST_DROP, 0.1)), at_rest);
        walker.settle(&self.vicinity, DEEPEST_DROP).then(|| self.spot_at(walker.feet))?
    }

    fn known_at(&self, feet: Vec3) -> Option<u32> {
        self.nav.in_column(column_of(feet)).find(|&spot| (self.nav.spot(spot).feet.y - feet.y).abs() < SAME_FLOOR)
    }

    /// Returns `None` where standing would kill, or if the graph is full.
    fn spot_at(&mut self, feet: Vec3) -> Option<u32> {
        if let Some(known) = self.known_at(feet) {
            return Some(known);
        }
        let zone = self.zones.iter().find(|(_, zone)| zone.touches(&body_box(feet, STANDING)));
        let footing = match (zone, self.vicinity.liquid_at(feet + vec3(0.0, 0.1, 0.0))) {
            (Some((Effect::Hurt(_), _)), _) | (_, Some(Contents::Lava)) => return None,
            (Some((Effect::Exit(_), _)), _) => Footing::Exit,
            (Some(_), _) => Footing::Teleporter,
            (_, Some(Contents::Slime)) => Footing::Slime,
            (_, Some(_)) => Footing::Water,
            _ => Footing::Dry,
        };
        let number = Some(self.nav.spots.len()).filter(|&count| count < MOST_SPOTS)? as u32;
        let stacked = self.nav.columns.insert(column_of(feet), number);
        self.nav.spots.push(Spot { feet, footing, is_edge: false, is_on_mover: false, links: 0..0, stacked });
        Some(number)
    }

    fn link_from(&mut self, from: u32) {
        let Spot { feet, footing, .. } = *self.nav.spot(from);
        self.finds.clear();
        self.teams.clear();
        match footing {
            Footing::Exit => {}
            Footing::Teleporter => {
                let zone = self.zones.iter().find(|(_, zone)| zone.touches(&body_box(feet, STANDING)));
                if let Some(&(&Effect::Teleport { feet, .. }, _)) = zone
                    && let Some(to) = self.land(feet)
                {
                    self.note(to, Gait::Teleport, 0, None);
                }
            }
            Footing::Dry | Footing::Water | Footing::Slime => {
                let world = self.gather(feet);
                (0..1 << self.teams.len()).for_each(|far| self.try_ways(feet, world, far));
            }
        }
        let first = self.nav.links.len() as u32;
        for find in self.finds.iter().filter(|find| find.to != from) {
            let first_gate = self.nav.gates.len() as u32;
            for (bit, &mover) in
                self.teams.iter().enumerate().filter(|(bit, _)| (find.works_resting ^ find.works_far) >> bit & 1 != 0)
            {
                let is_aboard = find.ground == Some(Matter::Mover(mover));
                self.nav.gates.push(Gate { mover, is_far: find.works_far >> bit & 1 != 0, is_aboard });
            }
            let length = if find.gait == Gait::Teleport { SPACING } else { feet.distance(self.nav.spot(find.to).feet) };
            let gate_count = (self.nav.gates.len() as u32 - first_gate) as u8;
            self.nav.links.push(Link { to: find.to, length, gait: find.gait, first_gate, gate_count });
        }
        let is_plain = |find: &&Find| find.gait == Gait::Walk && (self.nav.spot(find.to).feet.y - feet.y).abs() <= STEP;
        let is_edge = self.finds.iter().filter(is_plain).count() < NEIGHBOURS.len();
        let spot = &mut self.nav.spots[from as usize];
        spot.links = first..self.nav.links.len() as u32;
        spot.is_on_mover = self.finds.iter().all(|find| find.ground != Some(Matter::World));
        spot.is_edge = is_edge;
    }

    /// Gathers the collision that stays put, and lists the nearby doors and lifts in `teams`.
    fn gather(&mut self, feet: Vec3) -> Mark {
        let reach = SPACING * 1.5;
        let close = body_box(feet, STANDING).widened(vec3(reach, HIGHEST_LEDGE, reach));
        let bounds = Bounds { min: close.min - vec3(0.0, DEEPEST_DROP, 0.0), ..close };
        let fixtures = &self.plan.fixtures;
        self.plan.ranges.touching(&close, |number| {
            let fixture = &fixtures[number as usize];
            self.teams.extend(matches!(fixture.gear, Gear::Door | Gear::Lift).then_some(fixture.leader));
        });
        self.teams.sort_unstable();
        self.teams.dedup();
        self.teams.truncate(MOST_TEAMS);
        self.plan.gather(&mut self.vicinity, &bounds, |number| {
            let fixture = &fixtures[number as usize];
            (fixture.gear != Gear::Train && !self.teams.contains(&fixture.leader)).then_some(fixture.stops[0].offset)
        });
        self.vicinity.mark()
    }

    /// `far` has a bit for each team that is at its far end.
    fn try_ways(&mut self, feet: Vec3, world: Mark, far: u8) {
        self.vicinity.go_back_to(world);
        for (bit, &leader) in self.teams.iter().enumerate() {
            for &member in &self.plan.fixtures[leader as usize].team {
                let fixture = &self.plan.fixtures[member as usize];
                let offset = if far >> bit & 1 != 0 { fixture.far_offset() } else { fixture.stops[0].offset };
                self.plan.add_fixture(&mut self.vicinity, member, offset);
            }
        }
        let mut starts = [0.0, STEP].into_iter().map(|up| Walker::at(feet + vec3(0.0, up, 0.0), CROUCHING));
        let Some(mut start) = starts.find(|start| self.vicinity.has_room(start.feet, CROUCHING)) else { return };
        if !start.settle(&self.vicinity, start.feet.y - feet.y + SAME_FLOOR) {
            return;
        }
        let can_stand = self.vicinity.has_room(start.feet, STANDING);
        let gaits = if can_stand { &[Gait::Walk, Gait::Jump, Gait::Crouch][..] } else { &[Gait::Crouch] };
        let [x, z] = column_of(feet);
        for [east, north] in NEIGHBOURS {
            let gaits = if east != 0 && north != 0 { &gaits[..1] } else { gaits };
            let found =
                gaits.iter().find_map(|&gait| self.step_into([x + east, z + north], [east, north], start, gait));
            found.into_iter().for_each(|(to, gait)| self.note(to, gait, far, start.ground));
        }
        if let Some(to) = self.ride(start, world, far) {
            self.note(to, Gait::Ride, far, start.ground);
        }
    }

    /// Tries the column's centre, and failing that a little to either side, so as to find narrow passages.
    fn step_into(
        &mut self,
        column: [i32; 2],
        [east, north]: [i32; 2],
        start: Walker,
        gait: Gait,
    ) -> Option<(u32, Gait)> {
        let middle = vec3(column[0] as f32, 0.0, column[1] as f32) * SPACING;
        let aside = vec3(north as f32, 0.0, east as f32) * (SPACING / 3.0);
        let tries = if east != 0 && north != 0 { 1 } else { 3 };
        let known = self.known_at(Vec3 { y: start.feet.y, ..middle }).map(|spot| self.nav.spot(spot).feet);
        let mut goals = known.into_iter().chain([middle, middle + aside, middle - aside].into_iter().take(tries));
        let (feet, gait) = goals.find_map(|goal| {
            let (feet, gait) = self.travel(start, goal, gait)?;
            // The column's existing node may lie a little apart, beyond a thin wall.
            let known = self
                .known_at(feet)
                .map(|spot| self.nav.spot(spot).feet)
                .filter(|&known| flat(known - feet).magnitude2() > 0.01);
            known.map_or(Some((feet, gait)), |known| {
                self.travel(start, known, if gait == Gait::Drop { Gait::Walk } else { gait })
            })
        })?;
        Some((self.spot_at(feet)?, gait))
    }

    /// Moves a body straight to a point on the ground. Returns where it ends, and the kind of move that it really made.
    fn travel(&self, start: Walker, goal: Vec3, gait: Gait) -> Option<(Vec3, Gait)> {
        let height = if gait == Gait::Crouch { CROUCHING } else { STANDING };
        let mut walker = Walker { height, ..start };
        let way = flat(goal - start.feet);
        let parts = if self.vicinity.sweep(start.feet, height, way).is_none() { 1 } else { 3 };
        for _ in 0..parts {
            walker.velocity = way;
            walker.ground = start.ground;
            let step = if gait == Gait::Jump && walker.feet.y - start.feet.y < 0.1 { HIGHEST_LEDGE } else { STEP };
            if walker.walk(&self.vicinity, 1.0 / parts as f32, step).is_some() {
                return None;
            }
        }
        let is_drop = walker.ground.is_none();
        if is_drop && (gait != Gait::Walk || !walker.settle(&self.vicinity, DEEPEST_DROP)) {
            return None;
        }
        let is_steep = start.feet.y - walker.feet.y > 2.0 * STEP;
        (flat(goal - walker.feet).magnitude2() < 0.01)
            .then_some((walker.feet, if is_steep { Gait::Drop } else { gait }))
    }

    /// The node that a lift takes a body to, if the body stands fully on it.
    fn ride(&mut self, start: Walker, world: Mark, far: u8) -> Option<u32> {
        let Some(Matter::Mover(number)) = start.ground else { return None };
        let lift = &self.plan.fixtures[number as usize];
        let bit = self.teams.iter().position(|&team| team == number)?;
        let is_inside =
            flat(lift.bounds.widened(vec3(-1.7, 0.0, -1.7)).nearest_to(start.feet) - start.feet).magnitude2() == 0.0;
        if lift.gear != Gear::Lift || far >> bit & 1 != 0 || !is_inside {
            return None;
        }
        self.vicinity.go_back_to(world);
        self.spot_at(start.feet + lift.far_offset() - lift.stops[0].offset)
    }

    fn note(&mut self, to: u32, gait: Gait, far: u8, ground: Option<Matter>) {
        match self.finds.iter_mut().find(|find| find.to == to && find.gait == gait) {
            Some(find) => (find.works_resting, find.works_far) = (find.works_resting | !far, find.works_far | far),
            None => self.finds.push(Find { to, gait, works_resting: !far, works_far: far, ground }),
        }
    }
}
