//! What the bot has seen.

use super::BotView;
use crate::geometry::{Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::input::{Actions, Input};
use crate::rules::campaign::{MoverPhase, ObjectId, SCOPE_SIGHT_FACTOR};
use crate::rules::shooter::Weapon;
use cgmath::{InnerSpace, MetricSpace, vec3};
use std::f32::consts::TAU;

const OBSERVE_INTERVAL_TICKS: u32 = 6;
/// A node counts as explored only if it is seen from this near.
const EXPLORE_RADIUS: f32 = 24.0;
const VISIT_RADIUS: f32 = 4.0;
/// The bot notices anything this near, even behind it.
const AWARENESS_RADIUS: f32 = 9.0;
const RETRY_TICKS: u32 = 500;
const MAX_RETRIES: usize = 4;
const SCAN_SPACING: f32 = 45.0;
const SCAN_TURN_RATE: f32 = 0.035;

#[derive(Default)]
pub struct BotMemory {
    /// `is_explored` and `is_visited` have an entry for each navigation node.
    pub is_explored: Vec<bool>,
    pub is_visited: Vec<bool>,
    pub items: Vec<Knowledge>,
    pub movers: Vec<Knowledge>,
    /// The items and switches that the bot has failed to reach, and will go back to.
    retries: Vec<Retry>,
    scanned_from: Vec<Vec3>,
    /// The radians left of a scan with the scope.
    scan_remaining: f32,
}

struct Retry {
    object: ObjectId,
    knowledge: Knowledge,
    due_at: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Knowledge {
    #[default]
    Unknown,
    SeenFrom(Vec3),
    Tried,
}

impl BotView<'_> {
    /// Whether a point is on the screen and not lost in the fog. Walls are not tested.
    pub fn is_in_view(self, point: Vec3) -> bool {
        let delta = point - self.eye();
        let game = self.game;
        let (range, half_fov) = match game.player().weapon_state.scope_fov() {
            Some(fov) => (SCOPE_SIGHT_FACTOR * game.sight_range(), 0.5 * fov),
            None => (game.sight_range(), 0.75),
        };
        delta.magnitude() < AWARENESS_RADIUS
            || delta.magnitude() < range && normalise_or_zero(delta).dot(game.camera().forward()) > libm::cosf(half_fov)
    }

    /// A point on a mover that a shot from the player's eye would hit.
    pub fn mover_aim_point(self, index: u32) -> Option<Vec3> {
        let level_def = &self.game.level_def;
        let movers = &self.game.state.movers;
        let centre =
            level_def.mover_defs[index as usize].bounds.translated(movers[index as usize].current_offset()?).centre();
        level_def
            .raycast(movers, self.eye(), centre)
            .filter(|hit| hit.object == Some(ObjectId::Mover(index)))
            .map(|_| centre)
    }
}

impl BotMemory {
    pub fn observe(&mut self, view: BotView) {
        let level_def = &view.game.level_def;
        let nav = view.game.level_def.nav();
        let feet = view.feet();
        self.is_explored.resize(nav.nodes.len(), false);
        self.is_visited.resize(nav.nodes.len(), false);
        self.items.resize(level_def.item_spawns.len(), Knowledge::Unknown);
        self.movers.resize(level_def.mover_defs.len(), Knowledge::Unknown);
        for index in 0..self.retries.len() {
            let Retry { object, knowledge, due_at } = self.retries[index];
            if due_at == view.clock() {
                *self.knowledge_of(object) = knowledge;
            }
        }
        if !view.clock().is_multiple_of(OBSERVE_INTERVAL_TICKS) {
            return;
        }
        for node in nav.nodes_near(feet, EXPLORE_RADIUS) {
            let position = nav.node(node).feet;
            self.is_visited[node as usize] |= position.distance(feet) < VISIT_RADIUS;
            // What lies far above or below has to be visited, for what may stand there.
            let is_near = position.distance(feet) < EXPLORE_RADIUS && (position.y - feet.y).abs() < 7.0;
            let above = position + vec3(0.0, 2.5, 0.0);
            if !self.is_explored[node as usize] && is_near && view.is_in_view(above) && view.has_line_to(above) {
                self.is_explored[node as usize] = true;
            }
        }
        for (index, knowledge) in (0..).zip(&mut self.items).filter(|(_, knowledge)| **knowledge == Knowledge::Unknown)
        {
            let mut top = view.game.item_position(index).map(|position| position + vec3(0.0, 1.5, 0.0)).into_iter();
            if top.any(|top| view.is_in_view(top) && view.has_line_to(top)) {
                *knowledge = Knowledge::SeenFrom(feet);
            }
        }
        for (index, knowledge) in (0..).zip(&mut self.movers) {
            let is_seen = || {
                view.is_in_view(level_def.mover_defs[index as usize].bounds.centre())
                    && view.mover_aim_point(index).is_some()
            };
            if view.game.state.movers[index as usize].phase != MoverPhase::Resting {
                *knowledge = Knowledge::Tried;
            } else if *knowledge == Knowledge::Unknown && is_seen() {
                *knowledge = Knowledge::SeenFrom(feet);
            }
        }
    }

    fn knowledge_of(&mut self, object: ObjectId) -> &mut Knowledge {
        match object {
            ObjectId::Item(index) => &mut self.items[index as usize],
            ObjectId::Mover(index) => &mut self.movers[index as usize],
            _ => unreachable!("the bot has goals only at items and movers"),
        }
    }

    /// Gives up on an item or a switch. A fight may have been the cause, so the bot tries a few times more.
    pub fn note_failure(&mut self, view: BotView, object: ObjectId) {
        let knowledge = std::mem::replace(self.knowledge_of(object), Knowledge::Tried);
        let tries = self.retries.iter().filter(|retry| retry.object == object).count();
        if tries < MAX_RETRIES && view.game.level_def.rules.ruleset().has_fair_bot {
            self.retries.push(Retry { object, knowledge, due_at: view.clock() + RETRY_TICKS });
        }
    }

    /// In each new open area, the bot looks all round through the scope. Returns whether it is doing so.
    pub fn scan(&mut self, view: BotView, input: &mut Input) -> bool {
        let player = view.game.player();
        let feet = view.feet();
        if self.scan_remaining <= 0.0
            && view.clock().is_multiple_of(25)
            && player.inventory.has(Weapon::Rifle)
            && !player.is_submerged
        {
            let is_new = self
                .scanned_from
                .iter()
                .all(|&from| without_y(from - feet).magnitude() + 3.0 * (from.y - feet.y).abs() > SCAN_SPACING);
            let is_long = |sector: &u32| {
                view.has_line_to(
                    view.eye() + yaw_to_direction(*sector as f32 * TAU / 16.0) * 1.1 * view.game.sight_range(),
                )
            };
            if is_new && (0..16).filter(is_long).count() >= 2 {
                self.scanned_from.push(feet);
                self.scan_remaining = TAU;
            }
        }
        if self.scan_remaining <= 0.0 {
            return false;
        }
        self.scan_remaining -= SCAN_TURN_RATE;
        view.turn_to(yaw_to_direction(player.yaw) + vec3(0.0, 0.04, 0.0), 0.1, input);
        input.yaw_delta = SCAN_TURN_RATE;
        input.held |= Actions::SCOPE | Actions::ZOOM_OUT;
        true
    }

    /// Forgets what has been visited and tried, so that a bot with nothing left to do goes over it all again.
    pub fn start_over(&mut self) {
        self.is_visited.fill(false);
        self.scanned_from.clear();
        self.items
            .iter_mut()
            .chain(&mut self.movers)
            .filter(|knowledge| **knowledge == Knowledge::Tried)
            .for_each(|knowledge| *knowledge = Knowledge::Unknown);
    }
}
