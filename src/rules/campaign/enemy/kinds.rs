//! The five kinds of enemy, their stats, and how the difficulty scales them.

use crate::input::Difficulty;
use crate::rules::campaign::physics::STANDING_HEIGHT;

/// The variants are in the order of the character models.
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
    pub const ALL: [Self; 5] = [Self::Soldier, Self::Lookout, Self::Brute, Self::Swordsman, Self::Goblin];

    pub fn stats(self) -> EnemyStats {
        match self {
            Self::Soldier => EnemyStats {
                health: 50,
                speed: 12.0,
                stride_length: 6.5,
                damage: 9,
                melee_range: 0.0,
                wind_up_ticks: 68,
                flinch_threshold: 1,
            },
            Self::Lookout => EnemyStats {
                health: 30,
                speed: 21.0,
                stride_length: 8.0,
                damage: 6,
                melee_range: 5.2,
                wind_up_ticks: 40,
                flinch_threshold: 1,
            },
            Self::Brute => EnemyStats {
                health: 200,
                speed: 12.0,
                stride_length: 6.5,
                damage: 24,
                melee_range: 6.8,
                wind_up_ticks: 56,
                flinch_threshold: 70,
            },
            Self::Swordsman => EnemyStats {
                health: 80,
                speed: 21.0,
                stride_length: 8.5,
                damage: 15,
                melee_range: 7.0,
                wind_up_ticks: 44,
                flinch_threshold: 20,
            },
            Self::Goblin => EnemyStats {
                health: 30,
                speed: 18.0,
                stride_length: 5.5,
                damage: 7,
                melee_range: 5.0,
                wind_up_ticks: 36,
                flinch_threshold: 1,
            },
        }
    }

    pub fn height(self) -> f32 {
        if self == Self::Goblin { 3.4 } else { STANDING_HEIGHT }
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
