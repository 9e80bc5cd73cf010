//! What a run of a level is judged by, and the ghost of a run.

use super::Playthrough;
use crate::formats::demo::Demo;
use crate::geometry::Vec3;
use anyhow::{Context, Result};
use cgmath::{MetricSpace, VectorSpace};
use serde::{Deserialize, Serialize};

const TICKS_PER_SAMPLE: u64 = 5;
/// A longer move between two samples is a teleport.
const MAX_STRIDE: f32 = 8.0;

/// A count that the game does not keep is `None`. Each pair is what was found, and what there was to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub ticks: u64,
    pub kills: Option<[usize; 2]>,
    pub secrets: Option<[usize; 2]>,
    pub orders: Option<usize>,
    /// The waves of survival that were lived through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waves: Option<u32>,
}

/// The figure to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Ticks(u64),
    Orders(usize),
}

impl Score {
    /// Fewer orders make the better run, and then less time. In survival, more waves do, and then more time.
    pub fn is_a_better_run_than(self, other: Self) -> bool {
        match self.waves {
            Some(_) => (self.waves, self.ticks) > (other.waves, other.ticks),
            None => (self.orders, self.ticks) < (other.orders, other.ticks),
        }
    }

    /// The better run's orders and time, with the most kills and secrets of either.
    pub fn best_with(self, other: Self) -> Self {
        let better = if self.is_a_better_run_than(other) { self } else { other };
        Self { kills: self.kills.max(other.kills), secrets: self.secrets.max(other.secrets), ..better }
    }
}

/// Where a recorded player's feet were, at every few ticks of the level's clock.
pub struct Ghost(Vec<Vec3>);

impl Ghost {
    /// Plays a demo of the game's level, and then puts the game back as it was.
    pub fn trace(play: &mut Playthrough, demo: &Demo) -> Result<Self> {
        let game = &mut play.game;
        let start = game.encode_state();
        let mut path = vec![game.feet()];
        for input in demo.inputs() {
            game.tick(&[input]);
            // The clock starts again after a death, and the try that failed is dropped.
            let ticks = game.score().ticks;
            if ticks.is_multiple_of(TICKS_PER_SAMPLE) || ticks / TICKS_PER_SAMPLE + 1 < path.len() as u64 {
                path.truncate((ticks / TICKS_PER_SAMPLE) as usize);
                path.push(game.feet());
            }
            if game.is_completed() {
                break;
            }
        }
        game.restore_state(&start).context("the level cannot be started again").map(|()| Self(path))
    }

    /// `None` once the ghost has finished.
    pub fn feet_at(&self, ticks: f32) -> Option<Vec3> {
        let samples = ticks.max(0.0) / TICKS_PER_SAMPLE as f32;
        let &[from, to] = self.0.get(samples as usize..)?.first_chunk()?;
        Some(if from.distance(to) < MAX_STRIDE { from.lerp(to, samples.fract()) } else { from })
    }
}
