//! Doors, lifts, switches and trains in motion, and the bodies that they carry or push.

use super::collision::{CONTACT_DISTANCE, Collider, SKIN_WIDTH};
use super::level_def::{Crush, MoverDef, MoverKind, ObjectId};
use super::physics::PhysicsBody;
use super::tick::TickContext;
use super::{CampaignEvent, CampaignSound, CampaignState, DamageSource, PlayerId};
use crate::geometry::{Bounds, Vec3, normalise_or_zero, without_y};
use crate::input::{TICK_SECONDS, TICKS_PER_SECOND};
use cgmath::{InnerSpace, Zero, vec3};

const CRUSH_DAMAGE: i32 = 4;
const CRUSH_INTERVAL_TICKS: u32 = 40;
/// How long a lift waits after a hard landing, so that a player who fell down the shaft can step off.
const STEP_OFF_TICKS: u32 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoverPhase {
    Resting,
    Advancing,
    /// The mover is at its last stop.
    Waiting,
    Returning,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub phase: MoverPhase,
    /// The offset from where the mover was built, now and a tick ago.
    pub offset: Vec3,
    pub last_offset: Vec3,
    /// The index of the stop that the mover is at, or is heading for.
    pub(super) stop: u16,
    /// Ticks before the mover moves on.
    pub(super) wait_ticks: u32,
    /// A named lift is held up until its name is fired. A train that starts once is held back likewise.
    pub(super) is_held: bool,
    pub(super) damage_taken: u32,
}

impl Mover {
    /// An automatic door opens for a body that is within this margin of it.
    const DOOR_OPEN_MARGIN: Vec3 = vec3(6.0, 0.8, 6.0);

    pub fn new(def: &MoverDef, runes: u8) -> Self {
        let is_held = (def.kind == MoverKind::Lift || def.starts_once) && def.needs_activation;
        let (phase, stop) = match def.kind {
            _ if def.rune_gate.is_some_and(|gate| !gate.is_shut(runes)) => (MoverPhase::Removed, 0),
            MoverKind::Lift if is_held => (MoverPhase::Waiting, 1),
            MoverKind::Train if !def.needs_activation => (MoverPhase::Advancing, 0),
            _ => (MoverPhase::Resting, 0),
        };
        let offset = def.stops[usize::from(stop)].offset;
        Self { phase, offset, last_offset: offset, stop, wait_ticks: 0, is_held, damage_taken: 0 }
    }

    pub fn is_valid_for(&self, def: &MoverDef) -> bool {
        usize::from(self.stop) + usize::from(self.phase == MoverPhase::Returning) < def.stops.len()
    }

    /// The mover's offset, or `None` once it has been removed.
    pub fn current_offset(&self) -> Option<Vec3> {
        (self.phase != MoverPhase::Removed).then_some(self.offset)
    }

    /// Returns whether the mover starts to move. One that is waiting restarts its wait instead.
    fn start_advancing(&mut self, def: &MoverDef) -> bool {
        match self.phase {
            MoverPhase::Resting if usize::from(self.stop) + 1 < def.stops.len() => self.stop += 1,
            MoverPhase::Resting if def.loops_to.is_some() => self.stop = def.loops_to.unwrap_or(0) as u16,
            MoverPhase::Returning => self.stop += 1,
            MoverPhase::Waiting => self.wait_ticks = def.stops[usize::from(self.stop)].wait_ticks.unwrap_or(0),
            _ => return false,
        }
        let starts = self.phase != MoverPhase::Waiting;
        if starts {
            self.phase = MoverPhase::Advancing;
            self.wait_ticks = 0;
        }
        starts
    }

    fn start_returning(&mut self) {
        if matches!(self.phase, MoverPhase::Advancing | MoverPhase::Waiting) && self.stop > 0 {
            self.phase = MoverPhase::Returning;
            self.stop -= 1;
            self.wait_ticks = 0;
        }
    }

    fn arrive(&mut self, def: &MoverDef) {
        let stop = usize::from(self.stop);
        let last = def.stops.len() - 1;
        let wait = def.stops[stop].wait_ticks;
        self.wait_ticks = wait.unwrap_or(0);
        match self.phase {
            MoverPhase::Returning if stop == 0 => self.phase = MoverPhase::Resting,
            MoverPhase::Returning => self.stop -= 1,
            _ if def.kind == MoverKind::Train => match if stop < last { Some(stop + 1) } else { def.loops_to } {
                Some(next) if wait.is_some() => self.stop = next as u16,
                _ => self.phase = MoverPhase::Resting,
            },
            _ if stop == last => self.phase = MoverPhase::Waiting,
            _ => self.stop += 1,
        }
    }
}

/// Whose body a mover pushes, or has touched a trigger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BodyOwner {
    Player(PlayerId),
    Enemy(u32),
}

impl CampaignState {
    pub(super) fn body_mut(&mut self, owner: BodyOwner) -> &mut PhysicsBody {
        match owner {
            BodyOwner::Enemy(index) => &mut self.enemies[index as usize].body,
            BodyOwner::Player(id) => &mut self.players[id].body,
        }
    }
}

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

    fn emit_mover_sound(&mut self, index: u32) {
        let def = &self.level_def.mover_defs[index as usize];
        let mover = &self.state.movers[index as usize];
        let sound = match def.kind {
            MoverKind::Switch if mover.phase == MoverPhase::Advancing => CampaignSound::Switch,
            MoverKind::Door if def.leader == index => CampaignSound::Door,
            MoverKind::Lift => CampaignSound::Lift,
            _ => return,
        };
        let bounds = def.bounds.translated(mover.offset);
        let listener = &self.state.players[self.state.players.nearest_to(bounds.centre())];
        self.emit_sound(sound, bounds.closest_point(listener.eye()));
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

    /// Activates a mover and the rest of its team.
    pub fn activate_mover(&mut self, index: u32) {
        let leader = self.level_def.mover_defs[index as usize].leader;
        let team = &self.level_def.mover_defs[leader as usize].team;
        for &member in team {
            let def = &self.level_def.mover_defs[member as usize];
            let mover = &mut self.state.movers[member as usize];
            let is_out = matches!(mover.phase, MoverPhase::Advancing | MoverPhase::Waiting);
            let was_held = std::mem::take(&mut mover.is_held);
            if def.starts_once && !was_held || def.needs_rest && mover.phase != MoverPhase::Resting {
                continue;
            }
            if let Some(state) = &mut self.state.multiplayer {
                state.mover_activators[member as usize] = state.activator;
            }
            if was_held && def.kind == MoverKind::Lift || def.toggles && is_out {
                mover.start_returning();
                self.emit_mover_sound(member);
            } else if !(def.kind == MoverKind::Switch && is_out) && mover.start_advancing(def) {
                self.emit_mover_sound(member);
                if def.kind == MoverKind::Door {
                    self.fire_targets(def.link);
                }
            }
        }
    }

    pub fn shoot_mover(&mut self, index: u32, damage: i32) {
        let def = &self.level_def.mover_defs[index as usize];
        let mover = &mut self.state.movers[index as usize];
        if def.is_shootable && mover.phase == MoverPhase::Resting {
            mover.damage_taken = mover.damage_taken.saturating_add(damage.unsigned_abs());
            if mover.damage_taken >= def.health {
                mover.damage_taken = 0;
                self.activate_mover(index);
            }
        }
    }

    /// An automatic door opens for any body that is near its closed position.
    fn open_door_if_near(&mut self, index: u32, body: &Bounds) {
        let def = &self.level_def.mover_defs[index as usize];
        let phase = self.state.movers[index as usize].phase;
        let is_near = def.bounds.translated(def.stops[0].offset).expanded_by(Mover::DOOR_OPEN_MARGIN).intersects(body);
        if def.is_automatic() && is_near && !(def.toggles && phase != MoverPhase::Resting) {
            self.activate_mover(index);
        }
    }

    pub fn touch_mover(&mut self, index: u32, id: PlayerId, body: &Bounds) {
        let def = &self.level_def.mover_defs[index as usize];
        let mover = self.state.movers[index as usize];
        let bounds = def.bounds.translated(mover.offset);
        let player = &self.state.players[id];
        let is_touched = bounds.expanded(0.15).intersects(body) && mover.phase == MoverPhase::Resting;
        match def.kind {
            MoverKind::Switch if is_touched && !def.is_shootable => {
                self.set_activator(id);
                self.activate_mover(index);
            }
            MoverKind::Lift if player.body.ground == Some(Collider::Mover(index)) && !mover.is_held => {
                let is_fully_aboard = without_y(
                    bounds.expanded_by(vec3(-1.65, 0.0, -1.65)).closest_point(player.body.feet) - player.body.feet,
                )
                .is_zero();
                let has_stayed = player.landed_at == 0 || self.state.clock > player.landed_at + STEP_OFF_TICKS;
                let is_small = bounds.size().x.min(bounds.size().z) < 4.0;
                if let Some(ticks) = def.rider_wait_ticks.filter(|_| mover.phase == MoverPhase::Waiting) {
                    self.state.movers[index as usize].wait_ticks = ticks;
                } else if mover.phase == MoverPhase::Resting && (is_fully_aboard || is_small) && has_stayed {
                    self.activate_mover(index);
                }
            }
            MoverKind::Door if is_touched && def.key.is_some_and(|key| self.state.keys.has(key)) => {
                let takes_key = self.level_def.rules.ruleset().doors_take_keys && !self.level_def.is_arena();
                if let Some(key) = def.key.filter(|_| takes_key) {
                    self.state.keys.remove(key);
                }
                self.set_activator(id);
                self.activate_mover(index);
            }
            MoverKind::Door
                if is_touched
                    && self.state.clock >= player.door_message_at
                    && player.body.ground != Some(Collider::Mover(index)) =>
            {
                let team = self.level_def.mover_defs[def.leader as usize].team.iter();
                let message_entity = team
                    .filter_map(|&member| {
                        self.level_def.target_links[self.level_def.mover_defs[member as usize].link as usize]
                            .message_entity
                    })
                    .next()
                    // A door that has been opened has nothing more to say.
                    .filter(|_| def.crush.is_none() || self.state.link_times[def.link as usize] == 0);
                let event = def
                    .key
                    .map(|key| CampaignEvent::Locked(id, key))
                    .or(message_entity.map(|entity| CampaignEvent::Message { entity }));
                if event.is_some() || self.level_def.rules.ruleset().keeps_messages_out_of_state {
                    self.state.players[id].door_message_at = self.state.clock + 200;
                }
                if let Some(event) = event {
                    self.emit(event);
                }
            }
            _ => {}
        }
    }

    /// An open door's scene node has left the doorway, so doors are found by their whole ranges of travel.
    pub fn open_doors_near(&mut self, body: &Bounds) {
        let mut near = [0; 8];
        let mut count = 0;
        self.level_def.mover_ranges.query_bounds(&body.expanded_by(Mover::DOOR_OPEN_MARGIN), |index| {
            if self.level_def.mover_defs[index as usize].is_automatic() && count < near.len() {
                (near[count], count) = (index, count + 1);
            }
        });
        near[..count].sort_unstable();
        near[..count].iter().for_each(|&index| self.open_door_if_near(index, body));
    }
}
