//! The soak test: eight hours of the campaign at full speed, checked for leaks. `make soak` runs it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The limit on heap use, as a multiple of that after the second playthrough, by when every cache is warm.
const MOST_OWN_GROWTH: f64 = 1.005;
/// The limit on resident memory's growth, which includes the driver's memory and what the allocator keeps.
const MOST_RESIDENT_GROWTH: f64 = 1.05;

static OWN_BYTES: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static SCALES: Scales = Scales;

struct Scales;

#[allow(unsafe_code)]
// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Scales {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        OWN_BYTES.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller keeps `alloc`'s contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        OWN_BYTES.fetch_sub(layout.size(), Relaxed);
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
    niebla::soak::run(8 * 3600, None, |reading| {
        let own = OWN_BYTES.load(Relaxed);
        println!("{reading:?}; {own} bytes are Niebla's");
        readings.push((reading, own));
    })?;
    let (settled, settled_own) = readings[1];
    let has_grown = readings[2..].iter().any(|&(later, own)| {
        own as f64 > MOST_OWN_GROWTH * settled_own as f64
            || later.resident_kb as f64 > MOST_RESIDENT_GROWTH * settled.resident_kb as f64
            || later.gl_objects > settled.gl_objects
    });
    Ok(if has_grown { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
