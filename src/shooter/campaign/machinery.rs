//! Doors, lifts, switches and trains in motion, and the bodies that they carry or push.

use super::plan::{Fixture, Gear, Thing};
use super::turn::Turn;
use super::vicinity::{CONTACT, Matter};
use super::walker::Walker;
use super::{Event, Noise, PlayerId, State};
use crate::geometry::{Bounds, Vec3, flat, unit};
use crate::input::TICK_SECONDS;
use cgmath::{InnerSpace, Zero, vec3};

const CRUSH_DAMAGE: i32 = 4;
const CRUSH_TICKS: u32 = 40;
/// How long a lift waits after a hard landing, so that a player who fell down the shaft can step off.
const TIME_TO_STEP_OFF: u32 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Resting,
    Going,
    /// The mover is at its last stop.
    Waiting,
    Returning,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub phase: Phase,
    /// The offset from where the mover was built, now and a tick ago.
    pub offset: Vec3,
    pub last_offset: Vec3,
    /// The index of the stop that the mover is at, or is heading for.
    pub(super) stop: u16,
    /// Ticks before the mover moves on.
    pub(super) pause: u32,
    /// A named lift is held up until its name is fired.
    pub(super) is_held: bool,
}

impl Mover {
    /// An automatic door opens for a body that is within this margin of it.
    const WELCOME: Vec3 = vec3(6.0, 0.8, 6.0);

    pub fn new(fixture: &Fixture) -> Self {
        let is_held = fixture.gear == Gear::Lift && fixture.is_remote;
        let (phase, stop) = match fixture.gear {
            _ if is_held => (Phase::Waiting, 1),
            Gear::Train if !fixture.is_remote => (Phase::Going, 0),
            _ => (Phase::Resting, 0),
        };
        let offset = fixture.stops[usize::from(stop)].offset;
        Self { phase, offset, last_offset: offset, stop, pause: 0, is_held }
    }

    pub fn fits(&self, fixture: &Fixture) -> bool {
        usize::from(self.stop) + usize::from(self.phase == Phase::Returning) < fixture.stops.len()
    }

    /// The mover's offset, or `None` once it has been removed.
    pub fn place(&self) -> Option<Vec3> {
        (self.phase != Phase::Gone).then_some(self.offset)
    }

    /// Returns whether the mover starts to move. One that is waiting restarts its wait instead.
    fn send_out(&mut self, fixture: &Fixture) -> bool {
        match self.phase {
            Phase::Resting if usize::from(self.stop) + 1 < fixture.stops.len() => self.stop += 1,
            Phase::Resting if fixture.loops_to.is_some() => self.stop = fixture.loops_to.unwrap_or(0) as u16,
            Phase::Returning => self.stop += 1,
            Phase::Waiting => self.pause = fixture.stops[usize::from(self.stop)].wait.unwrap_or(0),
            _ => return false,
        }
        let starts = self.phase != Phase::Waiting;
        if starts {
            self.phase = Phase::Going;
            self.pause = 0;
        }
        starts
    }

    fn send_back(&mut self) {
        if matches!(self.phase, Phase::Going | Phase::Waiting) && self.stop > 0 {
            self.phase = Phase::Returning;
            self.stop = self.stop - 1;
            self.pause = 0;
        }
    }

    fn arrive(&mut self, fixture: &Fixture) {
        let stop = usize::from(self.stop);
        let last = fixture.stops.len() - 1;
        let wait = fixture.stops[stop].wait;
        self.pause = wait.unwrap_or(0);
        match self.phase {
            Phase::Returning if stop == 0 => self.phase = Phase::Resting,
            Phase::Returning => self.stop -= 1,
            _ if fixture.gear == Gear::Train => match if stop < last { Some(stop + 1) } else { fixture.loops_to } {
                Some(next) if wait.is_some() => self.stop = next as u16,
                _ => self.phase = Phase::Resting,
            },
            _ if stop == last => self.phase = Phase::Waiting,
            _ => self.stop += 1,
        }
    }
}

/// Whose body a mover pushes.
#[derive(Clone, Copy)]
enum Owner {
    Player(PlayerId),
    Enemy(u32),
}

impl State {
    fn body_of(&mut self, owner: Owner) -> &mut Walker {
        match owner {
            Owner::Enemy(number) => &mut self.enemies[number as usize].body,
            Owner::Player(id) => &mut self.players[id].body,
        }
    }
}

impl Turn<'_> {
    pub fn run_machinery(&mut self) {
        for (number, fixture) in (0..).zip(&self.plan.fixtures) {
            let mover = &mut self.state.movers[number as usize];
            mover.last_offset = mover.offset;
            let comes_back = || !mover.is_held && fixture.stops[usize::from(mover.stop)].wait.is_some();
            match mover.phase {
                Phase::Resting | Phase::Gone => {}
                _ if mover.pause > 0 => mover.pause -= 1,
                Phase::Waiting if comes_back() => {
                    mover.send_back();
                    self.rumble(number);
                }
                Phase::Waiting => {}
                Phase::Going | Phase::Returning => self.advance_mover(number),
            }
        }
    }

    fn rumble(&mut self, number: u32) {
        let fixture = &self.plan.fixtures[number as usize];
        let mover = &self.state.movers[number as usize];
        let noise = match fixture.gear {
            Gear::Switch if mover.phase == Phase::Going => Noise::Switch,
            Gear::Door if fixture.leader == number => Noise::Door,
            Gear::Lift => Noise::Lift,
            _ => return,
        };
        let bounds = fixture.bounds.shifted(mover.offset);
        let listener = &self.state.players[self.state.players.nearest_to(bounds.centre())];
        self.sound(noise, bounds.nearest_to(listener.eye()));
    }

    fn advance_mover(&mut self, number: u32) {
        let fixture = &self.plan.fixtures[number as usize];
        let mover = self.state.movers[number as usize];
        let goal = fixture.stops[usize::from(mover.stop)].offset;
        let step = fixture.speed * TICK_SECONDS;
        let arrives = (goal - mover.offset).magnitude() <= step;
        let offset = if arrives { goal } else { mover.offset + unit(goal - mover.offset) * step };
        if let Err(owner) = self.shove_bodies(number, offset) {
            return self.crush(number, owner);
        }
        let mover = &mut self.state.movers[number as usize];
        mover.offset = offset;
        if arrives {
            mover.arrive(fixture);
        }
        let is_pressed = arrives && fixture.gear == Gear::Switch && mover.phase == Phase::Waiting;
        self.refresh(Thing::Mover(number));
        if is_pressed {
            self.set_off(fixture.wire);
        }
    }

    /// Carries or pushes every body in the mover's path. Fails, moving none, if a living body has nowhere to go.
    fn shove_bodies(&mut self, number: u32, offset: Vec3) -> Result<(), Owner> {
        let near = self.plan.fixtures[number as usize].bounds.shifted(offset).grown(1.0);
        let mut outcome = Ok(());
        for commits in [false, true] {
            let mut shove = |turn: &mut Self, owner: Owner| {
                let is_alive = !matches!(owner, Owner::Enemy(enemy) if turn.state.enemies[enemy as usize].life <= 0);
                match turn.shoved(number, offset, owner) {
                    None if is_alive && !commits => outcome = Err(owner),
                    Some(feet) if commits => {
                        let way = feet - std::mem::replace(&mut turn.state.body_of(owner).feet, feet);
                        if let Owner::Enemy(enemy) = owner
                            && !way.is_zero()
                        {
                            turn.state.enemies[enemy as usize].be_carried(way);
                            turn.refresh(Thing::Enemy(enemy));
                        }
                    }
                    _ => {}
                }
            };
            for id in self.state.players.ids() {
                if near.touches(&self.state.players[id].body.bounds()) {
                    shove(self, Owner::Player(id));
                }
            }
            self.each_in(&near, |turn, thing| {
                if let Thing::Enemy(enemy) = thing {
                    shove(turn, Owner::Enemy(enemy));
                }
            });
            outcome?;
        }
        Ok(())
    }

    /// Where a body ends up when a mover goes to `offset`. `None` if the body would be inside the mover.
    fn shoved(&mut self, number: u32, offset: Vec3, owner: Owner) -> Option<Vec3> {
        let body = *self.state.body_of(owner);
        let matter = Matter::Mover(number);
        let movers = &self.state.movers;
        let vicinity = &mut self.scratch.vicinity;
        let way = offset - movers[number as usize].offset;
        let bounds = body.bounds().grown(way.magnitude() + 0.1);
        self.plan.gather(vicinity, &bounds, |other| movers[other as usize].place().filter(|_| other != number));
        let [carried, pushed] =
            [way, way + unit(way) * CONTACT].map(|way| vicinity.advanced(body.feet, body.height, way));
        self.plan.add_fixture(vicinity, number, offset);
        let is_within = |feet, margin| vicinity.overlapping(feet, body.height, margin).any(|other| other == matter);
        let feet = if body.ground == Some(matter) { carried } else { body.feet };
        if is_within(feet, CONTACT) { Some(pushed).filter(|&feet| !is_within(feet, 0.0)) } else { Some(feet) }
    }

    /// A blocked mover reverses if it can. Otherwise it keeps pressing, and damages the body.
    fn crush(&mut self, number: u32, owner: Owner) {
        let fixture = &self.plan.fixtures[number as usize];
        let phase = self.state.movers[number as usize].phase;
        let yields = phase == Phase::Returning
            || fixture.gear != Gear::Train && fixture.stops[fixture.stops.len() - 1].wait.is_some();
        if yields {
            for &member in &self.plan.fixtures[fixture.leader as usize].team {
                let mover = &mut self.state.movers[member as usize];
                if phase == Phase::Going {
                    mover.send_back()
                } else {
                    _ = mover.send_out(&self.plan.fixtures[member as usize])
                }
            }
        } else if self.state.clock.is_multiple_of(CRUSH_TICKS) {
            match owner {
                Owner::Enemy(enemy) => _ = self.wound_enemy(enemy, 10 * CRUSH_DAMAGE, fixture.bounds.centre(), None),
                Owner::Player(id) => self.hurt_player(id, CRUSH_DAMAGE, None),
            }
        }
    }

    /// Activates a mover and the rest of its team.
    pub fn work_mover(&mut self, number: u32) {
        let leader = self.plan.fixtures[number as usize].leader;
        let team = &self.plan.fixtures[leader as usize].team;
        for &member in team {
            let fixture = &self.plan.fixtures[member as usize];
            let mover = &mut self.state.movers[member as usize];
            let is_out = matches!(mover.phase, Phase::Going | Phase::Waiting);
            if std::mem::take(&mut mover.is_held) || fixture.toggles && is_out {
                mover.send_back();
                self.rumble(member);
            } else if !(fixture.gear == Gear::Switch && is_out) && mover.send_out(fixture) {
                self.rumble(member);
                if fixture.gear == Gear::Door {
                    self.set_off(fixture.wire);
                }
            }
        }
    }

    pub fn shoot_mover(&mut self, number: u32) {
        if self.plan.fixtures[number as usize].is_shot && self.state.movers[number as usize].phase == Phase::Resting {
            self.work_mover(number);
        }
    }

    /// An automatic door opens for any body that is near its closed position.
    fn welcome(&mut self, number: u32, body: &Bounds) {
        let fixture = &self.plan.fixtures[number as usize];
        let phase = self.state.movers[number as usize].phase;
        let is_near = fixture.bounds.shifted(fixture.stops[0].offset).widened(Mover::WELCOME).touches(body);
        if fixture.is_automatic() && is_near && !(fixture.toggles && phase != Phase::Resting) {
            self.work_mover(number);
        }
    }

    pub fn approach_mover(&mut self, number: u32, id: PlayerId, body: &Bounds) {
        let fixture = &self.plan.fixtures[number as usize];
        let mover = self.state.movers[number as usize];
        let bounds = fixture.bounds.shifted(mover.offset);
        let player = &self.state.players[id];
        let is_touched = bounds.grown(0.15).touches(body) && mover.phase == Phase::Resting;
        match fixture.gear {
            Gear::Switch if is_touched && !fixture.is_shot => self.work_mover(number),
            Gear::Lift if player.body.ground == Some(Matter::Mover(number)) && !mover.is_held => {
                let is_well_on =
                    flat(bounds.widened(vec3(-1.65, 0.0, -1.65)).nearest_to(player.body.feet) - player.body.feet)
                        .is_zero();
                let has_stayed = player.landed_at == 0 || self.state.clock > player.landed_at + TIME_TO_STEP_OFF;
                let is_small = bounds.size().x.min(bounds.size().z) < 4.0;
                if mover.phase == Phase::Waiting
                    || mover.phase == Phase::Resting && (is_well_on || is_small) && has_stayed
                {
                    self.work_mover(number);
                }
            }
            Gear::Door if is_touched && fixture.key.is_some_and(|key| self.state.keys.has(key)) => {
                if let Some(key) = fixture.key.filter(|_| self.plan.rules.ruleset().doors_take_keys) {
                    self.state.keys.remove(key);
                }
                self.work_mover(number);
            }
            Gear::Door
                if is_touched
                    && self.state.clock >= player.quiet_until
                    && player.body.ground != Some(Matter::Mover(number)) =>
            {
                let team = self.plan.fixtures[fixture.leader as usize].team.iter();
                let speaker = team
                    .filter_map(|&member| self.plan.wires[self.plan.fixtures[member as usize].wire as usize].speaker)
                    .next();
                let event = fixture.key.map(Event::Locked).or(speaker.map(|entity| Event::Said { entity }));
                if event.is_some() || self.plan.rules.ruleset().keeps_messages_out_of_state {
                    self.state.players[id].quiet_until = self.state.clock + 200;
                }
                if let Some(event) = event {
                    self.tell(event);
                }
            }
            _ => {}
        }
    }

    /// An open door's scene node has left the doorway, so doors are found by their whole ranges of travel.
    pub fn open_doors_near(&mut self, body: &Bounds) {
        let mut near = [0; 8];
        let mut count = 0;
        self.plan.ranges.touching(&body.widened(Mover::WELCOME), |number| {
            if self.plan.fixtures[number as usize].is_automatic() && count < near.len() {
                (near[count], count) = (number, count + 1);
            }
        });
        near[..count].sort_unstable();
        near[..count].iter().for_each(|&number| self.welcome(number, body));
    }
}
