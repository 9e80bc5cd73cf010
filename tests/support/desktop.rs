//! A private X server for each test, with helpers to send input and take screenshots.

use super::{ChildProcess, TestUser, wait_for, wait_until};
use image::{Rgb, RgbImage};
use std::path::Path;
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub struct Desktop {
    pub user: TestUser,
    connection: RustConnection,
    manager: Option<ChildProcess>,
    server: Option<ChildProcess>,
}

impl Desktop {
    /// Starts an 800 × 600 desktop with no window manager.
    pub fn bare(user: TestUser, depth: u8, options: &[&str]) -> Self {
        let screen = format!("800x600x{depth}");
        let server = ChildProcess::start(
            user.program("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &screen])
                .args(options),
        );
        let display = wait_for("Xvfb", || server.stdout_so_far().strip_suffix('\n').map(|number| format!(":{number}")));
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        Self { user: user.with_env("DISPLAY", display), connection, manager: None, server: Some(server) }
    }

    pub fn managed(user: TestUser) -> Self {
        let mut desktop = Self::bare(user, 24, &[]);
        desktop.manager = Some(ChildProcess::start(desktop.user.program("openbox").args([
            "--sm-disable",
            "--startup",
            "touch ready",
        ])));
        wait_until("openbox", || desktop.user.path("ready").exists());
        desktop
    }

    /// Suspends the window manager, so that no new window appears or gets the keyboard until `action` returns.
    pub fn with_manager_stopped(&self, action: impl FnOnce()) {
        let manager = self.manager.as_ref().unwrap();
        manager.signal("STOP");
        action();
        manager.signal("CONT");
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        ChildProcess::start(self.user.program("xdotool").args(arguments.split_whitespace())).text()
    }

    /// Quits through the pause menu's last row, and returns the game's JSON summary.
    pub fn quit(&self, game: ChildProcess) -> serde_json::Value {
        self.xdotool("key Escape Up Return");
        game.json()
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

    /// Drops a file on a window, acting as the source in the XDND protocol.
    pub fn drop_file(&self, window: u32, path: &Path) {
        let connection = &self.connection;
        let atom = |name: &str| connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let source = connection.generate_id().unwrap();
        let root = connection.setup().roots[0].root;
        connection
            .create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())
            .unwrap();
        connection.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME).unwrap();
        let send = |kind, words: [u32; 4]| {
            let message =
                ClientMessageEvent::new(32, window, atom(kind), [source, words[0], words[1], words[2], words[3]]);
            connection.send_event(false, window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
        };
        send("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]);
        send("XdndPosition", [0, 0, CURRENT_TIME, atom("XdndActionCopy")]);
        let SelectionRequestEvent { requestor, selection, target, property, time, .. } =
            wait_for("the window to ask for the file", || {
                if let Event::SelectionRequest(request) = connection.poll_for_event().unwrap()? {
                    Some(request)
                } else {
                    None
                }
            });
        connection
            .change_property8(
                PropMode::REPLACE,
                requestor,
                property,
                target,
                format!("file://{}\r\n", path.display()).as_bytes(),
            )
            .unwrap();
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        connection.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
        send("XdndDrop", [0; 4]);
    }

    /// The window's contents, or `None` if it is gone or being resized.
    pub fn screenshot(&self, window: u32) -> Option<RgbImage> {
        let geometry = self.connection.get_geometry(window).unwrap().reply().ok()?;
        let width = geometry.width;
        let height = geometry.height;
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, width, height, !0).unwrap().reply().ok()?;
        let mut visuals = self.connection.setup().roots[0].allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.visual_id == image.visual)?;
        let stride = image.data.len() / usize::from(height);
        let bytes = if image.depth > 16 { 4 } else { 2 };
        Some(RgbImage::from_fn(width.into(), height.into(), |x, y| {
            let pixel = image.data[y as usize * stride + x as usize * bytes..][..bytes]
                .iter()
                .rfold(0, |pixel, &byte| pixel << 8 | u32::from(byte));
            Rgb([visual.red_mask, visual.green_mask, visual.blue_mask]
                .map(|mask| (f64::from(pixel & mask) / f64::from(mask) * 255.0).round() as u8))
        }))
    }

    #[track_caller]
    pub fn wait_to_see(&self, window: u32, what: &str, mut condition: impl FnMut(&RgbImage) -> bool) -> RgbImage {
        wait_for(what, || self.screenshot(window).filter(&mut condition))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.manager = None;
        // On SIGTERM, unlike SIGKILL, Xvfb removes its socket and lock file.
        if let Some(server) = self.server.take() {
            server.signal("TERM");
            server.finish();
        }
    }
}
