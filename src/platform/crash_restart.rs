//! A guard that lets a known-good driver be loaded with no trial in a child, which would load it twice. If the driver
//! crashes, hangs or fails after all, the program restarts and tries each rung in a child.
#![allow(unsafe_code)]

use std::ffi::{CString, OsString, c_char, c_int};
use std::os::unix::ffi::OsStringExt;
use std::sync::OnceLock;
use std::time::Duration;

const CAREFUL_VARIABLE: &str = "NIEBLA_CAREFUL";
const CRASH_SIGNALS: [c_int; 6] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGABRT, libc::SIGALRM];

/// The addresses of the program's path, its arguments and its environment, made while it is safe to allocate.
static EXECVE_ARGUMENTS: OnceLock<[usize; 3]> = OnceLock::new();

/// Restarts the program on a crash or a timeout, until dropped. Holds the signals' previous actions.
pub struct CrashRestartGuard([libc::sigaction; CRASH_SIGNALS.len()]);

fn leak_c_string(text: OsString) -> *const c_char {
    CString::new(text.into_vec()).unwrap_or_default().into_raw()
}

fn leak_c_string_list(texts: impl Iterator<Item = OsString>) -> usize {
    texts.map(leak_c_string).chain([std::ptr::null()]).collect::<Vec<_>>().leak().as_ptr() as usize
}

extern "C" fn restart(_signal: c_int) {
    // SAFETY: all these calls may be made in a signal's handler. The lists end in null, and are never freed.
    unsafe {
        libc::alarm(0);
        // A driver's thread blocks signals, and the new program would inherit that.
        libc::sigprocmask(libc::SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut());
        if let Some(&[path, arguments, environment]) = EXECVE_ARGUMENTS.get() {
            libc::execve(path as _, arguments as _, environment as _);
        }
        libc::_exit(1);
    }
}

impl CrashRestartGuard {
    /// Call only while a restart would lose nothing. Returns `None` on a second call, and after a restart.
    pub fn arm(time_limit: Duration) -> Option<Self> {
        let path = std::env::current_exe().ok().filter(|_| std::env::var_os(CAREFUL_VARIABLE).is_none())?;
        let variables = std::env::vars_os().chain([(CAREFUL_VARIABLE.into(), "1".into())]);
        let environment = leak_c_string_list(variables.map(|(name, value)| [name, value].join("=".as_ref())));
        EXECVE_ARGUMENTS
            .set([leak_c_string(path.into()) as usize, leak_c_string_list(std::env::args_os()), environment])
            .ok()?;
        // SAFETY: zeros are a valid `sigaction`, and the handler does only what a handler may.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = restart as extern "C" fn(c_int) as usize;
            action.sa_flags = libc::SA_ONSTACK;
            let previous = CRASH_SIGNALS.map(|signal| {
                let mut previous = std::mem::zeroed();
                libc::sigaction(signal, &action, &mut previous);
                previous
            });
            libc::alarm(time_limit.as_secs_f32().ceil() as u32);
            Some(Self(previous))
        }
    }

    pub fn restart_now(self) {
        restart(0);
    }
}

impl Drop for CrashRestartGuard {
    fn drop(&mut self) {
        // SAFETY: each action is one that the system gave.
        unsafe {
            libc::alarm(0);
            CRASH_SIGNALS
                .iter()
                .zip(&self.0)
                .for_each(|(&signal, previous)| _ = libc::sigaction(signal, previous, std::ptr::null_mut()));
        }
    }
}
