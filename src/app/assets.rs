//! A game's files, read and checked before any window opens or any earlier game is given up.

use super::playthrough::hash_mismatch_message;
use super::{ActiveGame, GameConfig, LevelLoader, LoadedLevel, Playthrough, ShooterGame};
use crate::content::{LevelName, LevelSource, PuzzleSource, SkinnedModel};
use crate::files::{self, Asset};
use crate::formats::FileKind;
use crate::formats::demo::{self, Demo};
use crate::input::{Difficulty, Mode};
use crate::platform::Video;
use crate::stable_hash::StableHash;
use crate::world::SourceFormat;
use anyhow::{Context, Result, bail};
use std::path::Path;

pub struct GameAssets {
    pub level: LevelName,
    pub config: GameConfig,
    pub(super) source: ModeSource,
}

pub(super) enum ModeSource {
    Shooter(LevelSource, Vec<SkinnedModel>),
    Timeline(PuzzleSource),
}

/// A demo, and the game that it is played in.
pub struct DemoFile {
    pub name: String,
    pub demo: Demo,
}

impl GameAssets {
    /// With no mode, the one that suits the level.
    pub fn read(loader: &LevelLoader, level: LevelName, mode: Option<Mode>, difficulty: Difficulty) -> Result<Self> {
        let file = loader.vfs.level_file(&level)?;
        Self::from_file(loader, level, file, mode, difficulty)
    }

    pub(super) fn from_file(
        loader: &LevelLoader,
        level: LevelName,
        file: Asset,
        mode: Option<Mode>,
        difficulty: Difficulty,
    ) -> Result<Self> {
        let is_a_puzzle = file.parse(|bytes| FileKind::detect(bytes, Path::new(&file.name)))? == FileKind::Lvl;
        let (source, default_mode) = match (is_a_puzzle, mode) {
            (true, None | Some(Mode::Timeline)) => {
                let source = loader.vfs.parse_puzzle(file)?;
                let lvl = &source.puzzle.lvl;
                if lvl.player.y.min(lvl.goal.y) < lvl.fall_threshold {
                    let problem = "the player or the goal is below `player_fall_reset_threshold`";
                    loader.log.warn(format_args!("{}: {problem}, which is {}", source.file_name(), lvl.fall_threshold));
                }
                (ModeSource::Timeline(source), Mode::Timeline)
            }
            (true, _) => bail!("{}: this is a Timeline level, and no other game plays it", file.name),
            (false, Some(Mode::Timeline)) => bail!("{}: Timeline plays only .lvl files", file.name),
            (false, _) => {
                let source = loader.read_cached_or_parse(level.clone(), file)?;
                let mode =
                    if source.info().source_format == SourceFormat::Map { Mode::Campaign } else { Mode::Classic };
                (ModeSource::Shooter(source, LoadedLevel::read_characters(loader.vfs)?), mode)
            }
        };
        Ok(Self {
            level,
            source,
            config: GameConfig {
                rules: loader.vfs.rules,
                mode: mode.unwrap_or(default_mode),
                difficulty,
                has_puppet: false,
            },
        })
    }

    /// What is seen behind a game's first menu.
    pub fn for_title(loader: &LevelLoader, mode: Mode, difficulty: Difficulty) -> Result<Self> {
        let level = if mode == Mode::Timeline {
            LevelName::Listed("kiln".into())
        } else {
            LevelName::first(Some(mode), loader.vfs.rules)
        };
        Self::read(loader, level, Some(mode), difficulty)
    }

    pub fn song(&self) -> Option<&str> {
        if let ModeSource::Shooter(source, _) = &self.source { source.info().music_name() } else { None }
    }

    /// With its file's name.
    pub(super) fn level_hash(&self) -> (StableHash, &str) {
        match &self.source {
            ModeSource::Shooter(source, _) => (source.info().hash, &source.file_name),
            ModeSource::Timeline(source) => (source.puzzle.hash, source.file_name()),
        }
    }

    pub fn start(self, loader: &LevelLoader, video: Option<&mut Video>) -> Result<Playthrough> {
        let game = match self.source {
            ModeSource::Shooter(source, characters) => ActiveGame::Shooter(
                ShooterGame::new(LoadedLevel::new(loader.load_or_compile(source, video)?, characters), self.config)
                    .into(),
            ),
            ModeSource::Timeline(source) => source.into(),
        };
        Ok(Playthrough::new(self.level, game, self.config))
    }
}

impl DemoFile {
    /// `given` is a file, or a listed demo's name. The mode and the difficulty serve where it names none.
    pub fn read(
        loader: &LevelLoader,
        name_or_path: &Path,
        mode: Option<Mode>,
        difficulty: Difficulty,
    ) -> Result<(Self, GameAssets)> {
        let listed = name_or_path.to_str().filter(|name| !name.contains(['/', '\\']) && !name_or_path.is_file());
        let file = listed
            .and_then(|name| loader.vfs.find(&format!("demos/{name}"), &["demo"]))
            .unwrap_or_else(|| Asset::read(name_or_path))?;
        let demo = file.parse(demo::parse)?;
        let mode = demo.mode.or(mode);
        let vfs = loader.vfs.under(demo.rules);
        let loader = &LevelLoader { vfs: &vfs, ..*loader };
        let level = demo.level.as_ref().map_or_else(
            || LevelName::first(mode, demo.rules),
            |level| loader.vfs.level_from_demo_path(level, files::folder_of(name_or_path)),
        );
        let mut assets = GameAssets::read(loader, level, mode, demo.difficulty.unwrap_or(difficulty))
            .with_context(|| file.name.clone())?;
        assets.config.has_puppet = demo.puppet;
        Ok((Self { name: file.name, demo }, assets))
    }

    pub fn start(&self, assets: GameAssets, loader: &LevelLoader, video: Option<&mut Video>) -> Result<Playthrough> {
        let play = assets.start(loader, video)?;
        let checks = [
            (
                self.demo.level_hashes.first().copied(),
                Some(play.game.level_hash()),
                "on another version of its level",
                "level-hash",
            ),
            (self.demo.models_hash, play.game.models_hash(), "with other character models", "models-hash"),
        ];
        for (recorded, found, how, line) in checks {
            if let Some((recorded, found)) = recorded.zip(found).filter(|(recorded, found)| recorded != found) {
                bail!("{}: {}", self.name, hash_mismatch_message(how, [recorded, found], line));
            }
        }
        Ok(Playthrough { level_hashes: self.demo.level_hashes.clone(), ..play })
    }
}
