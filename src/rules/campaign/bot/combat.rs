//! How the bot picks a weapon, aims and fires, with a person's slowness and error.

use super::awareness::{Awareness, GLANCE_TICKS, REACTION_TICKS};
use super::memory::BotMemory;
use super::targets::{CombatTarget, TargetChooser};
use super::{BotStyle, BotView, dodging::Dodger};
use crate::geometry::{Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::input::{Actions, Input};
use crate::rules::campaign::projectiles::{GRENADE_RADIUS, THROWN_GRAVITY};
use crate::rules::campaign::shots::{THROW_LIFT, THROW_SPEED};
use crate::rules::campaign::{Enemy, EnemyKind, Rng};
use crate::rules::shooter::Weapon;
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};

/// The root mean square of the angle by which the bot's aim is off, with the scope or without.
const AIM_ERROR: f32 = 2.0 * std::f32::consts::PI / 180.0;
/// A target that takes no damage for this long is ignored for a while.
const MAX_NO_DAMAGE_TICKS: u32 = 900;
/// The flashlight goes off once no wraith has been heard for this long.
const FLASHLIGHT_TICKS: u32 = 600;
pub const STABBING_DISTANCE: f32 = 6.5;
const STALKING_DISTANCE: f32 = 32.0;

#[derive(Default)]
pub struct Combat {
    awareness: Awareness,
    chooser: TargetChooser,
    dodger: Dodger,
    target: Option<CombatTarget>,
    weapon: Option<Weapon>,
    /// The present error of the aim, across and up, in radians.
    aim_error: [f32; 2],
    no_damage_ticks: u32,
    target_health: i32,
    flashlight_until: u32,
}

/// An error across and up, each nearly normal, whose length has the root mean square `AIM_ERROR`.
pub fn draw_aim_error(rng: &mut Rng) -> [f32; 2] {
    // The sum of three uniform values from −1 to 1 has a variance of 1.
    [(); 2].map(|()| (rng.signed_unit() + rng.signed_unit() + rng.signed_unit()) * AIM_ERROR / std::f32::consts::SQRT_2)
}

impl Combat {
    /// Aims and fires if there is a target. Returns the direction to move in, if the fight or a danger decides that.
    pub fn engage(
        &mut self,
        view: BotView,
        memory: &BotMemory,
        style: BotStyle,
        rng: &mut Rng,
        input: &mut Input,
    ) -> Option<Vec3> {
        if view.clock().is_multiple_of(GLANCE_TICKS) {
            self.think(view, memory, input);
        }
        let is_due = view.clock().is_multiple_of(REACTION_TICKS);
        if is_due {
            self.aim_error = draw_aim_error(rng).map(|error| error * style.aim_error_factor());
        }
        if style.dodges && (is_due || self.awareness.has_a_new_projectile(view)) {
            self.dodger.update(view, &self.awareness, rng);
        }
        let target = self.target?;
        let point = self.believed_aim_point(view, target)?;
        let weapon = self.weapon?;
        let enemy =
            if let CombatTarget::Enemy(index) = target { Some(&view.game.state.enemies[index as usize]) } else { None };
        let health = enemy.map_or(0, |enemy| enemy.health - enemy.boss.lantern_damage);
        let is_unhurt = std::mem::replace(&mut self.target_health, health) == health;
        self.no_damage_ticks = if is_unhurt { self.no_damage_ticks + 1 } else { 0 };
        if self.no_damage_ticks > MAX_NO_DAMAGE_TICKS {
            self.chooser.ignore(target, view.clock() + MAX_NO_DAMAGE_TICKS);
        }
        let is_visible = match target {
            CombatTarget::Enemy(index) => self.awareness.known_enemy(view, index).is_some_and(|known| known.is_seen),
            _ => true,
        };
        aim_and_fire(view, weapon, point, self.aim_error, is_visible, input);
        let is_stalking = weapon == Weapon::Knife && point.distance(view.eye()) > STABBING_DISTANCE - 1.5;
        Some(if is_stalking { normalise_or_zero(without_y(point - view.eye())) } else { self.dodger.direction() })
    }

    /// The direction away from flames or a projectile, for when the bot has nothing to shoot at.
    pub fn escape_direction(&self) -> Option<Vec3> {
        self.dodger.is_in_danger().then(|| self.dodger.direction()).filter(|direction| !direction.is_zero())
    }

    fn believed_aim_point(&self, view: BotView, target: CombatTarget) -> Option<Vec3> {
        let point = view.aim_point(target)?;
        let CombatTarget::Enemy(index) = target else { return Some(point) };
        self.awareness.known_enemy(view, index).map(|known| point + known.feet - known.enemy.body.feet)
    }

    fn think(&mut self, view: BotView, memory: &BotMemory, input: &mut Input) {
        self.awareness.update(view, self.target);
        let target = self.chooser.choose(view, &self.awareness, memory, self.target);
        if std::mem::replace(&mut self.target, target) != target {
            self.no_damage_ticks = 0;
        }
        self.weapon =
            target.and_then(|target| Some(self.choose_weapon(view, target, self.believed_aim_point(view, target)?)));
        if self.awareness.known_enemies(view).any(|known| known.enemy.kind == EnemyKind::Wraith) {
            self.flashlight_until = view.clock() + FLASHLIGHT_TICKS;
        }
        input
            .held
            .set(Actions::FLASHLIGHT, view.game.player().has_flashlight_on != (view.clock() < self.flashlight_until));
    }

    /// Whether the bot can walk straight up to an enemy that has noticed nothing, with nobody else awake.
    fn can_stalk(&self, view: BotView, enemy: &Enemy) -> bool {
        let delta = enemy.body.feet - view.feet();
        let is_turned_away = yaw_to_direction(enemy.yaw).dot(normalise_or_zero(delta)) > 0.2;
        is_turned_away
            && delta.magnitude() < STALKING_DISTANCE
            && delta.y.abs() < 2.0
            && (delta.magnitude() < 8.0 || view.is_safe(normalise_or_zero(without_y(delta))))
            && self.awareness.known_enemies(view).all(|known| !known.enemy.is_awake())
    }

    fn choose_weapon(&self, view: BotView, target: CombatTarget, point: Vec3) -> Weapon {
        let inventory = &view.game.player().inventory;
        let in_use = view.game.player().weapon_state.weapon();
        let distance = point.distance(view.eye());
        // The weapon in use is favoured, so that the bot does not switch back and forth.
        let slack = |weapon| if in_use == weapon { 1.35 } else { 1.0 };
        let is_within = |weapon, range: f32| distance < range * slack(weapon);
        let is_beyond = |weapon, range: f32| distance * slack(weapon) > range;
        let bullets = view.ammunition(Weapon::Pistol);
        let rounds = view.ammunition(Weapon::Rifle);
        let is_in_fog = distance > 0.8 * view.game.sight_range();
        let CombatTarget::Enemy(index) = target else {
            return if is_in_fog && rounds > 0 { Weapon::Rifle } else { Weapon::Pistol };
        };
        let enemy = &view.game.state.enemies[index as usize];
        let is_submerged_boss = enemy.kind == EnemyKind::Serpent && !enemy.is_solid();
        let is_worth_a_grenade = enemy.kind != EnemyKind::Harpy
            && (self.awareness.count_near(view, point, 0.6 * GRENADE_RADIUS) >= 2 || enemy.kind == EnemyKind::Brute);
        let suits = |weapon| match weapon {
            Weapon::Grenade if is_submerged_boss => true,
            Weapon::Rifle if enemy.is_guarded() => true,
            _ if enemy.is_guarded() || is_submerged_boss => false,
            Weapon::Knife => {
                !enemy.kind.is_boss() && self.can_stalk(view, enemy)
                    || distance < STABBING_DISTANCE && bullets < 5 && view.ammunition(Weapon::Shotgun) == 0
            }
            Weapon::Grenade => is_worth_a_grenade && distance > GRENADE_RADIUS + 5.0 && is_within(weapon, 42.0),
            Weapon::Shotgun => is_within(weapon, if bullets < 5 { 30.0 } else { 18.0 }),
            Weapon::Rifle => {
                is_in_fog
                    || is_beyond(weapon, 30.0)
                        && (enemy.health > 40 && enemy.kind != EnemyKind::Harpy && rounds > 3 || bullets < 5)
            }
            Weapon::MachineGun => bullets > 30 && is_within(weapon, 40.0) && (enemy.health > 30 || in_use == weapon),
            Weapon::Pistol => true,
        };
        [Weapon::Knife, Weapon::Grenade, Weapon::Shotgun, Weapon::Rifle, Weapon::MachineGun]
            .into_iter()
            .find(|&weapon| inventory.can_fire(weapon) && suits(weapon))
            .unwrap_or(Weapon::Pistol)
    }
}

/// Takes up the weapon, turns towards a point less the aim's error, and fires when it seems to be on it.
pub fn aim_and_fire(
    view: BotView,
    weapon: Weapon,
    point: Vec3,
    [across, up]: [f32; 2],
    is_visible: bool,
    input: &mut Input,
) {
    let player = view.game.player();
    let in_use = player.weapon_state.weapon();
    input.held |= match weapon {
        Weapon::Rifle => Actions::SCOPE,
        _ if in_use == weapon || view.clock().is_multiple_of(2) => Actions::empty(),
        _ => weapon.action(),
    };
    let mut delta = point - view.eye();
    let distance = delta.magnitude();
    if weapon == Weapon::Grenade {
        let seconds = distance / THROW_SPEED;
        delta.y += (THROWN_GRAVITY * seconds / 2.0 - THROW_LIFT) * seconds - 1.5;
    }
    let right = normalise_or_zero(vec3(delta.z, 0.0, -delta.x));
    let aim = normalise_or_zero(delta) + right * across + normalise_or_zero(delta).cross(right) * up;
    // The bot fires once it points where it believes the target to be.
    let is_on_target = view.turn_to(aim, 0.3, input) * distance < 1.0;
    let is_in_reach = weapon != Weapon::Knife || distance < STABBING_DISTANCE;
    let is_ready = in_use == weapon && player.inventory.can_fire(weapon);
    input.held.set(Actions::FIRE, is_on_target && is_in_reach && is_visible && is_ready);
}
