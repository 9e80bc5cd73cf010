//! The five kinds of enemy, their stats, and how the difficulty scales them.

use crate::input::Difficulty;
use crate::shooter::campaign::walker::STANDING;

/// The variants are in the order of the character models.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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
}

pub struct Traits {
    pub life: i32,
    pub speed: f32,
    /// The distance that one cycle of the run animation covers.
    pub stride: f32,
    /// The damage of an attack, and how far a melee attack reaches between the two bodies' centres.
    pub damage: i32,
    pub reach: f32,
    /// Ticks of warning before a melee attack or a shot.
    pub warning: u32,
    /// The least damage between two thinks that makes the enemy flinch.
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

/// How a difficulty changes enemies' attacks.
pub struct Harshness {
    pub damage: i32,
    /// The scale of wind-ups, and of the cooldowns between attacks.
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
