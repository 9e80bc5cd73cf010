//! How enemies are hurt and killed, and whom they blame.

use super::{AiState, Enemy, EnemyAction, EnemyKind};
use crate::geometry::{Vec3, normalise_or_zero, without_y};
use crate::rules::campaign::level_def::{ObjectId, QuakeBoss};
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{LevelStatus, PlayerId, SplashCause};
use crate::rules::shooter::{ShooterEvent, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageSource {
    Player(PlayerId, Weapon),
    Enemy(u32),
    /// Lava, a crusher or a barrel that the level has set off.
    World,
}

impl TickContext<'_> {
    /// Returns whether the damage kills the enemy.
    pub fn damage_enemy(&mut self, index: u32, damage: i32, from: Vec3, source: DamageSource) -> bool {
        self.level_def.enemy_spawns[index as usize].quake_boss != Some(QuakeBoss::First)
            && self.wound_enemy(index, damage, from, source)
    }

    /// As `damage_enemy`, for damage that no enemy is immune to.
    pub fn wound_enemy(&mut self, index: u32, damage: i32, from: Vec3, source: DamageSource) -> bool {
        let enemy = &mut self.state.enemies[index as usize];
        let is_from_an_enemy = matches!(source, DamageSource::Enemy(_));
        if enemy.health <= 0 || enemy.kind.is_boss() && is_from_an_enemy {
            return false;
        }
        // The world's damage is put down to the player whom the enemy was after.
        let blamed = if let DamageSource::Player(id, _) = source { id } else { enemy.target };
        if enemy.is_guarded() {
            self.alert_on_damage(index, blamed, true);
            return false;
        }
        let damage = if enemy.is_stunned_boss() { damage * 3 / 2 } else { damage };
        let position = enemy.body.centre();
        let is_first_pellet = enemy.recent_damage == 0;
        enemy.health = (enemy.health - damage).max(0);
        enemy.recent_damage += damage;
        let is_heavy = enemy.kind == EnemyKind::Brute || enemy.kind.is_boss();
        if !is_heavy && !matches!(enemy.action, EnemyAction::Strike(_)) {
            enemy.body.velocity += normalise_or_zero(without_y(position - from)) * (0.25 * damage.min(90) as f32);
        }
        let is_fatal = enemy.health == 0;
        if is_fatal {
            self.state.players[blamed].score += i32::from(!is_from_an_enemy);
            self.kill_enemy(index, source);
        } else if is_first_pellet {
            self.events.push(ShooterEvent::Wounded { character: enemy.kind as u8, position });
        }
        match source {
            DamageSource::Enemy(attacker) => self.start_rivalry(index, attacker),
            _ if is_first_pellet => {
                let is_silent = is_fatal && matches!(source, DamageSource::Player(_, Weapon::Knife));
                self.state.enemies[index as usize].rival = None;
                self.alert_on_damage(index, blamed, !is_silent);
            }
            _ => {}
        }
        is_fatal
    }

    fn kill_enemy(&mut self, index: u32, source: DamageSource) {
        let spawn = &self.level_def.enemy_spawns[index as usize];
        let enemy = &mut self.state.enemies[index as usize];
        enemy.begin_action(EnemyAction::Dying);
        let Enemy { body, boss, kind, .. } = *enemy;
        self.events.push(ShooterEvent::Killed { character: kind as u8, position: body.centre() });
        if let DamageSource::Player(_, weapon) = source {
            let kills = &mut self.state.combat_stats.kills_by_weapon[weapon as usize];
            *kills = kills.saturating_add(1);
        }
        self.splash_around(&body, SplashCause::Body);
        if let Some(item) = spawn.dropped_item {
            self.state.items[item as usize].position = Some(body.feet);
            self.update_scene_node(ObjectId::Item(item));
        }
        // The way on may depend on a phase that one great blow has skipped.
        for &link in spawn.boss_links.phases.iter().skip(boss.phase.into()).filter(|_| kind.is_boss()) {
            self.fire_targets(link);
        }
        self.fire_targets(spawn.link);
        if spawn.quake_boss == Some(QuakeBoss::Last) && self.state.status == LevelStatus::Playing {
            self.state.status = LevelStatus::Won { ticks: 0, exit: None };
        }
    }

    /// An enemy turns on whoever hurts it, unless that is a boss.
    fn start_rivalry(&mut self, index: u32, attacker: u32) {
        let other = &self.state.enemies[attacker as usize];
        if attacker != index && other.health > 0 && !other.kind.is_boss() {
            let known_position = other.last_known_position;
            let enemy = &mut self.state.enemies[index as usize];
            if !enemy.is_awake() {
                enemy.last_known_position = known_position;
            }
            enemy.rival = Some(attacker);
            enemy.ai_state = AiState::Hunting { unseen_ticks: 0 };
        }
    }
}
