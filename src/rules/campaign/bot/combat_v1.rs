//! How the bot fights under rules 1, where it aims perfectly. Scripts compare its runs with those of release 0.1.

use super::BotView;
use super::memory::{BotMemory, Knowledge};
use super::targets::CombatTarget;
use crate::geometry::{Vec3, normalise_or_zero, without_y};
use crate::input::{Actions, Input};
use crate::rules::campaign::{EnemyKind, MoverKind, Rng, SCOPE_SIGHT_FACTOR};
use crate::rules::shooter::Weapon;
use cgmath::{MetricSpace, Zero, vec3};

const REACTION_TICKS: u32 = 22;
/// The bot hears an awake enemy within this distance, and turns to it.
const HEARING_RADIUS: f32 = 45.0;
/// A target that takes no damage for this long is ignored for a while.
const MAX_NO_DAMAGE_TICKS: u32 = 450;

#[derive(Default)]
pub struct CombatV1 {
    target: Option<CombatTarget>,
    /// Ticks since the fight began, and since the target last lost health.
    ticks: u32,
    no_damage_ticks: u32,
    target_health: i32,
    /// The ignored targets, each with the tick until which it is ignored.
    ignored: Vec<(CombatTarget, u32)>,
    dodges_left: bool,
}

impl CombatV1 {
    fn choose_target(&mut self, view: BotView, memory: &BotMemory) -> Option<CombatTarget> {
        let level_def = &view.game.level_def;
        let state = &view.game.state;
        self.ignored.retain(|&(_, until)| until > view.clock());
        let range = view.game.sight_range() * if view.ammunition(Weapon::Rifle) > 0 { SCOPE_SIGHT_FACTOR } else { 1.0 };
        let enemies = (0..).zip(&state.enemies).filter(|(_, enemy)| enemy.health > 0 && enemy.is_present()).filter_map(
            |(index, enemy)| {
                let distance = enemy.body.feet.distance(view.feet());
                let is_kept = self.target == Some(CombatTarget::Enemy(index));
                let is_heard = enemy.is_awake() && distance < HEARING_RADIUS
                    || enemy.wind_up_fraction().is_some() && distance < view.game.sight_range();
                let is_noticed = distance < range && (is_kept || is_heard || view.is_in_view(enemy.body.centre()));
                let urgency = if is_kept { 0.7 } else { 1.0 } * if enemy.is_awake() { 1.0 } else { 3.0 };
                is_noticed.then_some((CombatTarget::Enemy(index), distance * urgency))
            },
        );
        let is_shootable_switch = |index: u32| {
            level_def.mover_defs[index as usize].is_shootable
                && level_def.mover_defs[index as usize].kind == MoverKind::Switch
        };
        let switches = (0..)
            .zip(&memory.movers)
            .filter(|&(index, knowledge)| matches!(knowledge, Knowledge::SeenFrom(_)) && is_shootable_switch(index));
        let candidates = enemies.chain(switches.map(|(index, _)| (CombatTarget::Mover(index), 1e4)));
        let open = candidates.filter(|&(target, _)| {
            self.ignored.iter().all(|&(other, _)| other != target) && view.aim_point(target).is_some()
        });
        open.min_by_key(|&(_, rank)| rank.to_bits()).map(|(target, _)| target)
    }

    /// Aims and fires if there is a target, and then returns the direction to dodge in.
    pub fn engage(&mut self, view: BotView, memory: &BotMemory, rng: &mut Rng, input: &mut Input) -> Option<Vec3> {
        if view.clock().is_multiple_of(6) {
            let target = self.choose_target(view, memory);
            if std::mem::replace(&mut self.target, target) != target {
                self.no_damage_ticks = 0;
            }
            self.ticks *= u32::from(target.is_some());
        }
        let target = self.target?;
        let point = view.aim_point(target)?;
        let enemy =
            if let CombatTarget::Enemy(index) = target { Some(&view.game.state.enemies[index as usize]) } else { None };
        let health = enemy.map_or(0, |enemy| enemy.health);
        self.no_damage_ticks =
            if std::mem::replace(&mut self.target_health, health) == health { self.no_damage_ticks + 1 } else { 0 };
        if self.no_damage_ticks > MAX_NO_DAMAGE_TICKS {
            self.ignored.push((target, view.clock() + 2 * MAX_NO_DAMAGE_TICKS));
        }
        self.ticks += 1;

        let distance = point.distance(view.eye());
        let weapon_state = &view.game.player().weapon_state;
        let [bullets, shells, rounds] =
            [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle].map(|weapon| view.ammunition(weapon));
        // The weapon in use is favoured, so that the bot does not switch back and forth.
        let hysteresis = |weapon| if weapon_state.weapon() == weapon { 1.35 } else { 1.0 };
        let is_worth_a_round = health > 45 && rounds > 2 || distance > 0.8 * view.game.sight_range() || bullets < 5;
        let weapon = if shells > 0
            && enemy.is_some()
            && distance < hysteresis(Weapon::Shotgun) * if bullets < 5 { 26.0 } else { 16.0 }
        {
            Weapon::Shotgun
        } else if rounds > 0 && distance * hysteresis(Weapon::Rifle) > 26.0 && is_worth_a_round {
            Weapon::Rifle
        } else {
            Weapon::Pistol
        };
        input.held |= match weapon {
            Weapon::Rifle => Actions::SCOPE,
            _ if weapon_state.weapon() == weapon || view.clock().is_multiple_of(2) => Actions::empty(),
            _ => weapon.action(),
        };
        let error = view.turn_to(point - view.eye(), if self.ticks < REACTION_TICKS / 2 { 0.05 } else { 0.3 }, input);
        let is_on_target = error * distance < 0.8 && weapon_state.weapon() == weapon && self.ticks > REACTION_TICKS;
        input.held.set(Actions::FIRE, is_on_target && view.ammunition(weapon) > 0);

        let Some(enemy) = enemy.filter(|enemy| enemy.is_awake() && distance < view.game.sight_range()) else {
            return Some(Vec3::zero());
        };
        self.dodges_left ^= rng.one_in(140);
        let away = normalise_or_zero(without_y(view.feet() - enemy.body.feet));
        let aside = vec3(away.z, 0.0, -away.x) * if self.dodges_left { -1.0 } else { 1.0 };
        let directions = match enemy.kind {
            EnemyKind::Soldier => [aside, normalise_or_zero(aside + away), normalise_or_zero(aside - away)],
            _ if distance < 15.0 => [normalise_or_zero(aside + away), away, aside],
            EnemyKind::Brute if distance < 45.0 => [aside, normalise_or_zero(aside + away), away],
            _ => return Some(Vec3::zero()),
        };
        let direction = directions.into_iter().find(|&direction| view.is_safe(direction));
        self.dodges_left ^= direction.is_none();
        Some(direction.unwrap_or(Vec3::zero()) * if weapon == Weapon::Rifle { 0.5 } else { 0.8 })
    }
}
