//! What an enemy does when it is free to choose.

use super::attacks::Attack;
use super::travel::Manner;
use super::{Enemy, Kind, Mind, TURN_TICKS};
use crate::geometry::{Vec3, flat, heading, unit};
use crate::shooter::campaign::turn::Turn;
use cgmath::{InnerSpace, MetricSpace, vec3};

const SEARCH_TICKS: u32 = 900;
const SEARCH_RADIUS: f32 = 18.0;
/// An enemy stops hunting once it has not seen the player for this long.
const LONGEST_HUNT: u32 = 2500;
const STROLL: f32 = 0.45;

impl Turn<'_> {
    pub(super) fn choose_act(&mut self, number: u32, enemy: &mut Enemy) {
        let feet = enemy.body.feet;
        let is_at = |goal: Vec3, within: f32| flat(goal - feet).magnitude() < within && (goal.y - feet.y).abs() < 8.0;
        match enemy.mind {
            Mind::Absent => {}
            Mind::Calm { corner } => match self.plan.posts[number as usize].beat.as_slice() {
                beat @ [_, _, ..] => {
                    let goal = beat[usize::from(corner) % beat.len()];
                    enemy.mind = Mind::Calm { corner: (corner + u16::from(is_at(goal, 3.0))) % beat.len() as u16 };
                    self.travel(enemy, goal, STROLL, Manner::Direct);
                }
                _ => self.stand(enemy, None),
            },
            Mind::Hunting { .. } if enemy.sees_player => self.fight(enemy),
            Mind::Hunting { unseen } if is_at(enemy.lead, 3.0) || unseen > LONGEST_HUNT => {
                enemy.mind = Mind::Searching { ticks_left: SEARCH_TICKS, goal: feet };
                self.stand(enemy, None);
            }
            Mind::Hunting { .. } => {
                let manner = if enemy.kind == Kind::Swordsman { Manner::Unseen } else { Manner::Direct };
                self.travel(enemy, enemy.lead, 1.0, manner);
            }
            Mind::Searching { ticks_left: 0, .. } => enemy.mind = Mind::Calm { corner: 0 },
            Mind::Searching { ticks_left, mut goal } => {
                if ticks_left.is_multiple_of(180) {
                    let aside = vec3(self.state.dice.spread(), 0.0, self.state.dice.spread()) * SEARCH_RADIUS;
                    goal = enemy.lead + aside;
                }
                enemy.mind = Mind::Searching { ticks_left: ticks_left.saturating_sub(TURN_TICKS), goal };
                if is_at(goal, 3.0) { self.stand(enemy, None) } else { self.travel(enemy, goal, 0.6, Manner::Direct) }
            }
            Mind::Fleeing { ticks_left, goal, alarm } => {
                let has_arrived = is_at(goal, if alarm.is_some() { 7.0 } else { 12.0 });
                let (ticks_left, alarm) =
                    (ticks_left.saturating_sub(TURN_TICKS), alarm.filter(|_| ticks_left > 0 || has_arrived));
                enemy.mind = Mind::Fleeing { ticks_left, goal, alarm };
                if has_arrived || ticks_left == 0 && alarm.is_none() {
                    self.warn(enemy, Attack::Alarm);
                } else {
                    self.travel(enemy, goal, 1.0, Manner::Direct);
                }
            }
        }
    }

    fn fight(&mut self, enemy: &mut Enemy) {
        let player = self.state.players[enemy.target].body.feet;
        let feet = enemy.body.feet;
        let distance = feet.distance(player);
        let rise = player.y - feet.y;
        let towards = unit(flat(player - feet));
        let aside = vec3(towards.z, 0.0, -towards.x) * enemy.side;
        let is_ready = enemy.cooldown == 0 && enemy.body.ground.is_some();
        let is_in_reach = distance < enemy.kind.traits().reach - 0.8;
        let is_watched = heading(self.state.players[enemy.target].yaw).dot(-towards) > 0.6;
        match enemy.kind {
            Kind::Soldier if is_ready => self.warn(enemy, Attack::Shot),
            Kind::Soldier if distance < 12.0 => self.sidestep(enemy, unit(aside - towards)),
            Kind::Soldier if enemy.cooldown > 60 && distance < 0.8 * self.plan.sight => self.sidestep(enemy, aside),
            // A soldier holds high ground, from which he has a shot already.
            Kind::Soldier if distance < 0.8 * self.plan.sight || rise.abs() > 4.0 => self.stand(enemy, Some(player)),
            _ if is_in_reach && is_ready => self.warn(enemy, Attack::Blow),
            Kind::Swordsman if is_in_reach => self.sidestep(enemy, unit(aside - towards * 0.3)),
            _ if is_in_reach => self.stand(enemy, Some(player)),
            Kind::Brute if is_ready && (13.0..55.0).contains(&distance) && rise.abs() < 4.0 => {
                self.warn(enemy, Attack::Rush)
            }
            Kind::Goblin if is_ready && (9.0..24.0).contains(&distance) && rise < 7.0 => self.warn(enemy, Attack::Leap),
            Kind::Swordsman if is_watched && (9.0..20.0).contains(&distance) && rise.abs() < 2.0 => {
                let outwards = -aside.dot(heading(self.state.players[enemy.target].yaw));
                self.sidestep(enemy, unit(if outwards < -0.15 { -aside } else { aside } + towards * 0.55))
            }
            Kind::Swordsman if distance > 20.0 => self.travel(enemy, player, 1.0, Manner::Unseen),
            _ => self.travel(enemy, player, 1.0, Manner::Direct),
        }
    }
}
