//! What `Video` needs of a window system and of its window.

use super::backend::{Backend, BackendConfig};
use super::cascade::{MachineInfo, Rung, RungFailure};
use super::{Event, WindowRequest};
use crate::device::Size;
use crate::input::Key;
use std::any::Any;
use std::io;
use std::process::Stdio;
use std::time::Duration;

/// A source of windows, graphics devices and input. It must outlive every backend that it opens.
pub trait WindowSystem {
    /// The facts from which the cascade lists its rungs.
    fn machine(&self) -> MachineInfo;

    /// Opens a rung in this process. The backend's window, if it has one, is not shown yet.
    fn open(&self, rung: &Rung, config: BackendConfig) -> Result<Backend, RungFailure>;

    /// What a trial child gets as its stdin. On Windows it ends when a pipe there closes, and so with its parent.
    fn trial_stdin(&self) -> io::Result<Stdio> {
        Ok(Stdio::piped())
    }

    /// What the user could do so that the graphics card can be used, if the system knows.
    fn missing_card_permission(&self) -> Option<String> {
        None
    }

    /// Disposes of a backend that this system opened, even if the display is gone.
    fn close(&self, backend: Backend) {
        drop(backend);
    }

    /// Appends the pending events, waiting up to `timeout` for one. `window` is the one shown, which this system opened.
    fn poll(&mut self, window: Option<&mut dyn Window>, timeout: Duration, events: &mut Vec<Event>);

    /// False if frames can only be read back.
    fn has_display(&self) -> bool;

    /// Whether controllers are to be read through SDL.
    fn has_gamepads(&self) -> bool;

    /// False if the picture always fills one monitor, which is chosen as the backend opens.
    fn has_windows(&self) -> bool {
        true
    }

    /// Whether a call may be abandoned when the display goes, and so must be made through `abandonable::run`.
    #[cfg(unix)]
    fn abandons_calls(&self) -> bool {
        false
    }

    /// True for good once the display is gone, as when its server dies. Only `close` may be called after that.
    fn is_disconnected(&self) -> bool {
        false
    }
}

/// The defaults suit a window that is alone on its one monitor.
pub trait Window: Any {
    /// What was last asked of the window, by the program or by the user's Alt+Enter.
    fn request(&self) -> WindowRequest;

    fn size(&self) -> Size;

    fn show(&mut self);

    fn reconfigure(&mut self, request: WindowRequest);

    /// The mouse is captured only while the window also has the focus.
    fn capture_mouse(&mut self, is_wanted: bool);

    /// The size that the window took when it was last shown or reconfigured. Any other is the user's doing.
    fn opening_size(&self) -> Size {
        self.request().size_or_default()
    }

    fn hold_off_screen_saver(&mut self, _is_wanted: bool) {}

    /// The cursor's position, where the window system shows none itself.
    fn cursor_to_draw(&self) -> Option<[f32; 2]> {
        None
    }

    fn set_title(&mut self, _title: &str) {}

    fn monitor_count(&self) -> usize {
        1
    }

    /// The monitor's refresh rate, in hertz.
    fn refresh_rate(&self) -> Option<f32> {
        None
    }

    /// The character printed on a key in the user's layout.
    fn key_label(&self, _key: Key) -> Option<char> {
        None
    }

    /// False while the window is hidden, or is not ready for another frame.
    fn can_show_frame(&self) -> bool {
        true
    }

    /// Called before a frame is presented with vsync, for a window that paces frames itself.
    fn request_frame_callback(&mut self) {}
}
