//! A level and its characters, ready to be played.

use crate::content::{SkinnedModel, Vfs};
use crate::formats::grid::CHARACTER_COUNT;
use crate::platform::Log;
use crate::rules::shooter::{Animation, CharacterModel, CharacterModels, LevelContext};
use crate::stable_hash::StableHash;
use crate::world::Level;
use anyhow::Result;

pub struct LoadedLevel {
    pub level: Level,
    pub characters: Vec<SkinnedModel>,
    models: CharacterModels,
}

impl LoadedLevel {
    /// All five, so that a bad file is named whichever level is played.
    pub fn read_characters(vfs: &Vfs) -> Result<Vec<SkinnedModel>> {
        (1..=CHARACTER_COUNT).map(|number| vfs.model(&number.to_string())).collect()
    }

    pub fn new(level: Level, characters: Vec<SkinnedModel>) -> Self {
        let models =
            CharacterModels(characters.iter().map(|character| CharacterModel::from(&character.model)).collect());
        Self { level, characters, models }
    }

    pub fn context(&self) -> LevelContext<'_> {
        LevelContext { level: &self.level, models: &self.models }
    }

    /// Covers what the rules can feel of the characters in this level.
    pub fn models_hash(&self) -> StableHash {
        self.models.hash(self.level.info.enemy_starts.iter().map(|enemy| enemy.character))
    }

    pub fn log_models(&self, log: &Log) {
        for (character, body) in self.characters.iter().zip(&self.models.0) {
            log.line(format_args!("Modelo {}", character.name));
            for (animation, name) in Animation::ALL.into_iter().zip(["reposo", "carrera", "ataque", "muerte"]) {
                let frames = body.animations.frames(animation);
                let first = &character.model.frames[usize::from(*frames.start())].name;
                log.line(format_args!(
                    "    Animación de {name} ({first}): fotogramas {} a {}",
                    frames.start(),
                    frames.end()
                ));
            }
        }
    }
}
