//! Desktops of the tests' own, and a user's hands and eyes on them.

use super::{Running, User, wait_for, wait_until};
use image::{Rgb, RgbImage};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

pub struct Desktop {
    pub user: User,
    connection: RustConnection,
    manager: Option<Running>,
    server: Option<Running>,
}

impl Desktop {
    /// 800 × 600, with no window manager.
    pub fn bare(user: User, depth: u8, options: &[&str]) -> Self {
        let screen = format!("800x600x{depth}");
        let server = Running::start(
            user.program("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &screen])
                .args(options),
        );
        let display = wait_for("Xvfb", || server.stdout_so_far().strip_suffix('\n').map(|number| format!(":{number}")));
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        Self { user: user.with("DISPLAY", display), connection, manager: None, server: Some(server) }
    }

    pub fn managed(user: User) -> Self {
        let mut desktop = Self::bare(user, 24, &[]);
        desktop.manager =
            Some(Running::start(desktop.user.program("openbox").args(["--sm-disable", "--startup", "touch ready"])));
        wait_until("openbox", || desktop.user.path("ready").exists());
        desktop
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        Running::start(self.user.program("xdotool").args(arguments.split_whitespace())).text()
    }

    /// Waits for the window that has the keyboard to be the game's.
    pub fn game_window(&self) -> u32 {
        wait_for("the game's window", || {
            let window = self.connection.get_input_focus().unwrap().reply().unwrap().focus;
            let class = self
                .connection
                .get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 64)
                .unwrap()
                .reply()
                .ok()?;
            class.value.starts_with(b"niebla").then_some(window)
        })
    }

    /// What the window shows, unless it is changing size just now.
    pub fn look_at(&self, window: u32) -> Option<RgbImage> {
        let geometry = self.connection.get_geometry(window).unwrap().reply().ok()?;
        let (width, height) = (geometry.width, geometry.height);
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, width, height, !0).unwrap().reply().ok()?;
        let mut visuals = self.connection.setup().roots[0].allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.visual_id == image.visual)?;
        let (stride, bytes) = (image.data.len() / usize::from(height), if image.depth > 16 { 4 } else { 2 });
        Some(RgbImage::from_fn(width.into(), height.into(), |x, y| {
            let pixel = image.data[y as usize * stride + x as usize * bytes..][..bytes]
                .iter()
                .rfold(0, |pixel, &byte| pixel << 8 | u32::from(byte));
            Rgb([visual.red_mask, visual.green_mask, visual.blue_mask]
                .map(|mask| (f64::from(pixel & mask) / f64::from(mask) * 255.0).round() as u8))
        }))
    }

    #[track_caller]
    pub fn wait_to_see(&self, window: u32, what: &str, mut holds: impl FnMut(&RgbImage) -> bool) -> RgbImage {
        wait_for(what, || self.look_at(window).filter(&mut holds))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.manager = None;
        // Asked to leave, it removes its socket and its lock.
        if let Some(server) = self.server.take() {
            server.signal("TERM");
            server.finish();
        }
    }
}
