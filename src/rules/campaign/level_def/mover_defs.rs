//! Definitions of doors, lifts, switches and other brush entities that can move or vanish.

use super::entity_keys::EntityKeys;
use crate::geometry::{Bounds, Bvh, Vec3};
use crate::rules::campaign::DoorKey;
use cgmath::{InnerSpace, Zero, vec3};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoverKind {
    Door,
    Lift,
    Switch,
    Train,
    Fixed,
}

/// A point on a mover's path, as an offset from where the mover was built.
#[derive(Clone, Copy, Debug)]
pub struct MoverStop {
    pub offset: Vec3,
    /// How long the mover waits here. `None` means until it is activated again.
    pub wait_ticks: Option<u32>,
}

/// What a mover does to a body that is in its way.
#[derive(Clone, Copy, Debug)]
pub struct Crush {
    pub damage: i32,
    /// How often the damage is done while the mover presses on. With `None` it is done once, and the mover turns back.
    pub per_second: Option<u32>,
}

/// The runes for which a wall is there.
#[derive(Clone, Copy, Debug)]
pub enum RuneGate {
    AnyOf(u8),
    UntilAll,
}

impl RuneGate {
    pub fn is_shut(self, runes: u8) -> bool {
        match self {
            Self::AnyOf(wanted) => runes & wanted != 0,
            Self::UntilAll => runes != 0b1111,
        }
    }
}

pub struct MoverDef {
    pub kind: MoverKind,
    pub model: u32,
    /// The index of the mover's name.
    pub name: Option<u32>,
    /// An earlier member of the mover's team has the same name.
    pub repeats_name: bool,
    /// The mover's bounds where it was built.
    pub bounds: Bounds,
    pub brushes: Vec<u32>,
    /// The mover's path. It rests at the first stop.
    pub stops: Vec<MoverStop>,
    /// The index of the stop that a train goes to from its last one.
    pub loops_to: Option<usize>,
    pub speed: f32,
    pub key: Option<DoorKey>,
    pub toggles: bool,
    pub is_shootable: bool,
    /// The damage that sets off a mover that can be shot.
    pub health: u32,
    /// `None` under rules 1, which have one way of crushing.
    pub crush: Option<Crush>,
    /// The mover ignores its name until it is back at rest.
    pub needs_rest: bool,
    /// A train that has stopped never starts again.
    pub starts_once: bool,
    /// How long a lift stays up after it was last stood on. With `None`, standing on it does not keep it up.
    pub rider_wait_ticks: Option<u32>,
    pub carries_enemies: bool,
    pub rune_gate: Option<RuneGate>,
    /// The mover waits for its name to be fired.
    pub needs_activation: bool,
    /// The index of the team's first mover. Doors that touch form a team, and move together.
    pub leader: u32,
    /// A leader's team, itself included. Empty in the other members.
    pub team: Vec<u32>,
    joins_team: bool,
    pub link: u32,
}

impl MoverDef {
    /// `path` is a train's corners, and the index of the corner that the last leads back to.
    pub fn new(
        keys: EntityKeys,
        model: u32,
        bounds: Bounds,
        link: u32,
        path: (Vec<EntityKeys>, Option<usize>),
    ) -> Self {
        let direction = keys.direction();
        let size = bounds.size();
        let length_along = |direction: Vec3| direction.map(f32::abs).dot(size);
        let stop = |offset, wait| MoverStop { offset, wait_ticks: wait };
        let rest = stop(Vec3::zero(), Some(0));
        let needs_activation = keys.text("targetname").is_some();
        let mut def = Self {
            kind: MoverKind::Fixed,
            model,
            name: None,
            repeats_name: false,
            bounds,
            brushes: Vec::new(),
            stops: vec![rest],
            loops_to: None,
            speed: keys.length("speed", 100.0).abs(),
            key: None,
            toggles: false,
            is_shootable: keys.number("health", 0.0) > 0.0,
            health: 1,
            crush: None,
            needs_rest: false,
            starts_once: false,
            rider_wait_ticks: Some(200),
            carries_enemies: false,
            rune_gate: None,
            needs_activation,
            leader: 0,
            team: Vec::new(),
            joins_team: false,
            link,
        };
        match keys.class() {
            "func_door" => {
                let travel = direction * (length_along(direction) - keys.length("lip", 8.0));
                let [near, far] = if keys.has_flag(1) { [travel, Vec3::zero()] } else { [Vec3::zero(), travel] };
                def.key = [(8, DoorKey::Gold), (16, DoorKey::Silver)]
                    .into_iter()
                    .find(|key| keys.has_flag(key.0))
                    .map(|key| key.1);
                def.kind = MoverKind::Door;
                def.joins_team = !keys.has_flag(4);
                def.toggles = keys.has_flag(32);
                let wait = keys.ticks("wait", 3.0).filter(|_| def.key.is_none() && !def.toggles);
                def.stops = vec![MoverStop { offset: near, ..rest }, stop(far, wait)];
            }
            "func_door_secret" => {
                let right = vec3(direction.z, 0.0, -direction.x) * if keys.has_flag(2) { -1.0 } else { 1.0 };
                let aside = if keys.has_flag(4) { -Vec3::unit_y() } else { right };
                let back = aside * keys.length("t_width", 10.0 * f64::from(length_along(aside)));
                let open = back + direction * keys.length("t_length", 10.0 * f64::from(length_along(direction)));
                let wait = keys.ticks("wait", 5.0).filter(|_| !keys.has_flag(1));
                def.kind = MoverKind::Door;
                def.speed = 5.0;
                def.is_shootable = !needs_activation || keys.has_flag(16);
                def.stops.extend([stop(back, Some(50)), stop(open, wait)]);
            }
            "func_plat" => {
                let depth = keys.length("height", 10.0 * f64::from(size.y) - 8.0);
                def.kind = MoverKind::Lift;
                def.speed = keys.length("speed", 150.0).abs();
                def.stops = vec![MoverStop { offset: vec3(0.0, -depth, 0.0), ..rest }, stop(Vec3::zero(), Some(200))];
            }
            "func_button" => {
                def.kind = MoverKind::Switch;
                def.speed = keys.length("speed", 40.0).abs();
                def.stops.push(stop(
                    direction * (length_along(direction) - keys.length("lip", 4.0)),
                    keys.ticks("wait", 1.0),
                ));
            }
            "func_train" => {
                let at_corner = |corner: &EntityKeys| {
                    stop(corner.origin().unwrap_or(bounds.min) - bounds.min, corner.ticks("wait", 0.0))
                };
                if !path.0.is_empty() {
                    def.kind = MoverKind::Train;
                    def.loops_to = path.1;
                    def.stops = path.0.iter().map(at_corner).collect();
                }
            }
            _ => {}
        }
        def
    }

    /// Adds the keys, spawn flags and times that rules 1 leave out.
    pub fn with_quake_keys(mut self, keys: EntityKeys) -> Self {
        /// Quake hurts in each of its frames, of which it runs this many in a second.
        const EVERY_FRAME: u32 = 72;
        let damage = keys.number("dmg", 2.0).clamp(0.0, 10_000.0) as i32;
        self.health = keys.number("health", 1.0).max(1.0) as u32;
        self.crush = Some(Crush { damage, per_second: Some(2) });
        match keys.class() {
            "func_door" => {
                let presses_on = self.key.is_some() || keys.ticks("wait", 3.0).is_none();
                self.crush = Some(Crush { damage, per_second: presses_on.then_some(EVERY_FRAME) });
            }
            "func_door_secret" => {
                self.health = 1;
                self.needs_rest = true;
                self.stops[1].wait_ticks = Some(100);
            }
            "func_plat" => {
                self.crush = Some(Crush { damage: 1, per_second: None });
                self.stops[1].wait_ticks = keys.ticks("pause", 3.0).or(Some(0));
                self.rider_wait_ticks = keys.ticks("pause", 1.0).filter(|_| !keys.has_flag(1));
                self.carries_enemies = !keys.has_flag(64);
            }
            "func_button" => self.crush = Some(Crush { damage: 0, per_second: Some(1) }),
            "func_train" => {
                self.starts_once = true;
                for stop in &mut self.stops {
                    stop.wait_ticks = stop.wait_ticks.map(|ticks| if ticks == 0 { 10 } else { ticks });
                }
            }
            "func_episodegate" => self.rune_gate = Some(RuneGate::AnyOf(keys.0.spawn_flags() as u8 & 0b1111)),
            "func_bossgate" => self.rune_gate = Some(RuneGate::UntilAll),
            _ => {}
        }
        self.is_shootable &= matches!(self.kind, MoverKind::Door | MoverKind::Switch);
        self
    }

    pub fn with_name(self, name: Option<u32>) -> Self {
        Self { name, ..self }
    }

    /// The offset of the first stop.
    pub fn rest_offset(&self) -> Vec3 {
        self.stops[0].offset
    }

    pub fn far_offset(&self) -> Vec3 {
        self.stops[self.stops.len() - 1].offset
    }

    /// A box round every position that the mover can take.
    pub fn travel_bounds(&self) -> Bounds {
        Bounds::enclosing(self.stops.iter().map(|stop| self.bounds.translated(stop.offset)))
    }

    /// Whether the mover is a door that opens for anyone who comes near.
    pub fn is_automatic(&self) -> bool {
        self.kind == MoverKind::Door && !self.needs_activation && !self.is_shootable && self.key.is_none()
    }
}

/// Joins doors that touch into teams, whose members then share what opens them.
pub fn form_teams(mover_defs: &mut [MoverDef]) {
    let joinable =
        Bvh::new((0..).zip(&*mover_defs).filter(|(_, door)| door.joins_team).map(|(index, door)| (index, door.bounds)));
    let mut is_taken = vec![false; mover_defs.len()];
    for leader in 0..mover_defs.len() as u32 {
        if std::mem::replace(&mut is_taken[leader as usize], true) {
            continue;
        }
        let mut team = vec![leader];
        let mut visited = 0;
        while let Some(door) =
            team.get(visited).map(|&member| &mover_defs[member as usize]).filter(|door| door.joins_team)
        {
            joinable.query_bounds(&door.bounds.expanded(1e-3), |other| {
                team.extend((!std::mem::replace(&mut is_taken[other as usize], true)).then_some(other));
            });
            visited += 1;
        }
        team.sort_unstable();
        let members = || team.iter().map(|&member| &mover_defs[member as usize]);
        let shared = (
            members().any(|door| door.needs_activation),
            members().any(|door| door.is_shootable),
            members().find_map(|door| door.key),
        );
        let mut names = BTreeSet::new();
        for &member in &team {
            let door = &mut mover_defs[member as usize];
            door.repeats_name = !names.insert(door.name);
            door.leader = leader;
            (door.needs_activation, door.is_shootable, door.key) = shared;
        }
        mover_defs[leader as usize].team = team;
    }
}
