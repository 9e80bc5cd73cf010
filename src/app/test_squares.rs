//! Shows the test squares (S4).

use super::is_quit_event;
use crate::device::Frame;
use crate::input::TICK;
use crate::platform::{StopSignal, Video};
use crate::view::draw_squares;
use anyhow::Result;
use std::time::{Duration, Instant};

pub fn show_test_squares(video: &mut Video, max_duration: Duration) -> Result<()> {
    let stop = StopSignal::watch();
    let start = Instant::now();
    let mut frame = Frame::default();
    let mut events = Vec::new();
    while start.elapsed() < max_duration && !stop.is_raised() && !events.iter().any(is_quit_event) {
        if video.wants_frame() {
            draw_squares(&mut frame, video.prepare()?, start.elapsed().as_secs_f32());
            video.draw(&frame)?;
            video.present()?;
        }
        std::thread::sleep(TICK);
        video.poll(Duration::ZERO, &mut events);
    }
    Ok(())
}
