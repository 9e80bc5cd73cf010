//! The soak test: eight hours of the campaign at full speed, checked for leaks. `make soak` runs it.

mod play;

use std::alloc::{GlobalAlloc, Layout, System};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The limit on heap use, as a multiple of that after the second playthrough, by when every cache is warm.
const MAX_HEAP_GROWTH: f64 = 1.005;
/// The limit on resident memory's growth, which includes the driver's memory and what the allocator keeps.
const MAX_RESIDENT_GROWTH: f64 = 1.05;

static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

struct CountingAllocator;

#[allow(unsafe_code)]
// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP_BYTES.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller keeps `alloc`'s contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the pointer came from `System.alloc` with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn main() -> anyhow::Result<ExitCode> {
    // A driver is tried in a child of this same program.
    if std::env::args().len() > 1 {
        return Ok(niebla::run());
    }
    let mut readings = Vec::with_capacity(64);
    play::run(8 * 3600, None, |reading| {
        let heap = HEAP_BYTES.load(Relaxed);
        println!("After {} minutes: {reading:?}; {heap} bytes are Niebla's", reading.minutes);
        readings.push((reading, heap));
    })?;
    let (settled, settled_heap) = readings[1];
    let has_grown = readings[2..].iter().any(|&(later, heap)| {
        heap as f64 > MAX_HEAP_GROWTH * settled_heap as f64
            || later.resident_kb as f64 > MAX_RESIDENT_GROWTH * settled.resident_kb as f64
            || later.gl_objects > settled.gl_objects
    });
    Ok(if has_grown { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
