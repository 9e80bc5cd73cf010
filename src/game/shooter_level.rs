//! A compiled level and its characters, as classic and the campaign both need them.

use super::{CompileJob, PendingLoad};
use crate::content::{LevelSource, SkinnedModel, Vfs};
use crate::formats::grid::CHARACTER_COUNT;
use crate::platform::Log;
use crate::rules::shooter::{Animation, CharacterModel, CharacterModels, LevelContext};
use crate::world::{Level, PvsQuality};
use anyhow::Result;

pub struct ShooterLevel {
    pub level: Level,
    pub characters: Vec<SkinnedModel>,
    pub models: CharacterModels,
}

impl ShooterLevel {
    pub(super) fn load(source: LevelSource, vfs: &Vfs) -> Result<PendingLoad<Self>> {
        let characters = Self::read_characters(vfs)?;
        let job = CompileJob::new(source, PvsQuality::Full);
        Ok(PendingLoad::after(job, |level| Ok(Self::new(level, characters))))
    }

    /// Reads all five characters, so that a bad file is named whichever level is played.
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

    pub fn log_models(&self, log: &Log) {
        for (character, model) in self.characters.iter().zip(&self.models.0) {
            log.line(format_args!("Modelo {}", character.name));
            for (animation, name) in Animation::ALL.into_iter().zip(["reposo", "carrera", "ataque", "muerte"]) {
                let frames = model.animations.frames(animation);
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
