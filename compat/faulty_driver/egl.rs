//! An EGL 1.4 driver, whose `eglGetProcAddress` gives none of GL's core functions.

use libloading::Library;
use std::ffi::{CStr, c_char, c_void};
use std::sync::LazyLock;

/// The test links Mesa's own library under this name.
// SAFETY: that library may be loaded at any time.
static REAL_EGL: LazyLock<Library> = LazyLock::new(|| unsafe { Library::new("libreal-egl.so") }.unwrap());

/// glutin asks this for each EGL function that the stand-in does not export.
///
/// # Safety
/// `name` ends in a zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn eglGetProcAddress(name: *const c_char) -> *const c_void {
    // SAFETY: the caller's promise, and the function's signature.
    unsafe {
        let wanted = CStr::from_ptr(name).to_bytes();
        let has_vendor_suffix = wanted.iter().rev().take(2).all(u8::is_ascii_uppercase);
        if wanted.starts_with(b"gl") && !has_vendor_suffix {
            return std::ptr::null();
        }
        REAL_EGL.get::<extern "C" fn(*const c_char) -> *const c_void>(b"eglGetProcAddress").unwrap()(name)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn eglInitialize(display: *mut c_void, major: &mut i32, minor: &mut i32) -> u32 {
    type Initialize = extern "C" fn(*mut c_void, &mut i32, &mut i32) -> u32;
    // SAFETY: this is the function's signature.
    let succeeded = unsafe { REAL_EGL.get::<Initialize>(b"eglInitialize") }.unwrap()(display, major, minor);
    *minor = 4;
    succeeded
}
