//! A game's files, read and checked before any window opens or any earlier game is given up.

use super::playthrough::mismatch;
use super::{Playthrough, Production, Terms, Workshop};
use crate::content::{Asset, LevelName, LevelSource, SkinnedModel, files};
use crate::formats::demo::{self, Demo};
use crate::input::{Difficulty, Mode};
use crate::platform::Video;
use crate::world::Origin;
use anyhow::{Context, Result, bail};
use std::path::Path;

pub struct Ingredients {
    pub source: LevelSource,
    pub terms: Terms,
    characters: Vec<SkinnedModel>,
}

/// A demo, and the game that it is played in.
pub struct Script {
    pub name: String,
    pub demo: Demo,
}

impl Ingredients {
    /// With no mode, the one that suits the level.
    pub fn read(workshop: &Workshop, level: LevelName, mode: Option<Mode>, difficulty: Difficulty) -> Result<Self> {
        let source = workshop.read_level(level)?;
        let mode = mode.unwrap_or(if source.setting().origin == Origin::Map { Mode::Campaign } else { Mode::Classic });
        Ok(Self {
            source,
            terms: Terms { mode, difficulty, has_puppet: false },
            characters: Production::read_characters(workshop.library)?,
        })
    }

    pub fn begin(self, workshop: &Workshop, video: Option<&mut Video>) -> Result<Playthrough> {
        let name = self.source.name.clone();
        Ok(Playthrough::new(Production::new(name, workshop.obtain(self.source, video)?, self.characters), self.terms))
    }
}

impl Script {
    /// `given` is a file, or a listed demo's name. The mode and the difficulty serve where it names none.
    pub fn read(
        workshop: &Workshop,
        given: &Path,
        mode: Option<Mode>,
        difficulty: Difficulty,
    ) -> Result<(Self, Ingredients)> {
        let listed = given.to_str().filter(|name| !name.contains(['/', '\\']) && !given.is_file());
        let file = listed
            .and_then(|name| workshop.library.find(&format!("demos/{name}"), &["demo"]))
            .unwrap_or_else(|| Asset::read(given))?;
        let demo = file.parse(demo::parse)?;
        let mode = demo.mode.or(mode);
        let level = demo.level.as_ref().map_or_else(
            || LevelName::first(mode),
            |level| workshop.library.level_written(level, files::folder_of(given)),
        );
        let mut ingredients = Ingredients::read(workshop, level, mode, demo.difficulty.unwrap_or(difficulty))
            .with_context(|| file.name.clone())?;
        ingredients.terms.has_puppet = demo.puppet;
        Ok((Self { name: file.name, demo }, ingredients))
    }

    pub fn begin(
        &self,
        ingredients: Ingredients,
        workshop: &Workshop,
        video: Option<&mut Video>,
    ) -> Result<Playthrough> {
        let play = ingredients.begin(workshop, video)?;
        let checks = [
            (
                self.demo.level_hashes.first().copied(),
                play.production.level.setting.digest,
                "on another version of its level",
                "level-hash",
            ),
            (self.demo.models_hash, play.production.models_digest(), "with other character models", "models-hash"),
        ];
        for (recorded, found, how, line) in checks {
            if let Some(recorded) = recorded.filter(|&recorded| recorded != found) {
                bail!("{}: {}", self.name, mismatch(how, [recorded, found], line));
            }
        }
        Ok(Playthrough { level_digests: self.demo.level_hashes.clone(), ..play })
    }
}
