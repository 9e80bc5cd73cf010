//! Which of the things that it knows of the bot shoots at.

use super::BotView;
use super::awareness::{Awareness, KnownEnemy};
use super::memory::{BotMemory, Knowledge};
use crate::geometry::Vec3;
use crate::rules::campaign::explosions::BARREL_RADIUS;
use crate::rules::campaign::level_def::QuakeBoss;
use crate::rules::campaign::{EnemyKind, MoverKind, SCOPE_SIGHT_FACTOR};
use crate::rules::shooter::Weapon;
use cgmath::{MetricSpace, vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CombatTarget {
    Enemy(u32),
    Mover(u32),
    Barrel(u32),
}

#[derive(Default)]
pub struct TargetChooser {
    /// The ignored targets, each with the tick until which it is ignored.
    ignored: Vec<(CombatTarget, u32)>,
}

impl BotView<'_> {
    pub fn aim_point(self, target: CombatTarget) -> Option<Vec3> {
        let state = &self.game.state;
        let is_clear = |&point: &Vec3| self.has_line_to(point);
        match target {
            CombatTarget::Mover(index) => self.mover_aim_point(index),
            CombatTarget::Barrel(index) => {
                Some(state.barrel_bounds(&self.game.level_def, index)?.centre()).filter(is_clear)
            }
            CombatTarget::Enemy(index) => {
                let enemy = &state.enemies[index as usize];
                if enemy.is_guarded() {
                    return Some(state.weak_point(index)?.centre()).filter(is_clear);
                }
                let Some(hitbox) = state.hitbox(index) else {
                    // The serpent's wake is worth a grenade.
                    let has_a_wake = enemy.kind == EnemyKind::Serpent && enemy.is_awake();
                    return has_a_wake.then(|| enemy.body.centre()).filter(is_clear);
                };
                let head = Vec3 { y: hitbox.max.y - 0.7, ..hitbox.centre() };
                [hitbox.centre() + vec3(0.0, 0.4, 0.0), head].into_iter().find(is_clear)
            }
        }
    }

    /// How many shots the bot has for a weapon that needs ammunition.
    pub fn ammunition(self, weapon: Weapon) -> u16 {
        let inventory = &self.game.player().inventory;
        weapon.ammunition().filter(|_| inventory.has(weapon)).map_or(0, |ammunition| inventory.count(ammunition))
    }
}

impl TargetChooser {
    pub fn ignore(&mut self, target: CombatTarget, until: u32) {
        self.ignored.push((target, until));
    }

    /// The most urgent target. `current` is favoured, so that the bot finishes what it has begun.
    pub fn choose(
        &mut self,
        view: BotView,
        awareness: &Awareness,
        memory: &BotMemory,
        current: Option<CombatTarget>,
    ) -> Option<CombatTarget> {
        self.ignored.retain(|&(_, until)| until > view.clock());
        let level_def = &view.game.level_def;
        let range = view.game.sight_range() * if view.ammunition(Weapon::Rifle) > 0 { SCOPE_SIGHT_FACTOR } else { 1.0 };
        let enemies = awareness.known_enemies(view).filter_map(|KnownEnemy { index, enemy, feet, .. }| {
            let distance = feet.distance(view.feet());
            let urgency = match enemy.kind {
                _ if level_def.enemy_spawns[index as usize].quake_boss == Some(QuakeBoss::First) => return None,
                EnemyKind::Serpent if !enemy.is_solid() && view.ammunition(Weapon::Grenade) == 0 => return None,
                EnemyKind::Serpent if !enemy.is_solid() => 4.0,
                _ if !enemy.is_awake() => 3.0,
                EnemyKind::Sniper => 0.3,
                EnemyKind::Lookout => 0.6,
                _ => 1.0,
            };
            (distance < range || enemy.kind.is_boss()).then_some((CombatTarget::Enemy(index), distance * urgency))
        });
        let barrels = (0..).zip(&level_def.barrel_spawns).filter_map(|(index, spawn)| {
            let distance = spawn.feet.distance(view.feet());
            let is_useful = (BARREL_RADIUS + 3.0..view.game.sight_range()).contains(&distance)
                && view.is_in_view(spawn.feet)
                && awareness.count_near(view, spawn.feet, 0.6 * BARREL_RADIUS) > 0;
            is_useful.then_some((CombatTarget::Barrel(index), 0.6 * distance))
        });
        let switches =
            (0..).zip(memory.movers.iter().zip(&level_def.mover_defs)).filter_map(|(index, (knowledge, def))| {
                let is_a_target = def.is_shootable && def.kind == MoverKind::Switch;
                (is_a_target && matches!(knowledge, Knowledge::SeenFrom(_)))
                    .then_some((CombatTarget::Mover(index), 1e4))
            });
        let open = enemies.chain(barrels).chain(switches).filter(|&(target, _)| {
            self.ignored.iter().all(|&(other, _)| other != target) && view.aim_point(target).is_some()
        });
        open.min_by_key(|&(target, rank)| (if current == Some(target) { 0.7 * rank } else { rank }).to_bits())
            .map(|(target, _)| target)
    }
}
