//! Grows the tester's graph from a place, by trying a body's moves in each direction.
//!
//! A move is tried against the world and the floors that it starts and ends on. Each other mover then gives the link a
//! gate, which holds the positions in which it is out of the way.

use super::graph::{EXIT, Gate, Hazard, Link, Move, MoveGraph, Node, Place, Support};
use super::positions::{Placement, REMOVED};
use crate::geometry::{Bounds, Bvh, Vec3, without_y};
use crate::rules::campaign::collision::{BODY_HALF_WIDTH, Collider, CollisionSet, body_box};
use crate::rules::campaign::level_def::{LevelDef, TriggerEffect};
use crate::rules::campaign::nav::{NODE_SPACING, column_of};
use crate::rules::campaign::physics::{CROUCHING_HEIGHT, STANDING_HEIGHT, STEP_HEIGHT};
use crate::rules::campaign::{MoverKind, ObjectId};
use crate::world::Contents;
use cgmath::{InnerSpace, MetricSpace, VectorSpace, vec3};

/// Beyond this many nodes, the graph stops growing.
const MAX_NODES: usize = 600_000;
/// A trigger that hurts this much in a second is not walked through.
const DEADLY_DAMAGE: i32 = 30;
/// A body swims while the point this far above its feet is in a liquid.
pub const WAIST_HEIGHT: f32 = 2.8;

pub struct GraphBuilder<'a> {
    pub level_def: &'a LevelDef,
    pub graph: &'a mut MoveGraph,
    pub collision: CollisionSet,
    /// The triggers that move, hurt or free a body.
    volumes: Bvh,
    /// The node whose links are being found.
    pub from: u32,
    /// A point in the trigger whose throw is being followed.
    via: Option<Vec3>,
}

/// A move that a body has been seen to make.
pub struct Trial<'a> {
    pub kind: Move,
    /// The feet's way from the start to the end.
    pub path: &'a [Vec3],
    pub height: f32,
    /// `None` if the body ends where it cannot stay, and the move counts only for a trigger on its way.
    pub support: Option<Support>,
}

pub fn swims_at(level_def: &LevelDef, feet: Vec3) -> bool {
    level_def.collision_model.liquid_at(feet + vec3(0.0, WAIST_HEIGHT, 0.0)).is_some()
}

impl MoveGraph {
    /// Returns the node at a place, after adding all that can be reached from it.
    pub fn grow_from(&mut self, level_def: &LevelDef, place: Place) -> Option<u32> {
        let matters = |effect: &TriggerEffect| {
            matches!(
                effect,
                TriggerEffect::Hurt(_)
                    | TriggerEffect::Push(_)
                    | TriggerEffect::Teleport { .. }
                    | TriggerEffect::Exit(_)
            )
        };
        let triggers = (0..).zip(&level_def.triggers).filter(|(_, trigger)| matters(&trigger.effect));
        let volumes = Bvh::new(triggers.filter_map(|(index, trigger)| Some((index, trigger.bounds?))));
        let from = self.nodes.len() as u32;
        let mut builder =
            GraphBuilder { level_def, graph: self, collision: CollisionSet::default(), volumes, from, via: None };
        let node = builder.node_at(place);
        while (builder.from as usize) < builder.graph.nodes.len() {
            let first = builder.graph.links.len() as u32;
            builder.try_moves();
            builder.graph.nodes[builder.from as usize].links = first..builder.graph.links.len() as u32;
            builder.from += 1;
        }
        node
    }
}

impl GraphBuilder<'_> {
    pub fn is_swimming_at(&self, feet: Vec3) -> bool {
        swims_at(self.level_def, feet)
    }

    /// A body may touch a wall exactly, as the grid's lines and a map's often coincide.
    pub fn fits(&self, feet: Vec3, height: f32) -> bool {
        self.collision.overlapping(feet, height, -0.01).next().is_none()
    }

    /// Fills the collision set with all that never moves, and with these movers.
    pub fn gather(&mut self, bounds: &Bounds, supports: [Support; 2]) {
        let movers = &self.graph.movers;
        self.level_def.gather_collision(&mut self.collision, bounds, |index| {
            let positions = &movers[index as usize];
            let placed = supports.into_iter().find_map(|support| match support {
                Support::Mover(Placement { mover, position }) if mover == index => Some(position),
                _ => None,
            });
            placed.or((!positions.can_change()).then_some(0)).map(|position| positions.offset(position))
        });
    }

    /// The positions in which movers reach into a box.
    pub fn placements_in(&self, bounds: &Bounds) -> Vec<Placement> {
        let mut found = Vec::new();
        self.level_def.mover_ranges.query_bounds(bounds, |mover| {
            let positions = &self.graph.movers[mover as usize];
            let own = self.level_def.mover_defs[mover as usize].bounds;
            let reaches = |&position: &u8| {
                positions.can_change() && own.translated(positions.offset(position)).intersects(bounds)
            };
            found.extend(
                (0..positions.offsets.len() as u8).filter(reaches).map(|position| Placement { mover, position }),
            );
        });
        found.sort_unstable_by_key(|placement| (placement.mover, placement.position));
        found
    }

    /// What a body stands on, given the supports that were gathered.
    pub fn support_of(ground: Collider, supports: [Support; 2]) -> Support {
        let is_under = |support: &Support| support.mover().map(Collider::Mover) == Some(ground);
        supports.into_iter().find(is_under).unwrap_or(Support::World)
    }

    fn hazard_at(&self, feet: Vec3) -> Hazard {
        let mut hazard = match self.level_def.collision_model.liquid_at(feet + vec3(0.0, 0.1, 0.0)) {
            Some(Contents::Lava) => Hazard::Deadly,
            Some(Contents::Slime) => Hazard::Harmful,
            _ => Hazard::None,
        };
        self.volumes.query_bounds(&body_box(feet, STANDING_HEIGHT), |index| {
            if let TriggerEffect::Hurt(damage) = self.level_def.triggers[index as usize].effect {
                let is_deadly = damage >= DEADLY_DAMAGE && !self.is_removable(index);
                hazard = hazard.max(if is_deadly { Hazard::Deadly } else { Hazard::Harmful });
            }
        });
        hazard
    }

    fn is_removable(&self, trigger: u32) -> bool {
        let mut names = self.level_def.target_links.iter().filter_map(|link| link.kill_target);
        names.any(|name| self.level_def.objects_by_name[name as usize].contains(&ObjectId::Trigger(trigger)))
    }

    fn node_at(&mut self, place: Place) -> Option<u32> {
        let is_same = |&node: &u32| {
            let known = self.graph.place(node);
            known.support == place.support
                && (known.feet.y - place.feet.y).abs() < if known.support == Support::Liquid { 1.2 } else { 1.9 }
        };
        let column = column_of(place.feet);
        if let Some(known) = self.graph.columns.get(&column).and_then(|nodes| nodes.iter().copied().find(is_same)) {
            return Some(known);
        }
        let index = Some(self.graph.nodes.len()).filter(|&count| count < MAX_NODES)? as u32;
        self.graph.nodes.push(Node { place, hazard: self.hazard_at(place.feet), links: 0..0 });
        self.graph.columns.entry(column).or_default().push(index);
        Some(index)
    }

    /// The triggers that a path enters, in order, each with the index of the path's next point and the feet's position.
    pub fn triggers_along(&self, path: &[Vec3], height: f32) -> Vec<(usize, Vec3, u32)> {
        let mut entered = Vec::new();
        let swept = Bounds::enclosing(path.iter().map(|&feet| body_box(feet, height)));
        self.volumes.query_bounds(&swept, |index| {
            let Some(Bounds { min, max }) = self.level_def.triggers[index as usize].bounds else { return };
            let side = BODY_HALF_WIDTH - 0.02;
            let grown = Bounds { min: min - vec3(side, height, side), max: max + vec3(side, 0.0, side) };
            let crossing = |(next, pair): (usize, &[Vec3])| {
                grown
                    .intersect_segment(pair[0], pair[1])
                    .map(|fraction| (next, fraction, pair[0].lerp(pair[1], fraction), index))
            };
            entered.extend((1..).zip(path.windows(2)).find_map(crossing));
        });
        entered.sort_unstable_by_key(|&(next, fraction, _, index)| (next, fraction.to_bits(), index));
        entered.into_iter().map(|(next, _, feet, index)| (next, feet, index)).collect()
    }

    /// Adds the link that a move makes, which may end early in a teleporter or an exit.
    pub fn add_trial(&mut self, trial @ &Trial { kind, path, height, support }: &Trial) {
        let end = path[path.len() - 1];
        for (next, feet, index) in self.triggers_along(path, height) {
            let trigger = &self.level_def.triggers[index as usize];
            let cut: Vec<_> = path[..next].iter().copied().chain([feet]).collect();
            let shortened = Trial { path: &cut, support: None, ..*trial };
            let inwards = trigger.bounds.map_or(feet, |bounds| bounds.expanded(-0.3).closest_point(feet));
            match trigger.effect {
                TriggerEffect::Exit(_) => {
                    if let Some(gates) = self.obstacles_on(&shortened) {
                        self.add_link(&shortened, EXIT, Some(inwards), gates);
                    }
                    return;
                }
                TriggerEffect::Teleport { feet: arrival, .. } => {
                    let gate = trigger.needs_activation.then_some(Gate::Teleporter(index));
                    if let Some(mut gates) = self.obstacles_on(&shortened)
                        && let Some(to) = self.arrival_at(arrival).and_then(|place| self.node_at(place))
                    {
                        gates.extend(gate);
                        self.add_link(&shortened, to, Some(inwards), gates);
                    }
                    if gate.is_none() && !self.is_removable(index) {
                        return;
                    }
                }
                TriggerEffect::Push(_) if self.via.is_none() && kind != Move::Leap => {
                    self.via = Some(inwards);
                    self.follow_push(&cut);
                    self.via = None;
                    return;
                }
                _ => {}
            }
        }
        let Some(support) = support else { return };
        let is_in_danger = self.graph.nodes[self.from as usize].hazard == Hazard::Deadly;
        if (is_in_danger || self.hazard_at(end) != Hazard::Deadly)
            && let Some(gates) = self.obstacles_on(trial)
            && let Some(to) = self.node_at(Place { feet: end, support })
        {
            self.add_link(trial, to, None, gates);
        }
    }

    fn add_link(&mut self, trial: &Trial, to: u32, trigger_point: Option<Vec3>, mut gates: Vec<Gate>) {
        let start = self.graph.place(self.from);
        let Node { place: end, hazard, .. } = self.graph.nodes[to as usize];
        let is_known = |link: &Link| link.to == to && link.kind == trial.kind && link.gates.is_empty();
        let first_link = self.graph.nodes[self.from as usize - 1].links.end as usize;
        if to == self.from || self.graph.links[first_link..].iter().any(is_known) {
            return;
        }
        match trial.support {
            Some(Support::Mover(placement)) if Support::Mover(placement) != start.support => {
                // Whoever stands on a lift sets it off.
                let is_a_lift = self.level_def.mover_defs[placement.mover as usize].kind == MoverKind::Lift;
                let needs_gate = !(trial.kind == Move::Ride && is_a_lift && placement.position > 0);
                gates.extend(needs_gate.then_some(Gate::Mover(placement.mover, placement.as_set())));
            }
            _ => {}
        }
        let first_gate = self.graph.gates.len() as u32;
        self.graph.gates.extend(gates);
        let aim = trigger_point.unwrap_or(end.feet);
        let (length_factor, extra) = match trial.kind {
            Move::Walk => (1.0, 0.0),
            Move::Crawl => (4.0, 0.0),
            Move::Swim => (1.6, 0.0),
            Move::Climb => (1.0, 8.0),
            Move::Drop => (1.0, 12.0),
            Move::Leap => (3.0, 30.0),
            Move::Ride => (1.0, 3.0),
        };
        let hazard_factor = if hazard == Hazard::None { 1.0 } else { 10.0 };
        self.graph.links.push(Link {
            to,
            kind: trial.kind,
            aim,
            ends_in_trigger: trigger_point.is_some(),
            via: self.via,
            cost: (start.feet.distance(aim) * length_factor + extra) * hazard_factor,
            gates: first_gate..self.graph.gates.len() as u32,
        });
    }

    /// The gates of the movers that can be in a move's way. `None` if one of them always is.
    fn obstacles_on(&self, trial: &Trial) -> Option<Vec<Gate>> {
        // Whatever is lower than a step can be walked over, but not stood in.
        let path: Vec<_> = trial.path.iter().map(|&feet| feet + vec3(0.0, STEP_HEIGHT, 0.0)).collect();
        let height = trial.height - STEP_HEIGHT - 0.05;
        let floors = [self.graph.place(self.from).support.mover(), trial.support.and_then(Support::mover)];
        let mut gates: Vec<Gate> = Vec::new();
        let mut obstacle = CollisionSet::default();
        let empty = obstacle.mark();
        for placement in
            self.placements_in(&Bounds::enclosing(trial.path.iter().map(|&feet| body_box(feet, trial.height))))
        {
            let Placement { mover, position } = placement;
            let positions = &self.graph.movers[mover as usize];
            obstacle.rewind_to(empty);
            self.level_def.add_mover_collision(&mut obstacle, mover, positions.offset(position));
            let blocks = |pair: &[Vec3]| {
                obstacle.overlapping(pair[1], height, -0.05).next().is_some()
                    || obstacle.sweep(pair[0], height, pair[1] - pair[0]).is_some()
            };
            let end = trial.path[trial.path.len() - 1];
            let covers_end = trial.support.is_some() && obstacle.overlapping(end, trial.height, -0.3).next().is_some();
            if floors.contains(&Some(mover)) || !(covers_end || path.windows(2).any(blocks)) {
                continue;
            }
            if !matches!(gates.last(), Some(&Gate::Mover(last, _)) if last == mover) {
                gates.push(Gate::Mover(mover, positions.all() | if positions.is_removable { REMOVED } else { 0 }));
            }
            if let Some(Gate::Mover(_, allowed)) = gates.last_mut() {
                *allowed &= !placement.as_set();
            }
        }
        gates.iter().all(|gate| !matches!(gate, Gate::Mover(_, 0))).then_some(gates)
    }

    /// Where a body comes to rest after a teleporter.
    fn arrival_at(&mut self, feet: Vec3) -> Option<Place> {
        self.gather(&body_box(feet, STANDING_HEIGHT).expanded(3.0), [Support::World; 2]);
        let nearby = [0.0, 0.8, 1.8].into_iter().flat_map(|far| {
            [vec3(far, 0.0, 0.0), vec3(-far, 0.0, 0.0), vec3(0.0, 0.0, far), vec3(0.0, 0.0, -far), vec3(0.0, far, 0.0)]
        });
        let feet = nearby.map(|aside| feet + aside).find(|&feet| self.fits(feet, CROUCHING_HEIGHT))?;
        let landings = self.landings_below(feet, CROUCHING_HEIGHT);
        let is_at_rest = |place: &Place| !matches!(place.support, Support::Mover(Placement { position: 1.., .. }));
        landings.into_iter().filter(is_at_rest).max_by(|a, b| a.feet.y.total_cmp(&b.feet.y))
    }

    /// Links a node on a mover to the same spot at each position that the mover can go to next.
    pub fn try_rides(&mut self, Place { feet, support }: Place) {
        let Support::Mover(Placement { mover, position }) = support else { return };
        let def = &self.level_def.mover_defs[mover as usize];
        let positions = &self.graph.movers[mover as usize];
        let offset = positions.offset(position);
        let margin = def.bounds.size().map(|side| -(side / 2.0 - 0.6).clamp(0.0, 1.8));
        let middle = def.bounds.translated(offset).expanded_by(without_y(margin));
        let next =
            Some(usize::from(position) + 1).filter(|&next| next < positions.offsets.len()).or(positions.loops_to);
        let goes_back = def.kind == MoverKind::Door
            || def.kind == MoverKind::Lift && (def.needs_activation || def.rider_wait_ticks.is_none());
        let previous = usize::from(position).checked_sub(1).filter(|_| goes_back);
        if without_y(middle.closest_point(feet) - feet).magnitude()
            > if def.kind == MoverKind::Lift { 0.0 } else { NODE_SPACING / 2.0 }
        {
            return;
        }
        for position in next.into_iter().chain(previous).map(|position| position as u8) {
            let delta = self.graph.movers[mover as usize].offset(position) - offset;
            self.gather(
                &body_box(feet, STANDING_HEIGHT).union(&body_box(feet + delta, STANDING_HEIGHT)).expanded(0.1),
                [Support::World; 2],
            );
            // A platform may sink a little below the floor that it serves.
            let raised = feet + vec3(0.0, 0.9, 0.0);
            let support = Some(Support::Mover(Placement { mover, position }));
            let is_clear = self.collision.sweep(raised, CROUCHING_HEIGHT, delta).is_none();
            let end = if is_clear { feet + delta } else { self.collision.sweep_end(raised, CROUCHING_HEIGHT, delta) };
            self.add_trial(&Trial {
                kind: Move::Ride,
                path: &[feet, end],
                height: STANDING_HEIGHT,
                support: support.filter(|_| is_clear),
            });
        }
    }
}
