//! A stand-in for `libGL.so.1` that passes Mesa off as a graphics card with the faults that `NIEBLA_FAULT` lists,
//! between commas. Like a real card's driver, it is out of the way when software is asked for.
//!
//! Under the name `libEGL.so.1` it is an EGL 1.4 driver instead.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

/// Calls Mesa's own function of this name. Each argument is given with its type.
macro_rules! mesa {
    ($name:ident($($argument:expr => $type:ty),*) $(-> $result:ty)?) => {{
        type Function = extern "C" fn($($type),*) $(-> $result)?;
        static FUNCTION: std::sync::LazyLock<Function> = std::sync::LazyLock::new(|| {
            let name = concat!(stringify!($name), "\0");
            // SAFETY: the name ends in a zero, and each use of this macro gives the function's signature.
            unsafe { std::mem::transmute(crate::glXGetProcAddressARB(name.as_ptr().cast())) }
        });
        FUNCTION($($argument),*)
    }};
}

#[path = "faulty_driver/context.rs"]
mod context;
#[path = "faulty_driver/egl.rs"]
mod egl;
#[path = "faulty_driver/journal.rs"]
mod journal;

use std::ffi::{CStr, CString, c_char, c_void};
use std::sync::{LazyLock, Mutex, OnceLock};

const SMALL_RENDERBUFFER_SIZE: i32 = 256;

/// The error flags that the stand-in has raised itself.
static ERRORS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

#[link(name = "libGLX.so.0", modifiers = "+verbatim")]
unsafe extern "C" {
    fn glXGetProcAddressARB(name: *const c_char) -> *const c_void;
}

fn is_card() -> bool {
    std::env::var_os("LIBGL_ALWAYS_SOFTWARE").is_none()
}

fn has_fault(fault: &str) -> bool {
    static FAULTS: LazyLock<String> = LazyLock::new(|| std::env::var("NIEBLA_FAULT").unwrap_or_default());
    FAULTS.split(',').any(|listed| listed == fault) && is_card()
}

/// True only once in the test's folder, whichever process asks.
fn is_first_time(event: &str) -> bool {
    std::fs::File::create_new(event).is_ok()
}

/// # Safety
/// `name` ends in a zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXGetProcAddress(name: *const c_char) -> *const c_void {
    // SAFETY: the caller's promise.
    let (wanted, real) = unsafe { (CStr::from_ptr(name).to_string_lossy(), glXGetProcAddressARB(name)) };
    let is_for_shaders = ["Shader", "Program", "Uniform", "VertexAttrib"].iter().any(|word| wanted.contains(word));
    match &*wanted {
        _ if !is_card() => real,
        _ if is_for_shaders && has_fault("arb-names") && !wanted.ends_with("ARB") => std::ptr::null(),
        _ if is_for_shaders && has_fault("no-shaders") => crash as _,
        "glLinkProgram" if has_fault("crash") || has_fault("crash-once") && is_first_time("crashed") => crash(),
        "glFinish" if has_fault("hang") => hang as _,
        "glGetProgramiv" if has_fault("shader") => refuse_to_link as _,
        "glDrawArrays" if has_fault("blank") => draw_nothing as _,
        "glGetString" => get_string as _,
        "glGetIntegerv" => get_integer as _,
        "glGetError" => get_error as _,
        "glRenderbufferStorage" => renderbuffer_storage as _,
        "glXCreateContextAttribsARB" => context::create as _,
        "glGetGraphicsResetStatusARB" => context::reset_status as _,
        _ => journal::function(&wanted).unwrap_or(real),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn glXSwapBuffers(display: *mut c_void, drawable: usize) {
    mesa!(glXSwapBuffers(display => *mut c_void, drawable => usize));
    journal::write("swap");
    context::count_frame();
    raise_stale_errors();
}

/// Leaves errors behind that no call of the game's has caused.
fn raise_stale_errors() {
    if has_fault("stale-errors") {
        *ERRORS.lock().unwrap() = vec![glow::INVALID_ENUM, glow::INVALID_OPERATION, glow::OUT_OF_MEMORY];
    }
}

extern "C" fn get_error() -> u32 {
    ERRORS.lock().unwrap().pop().unwrap_or_else(|| mesa!(glGetError() -> u32))
}

extern "C" fn get_string(name: u32) -> *const c_char {
    static EXTENSIONS: OnceLock<CString> = OnceLock::new();
    let real = mesa!(glGetString(name => u32) -> *const c_char);
    let without_fragment_shaders = || {
        // SAFETY: a GL string ends in a zero.
        CString::new(unsafe { CStr::from_ptr(real) }.to_string_lossy().replace("GL_ARB_fragment_shader ", "")).unwrap()
    };
    match name {
        glow::RENDERER => c"Pretend GPU".as_ptr(),
        glow::EXTENSIONS if has_fault("no-shaders") => EXTENSIONS.get_or_init(without_fragment_shaders).as_ptr(),
        _ => real,
    }
}

extern "C" fn get_integer(name: u32, values: &mut i32) {
    mesa!(glGetIntegerv(name => u32, values => *mut i32));
    if name == glow::MAX_RENDERBUFFER_SIZE && has_fault("small-renderbuffers") {
        *values = SMALL_RENDERBUFFER_SIZE;
    }
}

extern "C" fn renderbuffer_storage(target: u32, format: u32, width: i32, height: i32) {
    if has_fault("small-renderbuffers") && width.max(height) > SMALL_RENDERBUFFER_SIZE {
        crash();
    } else if has_fault("no-renderbuffers") || has_fault("no-24-bit-depth") && format == glow::DEPTH_COMPONENT24 {
        ERRORS.lock().unwrap().push(glow::OUT_OF_MEMORY);
    } else {
        mesa!(glRenderbufferStorage(target => u32, format => u32, width => i32, height => i32));
    }
}

extern "C" fn crash() -> ! {
    std::process::abort()
}

extern "C" fn hang() {
    loop {
        std::thread::park();
    }
}

extern "C" fn refuse_to_link(_program: u32, name: u32, value: &mut i32) {
    *value = if name == glow::LINK_STATUS { 0 } else { 1 };
}

extern "C" fn draw_nothing(_mode: u32, _first: i32, _count: i32) {}
