//! A stand-in for `libGL.so.1` that passes Mesa off as a graphics card with one fault, named by
//! `NIEBLA_FAULT`. Like a real card's driver, it is out of the way when software is asked for.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const RENDERER: u32 = 0x1F01;
const LINK_STATUS: u32 = 0x8B82;
const CONTEXT_LOST: u32 = 0x0507;
/// More `glGetError` calls than the test card makes, so that the loss comes during play.
const CHECKS_BEFORE_LOSS: u32 = 12;

#[link(name = "libGLX.so.0", modifiers = "+verbatim")]
unsafe extern "C" {
    fn glXGetProcAddressARB(name: *const c_char) -> *const c_void;
}

/// # Safety
/// `name` ends in a zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXGetProcAddress(name: *const c_char) -> *const c_void {
    // SAFETY: the caller's promise.
    let (wanted, real) = unsafe { (CStr::from_ptr(name).to_bytes(), glXGetProcAddressARB(name)) };
    if std::env::var_os("LIBGL_ALWAYS_SOFTWARE").is_some() {
        return real;
    }
    match (std::env::var("NIEBLA_FAULT").unwrap_or_default().as_str(), wanted) {
        (_, b"glGetString") => get_string as _,
        ("crash", b"glLinkProgram") => std::process::abort(),
        ("crash-once", b"glLinkProgram") if std::fs::File::create_new("crashed").is_ok() => std::process::abort(),
        ("hang", b"glFinish") => hang as _,
        ("shader", b"glGetProgramiv") => refuse_to_link as _,
        ("blank", b"glDrawArrays") => draw_nothing as _,
        ("lose-once", b"glGetError") if !std::fs::exists("lost").unwrap_or(false) => lose_context as _,
        ("lose-always", b"glGetError") => lose_context as _,
        _ => real,
    }
}

extern "C" fn get_string(name: u32) -> *const c_char {
    // SAFETY: this is `glGetString`'s signature.
    let real: extern "C" fn(u32) -> *const c_char =
        unsafe { std::mem::transmute(glXGetProcAddressARB(c"glGetString".as_ptr())) };
    if name == RENDERER { c"Pretend GPU".as_ptr() } else { real(name) }
}

extern "C" fn hang() {
    loop {
        std::thread::park();
    }
}

extern "C" fn refuse_to_link(_program: u32, name: u32, value: &mut i32) {
    *value = if name == LINK_STATUS { 0 } else { 1 };
}

extern "C" fn draw_nothing(_mode: u32, _first: i32, _count: i32) {}

extern "C" fn lose_context() -> u32 {
    static CHECKS: AtomicU32 = AtomicU32::new(1);
    let is_lost = CHECKS.fetch_add(1, Relaxed).is_multiple_of(CHECKS_BEFORE_LOSS) && std::fs::write("lost", "").is_ok();
    if is_lost { CONTEXT_LOST } else { 0 }
}
