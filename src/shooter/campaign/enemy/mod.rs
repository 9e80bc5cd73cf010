//! The campaign's enemy. Each thinks every few ticks, in rotation, and is drawn between its last two poses.

mod attacks;
mod kinds;
mod senses;
mod tactics;
mod travel;

pub use attacks::Attack;
pub use kinds::Kind;
pub use travel::Route;

use super::State;
use super::gestures::{Clip, Gesture};
use super::plan::{Post, Thing};
use super::turn::Turn;
use super::vicinity::body_box;
use super::walker::Walker;
use super::{Blend, Player, PlayerId, Repertoire};
use crate::geometry::{Bounds, Vec3, flat, turn_between, unit};
use crate::input::TICK_SECONDS;
use crate::shooter;
use cgmath::{MetricSpace, VectorSpace, Zero, vec3};

const TURN_TICKS: u32 = 4;
const TURN_SECONDS: f32 = TURN_TICKS as f32 * TICK_SECONDS;
const FLINCH_TICKS: u32 = 32;
/// A pause between flinches, so that no weapon keeps an enemy flinching for ever.
const STEADY_TICKS: u32 = 110;
const DYING_TICKS: u32 = 72;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub kind: Kind,
    pub life: i32,
    pub body: Walker,
    pub(super) mind: Mind,
    pub(super) act: Act,
    /// The ticks that the current action has lasted.
    pub(super) act_ticks: u32,
    pub(super) yaw: f32,
    pub(super) gesture: Gesture,
    pub(super) before: Bearing,
    /// Where the enemy last saw or heard the player.
    pub(super) lead: Vec3,
    pub(super) sees_player: bool,
    pub(super) route: Route,
    /// Ticks until the enemy may attack, and until it may flinch.
    pub(super) cooldown: u32,
    pub(super) steady: u32,
    /// The damage taken since the last think.
    pub(super) smart: i32,
    /// The push away from other enemies that are too close.
    pub(super) jostle: Vec3,
    /// The side that the enemy circles to: 1 or −1.
    pub(super) side: f32,
    pub(super) has_raised_alarm: bool,
    pub(super) is_in_lava: bool,
    pub(super) turns: u32,
    /// The player whom it last saw or heard.
    pub(super) target: PlayerId,
}

/// An enemy's pose at one think, kept for interpolation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    pub feet: Vec3,
    pub yaw: f32,
    pub gesture: Gesture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mind {
    Absent,
    /// The enemy is unaware of the player. `corner` is the point of its patrol that it is heading for.
    Calm {
        corner: u16,
    },
    Hunting {
        unseen: u32,
    },
    /// The enemy wanders round the player's last known position.
    Searching {
        ticks_left: u32,
        goal: Vec3,
    },
    Fleeing {
        ticks_left: u32,
        goal: Vec3,
        alarm: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Free,
    WindUp(Attack),
    Strike(Attack),
    Recover(Attack),
    Flinch { ticks: u32 },
    Dying,
}

pub struct Pose {
    pub feet: Vec3,
    pub yaw: f32,
    pub blend: Blend,
}

impl Enemy {
    pub fn new(post: &Post) -> Self {
        let feet = post.place.feet;
        let yaw = post.place.yaw;
        // The phase varies with position, so that a row of enemies does not breathe in step.
        let gesture = Gesture { clip: Clip::Idle, phase: (feet.x * 0.37 + feet.z * 0.11).abs().fract() };
        Self {
            kind: post.kind,
            life: post.kind.traits().life,
            body: Walker::at(feet, post.kind.height()),
            mind: if post.is_absent { Mind::Absent } else { Mind::Calm { corner: 0 } },
            act: Act::Free,
            act_ticks: 0,
            yaw,
            gesture,
            before: Bearing { feet, yaw, gesture },
            lead: feet,
            sees_player: false,
            route: Route::default(),
            cooldown: 0,
            steady: 0,
            smart: 0,
            jostle: Vec3::zero(),
            side: 1.0,
            has_raised_alarm: false,
            is_in_lava: false,
            turns: 0,
            target: PlayerId::FIRST,
        }
    }

    pub fn is_present(&self) -> bool {
        self.mind != Mind::Absent
    }

    pub fn is_awake(&self) -> bool {
        self.life > 0 && !matches!(self.mind, Mind::Absent | Mind::Calm { .. })
    }

    /// Whether the enemy has died and fallen, or has been removed from the level.
    pub fn is_over(&self) -> bool {
        self.life <= 0 && (self.act_ticks >= DYING_TICKS || !self.is_present())
    }

    /// How near the enemy is to attacking, from 0 to 1. `None` unless it is winding up an attack.
    pub fn menace(&self) -> Option<f32> {
        matches!(self.act, Act::WindUp(attack) if attack != Attack::Alarm)
            .then(|| (self.act_ticks as f32 / 40.0).min(1.0))
    }

    pub fn vanish(&mut self) {
        self.mind = Mind::Absent;
        self.life = 0;
    }

    pub fn be_carried(&mut self, way: Vec3) {
        self.before.feet += way;
    }

    fn eye(&self) -> Vec3 {
        self.body.feet + vec3(0.0, self.body.height - 1.0, 0.0)
    }

    fn begin(&mut self, act: Act) {
        self.act = act;
        self.act_ticks = 0;
    }

    fn show(&mut self, clip: Clip, phase: f32) {
        self.gesture = Gesture { clip, phase };
    }

    fn loop_on(&mut self, clip: Clip, rounds: f32) {
        let phase = if self.gesture.clip == clip { self.gesture.phase } else { 0.0 };
        self.show(clip, (phase + rounds).fract());
    }
}

impl State {
    /// How far an enemy is from its last think to its next, from 0 to 1. `fraction` is of the current tick.
    fn turn_share(&self, number: u32, share: f32) -> f32 {
        ((self.clock.wrapping_add(number) % TURN_TICKS) as f32 + share) / TURN_TICKS as f32
    }

    pub fn pose(&self, number: u32, repertoire: &Repertoire, share: f32) -> Pose {
        let enemy = &self.enemies[number as usize];
        let share = self.turn_share(number, share);
        let before = &enemy.before;
        Pose {
            feet: before.feet.lerp(enemy.body.feet, share),
            yaw: before.yaw + turn_between(before.yaw, enemy.yaw) * share,
            blend: repertoire.between(before.gesture, enemy.gesture, share),
        }
    }

    /// The box that a shot must hit, which is where the enemy is drawn. `None` if the enemy is dead or absent.
    pub fn target(&self, number: u32) -> Option<Bounds> {
        let enemy = Some(&self.enemies[number as usize]).filter(|enemy| enemy.life > 0 && enemy.is_present())?;
        let bulk = match enemy.kind {
            Kind::Brute => vec3(0.6, 0.3, 0.6),
            _ => vec3(-0.3, 0.0, -0.3),
        };
        let feet = enemy.before.feet.lerp(enemy.body.feet, self.turn_share(number, 1.0));
        Some(body_box(feet, enemy.body.height).widened(bulk))
    }
}

impl Turn<'_> {
    pub fn move_enemies(&mut self) {
        self.state.search_debt = self.state.search_debt.saturating_sub(travel::SEARCH_ALLOWANCE);
        let first = (TURN_TICKS - self.state.clock % TURN_TICKS) % TURN_TICKS;
        for number in (first..self.state.enemies.len() as u32).step_by(TURN_TICKS as usize) {
            let enemy = &mut self.state.enemies[number as usize];
            enemy.before = Bearing { feet: enemy.body.feet, yaw: enemy.yaw, gesture: enemy.gesture };
            let is_far_from = |player: &Player| enemy.body.feet.distance(player.body.feet) > 3.0 * self.plan.sight;
            let is_far = || self.state.players.iter().all(is_far_from);
            let is_at_rest =
                enemy.body.ground.is_some() && (enemy.is_over() || !enemy.is_awake() && enemy.life > 0 && is_far());
            if enemy.is_present() && !is_at_rest {
                let mut enemy = *enemy;
                self.take_turn(number, &mut enemy);
                self.state.enemies[number as usize] = enemy;
                if enemy.body.feet != enemy.before.feet {
                    self.refresh(Thing::Enemy(number));
                }
                self.suffer_ground(number);
            }
        }
    }

    fn take_turn(&mut self, number: u32, enemy: &mut Enemy) {
        enemy.turns = enemy.turns.wrapping_add(1);
        enemy.act_ticks = enemy.act_ticks.saturating_add(TURN_TICKS);
        enemy.cooldown = enemy.cooldown.saturating_sub(TURN_TICKS);
        enemy.steady = enemy.steady.saturating_sub(TURN_TICKS);
        let smart = std::mem::take(&mut enemy.smart);
        let is_committed = matches!(enemy.act, Act::Strike(_) | Act::Flinch { .. } | Act::Dying);
        if smart >= enemy.kind.traits().poise && enemy.steady == 0 && !is_committed {
            self.stagger(enemy, FLINCH_TICKS);
        }
        if enemy.life > 0 {
            self.look_out(number, enemy);
        }
        match enemy.act {
            Act::Free => self.choose_act(number, enemy),
            Act::WindUp(attack) => self.wind_up(enemy, attack),
            Act::Strike(attack) => self.press_attack(enemy, attack),
            Act::Recover(attack) => self.recover(enemy, attack),
            Act::Flinch { ticks } => {
                enemy.gesture.phase = enemy.act_ticks as f32 / ticks as f32;
                self.coast(enemy);
                if enemy.act_ticks >= ticks {
                    enemy.begin(Act::Free);
                }
            }
            Act::Dying => {
                if !matches!(enemy.gesture.clip, Clip::Death(_)) {
                    enemy.gesture.clip = Clip::Death(self.state.dice.below(3) as u8);
                }
                enemy.gesture.phase = (enemy.act_ticks as f32 / DYING_TICKS as f32).min(1.0);
                self.coast(enemy);
            }
        }
    }

    fn stagger(&mut self, enemy: &mut Enemy, ticks: u32) {
        enemy.begin(Act::Flinch { ticks });
        enemy.show(Clip::Pain(self.state.dice.below(3) as u8), 0.0);
        enemy.steady = ticks + STEADY_TICKS;
    }

    /// Returns whether the damage kills the enemy.
    pub fn wound_enemy(&mut self, number: u32, damage: i32, from: Vec3, attacker: Option<PlayerId>) -> bool {
        let enemy = &mut self.state.enemies[number as usize];
        let post = &self.plan.posts[number as usize];
        if enemy.life <= 0 {
            return false;
        }
        let character = enemy.kind as u8;
        let at = enemy.body.middle();
        let is_first_pellet = enemy.smart == 0;
        enemy.life = (enemy.life - damage).max(0);
        enemy.smart = enemy.smart + damage;
        if enemy.kind != Kind::Brute && !matches!(enemy.act, Act::Strike(_)) {
            enemy.body.velocity += unit(flat(at - from)) * (0.25 * damage.min(90) as f32);
        }
        let is_fatal = enemy.life == 0;
        let feet = enemy.body.feet;
        if is_fatal {
            enemy.begin(Act::Dying);
            // Lava and crushers kill for the player whom the enemy was after.
            self.state.players[attacker.unwrap_or(enemy.target)].score += 1;
            self.events.push(shooter::Event::Killed { character, at });
            if let Some(item) = post.drops {
                self.state.items[item as usize].at = Some(feet);
                self.refresh(Thing::Item(item));
            }
            self.set_off(post.wire);
        } else if is_first_pellet {
            self.events.push(shooter::Event::Wounded { character, at });
        }
        if is_first_pellet {
            self.cry_out(number, attacker.unwrap_or(self.state.enemies[number as usize].target));
        }
        is_fatal
    }
}
