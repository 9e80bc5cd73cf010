//! A compiled level and its characters, as classic and the campaign both need them.

use super::{CompileJob, GameConfig, PendingLoad};
use crate::content::{LevelSource, SkinnedModel, Vfs};
use crate::formats::grid::CHARACTER_COUNT;
use crate::input::{GameType, Mode};
use crate::named::Named;
use crate::platform::Log;
use crate::rules::campaign::{EnemyKind, WAVE_ENEMIES, enemy_kind};
use crate::rules::shooter::{Animation, CharacterModel, CharacterModels, LevelContext};
use crate::world::{Level, PvsQuality};
use anyhow::Result;

pub struct ShooterLevel {
    pub level: Level,
    pub characters: Vec<SkinnedModel>,
    pub models: CharacterModels,
    /// The models of the campaign's further kinds of enemy, of which only those in the level are read.
    later_characters: Vec<(EnemyKind, SkinnedModel, CharacterModel)>,
}

impl ShooterLevel {
    pub(super) fn load(
        source: LevelSource,
        characters: Vec<SkinnedModel>,
        config: GameConfig,
        vfs: &Vfs,
    ) -> Result<PendingLoad<Self>> {
        let is_in_level = |&&kind: &&EnemyKind| {
            let mut classes = source.info().entities.iter().map(|entity| entity.properties.class());
            match config.multiplayer.map(|config| config.game) {
                Some(GameType::Survival) => WAVE_ENEMIES.iter().any(|enemy| enemy.kind == kind),
                Some(GameType::Deathmatch) => false,
                _ => {
                    config.mode == Mode::Campaign
                        && classes.any(|class| enemy_kind(class, config.rules.ruleset()) == Some(kind))
                }
            }
        };
        let read = |&kind: &EnemyKind| {
            let skinned = vfs.model(&(kind as u8 + 1).to_string())?;
            let model = CharacterModel::from(&skinned.model);
            Ok((kind, skinned, model))
        };
        let later_characters =
            EnemyKind::ALL[characters.len()..].iter().filter(is_in_level).map(read).collect::<Result<_>>()?;
        let job = CompileJob::new(source, PvsQuality::Full);
        Ok(PendingLoad::after(job, |level| Ok(Self { later_characters, ..Self::new(level, characters) })))
    }

    /// Reads all five characters, so that a bad file is named whichever level is played.
    pub fn read_characters(vfs: &Vfs) -> Result<Vec<SkinnedModel>> {
        (1..=CHARACTER_COUNT).map(|number| vfs.model(&number.to_string())).collect()
    }

    pub fn new(level: Level, characters: Vec<SkinnedModel>) -> Self {
        let models =
            CharacterModels(characters.iter().map(|character| CharacterModel::from(&character.model)).collect());
        Self { level, characters, models, later_characters: Vec::new() }
    }

    /// The first character stands in for a kind whose model has not been read.
    pub fn character(&self, kind: EnemyKind) -> (&SkinnedModel, &CharacterModel) {
        let later = self.later_characters.iter().find(|(known, ..)| *known == kind);
        let index = if (kind as u8) < CHARACTER_COUNT { kind as u8 } else { 0 };
        later.map_or((&self.characters[usize::from(index)], self.models.get(index)), |(_, skinned, model)| {
            (skinned, model)
        })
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
