//! Soldiers' projectiles, which fly slowly enough to be dodged.

use super::level_def::ObjectId;
use super::tick::TickContext;
use super::{CampaignEvent, SplashCause};
use crate::geometry::Vec3;
use crate::input::TICK_SECONDS;
use cgmath::VectorSpace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projectile {
    pub position: Vec3,
    pub velocity: Vec3,
    pub(super) damage: i32,
    pub(super) ticks_left: u16,
}

impl TickContext<'_> {
    pub fn spawn_projectile(&mut self, projectile: Projectile) {
        if let Some(index) = self.state.projectiles.iter().position(Option::is_none) {
            self.state.projectiles[index] = Some(projectile);
        }
    }

    pub fn move_projectiles(&mut self) {
        for index in 0..self.state.projectiles.len() {
            let Some(projectile) = self.state.projectiles[index] else { continue };
            let to = projectile.position + projectile.velocity * TICK_SECONDS;
            let wall = self.level_def.raycast(&self.state.movers, projectile.position, to);
            let position = projectile.position.lerp(to, wall.map_or(1.0, |wall| wall.fraction));
            self.splash_along(projectile.position, position, SplashCause::Shot);
            let players = &self.state.players;
            let victim = players
                .ids()
                .find(|&id| players[id].body.bounds().intersect_segment(projectile.position, position).is_some());
            if let Some(id) = victim {
                self.damage_player(id, projectile.damage, Some(position - projectile.velocity));
            } else if let Some(wall) = wall {
                self.emit(CampaignEvent::HitWall { position, normal: wall.normal, is_mover: wall.object.is_some() });
            }
            let ticks_left = projectile.ticks_left.checked_sub(1).filter(|_| victim.is_none() && wall.is_none());
            self.state.projectiles[index] =
                ticks_left.map(|ticks_left| Projectile { position, ticks_left, ..projectile });
            self.update_scene_node(ObjectId::Projectile(index as u32));
        }
    }
}
