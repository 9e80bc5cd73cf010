//! The screen that waits for a level to be compiled. Esc cancels it.

use super::is_escape;
use crate::app::context::AppContext;
use crate::app::screen::{Activity, Screen, Transition};
use crate::app::session::SessionRole;
use crate::device::Size;
use crate::game::{CompileJob, PendingLoad, ResourceOwner};
use crate::platform::Event;
use crate::view::LoadingView;
use crate::world::Level;
use anyhow::Result;
use std::time::Duration;

/// A compile that ends within this time shows no progress screen.
const FIRST_DRAW_DELAY: Duration = Duration::from_millis(200);
const DRAW_INTERVAL: Duration = Duration::from_millis(100);
/// Events wait no longer than this for the compiler.
const POLL_TIMEOUT: Duration = Duration::from_millis(20);

type Continuation = Box<dyn FnOnce(&mut AppContext, Result<Level>) -> Result<()>>;

pub struct LoadingScreen {
    job: CompileJob,
    on_done: Option<Continuation>,
    view: Option<LoadingView>,
    next_draw_at: Duration,
}

/// Calls `on_done` with the value, at once if no level must be compiled. It is not called if the player cancels.
pub fn load_then<T: 'static>(
    context: &mut AppContext,
    loading: PendingLoad<T>,
    on_done: impl FnOnce(&mut AppContext, Result<T>) -> Result<()> + 'static,
) -> Result<()> {
    match loading {
        PendingLoad::Waiting(job, build) if job.needs_compiling() => {
            let on_done: Continuation = Box::new(|context, level| on_done(context, level.and_then(build)));
            let next_draw_at = context.clock.now() + FIRST_DRAW_DELAY;
            context.push_screen(LoadingScreen { job, on_done: Some(on_done), view: None, next_draw_at });
            Ok(())
        }
        ready => {
            let value = ready.finish(&context.config.loader);
            on_done(context, value)
        }
    }
}

impl Screen for LoadingScreen {
    fn activity(&self, context: &AppContext, _: bool) -> Activity {
        Activity::Busy { wants_draw: context.video.is_shown() && context.now >= self.next_draw_at }
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        if is_escape(event) {
            // With no game, or a command's, there is nothing to go back to.
            context.is_quitting |= context.role().is_none_or(|role| role == SessionRole::Command);
            context.transitions.push(Transition::Pop);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut AppContext) -> Result<()> {
        let Some(compiled) = self.job.poll(&context.config.loader, POLL_TIMEOUT).transpose() else { return Ok(()) };
        context.transitions.push(Transition::Pop);
        self.on_done.take().map_or(Ok(()), |on_done| on_done(context, compiled.map(|compiled| compiled.level)))
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        if self.view.is_none() || context.renderer.owner != Some(ResourceOwner::LoadingScreen) {
            let vfs = context.config.loader.vfs;
            let load = |_: &_, resources: &mut _| LoadingView::load(vfs, resources);
            self.view = Some(context.renderer.load(ResourceOwner::LoadingScreen, &mut context.video, load)?);
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        self.next_draw_at = context.now + DRAW_INTERVAL;
        let (caption, fraction) = self.job.progress(context.language()).unwrap_or_default();
        if let Some(view) = &mut self.view {
            view.draw(&mut context.renderer.frame, size, &caption, fraction);
        }
    }
}
