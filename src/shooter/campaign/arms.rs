//! The player's three weapons and the scope.

use super::plan::Thing;
use super::sight::Hit;
use super::turn::Turn;
use super::{Event, Noise, PlayerId};
use crate::geometry::{Bounds, Vec3};
use crate::input::Actions;
use crate::shooter::{self, Weapon};
use cgmath::{InnerSpace, VectorSpace};

pub const WEAPONS: [Weapon; 3] = [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle];
const ZOOMS: [f32; 4] = [0.5, 0.35, 0.22, 0.12];
pub const DRAW_TICKS: u16 = 22;
/// A player with fewer bullets than this gains one now and then, so that a switch can always be shot.
const POCKET_BULLETS: u16 = 4;
const POCKET_TICKS: u32 = 150;
const RANGE: f32 = 400.0;
/// The height at the top of a body that counts as its head.
const HEAD: f32 = 1.4;

struct Arm {
    pellets: u32,
    damage: i32,
    /// The most that a pellet strays to either side, in radians.
    spread: f32,
    ticks: u16,
    /// How far a shot kicks the view upwards, in radians.
    kick: f32,
    /// The distance at which enemies hear a shot, measured round corners.
    earshot: f32,
}

fn arm(weapon: Weapon) -> Arm {
    match weapon {
        Weapon::Pistol => Arm { pellets: 1, damage: 15, spread: 0.012, ticks: 30, kick: 0.018, earshot: 55.0 },
        Weapon::Shotgun => Arm { pellets: 8, damage: 9, spread: 0.075, ticks: 80, kick: 0.05, earshot: 70.0 },
        Weapon::Rifle => Arm { pellets: 1, damage: 90, spread: 0.04, ticks: 115, kick: 0.06, earshot: 70.0 },
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hands {
    pub chosen: Weapon,
    pub(super) is_scoped: bool,
    pub(super) zoom: u8,
    /// Ticks until the weapon is up, and until it can fire again.
    pub drawing: u16,
    pub reloading: u16,
    pub kick: f32,
    /// No shot's noise is propagated through the level again before this tick.
    pub(super) echo_until: u32,
}

impl Default for Hands {
    fn default() -> Self {
        Self { chosen: Weapon::Pistol, is_scoped: false, zoom: 1, drawing: 0, reloading: 0, kick: 0.0, echo_until: 0 }
    }
}

impl Hands {
    /// The weapon in use. The scope brings the rifle up, whatever is selected.
    pub fn weapon(&self) -> Weapon {
        if self.is_scoped { Weapon::Rifle } else { self.chosen }
    }

    pub fn scope(&self) -> Option<f32> {
        self.is_scoped.then(|| ZOOMS[usize::from(self.zoom) % ZOOMS.len()])
    }

    pub fn lower_scope(&mut self) {
        self.is_scoped = false;
    }

    /// How far the weapon is lowered, from 0 to 1.
    pub fn lowering(&self) -> f32 {
        f32::from(self.drawing) / f32::from(DRAW_TICKS)
    }

    pub fn choose(&mut self, weapon: Weapon) {
        if std::mem::replace(&mut self.chosen, weapon) != weapon {
            self.drawing = DRAW_TICKS;
        }
    }
}

impl Turn<'_> {
    pub fn use_weapons(&mut self, id: PlayerId, held: Actions, pressed: Actions) {
        self.handle_weapons(id, held, pressed);
        let player = &mut self.state.players[id];
        let hands = &mut player.hands;
        let ammunition = &mut player.kit.ammunition;
        hands.drawing = hands.drawing.saturating_sub(1);
        hands.reloading = hands.reloading.saturating_sub(1);
        hands.kick = if hands.kick > 1e-4 { hands.kick * 0.9 } else { 0.0 };
        if ammunition[0] < POCKET_BULLETS && self.state.clock.is_multiple_of(POCKET_TICKS) {
            ammunition[0] += 1;
        }
        if !held.contains(Actions::FIRE) || hands.drawing > 0 || hands.reloading > 0 {
            return;
        }
        let weapon = hands.weapon();
        if let Some(left) = ammunition[weapon as usize].checked_sub(1) {
            ammunition[weapon as usize] = left;
            return self.shoot(id, weapon);
        }
        hands.reloading = 35;
        if !hands.is_scoped {
            let has_shells = player.kit.has(Weapon::Shotgun) && player.kit.ammunition[Weapon::Shotgun as usize] > 0;
            hands.choose(if has_shells { Weapon::Shotgun } else { Weapon::Pistol });
        }
        self.tell(Event::Own(Noise::Empty));
    }

    fn handle_weapons(&mut self, id: PlayerId, held: Actions, pressed: Actions) {
        let player = &mut self.state.players[id];
        let hands = &mut player.hands;
        let kit = &player.kit;
        let wants_scope = held.contains(Actions::SCOPE) && kit.has(Weapon::Rifle);
        if std::mem::replace(&mut hands.is_scoped, wants_scope) != wants_scope {
            hands.drawing = DRAW_TICKS / 2;
            self.events.extend(wants_scope.then_some(shooter::Event::ScopeRaised));
        }
        let wheel = held.axis(Actions::ZOOM_IN, Actions::ZOOM_OUT);
        if hands.is_scoped {
            hands.zoom = hands.zoom.saturating_add_signed(wheel).min(ZOOMS.len() as u8 - 1);
            return;
        }
        let step = if pressed.contains(Actions::NEXT_WEAPON) { 1 } else { wheel };
        let cycled = (1..3).map(|count| WEAPONS[(hands.chosen as i8 + count * step).rem_euclid(3) as usize]);
        let keys = [Actions::PISTOL, Actions::SHOTGUN, Actions::RIFLE];
        let named = WEAPONS.into_iter().filter(|&weapon| pressed.contains(keys[weapon as usize]));
        if let Some(weapon) = named.chain(cycled).find(|&weapon| kit.has(weapon)) {
            hands.choose(weapon);
        }
    }

    fn shoot(&mut self, id: PlayerId, weapon: Weapon) {
        let arm = arm(weapon);
        let camera = self.state.players[id].camera();
        let hands = &mut self.state.players[id].hands;
        let is_scoped = hands.is_scoped;
        let from = camera.eye;
        hands.reloading = arm.ticks;
        hands.kick = hands.kick + arm.kick * if is_scoped { 0.5 } else { 1.0 };
        let ahead = camera.forward();
        let right = camera.right();
        self.events.push(shooter::Event::Shot { weapon, from, to: from + ahead * RANGE });
        for _ in 0..arm.pellets {
            let [across, up] = [1.0, 0.6].map(|shape| self.state.dice.spread() * shape * arm.spread);
            let aside = (right * across + ahead.cross(right) * up) * f32::from(!is_scoped);
            self.strike_along(id, from, from + (ahead + aside).normalize() * RANGE, arm.damage, is_scoped);
        }
        self.spread_noise(id, arm.earshot);
    }

    fn strike_along(&mut self, id: PlayerId, from: Vec3, end: Vec3, damage: i32, is_scoped: bool) {
        let wall = self.plan.first_hit(&self.state.movers, from, end);
        let to = from.lerp(end, wall.map_or(1.0, |wall| wall.share));
        let mut victim: Option<(f32, u32)> = None;
        self.each_in(&Bounds::around([from, to]), |turn, thing| match thing {
            Thing::Enemy(number) => {
                let entered = turn.state.target(number).and_then(|target| target.entered_by(from, to));
                victim = entered
                    .filter(|&share| victim.is_none_or(|(first, _)| share < first))
                    .map(|share| (share, number))
                    .or(victim);
            }
            Thing::Trigger(number) => turn.shoot_trigger(number, from, to),
            _ => {}
        });
        if let Some((share, number)) = victim {
            let at = from.lerp(to, share);
            let enemy = &self.state.enemies[number as usize];
            let is_telling = is_scoped && (!enemy.is_awake() || at.y > enemy.body.feet.y + enemy.body.height - HEAD);
            let is_fatal = self.wound_enemy(number, if is_telling { 2 * damage } else { damage }, from, Some(id));
            self.tell(Event::HitFlesh { at, is_fatal });
        } else if let Some(Hit { normal, thing, .. }) = wall {
            self.tell(Event::HitWall { at: to, normal, is_moving: thing.is_some() });
            if let Some(Thing::Mover(number)) = thing.filter(|_| to != from) {
                self.shoot_mover(number);
            }
        }
    }
}
