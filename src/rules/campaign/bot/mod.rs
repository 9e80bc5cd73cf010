//! A bot that plays the campaign. It only reads the game, and answers with the input that a person could give.
//!
//! The bot finds paths as enemies do, and knows of an item, a switch or an enemy only once it has seen or
//! heard it. It explores all that it can reach before it takes the exit. If that gets it nowhere, the tester
//! takes over.

mod awareness;
mod combat;
mod combat_v1;
mod dodging;
mod duel;
mod follower;
mod goals;
mod memory;
mod multiplayer;
mod targets;
mod tester;

#[cfg(test)]
pub use combat::draw_aim_error;

use super::nav::PathSearch;
use super::{Campaign, LevelStatus, MIN_INTERMISSION_TICKS, PlayerId, Rng};
use crate::geometry::{Vec3, direction_to_yaw, without_y, yaw_between};
use crate::input::{Actions, Cheat, Difficulty, Gift, Input};
use crate::rules::shooter::Weapon;
use crate::world::BspTree;
use cgmath::{InnerSpace, Zero};
use combat::Combat;
use combat_v1::CombatV1;
use duel::Duel;
use follower::PathFollower;
use goals::BotGoal;
use memory::BotMemory;
use tester::{Tester, Verdict};

/// How long the bot waits after a death or an exit before it goes on.
const INTERMISSION_WAIT_TICKS: u32 = 3 * MIN_INTERMISSION_TICKS;
/// The tester takes over once exploring has found nothing new for this long.
const MAX_FRUITLESS_TICKS: u32 = 2000;
/// How often an invulnerable bot starts a level again, after it has shut itself in.
const MAX_RESTARTS: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct BotStyle {
    /// A bot that does not dodge stands still in fights.
    pub dodges: bool,
    /// The bot cheats to take no harm and keep its ammunition, and only looks for a way through.
    pub is_invulnerable: bool,
    pub skill: Difficulty,
    /// The bot fills a place among people. It follows them in co-op, and leaves it to them to go on from the results.
    pub is_companion: bool,
}

impl BotStyle {
    pub fn companion(skill: Difficulty) -> Self {
        Self { dodges: skill != Difficulty::Easy, is_invulnerable: false, skill, is_companion: true }
    }

    fn aim_error_factor(self) -> f32 {
        match self.skill {
            Difficulty::Easy => 2.2,
            Difficulty::Normal => 1.0,
            Difficulty::Hard => 0.45,
        }
    }
}

impl Default for BotStyle {
    fn default() -> Self {
        Self { dodges: true, is_invulnerable: false, skill: Difficulty::Normal, is_companion: false }
    }
}

/// Where and why the bot has given up.
#[derive(Clone, Debug, PartialEq)]
pub struct Stuck {
    pub eye: Vec3,
    pub reason: String,
}

#[derive(Default)]
pub struct Bot {
    memory: BotMemory,
    combat: Combat,
    combat_v1: CombatV1,
    duel: Duel,
    follower: PathFollower,
    goal: Option<BotGoal>,
    /// Where the bot is going, in an arena or after a partner. With `None` it explores.
    destination: Option<Vec3>,
    with_partner_at: u32,
    /// The clock at the bot's last input.
    last_clock: u32,
    /// The tick at which the bot next chooses a goal.
    replan_at: u32,
    search: PathSearch,
    rng: Rng,
    /// A measure of all that exploring has achieved, and the tick at which it last changed.
    progress: (i64, u32),
    /// The tester is kept from one try to the next, with what it has learnt.
    tester: Option<Box<Tester>>,
    is_testing: bool,
    pub stuck: Option<Stuck>,
}

/// The bot's read-only view of the game at one tick.
#[derive(Clone, Copy)]
struct BotView<'a> {
    game: &'a Campaign,
    tree: &'a BspTree,
}

impl BotView<'_> {
    fn clock(self) -> u32 {
        self.game.state.clock
    }

    fn feet(self) -> Vec3 {
        self.game.player().body.feet
    }

    fn eye(self) -> Vec3 {
        self.game.player().eye()
    }

    fn has_line_to(self, point: Vec3) -> bool {
        self.game.level_def.has_line_of_sight(self.tree, &self.game.state.movers, self.eye(), point)
    }

    /// Turns the camera part of the way to a direction, no faster than a hand would. Returns the angle that remains.
    fn turn_to(self, direction: Vec3, gain: f32, input: &mut Input) -> f32 {
        let camera = self.game.camera();
        let across = yaw_between(camera.yaw, direction_to_yaw(direction));
        let up = libm::atan2f(direction.y, without_y(direction).magnitude()) - camera.pitch;
        // Angles are rounded to whole mouse counts, which keeps the bot's demos short.
        let eased = |angle: f32| ((angle * gain).clamp(-0.4 * gain, 0.4 * gain) * 2000.0).round() / 2000.0 + 0.0;
        input.yaw_delta = eased(across);
        input.pitch_delta = eased(up);
        (across - input.yaw_delta).abs().max((up - input.pitch_delta).abs())
    }
}

impl Bot {
    /// Each player's bot has a luck of its own.
    pub fn for_player(id: PlayerId) -> Self {
        Self { rng: Rng(u64::from(id.0) << 32), ..Self::default() }
    }

    fn start_over(&mut self) {
        *self = Self { rng: self.rng, tester: self.tester.take(), ..Self::default() };
        self.tester.iter_mut().for_each(|tester| tester.start_over());
    }

    /// The input for the player at the game's viewpoint.
    pub fn input(&mut self, game: &Campaign, tree: &BspTree, style: BotStyle) -> Input {
        if let LevelStatus::Dead { ticks } | LevelStatus::Won { ticks, .. } = game.state.status {
            self.start_over();
            let goes_on = ticks > 0 && ticks.is_multiple_of(INTERMISSION_WAIT_TICKS) && !style.is_companion;
            return if goes_on { Actions::JUMP.into() } else { Input::default() };
        }
        // A network game's prediction may have begun the next match too soon.
        if std::mem::replace(&mut self.last_clock, game.state.clock) > game.state.clock {
            self.start_over();
        }
        if !game.player().is_alive() {
            self.duel = Duel::default();
            self.follower = PathFollower::default();
            self.goal = None;
            return Input::default();
        }
        let view = BotView { game, tree };
        let may_test =
            game.level_def.rules.ruleset().has_quake_entities && !game.level_def.is_arena() && !style.is_companion;
        self.is_testing |= style.is_invulnerable || may_test && self.is_getting_nowhere(view);
        if self.is_testing { self.test(view, style) } else { self.explore(view, style) }
    }

    /// Gives up where the bot is, and works out why it has got no farther.
    pub fn give_up(&mut self, game: &Campaign) {
        let reason = match game.state.deaths {
            deaths @ 3.. if !game.player().inventory.cheats.is_invulnerable => format!("it has died {deaths} times"),
            _ => self.tester.get_or_insert_with(|| Tester::new(game).into()).reason(game),
        };
        self.stuck = Some(Stuck { eye: game.player().eye(), reason });
    }

    fn is_getting_nowhere(&mut self, view: BotView) -> bool {
        let state = &view.game.state;
        if view.clock().is_multiple_of(100) {
            let explored = self.memory.is_explored.iter().filter(|&&is_explored| is_explored).count();
            let fired = state.link_times.iter().filter(|&&time| time > 0).count();
            let health: i64 =
                state.enemies.iter().map(|enemy| i64::from(enemy.health - enemy.boss.lantern_damage)).sum();
            let measure = (explored + fired) as i64 - health;
            if std::mem::replace(&mut self.progress.0, measure) != measure {
                self.progress.1 = view.clock();
            }
        }
        view.clock() > self.progress.1 + MAX_FRUITLESS_TICKS
    }

    fn test(&mut self, view: BotView, style: BotStyle) -> Input {
        let game = view.game;
        let mut input = Input::default();
        let may_fight = match self.tester.get_or_insert_with(|| Tester::new(game).into()).drive(view, &mut input) {
            Verdict::Going { may_fight } => may_fight,
            Verdict::Trapped if style.is_invulnerable && game.state.deaths < MAX_RESTARTS => {
                return Input { cheat: Some(Cheat::Kill), ..input };
            }
            Verdict::Trapped | Verdict::Stuck => {
                self.give_up(game);
                false
            }
        };
        if style.is_invulnerable {
            let is_mortal = !game.player().inventory.cheats.is_invulnerable;
            let refill = (view.ammunition(Weapon::Pistol) < 10).then_some(Cheat::Give(Gift::Ammunition));
            input.cheat = is_mortal.then_some(Cheat::God).or(refill);
            return input;
        }
        let mut fighting = Input::default();
        match self.combat.engage(view, &BotMemory::default(), style, &mut self.rng, &mut fighting).filter(|_| may_fight)
        {
            Some(dodge) => {
                Input { held: fighting.held | follower::movement_keys(view, dodge, fighting.yaw_delta), ..fighting }
            }
            None => input,
        }
    }

    fn explore(&mut self, view: BotView, style: BotStyle) -> Input {
        let game = view.game;
        let mut input = Input::default();
        self.memory.observe(view);
        let is_with_partner = self.update_destination(view, style, &mut input);
        let may_rest = !matches!(self.goal, Some(BotGoal::Fetch { .. })) && !self.follower.is_in_transit(view);
        let movement = if is_with_partner && may_rest {
            self.follower = PathFollower::default();
            self.goal = None;
            self.replan_at = view.clock();
            Vec3::zero()
        } else {
            self.update_goal(view);
            self.follower.steer(view, &mut self.rng, &mut input)
        };
        let dodge = if game.level_def.is_deathmatch() {
            self.duel.engage(view, style, &mut self.rng, &mut input)
        } else if game.level_def.rules.ruleset().has_fair_bot {
            self.combat.engage(view, &self.memory, style, &mut self.rng, &mut input)
        } else {
            let dodge = self.combat_v1.engage(view, &self.memory, &mut self.rng, &mut input);
            dodge.map(|direction| if style.dodges { direction } else { Vec3::zero() })
        };
        let movement = match dodge {
            Some(dodge) => {
                self.follower.reset_stall();
                let is_fetching = style.dodges && matches!(self.goal, Some(BotGoal::Fetch { is_urgent: true, .. }));
                if is_fetching || self.follower.must_keep_moving(view) {
                    movement
                } else {
                    input.held -= Actions::JUMP;
                    self.replan_at = self.replan_at.min(view.clock() + 20);
                    dodge
                }
            }
            None if self.destination.is_none()
                && !self.follower.must_keep_moving(view)
                && self.memory.scan(view, &mut input) =>
            {
                self.follower.reset_stall();
                input.held -= Actions::JUMP;
                Vec3::zero()
            }
            None => {
                self.follower
                    .look_direction(view)
                    .into_iter()
                    .for_each(|movement| _ = view.turn_to(movement, 0.1, &mut input));
                movement
            }
        };
        let escape = self.combat.escape_direction().filter(|_| !self.follower.must_keep_moving(view));
        let movement = if dodge.is_none() { escape.unwrap_or(movement) } else { movement };
        input.held |= follower::movement_keys(view, movement, input.yaw_delta);
        input
    }
}
