//! The virtual terminal that the game runs on: switching to and from it, and its keyboard layout.
#![allow(unsafe_code)]

use signal_hook::consts::{SIGUSR1, SIGUSR2};
use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

// The requests and their arguments, from linux/vt.h and linux/kd.h.
const VT_SETMODE: u32 = 0x5602;
const VT_GETSTATE: u32 = 0x5603;
const VT_RELDISP: u32 = 0x5605;
const VT_ACTIVATE: u32 = 0x5606;
const KDGKBENT: u32 = 0x4B46;
const VT_PROCESS: u8 = 1;
const ALLOW_RELEASE: usize = 1;
const ACKNOWLEDGE_ACQUIRE: usize = 2;
const KT_LATIN: u8 = 0;
const KT_LETTER: u8 = 11;

const MAX_SWITCH_TIME: Duration = Duration::from_secs(2);

#[repr(C)]
#[derive(Default)]
struct VtMode {
    mode: u8,
    waits_on_write: u8,
    release_signal: i16,
    acquire_signal: i16,
    unused_signal: i16,
}

#[repr(C)]
struct KeymapEntry {
    table: u8,
    keycode: u8,
    value: u16,
}

pub struct Terminal {
    file: File,
    number: u16,
    is_asked_to_release: Arc<AtomicBool>,
}

/// Whether the process was started from a virtual terminal, and not from a desktop's terminal or over a network.
pub fn is_on_virtual_terminal() -> bool {
    File::open("/dev/tty").is_ok_and(|file| active_number(&file).is_some())
}

fn active_number(file: &File) -> Option<u16> {
    let mut state = [0_u16; 3];
    // SAFETY: the request fills three 16-bit numbers.
    (unsafe { libc::ioctl(file.as_raw_fd(), VT_GETSTATE as _, &mut state) } == 0).then_some(state[0])
}

impl Terminal {
    /// Opens the process's own virtual terminal, or if it has none, the one in view, which only root may.
    pub fn open() -> Option<Self> {
        ["/dev/tty", "/dev/tty0"].into_iter().find_map(|path| {
            let file = File::open(path).ok().filter(|file| active_number(file).is_some())?;
            let mut device = 0_u32;
            // SAFETY: the request fills one 32-bit number.
            unsafe { libc::ioctl(file.as_raw_fd(), libc::TIOCGDEV, &mut device) };
            Some(Self { file, number: (device & 0xFF) as u16, is_asked_to_release: Arc::default() })
        })
    }

    pub fn is_in_view(&self) -> bool {
        active_number(&self.file) == Some(self.number)
    }

    /// Returns whether this terminal has come into view.
    pub fn bring_into_view(&self) -> bool {
        let start = Instant::now();
        self.switch_to(self.number);
        while !self.is_in_view() && start.elapsed() < MAX_SWITCH_TIME {
            std::thread::sleep(Duration::from_millis(10));
        }
        self.is_in_view()
    }

    pub fn switch_to(&self, number: u16) {
        self.request(VT_ACTIVATE, number.into());
    }

    /// Makes the kernel ask before it switches away. It stops asking by itself if the process dies.
    pub fn take_over_switching(&self) -> io::Result<()> {
        signal_hook::flag::register(SIGUSR1, Arc::clone(&self.is_asked_to_release))?;
        // The second signal needs a handler only so that it does not kill the process.
        signal_hook::flag::register(SIGUSR2, Arc::default())?;
        let [release_signal, acquire_signal] = [SIGUSR1, SIGUSR2].map(|signal: c_int| signal as i16);
        self.set_mode(&VtMode { mode: VT_PROCESS, release_signal, acquire_signal, ..VtMode::default() })
    }

    pub fn take_release_request(&self) -> bool {
        self.is_asked_to_release.swap(false, Ordering::Relaxed)
    }

    pub fn allow_release(&self) {
        self.request(VT_RELDISP, ALLOW_RELEASE);
    }

    pub fn acknowledge_return(&self) {
        self.request(VT_RELDISP, ACKNOWLEDGE_ACQUIRE);
    }

    /// The character that a key types with no modifier, where that is in Latin-1.
    pub fn key_label(&self, keycode: u32) -> Option<char> {
        let mut entry = KeymapEntry { table: 0, keycode: keycode.try_into().ok()?, value: 0 };
        // SAFETY: the request reads and fills one entry.
        let is_known = unsafe { libc::ioctl(self.file.as_raw_fd(), KDGKBENT as _, &mut entry) } == 0;
        let [kind, character] = entry.value.to_be_bytes();
        (is_known && [KT_LATIN, KT_LETTER].contains(&kind)).then_some(character.into())
    }

    fn set_mode(&self, mode: &VtMode) -> io::Result<()> {
        // SAFETY: the request reads one mode.
        match unsafe { libc::ioctl(self.file.as_raw_fd(), VT_SETMODE as _, mode) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }

    fn request(&self, request: u32, argument: usize) {
        // SAFETY: only requests that take a plain number come here.
        unsafe { libc::ioctl(self.file.as_raw_fd(), request as _, argument) };
    }

    /// Gives switching back to the kernel, and drops what was typed before the keyboard was grabbed.
    pub fn hand_back(&self) {
        let _ = self.set_mode(&VtMode::default());
        let terminal = self.file.as_raw_fd();
        // SAFETY: the calls take plain values.
        unsafe {
            // A job in the background would be stopped for this.
            if libc::tcgetpgrp(terminal) == libc::getpgrp() {
                libc::tcflush(terminal, libc::TCIFLUSH);
            }
        }
    }
}
