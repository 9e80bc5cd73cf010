//! A demo on its way to a file.

use crate::content::LevelName;
use crate::files::{self, PendingFile};
use crate::formats::demo::Demo;
use crate::game::Playthrough;
use anyhow::Result;
use std::path::Path;

pub struct DemoRecorder {
    file: PendingFile,
    pub demo: Demo,
}

impl DemoRecorder {
    /// Fails now, and not after the game, if the file cannot be written.
    pub fn start(path: &Path, level: &LevelName) -> Result<Self> {
        Ok(Self {
            file: level.pending_output(path)?,
            demo: Demo { level: Some(level.to_demo_path(files::folder_of(path))), ..Demo::default() },
        })
    }

    pub fn finish(self, play: &Playthrough) -> Result<()> {
        let demo = Demo {
            rules: play.config.rules,
            mode: Some(play.config.mode),
            difficulty: play.info().has_difficulty.then_some(play.config.difficulty),
            level_hashes: play.level_hashes.clone(),
            models_hash: play.game.models_hash(),
            puppet: play.config.has_puppet,
            ..self.demo
        };
        self.file.finish(demo.to_string().as_bytes())
    }
}
