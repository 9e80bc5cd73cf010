//! Builds the navigation graph by walking a body outwards from every spawn point.
//!
//! Beside doors and lifts, each step is tried with them at either end, which gives the link its gates.

use super::{NODE_SPACING, NavGate, NavGraph, NavLink, NavLinkKind, NavNode, Terrain, column_of};
use crate::geometry::{Bounds, Vec3, without_y};
use crate::rules::campaign::collision::{Collider, CollisionMark, CollisionSet, body_box};
use crate::rules::campaign::level_def::{LevelDef, MoverKind, TriggerEffect};
use crate::rules::campaign::physics::{CROUCHING_HEIGHT, PhysicsBody, STANDING_HEIGHT, STEP_HEIGHT};
use crate::world::Contents;
use cgmath::{InnerSpace, MetricSpace, vec3};

/// Beyond this many nodes, enemies make straight for their goals.
const MAX_NODES: usize = 120_000;
const MAX_TEAMS: usize = 4;
const MAX_DROP_HEIGHT: f32 = 60.0;
const MAX_LEDGE_HEIGHT: f32 = 4.1;
/// Nodes in one column that are nearer than this in height are merged.
const SAME_FLOOR_TOLERANCE: f32 = 1.9;
const NEIGHBOURS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

struct NavBuilder<'a> {
    level_def: &'a LevelDef,
    nav: NavGraph,
    collision: CollisionSet,
    /// The triggers that change where a body goes, with their boxes.
    trigger_volumes: Vec<(&'a TriggerEffect, Bounds)>,
    /// The team leaders of the movers near the current node.
    teams: Vec<u32>,
    candidates: Vec<LinkCandidate>,
}

/// A possible link from the current node. Each mask has a bit for each team: the link works with the team at that end.
struct LinkCandidate {
    to: u32,
    kind: NavLinkKind,
    resting_mask: u8,
    far_mask: u8,
    ground: Option<Collider>,
}

impl NavGraph {
    pub fn build(level_def: &LevelDef) -> Self {
        let affects_paths = |effect: &TriggerEffect| {
            matches!(effect, TriggerEffect::Hurt(_) | TriggerEffect::Teleport { .. } | TriggerEffect::Exit(_))
        };
        let zones =
            level_def.triggers.iter().filter(|trigger| affects_paths(&trigger.effect) && !trigger.needs_activation);
        let zones = zones.filter_map(|trigger| Some((&trigger.effect, trigger.bounds?))).collect();
        let mut builder = NavBuilder {
            level_def,
            nav: NavGraph::default(),
            collision: CollisionSet::default(),
            trigger_volumes: zones,
            teams: Vec::new(),
            candidates: Vec::new(),
        };
        let mut next = 0;
        let arrivals = level_def.triggers.iter().filter_map(|trigger| match trigger.effect {
            TriggerEffect::Teleport { feet, .. } if trigger.affects_enemies => Some(feet),
            _ => None,
        });
        let enemies = level_def.enemy_spawns.iter().map(|spawn| spawn.start.feet);
        let starts = level_def.starts.iter().chain(&level_def.wave_starts).map(|start| start.feet);
        for feet in [level_def.start.feet].into_iter().chain(enemies).chain(arrivals).chain(starts) {
            // A player may start high above the floor, and fall.
            let may_fall = feet == level_def.start.feet && level_def.rules.ruleset().has_quake_entities;
            if builder.node_below(feet, MAX_DROP_HEIGHT).is_none() && may_fall {
                builder.node_below(feet, feet.y - level_def.bounds.min.y);
            }
            while next < builder.nav.nodes.len() {
                builder.link_from(next as u32);
                next += 1;
            }
        }
        builder.nav.links.shrink_to_fit();
        builder.nav.nodes.shrink_to_fit();
        builder.nav
    }
}

impl NavBuilder<'_> {
    /// Finds or adds the node on the floor below a point.
    fn node_below(&mut self, feet: Vec3, depth: f32) -> Option<u32> {
        let mut body = PhysicsBody::new(feet, CROUCHING_HEIGHT);
        let at_rest = self.level_def.movers_at_rest();
        self.level_def.gather_collision(
            &mut self.collision,
            &body.bounds().expanded_by(vec3(0.1, depth, 0.1)),
            at_rest,
        );
        body.snap_to_floor(&self.collision, depth).then(|| self.find_or_add_node(body.feet))?
    }

    fn find_node(&self, feet: Vec3) -> Option<u32> {
        self.nav
            .in_column(column_of(feet))
            .find(|&node| (self.nav.node(node).feet.y - feet.y).abs() < SAME_FLOOR_TOLERANCE)
    }

    /// Returns `None` where standing would kill, or if the graph is full.
    fn find_or_add_node(&mut self, feet: Vec3) -> Option<u32> {
        if let Some(known) = self.find_node(feet) {
            return Some(known);
        }
        let zone = self.trigger_volumes.iter().find(|(_, zone)| zone.intersects(&body_box(feet, STANDING_HEIGHT)));
        let terrain = match (zone, self.collision.liquid_at(feet + vec3(0.0, 0.1, 0.0))) {
            (Some((TriggerEffect::Hurt(_), _)), _) | (_, Some(Contents::Lava)) => return None,
            (Some((TriggerEffect::Exit(_), _)), _) => Terrain::Exit,
            (Some(_), _) => Terrain::Teleporter,
            (_, Some(Contents::Slime)) => Terrain::Slime,
            (_, Some(_)) => Terrain::Water,
            _ => Terrain::Dry,
        };
        let index = Some(self.nav.nodes.len()).filter(|&count| count < MAX_NODES)? as u32;
        let mut has_barrel = false;
        self.level_def.barrel_boxes.query_bounds(&body_box(feet, STANDING_HEIGHT).expanded(0.6), |_| has_barrel = true);
        let stacked = self.nav.columns.insert(column_of(feet), index);
        self.nav.nodes.push(NavNode {
            feet,
            terrain,
            is_edge: false,
            has_barrel,
            is_on_mover: false,
            links: 0..0,
            next_in_column: stacked,
        });
        Some(index)
    }

    fn link_from(&mut self, from: u32) {
        let NavNode { feet, terrain, .. } = *self.nav.node(from);
        self.candidates.clear();
        self.teams.clear();
        match terrain {
            Terrain::Exit => {}
            Terrain::Teleporter => {
                let zone =
                    self.trigger_volumes.iter().find(|(_, zone)| zone.intersects(&body_box(feet, STANDING_HEIGHT)));
                if let Some(&(&TriggerEffect::Teleport { feet, .. }, _)) = zone
                    && let Some(to) = self.node_below(feet, MAX_DROP_HEIGHT)
                {
                    self.add_candidate(to, NavLinkKind::Teleport, 0, None);
                }
            }
            Terrain::Dry | Terrain::Water | Terrain::Slime => {
                let world = self.gather_static(feet);
                (0..1 << self.teams.len()).for_each(|far| self.try_links(feet, world, far));
            }
        }
        let first = self.nav.links.len() as u32;
        for candidate in self.candidates.iter().filter(|candidate| candidate.to != from) {
            let first_gate = self.nav.gates.len() as u32;
            for (bit, &mover) in self
                .teams
                .iter()
                .enumerate()
                .filter(|(bit, _)| (candidate.resting_mask ^ candidate.far_mask) >> bit & 1 != 0)
            {
                let is_aboard = candidate.ground == Some(Collider::Mover(mover));
                self.nav.gates.push(NavGate { mover, needs_far_end: candidate.far_mask >> bit & 1 != 0, is_aboard });
            }
            let length = if candidate.kind == NavLinkKind::Teleport {
                NODE_SPACING
            } else {
                feet.distance(self.nav.node(candidate.to).feet)
            };
            let gate_count = (self.nav.gates.len() as u32 - first_gate) as u8;
            self.nav.links.push(NavLink { to: candidate.to, length, kind: candidate.kind, first_gate, gate_count });
        }
        let is_plain = |candidate: &&LinkCandidate| {
            candidate.kind == NavLinkKind::Walk && (self.nav.node(candidate.to).feet.y - feet.y).abs() <= STEP_HEIGHT
        };
        let is_edge = self.candidates.iter().filter(is_plain).count() < NEIGHBOURS.len();
        let node = &mut self.nav.nodes[from as usize];
        node.links = first..self.nav.links.len() as u32;
        node.is_on_mover = self.candidates.iter().all(|candidate| candidate.ground != Some(Collider::World));
        node.is_edge = is_edge;
    }

    /// Gathers the collision that stays put, and lists the nearby doors and lifts in `teams`.
    fn gather_static(&mut self, feet: Vec3) -> CollisionMark {
        let reach = NODE_SPACING * 1.5;
        let close = body_box(feet, STANDING_HEIGHT).expanded_by(vec3(reach, MAX_LEDGE_HEIGHT, reach));
        let bounds = Bounds { min: close.min - vec3(0.0, MAX_DROP_HEIGHT, 0.0), ..close };
        let mover_defs = &self.level_def.mover_defs;
        self.level_def.mover_ranges.query_bounds(&close, |index| {
            let def = &mover_defs[index as usize];
            self.teams.extend(matches!(def.kind, MoverKind::Door | MoverKind::Lift).then_some(def.leader));
        });
        self.teams.sort_unstable();
        self.teams.dedup();
        self.teams.truncate(MAX_TEAMS);
        self.level_def.gather_collision(&mut self.collision, &bounds, |index| {
            let def = &mover_defs[index as usize];
            (def.kind != MoverKind::Train && def.rune_gate.is_none() && !self.teams.contains(&def.leader))
                .then_some(def.rest_offset())
        });
        self.collision.mark()
    }

    /// `far` has a bit for each team that is at its far end.
    fn try_links(&mut self, feet: Vec3, world: CollisionMark, far: u8) {
        self.collision.rewind_to(world);
        for (bit, &leader) in self.teams.iter().enumerate() {
            for &member in &self.level_def.mover_defs[leader as usize].team {
                let def = &self.level_def.mover_defs[member as usize];
                let offset = if far >> bit & 1 != 0 { def.far_offset() } else { def.rest_offset() };
                self.level_def.add_mover_collision(&mut self.collision, member, offset);
            }
        }
        let mut starts =
            [0.0, STEP_HEIGHT].into_iter().map(|up| PhysicsBody::new(feet + vec3(0.0, up, 0.0), CROUCHING_HEIGHT));
        let Some(mut start) = starts.find(|start| self.collision.has_room(start.feet, CROUCHING_HEIGHT)) else {
            return;
        };
        if !start.snap_to_floor(&self.collision, start.feet.y - feet.y + SAME_FLOOR_TOLERANCE) {
            return;
        }
        let can_stand = self.collision.has_room(start.feet, STANDING_HEIGHT);
        let kinds = if can_stand {
            &[NavLinkKind::Walk, NavLinkKind::Jump, NavLinkKind::Crouch][..]
        } else {
            &[NavLinkKind::Crouch]
        };
        let [x, z] = column_of(feet);
        for [east, north] in NEIGHBOURS {
            let kinds = if east != 0 && north != 0 { &kinds[..1] } else { kinds };
            let found =
                kinds.iter().find_map(|&kind| self.step_into([x + east, z + north], [east, north], start, kind));
            found.into_iter().for_each(|(to, kind)| self.add_candidate(to, kind, far, start.ground));
        }
        if let Some(to) = self.ride_lift(start, world, far) {
            self.add_candidate(to, NavLinkKind::Ride, far, start.ground);
        }
    }

    /// Tries the column's centre, and failing that a little to either side, so as to find narrow passages.
    fn step_into(
        &mut self,
        column: [i32; 2],
        [east, north]: [i32; 2],
        start: PhysicsBody,
        kind: NavLinkKind,
    ) -> Option<(u32, NavLinkKind)> {
        let centre = vec3(column[0] as f32, 0.0, column[1] as f32) * NODE_SPACING;
        let aside = vec3(north as f32, 0.0, east as f32) * (NODE_SPACING / 3.0);
        let tries = if east != 0 && north != 0 { 1 } else { 3 };
        let known = self.find_node(Vec3 { y: start.feet.y, ..centre }).map(|node| self.nav.node(node).feet);
        let mut goals = known.into_iter().chain([centre, centre + aside, centre - aside].into_iter().take(tries));
        let (feet, kind) = goals.find_map(|goal| {
            let (feet, kind) = self.simulate_move(start, goal, kind)?;
            // The column's existing node may lie a little apart, beyond a thin wall.
            let known = self
                .find_node(feet)
                .map(|node| self.nav.node(node).feet)
                .filter(|&known| without_y(known - feet).magnitude2() > 0.01);
            known.map_or(Some((feet, kind)), |known| {
                self.simulate_move(start, known, if kind == NavLinkKind::Drop { NavLinkKind::Walk } else { kind })
            })
        })?;
        Some((self.find_or_add_node(feet)?, kind))
    }

    /// Moves a body straight to a point on the ground. Returns where it ends, and the kind of move that it really made.
    fn simulate_move(&self, start: PhysicsBody, goal: Vec3, kind: NavLinkKind) -> Option<(Vec3, NavLinkKind)> {
        let height = if kind == NavLinkKind::Crouch { CROUCHING_HEIGHT } else { STANDING_HEIGHT };
        let mut body = PhysicsBody { height, ..start };
        let delta = without_y(goal - start.feet);
        let parts = if self.collision.sweep(start.feet, height, delta).is_none() { 1 } else { 3 };
        for _ in 0..parts {
            body.velocity = delta;
            body.ground = start.ground;
            let step = if kind == NavLinkKind::Jump && body.feet.y - start.feet.y < 0.1 {
                MAX_LEDGE_HEIGHT
            } else {
                STEP_HEIGHT
            };
            if body.walk(&self.collision, 1.0 / parts as f32, step).is_some() {
                return None;
            }
        }
        let is_drop = body.ground.is_none();
        if is_drop && (kind != NavLinkKind::Walk || !body.snap_to_floor(&self.collision, MAX_DROP_HEIGHT)) {
            return None;
        }
        let is_steep = start.feet.y - body.feet.y > 2.0 * STEP_HEIGHT;
        (without_y(goal - body.feet).magnitude2() < 0.01)
            .then_some((body.feet, if is_steep { NavLinkKind::Drop } else { kind }))
    }

    /// The node that a lift takes a body to, if the body stands fully on it.
    fn ride_lift(&mut self, start: PhysicsBody, world: CollisionMark, far: u8) -> Option<u32> {
        let Some(Collider::Mover(index)) = start.ground else { return None };
        let lift = &self.level_def.mover_defs[index as usize];
        let bit = self.teams.iter().position(|&team| team == index)?;
        let is_inside =
            without_y(lift.bounds.expanded_by(vec3(-1.7, 0.0, -1.7)).closest_point(start.feet) - start.feet)
                .magnitude2()
                == 0.0;
        if lift.kind != MoverKind::Lift || far >> bit & 1 != 0 || !is_inside {
            return None;
        }
        self.collision.rewind_to(world);
        self.find_or_add_node(start.feet + lift.far_offset() - lift.rest_offset())
    }

    fn add_candidate(&mut self, to: u32, kind: NavLinkKind, far: u8, ground: Option<Collider>) {
        match self.candidates.iter_mut().find(|candidate| candidate.to == to && candidate.kind == kind) {
            Some(candidate) => {
                candidate.resting_mask |= !far;
                candidate.far_mask |= far;
            }
            None => self.candidates.push(LinkCandidate { to, kind, resting_mask: !far, far_mask: far, ground }),
        }
    }
}
