//! Printing from a windowed program. Windows opens no console for one, and does not connect it to its parent's either.

use std::fs::File;
use std::os::windows::io::IntoRawHandle;
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

const STREAMS: [(STD_HANDLE, &str); 3] =
    [(STD_INPUT_HANDLE, "CONIN$"), (STD_OUTPUT_HANDLE, "CONOUT$"), (STD_ERROR_HANDLE, "CONOUT$")];

/// Connects each standard stream that is not redirected to the parent's console, if the parent has one.
pub fn attach_to_parent() {
    // Attaching may replace every handle, even one that cmd.exe has redirected.
    let redirections = STREAMS.map(|(stream, _)| open_handle(stream));
    // SAFETY: the call takes a plain value.
    if unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } == 0 {
        return;
    }
    for ((stream, device), redirection) in STREAMS.into_iter().zip(redirections) {
        let open_console = || File::options().read(true).write(true).open(device).ok().map(File::into_raw_handle);
        if let Some(handle) = redirection.or_else(open_console) {
            // SAFETY: the handle is open, and nothing closes it.
            unsafe { SetStdHandle(stream, handle) };
        }
    }
}

pub fn has_stderr() -> bool {
    open_handle(STD_ERROR_HANDLE).is_some()
}

/// A stream's handle, if it leads anywhere. A windowed program may be given null, or a value that is no handle at all.
fn open_handle(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: both calls accept any value.
    unsafe { Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN) }
}
