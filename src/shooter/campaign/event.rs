use super::{Key, Kind, Loot};
use crate::geometry::Vec3;

/// What only happens in the campaign, to be heard or shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Noise(Noise, Vec3),
    /// A noise of the player's own.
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
    /// So many more switches or deaths are needed.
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
