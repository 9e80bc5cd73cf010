//! A bot that plays the campaign. It only reads the game, and answers with the input that a person could give.
//!
//! The bot finds paths as enemies do, and knows of an item, a switch or an enemy only once it has seen or
//! heard it. It explores all that it can reach before it takes the exit.

mod errands;
mod fighting;
mod legs;
mod memory;

use super::nav::Search;
use super::{Dice, Game, Progress, SHORTEST_INTERLUDE};
use crate::geometry::{Vec3, flat, turn_between, yaw_of};
use crate::input::{Actions, Input};
use crate::world::Tree;
use cgmath::InnerSpace;
use errands::Errand;
use fighting::Fight;
use legs::Legs;
use memory::Memory;

/// How long the bot waits after a death or an exit before it goes on.
const READING_TICKS: u32 = 3 * SHORTEST_INTERLUDE;

#[derive(Default)]
pub struct Autoplay {
    memory: Memory,
    fight: Fight,
    legs: Legs,
    errand: Option<Errand>,
    /// The tick at which the bot next chooses a goal.
    rethinks_at: u32,
    search: Search,
    dice: Dice,
}

/// The bot's read-only view of the game at one tick.
#[derive(Clone, Copy)]
struct Sights<'a> {
    game: &'a Game,
    tree: &'a Tree,
}

impl Sights<'_> {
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
        self.game.plan.is_in_sight(self.tree, &self.game.state.movers, self.eye(), point)
    }

    /// Turns the camera part of the way to a direction, no faster than a hand would. Returns the angle that remains.
    fn turn_to(self, way: Vec3, eagerness: f32, input: &mut Input) -> f32 {
        let camera = self.game.camera();
        let across = turn_between(camera.yaw, yaw_of(way));
        let up = libm::atan2f(way.y, flat(way).magnitude()) - camera.pitch;
        // Angles are rounded to whole mouse counts, which keeps the bot's demos short.
        let eased =
            |angle: f32| ((angle * eagerness).clamp(-0.4 * eagerness, 0.4 * eagerness) * 2000.0).round() / 2000.0 + 0.0;
        input.turn = eased(across);
        input.look = eased(up);
        (across - input.turn).abs().max((up - input.look).abs())
    }
}

impl Autoplay {
    pub fn input(&mut self, game: &Game, tree: &Tree) -> Input {
        if let Progress::Dead { ticks } | Progress::Won { ticks, .. } = game.state.progress {
            *self = Self { dice: self.dice, ..Self::default() };
            return if ticks == READING_TICKS { Actions::JUMP.into() } else { Input::default() };
        }
        let sights = Sights { game, tree };
        let mut input = Input::default();
        self.memory.look(sights);
        self.mind_errands(sights);
        let way = self.legs.way(sights, &mut self.dice, &mut input);
        let way = match self.fight.take_on(sights, &self.memory, &mut self.dice, &mut input) {
            Some(footwork) => {
                self.legs.wait();
                let is_fetching_health = matches!(self.errand, Some(Errand::Fetch { is_urgent: true, .. }));
                if is_fetching_health || self.legs.must_go_on(sights) {
                    way
                } else {
                    input.held -= Actions::JUMP;
                    self.rethinks_at = self.rethinks_at.min(sights.clock() + 20);
                    footwork
                }
            }
            None if !self.legs.must_go_on(sights) && self.memory.surveys(sights, &mut input) => {
                self.legs.wait();
                input.held -= Actions::JUMP;
                Vec3::new(0.0, 0.0, 0.0)
            }
            None => {
                self.legs.gaze(sights).into_iter().for_each(|way| _ = sights.turn_to(way, 0.1, &mut input));
                way
            }
        };
        input.held |= legs::keys_for(sights, way, input.turn);
        input
    }
}
