//! A stand-in for the 32-bit `libGL.so.1` beneath Wine. Like an Intel HD 3000's driver, it refuses any context whose
//! attributes name a profile. It leaves a file called `refused` when it does, and then hangs if there is one called `hang`.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};

const PROFILE_MASK: i32 = 0x9126;
const CREATE_CONTEXT: &CStr = c"glXCreateContextAttribsARB";

type Handle = *mut c_void;
type CreateContext = unsafe extern "C" fn(Handle, Handle, Handle, i32, *const i32) -> Handle;

#[link(name = "libGLX.so.0", modifiers = "+verbatim")]
unsafe extern "C" {
    fn glXGetProcAddress(name: *const c_char) -> *const c_void;
}

/// # Safety
/// `name` ends in a zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXGetProcAddressARB(name: *const c_char) -> *const c_void {
    // SAFETY: the caller's promise.
    unsafe { if CStr::from_ptr(name) == CREATE_CONTEXT { create_context as _ } else { glXGetProcAddress(name) } }
}

unsafe extern "C" fn create_context(
    display: Handle,
    config: Handle,
    shared: Handle,
    is_direct: i32,
    attributes: *const i32,
) -> Handle {
    // SAFETY: the attributes are pairs and then a zero, and the type is that of the function named.
    unsafe {
        let mut names = (0..).step_by(2).map(|index| *attributes.add(index)).take_while(|&name| name != 0);
        if !attributes.is_null() && names.any(|name| name == PROFILE_MASK) {
            std::fs::write("refused", "").unwrap();
            while std::path::Path::new("hang").exists() {
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
            return std::ptr::null_mut();
        }
        let real: CreateContext = std::mem::transmute(glXGetProcAddress(CREATE_CONTEXT.as_ptr()));
        real(display, config, shared, is_direct, attributes)
    }
}
