//! The player's recent shots, hits, wounds, pickups and messages, with their ages, for the HUD to show.

use crate::geometry::Vec3;
use crate::rules::campaign::{CampaignEvent, Pickup, PlayerId};
use crate::rules::shooter::{self, Weapon};

#[derive(Clone, Copy)]
pub struct Recent<T> {
    pub value: T,
    pub age: u32,
}

impl<T> Recent<T> {
    /// The opacity, which falls from 1 to 0 over the last `fade_ticks` of `lifetime`. `None` after that.
    pub fn strength(&self, lifetime: u32, fade_ticks: u32) -> Option<f32> {
        lifetime.checked_sub(self.age).map(|left| (left as f32 / fade_ticks as f32).min(1.0))
    }
}

/// The damage, and where it came from.
type Wound = (i32, Option<Vec3>);

#[derive(Clone)]
pub struct Feedback {
    shot: Option<Recent<Weapon>>,
    /// The player's last hit on an enemy, and whether it killed.
    pub hit: Option<Recent<bool>>,
    /// The latest wound is first.
    pub wounds: [Option<Recent<Wound>>; 3],
    pub pickups: [Option<Recent<Pickup>>; 3],
    pub message: Option<Recent<CampaignEvent>>,
    pub teleport: Option<Recent<()>>,
    /// The player who last killed this one, if one did.
    pub killer: Option<PlayerId>,
}

fn just_now<T>(value: T) -> Option<Recent<T>> {
    Some(Recent { value, age: 0 })
}

pub fn push_front<T>(list: &mut [Option<Recent<T>>], value: T) {
    list.rotate_right(1);
    list[0] = just_now(value);
}

pub fn age<'a, T: 'a>(recent: impl IntoIterator<Item = &'a mut Recent<T>>) {
    for recent in recent {
        recent.age = recent.age.saturating_add(1);
    }
}

impl Feedback {
    pub const NONE: Self = Self {
        shot: None,
        hit: None,
        wounds: [None; 3],
        pickups: [None; 3],
        message: None,
        teleport: None,
        killer: None,
    };

    pub fn tick(&mut self, own: PlayerId, events: &[shooter::ShooterEvent]) {
        age(&mut self.shot);
        age(&mut self.hit);
        age(self.wounds.iter_mut().flatten());
        age(self.pickups.iter_mut().flatten());
        age(&mut self.message);
        age(&mut self.teleport);
        for event in events.iter().filter(|event| event.player().is_none_or(|player| player == own)) {
            match *event {
                shooter::ShooterEvent::Shot { weapon, .. } => self.shot = just_now(weapon),
                shooter::ShooterEvent::Discontinuity => *self = Self::NONE,
                shooter::ShooterEvent::Campaign(event) => self.handle_event(own, event),
                _ => {}
            }
        }
    }

    fn handle_event(&mut self, own: PlayerId, event: CampaignEvent) {
        match event {
            CampaignEvent::HitEnemy { is_fatal, .. } => {
                self.hit = just_now(is_fatal || self.hit.is_some_and(|hit| hit.value && hit.age == 0))
            }
            CampaignEvent::PlayerHurt { damage, from, .. } => push_front(&mut self.wounds, (damage, from)),
            CampaignEvent::PlayerDied { victim, killer } if victim == own => self.killer = killer,
            CampaignEvent::PickedUp(_, pickup) | CampaignEvent::SharedPickup(_, pickup) => {
                push_front(&mut self.pickups, pickup)
            }
            CampaignEvent::Teleported(_) => self.teleport = just_now(()),
            CampaignEvent::Message { .. }
            | CampaignEvent::Locked(..)
            | CampaignEvent::FoundSecret
            | CampaignEvent::CounterAdvanced { .. }
            | CampaignEvent::AlarmRaised => {
                self.message = just_now(event);
            }
            _ => {}
        }
    }

    /// The ticks since the last shot, or `None` unless that shot was this weapon's.
    pub fn ticks_since_shot(&self, weapon: Weapon) -> Option<u64> {
        self.shot.filter(|shot| shot.value == weapon).map(|shot| shot.age.into())
    }
}
