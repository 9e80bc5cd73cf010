//! Reads a level's source, or its compiled form where the binary or the cache has one.

use crate::content::{CachedLevel, LevelData, LevelName, LevelSource, Vfs, shipped_level};
use crate::files::Asset;
use crate::platform::{Home, Log};
use anyhow::Result;

#[derive(Clone, Copy)]
pub struct LevelLoader<'a> {
    pub vfs: &'a Vfs,
    pub home: &'a Home,
    pub log: &'a Log,
    pub threads: usize,
}

impl LevelLoader<'_> {
    /// Without data folders, a built-in level is not even parsed.
    pub(super) fn read_level(&self, name: LevelName, file: Asset) -> Result<LevelSource> {
        let read_compiled = |hash| shipped_level(hash).or_else(|| CachedLevel::new(self.home.cache(), hash).read());
        if let Some(level) = self.vfs.built_in_hash(&file).and_then(read_compiled) {
            let data = LevelData::Compiled(level.into());
            return Ok(LevelSource {
                name,
                file_name: file.name,
                data,
                warnings: Vec::new(),
                entity_lines: Vec::new(),
            });
        }
        let mut source = self.parse_level(name, file)?;
        if let LevelData::Uncompiled(_, content_hash) = source.data
            && let Some(level) = read_compiled(content_hash)
        {
            source.data = LevelData::Compiled(level.into());
        }
        Ok(source)
    }

    pub fn parse_level(&self, name: LevelName, file: Asset) -> Result<LevelSource> {
        let source = self.vfs.parse_level(name, file)?;
        source.warnings.iter().for_each(|warning| self.log.report(warning.clone()));
        Ok(source)
    }

    /// Reports the faults that were got round in reading models and texts.
    pub fn report_journal(&self) {
        self.vfs.take_problems().into_iter().for_each(|problem| self.log.report(problem));
    }
}
