//! Captures the mouse as firmly as the desktop allows.

use super::absolute_pointer::{AbsolutePointer, MAX_SLOW_COUNTS, PointerSpace};
use crate::platform::Event;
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
        // Windows locks the pointer where it is, even outside the window. It confines a hidden one to the middle.
        if !cfg!(windows) && try_grab(CursorGrabMode::Locked) {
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
    /// The raw reports since `take_motion`.
    reports: Vec<[f32; 2]>,
    /// The cursor's position in the window at the last `take_motion`, and now.
    cursor: [[f32; 2]; 2],
    /// The window's left and top on the screen. It cannot move while it has the pointer.
    origin: Option<[f32; 2]>,
    absolute: AbsolutePointer,
}

impl MouseCapture {
    pub fn new(duplicates_motion: bool) -> Self {
        Self {
            grab: Grab::Free,
            duplicates_motion,
            expected_duplicate: None,
            has_moved: false,
            reports: Vec::new(),
            cursor: Default::default(),
            origin: None,
            absolute: AbsolutePointer::default(),
        }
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
            self.origin = window.inner_position().ok().map(Into::into);
            self.absolute = AbsolutePointer::default();
        }
        if std::mem::take(&mut self.has_moved) && matches!(self.grab, Grab::Recentred { .. }) {
            let size = window.inner_size();
            // Where this fails too, the view still turns until the pointer leaves the window.
            let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
    }

    /// Keeps a raw report, unless the mouse is not captured or this is a duplicate.
    pub fn record_report(&mut self, report: [f32; 2]) {
        if self.grab == Grab::Free || self.expected_duplicate.take() == Some(report) {
            return;
        }
        self.expected_duplicate = (self.duplicates_motion && self.grab == Grab::Confined).then_some(report);
        self.has_moved = true;
        self.reports.push(report);
    }

    pub fn record_cursor(&mut self, position: [f32; 2]) {
        self.cursor[1] = position;
    }

    /// Appends the motion that the reports since the last call stand for.
    pub fn take_motion(
        &mut self,
        window_size: [f32; 2],
        find_space: impl Fn() -> Option<PointerSpace>,
        events: &mut Vec<Event>,
    ) {
        let are_positions = self.is_last_report_at_cursor(window_size);
        for report in self.reports.drain(..) {
            events.push(Event::MouseMoved(self.absolute.motion(report, are_positions, &find_space)));
        }
        self.cursor[0] = self.cursor[1];
    }

    fn is_last_report_at_cursor(&self, window_size: [f32; 2]) -> bool {
        let Some((report, origin)) = self.reports.last().zip(self.origin) else { return false };
        let [before, now] = self.cursor;
        // From the screen's corner, or along its edge, a mouse's counts are the cursor's position too.
        let is_telling = (0..2).all(|axis| report[axis] >= MAX_SLOW_COUNTS)
            && (0..2).any(|axis| origin[axis] + before[axis] >= MAX_SLOW_COUNTS);
        // The cursor stops at the window's edge, and the report does not.
        let confined = |axis: usize| (report[axis] - origin[axis]).min(window_size[axis] - 1.0).max(0.0);
        is_telling && (0..2).all(|axis| (confined(axis) - now[axis]).abs() < 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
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
    fn a_mouse_that_leaves_the_corner_of_the_window_or_the_screen_is_no_absolute_pointer() {
        for origin in [[0.0, 0.0], [80.0, 60.0]] {
            let mut pointer = MouseCapture { grab: Grab::Confined, origin: Some(origin), ..MouseCapture::new(false) };
            pointer.record_report([30.0, 20.0]);
            pointer.record_cursor([30.0, 20.0]);
            let mut events = Vec::new();
            let space = PointerSpace { screen: [800.0, 600.0], range: [800.0, 600.0] };
            pointer.take_motion([640.0, 480.0], || Some(space), &mut events);
            assert_eq!(events, [Event::MouseMoved([30.0, 20.0])]);
        }
    }

    #[test]
    fn a_duplicated_motion_counts_once() {
        let mut pointer = MouseCapture { grab: Grab::Confined, ..MouseCapture::new(true) };
        for x in [1.0, 1.0, 1.0, 1.0, 5.0, 5.0] {
            pointer.record_report([x, 0.0]);
        }
        let mut events = Vec::new();
        pointer.take_motion([640.0, 480.0], || None, &mut events);
        assert_eq!(events, [1.0, 1.0, 5.0].map(|x| Event::MouseMoved([x, 0.0])));
    }
}
