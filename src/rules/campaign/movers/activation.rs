//! What sets a mover off: its name, a shot, a touch, or a body that comes near.

use super::MoverPhase;
use crate::geometry::{Bounds, Vec3, without_y};
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::level_def::MoverKind;
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignEvent, PlayerId};
use cgmath::{Zero, vec3};

/// How long a lift waits after a hard landing, so that a player who fell down the shaft can step off.
const STEP_OFF_TICKS: u32 = 130;
/// An automatic door opens for a body that is within this margin of it.
const DOOR_OPEN_MARGIN: Vec3 = vec3(6.0, 0.8, 6.0);

impl TickContext<'_> {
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
        let is_near = def.bounds.translated(def.rest_offset()).expanded_by(DOOR_OPEN_MARGIN).intersects(body);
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
        self.level_def.mover_ranges.query_bounds(&body.expanded_by(DOOR_OPEN_MARGIN), |index| {
            if self.level_def.mover_defs[index as usize].is_automatic() && count < near.len() {
                near[count] = index;
                count += 1;
            }
        });
        near[..count].sort_unstable();
        near[..count].iter().for_each(|&index| self.open_door_if_near(index, body));
    }
}
