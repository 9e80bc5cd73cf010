//! The connection to the user's desktop.

use crate::device::PixelFormat;
use winit::event_loop::EventLoop;

pub struct Desktop {
    pub event_loop: EventLoop<()>,
    pub system: WindowSystem,
}

#[derive(Clone)]
pub enum WindowSystem {
    #[cfg(unix)]
    X11(std::rc::Rc<super::x11::X11Connection>),
    #[cfg(unix)]
    Wayland,
    #[cfg(windows)]
    Windows,
}

impl Desktop {
    /// Can be called only once in a process. An error says why there is no display.
    #[cfg(unix)]
    pub fn connect() -> Result<Self, String> {
        use winit::platform::{wayland::EventLoopBuilderExtWayland, x11::EventLoopBuilderExtX11};
        let mut builder = EventLoop::builder();
        let (system, keyboard_library) = if is_wayland_reachable() {
            builder.with_wayland();
            (WindowSystem::Wayland, c"libxkbcommon.so.0")
        } else {
            builder.with_x11();
            (WindowSystem::X11(super::x11::X11Connection::connect()?.into()), c"libxkbcommon-x11.so.0")
        };
        if !super::process::has_library(keyboard_library) {
            return Err(format!("the library {} is not installed", keyboard_library.to_string_lossy()));
        }
        // The game takes no text, and reading the compose table takes longer than the rest of connecting.
        let undo = super::process::swap_environment(vec![("XCOMPOSEFILE", Some("/dev/null".into()))]);
        let event_loop = super::without_stderr(|| builder.build());
        super::process::swap_environment(undo);
        Ok(Self { event_loop: event_loop.map_err(winit_error_text)?, system })
    }

    #[cfg(windows)]
    pub fn connect() -> Result<Self, String> {
        Ok(Self { event_loop: EventLoop::new().map_err(winit_error_text)?, system: WindowSystem::Windows })
    }

    /// The desktop's pixel format, or `None` if the game cannot draw in it.
    pub fn format(&self) -> Option<PixelFormat> {
        match &self.system {
            #[cfg(unix)]
            WindowSystem::X11(server) => server.desktop_format(),
            _ => Some(PixelFormat::X8R8G8B8),
        }
    }
}

impl WindowSystem {
    pub fn is_wayland(&self) -> bool {
        #[cfg(unix)]
        return matches!(self, WindowSystem::Wayland);
        #[cfg(not(unix))]
        false
    }
}

/// The error's text, without the location in winit's own source that it begins with.
pub fn winit_error_text(error: impl ToString) -> String {
    let text = error.to_string();
    let cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    cause.map_or(text.clone(), |(_, cause)| cause.into())
}

/// Whether a Wayland compositor is there. winit does not fall back to X11 if `WAYLAND_DISPLAY` is stale.
#[cfg(unix)]
fn is_wayland_reachable() -> bool {
    use std::env::var_os;
    let socket = |name| std::path::PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
    var_os("WAYLAND_SOCKET").is_some()
        || var_os("WAYLAND_DISPLAY").is_some_and(|name| std::os::unix::net::UnixStream::connect(socket(name)).is_ok())
}
