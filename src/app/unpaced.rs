//! Plays a demo as fast as it can be drawn, to time it or to keep its pictures.

use super::{Session, Trace, asks_to_leave};
use crate::files;
use crate::input::Input;
use crate::platform::{StopSignal, Video};
use anyhow::Result;
use std::path::Path;
use std::time::{Duration, Instant};

/// Where pictures go, each named for its tick.
#[derive(Clone, Copy)]
pub struct Film<'a> {
    pub folder: &'a Path,
    pub every: u64,
}

/// Returns how long each frame took, with its tick.
pub fn play_unpaced(
    session: &mut Session,
    video: &mut Video,
    inputs: impl Iterator<Item = Input>,
    film: Option<Film>,
    mut trace: Option<&mut Trace>,
) -> Result<Vec<Duration>> {
    let stop = StopSignal::watch();
    let mut events = Vec::new();
    let mut times = Vec::new();
    for input in inputs {
        let start = Instant::now();
        session.tick(&input, video)?;
        match film {
            Some(film) if !session.play.ticks().is_multiple_of(film.every) => {}
            Some(film) => {
                session.draw(video)?;
                let path = film.folder.join(format!("{:06}.png", session.play.ticks()));
                files::write_atomically(&path, &session.png(video))?;
                video.present()?;
            }
            None if video.wants_a_frame() => {
                session.draw(video)?;
                video.present()?;
                times.push(start.elapsed());
            }
            None => {}
        }
        trace.iter_mut().try_for_each(|trace| trace.note(&session.play, session.frames_drawn))?;
        video.poll(Duration::ZERO, &mut events);
        if stop.is_raised() || events.iter().any(asks_to_leave) {
            break;
        }
    }
    Ok(times)
}
