//! A compile's progress, on a terminal and in the window.

use super::is_quit_event;
use crate::content::Vfs;
use crate::device::{Frame, Resources};
use crate::platform::Video;
use crate::view::LoadingView;
use crate::world::{CompileStage, ProgressTracker};
use anyhow::Result;
use std::io::{IsTerminal, Write};
use std::time::Duration;

#[derive(Default)]
pub struct CompileProgress {
    is_on_terminal: bool,
    loading_screen: Option<LoadingView>,
    frame: Frame,
}

impl CompileProgress {
    /// Says whether the user has asked to leave.
    pub fn show(&mut self, progress: &ProgressTracker, video: Option<&mut Video>, vfs: &Vfs) -> Result<bool> {
        let (stage, fraction, remaining) = progress.estimate();
        let stage_name = match stage {
            CompileStage::Bsp => "Building the tree",
            CompileStage::Portals => "Finding portals",
            CompileStage::Pvs => "Working out visibility",
            CompileStage::Light => "Lighting",
        };
        let remaining = remaining.map(|remaining| format!(", {} s left", remaining.as_secs() + 1)).unwrap_or_default();
        let caption = format!("{stage_name}: {:.0}%{remaining}", fraction * 100.0);
        if std::io::stderr().is_terminal() {
            self.is_on_terminal = write!(std::io::stderr(), "\r{caption:<50}").is_ok();
        }
        let Some(video) = video.filter(|video| video.is_shown()) else { return Ok(false) };
        let loading_screen = match &mut self.loading_screen {
            Some(loading_screen) => loading_screen,
            empty => {
                let mut resources = Resources::default();
                let loading_screen = empty.insert(LoadingView::load(vfs, &mut resources)?);
                video.load(resources)?;
                loading_screen
            }
        };
        if video.wants_frame() {
            loading_screen.draw(&mut self.frame, video.prepare()?, &caption, fraction);
            video.draw(&self.frame)?;
            video.present()?;
        }
        let mut events = Vec::new();
        video.poll(Duration::ZERO, &mut events);
        let wants_to_quit = events.iter().any(is_quit_event);
        Ok(wants_to_quit)
    }
}

impl Drop for CompileProgress {
    fn drop(&mut self) {
        if self.is_on_terminal {
            let _ = write!(std::io::stderr(), "\r{:50}\r", "");
        }
    }
}
