//! A demo on its way to a file.

use super::Playthrough;
use crate::content::LevelName;
use crate::files::{self, PendingFile};
use crate::formats::demo::Demo;
use crate::input::Mode;
use anyhow::Result;
use std::path::Path;

pub struct Recording {
    file: PendingFile,
    pub demo: Demo,
}

impl Recording {
    /// Fails now, and not after the game, if the file cannot be written.
    pub fn start(path: &Path, level: &LevelName) -> Result<Self> {
        Ok(Self {
            file: level.start_output(path)?,
            demo: Demo { level: Some(level.written_from(files::folder_of(path))), ..Demo::default() },
        })
    }

    pub fn finish(self, play: &Playthrough) -> Result<()> {
        let demo = Demo {
            rules: play.terms.rules,
            mode: Some(play.terms.mode),
            difficulty: (play.terms.mode == Mode::Campaign).then_some(play.terms.difficulty),
            level_hashes: play.level_digests.clone(),
            models_hash: play.game.models_digest(),
            puppet: play.terms.has_puppet,
            ..self.demo
        };
        self.file.finish(demo.to_string().as_bytes())
    }
}
