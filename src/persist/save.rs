//! A saved game. `docs/save-format.md` specifies the file.
//!
//! A save on a built-in level carries that level's source, so that it still opens when the level is edited.

use super::level_location::LevelLocation;
use super::{v1, v2};
use crate::content::LevelName;
use crate::files::{self, Asset};
use crate::formats::{FormatError, envelope};
use crate::game::{Checkpoint, GameConfig, LevelFile, LevelLoader, LevelStats, PendingGame, Playthrough};
use crate::i18n::Language;
use crate::platform::Home;
use crate::stable_hash::StableHash;
use crate::wire;
use anyhow::{Context, Result, ensure};
use image::{RgbImage, imageops};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const ENVELOPE: envelope::FileEnvelope =
    envelope::FileEnvelope { magic: b"NIEBLASV", version: 2, description: "saved game", damage_advice: "" };
pub(super) const EXTENSION: &str = "save";
pub const THUMBNAIL_SIZE: [u32; 2] = [128, 96];
const MAX_SOURCE_BYTES: usize = 64 << 20;
/// A save must not hold up the game, so its source is deflated at a quick level.
const SOURCE_DEFLATE_LEVEL: u8 = 2;

pub struct SaveGame {
    /// When the game was saved, in milliseconds from 1970.
    pub timestamp_ms: i64,
    /// Each language's code, with the level's title in that language.
    pub(super) titles: Vec<(String, String)>,
    /// The ticks played in all levels.
    pub ticks: u64,
    /// Rows of pixels, each as red, green and blue.
    pub(super) thumbnail: Vec<u8>,
    pub config: GameConfig,
    pub(super) level_hash: StableHash,
    pub(super) models_hash: Option<StableHash>,
    pub(super) source: Option<v1::LevelSource>,
    pub(super) level: LevelLocation,
    pub(super) first_level: LevelLocation,
    pub(super) past_stats: Vec<LevelStats>,
    pub(super) state: Vec<u8>,
}

/// Crops a frame to the thumbnail's shape, and shrinks it.
pub fn thumbnail_of(frame: &RgbImage) -> RgbImage {
    let [width, height] = THUMBNAIL_SIZE;
    let crop_width = frame.width().min(frame.height() * width / height).max(1);
    let crop_height = frame.height().min(frame.width() * height / width).max(1);
    let left = (frame.width() - crop_width) / 2;
    let top = (frame.height() - crop_height) / 2;
    imageops::thumbnail(&*imageops::crop_imm(frame, left, top, crop_width, crop_height), width, height)
}

impl SaveGame {
    pub fn capture(play: &Playthrough, loader: &LevelLoader, thumbnail: &RgbImage) -> Self {
        let title = |language: Language| {
            let title = play.game.title(language).map_or_else(|| play.level.short_name(), String::from);
            (language.code().into(), title)
        };
        let built_in_source = || play.game.built_in_source(&loader.vfs.with_rules(play.config.rules), &play.level);
        let source = play.saved_source.clone().or_else(built_in_source).map(|file| v1::LevelSource {
            file_name: file.name,
            deflated: miniz_oxide::deflate::compress_to_vec(&file.bytes, SOURCE_DEFLATE_LEVEL),
        });
        Self {
            timestamp_ms: chrono::Utc::now().timestamp_millis(),
            titles: Language::all().map(title).collect(),
            ticks: play.ticks(),
            thumbnail: thumbnail.to_vec(),
            config: play.config,
            level_hash: play.game.level_hash(),
            models_hash: play.game.models_hash(),
            source,
            level: LevelLocation::from_level(&play.level, loader.home),
            first_level: LevelLocation::from_level(&play.first_level, loader.home),
            past_stats: play.past_stats.clone(),
            state: play.game.encode_state(),
        }
    }

    pub fn has_save_extension(path: &Path) -> bool {
        files::has_extension(path, EXTENSION)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.wrap(|file| file.extend(wire::encode(&v2::Save::from(self))))
    }

    pub fn read(path: &Path) -> Result<Self> {
        Asset::read(path)?.parse(Self::parse)
    }

    pub fn parse(file: &[u8]) -> Result<Self, FormatError> {
        let (version, body) = ENVELOPE.unwrap(file)?;
        let stored = if version == 1 { wire::decode::<v1::Save>(body).map(v2::Save::from) } else { wire::decode(body) };
        stored
            .map(Self::from)
            .ok_or_else(|| FormatError::whole_file("the file is damaged: it makes no sense as a saved game"))
    }

    /// Reads only the start of the file, where every version has the time.
    pub fn read_timestamp_ms(path: &Path) -> Option<i64> {
        const MAX_VARINT_BYTES: usize = 10;
        let mut start = [0; envelope::HEADER_BYTES + MAX_VARINT_BYTES];
        // Opening a pipe would wait for a writer.
        path.is_file().then(|| File::open(path))?.ok()?.read_exact(&mut start).ok()?;
        wire::decode(&start[envelope::HEADER_BYTES..]).filter(|_| start.starts_with(ENVELOPE.magic))
    }

    /// A save that lacks the language gives its first title, which is English.
    pub fn title(&self, language: Language) -> &str {
        let own = self.titles.iter().find(|(code, _)| code == language.code());
        own.or(self.titles.first()).map_or("", |(_, title)| title)
    }

    pub fn state(&self) -> &[u8] {
        &self.state
    }

    pub fn thumbnail(&self) -> Option<RgbImage> {
        RgbImage::from_raw(THUMBNAIL_SIZE[0], THUMBNAIL_SIZE[1], self.thumbnail.clone())
    }

    /// Whether the save is of the level that is being played, and so can be restored with nothing read again.
    pub fn matches_level(&self, play: &Playthrough, home: &Home) -> bool {
        self.level == LevelLocation::from_level(&play.level, home)
            && self.first_level == LevelLocation::from_level(&play.first_level, home)
            && self.level_hash == play.game.level_hash()
            && self.config == play.config
            && self.models_hash == play.game.models_hash()
    }

    pub fn restore(&self, play: &mut Playthrough) -> Result<()> {
        play.restore(&Checkpoint {
            level: play.level.clone(),
            past_stats: self.past_stats.clone(),
            state: self.state.clone(),
            event_history: None,
        })
    }

    /// Opens the save's level. `path` is the save's own file.
    pub fn open(self, path: &Path, loader: &LevelLoader) -> Result<PendingGame> {
        let name = path.display().to_string();
        let (pending, saved_source) = self.open_level(path, loader).context(name.clone())?;
        let next_rules = loader.vfs.rules.max(self.config.rules);
        let first_level = self.first_level.resolve_for_save(path, loader.home).context(name.clone())?;
        let resume = move |play: &mut Playthrough| {
            ensure!(self.models_hash == play.game.models_hash(), "it was saved with other character models");
            play.saved_source = saved_source;
            play.next_rules = next_rules;
            play.first_level = first_level;
            self.restore(play)
        };
        Ok(pending.then(move |play| resume(play).context(name)))
    }

    /// Also returns the save's copy of the level, if that had to stand in.
    fn open_level(&self, path: &Path, loader: &LevelLoader) -> Result<(PendingGame, Option<Asset>)> {
        let request = self.config.to_request(self.level.resolve_for_save(path, loader.home)?);
        let mut pending = PendingGame::open(loader, &request, LevelFile::Named);
        let mut copy = None;
        let is_unchanged = pending.as_ref().is_ok_and(|found| found.level_hash == self.level_hash);
        // A leak's point file goes beside a level's own file, so a save may not bring a level under such a name.
        let is_built_in = matches!(&request.level, LevelName::Listed(name) if !name.contains(['/', '\\']));
        if let Some(source) = self.source.as_ref().filter(|_| is_built_in && !is_unchanged) {
            let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&source.deflated, MAX_SOURCE_BYTES);
            let bytes = bytes.ok().context("its copy of the level is damaged")?;
            let file = Asset::built_in(source.file_name.clone(), bytes);
            pending = PendingGame::open(loader, &request, LevelFile::Saved(file.clone()));
            copy = Some(file);
        }
        let pending = pending.context("its level cannot be read")?;
        ensure!(
            pending.level_hash == self.level_hash,
            "its level, {}, has changed since it was saved",
            pending.file_name
        );
        Ok((pending, copy))
    }
}
