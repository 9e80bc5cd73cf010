//! A value that may have to wait for a level to be compiled.

use super::{CompileJob, LevelLoader};
use crate::world::{Level, PvsQuality};
use anyhow::Result;

/// Commands call `finish`, which blocks. The loading screen polls the job in `Waiting` instead.
pub enum PendingLoad<T> {
    Ready(Result<T>),
    Waiting(CompileJob, Box<dyn FnOnce(Level) -> Result<T>>),
}

impl<T: 'static> PendingLoad<T> {
    pub fn ready(value: T) -> Self {
        Self::Ready(Ok(value))
    }

    pub fn after(job: CompileJob, build: impl FnOnce(Level) -> Result<T> + 'static) -> Self {
        Self::Waiting(job, Box::new(build))
    }

    /// Adds a step that runs once the value is there.
    pub fn map<U: 'static>(self, step: impl FnOnce(T) -> Result<U> + 'static) -> PendingLoad<U> {
        match self {
            Self::Ready(value) => PendingLoad::Ready(value.and_then(step)),
            Self::Waiting(job, build) => PendingLoad::after(job, |level| build(level).and_then(step)),
        }
    }

    /// Has the compiler make a rough level quickly.
    pub fn make_draft(&mut self) {
        if let Self::Waiting(job, _) = self {
            job.quality = PvsQuality::Draft;
        }
    }

    pub fn finish(self, loader: &LevelLoader) -> Result<T> {
        match self {
            Self::Ready(value) => value,
            Self::Waiting(job, build) => build(job.finish(loader)?.level),
        }
    }
}
