//! The AI player, from level to level.

use super::Playthrough;
use crate::input::Input;
use crate::shooter::campaign::{Autoplay, Progress};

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
        let game = play.game.campaign()?;
        let is_over = match game.state.progress {
            Progress::Left { .. } => true,
            Progress::Won { .. } => !self.goes_on,
            Progress::Playing | Progress::Dead { .. } => game.state.ticks >= PATIENCE,
        };
        (!is_over).then(|| self.autoplay.input(game, &play.production.level.tree))
    }
}
