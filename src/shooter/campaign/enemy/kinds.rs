//! The five characters, and what the difficulty does to them.

use crate::input::Difficulty;
use crate::shooter::campaign::walker::STANDING;

/// In the order of their models.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Shoots from afar.
    Soldier,
    /// Flees, to raise the alarm.
    Lookout,
    /// Rushes in a straight line.
    Brute,
    /// Goes round to the side.
    Swordsman,
    /// Leaps.
    Goblin,
}

pub struct Traits {
    pub life: i32,
    pub speed: f32,
    /// The ground that one round of its run covers.
    pub stride: f32,
    /// Of a blow, and how far that reaches between the two bodies' middles.
    pub damage: i32,
    pub reach: f32,
    /// Ticks of warning before a blow.
    pub warning: u32,
    /// The least damage at once that makes it flinch.
    pub poise: i32,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Soldier, Self::Lookout, Self::Brute, Self::Swordsman, Self::Goblin];

    pub fn traits(self) -> Traits {
        match self {
            Self::Soldier => {
                Traits { life: 50, speed: 12.0, stride: 6.5, damage: 9, reach: 0.0, warning: 68, poise: 1 }
            }
            Self::Lookout => {
                Traits { life: 30, speed: 21.0, stride: 8.0, damage: 6, reach: 5.2, warning: 40, poise: 1 }
            }
            Self::Brute => {
                Traits { life: 200, speed: 12.0, stride: 6.5, damage: 24, reach: 6.8, warning: 56, poise: 70 }
            }
            Self::Swordsman => {
                Traits { life: 80, speed: 21.0, stride: 8.5, damage: 15, reach: 7.0, warning: 44, poise: 20 }
            }
            Self::Goblin => Traits { life: 30, speed: 18.0, stride: 5.5, damage: 7, reach: 5.0, warning: 36, poise: 1 },
        }
    }

    pub fn height(self) -> f32 {
        if self == Self::Goblin { 3.4 } else { STANDING }
    }
}

/// In hundredths.
pub struct Harshness {
    pub damage: i32,
    /// Of warnings, and of the rests between attacks.
    pub patience: u32,
    pub bolt_speed: f32,
}

impl Harshness {
    pub fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { damage: 55, patience: 135, bolt_speed: 60.0 },
            Difficulty::Normal => Self { damage: 100, patience: 100, bolt_speed: 80.0 },
            Difficulty::Hard => Self { damage: 135, patience: 75, bolt_speed: 105.0 },
        }
    }
}
