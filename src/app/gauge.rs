//! A compile's progress, on a terminal and in the window.

use super::asks_to_leave;
use crate::content::Library;
use crate::device::{Frame, Resources};
use crate::platform::{Event, Video};
use crate::view::Curtain;
use crate::world::{Progress, Stage};
use anyhow::Result;
use std::io::{IsTerminal, Write};
use std::time::Duration;

#[derive(Default)]
pub struct Gauge {
    is_on_terminal: bool,
    curtain: Option<Curtain>,
    frame: Frame,
}

impl Gauge {
    /// Says whether the user has asked to leave.
    pub fn show(&mut self, progress: &Progress, video: Option<&mut Video>, library: &Library) -> Result<bool> {
        let (stage, share, left) = progress.estimate();
        let doing = match stage {
            Stage::Bsp => "Building the tree",
            Stage::Portals => "Finding portals",
            Stage::Pvs => "Working out visibility",
            Stage::Light => "Lighting",
        };
        let left = left.map(|left| format!(", {} s left", left.as_secs() + 1)).unwrap_or_default();
        let caption = format!("{doing}: {:.0}%{left}", share * 100.0);
        if std::io::stderr().is_terminal() {
            self.is_on_terminal = write!(std::io::stderr(), "\r{caption:<50}").is_ok();
        }
        let Some(video) = video.filter(|video| video.is_shown()) else { return Ok(false) };
        let curtain = match &mut self.curtain {
            Some(curtain) => curtain,
            empty => {
                let mut resources = Resources::default();
                let curtain = empty.insert(Curtain::load(library, &mut resources)?);
                video.load(resources)?;
                curtain
            }
        };
        if video.wants_a_frame() {
            curtain.draw(&mut self.frame, video.prepare()?, &caption, share);
            video.draw(&self.frame)?;
            video.present()?;
        }
        let mut events = Vec::new();
        video.poll(Duration::ZERO, &mut events);
        let is_leaving = events.iter().any(asks_to_leave);
        // The game must still hear that a key has come up, or that the window is to close.
        let is_lasting = |event: &Event| {
            matches!(
                event,
                Event::Released(_) | Event::FocusLost | Event::FocusGained | Event::ModeChanged | Event::Close
            )
        };
        events.into_iter().filter(is_lasting).for_each(|event| video.postpone(event));
        Ok(is_leaving)
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        if self.is_on_terminal {
            let _ = write!(std::io::stderr(), "\r{:50}\r", "");
        }
    }
}
