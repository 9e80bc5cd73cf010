//! Movers in motion, and the bodies that they carry, push or crush.

use super::{BodyOwner, MoverPhase};
use crate::geometry::{Vec3, normalise_or_zero};
use crate::input::{TICK_SECONDS, TICKS_PER_SECOND};
use crate::rules::campaign::DamageSource;
use crate::rules::campaign::collision::{CONTACT_DISTANCE, Collider, SKIN_WIDTH};
use crate::rules::campaign::level_def::{Crush, MoverKind, ObjectId};
use crate::rules::campaign::tick::TickContext;
use cgmath::{InnerSpace, Zero, vec3};

const CRUSH_DAMAGE: i32 = 4;
const CRUSH_INTERVAL_TICKS: u32 = 40;

impl TickContext<'_> {
    pub fn update_movers(&mut self) {
        for (index, def) in (0..).zip(&self.level_def.mover_defs) {
            let mover = &mut self.state.movers[index as usize];
            mover.last_offset = mover.offset;
            let comes_back = || !mover.is_held && def.stops[usize::from(mover.stop)].wait_ticks.is_some();
            match mover.phase {
                MoverPhase::Resting | MoverPhase::Removed => {}
                _ if mover.wait_ticks > 0 => mover.wait_ticks -= 1,
                MoverPhase::Waiting if comes_back() => {
                    mover.start_returning();
                    self.emit_mover_sound(index);
                }
                MoverPhase::Waiting => {}
                MoverPhase::Advancing | MoverPhase::Returning => self.advance_mover(index),
            }
        }
    }

    fn advance_mover(&mut self, index: u32) {
        let def = &self.level_def.mover_defs[index as usize];
        let mover = self.state.movers[index as usize];
        let goal = def.stops[usize::from(mover.stop)].offset;
        let step = def.speed * TICK_SECONDS;
        let arrives = (goal - mover.offset).magnitude() <= step;
        let offset = if arrives { goal } else { mover.offset + normalise_or_zero(goal - mover.offset) * step };
        if let Err(owner) = self.push_bodies(index, offset) {
            return self.on_mover_blocked(index, owner);
        }
        let mover = &mut self.state.movers[index as usize];
        mover.offset = offset;
        if arrives {
            mover.arrive(def);
        }
        let is_pressed = arrives && def.kind == MoverKind::Switch && mover.phase == MoverPhase::Waiting;
        self.update_scene_node(ObjectId::Mover(index));
        if is_pressed {
            if let Some(state) = &mut self.state.multiplayer {
                state.activator = state.mover_activators[index as usize];
            }
            self.fire_targets(def.link);
        }
        if arrives {
            self.fetch_players_cut_off_by(index);
        }
    }

    /// Carries or pushes every body in the mover's path. Fails, moving none, if a living body has nowhere to go.
    fn push_bodies(&mut self, index: u32, offset: Vec3) -> Result<(), BodyOwner> {
        let near = self.level_def.mover_defs[index as usize].bounds.translated(offset).expanded(1.0);
        let mut outcome = Ok(());
        for commits in [false, true] {
            let mut push = |context: &mut Self, owner: BodyOwner| {
                let is_alive = match owner {
                    BodyOwner::Enemy(enemy) => context.state.enemies[enemy as usize].health > 0,
                    BodyOwner::Player(id) => {
                        context.state.multiplayer.is_none() || context.state.players[id].is_alive()
                    }
                };
                match context.pushed_position(index, offset, owner) {
                    None if is_alive && !commits => outcome = Err(owner),
                    Some(feet) if commits => {
                        let delta = feet - std::mem::replace(&mut context.state.body_mut(owner).feet, feet);
                        if let BodyOwner::Enemy(enemy) = owner
                            && !delta.is_zero()
                        {
                            context.state.enemies[enemy as usize].shift_previous(delta);
                            context.update_scene_node(ObjectId::Enemy(enemy));
                        }
                    }
                    _ => {}
                }
            };
            for id in self.state.players.ids() {
                if near.intersects(&self.state.players[id].body.bounds()) {
                    push(self, BodyOwner::Player(id));
                }
            }
            self.for_each_object_in(&near, |context, object| {
                if let ObjectId::Enemy(enemy) = object {
                    push(context, BodyOwner::Enemy(enemy));
                }
            });
            outcome?;
        }
        Ok(())
    }

    /// Where a body ends up when a mover goes to `offset`. `None` if the body would be inside the mover.
    fn pushed_position(&mut self, index: u32, offset: Vec3, owner: BodyOwner) -> Option<Vec3> {
        let body = *self.state.body_mut(owner);
        let collider = Collider::Mover(index);
        let movers = &self.state.movers;
        let collision = &mut self.scratch.collision;
        let delta = offset - movers[index as usize].offset;
        let bounds = body.bounds().expanded(delta.magnitude() + 0.1);
        self.level_def.gather_collision(collision, &bounds, |other| {
            movers[other as usize].current_offset().filter(|_| other != index)
        });
        let [carried, pushed] = [delta, delta + normalise_or_zero(delta) * CONTACT_DISTANCE]
            .map(|delta| collision.sweep_end(body.feet, body.height, delta));
        self.level_def.add_mover_collision(collision, index, offset);
        let is_within = |feet, margin| collision.overlapping(feet, body.height, margin).any(|other| other == collider);
        let feet = if body.ground == Some(collider) { carried } else { body.feet };
        if !is_within(feet, CONTACT_DISTANCE) {
            return Some(feet);
        }
        // On a long ride down, rounding can sink a rider into the floor.
        let is_a_rider = body.ground == Some(collider) && self.level_def.rules.ruleset().has_quake_entities;
        let lifted = is_a_rider
            .then(|| carried + vec3(0.0, SKIN_WIDTH, 0.0))
            .filter(|&feet| collision.has_room(feet, body.height));
        Some(pushed).filter(|&feet| !is_within(feet, 0.0)).or(lifted)
    }

    /// A blocked mover reverses if it can. Otherwise it keeps pressing, and damages the body.
    fn on_mover_blocked(&mut self, index: u32, owner: BodyOwner) {
        let def = &self.level_def.mover_defs[index as usize];
        let phase = self.state.movers[index as usize].phase;
        let clock = self.state.clock;
        let (reverses, damage) = match def.crush {
            Some(Crush { damage, per_second: None }) => (true, damage),
            Some(Crush { damage, per_second: Some(rate) }) => {
                let is_due = clock % TICKS_PER_SECOND * rate % TICKS_PER_SECOND < rate;
                (false, if is_due { damage } else { 0 })
            }
            None => {
                let reverses = phase == MoverPhase::Returning
                    || def.kind != MoverKind::Train && def.stops[def.stops.len() - 1].wait_ticks.is_some();
                let damage = if matches!(owner, BodyOwner::Enemy(_)) { 10 * CRUSH_DAMAGE } else { CRUSH_DAMAGE };
                (reverses, if !reverses && clock.is_multiple_of(CRUSH_INTERVAL_TICKS) { damage } else { 0 })
            }
        };
        match owner {
            _ if damage == 0 => {}
            BodyOwner::Enemy(enemy) => _ = self.damage_enemy(enemy, damage, def.bounds.centre(), DamageSource::World),
            BodyOwner::Player(id) => self.damage_player(id, damage, None),
        }
        for &member in self.level_def.mover_defs[def.leader as usize].team.iter().filter(|_| reverses) {
            let mover = &mut self.state.movers[member as usize];
            if phase == MoverPhase::Advancing {
                mover.start_returning()
            } else {
                _ = mover.start_advancing(&self.level_def.mover_defs[member as usize])
            }
        }
    }
}
