//! Watches the connection to the X server or the Wayland compositor, so that its loss does not end the process.
//!
//! Xlib calls `exit` once its handler for a broken connection returns. From version 1.7 it can be told not to, but Mesa
//! then draws with a window size that it never received, and crashes. So the handler abandons the call instead.
#![allow(unsafe_code)]

use crate::platform::display_connection::Disconnected;
use crate::platform::{abandonable, print_to_stderr, process};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::os::fd::RawFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use winit::event_loop::EventLoop;

const XLIB: &CStr = c"libX11.so.6";
const WAYLAND: &CStr = c"libwayland-client.so.0";

static HAS_XLIB_FAILED: AtomicBool = AtomicBool::new(false);

type GetSocket = unsafe extern "C" fn(*mut c_void) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn(*mut c_void) -> c_int) -> *mut c_void;
type SetExitHandler = unsafe extern "C" fn(*mut c_void, extern "C" fn(*mut c_void, *mut c_void), *mut c_void);

/// A watch on the display server's socket, valid for as long as the event loop that it was made for.
pub struct Connection {
    socket: RawFd,
    is_lost: Cell<bool>,
}

impl Connection {
    /// Gives `None` if the library that winit uses is not found under its usual name.
    pub fn watch(event_loop: &EventLoop<()>) -> Option<Self> {
        // SAFETY: each type is that of the function named, and each display is open and of that function's library.
        let socket = unsafe {
            match event_loop.display_handle().ok()?.as_raw() {
                RawDisplayHandle::Xlib(handle) => {
                    let display = handle.display?.as_ptr();
                    function::<SetErrorHandler>(XLIB, c"XSetIOErrorHandler")?(handle_xlib_error);
                    // This serves a driver's own thread, which has no call to abandon.
                    if let Some(set_exit_handler) = function::<SetExitHandler>(XLIB, c"XSetIOErrorExitHandler") {
                        set_exit_handler(display, do_not_exit, std::ptr::null_mut());
                    }
                    function::<GetSocket>(XLIB, c"XConnectionNumber")?(display)
                }
                RawDisplayHandle::Wayland(handle) => {
                    function::<GetSocket>(WAYLAND, c"wl_display_get_fd")?(handle.display.as_ptr())
                }
                _ => return None,
            }
        };
        Some(Self { socket, is_lost: Cell::new(false) })
    }

    pub fn is_lost(&self) -> bool {
        // A hang-up or an error is reported without being asked for. TCP reports only that the peer has closed its half.
        let has_hung_up = || process::poll_descriptor(self.socket, libc::POLLRDHUP, Duration::ZERO) != 0;
        self.is_lost.set(self.is_lost.get() || HAS_XLIB_FAILED.load(Ordering::Relaxed) || has_hung_up());
        self.is_lost.get()
    }
}

extern "C" fn handle_xlib_error(_display: *mut c_void) -> c_int {
    HAS_XLIB_FAILED.store(true, Ordering::Relaxed);
    // SAFETY: no Xlib call is made within a thread scope. With the flag set, the window, the device and the event loop
    // are leaked unused.
    unsafe { abandonable::abandon() };
    print_to_stderr(Disconnected);
    0
}

extern "C" fn do_not_exit(_display: *mut c_void, _data: *mut c_void) {}

/// Finds a function in a library that is already loaded.
///
/// # Safety
///
/// `F` must be a pointer to a function of that one's type.
unsafe fn function<F: Copy>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: both names end in a zero, and the library is never closed. The caller vouches for the type.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let address = (!library.is_null()).then(|| libc::dlsym(library, name.as_ptr()))?;
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use std::os::fd::AsRawFd;

    #[test]
    fn a_connection_is_lost_when_the_server_closes_it_even_with_events_unread() {
        let (client, mut server) = std::os::unix::net::UnixStream::pair().unwrap();
        let connection = Connection { socket: client.as_raw_fd(), is_lost: Cell::new(false) };
        server.write_all(b"event").unwrap();
        assert!(!connection.is_lost());
        server.shutdown(std::net::Shutdown::Write).unwrap();
        assert!(connection.is_lost());
    }
}
