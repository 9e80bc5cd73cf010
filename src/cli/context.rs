//! What the commands share: the options, the data, the log, and the steps that start a game.

use super::options::Options;
use crate::app::{Production, SoundPlan, compile_level};
use crate::content::{LevelName, LevelSource, Library, SkinnedModel};
use crate::platform::{Home, Log, StartError, Video, VideoRequest};
use crate::world::PvsQuality;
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

    pub fn level_name(&self, given: Option<&Path>) -> LevelName {
        given.map_or_else(LevelName::first, |given| self.library.level_named(given))
    }

    pub fn read_game(&self, level: LevelName) -> Result<Ingredients> {
        Ok(Ingredients { source: self.library.level(level)?, characters: Production::read_characters(&self.library)? })
    }

    pub fn read_sounds(&self) -> Result<Option<SoundPlan>> {
        let read = || SoundPlan::read(&self.library, self.options.voices(), self.options.soundfont.as_deref());
        (!self.options.mute).then(read).transpose()
    }

    pub fn open_video(&self, request: VideoRequest) -> Result<Video<'a>, StartError> {
        Video::open(request, self.home, self.log)
    }

    pub fn produce(&self, Ingredients { source, characters }: Ingredients) -> Result<Production> {
        let (level, _) = self.on_workers(|| compile_level(source.blueprint, PvsQuality::Full, self.log))?;
        Ok(Production::new(level, characters))
    }

    /// Runs `work` with as many threads as the user allows.
    pub fn on_workers<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T> {
        /// The compiler recurses as deep as its tree is.
        const STACK_BYTES: usize = 64 << 20;
        Ok(rayon::ThreadPoolBuilder::new()
            .num_threads(self.options.threads())
            .stack_size(STACK_BYTES)
            .build()?
            .install(work))
    }
}
