//! Definitions of triggers: volumes that act on the player, relays and counters.

use super::entity_keys::EntityKeys;
use crate::geometry::{Bounds, Vec3};

#[derive(Clone, Debug, PartialEq)]
pub enum TriggerEffect {
    Signal,
    Secret,
    /// The trigger fires its targets once it has been activated this many times.
    Count(u32),
    Hurt(i32),
    Push(Vec3),
    Teleport {
        feet: Vec3,
        yaw: f32,
    },
    /// The trigger ends the level. The string is the next level's name.
    Exit(String),
    /// The trigger sets off the change of fog with this index.
    Fog(u32),
}

pub struct TriggerDef {
    pub effect: TriggerEffect,
    /// The trigger's volume, or `None` if it cannot be touched.
    pub bounds: Option<Bounds>,
    /// The ticks until the trigger can fire again, or `None` if it fires only once.
    pub reset_ticks: Option<u32>,
    pub is_shootable: bool,
    /// A named teleporter works only just after its name is fired.
    pub needs_activation: bool,
    pub link: u32,
}

impl TriggerDef {
    pub fn for_fog(keys: EntityKeys, bounds: Option<Bounds>, link: u32, change: u32) -> Self {
        let reset_ticks = keys.ticks("wait", 0.2);
        Self {
            effect: TriggerEffect::Fog(change),
            bounds,
            reset_ticks,
            is_shootable: false,
            needs_activation: false,
            link,
        }
    }

    /// `destination` is the first entity that the trigger's `target` names.
    pub fn new(keys: EntityKeys, bounds: Option<Bounds>, link: u32, destination: Option<EntityKeys>) -> Option<Self> {
        const MAX_PUSH_SPEED: f32 = 200.0;
        let (effect, reset_ticks) = match keys.class() {
            "trigger_once" => (TriggerEffect::Signal, None),
            "trigger_multiple" => (TriggerEffect::Signal, keys.ticks("wait", 0.2)),
            "trigger_relay" => (TriggerEffect::Signal, Some(0)),
            "trigger_onlyregistered" => (TriggerEffect::Signal, None),
            "trigger_secret" => (TriggerEffect::Secret, None),
            "trigger_counter" => (TriggerEffect::Count(keys.number("count", 2.0) as u32), None),
            "trigger_hurt" => (TriggerEffect::Hurt(keys.number("dmg", 5.0).max(0.0) as i32), Some(100)),
            "trigger_push" => {
                let velocity = keys.direction() * keys.number("speed", 1000.0) as f32;
                (TriggerEffect::Push(velocity.map(|part| part.clamp(-MAX_PUSH_SPEED, MAX_PUSH_SPEED))), Some(0))
            }
            "trigger_teleport" => {
                let feet = destination?.origin()? + Vec3::unit_y() * 0.3;
                (TriggerEffect::Teleport { feet, yaw: destination?.yaw() }, Some(0))
            }
            "trigger_changelevel" => (TriggerEffect::Exit(keys.text("map").unwrap_or_default().into()), None),
            _ => return None,
        };
        let is_plain = matches!(effect, TriggerEffect::Signal | TriggerEffect::Secret);
        let is_touchable = !(matches!(effect, TriggerEffect::Count(_))
            || keys.class() == "trigger_relay"
            || is_plain && keys.has_flag(1));
        Some(Self {
            needs_activation: matches!(effect, TriggerEffect::Teleport { .. }) && keys.text("targetname").is_some(),
            is_shootable: is_plain && keys.number("health", 0.0) > 0.0,
            bounds: bounds.filter(|_| is_touchable),
            effect,
            reset_ticks,
            link,
        })
    }
}
