//! A private X server for each test, with helpers to send input and take screenshots.

use super::images::{ImageDifference, has_crosshair};
use super::{ChildProcess, TestUser, wait_for, wait_until};
use image::{Rgb, RgbImage};
use std::path::Path;
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::screensaver::{self, ConnectionExt as _};
use x11rb::protocol::xproto::*;
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// An empty room in which the player starts 20 units south of the middle, facing north.
pub const RANGE_GRID: &str = "cell 60\nmap\n0\nplayer 0 -20 0\n";
/// On a slow machine the offer of a speed-up would add a row to the menus, and a toast to the image.
pub const NO_SPEED_UP_OFFER: &str = "[picture]\noffer_help = false\n";

pub struct TestDesktop {
    pub user: TestUser,
    connection: RustConnection,
    manager: Option<ChildProcess>,
    server: Option<ChildProcess>,
}

impl TestDesktop {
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

    /// Starts a managed desktop whose user has `range.grid`, and these settings.
    pub fn for_playing(settings: &str) -> Self {
        let user = TestUser::new();
        user.write("range.grid", RANGE_GRID);
        user.write("home/settings.toml", format!("{NO_SPEED_UP_OFFER}{settings}"));
        Self::managed(user)
    }

    /// Starts a game, and returns it with its window once the crosshair shows.
    pub fn start_game(&self, arguments: &str) -> (ChildProcess, u32) {
        let game = self.user.start(&format!("{arguments} --json"));
        let window = self.game_window();
        self.wait_to_see(window, "the first frame", has_crosshair);
        (game, window)
    }

    /// Suspends the window manager, so that no new window appears or gets the keyboard until `action` returns.
    pub fn with_manager_stopped(&self, action: impl FnOnce()) {
        let manager = self.manager.as_ref().unwrap();
        manager.signal("STOP");
        action();
        manager.signal("CONT");
    }

    pub fn kill_server(&self) {
        self.server.as_ref().unwrap().signal("TERM");
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        ChildProcess::start(self.user.program("xdotool").args(arguments.split_whitespace())).text()
    }

    /// Taps keys, named as xdotool names them. Each comes up at once, so that no menu takes it for held and repeats it.
    pub fn tap(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Presses a key, and leaves it down. Returns once the picture has changed by more than the HUD's clock changes it.
    #[track_caller]
    pub fn press_until_the_view_moves(&self, window: u32, key: &str) {
        let before = self.wait_to_see(window, "a frame", |_| true);
        self.xdotool(&format!("keydown {key}"));
        self.wait_to_see(window, "movement", |now| ImageDifference::between(&before, now).mean > 1.0);
    }

    /// Moves the pointer as VNC or a tablet does, by naming its position on the desktop.
    pub fn point_at(&self, x: i16, y: i16) {
        const ABSOLUTE: u8 = 0;
        let root = self.connection.setup().roots[0].root;
        let request = self.connection.xtest_fake_input(MOTION_NOTIFY_EVENT, ABSOLUTE, CURRENT_TIME, root, x, y, 0);
        request.unwrap().check().unwrap();
    }

    pub fn set_screen_saver_timeout(&self, seconds: i16) {
        self.connection.set_screen_saver(seconds, 0, Blanking::PREFERRED, Exposures::ALLOWED).unwrap().check().unwrap();
    }

    /// Whether the screen saver is on, and the milliseconds since the last input.
    pub fn screen_saver_state(&self) -> (bool, u32) {
        let root = self.connection.setup().roots[0].root;
        let info = self.connection.screensaver_query_info(root).unwrap().reply().unwrap();
        (screensaver::State::from(info.state) == screensaver::State::ON, info.ms_since_user_input)
    }

    /// Sends the pointer to the desktop's corner, and returns whether something has kept it from getting there.
    pub fn is_pointer_confined(&self) -> bool {
        let root = self.connection.setup().roots[0].root;
        self.connection.warp_pointer(x11rb::NONE, root, 0, 0, 0, 0, 0, 0).unwrap();
        let pointer = self.connection.query_pointer(root).unwrap().reply().unwrap();
        (pointer.root_x, pointer.root_y) != (0, 0)
    }

    /// Quits through the pause menu's last row, and returns the game's JSON summary.
    pub fn quit(&self, game: ChildProcess) -> serde_json::Value {
        self.tap("Escape Up Return");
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

impl Drop for TestDesktop {
    fn drop(&mut self) {
        self.manager = None;
        // On SIGTERM, unlike SIGKILL, Xvfb removes its socket and lock file.
        if let Some(server) = self.server.take() {
            server.signal("TERM");
            server.finish();
        }
    }
}
