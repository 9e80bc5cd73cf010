//! Validation of a loaded state.
//!
//! A checksum catches damage to a save, but not a save made wrongly. The rules trust every index that passes here.

use super::collision::Collider;
use super::enemy::AiState;
use super::explosions::Barrel;
use super::items::MAX_ARMOUR;
use super::level_def::{EnemySpawn, LevelDef, MAX_PROJECTILES};
use super::physics::PhysicsBody;
use super::{CampaignState, DamageSource, Enemy, LevelStatus};
use crate::geometry::{MAX_COORDINATE, Vec3};
use crate::input::MAX_PLAYERS;

fn is_in_range(point: Vec3) -> bool {
    [point.x, point.y, point.z].iter().all(|coordinate| f64::from(coordinate.abs()) < 4.0 * MAX_COORDINATE)
}

fn is_valid_body(body: &PhysicsBody, level_def: &LevelDef) -> bool {
    let has_valid_ground =
        !matches!(body.ground, Some(Collider::Mover(index)) if index as usize >= level_def.mover_defs.len());
    is_in_range(body.feet)
        && is_in_range(body.velocity * 10.0)
        && (1.5..=6.0).contains(&body.height)
        && has_valid_ground
}

impl CampaignState {
    pub fn is_valid_for(&self, level_def: &LevelDef) -> bool {
        // A state that differs from its own copy holds a NaN.
        *self == self.clone()
            && self.has_valid_counts(level_def)
            && self.has_valid_players(level_def)
            && self.has_valid_objects(level_def)
            && self.has_valid_exit(level_def)
            && self
                .enemies
                .iter()
                .zip(&level_def.enemy_spawns)
                .all(|(enemy, spawn)| self.is_valid_enemy(enemy, spawn, level_def))
    }

    fn has_valid_counts(&self, level_def: &LevelDef) -> bool {
        self.enemies.len() == level_def.enemy_spawns.len()
            && self.movers.len() == level_def.mover_defs.len()
            && self.items.len() == level_def.item_spawns.len()
            && self.trigger_states.len() == level_def.triggers.len()
            && self.projectiles.len() == MAX_PROJECTILES as usize
            && self.ticks < 1 << 40
            && [self.clock, self.deaths, self.secrets_found].iter().all(|&count| count < 1 << 31)
            && self.signals.len() < 1 << 20
            && self.toggled_names.len() == level_def.toggled_name_count()
            && self.link_times.len() == level_def.timed_link_count()
            && self.barrels.len() == level_def.barrel_spawns.len()
            && self.fog_fades.len() <= 2 * level_def.fog_changes.len()
    }

    fn has_valid_players(&self, level_def: &LevelDef) -> bool {
        (1..=MAX_PLAYERS).contains(&self.players.len())
            && self.multiplayer.is_some() == level_def.multiplayer.is_some()
            && self.multiplayer.as_ref().is_none_or(|state| {
                state.is_valid_for(level_def, self.players.len())
                    && state.members.iter().all(|member| is_in_range(member.safe_feet))
            })
            && self.players.iter().all(|player| {
                is_valid_body(&player.body, level_def)
                    && (0..=MAX_ARMOUR).contains(&player.inventory.armour)
                    && player.score.unsigned_abs() < 1 << 30
            })
    }

    fn has_valid_objects(&self, level_def: &LevelDef) -> bool {
        let is_valid_barrel =
            |barrel: &Barrel| !matches!(*barrel, Barrel::Lit { source, .. } if !self.is_valid_source(source));
        let mut projectiles = self.projectiles.iter().flatten();
        let mut movers = self.movers.iter().zip(&level_def.mover_defs);
        self.barrels.iter().all(is_valid_barrel)
            && projectiles
                .all(|projectile| self.is_valid_source(projectile.source) && projectile.damage.unsigned_abs() < 1 << 20)
            && movers.all(|(mover, def)| mover.is_valid_for(def) && is_in_range(mover.offset))
            && self.fog_fades.iter().all(|fade| (fade.change as usize) < level_def.fog_changes.len())
            && self.signals.iter().all(|signal| (signal.link as usize) < level_def.target_links.len())
    }

    fn has_valid_exit(&self, level_def: &LevelDef) -> bool {
        match self.status {
            LevelStatus::Won { exit: Some(exit), .. } | LevelStatus::Finished { exit: Some(exit), .. } => {
                (exit as usize) < level_def.triggers.len()
            }
            _ => true,
        }
    }

    fn is_valid_enemy(&self, enemy: &Enemy, spawn: &EnemySpawn, level_def: &LevelDef) -> bool {
        let has_valid_alarm = match enemy.ai_state {
            AiState::Fleeing { alarm: Some(alarm), .. } => (alarm as usize) < level_def.alarms.len(),
            _ => true,
        };
        enemy.kind == spawn.kind
            && enemy.target.index() < self.players.len()
            && enemy.rival.is_none_or(|rival| self.is_valid_source(DamageSource::Enemy(rival)))
            && is_valid_body(&enemy.body, level_def)
            && has_valid_alarm
            && enemy.boss.is_valid()
            && (0.0..=1.0).contains(&enemy.presence)
            && enemy.route.is_valid_for(level_def.nav())
    }

    fn is_valid_source(&self, source: DamageSource) -> bool {
        match source {
            DamageSource::Player(id, _) => id.index() < self.players.len(),
            DamageSource::Enemy(index) => (index as usize) < self.enemies.len(),
            DamageSource::World => true,
        }
    }
}
