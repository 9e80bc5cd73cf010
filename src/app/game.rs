//! Whichever game is being played, with its level.

use super::Production;
use crate::content::PuzzleSource;
use crate::digest::Digest;
use crate::geometry::Camera;
use crate::input::Input;
use crate::language::Language;
use crate::shooter::{self, campaign, classic};
use crate::timeline;

pub enum Game {
    Shooter(Box<Shootout>),
    Timeline(Box<Puzzling>),
}

pub struct Shootout {
    pub production: Production,
    pub rules: shooter::Game,
    /// Of the last tick.
    pub events: Vec<shooter::Event>,
}

pub struct Puzzling {
    pub source: PuzzleSource,
    pub rules: timeline::Game,
    /// Of the last tick.
    pub events: Vec<timeline::Event>,
}

#[derive(serde::Serialize)]
pub struct Character {
    /// Its feet.
    pub pos: [f32; 3],
    pub life: i32,
    /// Of its model.
    pub frame: u16,
}

#[derive(serde::Serialize)]
pub struct PlayerReport {
    /// The player's eye.
    pub pos: [f32; 3],
    pub life: i32,
    pub score: i32,
}

impl From<PuzzleSource> for Game {
    fn from(source: PuzzleSource) -> Self {
        let rules = timeline::Game::new(source.puzzle.clone());
        Self::Timeline(Puzzling { source, rules, events: Vec::with_capacity(16) }.into())
    }
}

impl Game {
    pub fn tick(&mut self, input: &Input) {
        match self {
            Self::Shooter(game) => {
                game.events.clear();
                game.rules.tick(game.production.stage(), input, &mut game.events);
            }
            Self::Timeline(game) => {
                game.events.clear();
                game.rules.tick(input, &mut game.events);
            }
        }
    }

    pub fn ticks(&self) -> u64 {
        match self {
            Self::Shooter(game) => game.rules.ticks(),
            Self::Timeline(game) => game.rules.state.ticks,
        }
    }

    pub fn camera(&self) -> Camera {
        match self {
            Self::Shooter(game) => game.rules.camera(),
            Self::Timeline(game) => game.rules.camera(),
        }
    }

    pub fn digest(&self) -> Digest {
        match self {
            Self::Shooter(game) => game.rules.digest(),
            Self::Timeline(game) => game.rules.digest(),
        }
    }

    pub fn is_completed(&self) -> bool {
        match self {
            Self::Shooter(game) => game.rules.is_completed(),
            Self::Timeline(game) => game.rules.is_completed(),
        }
    }

    /// The player's. Nothing hurts in Timeline.
    pub fn life(&self) -> i32 {
        match self.shooter().map(|game| &game.rules) {
            Some(shooter::Game::Classic(game)) => game.player.life,
            Some(shooter::Game::Campaign(game)) => game.player().kit.life,
            None => classic::FULL_LIFE,
        }
    }

    /// A player's score is the number of enemies that they have killed in this level.
    pub fn players(&self) -> Vec<PlayerReport> {
        let Some(game) = self.campaign() else {
            let score = self.enemies().iter().filter(|enemy| enemy.life <= 0).count() as i32;
            return vec![PlayerReport { pos: self.camera().eye.into(), life: self.life(), score }];
        };
        let report = |player: &campaign::Player| PlayerReport {
            pos: player.eye().into(),
            life: player.kit.life,
            score: player.score,
        };
        game.state.players.iter().map(report).collect()
    }

    pub fn enemies(&self) -> Vec<Character> {
        match self.shooter().map(|game| (&game.rules, game.production.stage().cast)) {
            Some((shooter::Game::Classic(game), cast)) => {
                let told = |enemy: &classic::Enemy| Character {
                    pos: enemy.position.into(),
                    life: enemy.life,
                    frame: enemy.frame(cast),
                };
                game.enemies.iter().map(told).collect()
            }
            Some((shooter::Game::Campaign(game), cast)) => {
                let told = |(number, enemy): (u32, &campaign::Enemy)| {
                    let frame = game.state.pose(number, &cast.body(enemy.kind as u8).repertoire, 1.0).blend.nearest();
                    Character { pos: enemy.body.feet.into(), life: enemy.life, frame }
                };
                (0..).zip(&game.state.enemies).map(told).collect()
            }
            None => Vec::new(),
        }
    }

    /// Its whole state.
    pub fn packed(&self) -> Vec<u8> {
        match self {
            Self::Shooter(game) => game.rules.packed(),
            Self::Timeline(game) => game.rules.packed(),
        }
    }

    /// Nothing, if the bytes are no state of this game.
    pub fn unpack(&mut self, bytes: &[u8]) -> Option<()> {
        match self {
            Self::Shooter(game) => game.rules.unpack(game.production.stage(), bytes),
            Self::Timeline(game) => game.rules.unpack(bytes),
        }
    }

    pub fn level_digest(&self) -> Digest {
        match self {
            Self::Shooter(game) => game.production.level.setting.digest,
            Self::Timeline(game) => game.source.puzzle.digest,
        }
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        match self {
            Self::Shooter(game) => game.production.level.setting.title(language),
            Self::Timeline(game) => game.source.puzzle.title(language),
        }
    }

    pub fn shooter(&self) -> Option<&Shootout> {
        if let Self::Shooter(game) = self { Some(game) } else { None }
    }

    pub fn campaign(&self) -> Option<&campaign::Game> {
        self.shooter()?.rules.campaign()
    }

    pub fn timeline(&self) -> Option<&timeline::Game> {
        if let Self::Timeline(game) = self { Some(&game.rules) } else { None }
    }

    /// Only classic's rules feel the models.
    pub fn models_digest(&self) -> Option<Digest> {
        self.shooter().filter(|game| game.rules.campaign().is_none()).map(|game| game.production.models_digest())
    }

    /// The field of view through the scope, while it is raised.
    pub fn scope(&self) -> Option<f32> {
        self.shooter()?.rules.scope()
    }

    /// The song that its level asks for.
    pub fn song(&self) -> Option<&str> {
        self.shooter()?.production.level.setting.song()
    }
}
