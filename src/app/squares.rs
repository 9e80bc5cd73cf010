//! Shows the test squares (S4).

use super::asks_to_leave;
use crate::device::Frame;
use crate::input::TICK;
use crate::platform::{StopSignal, Video};
use crate::view::draw_squares;
use anyhow::Result;
use std::time::{Duration, Instant};

pub fn show_squares(video: &mut Video, longest: Duration) -> Result<()> {
    let stop = StopSignal::watch();
    let start = Instant::now();
    let mut frame = Frame::default();
    let mut events = Vec::new();
    while start.elapsed() < longest && !stop.is_raised() && !events.iter().any(asks_to_leave) {
        if video.wants_a_frame() {
            draw_squares(&mut frame, video.prepare()?, start.elapsed().as_secs_f32());
            video.draw(&frame)?;
            video.present()?;
        }
        std::thread::sleep(TICK);
        video.poll(Duration::ZERO, &mut events);
    }
    Ok(())
}
