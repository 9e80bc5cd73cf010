//! Definitions of triggers: volumes that act on the player, relays and counters.

use super::keys::Keys;
use crate::geometry::{Bounds, Vec3};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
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
}

pub struct Trigger {
    pub effect: Effect,
    /// The trigger's volume, or `None` if it cannot be touched.
    pub bounds: Option<Bounds>,
    /// The ticks until the trigger can fire again, or `None` if it fires only once.
    pub rest: Option<u32>,
    pub is_shot: bool,
    /// A named teleporter works only just after its name is fired.
    pub is_remote: bool,
    pub wire: u32,
}

impl Trigger {
    /// `destination` is the first entity that the trigger's `target` names.
    pub fn new(keys: Keys, bounds: Option<Bounds>, wire: u32, destination: Option<Keys>) -> Option<Self> {
        const FASTEST_PUSH: f32 = 200.0;
        let (effect, rest) = match keys.class() {
            "trigger_once" => (Effect::Signal, None),
            "trigger_multiple" => (Effect::Signal, keys.ticks("wait", 0.2)),
            "trigger_relay" => (Effect::Signal, Some(0)),
            "trigger_onlyregistered" => (Effect::Signal, None),
            "trigger_secret" => (Effect::Secret, None),
            "trigger_counter" => (Effect::Count(keys.number("count", 2.0) as u32), None),
            "trigger_hurt" => (Effect::Hurt(keys.number("dmg", 5.0).max(0.0) as i32), Some(100)),
            "trigger_push" => {
                let velocity = keys.direction() * keys.number("speed", 1000.0) as f32;
                (Effect::Push(velocity.map(|part| part.clamp(-FASTEST_PUSH, FASTEST_PUSH))), Some(0))
            }
            "trigger_teleport" => {
                let feet = destination?.origin()? + Vec3::unit_y() * 0.3;
                (Effect::Teleport { feet, yaw: destination?.yaw() }, Some(0))
            }
            "trigger_changelevel" => (Effect::Exit(keys.text("map").unwrap_or_default().into()), None),
            _ => return None,
        };
        let is_plain = matches!(effect, Effect::Signal | Effect::Secret);
        let is_felt =
            !(matches!(effect, Effect::Count(_)) || keys.class() == "trigger_relay" || is_plain && keys.has_flag(1));
        Some(Self {
            is_remote: matches!(effect, Effect::Teleport { .. }) && keys.text("targetname").is_some(),
            is_shot: is_plain && keys.number("health", 0.0) > 0.0,
            bounds: bounds.filter(|_| is_felt),
            effect,
            rest,
            wire,
        })
    }
}
