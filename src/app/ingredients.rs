//! A game's files, read and checked before any window opens or any earlier game is given up.

use super::playthrough::mismatch;
use super::{Game, Playthrough, Production, Shootout, Terms, Workshop};
use crate::content::{LevelName, LevelSource, PuzzleSource, SkinnedModel};
use crate::digest::Digest;
use crate::files::{self, Asset};
use crate::formats::Kind;
use crate::formats::demo::{self, Demo};
use crate::input::{Difficulty, Mode};
use crate::platform::Video;
use crate::world::Origin;
use anyhow::{Context, Result, bail};
use std::path::Path;

pub struct Ingredients {
    pub level: LevelName,
    pub terms: Terms,
    pub(super) source: Source,
}

pub(super) enum Source {
    Shooter(LevelSource, Vec<SkinnedModel>),
    Timeline(PuzzleSource),
}

/// A demo, and the game that it is played in.
pub struct Script {
    pub name: String,
    pub demo: Demo,
}

impl Ingredients {
    /// With no mode, the one that suits the level.
    pub fn read(workshop: &Workshop, level: LevelName, mode: Option<Mode>, difficulty: Difficulty) -> Result<Self> {
        let file = workshop.library.level_file(&level)?;
        Self::from_file(workshop, level, file, mode, difficulty)
    }

    pub(super) fn from_file(
        workshop: &Workshop,
        level: LevelName,
        file: Asset,
        mode: Option<Mode>,
        difficulty: Difficulty,
    ) -> Result<Self> {
        let is_a_puzzle = file.parse(|bytes| Kind::of(bytes, Path::new(&file.name)))? == Kind::Lvl;
        let (source, own_mode) = match (is_a_puzzle, mode) {
            (true, None | Some(Mode::Timeline)) => {
                let source = workshop.library.puzzle_from(file)?;
                let lvl = &source.puzzle.lvl;
                if lvl.player.y.min(lvl.goal.y) < lvl.threshold {
                    let fault = "the player or the goal is below `player_fall_reset_threshold`";
                    workshop.log.warn(format_args!("{}: {fault}, which is {}", source.file_name(), lvl.threshold));
                }
                (Source::Timeline(source), Mode::Timeline)
            }
            (true, _) => bail!("{}: this is a Timeline level, and no other game plays it", file.name),
            (false, Some(Mode::Timeline)) => bail!("{}: Timeline plays only .lvl files", file.name),
            (false, _) => {
                let source = workshop.level_to_play(level.clone(), file)?;
                let mode = if source.setting().origin == Origin::Map { Mode::Campaign } else { Mode::Classic };
                (Source::Shooter(source, Production::read_characters(workshop.library)?), mode)
            }
        };
        Ok(Self {
            level,
            source,
            terms: Terms {
                rules: workshop.library.rules,
                mode: mode.unwrap_or(own_mode),
                difficulty,
                has_puppet: false,
            },
        })
    }

    /// What is seen behind a game's first menu.
    pub fn for_title(workshop: &Workshop, mode: Mode, difficulty: Difficulty) -> Result<Self> {
        let level = if mode == Mode::Timeline {
            LevelName::Listed("kiln".into())
        } else {
            LevelName::first(Some(mode), workshop.library.rules)
        };
        Self::read(workshop, level, Some(mode), difficulty)
    }

    pub fn song(&self) -> Option<&str> {
        if let Source::Shooter(source, _) = &self.source { source.setting().song() } else { None }
    }

    /// With its file's name.
    pub(super) fn level_digest(&self) -> (Digest, &str) {
        match &self.source {
            Source::Shooter(source, _) => (source.setting().digest, &source.file_name),
            Source::Timeline(source) => (source.puzzle.digest, source.file_name()),
        }
    }

    pub fn begin(self, workshop: &Workshop, video: Option<&mut Video>) -> Result<Playthrough> {
        let game = match self.source {
            Source::Shooter(source, characters) => Game::Shooter(
                Shootout::new(Production::new(workshop.obtain(source, video)?, characters), self.terms).into(),
            ),
            Source::Timeline(source) => source.into(),
        };
        Ok(Playthrough::new(self.level, game, self.terms))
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
        let library = workshop.library.under(demo.rules);
        let workshop = &Workshop { library: &library, ..*workshop };
        let level = demo.level.as_ref().map_or_else(
            || LevelName::first(mode, demo.rules),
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
                Some(play.game.level_digest()),
                "on another version of its level",
                "level-hash",
            ),
            (self.demo.models_hash, play.game.models_digest(), "with other character models", "models-hash"),
        ];
        for (recorded, found, how, line) in checks {
            if let Some((recorded, found)) = recorded.zip(found).filter(|(recorded, found)| recorded != found) {
                bail!("{}: {}", self.name, mismatch(how, [recorded, found], line));
            }
        }
        Ok(Playthrough { level_digests: self.demo.level_hashes.clone(), ..play })
    }
}
