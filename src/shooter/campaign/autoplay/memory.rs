//! What the bot has seen.

use super::Sights;
use crate::geometry::{Vec3, flat, heading, unit};
use crate::input::{Actions, Input};
use crate::shooter::Weapon;
use crate::shooter::campaign::{Phase, SCOPE_SIGHT, Thing};
use cgmath::{InnerSpace, MetricSpace, vec3};
use std::f32::consts::TAU;

const TICKS_BETWEEN_LOOKS: u32 = 6;
/// A node counts as explored only if it is seen from this near.
const EXPLORES: f32 = 24.0;
const TREADS: f32 = 4.0;
/// The bot notices anything this near, even behind it.
const AT_HAND: f32 = 9.0;
const SURVEYS_EVERY: f32 = 45.0;
const SURVEY_TURN: f32 = 0.035;

#[derive(Default)]
pub struct Memory {
    /// `is_explored` and `is_visited` have an entry for each navigation node.
    pub is_explored: Vec<bool>,
    pub is_trodden: Vec<bool>,
    pub items: Vec<Lead>,
    pub fixtures: Vec<Lead>,
    surveyed_from: Vec<Vec3>,
    /// The radians left of a scan with the scope.
    survey_left: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lead {
    #[default]
    Unknown,
    SeenFrom(Vec3),
    Tried,
}

impl Sights<'_> {
    /// Whether a point is on the screen and not lost in the fog. Walls are not tested.
    pub fn is_in_view(self, point: Vec3) -> bool {
        let way = point - self.eye();
        let game = self.game;
        let (range, half_field) = match game.player().hands.scope() {
            Some(fov) => (SCOPE_SIGHT * game.plan.sight, 0.5 * fov),
            None => (game.plan.sight, 0.75),
        };
        way.magnitude() < AT_HAND
            || way.magnitude() < range && unit(way).dot(game.camera().forward()) > libm::cosf(half_field)
    }

    /// A point on a mover that a shot from the player's eye would hit.
    pub fn mark_on(self, number: u32) -> Option<Vec3> {
        let plan = &self.game.plan;
        let movers = &self.game.state.movers;
        let centre = plan.fixtures[number as usize].bounds.shifted(movers[number as usize].place()?).centre();
        plan.first_hit(movers, self.eye(), centre).filter(|hit| hit.thing == Some(Thing::Mover(number))).map(|_| centre)
    }
}

impl Memory {
    pub fn look(&mut self, sights: Sights) {
        let plan = &sights.game.plan;
        let nav = sights.game.plan.nav();
        let feet = sights.feet();
        self.is_explored.resize(nav.spots.len(), false);
        self.is_trodden.resize(nav.spots.len(), false);
        self.items.resize(plan.caches.len(), Lead::Unknown);
        self.fixtures.resize(plan.fixtures.len(), Lead::Unknown);
        if !sights.clock().is_multiple_of(TICKS_BETWEEN_LOOKS) {
            return;
        }
        for spot in nav.around(feet, EXPLORES) {
            let at = nav.spot(spot).feet;
            self.is_trodden[spot as usize] |= at.distance(feet) < TREADS;
            // What lies far above or below has to be visited, for what may stand there.
            let is_near = at.distance(feet) < EXPLORES && (at.y - feet.y).abs() < 7.0;
            let above = at + vec3(0.0, 2.5, 0.0);
            if !self.is_explored[spot as usize] && is_near && sights.is_in_view(above) && sights.has_line_to(above) {
                self.is_explored[spot as usize] = true;
            }
        }
        for (number, lead) in (0..).zip(&mut self.items).filter(|(_, lead)| **lead == Lead::Unknown) {
            let mut top = sights.game.item_place(number).map(|at| at + vec3(0.0, 1.5, 0.0)).into_iter();
            if top.any(|top| sights.is_in_view(top) && sights.has_line_to(top)) {
                *lead = Lead::SeenFrom(feet);
            }
        }
        for (number, lead) in (0..).zip(&mut self.fixtures) {
            let is_seen = || {
                sights.is_in_view(plan.fixtures[number as usize].bounds.centre()) && sights.mark_on(number).is_some()
            };
            if sights.game.state.movers[number as usize].phase != Phase::Resting {
                *lead = Lead::Tried;
            } else if *lead == Lead::Unknown && is_seen() {
                *lead = Lead::SeenFrom(feet);
            }
        }
    }

    /// In each new open area, the bot looks all round through the scope. Returns whether it is doing so.
    pub fn surveys(&mut self, sights: Sights, input: &mut Input) -> bool {
        let player = sights.game.player();
        let feet = sights.feet();
        if self.survey_left <= 0.0
            && sights.clock().is_multiple_of(25)
            && player.kit.has(Weapon::Rifle)
            && !player.is_submerged
        {
            let is_new = self
                .surveyed_from
                .iter()
                .all(|&from| flat(from - feet).magnitude() + 3.0 * (from.y - feet.y).abs() > SURVEYS_EVERY);
            let is_long = |way: &u32| {
                sights.has_line_to(sights.eye() + heading(*way as f32 * TAU / 16.0) * 1.1 * sights.game.plan.sight)
            };
            if is_new && (0..16).filter(is_long).count() >= 2 {
                self.surveyed_from.push(feet);
                self.survey_left = TAU;
            }
        }
        if self.survey_left <= 0.0 {
            return false;
        }
        self.survey_left -= SURVEY_TURN;
        sights.turn_to(heading(player.yaw) + vec3(0.0, 0.04, 0.0), 0.1, input);
        input.turn = SURVEY_TURN;
        input.held |= Actions::SCOPE | Actions::ZOOM_OUT;
        true
    }

    /// Forgets what has been visited and tried, so that a bot with nothing left to do goes over it all again.
    pub fn start_over(&mut self) {
        self.is_trodden.fill(false);
        self.surveyed_from.clear();
        self.items
            .iter_mut()
            .chain(&mut self.fixtures)
            .filter(|lead| **lead == Lead::Tried)
            .for_each(|lead| *lead = Lead::Unknown);
    }
}
