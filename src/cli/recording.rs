//! `--record`, for a person and for the AI alike.

use super::Context;
use crate::app::Playthrough;
use crate::content::LevelSource;
use crate::content::files::{self, PendingFile};
use crate::formats::demo::Demo;
use crate::input::Mode;
use anyhow::Result;
use std::path::Path;

pub struct Recording(Option<(PendingFile, Demo)>);

impl Recording {
    /// Fails now, and not after the game, if the file cannot be written.
    pub fn start(path: Option<&Path>, context: &Context, source: &LevelSource) -> Result<Self> {
        let Some(path) = path else { return Ok(Self(None)) };
        let demo = Demo { level: Some(source.name.written_from(files::folder_of(path))), ..Demo::default() };
        Ok(Self(Some((context.start_output(path, source)?, demo))))
    }

    pub fn demo(&mut self) -> Option<&mut Demo> {
        self.0.as_mut().map(|(_, demo)| demo)
    }

    pub fn finish(self, play: &Playthrough) -> Result<()> {
        let Some((file, demo)) = self.0 else { return Ok(()) };
        let is_classic = play.terms.mode == Mode::Classic;
        let demo = Demo {
            mode: Some(play.terms.mode),
            difficulty: (!is_classic).then_some(play.terms.difficulty),
            level_hashes: play.level_digests.clone(),
            // The campaign's rules feel nothing of the models.
            models_hash: is_classic.then(|| play.production.models_digest()),
            puppet: play.terms.has_puppet,
            ..demo
        };
        file.finish(demo.to_string().as_bytes())
    }
}
