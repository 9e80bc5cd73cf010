//! What recent events have left to be seen. A checkpoint keeps a copy, so that a rewind or a seek gives the same picture.

use super::bursts::Bursts;
use super::effects::Splashes;
use super::feedback::Feedback;
use crate::rules::campaign::{Campaign, CampaignEvent};
use crate::rules::shooter::ShooterEvent;
use crate::view::shooter::decals::ImpactDecals;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct EventHistory {
    pub(super) feedback: Feedback,
    pub(super) bursts: Bursts,
    pub(super) splashes: Splashes,
    /// Decals last, and seldom change, so the copies share them.
    pub(super) decals: Rc<ImpactDecals>,
    /// How far the scope has cleared the fog, from 0 to 1.
    pub(super) scope_clarity: f32,
}

impl EventHistory {
    /// Call once after each tick, with that tick's events.
    pub fn tick(&mut self, game: &Campaign, events: &[ShooterEvent]) {
        let is_scoped = game.player().weapon_state.scope_fov().is_some();
        self.scope_clarity = (self.scope_clarity + if is_scoped { 0.06 } else { -0.2 }).clamp(0.0, 1.0);
        self.feedback.tick(events);
        self.bursts.tick(events);
        self.splashes.tick(events, game.state.ticks);
        for event in events {
            match *event {
                ShooterEvent::Campaign(CampaignEvent::HitWall { position, normal, is_mover: false }) => {
                    let is_open =
                        |point| game.level_def.collision_model.has_line_of_sight(point, point + normal * 1e-3);
                    Rc::make_mut(&mut self.decals).add(position, normal, is_open);
                }
                ShooterEvent::Discontinuity => Rc::make_mut(&mut self.decals).clear(),
                _ => {}
            }
        }
    }
}
