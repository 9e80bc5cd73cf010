//! Who plays, when it is not a person.

use super::Playthrough;
use crate::input::Input;
use crate::shooter::campaign::{Autoplay, Progress};

/// Gives each tick's input, until it has no more.
pub type Actor<'a> = Box<dyn FnMut(&Playthrough) -> Option<Input> + 'a>;

/// Half an hour in one level.
const AUTOPLAY_PATIENCE: u64 = 180_000;

pub fn from_inputs<'a>(mut inputs: impl Iterator<Item = Input> + 'a) -> Actor<'a> {
    Box::new(move |_| inputs.next())
}

/// It stops at the first exit, unless it `goes_on` to the ending.
pub fn autoplay(goes_on: bool) -> Actor<'static> {
    let (mut autoplay, mut level) = (Autoplay::default(), 0);
    Box::new(move |play| {
        if std::mem::replace(&mut level, play.tallies.len()) != play.tallies.len() {
            autoplay = Autoplay::default();
        }
        let game = play.game.campaign()?;
        let is_over = match game.state.progress {
            Progress::Left { .. } => true,
            Progress::Won { .. } => !goes_on,
            Progress::Playing | Progress::Dead { .. } => game.state.ticks >= AUTOPLAY_PATIENCE,
        };
        (!is_over).then(|| autoplay.input(game, &play.production.level.tree))
    })
}
