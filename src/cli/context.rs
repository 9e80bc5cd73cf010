//! What the commands share: the options, the data, the log, and the steps that start a game.

use super::options::Options;
use crate::app::{Production, SoundPlan, Workshop};
use crate::content::files::PendingFile;
use crate::content::{LevelName, LevelSource, Library, SkinnedModel};
use crate::input::Mode;
use crate::platform::{Home, Log, StartError, Video, VideoRequest};
use crate::world::Origin;
use anyhow::Result;
use std::path::Path;

pub struct Context<'a> {
    pub options: &'a Options,
    pub library: Library,
    pub home: &'a Home,
    pub log: &'a Log,
}

/// A game's files, read and checked before any window opens.
pub struct Ingredients {
    pub source: LevelSource,
    characters: Vec<SkinnedModel>,
}

impl<'a> Context<'a> {
    pub fn new(options: &'a Options, home: &'a Home, log: &'a Log) -> Result<Self> {
        Ok(Self { options, library: Library::new(&options.data)?, home, log })
    }

    pub fn level_name(&self, given: Option<&Path>, mode: Option<Mode>) -> LevelName {
        given.map_or_else(|| LevelName::first(mode), |given| self.library.level_named(given))
    }

    pub fn read_game(&self, level: LevelName) -> Result<Ingredients> {
        Ok(Ingredients {
            source: self.workshop().read_level(level)?,
            characters: Production::read_characters(&self.library)?,
        })
    }

    pub fn start_output(&self, path: &Path, source: &LevelSource) -> Result<PendingFile> {
        match &source.name {
            LevelName::File(level) => PendingFile::start_apart_from(path, level),
            LevelName::Listed(_) => PendingFile::start(path),
        }
    }

    pub fn read_sounds(&self, ingredients: &Ingredients, mode: Mode) -> Result<Option<SoundPlan>> {
        let read = || SoundPlan::read(&self.library, mode, ingredients.source.setting(), self.options.sound_wishes());
        (!self.options.mute).then(read).transpose()
    }

    pub fn open_video(&self, request: VideoRequest) -> Result<Video<'a>, StartError> {
        Video::open(request, self.home, self.log)
    }

    pub fn workshop(&self) -> Workshop<'_> {
        Workshop { library: &self.library, home: self.home, log: self.log, threads: self.options.threads() }
    }

    pub fn produce(
        &self,
        Ingredients { source, characters }: Ingredients,
        video: Option<&mut Video>,
    ) -> Result<Production> {
        Ok(Production::new(source.name.clone(), self.workshop().obtain(source, video)?, characters))
    }
}

impl Ingredients {
    /// The one asked for, or else the one that suits the level.
    pub fn mode(&self, asked: Option<Mode>) -> Mode {
        asked.unwrap_or(if self.source.setting().origin == Origin::Map { Mode::Campaign } else { Mode::Classic })
    }
}
