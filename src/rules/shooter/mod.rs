//! What classic and the campaign share: character models, weapons and events.

mod animation;
mod character_model;

pub use animation::{Animation, Animations, FrameSequence, STANDARD_FRAME_COUNT, TICKS_PER_FRAME, sequences};
pub use character_model::{CharacterModel, CharacterModels, facing_rotation, standing_transform};

use super::campaign::{CampaignEvent, PlayerId};
use crate::geometry::Vec3;
use crate::named::named;
use crate::world::Level;

/// The level and models, which stay the same throughout a game.
#[derive(Clone, Copy)]
pub struct LevelContext<'a> {
    pub level: &'a Level,
    pub models: &'a CharacterModels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Pistol,
    Shotgun,
    Rifle,
    Knife,
    MachineGun,
    Grenade,
}

named!(Weapon {
    Pistol => "pistol",
    Shotgun => "shotgun",
    Rifle => "rifle",
    Knife => "knife",
    MachineGun => "machine-gun",
    Grenade => "grenade",
});

/// Something that happened during a tick, to be heard or shown. The rules never read one back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShooterEvent {
    Shot {
        player: PlayerId,
        weapon: Weapon,
        from: Vec3,
        to: Vec3,
    },
    Wounded {
        character: u8,
        position: Vec3,
    },
    Killed {
        character: u8,
        position: Vec3,
    },
    Jumped(PlayerId),
    Landed(PlayerId),
    ScopeRaised(PlayerId),
    /// The state has jumped to a moment that does not follow from the last tick.
    Discontinuity,
    Campaign(CampaignEvent),
}

impl ShooterEvent {
    /// The player whose own event this is. `None` for one that all players share.
    pub fn player(&self) -> Option<PlayerId> {
        match *self {
            Self::Shot { player, .. }
            | Self::Jumped(player)
            | Self::Landed(player)
            | Self::ScopeRaised(player)
            | Self::Campaign(
                CampaignEvent::PlayerSound(player, _)
                | CampaignEvent::HitEnemy { player, .. }
                | CampaignEvent::PlayerHurt { player, .. }
                | CampaignEvent::PickedUp(player, _)
                | CampaignEvent::SharedPickup(player, _)
                | CampaignEvent::Locked(player, _)
                | CampaignEvent::Teleported(player),
            ) => Some(player),
            _ => None,
        }
    }
}
