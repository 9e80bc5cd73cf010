//! Calls that a C library's callback can leave for good, with no unwinding and no return through the library. Such a
//! call runs on a stack of its own, which is then leaked, as if its thread were blocked for ever.
#![allow(unsafe_code)]

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, Yielder};
use std::cell::Cell;
use std::ptr;

/// The stack is as large as a main thread's, as drivers expect. Only the pages that are used take memory.
const STACK_BYTES: usize = 8 << 20;

thread_local! {
    static SPARE_STACK: Cell<Option<DefaultStack>> = const { Cell::new(None) };
    /// The way out of the call that this thread is in, or null.
    static EXIT: Cell<*const Yielder<(), ()>> = const { Cell::new(ptr::null()) };
}

/// Puts `EXIT` back however a call ends.
struct RestoreExit(*const Yielder<(), ()>);

impl Drop for RestoreExit {
    fn drop(&mut self) {
        EXIT.set(self.0);
    }
}

/// Gives `None` if `action` was abandoned. With no memory for a stack, it runs as a plain call.
pub fn run<T>(action: impl FnOnce() -> T) -> Option<T> {
    let Some(stack) = SPARE_STACK.take().or_else(|| DefaultStack::new(STACK_BYTES).ok()) else { return Some(action()) };
    let _restore = RestoreExit(EXIT.get());
    // The body only borrows the action, as a coroutine refuses a closure of more than a kilobyte.
    let mut action = Some(action);
    let body = |exit: &Yielder<(), ()>, ()| {
        EXIT.set(exit);
        action.take().map(|action| action())
    };
    // SAFETY: the coroutine runs only within this call. If it is abandoned, nothing uses what it has borrowed again.
    let mut coroutine = unsafe { Coroutine::with_stack_unchecked(stack, body) };
    let result = coroutine.resume(()).as_return();
    match result {
        Some(_) => SPARE_STACK.set(Some(coroutine.into_stack())),
        None => std::mem::forget(coroutine),
    }
    result.flatten()
}

/// Leaves the `run` that this thread is in. Returns only if it is in none.
///
/// # Safety
///
/// The call must not have lent anything to a scoped thread that is still running, and whatever it was in the middle of
/// changing must not be used again.
pub unsafe fn abandon() {
    // SAFETY: `EXIT` is set only while its coroutine is the one running.
    if let Some(exit) = unsafe { EXIT.get().as_ref() } {
        exit.suspend(());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    extern "C" fn callback() {
        // SAFETY: the test's calls share nothing with other threads.
        unsafe { abandon() };
    }

    #[test]
    fn an_abandoned_call_goes_no_further_and_later_ones_work() {
        let mut steps = Vec::new();
        let abandoned = run(|| {
            steps.push("before");
            callback();
            steps.push("after");
        });
        assert_eq!((abandoned, steps), (None, vec!["before"]));
        assert_eq!(run(|| 7), Some(7));
    }

    #[test]
    fn a_call_may_own_and_return_large_values() {
        let large = [7_u8; 4096];
        assert_eq!(run(move || large), Some(large));
    }

    #[test]
    fn a_panic_reaches_the_caller_and_leaves_nothing_to_abandon() {
        let panic = std::panic::catch_unwind(|| run(|| std::panic::resume_unwind(Box::new(7))));
        assert_eq!(panic.unwrap_err().downcast_ref(), Some(&7));
        assert!(EXIT.get().is_null());
    }
}
