//! The counts that the map, the intermission and the ending show.

use crate::i18n::Language;
use crate::input::GameTime;
use crate::rules::campaign::Campaign;
use std::fmt;
use std::ops::Add;

/// The results of a level, or the sums of several. Each pair is what was found, and what there was to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub kills: [usize; 2],
    pub secrets: [usize; 2],
    pub ticks: u64,
    pub deaths: u32,
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let add = |a: [usize; 2], b: [usize; 2]| [0, 1].map(|at| a[at].saturating_add(b[at]));
        Self {
            kills: add(self.kills, other.kills),
            secrets: add(self.secrets, other.secrets),
            ticks: self.ticks.saturating_add(other.ticks),
            deaths: self.deaths.saturating_add(other.deaths),
        }
    }
}

pub enum StatValue {
    OutOf(usize, usize),
    Ticks(u64),
    Count(u32),
}

impl fmt::Display for StatValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOf(part, whole) => write!(f, "{part} / {whole}"),
            Self::Ticks(ticks) => GameTime(ticks).fmt(f),
            Self::Count(count) => write!(f, "{count}"),
        }
    }
}

impl Totals {
    pub fn of_level(Campaign { state, level_def, .. }: &Campaign) -> Self {
        // Survival's enemies are used again and again, so the players' scores count them.
        let scored = || state.players.iter().map(|player| player.score.max(0) as usize).sum::<usize>();
        let living = || state.enemies.len() - state.kills();
        Self {
            kills: if level_def.is_arena() && !state.enemies.is_empty() {
                [scored(), scored() + living()]
            } else {
                [state.kills(), state.enemies.len()]
            },
            secrets: [state.secrets_found as usize, level_def.secret_count()],
            ticks: state.clock.into(),
            deaths: state.deaths,
        }
    }

    pub(super) fn rows(self, language: Language) -> [(&'static str, StatValue); 4] {
        [
            ("intermission-enemies", StatValue::OutOf(self.kills[0], self.kills[1])),
            ("intermission-secrets", StatValue::OutOf(self.secrets[0], self.secrets[1])),
            ("intermission-time", StatValue::Ticks(self.ticks)),
            ("intermission-deaths", StatValue::Count(self.deaths)),
        ]
        .map(|(name, value)| (language.text(name), value))
    }
}
