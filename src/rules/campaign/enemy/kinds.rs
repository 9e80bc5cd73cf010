//! The kinds of enemy, their stats, and how the difficulty scales them.

use crate::input::Difficulty;
use crate::named::named;
use crate::rules::campaign::physics::STANDING_HEIGHT;
use crate::rules::campaign::{Ammunition, Pickup, SCOPE_SIGHT_FACTOR};

/// The variants are in the order of the character models. Rules 1 have the first five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyKind {
    /// A soldier shoots from afar.
    Soldier,
    /// A lookout flees, to raise the alarm.
    Lookout,
    /// A brute rushes in a straight line.
    Brute,
    /// A swordsman circles to the player's side.
    Swordsman,
    /// A goblin leaps.
    Goblin,
    /// A harpy wheels overhead, and dives.
    Harpy,
    /// An eel swims, and lunges at the bank.
    Eel,
    /// A grenadier lobs pots that set the ground on fire.
    Grenadier,
    /// A sniper sees as far as a scope does, and never moves.
    Sniper,
    /// A wraith shows only in the flashlight's beam.
    Wraith,
    /// The boss that hides under water.
    Serpent,
    /// The boss that hides in the fog, and cannot be hurt while his lantern burns.
    Watchman,
}

named!(EnemyKind {
    Soldier => "soldier",
    Lookout => "lookout",
    Brute => "brute",
    Swordsman => "swordsman",
    Goblin => "goblin",
    Harpy => "harpy",
    Eel => "eel",
    Grenadier => "grenadier",
    Sniper => "sniper",
    Wraith => "wraith",
    Serpent => "serpent",
    Watchman => "watchman",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locomotion {
    Walks,
    Flies,
    Swims,
}

pub struct EnemyStats {
    pub health: i32,
    pub speed: f32,
    /// The distance that one cycle of the run animation covers.
    pub stride_length: f32,
    /// The damage of an attack, and how far a melee attack reaches between the two bodies' centres.
    pub damage: i32,
    pub melee_range: f32,
    /// Ticks of warning before a melee attack or a shot.
    pub wind_up_ticks: u32,
    /// The least damage between two thinks that makes the enemy flinch.
    pub flinch_threshold: i32,
}

impl EnemyKind {
    #[rustfmt::skip]
    pub fn stats(self) -> EnemyStats {
        const NEVER: i32 = i32::MAX;
        let (health, speed, stride_length, damage, melee_range, wind_up_ticks, flinch_threshold) = match self {
            Self::Soldier =>   (  50, 12.0,  6.5,  9,  0.0,  68, 1),
            Self::Lookout =>   (  30, 21.0,  8.0,  6,  5.2,  40, 1),
            Self::Brute =>     ( 200, 12.0,  6.5, 24,  6.8,  56, 70),
            Self::Swordsman => (  80, 21.0,  8.5, 15,  7.0,  44, 20),
            Self::Goblin =>    (  30, 18.0,  5.5,  7,  5.0,  36, 1),
            Self::Harpy =>     (  45, 24.0, 12.0,  6,  5.5,  36, 20),
            Self::Eel =>       (  60, 26.0, 14.0, 10,  6.5,  36, 20),
            Self::Grenadier => (  90, 11.0,  6.0, 12,  0.0,  72, 30),
            Self::Sniper =>    (  45,  0.0,  6.5, 24,  0.0, 180, 1),
            Self::Wraith =>    (  75, 23.0, 12.0, 16,  6.5,  44, 40),
            Self::Serpent =>   (4200, 42.0, 40.0, 11, 17.0,  68, NEVER),
            Self::Watchman =>  (3900, 17.0, 14.0, 13, 12.0,  60, NEVER),
        };
        EnemyStats { health, speed, stride_length, damage, melee_range, wind_up_ticks, flinch_threshold }
    }

    /// The damage of a blow. A boss's is twice that of its orbs.
    pub fn contact_damage(self) -> i32 {
        self.stats().damage * if self.is_boss() { 2 } else { 1 }
    }

    /// The height of the box that moves. A boss is drawn, and hit, as something larger.
    pub fn height(self) -> f32 {
        match self {
            Self::Goblin => 3.4,
            Self::Harpy => 3.0,
            Self::Eel | Self::Serpent => 2.0,
            _ => STANDING_HEIGHT,
        }
    }

    /// The height of the box that shots hit.
    pub fn visible_height(self) -> f32 {
        if self.is_boss() { 11.0 } else { self.height() }
    }

    pub fn locomotion(self) -> Locomotion {
        match self {
            Self::Harpy => Locomotion::Flies,
            Self::Eel | Self::Serpent => Locomotion::Swims,
            _ => Locomotion::Walks,
        }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Serpent | Self::Watchman)
    }

    /// How many times as far as the player this kind sees through fog. A scope always sees a little farther.
    pub fn sight_factor(self) -> f32 {
        if self == Self::Sniper || self.is_boss() { 0.9 * SCOPE_SIGHT_FACTOR } else { 1.0 }
    }

    pub fn dropped_pickup(self) -> Option<Pickup> {
        match self {
            Self::Soldier => Some(Pickup::Ammunition(Ammunition::Bullets, 5)),
            Self::Sniper => Some(Pickup::Ammunition(Ammunition::Rounds, 5)),
            Self::Grenadier => Some(Pickup::Ammunition(Ammunition::Rounds, 2)),
            _ => None,
        }
    }
}

/// How a difficulty changes enemies' attacks.
pub struct DifficultyScale {
    pub damage_percent: i32,
    /// The scale of wind-ups, and of the cooldowns between attacks.
    pub delay_percent: u32,
    pub projectile_speed: f32,
}

impl DifficultyScale {
    pub fn for_difficulty(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { damage_percent: 55, delay_percent: 135, projectile_speed: 60.0 },
            Difficulty::Normal => Self { damage_percent: 100, delay_percent: 100, projectile_speed: 80.0 },
            Difficulty::Hard => Self { damage_percent: 135, delay_percent: 75, projectile_speed: 105.0 },
        }
    }
}
