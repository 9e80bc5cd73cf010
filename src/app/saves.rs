//! Saved games. `docs/file-formats.md` describes the file.
//!
//! A save on a built-in level holds that level's source, so that it still opens when the level is edited.

mod v1;
mod v2;

use super::ingredients::Source;
use super::playthrough::{Checkpoint, Playthrough, Terms};
use super::{Game, Ingredients, Workshop};
use crate::content::{LevelName, PuzzleSource};
use crate::digest::Digest;
use crate::files::{self, Asset};
use crate::formats::{FormatError, envelope};
use crate::input::Mode;
use crate::language::Language;
use crate::platform::{Home, Video};
use crate::wire;
use anyhow::{Context, Result, bail};
use image::{RgbImage, imageops};
use std::path::{Path, PathBuf};

const ENVELOPE: envelope::Kind = envelope::Kind { magic: b"NIEBLASV", version: 2, what: "saved game", remedy: "" };
const EXTENSION: &str = "save";
pub const PICTURE: [u32; 2] = [128, 96];
pub const NUMBERED_SLOTS: u8 = 8;
const LARGEST_SOURCE: usize = 64 << 20;

/// A save's file name, without the extension.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(pub String);

pub struct Save {
    /// In milliseconds from 1970.
    pub made_at: i64,
    /// In English and in Spanish.
    pub title: [String; 2],
    pub ticks: u64,
    /// Rows of red, green and blue.
    pub(super) picture: Vec<u8>,
    pub terms: Terms,
    level_digest: Digest,
    /// Only for classic, whose rules feel the models.
    models_digest: Option<Digest>,
    /// A built-in level's file: its name, and its bytes deflated.
    source: Option<(String, Vec<u8>)>,
    checkpoint: Checkpoint,
}

impl Slot {
    pub fn numbered(number: u8) -> Self {
        Self(format!("slot{number}"))
    }

    pub fn quick(mode: Mode) -> Self {
        Self(if mode == Mode::Timeline { "quick-timeline" } else { "quick" }.into())
    }

    /// For a game that is left without saving.
    pub fn parting(mode: Mode) -> Self {
        Self(if mode == Mode::Timeline { "last-timeline" } else { "last" }.into())
    }

    pub fn start_of(level: &LevelName) -> Self {
        Self(if let LevelName::Listed(name) = level { format!("start-{name}") } else { "start".into() })
    }

    pub fn all(home: &Home) -> Vec<Self> {
        let names = files::names_in(&home.saves());
        names.iter().filter_map(|name| Some(Self(name.strip_suffix(EXTENSION)?.strip_suffix('.')?.into()))).collect()
    }

    pub fn path(&self, home: &Home) -> PathBuf {
        home.saves().join(format!("{}.{EXTENSION}", self.0))
    }

    pub fn read(&self, home: &Home) -> Result<Save> {
        Asset::read(&self.path(home))?.parse(Save::parse)
    }

    /// The earlier save stays whole until the new one is.
    pub fn write(&self, home: &Home, save: &Save) -> Result<()> {
        files::create_folder(&home.saves())?;
        files::write_atomically(&self.path(home), &save.to_bytes())
    }
}

impl Save {
    pub fn of(play: &Playthrough, workshop: &Workshop, screen: &RgbImage) -> Self {
        let [width, height] = PICTURE;
        let shown_width = screen.width().min(screen.height() * width / height).max(1);
        let shown_height = screen.height().min(screen.width() * height / width).max(1);
        let middle = imageops::crop_imm(
            screen,
            (screen.width() - shown_width) / 2,
            (screen.height() - shown_height) / 2,
            shown_width,
            shown_height,
        );
        let title = |language| play.game.title(language).map_or_else(|| play.level.short(), String::from);
        let mut checkpoint = play.checkpoint();
        checkpoint.level = checkpoint.level.absolute();
        Self {
            made_at: chrono::Utc::now().timestamp_millis(),
            title: [Language::English, Language::Spanish].map(title),
            ticks: play.ticks(),
            picture: imageops::thumbnail(&*middle, width, height).into_raw(),
            terms: play.terms,
            level_digest: play.game.level_digest(),
            models_digest: play.game.models_digest(),
            source: play.own_source.clone().or_else(|| built_in_source(play, workshop)),
            checkpoint,
        }
    }

    pub fn is_named(path: &Path) -> bool {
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

    pub fn picture(&self) -> Option<RgbImage> {
        RgbImage::from_raw(PICTURE[0], PICTURE[1], self.picture.clone())
    }

    /// Then it can be loaded with nothing read again.
    pub fn is_in_the_level_of(&self, play: &Playthrough) -> bool {
        (&self.checkpoint.level, self.level_digest, self.terms, self.models_digest)
            == (&play.level.clone().absolute(), play.game.level_digest(), play.terms, play.game.models_digest())
    }

    pub fn restore(&self, play: &mut Playthrough) -> Result<()> {
        play.restore(&self.checkpoint)
    }

    pub fn resume(&self, workshop: &Workshop, video: Option<&mut Video>) -> Result<Playthrough> {
        let next_rules = workshop.library.rules.max(self.terms.rules);
        let library = workshop.library.under(self.terms.rules);
        let workshop = &Workshop { library: &library, ..*workshop };
        let level = self.checkpoint.level.clone();
        let Terms { mode, difficulty, .. } = self.terms;
        let mut ingredients = Ingredients::read(workshop, level.clone(), Some(mode), difficulty);
        let mut own_source = None;
        let is_the_same = ingredients.as_ref().is_ok_and(|found| found.level_digest().0 == self.level_digest);
        // A leak's point file goes beside a level's own file, so a save may not bring a level under such a name.
        let is_listed = matches!(&level, LevelName::Listed(name) if !name.contains(['/', '\\']));
        if let Some((file, deflated)) = self.source.as_ref().filter(|_| is_listed && !is_the_same) {
            let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(deflated, LARGEST_SOURCE)
                .ok()
                .context("its copy of the level is damaged")?;
            let file = Asset { name: file.clone(), path: None, bytes: bytes.into() };
            ingredients = match mode {
                Mode::Timeline => PuzzleSource::from_bundle(&file).map(|source| Ingredients {
                    level,
                    terms: self.terms,
                    source: Source::Timeline(source),
                }),
                _ => Ingredients::from_file(workshop, level, file, Some(mode), difficulty),
            };
            own_source = self.source.clone();
        }
        let ingredients = Ingredients { terms: self.terms, ..ingredients.context("its level cannot be read")? };
        if ingredients.level_digest().0 != self.level_digest {
            bail!("its level, {}, has changed since it was saved", ingredients.level_digest().1);
        }
        let mut play = Playthrough { own_source, next_rules, ..ingredients.begin(workshop, video)? };
        if self.models_digest != play.game.models_digest() {
            bail!("it was saved with other character models");
        }
        play.restore(&self.checkpoint)?;
        Ok(play)
    }
}

/// Nothing, for a level of the user's.
fn built_in_source(play: &Playthrough, workshop: &Workshop) -> Option<(String, Vec<u8>)> {
    let (name, bytes) = match (&play.game, &play.level) {
        (Game::Timeline(game), _) => (game.source.file_name().into(), game.source.bundle()?.into()),
        (Game::Shooter(_), LevelName::File(_)) => return None,
        (Game::Shooter(_), level) => workshop
            .library
            .under(play.terms.rules)
            .level_file(level)
            .ok()
            .filter(|file| file.path.is_none())
            .map(|file| (file.name, file.bytes))?,
    };
    Some((name, miniz_oxide::deflate::compress_to_vec(&bytes, 2)))
}
