//! How harpies fly and eels swim. Both steer along the ground's routes, and choose their own height.

use super::{Enemy, EnemyAction, EnemyKind, Locomotion, THINK_SECONDS};
use crate::geometry::{Vec3, without_y};
use crate::rules::campaign::SplashCause;
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::physics::PhysicsBody;
use crate::rules::campaign::tick::TickContext;
use crate::world::Contents;
use cgmath::vec3;

/// A swimmer is in the water while the point this far above its underside is, so its back can break the surface.
const DRAUGHT: f32 = 0.6;
/// How far above its foe's feet a harpy wheels, and how far above them it flies to get through a door.
const WHEELING_HEIGHT: f32 = 11.0;
const HUNTING_HEIGHT: f32 = 2.0;

impl TickContext<'_> {
    pub(super) fn is_in_water(&self, feet: Vec3) -> bool {
        let liquid = self.level_def.collision_model.liquid_at(feet + vec3(0.0, DRAUGHT, 0.0));
        liquid.is_some_and(|liquid| liquid != Contents::Lava)
    }

    /// Whether the enemy holds itself up, in the air or in water. A leaping or a stranded eel does not.
    pub(super) fn is_afloat(&self, enemy: &Enemy) -> bool {
        match enemy.kind.locomotion() {
            Locomotion::Walks => false,
            Locomotion::Flies => enemy.health > 0,
            Locomotion::Swims => {
                enemy.kind.is_boss()
                    || enemy.health > 0
                        && !matches!(enemy.action, EnemyAction::Strike(_))
                        && self.is_in_water(enemy.body.feet)
            }
        }
    }

    /// Whether a leaping eel has fallen back into the water.
    pub(super) fn has_dived_back(&self, enemy: &Enemy) -> bool {
        enemy.kind == EnemyKind::Eel && enemy.body.velocity.y < 0.0 && self.is_in_water(enemy.body.feet)
    }

    /// The vertical speed that brings the enemy to the height that it wants.
    pub(super) fn climb_speed(&self, enemy: &Enemy) -> f32 {
        if !enemy.is_awake() {
            return 0.0;
        }
        let above_foe =
            if enemy.kind == EnemyKind::Harpy && enemy.sees_foe() { WHEELING_HEIGHT } else { HUNTING_HEIGHT };
        // An enemy that is held up tries to get over what is in its way.
        let over_obstacle = f32::from(enemy.route.stalled_thinks.min(30)) * 0.5;
        (3.0 * (self.foe(enemy).known_position.y + above_foe + over_obstacle - enemy.body.feet.y)).clamp(-14.0, 14.0)
    }

    /// Moves a body that has no weight through the collision set. A swimmer stops at the surface and at the shore.
    pub(super) fn float(&mut self, enemy: &mut Enemy) -> Option<Collider> {
        let before = PhysicsBody { ground: None, ..enemy.body };
        for velocity in [before.velocity, without_y(before.velocity)] {
            let mut body = PhysicsBody { velocity, ..before };
            let hit = body.advance(&self.scratch.collision, THINK_SECONDS, 0.0);
            if enemy.kind.locomotion() == Locomotion::Flies || self.is_in_water(body.feet) {
                enemy.body = PhysicsBody { ground: None, ..body };
                if enemy.is_awake() && enemy.kind == EnemyKind::Eel && enemy.think_count.is_multiple_of(8) {
                    self.splash_around(&body, SplashCause::Foot);
                }
                return hit.or(body.ground);
            }
        }
        enemy.body.velocity = vec3(0.0, 0.0, 0.0);
        None
    }
}
