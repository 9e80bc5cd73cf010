//! The size at which a window opens.

use crate::device::Size;
use crate::platform::video_request::DEFAULT_WINDOW_SIZE;

/// With no size asked for, the default one is enlarged by a whole number up to the desktop's `scale`. Any size shrinks,
/// keeping its shape, until it fits in `room`.
pub fn fitted(asked: Option<Size>, scale: f64, room: Option<Size>) -> Size {
    let Size { width, height } = asked.unwrap_or(DEFAULT_WINDOW_SIZE);
    let greatest_factor = room.map_or(f64::INFINITY, |room| {
        (f64::from(room.width) / f64::from(width)).min(f64::from(room.height) / f64::from(height))
    });
    let wanted_factor = if asked.is_some() { 1.0 } else { scale.round().min(greatest_factor.floor()).max(1.0) };
    let side = |pixels: u32| ((f64::from(pixels) * wanted_factor.min(greatest_factor)).round() as u32).max(1);
    Size::new(side(width), side(height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_size_follows_the_desktops_scale_as_far_as_the_monitor_lets_it() {
        for (scale, room, expected) in [
            (1.0, (3840, 2160), (640, 480)),
            (2.0, (3840, 2160), (1280, 960)),
            (1.5, (1024, 768), (640, 480)),
            (3.0, (1920, 1080), (1280, 960)),
            (2.0, (800, 450), (600, 450)),
        ] {
            assert_eq!(fitted(None, scale, Some(Size::new(room.0, room.1))), Size::new(expected.0, expected.1));
        }
    }

    #[test]
    fn a_size_that_is_asked_for_changes_only_to_fit() {
        let room = Some(Size::new(1024, 768));
        assert_eq!(fitted(Some(Size::new(501, 333)), 2.0, room), Size::new(501, 333));
        assert_eq!(fitted(Some(Size::new(1920, 1080)), 1.0, room), Size::new(1024, 576));
        assert_eq!(fitted(Some(Size::new(1920, 1080)), 1.0, None), Size::new(1920, 1080));
    }
}
