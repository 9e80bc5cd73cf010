//! What recent events have left to be seen. A checkpoint keeps a copy, so that a rewind or a seek gives the same picture.

use super::bursts::Bursts;
use super::effects::Splashes;
use super::feedback::{self, Feedback, Recent};
use crate::rules::campaign::{Campaign, CampaignEvent, PlayerId};
use crate::rules::shooter::ShooterEvent;
use crate::view::shooter::decals::ImpactDecals;
use std::rc::Rc;

/// The victim, and the player who killed them.
type Death = (PlayerId, Option<PlayerId>);

#[derive(Clone, Default)]
pub struct EventHistory {
    /// Each player's feedback, and how far their scope has cleared the fog, from 0 to 1. Empty before the first tick.
    players: Vec<(Feedback, f32)>,
    /// The players who fell last, the latest first.
    pub(super) obituaries: [Option<Recent<Death>>; 3],
    pub(super) bursts: Bursts,
    pub(super) splashes: Splashes,
    /// Decals last, and seldom change, so the copies share them.
    pub(super) decals: Rc<ImpactDecals>,
}

impl EventHistory {
    pub(super) fn feedback(&self, id: PlayerId) -> &Feedback {
        self.players.get(id.index()).map_or(&Feedback::NONE, |(feedback, _)| feedback)
    }

    pub(super) fn scope_clarity(&self, id: PlayerId) -> f32 {
        self.players.get(id.index()).map_or(0.0, |&(_, clarity)| clarity)
    }

    /// Call once after each tick, with that tick's events.
    pub fn tick(&mut self, game: &Campaign, events: &[ShooterEvent]) {
        self.players.resize(game.state.players.len(), (Feedback::NONE, 0.0));
        for (id, (feedback, clarity)) in game.state.players.ids().zip(&mut self.players) {
            let is_scoped = game.state.players[id].weapon_state.scope_fov().is_some();
            *clarity = (*clarity + if is_scoped { 0.06 } else { -0.2 }).clamp(0.0, 1.0);
            feedback.tick(id, events);
        }
        feedback::age(self.obituaries.iter_mut().flatten());
        self.bursts.tick(events);
        self.splashes.tick(events, game.state.ticks);
        for event in events {
            match *event {
                ShooterEvent::Campaign(CampaignEvent::HitWall { position, normal, is_mover: false }) => {
                    let is_open =
                        |point| game.level_def.collision_model.has_line_of_sight(point, point + normal * 1e-3);
                    Rc::make_mut(&mut self.decals).add(position, normal, is_open);
                }
                ShooterEvent::Campaign(CampaignEvent::PlayerDied { victim, killer }) => {
                    feedback::push_front(&mut self.obituaries, (victim, killer))
                }
                ShooterEvent::Discontinuity => Rc::make_mut(&mut self.decals).clear(),
                _ => {}
            }
        }
    }
}
