//! The AI player, from level to level. In Timeline it only looks round.

use super::Playthrough;
use crate::geometry::{Camera, to_f32};
use crate::input::Input;
use crate::rules::campaign::{Bot, LevelStatus};
use crate::rules::timeline::{self, INSTANT_DEPTH};

/// Half an hour in one level.
const MAX_LEVEL_TICKS: u64 = 180_000;

#[derive(Default)]
pub struct BotPlayer {
    autoplay: Bot,
    /// To the ending, and not only to the first exit.
    plays_all_levels: bool,
    levels_done: usize,
}

impl BotPlayer {
    pub fn new(plays_all_levels: bool) -> Self {
        Self { plays_all_levels, ..Self::default() }
    }

    /// Nothing, once it has finished or given up.
    pub fn next_input(&mut self, play: &Playthrough) -> Option<Input> {
        if std::mem::replace(&mut self.levels_done, play.past_stats.len()) != play.past_stats.len() {
            self.autoplay = Bot::default();
        }
        if let Some(game) = play.game.timeline() {
            return Some(Input { camera: Some(drifting_camera(game)), ..Input::default() });
        }
        let game = play.game.campaign()?;
        let level = &play.game.shooter()?.loaded.level;
        let is_over = match game.state.status {
            LevelStatus::Finished { .. } => true,
            LevelStatus::Won { .. } => !self.plays_all_levels,
            LevelStatus::Playing | LevelStatus::Dead { .. } => game.state.ticks >= MAX_LEVEL_TICKS,
        };
        (!is_over).then(|| self.autoplay.input(game, &level.tree))
    }
}

/// Slowly along the level's time and back, from above and aside (T12).
fn drifting_camera(game: &timeline::Timeline) -> Camera {
    let lvl = &game.puzzle.lvl;
    let phase = game.state.ticks as f64 / 1500.0;
    let depth = f64::from(lvl.length) * INSTANT_DEPTH * (0.3 - 0.15 * libm::cos(phase));
    let middle = (lvl.flatter + lvl.goal) / 2.0 + cgmath::vec2(5.0 * libm::sin(0.7 * phase), 6.0);
    Camera { eye: to_f32(middle.extend(depth)), yaw: -0.3 * libm::sin(0.7 * phase) as f32, pitch: -0.3 }
}
