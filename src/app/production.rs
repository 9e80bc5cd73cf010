//! A level and its characters, ready to be played.

use crate::content::{Library, SkinnedModel};
use crate::digest::Digest;
use crate::formats::grid::CHARACTERS;
use crate::platform::Log;
use crate::shooter::{Animation, Body, Cast, Stage};
use crate::world::Level;
use anyhow::Result;

pub struct Production {
    pub level: Level,
    pub characters: Vec<SkinnedModel>,
    cast: Cast,
}

impl Production {
    /// All five, so that a bad file is named whichever level is played.
    pub fn read_characters(library: &Library) -> Result<Vec<SkinnedModel>> {
        (1..=CHARACTERS).map(|number| library.model(&number.to_string())).collect()
    }

    pub fn new(level: Level, characters: Vec<SkinnedModel>) -> Self {
        let cast = Cast(characters.iter().map(|character| Body::from(&character.model)).collect());
        Self { level, characters, cast }
    }

    pub fn stage(&self) -> Stage<'_> {
        Stage { level: &self.level, cast: &self.cast }
    }

    /// Covers what the rules can feel of the characters in this level.
    pub fn models_digest(&self) -> Digest {
        self.cast.digest(self.level.setting.enemies.iter().map(|enemy| enemy.character))
    }

    pub fn log_models(&self, log: &Log) {
        for (character, body) in self.characters.iter().zip(&self.cast.0) {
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
