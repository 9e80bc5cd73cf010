//! Two jobs at once.

use std::{panic, thread};

/// Runs `aside` on a thread of its own, and `here` on this one.
pub fn join<A: Send, B>(aside: impl Fn() -> A + Sync, here: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &aside);
        let own = here();
        // A process under a memory limit may have no thread to spare.
        let other = helper.map_or_else(|_| Ok(aside()), |helper| helper.join());
        (other.unwrap_or_else(|payload| panic::resume_unwind(payload)), own)
    })
}
