//! Triggers, and the signals by which one object activates its targets.

use super::enemy::Locomotion;
use super::explosions::Barrel;
use super::level_def::{ObjectId, TriggerEffect};
use super::movers::BodyOwner;
use super::tick::TickContext;
use super::{CampaignEvent, DamageSource, LevelStatus, MoverPhase, PlayerId};
use crate::geometry::{Bounds, yaw_to_direction};
use cgmath::InnerSpace;

/// Without a limit, relays that target each other could multiply their signals for ever.
pub const MAX_SIGNALS: usize = 512;
/// How long a named teleporter works after its name is fired.
const ARMED_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TriggerState {
    pub is_spent: bool,
    pub(super) ready_at: u32,
    pub(super) armed_until: u32,
    /// How often a counter has been fired, or the damage that a trigger has taken.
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
        let does_anything = is_always_queued || source.acts() || source.message_entity.is_some();
        if let Some(state) = &mut self.state.multiplayer {
            state.link_activators[link as usize] = state.activator;
        }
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
            if let Some(state) =
                self.state.multiplayer.as_mut().filter(|_| self.level_def.target_links[link as usize].acts())
            {
                state.activator = state.link_activators[link as usize];
            }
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
            for &object in objects_named(link.target) {
                // A team that toggles must not be activated once for each of its doors.
                if !matches!(object, ObjectId::Mover(index) if self.level_def.mover_defs[index as usize].repeats_name) {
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
                    TriggerEffect::Teleport { .. } => {
                        trigger_state.armed_until = self.state.clock + ARMED_TICKS;
                        self.teleport_waiting_enemies(index);
                    }
                    TriggerEffect::Count(needed) if !trigger_state.is_spent => {
                        trigger_state.count += 1;
                        match needed.saturating_sub(trigger_state.count) {
                            0 => self.fire_trigger(index, None),
                            _ if self.level_def.triggers[index as usize].is_silent => {}
                            remaining => self.emit(CampaignEvent::CounterAdvanced { remaining }),
                        }
                    }
                    TriggerEffect::Signal
                    | TriggerEffect::Secret
                    | TriggerEffect::Fog(_)
                    | TriggerEffect::Spike { .. }
                    | TriggerEffect::Lightning => self.fire_trigger(index, None),
                    _ => {}
                }
            }
            ObjectId::Item(_) | ObjectId::Projectile(_) => {}
        }
    }

    fn is_touching(&self, index: u32, body: &Bounds) -> bool {
        let trigger = &self.level_def.triggers[index as usize];
        let is_armed =
            !trigger.needs_activation || self.state.clock < self.state.trigger_states[index as usize].armed_until;
        is_armed && !trigger.is_shootable && trigger.bounds.is_some_and(|bounds| bounds.intersects(body))
    }

    pub fn touch_trigger(&mut self, index: u32, id: PlayerId, body: &Bounds) {
        let ahead = yaw_to_direction(self.state.players[id].yaw);
        let is_facing = self.level_def.triggers[index as usize].facing.is_none_or(|facing| facing.dot(ahead) >= 0.0);
        if is_facing && self.is_touching(index, body) {
            if self.level_def.target_links[self.level_def.triggers[index as usize].link as usize].acts() {
                self.set_activator(id);
            }
            self.fire_trigger(index, Some(BodyOwner::Player(id)));
        }
    }

    pub fn touch_triggers_as_enemy(&mut self, enemy: u32) {
        let body = self.state.enemies[enemy as usize].body.bounds();
        let mut touched = Vec::new();
        self.level_def.enemy_triggers.query_bounds(&body, |index| touched.push(index));
        touched.sort_unstable();
        for index in touched {
            let toucher = &self.state.enemies[enemy as usize];
            if toucher.health > 0 && !toucher.kind.is_boss() && self.is_touching(index, &toucher.body.bounds()) {
                self.fire_trigger(index, Some(BodyOwner::Enemy(enemy)));
            }
        }
    }

    pub fn shoot_trigger(&mut self, index: u32, damage: i32) {
        let trigger = &self.level_def.triggers[index as usize];
        let damage_taken = &mut self.state.trigger_states[index as usize].count;
        if trigger.is_shootable {
            *damage_taken = damage_taken.saturating_add(damage.unsigned_abs());
            if *damage_taken >= trigger.health {
                *damage_taken = 0;
                self.fire_trigger(index, None);
            }
        }
    }

    /// `toucher` is `None` when a signal, a shot or the clock sets the trigger off.
    pub fn fire_trigger(&mut self, index: u32, toucher: Option<BodyOwner>) {
        let trigger = &self.level_def.triggers[index as usize];
        let trigger_state = &mut self.state.trigger_states[index as usize];
        if trigger_state.is_spent || self.state.clock < trigger_state.ready_at {
            return;
        }
        trigger_state.is_spent = trigger.reset_ticks.is_none();
        trigger_state.ready_at = self.state.clock.saturating_add(trigger.reset_ticks.unwrap_or(0));
        if trigger_state.is_spent {
            self.update_scene_node(ObjectId::Trigger(index));
        }
        match (&trigger.effect, toucher) {
            (&TriggerEffect::Hurt(damage), Some(BodyOwner::Player(id))) => return self.damage_player(id, damage, None),
            (&TriggerEffect::Hurt(damage), Some(BodyOwner::Enemy(enemy))) => {
                let from = self.state.enemies[enemy as usize].body.centre();
                self.damage_enemy(enemy, damage, from, DamageSource::World);
                return;
            }
            (&TriggerEffect::Teleport { feet, yaw }, Some(toucher)) => {
                self.teleport(toucher, trigger, feet, yaw);
                if !self.level_def.rules.ruleset().has_quake_entities {
                    return;
                }
            }
            (&TriggerEffect::Push(velocity), Some(toucher)) => {
                let body = self.state.body_mut(toucher);
                body.velocity = velocity;
                body.ground = None;
                return;
            }
            (&TriggerEffect::MonsterJump(velocity), Some(BodyOwner::Enemy(enemy))) => {
                let enemy = &mut self.state.enemies[enemy as usize];
                if enemy.is_awake() && enemy.kind.locomotion() == Locomotion::Walks {
                    let rise = if enemy.body.ground.take().is_some() { velocity.y } else { enemy.body.velocity.y };
                    enemy.body.velocity = velocity;
                    enemy.body.velocity.y = rise;
                }
                return;
            }
            (TriggerEffect::MonsterJump(_), _) => return,
            (&TriggerEffect::Spike { origin, velocity, damage }, _) => {
                return self.shoot_spike(origin, velocity, damage);
            }
            (&TriggerEffect::Fireball { origin, speed }, _) => return self.throw_fireball(index, origin, speed),
            (TriggerEffect::Lightning, _) => return self.strike_lightning(),
            (&TriggerEffect::Fog(change), _) => self.state.start_fog_fade(self.level_def, change),
            (TriggerEffect::Secret, _) => {
                self.state.secrets_found += 1;
                self.emit(CampaignEvent::FoundSecret);
            }
            (TriggerEffect::Exit(_), Some(BodyOwner::Player(_))) if self.state.status == LevelStatus::Playing => {
                self.state.players.lower_scopes();
                self.state.status = LevelStatus::Won { ticks: 0, exit: Some(index) };
            }
            _ => {}
        }
        self.fire_targets(trigger.link);
    }
}
