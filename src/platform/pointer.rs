//! Captures the mouse as firmly as the desktop allows.

use std::time::{Duration, Instant};
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

/// A grab fails while a window manager holds its own, as it does for a moment after Alt+Tab.
const RETRY_AFTER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hold {
    Free,
    Locked,
    Confined,
    /// No grab worked, so the cursor is put back in the middle after each move.
    Recentred {
        since: Instant,
    },
}

impl Hold {
    fn firmest(mut grab: impl FnMut(CursorGrabMode) -> bool) -> Self {
        if grab(CursorGrabMode::Locked) {
            Hold::Locked
        } else if grab(CursorGrabMode::Confined) {
            Hold::Confined
        } else {
            Hold::Recentred { since: Instant::now() }
        }
    }
}

pub struct Pointer {
    hold: Hold,
    /// X11 sends each motion twice while the pointer is confined.
    echoes: bool,
    awaited_echo: Option<[f32; 2]>,
    has_moved: bool,
}

impl Pointer {
    pub fn new(echoes: bool) -> Self {
        Self { hold: Hold::Free, echoes, awaited_echo: None, has_moved: false }
    }

    pub fn update(&mut self, window: &Window, should_hold: bool) {
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        let before = self.hold;
        self.hold = match before {
            Hold::Free if should_hold => Hold::firmest(grab),
            Hold::Recentred { since } if should_hold && since.elapsed() > RETRY_AFTER => Hold::firmest(grab),
            held if should_hold => held,
            Hold::Free => Hold::Free,
            _ => {
                grab(CursorGrabMode::None);
                Hold::Free
            }
        };
        if (before == Hold::Free) != (self.hold == Hold::Free) {
            window.set_cursor_visible(self.hold == Hold::Free);
        }
        if std::mem::take(&mut self.has_moved) && matches!(self.hold, Hold::Recentred { .. }) {
            let size = window.inner_size();
            // Where this fails too, the view still turns until the pointer leaves the window.
            let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
    }

    /// Returns the motion, unless the mouse is not captured or this is a duplicate.
    pub fn moved(&mut self, counts: [f32; 2]) -> Option<[f32; 2]> {
        if self.hold == Hold::Free || self.awaited_echo.take() == Some(counts) {
            return None;
        }
        self.awaited_echo = (self.echoes && self.hold == Hold::Confined).then_some(counts);
        self.has_moved = true;
        Some(counts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_tries_lock_then_confine_then_recentring() {
        let mut asked = Vec::new();
        let refuse = |mode| {
            asked.push(mode);
            false
        };
        assert!(matches!(Hold::firmest(refuse), Hold::Recentred { .. }));
        assert_eq!(asked, [CursorGrabMode::Locked, CursorGrabMode::Confined]);
        assert_eq!(Hold::firmest(|mode| mode == CursorGrabMode::Confined), Hold::Confined);
        assert_eq!(Hold::firmest(|_| true), Hold::Locked);
    }

    #[test]
    fn an_echoed_motion_counts_once() {
        let mut pointer = Pointer { hold: Hold::Confined, ..Pointer::new(true) };
        let felt = [1.0, 1.0, 1.0, 1.0, 5.0, 5.0].into_iter().filter_map(|x| pointer.moved([x, 0.0]));
        assert_eq!(felt.map(|[x, _]| x).sum::<f32>(), 7.0);
    }
}
