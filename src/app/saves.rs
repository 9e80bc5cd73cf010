//! Saved games. `docs/file-formats.md` describes the file.
//!
//! A save on a built-in level holds that level's source, so that it still opens when the level is edited.

mod v1;
mod v2;

use super::assets::ModeSource;
use super::playthrough::{Checkpoint, GameConfig, Playthrough};
use super::{ActiveGame, GameAssets, LevelLoader};
use crate::content::{LevelName, PuzzleSource};
use crate::files::{self, Asset};
use crate::formats::{FormatError, envelope};
use crate::input::Mode;
use crate::platform::{Home, Video};
use crate::stable_hash::StableHash;
use crate::wire;
use anyhow::{Context, Result, bail};
use image::{RgbImage, imageops};
use std::path::{Path, PathBuf};

const ENVELOPE: envelope::FileEnvelope =
    envelope::FileEnvelope { magic: b"NIEBLASV", version: 2, description: "saved game", damage_advice: "" };
const EXTENSION: &str = "save";
pub const THUMBNAIL_SIZE: [u32; 2] = [128, 96];
pub const NUMBERED_SLOTS: u8 = 8;
const MAX_SOURCE_BYTES: usize = 64 << 20;

/// A save's file name, without the extension.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSlot(pub String);

pub struct SaveGame {
    /// In milliseconds from 1970.
    pub timestamp_ms: i64,
    /// In English and in Spanish.
    pub title: [String; 2],
    pub ticks: u64,
    /// Rows of red, green and blue.
    pub(super) thumbnail: Vec<u8>,
    pub config: GameConfig,
    level_hash: StableHash,
    /// Only for classic, whose rules feel the models.
    models_hash: Option<StableHash>,
    /// A built-in level's file: its name, and its bytes deflated.
    source: Option<(String, Vec<u8>)>,
    checkpoint: Checkpoint,
}

impl SaveSlot {
    pub fn numbered(number: u8) -> Self {
        Self(format!("slot{number}"))
    }

    pub fn quick(mode: Mode) -> Self {
        Self(if mode == Mode::Timeline { "quick-timeline" } else { "quick" }.into())
    }

    /// For a game that is left without saving.
    pub fn exit_autosave(mode: Mode) -> Self {
        Self(if mode == Mode::Timeline { "last-timeline" } else { "last" }.into())
    }

    pub fn level_start_autosave(level: &LevelName) -> Self {
        Self(if let LevelName::Listed(name) = level { format!("start-{name}") } else { "start".into() })
    }

    pub fn all(home: &Home) -> Vec<Self> {
        let names = files::list_folder(&home.saves_folder());
        names.iter().filter_map(|name| Some(Self(name.strip_suffix(EXTENSION)?.strip_suffix('.')?.into()))).collect()
    }

    pub fn path(&self, home: &Home) -> PathBuf {
        home.saves_folder().join(format!("{}.{EXTENSION}", self.0))
    }

    pub fn read(&self, home: &Home) -> Result<SaveGame> {
        Asset::read(&self.path(home))?.parse(SaveGame::parse)
    }

    /// The earlier save stays whole until the new one is.
    pub fn write(&self, home: &Home, save: &SaveGame) -> Result<()> {
        files::create_folder(&home.saves_folder())?;
        files::write_atomically(&self.path(home), &save.to_bytes())
    }
}

impl SaveGame {
    pub fn capture(play: &Playthrough, loader: &LevelLoader, screen: &RgbImage) -> Self {
        let [width, height] = THUMBNAIL_SIZE;
        let crop_width = screen.width().min(screen.height() * width / height).max(1);
        let crop_height = screen.height().min(screen.width() * height / width).max(1);
        let cropped = imageops::crop_imm(
            screen,
            (screen.width() - crop_width) / 2,
            (screen.height() - crop_height) / 2,
            crop_width,
            crop_height,
        );
        let title = |language| play.game.title(language).map_or_else(|| play.level.short_name(), String::from);
        let mut checkpoint = play.checkpoint();
        checkpoint.level = checkpoint.level.absolute();
        Self {
            timestamp_ms: chrono::Utc::now().timestamp_millis(),
            title: super::text_pairs::pair_languages().map(title),
            ticks: play.ticks(),
            thumbnail: imageops::thumbnail(&*cropped, width, height).into_raw(),
            config: play.config,
            level_hash: play.game.level_hash(),
            models_hash: play.game.models_hash(),
            source: play.saved_source.clone().or_else(|| built_in_source(play, loader)),
            checkpoint,
        }
    }

    pub fn has_save_extension(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.wrap(|file| file.extend(wire::encode(&v2::Save::from(self))))
    }

    pub fn parse(file: &[u8]) -> Result<Self, FormatError> {
        let (version, body) = ENVELOPE.unwrap(file)?;
        let stored = if version == 1 { wire::decode::<v1::Save>(body).map(v2::Save::from) } else { wire::decode(body) };
        stored
            .map(Self::from)
            .ok_or_else(|| FormatError::whole_file("the file is damaged: it makes no sense as a saved game"))
    }

    pub fn thumbnail(&self) -> Option<RgbImage> {
        RgbImage::from_raw(THUMBNAIL_SIZE[0], THUMBNAIL_SIZE[1], self.thumbnail.clone())
    }

    /// Then it can be loaded with nothing read again.
    pub fn matches_level(&self, play: &Playthrough) -> bool {
        (&self.checkpoint.level, self.level_hash, self.config, self.models_hash)
            == (&play.level.clone().absolute(), play.game.level_hash(), play.config, play.game.models_hash())
    }

    pub fn restore(&self, play: &mut Playthrough) -> Result<()> {
        play.restore(&self.checkpoint)
    }

    pub fn resume(&self, loader: &LevelLoader, video: Option<&mut Video>) -> Result<Playthrough> {
        let next_rules = loader.vfs.rules.max(self.config.rules);
        let vfs = loader.vfs.under(self.config.rules);
        let loader = &LevelLoader { vfs: &vfs, ..*loader };
        let level = self.checkpoint.level.clone();
        let GameConfig { mode, difficulty, .. } = self.config;
        let mut assets = GameAssets::read(loader, level.clone(), Some(mode), difficulty);
        let mut saved_source = None;
        let is_unchanged = assets.as_ref().is_ok_and(|found| found.level_hash().0 == self.level_hash);
        // A leak's point file goes beside a level's own file, so a save may not bring a level under such a name.
        let is_built_in = matches!(&level, LevelName::Listed(name) if !name.contains(['/', '\\']));
        if let Some((file, deflated)) = self.source.as_ref().filter(|_| is_built_in && !is_unchanged) {
            let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(deflated, MAX_SOURCE_BYTES)
                .ok()
                .context("its copy of the level is damaged")?;
            let file = Asset { name: file.clone(), path: None, bytes: bytes.into() };
            assets = match mode {
                Mode::Timeline => PuzzleSource::from_bundle(&file).map(|source| GameAssets {
                    level,
                    config: self.config,
                    source: ModeSource::Timeline(source),
                }),
                _ => GameAssets::from_file(loader, level, file, Some(mode), difficulty),
            };
            saved_source = self.source.clone();
        }
        let assets = GameAssets { config: self.config, ..assets.context("its level cannot be read")? };
        if assets.level_hash().0 != self.level_hash {
            bail!("its level, {}, has changed since it was saved", assets.level_hash().1);
        }
        let mut play = Playthrough { saved_source, next_rules, ..assets.start(loader, video)? };
        if self.models_hash != play.game.models_hash() {
            bail!("it was saved with other character models");
        }
        play.restore(&self.checkpoint)?;
        Ok(play)
    }
}

/// Nothing, for a level of the user's.
fn built_in_source(play: &Playthrough, loader: &LevelLoader) -> Option<(String, Vec<u8>)> {
    let (name, bytes) = match (&play.game, &play.level) {
        (ActiveGame::Timeline(game), _) => (game.source.file_name().into(), game.source.bundle()?.into()),
        (ActiveGame::Shooter(_), LevelName::File(_)) => return None,
        (ActiveGame::Shooter(_), level) => loader
            .vfs
            .under(play.config.rules)
            .level_file(level)
            .ok()
            .filter(|file| file.path.is_none())
            .map(|file| (file.name, file.bytes))?,
    };
    Some((name, miniz_oxide::deflate::compress_to_vec(&bytes, 2)))
}
