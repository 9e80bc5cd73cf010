//! The options that `Video` is opened with, and the errors that opening it can give.

use super::cascade::{Attempt, Renderer, Wishes};
use super::startup::Search;
use super::window::WindowRequest;
use crate::device::Aspect;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Window,
    /// A window if there is a display, and otherwise none.
    WindowIfPossible,
    /// The window is created as for a game, and never shown.
    Withheld,
    /// Frames are only read back, and never shown.
    Unseen,
}

#[derive(Clone, Copy, Debug)]
pub struct VideoRequest {
    pub wishes: Wishes,
    /// The preferences without the saved settings, which are tried if no rung suits `preferences`.
    pub fallback: Option<Wishes>,
    pub window: WindowRequest,
    pub presence: Presence,
    pub search: Search,
    pub aspect: Aspect,
    pub vsync: bool,
    pub threads: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("there is no display to open a window on: {0}")]
    NoDisplay(String),
    #[error("no graphics device opens ({}). Try setting the desktop to 16 or 32 bits of colour. Each attempt is in {}", last_reason(.attempts), .log.display())]
    NoDevice { attempts: Vec<Attempt>, log: PathBuf },
}

/// The most informative reason: the built-in device's, else the last GL rung's in the desktop's format, else the last.
pub fn last_reason(attempts: &[Attempt]) -> &str {
    let failures = || attempts.iter().filter_map(|attempt| Some((attempt, attempt.failure.as_ref()?)));
    let telling =
        failures().rfind(|(attempt, _)| attempt.rung.format.is_none() && attempt.rung.renderer != Renderer::Soft);
    let built_in = failures().rfind(|(attempt, _)| attempt.rung.renderer == Renderer::Soft);
    built_in.or(telling).or(failures().next_back()).map_or("none suits the options", |(_, failure)| &failure.reason)
}
