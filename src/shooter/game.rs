//! Whichever game is being played.

use super::flight::Flight;
use super::{Event, Stage, classic};
use crate::digest::Digest;
use crate::geometry::Camera;
use crate::input::{Input, Mode};

pub enum Game {
    Classic(classic::Game),
    Flight(Flight),
}

impl Game {
    pub fn new(mode: Mode, stage: Stage, has_puppet: bool) -> Self {
        match mode {
            Mode::Classic => Self::Classic(classic::Game::new(stage, has_puppet)),
            Mode::Campaign => Self::Flight(Flight::new(stage.level.setting.player)),
        }
    }

    pub fn tick(&mut self, stage: Stage, input: &Input, events: &mut Vec<Event>) {
        match self {
            Self::Classic(game) => game.tick(stage, input, events),
            Self::Flight(flight) => flight.tick(input),
        }
    }

    pub fn ticks(&self) -> u64 {
        match self {
            Self::Classic(game) => game.ticks,
            Self::Flight(flight) => flight.ticks,
        }
    }

    pub fn camera(&self) -> Camera {
        match self {
            Self::Classic(game) => game.camera(),
            Self::Flight(flight) => flight.camera(),
        }
    }

    /// The player's own, to be put somewhere for a picture.
    pub fn camera_mut(&mut self) -> &mut Camera {
        match self {
            Self::Classic(game) => &mut game.player.camera,
            Self::Flight(flight) => &mut flight.own_camera,
        }
    }

    pub fn digest(&self) -> Digest {
        match self {
            Self::Classic(game) => game.digest(),
            Self::Flight(flight) => flight.digest(),
        }
    }

    pub fn classic(&self) -> Option<&classic::Game> {
        if let Self::Classic(game) = self { Some(game) } else { None }
    }

    /// The field of view through the scope, while it is raised.
    pub fn scope(&self) -> Option<f32> {
        self.classic()?.player.scope()
    }

    pub fn is_completed(&self) -> bool {
        self.classic().is_some_and(classic::Game::is_completed)
    }
}
