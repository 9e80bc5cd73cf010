//! Definitions of triggers: volumes that act on the player, relays, counters and traps.

use super::entity_keys::EntityKeys;
use crate::geometry::{Bounds, Vec3, yaw_to_direction};
use cgmath::vec3;

const MAX_PUSH_SPEED: f32 = 200.0;

fn limited(velocity: Vec3) -> Vec3 {
    velocity.map(|part| part.clamp(-MAX_PUSH_SPEED, MAX_PUSH_SPEED))
}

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
    /// The trigger throws a walking enemy at this velocity.
    MonsterJump(Vec3),
    /// The trigger shoots each time that it is set off.
    Spike {
        origin: Vec3,
        velocity: Vec3,
        damage: i32,
    },
    /// The trigger throws a ball of lava up, at a little over this speed.
    Fireball {
        origin: Vec3,
        speed: f32,
    },
    /// The trigger strikes Quake's first boss, if both of its electrodes are down.
    Lightning,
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
    /// The damage that sets off a trigger that can be shot.
    pub health: u32,
    /// The trigger ignores a player who is turned away from this direction.
    pub facing: Option<Vec3>,
    pub affects_enemies: bool,
    /// A counter does not say how many are left.
    pub is_silent: bool,
    /// The tick at which a trap first sets itself off.
    pub starts_at: Option<u32>,
    /// The speed at which a player leaves a teleporter.
    pub exit_speed: f32,
    /// The index of the teleport train that is the destination.
    pub train: Option<u32>,
}

impl TriggerDef {
    fn plain(effect: TriggerEffect, bounds: Option<Bounds>, reset_ticks: Option<u32>, link: u32) -> Self {
        Self {
            effect,
            bounds,
            reset_ticks,
            is_shootable: false,
            needs_activation: false,
            link,
            health: 1,
            facing: None,
            affects_enemies: false,
            is_silent: false,
            starts_at: None,
            exit_speed: 15.0,
            train: None,
        }
    }

    pub fn for_fog(keys: EntityKeys, bounds: Option<Bounds>, link: u32, change: u32) -> Self {
        Self::plain(TriggerEffect::Fog(change), bounds, keys.ticks("wait", 0.2), link)
    }

    /// The classes that rules 1 leave out.
    pub fn for_trap(keys: EntityKeys, bounds: Option<Bounds>) -> Option<Self> {
        let trap = |effect, reset_ticks| Self::plain(effect, None, reset_ticks, 0);
        let spike = |origin| {
            let (speed, damage) = match () {
                () if keys.has_flag(2) => (60.0, 15),
                () if keys.has_flag(1) => (50.0, 18),
                () => (50.0, 9),
            };
            TriggerEffect::Spike { origin, velocity: keys.direction() * speed, damage }
        };
        Some(match keys.class() {
            "trap_spikeshooter" => trap(spike(keys.origin()?), Some(0)),
            "trap_shooter" => {
                let interval = keys.ticks("wait", 1.0).unwrap_or(0).max(1);
                let starts_at = Some(interval + keys.ticks("nextthink", 0.0).unwrap_or(0));
                Self { starts_at, ..trap(spike(keys.origin()?), Some(interval)) }
            }
            "misc_fireball" => {
                let speed = keys.length("speed", 0.0).clamp(0.0, MAX_PUSH_SPEED);
                Self { starts_at: Some(0), ..trap(TriggerEffect::Fireball { origin: keys.origin()?, speed }, Some(0)) }
            }
            "event_lightning" => trap(TriggerEffect::Lightning, Some(100)),
            "trigger_monsterjump" => {
                let velocity = yaw_to_direction(keys.yaw()) * keys.length("speed", 200.0)
                    + vec3(0.0, keys.length("height", 200.0), 0.0);
                let effect = TriggerEffect::MonsterJump(limited(velocity));
                Self { affects_enemies: true, ..Self::plain(effect, bounds, Some(0), 0) }
            }
            _ => return None,
        })
    }

    /// Adds the keys and spawn flags that rules 1 leave out.
    pub fn with_quake_keys(mut self, keys: EntityKeys, destination: Option<EntityKeys>) -> Self {
        match self.effect {
            TriggerEffect::Signal | TriggerEffect::Secret => {
                self.health = keys.number("health", 1.0).max(1.0) as u32;
                self.facing = (keys.angle_degrees() != 0.0).then(|| keys.direction());
            }
            TriggerEffect::Count(_) => self.is_silent = keys.has_flag(1),
            TriggerEffect::Hurt(_) => self.affects_enemies = true,
            TriggerEffect::Push(_) => {
                self.affects_enemies = true;
                self.reset_ticks = self.reset_ticks.filter(|_| !keys.has_flag(1));
            }
            TriggerEffect::Teleport { .. } => {
                self.affects_enemies = !keys.has_flag(1);
                let speed = destination.map_or(0.0, |destination| destination.length("exit_speed", 300.0));
                self.exit_speed = speed.clamp(0.0, MAX_PUSH_SPEED);
            }
            _ => {}
        }
        self
    }

    /// `destination` is the first entity that the trigger's `target` names.
    pub fn new(keys: EntityKeys, bounds: Option<Bounds>, link: u32, destination: Option<EntityKeys>) -> Option<Self> {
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
                (TriggerEffect::Push(limited(velocity)), Some(0))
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
            ..Self::plain(effect, bounds.filter(|_| is_touchable), reset_ticks, link)
        })
    }
}
