//! The stand-in's contexts: which it refuses, and how it loses them.

use crate::{ERRORS, has_fault, is_first_time, journal, raise_stale_errors};
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// The attribute and the value that ask for news of a reset.
const LOSE_CONTEXT_ON_RESET: [i32; 2] = [0x8256, 0x8252];
const FRAMES_BEFORE_LOSS: u32 = 10;
/// A reset is over once its status has been read this often.
const POLLS_DURING_RESET: u32 = 3;

static FRAMES: AtomicU32 = AtomicU32::new(0);
static REPORTS_RESETS: AtomicBool = AtomicBool::new(false);
static POLLS_LEFT: AtomicU32 = AtomicU32::new(0);

type Handle = *mut c_void;

/// # Safety
/// `attributes` holds pairs, and then a zero.
pub unsafe extern "C" fn create(
    display: Handle,
    config: Handle,
    shared: Handle,
    is_direct: i32,
    attributes: *const i32,
) -> Handle {
    // SAFETY: the caller's promise.
    let mut pairs = (0..).step_by(2).map_while(|index| unsafe {
        (*attributes.add(index) != 0).then(|| [*attributes.add(index), *attributes.add(index + 1)])
    });
    let is_robust = pairs.any(|pair| pair == LOSE_CONTEXT_ON_RESET);
    if is_robust && has_fault("no-robustness") || POLLS_LEFT.load(Relaxed) > 0 {
        journal::write("refusal");
        return std::ptr::null_mut();
    }
    REPORTS_RESETS.store(is_robust, Relaxed);
    FRAMES.store(0, Relaxed);
    raise_stale_errors();
    mesa!(glXCreateContextAttribsARB(
        display => Handle, config => Handle, shared => Handle, is_direct => i32, attributes => *const i32
    ) -> Handle)
}

pub fn count_frame() {
    if FRAMES.fetch_add(1, Relaxed) + 1 != FRAMES_BEFORE_LOSS {
        return;
    }
    if has_fault("lose-always") || has_fault("lose-once") && is_first_time("lost") {
        ERRORS.lock().unwrap().push(glow::CONTEXT_LOST);
    }
    // As in `GL_ARB_robustness`, a reset raises no error.
    if has_fault("reset") && is_first_time("reset") {
        POLLS_LEFT.store(POLLS_DURING_RESET, Relaxed);
    }
}

pub extern "C" fn reset_status() -> u32 {
    let is_resetting = POLLS_LEFT.fetch_update(Relaxed, Relaxed, |polls| polls.checked_sub(1)).is_ok();
    if is_resetting && REPORTS_RESETS.load(Relaxed) { glow::UNKNOWN_CONTEXT_RESET } else { glow::NO_ERROR }
}
