//! Settings of the whole process: the timer's resolution, and how a trial child ends.

use std::fs::File;
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::{io, sync::mpsc, thread};
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, SetStdHandle};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, TerminateProcess};

/// Before Windows 10, a sleep otherwise ends on a step of 15.6 ms, which is longer than a tick.
pub fn request_millisecond_timer() {
    // SAFETY: the call takes a plain value. Windows withdraws the request when the process ends.
    unsafe { timeBeginPeriod(1) };
}

/// Makes a crash or a missing DLL end the process at once, where Windows would wait for a click.
pub fn suppress_error_dialogs() {
    // SAFETY: the call takes a plain value.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Ends the process when the other end of stdin closes, as it does however the parent ends.
///
/// A job object would not do: Windows 7 refuses one to a process that is in a job already, as a launcher's child may be.
pub fn exit_when_stdin_closes() {
    // A DLL's start-up code asks about the standard handles, and would wait for ever behind a read of one.
    // SAFETY: the handle is this process's stdin, which nothing else reads, and the table forgets it.
    let mut pipe = unsafe {
        let pipe = File::from_raw_handle(io::stdin().as_raw_handle());
        SetStdHandle(STD_INPUT_HANDLE, std::ptr::null_mut());
        pipe
    };
    let (started, has_started) = mpsc::channel::<()>();
    thread::spawn(move || {
        drop(started);
        let _ = io::copy(&mut pipe, &mut io::sink());
        // SAFETY: the call takes plain values. Unlike `exit`, it waits for no lock that a hung driver may hold.
        unsafe { TerminateProcess(GetCurrentProcess(), 1) };
    });
    // No thread can start while a DLL is being loaded, so this one must be running before a driver's is.
    let _ = has_started.recv();
}
