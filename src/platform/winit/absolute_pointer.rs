//! Turns an absolute pointer's positions into motion. A VM's tablet, VNC, RDP and a pen all send positions, which winit
//! passes on as if they were a mouse's counts.

/// No mouse goes this far in one report, and a tablet's coordinates run to 32,767 or more.
const MIN_TABLET_COORDINATE: f32 = 2048.0;
/// A mouse soon sends a report under this on both axes, which as a position would be in the screen's very corner.
pub const MAX_SLOW_COUNTS: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct PointerSpace {
    /// The screen's size in pixels.
    pub screen: [f32; 2],
    /// How many of the device's units span the screen.
    pub range: [f32; 2],
}

#[derive(Default)]
pub struct AbsolutePointer {
    /// The last position in pixels, while the pointer is an absolute one.
    last: Option<([f32; 2], PointerSpace)>,
}

impl AbsolutePointer {
    /// Returns the motion that a raw report stands for. `is_at_cursor` says that the report equals the cursor's position
    /// on the screen, which is the only sign of a pointer that counts in pixels.
    pub fn motion(
        &mut self,
        report: [f32; 2],
        is_at_cursor: bool,
        find_space: impl FnOnce() -> Option<PointerSpace>,
    ) -> [f32; 2] {
        let largest = report[0].max(report[1]);
        let may_be_position = report[0].min(report[1]) >= 0.0 && largest >= MAX_SLOW_COUNTS;
        let last = self.last.take().filter(|_| may_be_position);
        let space = match last {
            Some((_, space)) => Some(space),
            None if may_be_position && (is_at_cursor || largest >= MIN_TABLET_COORDINATE) => find_space(),
            None => None,
        };
        let Some(space) = space else { return report };
        let position = [0, 1].map(|axis| report[axis] * space.screen[axis] / space.range[axis]);
        self.last = Some((position, space));
        let motion = last.map_or([0.0; 2], |(last, _)| [0, 1].map(|axis| position[axis] - last[axis]));
        // A pen that is put down elsewhere turns the view no more than a lifted mouse does.
        let has_jumped = (0..2).any(|axis| motion[axis].abs() > space.screen[axis] / 2.0);
        if has_jumped { [0.0; 2] } else { motion }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn motions(range: [f32; 2], reports: &[([f32; 2], bool)]) -> Vec<[f32; 2]> {
        let mut pointer = AbsolutePointer::default();
        let space = PointerSpace { screen: [1024.0, 512.0], range };
        reports.iter().map(|&(report, is_at_cursor)| pointer.motion(report, is_at_cursor, || Some(space))).collect()
    }

    #[test]
    fn a_tablet_moves_by_the_pixels_between_its_positions() {
        let reports = [[16384.0, 16384.0], [16416.0, 16384.0], [16096.0, 17024.0]].map(|report| (report, false));
        assert_eq!(motions([32768.0; 2], &reports), [[0.0, 0.0], [1.0, 0.0], [-10.0, 10.0]]);
    }

    #[test]
    fn a_pointer_that_counts_in_pixels_is_known_by_the_cursor_and_a_jump_turns_nothing() {
        let reports =
            [([300.0, 200.0], true), ([301.0, 198.0], false), ([900.0, 198.0], false), ([905.0, 198.0], true)];
        assert_eq!(motions([1024.0, 512.0], &reports), [[0.0, 0.0], [1.0, -2.0], [0.0, 0.0], [5.0, 0.0]]);
    }

    #[test]
    fn a_mouse_keeps_its_counts_even_after_a_tablet() {
        let counts = [[3.0, 1.0], [900.0, 40.0], [-3000.0, 5.0], [120.0, 0.0]];
        let reports: Vec<_> = [[20000.0, 9000.0]].iter().chain(&counts).map(|&report| (report, false)).collect();
        assert_eq!(motions([32768.0; 2], &reports)[1..], counts);
    }
}
