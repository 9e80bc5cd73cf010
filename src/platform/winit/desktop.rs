//! The window system of a desktop: X11, Wayland or Windows.
#![allow(unsafe_code)]

#[cfg(unix)]
use super::connection::Connection;
use super::window::DesktopWindow;
use super::{events, gl_window, softbuffer_presenter};
use crate::device::PixelFormat;
use crate::platform::backend::soft::{self, Presenter};
use crate::platform::backend::{Backend, BackendConfig};
use crate::platform::cascade::{FailureReach, GlPlatform, MachineInfo, Rung, RungFailure};
use crate::platform::{Event, Window, WindowRequest, WindowSystem};
#[cfg(unix)]
use crate::platform::{abandonable, environment, process};
use anyhow::anyhow;
use std::any::Any;
use std::mem::ManuallyDrop;
use std::time::Duration;
use winit::event_loop::EventLoop;

pub struct Desktop {
    pub event_loop: ManuallyDrop<EventLoop<()>>,
    pub server: DisplayServer,
    #[cfg(unix)]
    connection: Option<Connection>,
}

#[derive(Clone)]
pub enum DisplayServer {
    #[cfg(unix)]
    X11(std::rc::Rc<super::x11::X11Connection>),
    #[cfg(unix)]
    Wayland,
    #[cfg(windows)]
    Windows,
}

impl Desktop {
    /// Connects to the display server, which a process can do only once. An error says why there is no display.
    #[cfg(unix)]
    pub fn connect() -> Result<Self, String> {
        use winit::platform::{wayland::EventLoopBuilderExtWayland, x11::EventLoopBuilderExtX11};
        let mut builder = EventLoop::builder();
        let (server, keyboard_library) = if is_wayland_reachable() {
            builder.with_wayland();
            (DisplayServer::Wayland, c"libxkbcommon.so.0")
        } else {
            builder.with_x11();
            (DisplayServer::X11(super::x11::X11Connection::connect()?.into()), c"libxkbcommon-x11.so.0")
        };
        if !process::has_library(keyboard_library) {
            return Err(format!("the library {} is not installed", keyboard_library.to_string_lossy()));
        }
        // The game takes no text, and reading the compose table takes longer than the rest of connecting.
        let undo = environment::swap(&vec![("XCOMPOSEFILE", Some("/dev/null".into()))]);
        let event_loop = process::without_stderr(|| builder.build());
        let _ = undo.and_then(|undo| environment::swap(&undo));
        let event_loop = ManuallyDrop::new(event_loop.map_err(winit_error_text)?);
        Ok(Self { connection: Connection::watch(&event_loop), event_loop, server })
    }

    #[cfg(windows)]
    pub fn connect() -> Result<Self, String> {
        Ok(Self {
            event_loop: ManuallyDrop::new(EventLoop::new().map_err(winit_error_text)?),
            server: DisplayServer::Windows,
        })
    }

    /// The desktop's pixel format, or `None` if the game cannot draw in it.
    fn format(&self) -> Option<PixelFormat> {
        match &self.server {
            #[cfg(unix)]
            DisplayServer::X11(server) => server.desktop_format(),
            _ => Some(PixelFormat::X8R8G8B8),
        }
    }

    fn open_soft_window(&self, request: WindowRequest) -> anyhow::Result<(Box<dyn Window>, Box<dyn Presenter>)> {
        let window = DesktopWindow::create(self, request, None).map_err(|error| anyhow!("no window opens: {error}"))?;
        let presenter: Box<dyn Presenter> = match &self.server {
            #[cfg(unix)]
            DisplayServer::X11(server) => {
                Box::new(super::x11_presenter::X11Presenter::new(server.clone(), &window.handle)?)
            }
            _ => softbuffer_presenter::open(&window.handle)?,
        };
        Ok((Box::new(window), presenter))
    }
}

impl WindowSystem for Desktop {
    fn machine(&self) -> MachineInfo {
        let apis = match self.server {
            #[cfg(unix)]
            DisplayServer::X11(_) => vec![GlPlatform::Glx, GlPlatform::Egl],
            #[cfg(unix)]
            DisplayServer::Wayland => vec![GlPlatform::Egl],
            #[cfg(windows)]
            DisplayServer::Windows => vec![GlPlatform::Wgl, GlPlatform::Egl],
        };
        MachineInfo::with_display(self.format(), apis)
    }

    fn open(&self, rung: &Rung, config: BackendConfig) -> Result<Backend, RungFailure> {
        let format = rung
            .format
            .or(self.format())
            .ok_or_else(|| FailureReach::Rung.with_reason("the desktop has neither 15, 16 nor 24 bits of colour"))?;
        if let Some(route) = &rung.route {
            // On Wayland a swap would wait for ever while the window is hidden, so the window paces frames.
            let config = BackendConfig { vsync: config.vsync && !self.server.is_wayland(), ..config };
            return gl_window::open_backend(rung, route, format, self, config);
        }
        let target = config.is_for_window.then(|| self.open_soft_window(config.window)).transpose();
        Ok(soft::open(format, target.map_err(|error| FailureReach::Renderer.with_reason(error))?, config))
    }

    fn poll(&mut self, window: Option<&mut dyn Window>, timeout: Duration, events: &mut Vec<Event>) {
        let Some(window) = window.and_then(|window| (window as &mut dyn Any).downcast_mut::<DesktopWindow>()) else {
            return std::thread::sleep(timeout);
        };
        events::pump(&mut self.event_loop, window, timeout, events);
        if !self.is_disconnected() {
            window.after_events(events);
        }
    }

    fn close(&self, backend: Backend) {
        // Drivers crash or hang if they clean up with no server, and the process is about to end.
        if self.is_disconnected() {
            std::mem::forget(backend);
        }
    }

    #[cfg(unix)]
    fn abandons_calls(&self) -> bool {
        !self.server.is_wayland()
    }

    #[cfg(unix)]
    fn is_disconnected(&self) -> bool {
        self.connection.as_ref().is_some_and(Connection::is_lost)
    }

    fn has_display(&self) -> bool {
        true
    }

    fn has_gamepads(&self) -> bool {
        true
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if self.is_disconnected() {
            return;
        }
        // SAFETY: the event loop is not used again.
        let event_loop = unsafe { ManuallyDrop::take(&mut self.event_loop) };
        #[cfg(unix)]
        abandonable::run(|| drop(event_loop));
        #[cfg(windows)]
        drop(event_loop);
    }
}

impl DisplayServer {
    pub fn is_wayland(&self) -> bool {
        #[cfg(unix)]
        return matches!(self, DisplayServer::Wayland);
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
