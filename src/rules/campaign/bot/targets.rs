//! What the bot notices, and which of those things it shoots at.

use super::BotView;
use super::memory::{BotMemory, Knowledge};
use crate::geometry::{Vec3, normalise_or_zero};
use crate::rules::campaign::combat_stats::MIN_VISIBLE_PRESENCE;
use crate::rules::campaign::explosions::BARREL_RADIUS;
use crate::rules::campaign::{Enemy, EnemyKind, MoverKind, SCOPE_SIGHT_FACTOR};
use crate::rules::shooter::Weapon;
use cgmath::{InnerSpace, MetricSpace, vec3};

/// The bot acts on nothing that it has known of for less than this: not on an enemy, an attack or a projectile.
pub const REACTION_TICKS: u32 = 25;
/// The bot hears an awake enemy within this distance.
const HEARING_RADIUS: f32 = 45.0;
/// An enemy that has gone unnoticed for this long takes the reaction time again.
const FORGETTING_TICKS: u32 = 60;
/// The cosine of half the width of the screen.
const SCREEN_COSINE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CombatTarget {
    Enemy(u32),
    Mover(u32),
    Barrel(u32),
}

/// The ticks at which the bot first and last noticed an enemy, without a long gap between.
#[derive(Clone, Copy)]
struct Sighting {
    first: u32,
    last: u32,
}

#[derive(Default)]
pub struct Awareness {
    sightings: Vec<Option<Sighting>>,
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

    /// Whether an enemy shows on the screen, glints there, or can be heard.
    fn perceives(self, enemy: &Enemy) -> bool {
        let delta = enemy.eye() - self.eye();
        let distance = delta.magnitude();
        let range = self.game.sight_range();
        let has_glint = enemy.kind.sight_factor() > 1.0 && enemy.is_awake() && enemy.sees_player;
        let is_on_screen = || normalise_or_zero(delta).dot(self.game.camera().forward()) > SCREEN_COSINE;
        enemy.is_awake() && distance < HEARING_RADIUS
            || enemy.wind_up_fraction().is_some() && distance < range * enemy.kind.sight_factor()
            || has_glint && is_on_screen()
            || enemy.presence >= MIN_VISIBLE_PRESENCE && self.is_in_view(enemy.body.centre())
    }
}

impl Awareness {
    /// The bot keeps track of its target, even while the scope is down.
    pub fn update(&mut self, view: BotView, target: Option<CombatTarget>) {
        let clock = view.clock();
        let enemies = &view.game.state.enemies;
        let max_distance = SCOPE_SIGHT_FACTOR * view.game.sight_range();
        self.sightings.resize(enemies.len(), None);
        self.ignored.retain(|&(_, until)| until > clock);
        for (index, (enemy, sighting)) in (0..).zip(enemies.iter().zip(&mut self.sightings)) {
            let is_there =
                enemy.health > 0 && enemy.is_present() && enemy.body.feet.distance(view.feet()) < max_distance;
            let this = CombatTarget::Enemy(index);
            if is_there && (target == Some(this) || view.perceives(enemy)) && view.aim_point(this).is_some() {
                *sighting = Some(Sighting { first: sighting.map_or(clock, |sighting| sighting.first), last: clock });
            }
            *sighting = sighting.filter(|sighting| is_there && clock < sighting.last + FORGETTING_TICKS);
        }
    }

    /// The enemies that the bot has had time to react to.
    pub fn known_enemies<'a>(&'a self, view: BotView<'a>) -> impl Iterator<Item = (u32, &'a Enemy)> {
        let is_known = move |sighting: &Sighting| view.clock() >= sighting.first + REACTION_TICKS;
        (0..)
            .zip(view.game.state.enemies.iter().zip(&self.sightings))
            .filter(move |(_, (enemy, sighting))| enemy.health > 0 && sighting.as_ref().is_some_and(is_known))
            .map(|(index, (enemy, _))| (index, enemy))
    }

    pub fn count_near(&self, view: BotView, point: Vec3, radius: f32) -> usize {
        self.known_enemies(view).filter(|(_, enemy)| enemy.body.centre().distance(point) < radius).count()
    }

    pub fn ignore(&mut self, target: CombatTarget, until: u32) {
        self.ignored.push((target, until));
    }

    /// The most urgent target. `current` is favoured, so that the bot finishes what it has begun.
    pub fn choose(&self, view: BotView, memory: &BotMemory, current: Option<CombatTarget>) -> Option<CombatTarget> {
        let level_def = &view.game.level_def;
        let range = view.game.sight_range() * if view.ammunition(Weapon::Rifle) > 0 { SCOPE_SIGHT_FACTOR } else { 1.0 };
        let enemies = self.known_enemies(view).filter_map(|(index, enemy)| {
            let distance = enemy.body.feet.distance(view.feet());
            let urgency = match enemy.kind {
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
                && self.count_near(view, spawn.feet, 0.6 * BARREL_RADIUS) > 0;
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
