//! Triggers, and the signals by which one object activates its targets.

use super::explosions::Barrel;
use super::level_def::{ObjectId, TriggerEffect};
use super::tick::TickContext;
use super::{CampaignEvent, DamageSource, LevelStatus, MoverPhase, PlayerId};
use crate::geometry::{Bounds, Vec3, yaw_to_direction};

/// Without a limit, relays that target each other could multiply their signals for ever.
const MAX_SIGNALS: usize = 512;
/// How long a named teleporter works after its name is fired.
const ARMED_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TriggerState {
    pub is_spent: bool,
    pub(super) ready_at: u32,
    pub(super) armed_until: u32,
    pub(super) count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal {
    pub link: u32,
    pub(super) due_at: u32,
}

impl TickContext<'_> {
    pub fn fire_targets(&mut self, link: u32) {
        let source = &self.level_def.target_links[link as usize];
        let signals = &mut self.state.signals;
        // A signal is part of the state, so it must be queued whether or not it carries a message.
        let is_always_queued = self.level_def.rules.ruleset().keeps_messages_out_of_state;
        let does_anything =
            is_always_queued || source.target.or(source.kill_target).or(source.message_entity).is_some();
        if does_anything && signals.len() < MAX_SIGNALS {
            signals.push(Signal { link, due_at: self.state.clock.saturating_add(source.delay_ticks) });
        }
    }

    /// Delivers the signals that are due. Any signals that those raise wait for the next tick.
    pub fn dispatch_signals(&mut self) {
        let mut slot = 0;
        for _ in 0..self.state.signals.len() {
            if self.state.signals[slot].due_at > self.state.clock {
                slot += 1;
                continue;
            }
            let link = self.state.signals.remove(slot).link;
            self.state.record_link(link);
            let link = &self.level_def.target_links[link as usize];
            if let Some(entity) = link.message_entity.filter(|_| !link.skips_message) {
                self.emit(CampaignEvent::Message { entity });
            }
            let objects_named =
                |name: Option<u32>| name.map_or(&[][..], |name| &self.level_def.objects_by_name[name as usize]);
            objects_named(link.kill_target).iter().for_each(|&object| self.remove_object(object));
            if let Some(is_toggled) = link.target.and_then(|name| self.state.toggled_names.get_mut(name as usize)) {
                *is_toggled ^= true;
            }
            let fired = objects_named(link.target);
            for (slot, &object) in fired.iter().enumerate() {
                // A team that toggles must not be activated once for each of its doors.
                let leader = |object| {
                    if let ObjectId::Mover(index) = object {
                        Some(self.level_def.mover_defs[index as usize].leader)
                    } else {
                        None
                    }
                };
                if leader(object).is_none() || fired[..slot].iter().all(|&other| leader(other) != leader(object)) {
                    self.activate(object);
                }
            }
        }
    }

    fn remove_object(&mut self, object: ObjectId) {
        match object {
            ObjectId::Mover(index) => self.state.movers[index as usize].phase = MoverPhase::Removed,
            ObjectId::Trigger(index) => self.state.trigger_states[index as usize].is_spent = true,
            ObjectId::Item(index) => self.state.items[index as usize].position = None,
            ObjectId::Enemy(index) => self.state.enemies[index as usize].despawn(),
            ObjectId::Barrel(index) => self.state.barrels[index as usize] = Barrel::Gone,
            ObjectId::Projectile(_) => {}
        }
        self.update_scene_node(object);
    }

    fn activate(&mut self, object: ObjectId) {
        match object {
            ObjectId::Mover(index) => self.activate_mover(index),
            ObjectId::Enemy(index) => self.activate_enemy(index),
            ObjectId::Barrel(index) => self.damage_barrel(index, i32::MAX, DamageSource::World),
            ObjectId::Trigger(index) => {
                let trigger_state = &mut self.state.trigger_states[index as usize];
                match self.level_def.triggers[index as usize].effect {
                    TriggerEffect::Teleport { .. } => trigger_state.armed_until = self.state.clock + ARMED_TICKS,
                    TriggerEffect::Count(needed) if !trigger_state.is_spent => {
                        trigger_state.count += 1;
                        match needed.saturating_sub(trigger_state.count) {
                            0 => self.fire_trigger(index, None),
                            remaining => self.emit(CampaignEvent::CounterAdvanced { remaining }),
                        }
                    }
                    TriggerEffect::Signal | TriggerEffect::Secret | TriggerEffect::Fog(_) => {
                        self.fire_trigger(index, None)
                    }
                    _ => {}
                }
            }
            ObjectId::Item(_) | ObjectId::Projectile(_) => {}
        }
    }

    pub fn touch_trigger(&mut self, index: u32, id: PlayerId, body: &Bounds) {
        let trigger = &self.level_def.triggers[index as usize];
        let is_armed =
            !trigger.needs_activation || self.state.clock < self.state.trigger_states[index as usize].armed_until;
        if is_armed && !trigger.is_shootable && trigger.bounds.is_some_and(|bounds| bounds.intersects(body)) {
            self.fire_trigger(index, Some(id));
        }
    }

    pub fn shoot_trigger(&mut self, index: u32, from: Vec3, to: Vec3) {
        let trigger = &self.level_def.triggers[index as usize];
        if trigger.is_shootable && trigger.bounds.is_some_and(|bounds| bounds.intersect_segment(from, to).is_some()) {
            self.fire_trigger(index, None);
        }
    }

    /// `toucher` is `None` when a signal or a shot sets the trigger off.
    fn fire_trigger(&mut self, index: u32, toucher: Option<PlayerId>) {
        let trigger = &self.level_def.triggers[index as usize];
        let trigger_state = &mut self.state.trigger_states[index as usize];
        if trigger_state.is_spent || self.state.clock < trigger_state.ready_at {
            return;
        }
        trigger_state.is_spent = trigger.reset_ticks.is_none();
        trigger_state.ready_at = self.state.clock.saturating_add(trigger.reset_ticks.unwrap_or(0));
        self.update_scene_node(ObjectId::Trigger(index));
        match (&trigger.effect, toucher) {
            (&TriggerEffect::Hurt(damage), Some(id)) => return self.damage_player(id, damage, None),
            (&TriggerEffect::Teleport { feet, yaw }, Some(id)) => return self.teleport(id, feet, yaw),
            (&TriggerEffect::Push(velocity), Some(id)) => {
                let body = &mut self.state.players[id].body;
                return (body.velocity, body.ground) = (velocity, None);
            }
            (&TriggerEffect::Fog(change), _) => self.state.start_fog_fade(self.level_def, change),
            (TriggerEffect::Secret, _) => {
                self.state.secrets_found += 1;
                self.emit(CampaignEvent::FoundSecret);
            }
            (TriggerEffect::Exit(_), Some(id)) if self.state.status == LevelStatus::Playing => {
                self.state.players[id].weapon_state.lower_scope();
                self.state.status = LevelStatus::Won { ticks: 0, exit: Some(index) };
            }
            _ => {}
        }
        self.fire_targets(trigger.link);
    }

    fn teleport(&mut self, id: PlayerId, feet: Vec3, yaw: f32) {
        let player = &mut self.state.players[id];
        let movers = &self.state.movers;
        let placement = (feet, player.body.height);
        let free_position =
            self.level_def.find_free_position(&mut self.scratch.collision, self.tree, placement, |index| {
                movers[index as usize].current_offset()
            });
        if let Some(feet) = free_position {
            player.body.feet = feet;
            player.body.velocity = yaw_to_direction(yaw) * 15.0;
            player.body.ground = None;
            player.yaw = yaw;
            player.pitch = 0.0;
            self.emit(CampaignEvent::Teleported);
        }
    }
}
