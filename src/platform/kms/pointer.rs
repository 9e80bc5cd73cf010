//! Turns the axes of a mouse, a touchpad or a tablet into motion.

use evdev::{AbsoluteAxisCode, EventSummary, KeyCode, RelativeAxisCode, SynchronizationCode};

/// A stroke across a whole touchpad counts as this much of a mouse's motion.
const TOUCHPAD_COUNTS: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerMotion {
    /// Motion in a mouse's counts.
    By([f32; 2]),
    /// An absolute pointer's position, and its motion, each as a fraction of the screen.
    To { position: [f32; 2], by: [f32; 2] },
}

#[derive(Clone, Copy, Debug)]
pub struct AbsoluteAxes {
    pub minimum: [f32; 2],
    pub span: [f32; 2],
    /// The axes' values, which a device reports only when they change.
    pub values: [f32; 2],
    pub is_touchpad: bool,
}

pub struct Pointer {
    axes: Option<AbsoluteAxes>,
    counts: [f32; 2],
    /// The values at the last report, unless a finger or a pen has been put down since.
    last_values: Option<[f32; 2]>,
    has_moved: bool,
}

impl Pointer {
    pub fn new(axes: Option<AbsoluteAxes>) -> Self {
        Self { axes, counts: [0.0; 2], last_values: None, has_moved: false }
    }

    /// Gives the motion at the end of each report that has any.
    pub fn handle(&mut self, event: &EventSummary) -> Option<PointerMotion> {
        match *event {
            EventSummary::RelativeAxis(_, RelativeAxisCode(axis @ (0 | 1)), counts) => {
                self.counts[usize::from(axis)] += counts as f32;
            }
            EventSummary::AbsoluteAxis(_, AbsoluteAxisCode(axis @ (0 | 1)), value) => {
                self.axes.as_mut()?.values[usize::from(axis)] = value as f32;
                self.has_moved = true;
            }
            EventSummary::Key(_, KeyCode::BTN_TOUCH | KeyCode::BTN_TOOL_FINGER | KeyCode::BTN_TOOL_PEN, _) => {
                self.last_values = None;
            }
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => return self.finish_report(),
            _ => {}
        }
        None
    }

    fn finish_report(&mut self) -> Option<PointerMotion> {
        let counts = std::mem::take(&mut self.counts);
        let Some(axes) = self.axes.filter(|_| std::mem::take(&mut self.has_moved)) else {
            return (counts != [0.0; 2]).then_some(PointerMotion::By(counts));
        };
        let last = self.last_values.replace(axes.values).unwrap_or(axes.values);
        let moved = |axis: usize| axes.values[axis] - last[axis];
        Some(match axes.is_touchpad {
            true => PointerMotion::By([0, 1].map(|axis| moved(axis) * TOUCHPAD_COUNTS / axes.span[0])),
            false => PointerMotion::To {
                position: [0, 1].map(|axis| (axes.values[axis] - axes.minimum[axis]) / axes.span[axis]),
                by: [0, 1].map(|axis| moved(axis) / axes.span[axis]),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use evdev::{EventType, InputEvent};

    const REPORT: (EventType, u16, i32) = (EventType::SYNCHRONIZATION, 0, 0);

    fn motions(axes: Option<AbsoluteAxes>, events: &[(EventType, u16, i32)]) -> Vec<PointerMotion> {
        let mut pointer = Pointer::new(axes);
        let events = events.iter().map(|&(kind, code, value)| InputEvent::new(kind.0, code, value).destructure());
        events.filter_map(|event| pointer.handle(&event)).collect()
    }

    fn axes(is_touchpad: bool) -> Option<AbsoluteAxes> {
        Some(AbsoluteAxes { minimum: [1000.0; 2], span: [4000.0, 2000.0], values: [1000.0, 2000.0], is_touchpad })
    }

    #[test]
    fn a_mouse_moves_once_for_each_report() {
        let events = [(EventType::RELATIVE, 0, 3), (EventType::RELATIVE, 1, -2), REPORT, REPORT];
        assert_eq!(motions(None, &events), [PointerMotion::By([3.0, -2.0])]);
    }

    #[test]
    fn a_finger_that_is_put_down_elsewhere_moves_nothing() {
        let x = |value| (EventType::ABSOLUTE, 0, value);
        let touch = (EventType::KEY, KeyCode::BTN_TOUCH.0, 1);
        let events = [x(2000), REPORT, x(2400), REPORT, touch, x(4900), REPORT, x(4860), REPORT];
        assert_eq!(motions(axes(true), &events), [0.0, 100.0, 0.0, -10.0].map(|x| PointerMotion::By([x, 0.0])));
    }

    #[test]
    fn a_tablet_points_at_a_place() {
        let events = [(EventType::ABSOLUTE, 0, 2000), REPORT, (EventType::ABSOLUTE, 0, 4000), REPORT];
        assert_eq!(motions(axes(false), &events)[1], PointerMotion::To { position: [0.75, 0.5], by: [0.5, 0.0] });
    }
}
