//! Plays a demo as fast as it can be drawn, to time it or to write its frames to files.

use super::TraceWriter;
use crate::files;
use crate::game::{LevelLoader, Playthrough, Renderer};
use crate::input::{Button, Key, TickInputs};
use crate::platform::{Event, StopSignal, Video};
use anyhow::Result;
use std::path::Path;
use std::time::{Duration, Instant};

/// Where frames are written, each named for its tick.
#[derive(Clone, Copy)]
pub struct FrameDump<'a> {
    pub folder: &'a Path,
    pub interval_ticks: u64,
}

/// Returns how long each frame took, its tick included.
pub fn run_timedemo(
    play: &mut Playthrough,
    renderer: &mut Renderer,
    video: &mut Video,
    loader: &LevelLoader,
    inputs: impl Iterator<Item = TickInputs>,
    frame_dump: Option<FrameDump>,
    mut trace: Option<&mut TraceWriter>,
) -> Result<Vec<Duration>> {
    let stop = StopSignal::watch();
    let mut events = Vec::new();
    let mut times = Vec::new();
    for input in inputs {
        let start = Instant::now();
        if play.tick_and_follow(&input, loader)? {
            renderer.load_game(play, video, loader.vfs)?;
            renderer.params.frozen_camera = None;
        } else {
            play.game.update_view();
        }
        match frame_dump {
            Some(frame_dump) if !play.ticks().is_multiple_of(frame_dump.interval_ticks) => {}
            Some(frame_dump) => {
                renderer.draw_game(play, video)?;
                let path = frame_dump.folder.join(format!("{:06}.png", play.ticks()));
                files::write_atomically(&path, &renderer.screenshot(&path, play, video)?)?;
                video.present()?;
            }
            None if video.wants_frame() => {
                renderer.draw_game(play, video)?;
                video.present()?;
                times.push(start.elapsed());
            }
            None => {}
        }
        if let Some(trace) = &mut trace {
            trace.write_row(play, renderer.frames_drawn)?;
        }
        video.poll(Duration::ZERO, &mut events);
        let asks_to_quit = |event| matches!(event, &Event::CloseRequested | &Event::Pressed(Button::Key(Key::Escape)));
        if stop.is_raised() || events.iter().any(asks_to_quit) {
            break;
        }
    }
    Ok(times)
}
