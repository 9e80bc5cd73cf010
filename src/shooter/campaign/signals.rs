//! Triggers, and the signals by which one object activates its targets.

use super::plan::{Effect, Thing};
use super::turn::Turn;
use super::{Event, Phase, PlayerId, Progress};
use crate::geometry::{Bounds, Vec3, heading};

/// Without a limit, relays that target each other could multiply their signals for ever.
const MOST_SIGNALS: usize = 512;
/// How long a named teleporter works after its name is fired.
const ARMED_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sensor {
    pub is_spent: bool,
    pub(super) ready_at: u32,
    pub(super) armed_until: u32,
    pub(super) count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal {
    pub wire: u32,
    pub(super) due: u32,
}

impl Turn<'_> {
    pub fn set_off(&mut self, wire: u32) {
        let source = &self.plan.wires[wire as usize];
        let signals = &mut self.state.signals;
        // A signal is part of the state, so it must be queued whether or not it carries a message.
        let is_always_queued = self.plan.rules.ruleset().keeps_messages_out_of_state;
        let does_anything = is_always_queued || source.fires.or(source.removes).or(source.speaker).is_some();
        if does_anything && signals.len() < MOST_SIGNALS {
            signals.push(Signal { wire, due: self.state.clock.saturating_add(source.delay) });
        }
    }

    /// Delivers the signals that are due. Any signals that those raise wait for the next tick.
    pub fn pass_signals(&mut self) {
        let mut place = 0;
        for _ in 0..self.state.signals.len() {
            if self.state.signals[place].due > self.state.clock {
                place += 1;
                continue;
            }
            let wire = &self.plan.wires[self.state.signals.remove(place).wire as usize];
            if let Some(entity) = wire.speaker.filter(|_| !wire.is_quiet) {
                self.tell(Event::Said { entity });
            }
            let named = |name: Option<u32>| name.map_or(&[][..], |name| &self.plan.named[name as usize]);
            named(wire.removes).iter().for_each(|&thing| self.remove(thing));
            let fired = named(wire.fires);
            for (place, &thing) in fired.iter().enumerate() {
                // A team that toggles must not be activated once for each of its doors.
                let leader = |thing| {
                    if let Thing::Mover(number) = thing {
                        Some(self.plan.fixtures[number as usize].leader)
                    } else {
                        None
                    }
                };
                if leader(thing).is_none() || fired[..place].iter().all(|&other| leader(other) != leader(thing)) {
                    self.fire(thing);
                }
            }
        }
    }

    fn remove(&mut self, thing: Thing) {
        match thing {
            Thing::Mover(number) => self.state.movers[number as usize].phase = Phase::Gone,
            Thing::Trigger(number) => self.state.sensors[number as usize].is_spent = true,
            Thing::Item(number) => self.state.items[number as usize].at = None,
            Thing::Enemy(number) => self.state.enemies[number as usize].vanish(),
            Thing::Bolt(_) => {}
        }
        self.refresh(thing);
    }

    fn fire(&mut self, thing: Thing) {
        match thing {
            Thing::Mover(number) => self.work_mover(number),
            Thing::Enemy(number) => self.summon(number),
            Thing::Trigger(number) => {
                let sensor = &mut self.state.sensors[number as usize];
                match self.plan.triggers[number as usize].effect {
                    Effect::Teleport { .. } => sensor.armed_until = self.state.clock + ARMED_TICKS,
                    Effect::Count(needed) if !sensor.is_spent => {
                        sensor.count += 1;
                        match needed.saturating_sub(sensor.count) {
                            0 => self.trip(number, None),
                            left => self.tell(Event::Counted { left }),
                        }
                    }
                    Effect::Signal | Effect::Secret => self.trip(number, None),
                    _ => {}
                }
            }
            Thing::Item(_) | Thing::Bolt(_) => {}
        }
    }

    pub fn touch_trigger(&mut self, number: u32, id: PlayerId, body: &Bounds) {
        let trigger = &self.plan.triggers[number as usize];
        let is_armed = !trigger.is_remote || self.state.clock < self.state.sensors[number as usize].armed_until;
        if is_armed && !trigger.is_shot && trigger.bounds.is_some_and(|bounds| bounds.touches(body)) {
            self.trip(number, Some(id));
        }
    }

    pub fn shoot_trigger(&mut self, number: u32, from: Vec3, to: Vec3) {
        let trigger = &self.plan.triggers[number as usize];
        if trigger.is_shot && trigger.bounds.is_some_and(|bounds| bounds.entered_by(from, to).is_some()) {
            self.trip(number, None);
        }
    }

    /// `toucher` is `None` when a signal or a shot sets the trigger off.
    fn trip(&mut self, number: u32, toucher: Option<PlayerId>) {
        let trigger = &self.plan.triggers[number as usize];
        let sensor = &mut self.state.sensors[number as usize];
        if sensor.is_spent || self.state.clock < sensor.ready_at {
            return;
        }
        sensor.is_spent = trigger.rest.is_none();
        sensor.ready_at = self.state.clock.saturating_add(trigger.rest.unwrap_or(0));
        self.refresh(Thing::Trigger(number));
        match (&trigger.effect, toucher) {
            (&Effect::Hurt(damage), Some(id)) => return self.hurt_player(id, damage, None),
            (&Effect::Teleport { feet, yaw }, Some(id)) => return self.teleport(id, feet, yaw),
            (&Effect::Push(velocity), Some(id)) => {
                let body = &mut self.state.players[id].body;
                return (body.velocity, body.ground) = (velocity, None);
            }
            (Effect::Secret, _) => {
                self.state.secrets_found += 1;
                self.tell(Event::FoundSecret);
            }
            (Effect::Exit(_), Some(id)) if self.state.progress == Progress::Playing => {
                self.state.players[id].hands.lower_scope();
                self.state.progress = Progress::Won { ticks: 0, exit: Some(number) };
            }
            _ => {}
        }
        self.set_off(trigger.wire);
    }

    fn teleport(&mut self, id: PlayerId, feet: Vec3, yaw: f32) {
        let player = &mut self.state.players[id];
        let movers = &self.state.movers;
        let place = (feet, player.body.height);
        let room =
            self.plan.room_near(&mut self.scratch.vicinity, self.tree, place, |number| movers[number as usize].place());
        if let Some(feet) = room {
            player.body.feet = feet;
            player.body.velocity = heading(yaw) * 15.0;
            player.body.ground = None;
            player.yaw = yaw;
            player.pitch = 0.0;
            self.tell(Event::Teleported);
        }
    }
}
