//! A bot that plays the campaign. It only reads the game, and answers with the input that a person could give.
//!
//! The bot finds paths as enemies do, and knows of an item, a switch or an enemy only once it has seen or
//! heard it. It explores all that it can reach before it takes the exit.

mod awareness;
mod combat;
mod combat_v1;
mod dodging;
mod follower;
mod goals;
mod memory;
mod targets;

#[cfg(test)]
pub use combat::draw_aim_error;

use super::nav::PathSearch;
use super::{Campaign, LevelStatus, MIN_INTERMISSION_TICKS, Rng};
use crate::geometry::{Vec3, direction_to_yaw, without_y, yaw_between};
use crate::input::{Actions, Input};
use crate::world::BspTree;
use cgmath::{InnerSpace, Zero};
use combat::Combat;
use combat_v1::CombatV1;
use follower::PathFollower;
use goals::BotGoal;
use memory::BotMemory;

/// How long the bot waits after a death or an exit before it goes on.
const INTERMISSION_WAIT_TICKS: u32 = 3 * MIN_INTERMISSION_TICKS;

#[derive(Clone, Copy, Debug)]
pub struct BotStyle {
    /// A bot that does not dodge stands still in fights.
    pub dodges: bool,
}

impl Default for BotStyle {
    fn default() -> Self {
        Self { dodges: true }
    }
}

#[derive(Default)]
pub struct Bot {
    memory: BotMemory,
    combat: Combat,
    combat_v1: CombatV1,
    follower: PathFollower,
    goal: Option<BotGoal>,
    /// The tick at which the bot next chooses a goal.
    replan_at: u32,
    search: PathSearch,
    rng: Rng,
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
    pub fn input(&mut self, game: &Campaign, tree: &BspTree, style: BotStyle) -> Input {
        if let LevelStatus::Dead { ticks } | LevelStatus::Won { ticks, .. } = game.state.status {
            *self = Self { rng: self.rng, ..Self::default() };
            return if ticks == INTERMISSION_WAIT_TICKS { Actions::JUMP.into() } else { Input::default() };
        }
        let view = BotView { game, tree };
        let mut input = Input::default();
        self.memory.observe(view);
        self.update_goal(view);
        let movement = self.follower.steer(view, &mut self.rng, &mut input);
        let dodge = if game.level_def.rules.ruleset().has_fair_bot {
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
            None if !self.follower.must_keep_moving(view) && self.memory.scan(view, &mut input) => {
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
