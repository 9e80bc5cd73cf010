//! Where the bot goes when it has no level to explore: round an arena, or after a partner.

use super::memory::Knowledge;
use super::{Bot, BotStyle, BotView};
use crate::geometry::Vec3;
use crate::input::{Actions, GameType, Input};
use crate::rules::campaign::PlayerId;
use cgmath::MetricSpace;

/// The bot stops this near to its partner, or to where it was going. Each later player stops further off, so that the
/// bots do not stand inside each other.
const ARRIVAL_DISTANCE: f32 = 9.0;
const DISTANCE_PER_PLAYER: f32 = 5.0;
/// A partner who is farther than this, or has been out of reach for this long, is not walked to.
const REGROUP_DISTANCE: f32 = 140.0;
const MAX_LOST_TICKS: u32 = 2000;

impl BotView<'_> {
    /// The first living person.
    fn partner(self) -> Option<Vec3> {
        let mut people = (0..self.game.level_def.multiplayer?.people).map(|id| &self.game.state.players[PlayerId(id)]);
        people.find(|person| person.is_alive()).map(|person| person.body.feet)
    }
}

impl Bot {
    /// Sets the destination. Returns whether the bot is with its partner, and so has no need to move.
    pub(super) fn update_destination(&mut self, view: BotView, style: BotStyle, input: &mut Input) -> bool {
        let level_def = &view.game.level_def;
        let Some(game) = level_def.multiplayer.map(|config| config.game) else { return false };
        let is_near = |place: Vec3| {
            place.distance(view.feet()) < ARRIVAL_DISTANCE + DISTANCE_PER_PLAYER * f32::from(view.game.viewpoint.0 % 4)
        };
        if game.is_in_arena() {
            // Whoever plays an arena soon knows where its items lie.
            let unknown = self.memory.items.iter_mut().filter(|knowledge| **knowledge == Knowledge::Unknown);
            unknown.for_each(|knowledge| *knowledge = Knowledge::SeenFrom(view.feet()));
        }
        if game == GameType::Coop && style.is_companion {
            let partner = view.partner().unwrap_or(view.feet());
            self.destination = Some(partner);
            if is_near(partner) {
                self.with_partner_at = view.clock();
            }
            let is_lost = partner.distance(view.feet()) > REGROUP_DISTANCE
                || view.clock() > self.with_partner_at + MAX_LOST_TICKS;
            input.held.set(Actions::REGROUP, is_lost && view.clock().is_multiple_of(100));
            return is_near(partner);
        }
        if game.is_in_arena() {
            let kept = self.destination.filter(|&place| !is_near(place) && self.goal.is_some());
            let places = if game == GameType::Survival { &level_def.wave_starts } else { &level_def.starts };
            let any = |bot: &mut Self| places[bot.rng.below(places.len() as u32) as usize].feet;
            self.destination = Some(self.duel.lead.take().or(kept).unwrap_or_else(|| any(self)));
        }
        false
    }
}
