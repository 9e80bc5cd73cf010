//! The campaign's events and sounds.

use super::{DoorKey, EnemyKind, Pickup, PlayerId};
use crate::geometry::Vec3;
use crate::world::Contents;

/// Something to be heard or shown that only happens in the campaign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CampaignEvent {
    Sound(CampaignSound, Vec3),
    PlayerSound(PlayerId, CampaignSound),
    /// A sound that every player hears alike.
    PartySound(CampaignSound),
    HitWall {
        position: Vec3,
        normal: Vec3,
        is_mover: bool,
    },
    /// Something has struck a liquid's surface at `position`.
    Splash {
        position: Vec3,
        liquid: Contents,
        cause: SplashCause,
    },
    /// A player has hit an enemy, or in deathmatch another player.
    HitEnemy {
        player: PlayerId,
        position: Vec3,
        is_fatal: bool,
    },
    /// Something other than a player has hurt an enemy.
    EnemyBled(Vec3),
    /// A shot has struck a barrel, or a boss that it cannot hurt.
    Deflected(Vec3),
    Explosion(Vec3),
    PlayerHurt {
        player: PlayerId,
        damage: i32,
        from: Option<Vec3>,
    },
    /// Only a game of several has this event.
    PlayerDied {
        victim: PlayerId,
        killer: Option<PlayerId>,
    },
    PickedUp(PlayerId, Pickup),
    /// The player has been given what a partner picked up.
    SharedPickup(PlayerId, Pickup),
    /// The `message` of one of the level's entities.
    Message {
        entity: u32,
    },
    Locked(PlayerId, DoorKey),
    FoundSecret,
    /// A counter needs `remaining` more switches or deaths.
    CounterAdvanced {
        remaining: u32,
    },
    AlarmRaised,
    Teleported(PlayerId),
    EnemySpawned(Vec3),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CampaignSound {
    Mutter(EnemyKind),
    Alert(EnemyKind),
    WindUp(EnemyKind),
    Step,
    Stomp,
    Splash,
    Swing,
    Gunfire,
    DryFire,
    Click,
    Door,
    Lift,
    Switch,
    Bell,
    Stab,
    Bounce,
    FirePot,
    Spit,
    Glass,
    PowerDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplashCause {
    Shot,
    Foot,
    Body,
}
