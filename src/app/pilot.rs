//! The AI player, from level to level. In Timeline it only looks round.

use super::Playthrough;
use crate::geometry::{Camera, narrow};
use crate::input::Input;
use crate::shooter::campaign::{Autoplay, Progress};
use crate::timeline::{self, INSTANT_DEPTH};

/// Half an hour in one level.
const PATIENCE: u64 = 180_000;

#[derive(Default)]
pub struct Pilot {
    autoplay: Autoplay,
    /// To the ending, and not only to the first exit.
    goes_on: bool,
    levels_done: usize,
}

impl Pilot {
    pub fn new(goes_on: bool) -> Self {
        Self { goes_on, ..Self::default() }
    }

    /// Nothing, once it has finished or given up.
    pub fn input(&mut self, play: &Playthrough) -> Option<Input> {
        if std::mem::replace(&mut self.levels_done, play.tallies.len()) != play.tallies.len() {
            self.autoplay = Autoplay::default();
        }
        if let Some(game) = play.game.timeline() {
            return Some(Input { camera: Some(drifting_view(game)), ..Input::default() });
        }
        let game = play.game.campaign()?;
        let level = &play.game.shooter()?.production.level;
        let is_over = match game.state.progress {
            Progress::Left { .. } => true,
            Progress::Won { .. } => !self.goes_on,
            Progress::Playing | Progress::Dead { .. } => game.state.ticks >= PATIENCE,
        };
        (!is_over).then(|| self.autoplay.input(game, &level.tree))
    }
}

/// Slowly along the level's time and back, from above and aside (T12).
fn drifting_view(game: &timeline::Game) -> Camera {
    let lvl = &game.puzzle.lvl;
    let turn = game.state.ticks as f64 / 1500.0;
    let depth = f64::from(lvl.length) * INSTANT_DEPTH * (0.3 - 0.15 * libm::cos(turn));
    let middle = (lvl.flatter + lvl.goal) / 2.0 + cgmath::vec2(5.0 * libm::sin(0.7 * turn), 6.0);
    Camera { eye: narrow(middle.extend(depth)), yaw: -0.3 * libm::sin(0.7 * turn) as f32, pitch: -0.3 }
}
