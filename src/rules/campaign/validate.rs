//! Validation of a loaded state.
//!
//! A checksum catches damage to a save, but not a save made wrongly. The rules trust every index that passes here.

use super::collision::Collider;
use super::enemy::AiState;
use super::explosions::Barrel;
use super::items::MAX_ARMOUR;
use super::level_def::{LevelDef, MAX_PROJECTILES};
use super::physics::PhysicsBody;
use super::{CampaignState, DamageSource, LevelStatus};
use crate::geometry::{MAX_COORDINATE, Vec3};
use crate::input::MAX_PLAYERS;

impl CampaignState {
    pub fn is_valid_for(&self, level_def: &LevelDef) -> bool {
        let is_in_range = |point: Vec3| {
            [point.x, point.y, point.z].iter().all(|coordinate| f64::from(coordinate.abs()) < 4.0 * MAX_COORDINATE)
        };
        let is_valid_body = |body: &PhysicsBody| {
            let has_valid_ground =
                !matches!(body.ground, Some(Collider::Mover(index)) if index as usize >= level_def.mover_defs.len());
            is_in_range(body.feet)
                && is_in_range(body.velocity * 10.0)
                && (1.5..=6.0).contains(&body.height)
                && has_valid_ground
        };
        let is_valid_source = |source| match source {
            DamageSource::Player(id, _) => id.index() < self.players.len(),
            DamageSource::Enemy(index) => (index as usize) < self.enemies.len(),
            DamageSource::World => true,
        };
        let counts = [
            self.enemies.len(),
            self.movers.len(),
            self.items.len(),
            self.trigger_states.len(),
            self.projectiles.len(),
        ];
        // A state that differs from its own copy holds a NaN.
        *self == self.clone()
            && counts == [level_def.enemy_spawns.len(), level_def.mover_defs.len(), level_def.item_spawns.len(), level_def.triggers.len(), MAX_PROJECTILES as usize]
            && self.ticks < 1 << 40
            && [self.clock, self.deaths, self.secrets_found].iter().all(|&count| count < 1 << 31)
            && self.signals.len() < 1 << 20
            && self.toggled_names.len() == level_def.toggled_name_count()
            && self.link_times.len() == level_def.timed_link_count()
            && self.barrels.len() == level_def.barrel_spawns.len()
            && self.barrels.iter().all(|barrel| !matches!(*barrel, Barrel::Lit { source, .. } if !is_valid_source(source)))
            && self.projectiles.iter().flatten().all(|projectile| is_valid_source(projectile.source) && projectile.damage.unsigned_abs() < 1 << 20)
            && self.fog_fades.len() <= 2 * level_def.fog_changes.len()
            && self.fog_fades.iter().all(|fade| (fade.change as usize) < level_def.fog_changes.len())
            && (1..=MAX_PLAYERS).contains(&self.players.len())
            && self.multiplayer.is_some() == level_def.multiplayer.is_some()
            && self.multiplayer.iter().all(|state| state.is_valid_for(level_def, self.players.len()) && state.members.iter().all(|member| is_in_range(member.safe_feet)))
            && self.players.iter().all(|player| is_valid_body(&player.body) && (0..=MAX_ARMOUR).contains(&player.inventory.armour) && player.score.unsigned_abs() < 1 << 30)
            && self.movers.iter().zip(&level_def.mover_defs).all(|(mover, def)| mover.is_valid_for(def) && is_in_range(mover.offset))
            && self.signals.iter().all(|signal| (signal.link as usize) < level_def.target_links.len())
            && !matches!(self.status, LevelStatus::Won { exit: Some(exit), .. } | LevelStatus::Finished { exit: Some(exit), .. } if exit as usize >= level_def.triggers.len())
            && self.enemies.iter().zip(&level_def.enemy_spawns).all(|(enemy, spawn)| {
                let has_valid_alarm = !matches!(enemy.ai_state, AiState::Fleeing { alarm: Some(alarm_index), .. } if alarm_index as usize >= level_def.alarms.len());
                let has_its_target = enemy.target.index() < self.players.len()
                    && enemy.rival.is_none_or(|rival| is_valid_source(DamageSource::Enemy(rival)));
                enemy.kind == spawn.kind && has_its_target && is_valid_body(&enemy.body) && has_valid_alarm && enemy.boss.is_valid() && (0.0..=1.0).contains(&enemy.presence) && enemy.route.is_valid_for(level_def.nav())
            })
    }
}
