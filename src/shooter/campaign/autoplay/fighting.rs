//! How the bot picks a target and a weapon, aims and dodges.

use super::Sights;
use super::memory::{Lead, Memory};
use crate::geometry::{Vec3, flat, unit};
use crate::input::{Actions, Input};
use crate::shooter::Weapon;
use crate::shooter::campaign::{Dice, Gear, Kind, SCOPE_SIGHT};
use cgmath::{MetricSpace, Zero, vec3};

const REACTION_TICKS: u32 = 22;
/// The bot hears an awake enemy within this distance, and turns to it.
const EARSHOT: f32 = 45.0;
/// A target that takes no damage for this long is ignored for a while.
const PATIENCE: u32 = 450;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Enemy(u32),
    Fixture(u32),
}

#[derive(Default)]
pub struct Fight {
    mark: Option<Mark>,
    /// Ticks since the fight began, and since the target last lost health.
    ticks: u32,
    fruitless: u32,
    marks_life: i32,
    /// The ignored targets, each with the tick until which it is ignored.
    ignored: Vec<(Mark, u32)>,
    dodges_left: bool,
}

impl Sights<'_> {
    fn aim_point(self, mark: Mark) -> Option<Vec3> {
        match mark {
            Mark::Fixture(number) => self.mark_on(number),
            Mark::Enemy(number) => {
                let target = self.game.state.target(number)?;
                let head = Vec3 { y: target.max.y - 0.7, ..target.centre() };
                [target.centre() + vec3(0.0, 0.4, 0.0), head].into_iter().find(|&point| self.has_line_to(point))
            }
        }
    }

    fn ammunition(self, weapon: Weapon) -> u16 {
        let kit = &self.game.player().kit;
        if kit.has(weapon) { kit.ammunition[weapon as usize] } else { 0 }
    }
}

impl Fight {
    fn choose_mark(&mut self, sights: Sights, memory: &Memory) -> Option<Mark> {
        let plan = &sights.game.plan;
        let state = &sights.game.state;
        self.ignored.retain(|&(_, until)| until > sights.clock());
        let range = plan.sight * if sights.ammunition(Weapon::Rifle) > 0 { SCOPE_SIGHT } else { 1.0 };
        let enemies = (0..).zip(&state.enemies).filter(|(_, enemy)| enemy.life > 0 && enemy.is_present()).filter_map(
            |(number, enemy)| {
                let distance = enemy.body.feet.distance(sights.feet());
                let is_kept = self.mark == Some(Mark::Enemy(number));
                let is_heard =
                    enemy.is_awake() && distance < EARSHOT || enemy.menace().is_some() && distance < plan.sight;
                let is_noticed = distance < range && (is_kept || is_heard || sights.is_in_view(enemy.body.middle()));
                let urgency = if is_kept { 0.7 } else { 1.0 } * if enemy.is_awake() { 1.0 } else { 3.0 };
                is_noticed.then_some((Mark::Enemy(number), distance * urgency))
            },
        );
        let is_target =
            |number: u32| plan.fixtures[number as usize].is_shot && plan.fixtures[number as usize].gear == Gear::Switch;
        let targets = (0..)
            .zip(&memory.fixtures)
            .filter(|&(number, lead)| matches!(lead, Lead::SeenFrom(_)) && is_target(number));
        let marks = enemies.chain(targets.map(|(number, _)| (Mark::Fixture(number), 1e4)));
        let open = marks.filter(|&(mark, _)| {
            self.ignored.iter().all(|&(other, _)| other != mark) && sights.aim_point(mark).is_some()
        });
        open.min_by_key(|&(_, rank)| rank.to_bits()).map(|(mark, _)| mark)
    }

    /// Aims and fires if there is a target, and then returns the direction to dodge in.
    pub fn take_on(&mut self, sights: Sights, memory: &Memory, dice: &mut Dice, input: &mut Input) -> Option<Vec3> {
        if sights.clock().is_multiple_of(6) {
            let mark = self.choose_mark(sights, memory);
            if std::mem::replace(&mut self.mark, mark) != mark {
                self.fruitless = 0;
            }
            self.ticks *= u32::from(mark.is_some());
        }
        let mark = self.mark?;
        let point = sights.aim_point(mark)?;
        let enemy =
            if let Mark::Enemy(number) = mark { Some(&sights.game.state.enemies[number as usize]) } else { None };
        let life = enemy.map_or(0, |enemy| enemy.life);
        self.fruitless = if std::mem::replace(&mut self.marks_life, life) == life { self.fruitless + 1 } else { 0 };
        if self.fruitless > PATIENCE {
            self.ignored.push((mark, sights.clock() + 2 * PATIENCE));
        }
        self.ticks += 1;

        let distance = point.distance(sights.eye());
        let hands = &sights.game.player().hands;
        let [bullets, shells, rounds] =
            [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle].map(|weapon| sights.ammunition(weapon));
        // The weapon in use is favoured, so that the bot does not switch back and forth.
        let slack = |weapon| if hands.weapon() == weapon { 1.35 } else { 1.0 };
        let is_worth_a_round = life > 45 && rounds > 2 || distance > 0.8 * sights.game.plan.sight || bullets < 5;
        let weapon = if shells > 0
            && enemy.is_some()
            && distance < slack(Weapon::Shotgun) * if bullets < 5 { 26.0 } else { 16.0 }
        {
            Weapon::Shotgun
        } else if rounds > 0 && distance * slack(Weapon::Rifle) > 26.0 && is_worth_a_round {
            Weapon::Rifle
        } else {
            Weapon::Pistol
        };
        input.held |= match weapon {
            Weapon::Rifle => Actions::SCOPE,
            _ if hands.weapon() == weapon || sights.clock().is_multiple_of(2) => Actions::empty(),
            Weapon::Pistol => Actions::PISTOL,
            Weapon::Shotgun => Actions::SHOTGUN,
        };
        let error =
            sights.turn_to(point - sights.eye(), if self.ticks < REACTION_TICKS / 2 { 0.05 } else { 0.3 }, input);
        let is_true = error * distance < 0.8 && hands.weapon() == weapon && self.ticks > REACTION_TICKS;
        input.held.set(Actions::FIRE, is_true && sights.ammunition(weapon) > 0);

        let Some(enemy) = enemy.filter(|enemy| enemy.is_awake() && distance < sights.game.plan.sight) else {
            return Some(Vec3::zero());
        };
        self.dodges_left ^= dice.one_in(140);
        let away = unit(flat(sights.feet() - enemy.body.feet));
        let aside = vec3(away.z, 0.0, -away.x) * if self.dodges_left { -1.0 } else { 1.0 };
        let ways = match enemy.kind {
            Kind::Soldier => [aside, unit(aside + away), unit(aside - away)],
            _ if distance < 15.0 => [unit(aside + away), away, aside],
            Kind::Brute if distance < 45.0 => [aside, unit(aside + away), away],
            _ => return Some(Vec3::zero()),
        };
        let way = ways.into_iter().find(|&way| sights.is_safe(way));
        self.dodges_left ^= way.is_none();
        Some(way.unwrap_or(Vec3::zero()) * if weapon == Weapon::Rifle { 0.5 } else { 0.8 })
    }
}
