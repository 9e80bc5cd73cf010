//! The campaign's events and sounds.

use super::{Key, Kind, Loot};
use crate::geometry::Vec3;

/// Something to be heard or shown that only happens in the campaign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Noise(Noise, Vec3),
    /// A sound that the player makes, which has no position.
    Own(Noise),
    HitWall {
        at: Vec3,
        normal: Vec3,
        is_moving: bool,
    },
    HitFlesh {
        at: Vec3,
        is_fatal: bool,
    },
    Hurt {
        damage: i32,
        from: Option<Vec3>,
    },
    Took(Loot),
    /// The `message` of one of the level's entities.
    Said {
        entity: u32,
    },
    Locked(Key),
    FoundSecret,
    /// A counter needs `remaining` more switches or deaths.
    Counted {
        left: u32,
    },
    AlarmRaised,
    Teleported,
    Appeared(Vec3),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noise {
    Mutter(Kind),
    Alert(Kind),
    WindUp(Kind),
    Step,
    Stomp,
    Splash,
    Swing,
    Gunfire,
    Empty,
    Click,
    Door,
    Lift,
    Switch,
    Bell,
}
