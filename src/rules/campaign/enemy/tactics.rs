//! What an enemy does when it is free to choose.

use super::attacks::Attack;
use super::movement::PathStyle;
use super::{AiState, Enemy, EnemyKind, THINK_TICKS};
use crate::geometry::{Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::rules::campaign::level_def::QuakeBoss;
use crate::rules::campaign::tick::TickContext;
use cgmath::{InnerSpace, MetricSpace, vec3};
use std::ops::Range;

const SEARCH_TICKS: u32 = 900;
const SEARCH_RADIUS: f32 = 18.0;
/// An enemy stops hunting once it has not seen the player for this long.
const MAX_HUNT_TICKS: u32 = 2500;
const PATROL_SPEED_FRACTION: f32 = 0.45;
const LOB_DISTANCES: Range<f32> = 8.0..62.0;
/// How far from its foe a harpy wheels.
const WHEELING_RADIUS: f32 = 20.0;

impl TickContext<'_> {
    pub(super) fn choose_action(&mut self, index: u32, enemy: &mut Enemy) {
        let feet = enemy.body.feet;
        let is_at =
            |goal: Vec3, within: f32| without_y(goal - feet).magnitude() < within && (goal.y - feet.y).abs() < 8.0;
        let home = self.level_def.enemy_spawns[index as usize].start.feet;
        match enemy.ai_state {
            AiState::Absent => {}
            _ if self.level_def.enemy_spawns[index as usize].quake_boss == Some(QuakeBoss::Last) => {
                enemy.advance_idle()
            }
            AiState::Idle { .. } if enemy.kind.is_boss() => self.stand(enemy, None),
            _ if enemy.kind == EnemyKind::Serpent => self.choose_serpent_action(index, enemy),
            _ if enemy.kind == EnemyKind::Watchman => self.choose_watchman_action(index, enemy),
            _ if enemy.kind == EnemyKind::Eel && !self.is_in_water(feet) && enemy.attack_cooldown > 0 => {
                self.run_towards(enemy, normalise_or_zero(without_y(home - feet)), 1.0, true);
            }
            AiState::Idle { corner } => match self.level_def.enemy_spawns[index as usize].patrol.as_slice() {
                patrol @ [_, _, ..] => {
                    let goal = patrol[usize::from(corner) % patrol.len()];
                    enemy.ai_state =
                        AiState::Idle { corner: (corner + u16::from(is_at(goal, 3.0))) % patrol.len() as u16 };
                    self.move_to(enemy, goal, PATROL_SPEED_FRACTION, PathStyle::Direct);
                }
                _ => self.stand(enemy, None),
            },
            AiState::Hunting { .. } if enemy.sees_foe() => self.fight(enemy),
            AiState::Hunting { unseen_ticks } if enemy.kind == EnemyKind::Sniper => {
                if unseen_ticks > SEARCH_TICKS {
                    enemy.ai_state = AiState::Idle { corner: 0 };
                }
                self.stand(enemy, Some(enemy.last_known_position));
            }
            // Cover is no use against a grenadier who has just seen the player, or been told by a lookout.
            AiState::Hunting { unseen_ticks: ..200 }
                if enemy.kind == EnemyKind::Grenadier
                    && enemy.attack_cooldown == 0
                    && LOB_DISTANCES.contains(&feet.distance(enemy.last_known_position))
                    && self.has_room_to_lob(enemy) =>
            {
                self.begin_attack(enemy, Attack::Lob)
            }
            AiState::Hunting { unseen_ticks }
                if is_at(enemy.last_known_position, 3.0) || unseen_ticks > MAX_HUNT_TICKS =>
            {
                enemy.ai_state = AiState::Searching { ticks_left: SEARCH_TICKS, goal: feet };
                self.stand(enemy, None);
            }
            AiState::Hunting { .. } => {
                let style = if enemy.kind == EnemyKind::Swordsman { PathStyle::Unseen } else { PathStyle::Direct };
                self.move_to(enemy, enemy.last_known_position, 1.0, style);
            }
            AiState::Searching { ticks_left: 0, .. } => enemy.ai_state = AiState::Idle { corner: 0 },
            AiState::Searching { ticks_left, mut goal } => {
                if ticks_left.is_multiple_of(180) {
                    let aside = vec3(self.state.rng.signed_unit(), 0.0, self.state.rng.signed_unit()) * SEARCH_RADIUS;
                    goal = enemy.last_known_position + aside;
                }
                enemy.ai_state = AiState::Searching { ticks_left: ticks_left.saturating_sub(THINK_TICKS), goal };
                if is_at(goal, 3.0) {
                    self.stand(enemy, None)
                } else {
                    self.move_to(enemy, goal, 0.6, PathStyle::Direct)
                }
            }
            AiState::Fleeing { ticks_left, goal, alarm } => {
                let has_arrived = is_at(goal, if alarm.is_some() { 7.0 } else { 12.0 });
                let (ticks_left, alarm) =
                    (ticks_left.saturating_sub(THINK_TICKS), alarm.filter(|_| ticks_left > 0 || has_arrived));
                enemy.ai_state = AiState::Fleeing { ticks_left, goal, alarm };
                if has_arrived || ticks_left == 0 && alarm.is_none() {
                    self.begin_attack(enemy, Attack::Alarm);
                } else {
                    self.move_to(enemy, goal, 1.0, PathStyle::Direct);
                }
            }
        }
    }

    fn has_room_to_lob(&self, enemy: &Enemy) -> bool {
        let apex = (enemy.eye() + enemy.last_known_position) / 2.0 + vec3(0.0, 6.0, 0.0);
        self.level_def.raycast(&self.state.movers, enemy.eye(), apex).is_none()
    }

    fn fight(&mut self, enemy: &mut Enemy) {
        let foe = self.foe(enemy);
        let foe_feet = foe.body.feet;
        let feet = enemy.body.feet;
        let distance = feet.distance(foe_feet);
        let rise = foe_feet.y - feet.y;
        let towards = normalise_or_zero(without_y(foe_feet - feet));
        let aside = vec3(towards.z, 0.0, -towards.x) * enemy.strafe_side;
        let is_ready = enemy.attack_cooldown == 0 && (enemy.body.ground.is_some() || self.is_afloat(enemy));
        let is_in_reach = distance < enemy.kind.stats().melee_range - 0.8;
        let is_watched = yaw_to_direction(foe.yaw).dot(-towards) > 0.6;
        let calls = self.level_def.rules.ruleset().has_full_combat && enemy.rival.is_none() && !is_in_reach;
        match enemy.kind {
            EnemyKind::Sniper if is_ready => self.begin_attack(enemy, Attack::Snipe),
            EnemyKind::Sniper => self.stand(enemy, Some(foe_feet)),
            EnemyKind::Grenadier if is_ready && distance < LOB_DISTANCES.end => self.begin_attack(enemy, Attack::Lob),
            EnemyKind::Lookout if calls && is_ready => self.begin_attack(enemy, Attack::Call),
            EnemyKind::Lookout if calls && distance < 30.0 => {
                self.sidestep(enemy, normalise_or_zero(aside * 0.5 - towards))
            }
            EnemyKind::Lookout if calls => self.sidestep(enemy, aside),
            EnemyKind::Grenadier if distance < 22.0 => self.sidestep(enemy, normalise_or_zero(aside * 0.5 - towards)),
            EnemyKind::Grenadier if distance < 48.0 || rise.abs() > 4.0 => self.stand(enemy, Some(foe_feet)),
            EnemyKind::Harpy if is_ready && !is_in_reach && distance < 32.0 => self.begin_attack(enemy, Attack::Dive),
            EnemyKind::Harpy if !(is_ready && is_in_reach) && distance < 2.0 * WHEELING_RADIUS => {
                let inwards = (without_y(foe_feet - feet).magnitude() / WHEELING_RADIUS - 1.0).clamp(-1.0, 1.0);
                self.sidestep(enemy, normalise_or_zero(aside * 0.7 + towards * (2.0 * inwards)))
            }
            EnemyKind::Eel if is_ready && (7.0..17.0).contains(&distance) && (-2.0..8.0).contains(&rise) => {
                self.begin_attack(enemy, Attack::Leap)
            }
            EnemyKind::Soldier if is_ready => self.begin_attack(enemy, Attack::Shot),
            EnemyKind::Soldier if distance < 12.0 => self.sidestep(enemy, normalise_or_zero(aside - towards)),
            EnemyKind::Soldier
                if enemy.attack_cooldown > 60
                    && distance < 0.8 * self.state.sight_range(self.level_def, enemy.target) =>
            {
                self.sidestep(enemy, aside)
            }
            // A soldier holds high ground, from which he has a shot already.
            EnemyKind::Soldier
                if distance < 0.8 * self.state.sight_range(self.level_def, enemy.target) || rise.abs() > 4.0 =>
            {
                self.stand(enemy, Some(foe_feet))
            }
            _ if is_in_reach && is_ready => self.begin_attack(enemy, Attack::Melee),
            EnemyKind::Swordsman if is_in_reach => self.sidestep(enemy, normalise_or_zero(aside - towards * 0.3)),
            _ if is_in_reach => self.stand(enemy, Some(foe_feet)),
            EnemyKind::Brute if is_ready && (13.0..55.0).contains(&distance) && rise.abs() < 4.0 => {
                self.begin_attack(enemy, Attack::Rush)
            }
            EnemyKind::Goblin if is_ready && (9.0..24.0).contains(&distance) && rise < 7.0 => {
                self.begin_attack(enemy, Attack::Leap)
            }
            EnemyKind::Swordsman if is_watched && (9.0..20.0).contains(&distance) && rise.abs() < 2.0 => {
                let outwards = -aside.dot(yaw_to_direction(foe.yaw));
                self.sidestep(enemy, normalise_or_zero(if outwards < -0.15 { -aside } else { aside } + towards * 0.55))
            }
            EnemyKind::Swordsman if distance > 20.0 => self.move_to(enemy, foe_feet, 1.0, PathStyle::Unseen),
            _ => self.move_to(enemy, foe_feet, 1.0, PathStyle::Direct),
        }
    }
}
