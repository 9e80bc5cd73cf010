//! `niebla check`: lists what is wrong with a level or a mod.

use super::CommandContext;
use crate::app::{SoundPlayer, SoundPreferences};
use crate::content::{LevelName, Mod};
use crate::device::Resources;
use crate::files::Problem;
use crate::formats::text::printable;
use crate::game::{LevelFile, PendingGame};
use crate::platform::StopSignal;
use crate::view::FontAtlas;
use anyhow::{Result, bail};
use serde::Serialize;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, a level's file or a mod
    level: PathBuf,
}

#[derive(Serialize)]
pub struct Findings {
    pub problems: Vec<Problem>,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let levels = context.level_name(Some(&arguments.level), None).map(|level| {
        match level.own_mod().filter(|_| Mod::is_at(&arguments.level)) {
            Some(own) => levels_of(own),
            None => vec![level],
        }
    });
    let findings = Findings::of(levels, context);
    context.options.print(&findings)?;
    findings.ensure_none(&arguments.level)
}

pub fn levels_of(own: &Arc<Mod>) -> Vec<LevelName> {
    own.levels.iter().map(|name| own.level(name)).collect()
}

/// Loads all that playing the level would, so that every file is tried by the code that reads it.
fn load(level: LevelName, context: &CommandContext) -> Result<()> {
    let loader = context.loader();
    let vfs = context.vfs.for_level(&level);
    vfs.own_texts();
    let mut game = PendingGame::open(&loader, &context.request_for(level, context.options.mode), LevelFile::Named)?;
    game.loading.make_draft();
    let mut play = game.loading.finish(&loader)?;
    let resources = &mut Resources::default();
    play.game.load_view(&vfs, &FontAtlas::load(resources), resources)?;
    let sounds = SoundPlayer::new(Some(SoundPreferences { voices: None, soundfont: None, volumes: [1.0; 2] }));
    sounds.read(&play, &context.vfs, context.log).map(drop)
}

impl Findings {
    /// An error that stops a level from loading is one more problem.
    pub fn of(levels: Result<Vec<LevelName>>, context: &CommandContext) -> Self {
        let log = context.log;
        let stop = StopSignal::watch();
        log.keep_problems_off_stderr();
        for level in levels.inspect_err(|error| log.report(error.into())).unwrap_or_default() {
            if let Err(error) = load(level, context) {
                log.report((&error).into());
            }
            context.loader().report_journal();
            if stop.is_raised() {
                break;
            }
        }
        let mut problems = log.take_problems();
        problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        Self { problems }
    }

    pub fn ensure_none(&self, checked: &Path) -> Result<()> {
        match self.problems.len() {
            0 => Ok(()),
            1 => bail!("{}: there is 1 problem", checked.display()),
            count => bail!("{}: there are {count} problems", checked.display()),
        }
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.problems.is_empty() {
            writeln!(f, "nothing is wrong")?;
        }
        self.problems.iter().try_for_each(|problem| writeln!(f, "{}", printable(&problem.to_string())))
    }
}
