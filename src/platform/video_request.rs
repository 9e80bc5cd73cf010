//! The options that `Video` is opened with, and the errors that opening it can give.

use super::BackendChoice;
use super::cascade::{Attempt, Preferences, RendererKind};
use super::rung_search::RungSearch;
use crate::device::{Aspect, Size};
use std::path::PathBuf;

pub const DEFAULT_WINDOW_SIZE: Size = Size::new(640, 480);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WindowRequest {
    pub size: Option<Size>,
    /// The resolution that is drawn in fullscreen, and then scaled to the monitor.
    pub fullscreen_size: Option<Size>,
    pub fullscreen: bool,
    /// The monitor's index from 0, or `None` for the default.
    pub monitor: Option<usize>,
}

impl WindowRequest {
    pub fn size_or_default(&self) -> Size {
        self.size.unwrap_or(DEFAULT_WINDOW_SIZE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowPolicy {
    Required,
    /// A window if there is a display, and otherwise none.
    IfPossible,
    /// The window is created as for a game, and never shown.
    Hidden,
    /// Frames are only read back, and never shown.
    Headless,
}

#[derive(Clone, Copy, Debug)]
pub struct VideoRequest {
    pub preferences: Preferences,
    /// The preferences without the saved settings, which are tried if no rung suits `preferences`.
    pub fallback: Option<Preferences>,
    pub backend: BackendChoice,
    pub window: WindowRequest,
    pub window_policy: WindowPolicy,
    pub search: RungSearch,
    /// Whether to start on the built-in device if the software GL driver has proved too slow.
    pub avoids_slow_driver: bool,
    pub aspect: Aspect,
    pub vsync: bool,
    pub threads: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum VideoError {
    #[error("there is no display to open a window on: {0}")]
    NoDisplay(String),
    #[error("no graphics device opens ({}). Try setting the desktop to 16 or 32 bits of colour. Each attempt is in {}", last_failure_reason(.attempts), .log.display())]
    NoDevice { attempts: Vec<Attempt>, log: PathBuf },
}

/// The most informative reason: the built-in device's, else the last GL rung's in the desktop's format, else the last.
pub fn last_failure_reason(attempts: &[Attempt]) -> &str {
    let failures = || attempts.iter().filter_map(|attempt| Some((attempt, attempt.failure.as_ref()?)));
    let gl_on_desktop =
        failures().rfind(|(attempt, _)| attempt.rung.format.is_none() && attempt.rung.renderer != RendererKind::Soft);
    let built_in = failures().rfind(|(attempt, _)| attempt.rung.renderer == RendererKind::Soft);
    built_in
        .or(gl_on_desktop)
        .or(failures().next_back())
        .map_or("none suits the options", |(_, failure)| &failure.reason)
}
