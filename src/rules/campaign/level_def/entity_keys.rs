//! An entity's keys, in the game's axes and units.

use crate::formats::map::{Properties, QUAKE_UNITS_PER_UNIT, from_quake};
use crate::geometry::{Vec3, to_f32, yaw_to_direction};
use crate::input::{Difficulty, TICKS_PER_SECOND};
use crate::world::GAMEPLAY_KEYS;

/// A key that the rules read but the level's hash leaves out would let a demo play wrongly in silence.
fn checked_gameplay_key(key: &str) -> &str {
    debug_assert!(GAMEPLAY_KEYS.contains(&key), "`{key}` is not among the gameplay keys");
    key
}

#[derive(Clone, Copy)]
pub struct EntityKeys<'a>(pub &'a Properties);

impl<'a> EntityKeys<'a> {
    pub fn class(self) -> &'a str {
        self.0.class()
    }

    pub fn text(self, key: &str) -> Option<&'a str> {
        self.0.text(checked_gameplay_key(key))
    }

    pub fn has_message(self) -> bool {
        self.0.text("message").is_some()
    }

    pub fn has_flag(self, flag: u32) -> bool {
        self.0.spawn_flags() & flag != 0
    }

    pub fn is_in_difficulty(self, difficulty: Difficulty) -> bool {
        !self.has_flag(256 << difficulty as u32)
    }

    /// As in Quake's deathmatch, one flag leaves an entity out, and those of the difficulties do not.
    pub fn is_in_arena(self) -> bool {
        let class = self.class();
        !self.has_flag(2048) && !class.starts_with("monster_") && class != "trigger_changelevel"
    }

    /// As in Quake, a value of zero selects the default.
    pub fn number(self, key: &str, default: f64) -> f64 {
        self.0.number(checked_gameplay_key(key)).filter(|&number| number != 0.0).unwrap_or(default)
    }

    /// Reads a length or a speed, and converts it from map units.
    pub fn length(self, key: &str, default: f64) -> f32 {
        (self.number(key, default) / QUAKE_UNITS_PER_UNIT) as f32
    }

    /// Reads a time in seconds, as ticks. `None` for a negative time, which means for ever.
    pub fn ticks(self, key: &str, default_seconds: f64) -> Option<u32> {
        let seconds = self.number(key, default_seconds);
        (seconds >= 0.0).then(|| (seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
    }

    pub fn origin(self) -> Option<Vec3> {
        self.0.vector("origin").map(from_quake).map(to_f32)
    }

    pub fn angle_degrees(self) -> f64 {
        self.0.number("angle").or(self.0.vector("angles").map(|angles| angles.y)).unwrap_or(0.0)
    }

    pub fn yaw(self) -> f32 {
        (90.0 - self.angle_degrees()).to_radians() as f32
    }

    /// The direction in which the entity moves or pushes.
    pub fn direction(self) -> Vec3 {
        let pitch = self.0.vector("angles").map_or(0.0, |angles| angles.x.to_radians() as f32);
        let direction = match self.angle_degrees() as i32 {
            -1 => Vec3::unit_y(),
            -2 => -Vec3::unit_y(),
            _ => yaw_to_direction(self.yaw()) * libm::cosf(pitch) - Vec3::unit_y() * libm::sinf(pitch),
        };
        // A door along an axis must not creep sideways.
        direction.map(|part| if part.abs() < 1e-5 { 0.0 } else { part })
    }
}
