//! The player's recent shots, hits, wounds, pickups and messages, with their ages, for the HUD to show.

use crate::geometry::Vec3;
use crate::shooter::campaign::{Event, Loot};
use crate::shooter::{self, Weapon};

#[derive(Clone, Copy)]
pub struct Recent<T> {
    pub what: T,
    pub age: u32,
}

impl<T> Recent<T> {
    /// The opacity, which falls from 1 to 0 over the last `fade_ticks` of `lifetime`. `None` after that.
    pub fn strength(&self, ticks: u32, fading: u32) -> Option<f32> {
        ticks.checked_sub(self.age).map(|left| (left as f32 / fading as f32).min(1.0))
    }
}

/// The damage, and where it came from.
type Wound = (i32, Option<Vec3>);

#[derive(Default)]
pub struct Feedback {
    shot: Option<Recent<Weapon>>,
    /// The player's last hit on an enemy, and whether it killed.
    pub hit: Option<Recent<bool>>,
    /// The latest wound is first.
    pub wounds: [Option<Recent<Wound>>; 3],
    pub takings: [Option<Recent<Loot>>; 3],
    pub message: Option<Recent<Event>>,
    pub teleport: Option<Recent<()>>,
}

fn fresh<T>(what: T) -> Option<Recent<T>> {
    Some(Recent { what, age: 0 })
}

fn push_front<T>(list: &mut [Option<Recent<T>>], what: T) {
    list.rotate_right(1);
    list[0] = fresh(what);
}

fn age<'a, T: 'a>(recent: impl IntoIterator<Item = &'a mut Recent<T>>) {
    recent.into_iter().for_each(|recent| recent.age = recent.age.saturating_add(1));
}

impl Feedback {
    pub fn tick(&mut self, events: &[shooter::Event]) {
        age(&mut self.shot);
        age(&mut self.hit);
        age(self.wounds.iter_mut().flatten());
        age(self.takings.iter_mut().flatten());
        age(&mut self.message);
        age(&mut self.teleport);
        for event in events {
            match *event {
                shooter::Event::Shot { weapon, .. } => self.shot = fresh(weapon),
                shooter::Event::Skipped => *self = Self::default(),
                shooter::Event::Campaign(event) => self.notice(event),
                _ => {}
            }
        }
    }

    fn notice(&mut self, event: Event) {
        match event {
            Event::HitFlesh { is_fatal, .. } => {
                self.hit = fresh(is_fatal || self.hit.is_some_and(|hit| hit.what && hit.age == 0))
            }
            Event::Hurt { damage, from } => push_front(&mut self.wounds, (damage, from)),
            Event::Took(loot) => push_front(&mut self.takings, loot),
            Event::Teleported => self.teleport = fresh(()),
            Event::Said { .. } | Event::Locked(_) | Event::FoundSecret | Event::Counted { .. } | Event::AlarmRaised => {
                self.message = fresh(event);
            }
            _ => {}
        }
    }

    /// `None` unless the last shot was this weapon's.
    pub fn since_shot(&self, weapon: Weapon) -> Option<u64> {
        self.shot.filter(|shot| shot.what == weapon).map(|shot| shot.age.into())
    }
}
