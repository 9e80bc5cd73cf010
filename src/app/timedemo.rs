//! Plays a demo as fast as it can be drawn, to time it or to keep its pictures.

use super::{Session, TraceWriter, is_quit_event};
use crate::files;
use crate::input::Input;
use crate::platform::{StopSignal, Video};
use anyhow::Result;
use std::path::Path;
use std::time::{Duration, Instant};

/// Where pictures go, each named for its tick.
#[derive(Clone, Copy)]
pub struct FrameDump<'a> {
    pub folder: &'a Path,
    pub interval_ticks: u64,
}

/// Returns how long each frame took, with its tick.
pub fn run_timedemo(
    session: &mut Session,
    video: &mut Video,
    inputs: impl Iterator<Item = Input>,
    frame_dump: Option<FrameDump>,
    mut trace: Option<&mut TraceWriter>,
) -> Result<Vec<Duration>> {
    let stop = StopSignal::watch();
    let mut events = Vec::new();
    let mut times = Vec::new();
    for input in inputs {
        let start = Instant::now();
        session.tick(&input, video)?;
        match frame_dump {
            Some(frame_dump) if !session.play.ticks().is_multiple_of(frame_dump.interval_ticks) => {}
            Some(frame_dump) => {
                session.draw(video)?;
                let path = frame_dump.folder.join(format!("{:06}.png", session.play.ticks()));
                files::write_atomically(&path, &session.screenshot_png(video))?;
                video.present()?;
            }
            None if video.wants_frame() => {
                session.draw(video)?;
                video.present()?;
                times.push(start.elapsed());
            }
            None => {}
        }
        trace.iter_mut().try_for_each(|trace| trace.write_row(&session.play, session.frames_drawn))?;
        video.poll(Duration::ZERO, &mut events);
        if stop.is_raised() || events.iter().any(is_quit_event) {
            break;
        }
    }
    Ok(times)
}
