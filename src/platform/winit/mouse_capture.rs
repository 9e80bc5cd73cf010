//! Captures the mouse as firmly as the desktop allows.

use std::time::{Duration, Instant};
use winit::dpi::PhysicalPosition;
use winit::window::{CursorGrabMode, Window};

/// A grab fails while a window manager holds its own, as it does for a moment after Alt+Tab.
const RETRY_AFTER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Grab {
    Free,
    Locked,
    Confined,
    /// No grab worked, so the cursor is put back in the middle after each move.
    Recentred {
        since: Instant,
    },
}

impl Grab {
    fn strongest(mut try_grab: impl FnMut(CursorGrabMode) -> bool) -> Self {
        if try_grab(CursorGrabMode::Locked) {
            Grab::Locked
        } else if try_grab(CursorGrabMode::Confined) {
            Grab::Confined
        } else {
            Grab::Recentred { since: Instant::now() }
        }
    }
}

pub struct MouseCapture {
    grab: Grab,
    /// X11 sends each motion twice while the pointer is confined.
    duplicates_motion: bool,
    expected_duplicate: Option<[f32; 2]>,
    has_moved: bool,
}

impl MouseCapture {
    pub fn new(duplicates_motion: bool) -> Self {
        Self { grab: Grab::Free, duplicates_motion, expected_duplicate: None, has_moved: false }
    }

    pub fn update(&mut self, window: &Window, should_grab: bool) {
        let try_grab = |mode| window.set_cursor_grab(mode).is_ok();
        let before = self.grab;
        self.grab = match before {
            Grab::Free if should_grab => Grab::strongest(try_grab),
            Grab::Recentred { since } if should_grab && since.elapsed() > RETRY_AFTER => Grab::strongest(try_grab),
            held if should_grab => held,
            Grab::Free => Grab::Free,
            _ => {
                try_grab(CursorGrabMode::None);
                Grab::Free
            }
        };
        if (before == Grab::Free) != (self.grab == Grab::Free) {
            window.set_cursor_visible(self.grab == Grab::Free);
        }
        if std::mem::take(&mut self.has_moved) && matches!(self.grab, Grab::Recentred { .. }) {
            let size = window.inner_size();
            // Where this fails too, the view still turns until the pointer leaves the window.
            let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
    }

    /// Returns the motion, unless the mouse is not captured or this is a duplicate.
    pub fn filter_motion(&mut self, counts: [f32; 2]) -> Option<[f32; 2]> {
        if self.grab == Grab::Free || self.expected_duplicate.take() == Some(counts) {
            return None;
        }
        self.expected_duplicate = (self.duplicates_motion && self.grab == Grab::Confined).then_some(counts);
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
        assert!(matches!(Grab::strongest(refuse), Grab::Recentred { .. }));
        assert_eq!(asked, [CursorGrabMode::Locked, CursorGrabMode::Confined]);
        assert_eq!(Grab::strongest(|mode| mode == CursorGrabMode::Confined), Grab::Confined);
        assert_eq!(Grab::strongest(|_| true), Grab::Locked);
    }

    #[test]
    fn a_duplicated_motion_counts_once() {
        let mut pointer = MouseCapture { grab: Grab::Confined, ..MouseCapture::new(true) };
        let accepted = [1.0, 1.0, 1.0, 1.0, 5.0, 5.0].into_iter().filter_map(|x| pointer.filter_motion([x, 0.0]));
        assert_eq!(accepted.map(|[x, _]| x).sum::<f32>(), 7.0);
    }
}
