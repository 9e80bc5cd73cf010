//! Teleporters, which move players and enemies, and kill whoever stands at the far end.

use super::collision::body_box;
use super::level_def::{ObjectId, QuakeBoss, TriggerDef};
use super::movers::BodyOwner;
use super::player::FATAL_DAMAGE;
use super::tick::TickContext;
use super::{CampaignEvent, DamageSource};
use crate::geometry::{Vec3, yaw_to_direction};
use crate::input::{GameType, TICK_SECONDS};
use cgmath::{MetricSpace, VectorSpace};

/// Quake's last boss is this much larger than a body, on each side.
const LAST_BOSS_MARGIN: f32 = 14.0;

/// A destination that follows a chain of corners from the level's start. Its position is a function of the clock.
pub struct TeleportTrain {
    /// The train's position at each of several ticks, between which it moves evenly.
    key_frames: Vec<(u32, Vec3)>,
    /// The tick that the last key frame leads back to.
    loops_to: Option<u32>,
}

impl TeleportTrain {
    /// Each stop is a position and a wait, which is `None` for ever.
    pub fn new(stops: Vec<(Vec3, Option<u32>)>, loops_to: Option<usize>, speed: f32) -> Option<Self> {
        let mut last = (0u32, stops.first()?.0);
        let mut key_frames = Vec::new();
        for &(position, wait) in stops.iter().chain(loops_to.and_then(|index| stops.get(index))) {
            let travel = last.1.distance(position) / (speed.abs() * TICK_SECONDS);
            let arrival = last.0.saturating_add(travel as u32);
            key_frames.push((arrival, position));
            let Some(wait) = wait else { return Some(Self { key_frames, loops_to: None }) };
            last = (arrival.saturating_add(wait), position);
            key_frames.push(last);
        }
        let loops_to = loops_to.and_then(|index| key_frames.get(2 * index + 1)).map(|&(tick, _)| tick);
        Some(Self { key_frames, loops_to: loops_to.filter(|&tick| tick < last.0) })
    }

    pub fn position(&self, clock: u32) -> Vec3 {
        let (end, last_position) = self.key_frames[self.key_frames.len() - 1];
        let tick =
            self.loops_to.filter(|_| clock >= end).map_or(clock, |start| start + (clock - start) % (end - start));
        match self.key_frames.windows(2).find(|pair| tick < pair[1].0) {
            Some(&[(start, from), (end, to)]) => from.lerp(to, (tick - start) as f32 / (end - start) as f32),
            _ => last_position,
        }
    }
}

impl TickContext<'_> {
    /// An enemy that stands still in a teleporter goes as soon as its name is fired.
    pub fn teleport_waiting_enemies(&mut self, index: u32) {
        let trigger = &self.level_def.triggers[index as usize];
        if let Some(bounds) = trigger.bounds.filter(|_| trigger.affects_enemies) {
            self.for_each_object_in(&bounds, |context, object| {
                if let ObjectId::Enemy(enemy) = object {
                    context.touch_triggers_as_enemy(enemy);
                }
            });
        }
    }

    pub fn teleport(&mut self, traveller: BodyOwner, trigger: &TriggerDef, feet: Vec3, yaw: f32) {
        let train = trigger.train.map(|train| &self.level_def.teleport_trains[train as usize]);
        let feet = train.map_or(feet, |train| train.position(self.state.clock));
        let height = self.state.body_mut(traveller).height;
        let Some(feet) = self.free_position(feet, height) else { return };
        let body = self.state.body_mut(traveller);
        body.feet = feet;
        body.ground = None;
        match traveller {
            BodyOwner::Player(id) => {
                let player = &mut self.state.players[id];
                player.body.velocity = yaw_to_direction(yaw) * trigger.exit_speed;
                player.yaw = yaw;
                player.pitch = 0.0;
                self.emit(CampaignEvent::Teleported(id));
            }
            BodyOwner::Enemy(index) => {
                let enemy = &mut self.state.enemies[index as usize];
                enemy.yaw = yaw;
                enemy.previous.feet = feet;
                enemy.route.clear();
                let position = enemy.body.centre();
                self.update_scene_node(ObjectId::Enemy(index));
                self.emit(CampaignEvent::EnemySpawned(position));
            }
        }
        if self.level_def.rules.ruleset().has_quake_entities {
            self.telefrag(traveller, feet, height);
        }
    }

    /// Kills the enemies at the destination. In deathmatch the players there die too. An enemy that arrives inside a
    /// player dies itself.
    fn telefrag(&mut self, traveller: BodyOwner, feet: Vec3, height: f32) {
        let arrival = body_box(feet, height);
        if let (BodyOwner::Player(id), Some(GameType::Deathmatch)) = (traveller, self.game_type()) {
            for other in self.state.players.ids().filter(|&other| other != id) {
                if self.state.players[other].body.bounds().intersects(&arrival) {
                    self.attack_player(other, FATAL_DAMAGE, feet, id);
                }
            }
        }
        let meets_a_player = self.state.players.iter().any(|player| player.body.bounds().intersects(&arrival));
        for (index, spawn) in (0..).zip(&self.level_def.enemy_spawns) {
            let enemy = &self.state.enemies[index as usize];
            let margin = if spawn.quake_boss == Some(QuakeBoss::Last) { LAST_BOSS_MARGIN } else { 0.0 };
            let dies = match traveller {
                BodyOwner::Enemy(own) if meets_a_player => own == index,
                BodyOwner::Enemy(own) if own == index => false,
                _ => {
                    enemy.is_present()
                        && !enemy.kind.is_boss()
                        && enemy.body.bounds().expanded(margin).intersects(&arrival)
                }
            };
            if dies {
                self.damage_enemy(index, enemy.health, feet, DamageSource::World);
            }
        }
    }
}
