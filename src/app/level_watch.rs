//! Takes up a level again when one of its files is saved: first as a draft, and then in full, while the game goes on.

use super::context::AppContext;
use super::session::{self, SessionRole};
use super::sound_player::LevelSoundNames;
use crate::content::{FolderWatch, LevelName};
use crate::game::{CompileJob, PendingLoad, ReloadedLevel};
use crate::input::Mode;
use crate::world::Level;
use anyhow::Result;
use std::time::Duration;

const POLL_INTERVAL: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct LevelWatch {
    pub is_on: bool,
    files: FolderWatch,
    next_poll_at: Duration,
    compiling: Option<Compiling>,
    /// A draft has been taken up. Reading the level again takes time, so that waits for the next frame.
    needs_refining: bool,
}

struct Compiling {
    level: LevelName,
    stage: Stage,
    job: CompileJob,
    build: Box<dyn FnOnce(Level) -> Result<ReloadedLevel>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Draft,
    /// The full compile that follows a draft, and takes its place unannounced.
    Refinement,
}

impl LevelWatch {
    /// Whether an edit is being compiled. Its warnings wait until it shows.
    pub fn is_drafting(&self) -> bool {
        self.compiling.as_ref().is_some_and(|compiling| compiling.stage == Stage::Draft)
    }

    /// Whether an edit is about to show, so that the loop must not sleep for long.
    pub fn is_busy(&self) -> bool {
        self.files.is_settling() || self.compiling.is_some() || self.needs_refining
    }
}

/// Call once a frame, while a person plays.
pub fn update(context: &mut AppContext) {
    if context.watch.is_on && context.now >= context.watch.next_poll_at {
        context.watch.next_poll_at = context.now + POLL_INTERVAL;
        let level = context.session().play.level.clone();
        if context.watch.files.has_changed(context.config.loader.vfs, &level) {
            return reload(context);
        }
    }
    let outcome = if context.watch.needs_refining { begin(context, Stage::Refinement) } else { poll_compiler(context) };
    if let Err(error) = outcome {
        context.report_error(&error);
    }
}

/// Starts to read the level again. If that fails, the error is shown and the old level goes on.
pub fn reload(context: &mut AppContext) {
    // Timeline always follows its own files.
    let can_reload =
        context.role() == Some(SessionRole::Player) && context.session().play.config.mode != Mode::Timeline;
    if can_reload && let Err(error) = begin(context, Stage::Draft) {
        context.report_error(&error);
    }
}

fn begin(context: &mut AppContext, stage: Stage) -> Result<()> {
    context.watch.compiling = None;
    context.watch.needs_refining = false;
    context.needs_clock_reset = true;
    let loader = context.config.loader;
    let play = &context.session().play;
    let level = play.level.clone();
    let mut loading = match stage {
        Stage::Draft => play.reopen_level(&loader)?,
        Stage::Refinement => loader.log.without_problems(|| play.reopen_level(&loader))?,
    };
    if stage == Stage::Draft {
        loading.make_draft();
    }
    match loading {
        PendingLoad::Waiting(job, build) if job.needs_compiling() => {
            context.watch.compiling = Some(Compiling { level, stage, job, build });
            poll_compiler(context)
        }
        ready => take_up(context, ready.finish(&loader)?, stage),
    }
}

fn poll_compiler(context: &mut AppContext) -> Result<()> {
    let loader = context.config.loader;
    let Some(mut compiling) = context.watch.compiling.take() else { return Ok(()) };
    if compiling.level != context.session().play.level {
        return Ok(());
    }
    let mut poll = || compiling.job.poll(&loader, Duration::ZERO);
    let Some(compiled) = (if compiling.stage == Stage::Draft { poll() } else { loader.log.without_problems(poll) })?
    else {
        context.watch.compiling = Some(compiling);
        return Ok(());
    };
    take_up(context, (compiling.build)(compiled.level)?, compiling.stage)?;
    context.watch.needs_refining = compiling.stage == Stage::Draft;
    Ok(())
}

fn take_up(context: &mut AppContext, mut reloaded: ReloadedLevel, stage: Stage) -> Result<()> {
    let playing = LevelSoundNames::of(&context.session().play);
    reloaded.try_view(context.config.loader.vfs)?;
    if !reloaded.is_like(&context.session().play) {
        // The demo so far belongs to the level as it was.
        session::end_recording(context);
    }
    context.session().play.take_up(reloaded);
    if stage == Stage::Draft {
        context.toast.clear();
        context.show_toast(context.text("toast-level-reloaded"));
    }
    let has_new_sounds = stage == Stage::Draft && context.watch.files.take_sound_change();
    session::show_new_level(context, &if has_new_sounds { LevelSoundNames::default() } else { playing })
}
