//! Finds where shots, feet and bodies strike a liquid. A splash is only an event, and leaves the state as it is.

use super::physics::PhysicsBody;
use super::tick::TickContext;
use super::{CampaignEvent, SplashCause};
use crate::geometry::Vec3;
use crate::world::Contents;
use cgmath::{VectorSpace, Zero, vec3};

/// A body that enters a liquid more slowly than this only wades into it.
const MIN_PLUNGE_SPEED: f32 = 12.0;

impl TickContext<'_> {
    /// Emits a splash where a segment first enters a liquid from the air, and returns whether it does.
    pub fn splash_along(&mut self, from: Vec3, to: Vec3, cause: SplashCause) -> bool {
        if !self.level_def.has_splashes {
            return false;
        }
        let world = &self.level_def.collision_model;
        let entry = world.sweep(from, to, Vec3::zero(), Contents::is_liquid).and_then(|hit| {
            let position = from.lerp(to, hit.fraction);
            Some((position, world.liquid_at(position - world.planes()[hit.plane_index? as usize].normal * 0.01)?))
        });
        if let Some((position, liquid)) = entry {
            self.emit(CampaignEvent::Splash { position, liquid, cause });
        }
        entry.is_some()
    }

    /// Splashes round a body that stands in a liquid, and returns whether it does.
    pub fn splash_around(&mut self, body: &PhysicsBody, cause: SplashCause) -> bool {
        self.splash_along(body.feet + vec3(0.0, body.height, 0.0), body.feet, cause)
    }

    /// Splashes if a body has fallen into a liquid in its last move.
    pub fn splash_if_plunging(&mut self, before: &PhysicsBody, feet: Vec3) {
        if before.velocity.y < -MIN_PLUNGE_SPEED {
            self.splash_along(before.feet, feet, SplashCause::Body);
        }
    }
}
