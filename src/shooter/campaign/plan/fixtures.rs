//! Definitions of doors, lifts, switches and other brush entities that can move or vanish.

use super::keys::Keys;
use crate::geometry::{Bounds, Bvh, Vec3};
use crate::shooter::campaign::Key;
use cgmath::{InnerSpace, Zero, vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gear {
    Door,
    Lift,
    Switch,
    Train,
    Fixed,
}

/// A point on a mover's path, as an offset from where the mover was built.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub offset: Vec3,
    /// How long the mover waits here. `None` means until it is activated again.
    pub wait: Option<u32>,
}

pub struct Fixture {
    pub gear: Gear,
    pub model: u32,
    /// The mover's bounds where it was built.
    pub bounds: Bounds,
    pub solids: Vec<u32>,
    /// The mover's path. It rests at the first stop.
    pub stops: Vec<Stop>,
    /// The index of the stop that a train goes to from its last one.
    pub loops_to: Option<usize>,
    pub speed: f32,
    pub key: Option<Key>,
    pub toggles: bool,
    pub is_shot: bool,
    /// The mover waits for its name to be fired.
    pub is_remote: bool,
    /// The index of the team's first mover. Doors that touch form a team, and move together.
    pub leader: u32,
    /// A leader's team, itself included. Empty in the other members.
    pub team: Vec<u32>,
    links: bool,
    pub wire: u32,
}

impl Fixture {
    /// `path` is a train's corners, and the index of the corner that the last leads back to.
    pub fn new(keys: Keys, model: u32, bounds: Bounds, wire: u32, route: (Vec<Keys>, Option<usize>)) -> Self {
        let way = keys.direction();
        let size = bounds.size();
        let length_along = |way: Vec3| way.map(f32::abs).dot(size);
        let stop = |offset, wait| Stop { offset, wait };
        let rest = stop(Vec3::zero(), Some(0));
        let is_remote = keys.text("targetname").is_some();
        let mut fixture = Self {
            gear: Gear::Fixed,
            model,
            bounds,
            solids: Vec::new(),
            stops: vec![rest],
            loops_to: None,
            speed: keys.length("speed", 100.0).abs(),
            key: None,
            toggles: false,
            is_shot: keys.number("health", 0.0) > 0.0,
            is_remote,
            leader: 0,
            team: Vec::new(),
            links: false,
            wire,
        };
        match keys.class() {
            "func_door" => {
                let travel = way * (length_along(way) - keys.length("lip", 8.0));
                let [near, far] = if keys.has_flag(1) { [travel, Vec3::zero()] } else { [Vec3::zero(), travel] };
                fixture.key =
                    [(8, Key::Gold), (16, Key::Silver)].into_iter().find(|key| keys.has_flag(key.0)).map(|key| key.1);
                fixture.gear = Gear::Door;
                fixture.links = !keys.has_flag(4);
                fixture.toggles = keys.has_flag(32);
                let wait = keys.ticks("wait", 3.0).filter(|_| fixture.key.is_none() && !fixture.toggles);
                fixture.stops = vec![Stop { offset: near, ..rest }, stop(far, wait)];
            }
            "func_door_secret" => {
                let right = vec3(way.z, 0.0, -way.x) * if keys.has_flag(2) { -1.0 } else { 1.0 };
                let aside = if keys.has_flag(4) { -Vec3::unit_y() } else { right };
                let back = aside * keys.length("t_width", 10.0 * f64::from(length_along(aside)));
                let open = back + way * keys.length("t_length", 10.0 * f64::from(length_along(way)));
                let wait = keys.ticks("wait", 5.0).filter(|_| !keys.has_flag(1));
                fixture.gear = Gear::Door;
                fixture.speed = 5.0;
                fixture.is_shot = !is_remote || keys.has_flag(16);
                fixture.stops.extend([stop(back, Some(50)), stop(open, wait)]);
            }
            "func_plat" => {
                let depth = keys.length("height", 10.0 * f64::from(size.y) - 8.0);
                fixture.gear = Gear::Lift;
                fixture.speed = keys.length("speed", 150.0).abs();
                fixture.stops = vec![Stop { offset: vec3(0.0, -depth, 0.0), ..rest }, stop(Vec3::zero(), Some(200))];
            }
            "func_button" => {
                fixture.gear = Gear::Switch;
                fixture.speed = keys.length("speed", 40.0).abs();
                fixture.stops.push(stop(way * (length_along(way) - keys.length("lip", 4.0)), keys.ticks("wait", 1.0)));
            }
            "func_train" => {
                let at_corner =
                    |corner: &Keys| stop(corner.origin().unwrap_or(bounds.min) - bounds.min, corner.ticks("wait", 0.0));
                if !route.0.is_empty() {
                    fixture.gear = Gear::Train;
                    fixture.loops_to = route.1;
                    fixture.stops = route.0.iter().map(at_corner).collect();
                }
            }
            _ => {}
        }
        fixture
    }

    pub fn far_offset(&self) -> Vec3 {
        self.stops[self.stops.len() - 1].offset
    }

    /// A box round every position that the mover can take.
    pub fn range(&self) -> Bounds {
        Bounds::enclosing(self.stops.iter().map(|stop| self.bounds.shifted(stop.offset)))
    }

    /// Whether the mover is a door that opens for anyone who comes near.
    pub fn is_automatic(&self) -> bool {
        self.gear == Gear::Door && !self.is_remote && !self.is_shot && self.key.is_none()
    }
}

/// Joins doors that touch into teams, whose members then share what opens them.
pub fn form_teams(fixtures: &mut [Fixture]) {
    let linking =
        Bvh::new((0..).zip(&*fixtures).filter(|(_, door)| door.links).map(|(number, door)| (number, door.bounds)));
    let mut is_taken = vec![false; fixtures.len()];
    for leader in 0..fixtures.len() as u32 {
        if std::mem::replace(&mut is_taken[leader as usize], true) {
            continue;
        }
        let mut team = vec![leader];
        let mut asked = 0;
        while let Some(door) = team.get(asked).map(|&member| &fixtures[member as usize]).filter(|door| door.links) {
            linking.touching(&door.bounds.grown(1e-3), |other| {
                team.extend((!std::mem::replace(&mut is_taken[other as usize], true)).then_some(other));
            });
            asked += 1;
        }
        team.sort_unstable();
        let members = || team.iter().map(|&member| &fixtures[member as usize]);
        let shared = (
            members().any(|door| door.is_remote),
            members().any(|door| door.is_shot),
            members().find_map(|door| door.key),
        );
        for &member in &team {
            let door = &mut fixtures[member as usize];
            door.leader = leader;
            (door.is_remote, door.is_shot, door.key) = shared;
        }
        fixtures[leader as usize].team = team;
    }
}
