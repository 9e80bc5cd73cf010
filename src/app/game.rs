//! Whichever game is being played, with its level.

use super::LoadedLevel;
use crate::content::PuzzleSource;
use crate::geometry::Camera;
use crate::i18n::Language;
use crate::input::Input;
use crate::rules::campaign;
use crate::rules::classic;
use crate::rules::shooter::{self};
use crate::rules::timeline;
use crate::stable_hash::StableHash;

pub enum ActiveGame {
    Shooter(Box<ShooterGame>),
    Timeline(Box<TimelineGame>),
}

pub struct ShooterGame {
    pub loaded: LoadedLevel,
    pub rules: shooter::Game,
    /// Of the last tick.
    pub events: Vec<shooter::ShooterEvent>,
}

pub struct TimelineGame {
    pub source: PuzzleSource,
    pub rules: timeline::Timeline,
    /// Of the last tick.
    pub events: Vec<timeline::TimelineEvent>,
}

#[derive(serde::Serialize)]
pub struct EnemySnapshot {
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

impl From<PuzzleSource> for ActiveGame {
    fn from(source: PuzzleSource) -> Self {
        let rules = timeline::Timeline::new(source.puzzle.clone());
        Self::Timeline(TimelineGame { source, rules, events: Vec::with_capacity(16) }.into())
    }
}

impl ActiveGame {
    pub fn tick(&mut self, input: &Input) {
        match self {
            Self::Shooter(game) => {
                game.events.clear();
                game.rules.tick(game.loaded.context(), input, &mut game.events);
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

    pub fn state_hash(&self) -> StableHash {
        match self {
            Self::Shooter(game) => game.rules.hash(),
            Self::Timeline(game) => game.rules.hash(),
        }
    }

    pub fn is_completed(&self) -> bool {
        match self {
            Self::Shooter(game) => game.rules.is_completed(),
            Self::Timeline(game) => game.rules.is_completed(),
        }
    }

    /// The player's. Nothing hurts in Timeline.
    pub fn player_health(&self) -> i32 {
        match self.shooter().map(|game| &game.rules) {
            Some(shooter::Game::Classic(game)) => game.player.health,
            Some(shooter::Game::Campaign(game)) => game.player().inventory.health,
            None => classic::FULL_HEALTH,
        }
    }

    /// A player's score is the number of enemies that they have killed in this level.
    pub fn players(&self) -> Vec<PlayerReport> {
        let Some(game) = self.campaign() else {
            let score = self.enemies().iter().filter(|enemy| enemy.life <= 0).count() as i32;
            return vec![PlayerReport { pos: self.camera().eye.into(), life: self.player_health(), score }];
        };
        let report = |player: &campaign::CampaignPlayer| PlayerReport {
            pos: player.eye().into(),
            life: player.inventory.health,
            score: player.score,
        };
        game.state.players.iter().map(report).collect()
    }

    pub fn enemies(&self) -> Vec<EnemySnapshot> {
        match self.shooter().map(|game| (&game.rules, game.loaded.context().models)) {
            Some((shooter::Game::Classic(game), models)) => {
                let snapshot = |enemy: &classic::ClassicEnemy| EnemySnapshot {
                    pos: enemy.position.into(),
                    life: enemy.health,
                    frame: enemy.frame(models),
                };
                game.enemies.iter().map(snapshot).collect()
            }
            Some((shooter::Game::Campaign(game), models)) => {
                let snapshot = |(index, enemy): (u32, &campaign::Enemy)| {
                    let frame = game.state.pose(index, &models.get(enemy.kind as u8).clips, 1.0).blend.nearest();
                    EnemySnapshot { pos: enemy.body.feet.into(), life: enemy.health, frame }
                };
                (0..).zip(&game.state.enemies).map(snapshot).collect()
            }
            None => Vec::new(),
        }
    }

    /// Its whole state.
    pub fn serialise_state(&self) -> Vec<u8> {
        match self {
            Self::Shooter(game) => game.rules.to_bytes(),
            Self::Timeline(game) => game.rules.serialise(),
        }
    }

    /// Nothing, if the bytes are no state of this game.
    pub fn restore_state(&mut self, bytes: &[u8]) -> Option<()> {
        match self {
            Self::Shooter(game) => game.rules.restore(game.loaded.context(), bytes),
            Self::Timeline(game) => game.rules.restore(bytes),
        }
    }

    pub fn level_hash(&self) -> StableHash {
        match self {
            Self::Shooter(game) => game.loaded.level.info.hash,
            Self::Timeline(game) => game.source.puzzle.hash,
        }
    }

    pub fn title(&self, language: Language) -> Option<&str> {
        match self {
            Self::Shooter(game) => game.loaded.level.info.title(language),
            Self::Timeline(game) => game.source.puzzle.title(language),
        }
    }

    pub fn shooter(&self) -> Option<&ShooterGame> {
        if let Self::Shooter(game) = self { Some(game) } else { None }
    }

    pub fn campaign(&self) -> Option<&campaign::Campaign> {
        self.shooter()?.rules.campaign()
    }

    pub fn timeline(&self) -> Option<&timeline::Timeline> {
        if let Self::Timeline(game) = self { Some(&game.rules) } else { None }
    }

    /// Only classic's rules feel the models.
    pub fn models_hash(&self) -> Option<StableHash> {
        self.shooter().filter(|game| game.rules.campaign().is_none()).map(|game| game.loaded.models_hash())
    }

    /// The field of view through the scope, while it is raised.
    pub fn scope_fov(&self) -> Option<f32> {
        self.shooter()?.rules.scope()
    }

    /// The song that its level asks for.
    pub fn song(&self) -> Option<&str> {
        self.shooter()?.loaded.level.info.music_name()
    }
}
