//! Soldiers' projectiles, which fly slowly enough to be dodged.

use super::Event;
use super::plan::Thing;
use super::turn::Turn;
use crate::geometry::Vec3;
use crate::input::TICK_SECONDS;
use cgmath::VectorSpace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bolt {
    pub at: Vec3,
    pub velocity: Vec3,
    pub(super) damage: i32,
    pub(super) ticks_left: u16,
}

impl Turn<'_> {
    pub fn loose(&mut self, bolt: Bolt) {
        if let Some(number) = self.state.bolts.iter().position(Option::is_none) {
            self.state.bolts[number] = Some(bolt);
        }
    }

    pub fn move_bolts(&mut self) {
        for number in 0..self.state.bolts.len() {
            let Some(bolt) = self.state.bolts[number] else { continue };
            let to = bolt.at + bolt.velocity * TICK_SECONDS;
            let wall = self.plan.first_hit(&self.state.movers, bolt.at, to);
            let at = bolt.at.lerp(to, wall.map_or(1.0, |wall| wall.share));
            let players = &self.state.players;
            let victim = players.ids().find(|&id| players[id].body.bounds().entered_by(bolt.at, at).is_some());
            if let Some(id) = victim {
                self.hurt_player(id, bolt.damage, Some(at - bolt.velocity));
            } else if let Some(wall) = wall {
                self.tell(Event::HitWall { at, normal: wall.normal, is_moving: wall.thing.is_some() });
            }
            let ticks_left = bolt.ticks_left.checked_sub(1).filter(|_| victim.is_none() && wall.is_none());
            self.state.bolts[number] = ticks_left.map(|ticks_left| Bolt { at, ticks_left, ..bolt });
            self.refresh(Thing::Bolt(number as u32));
        }
    }
}
