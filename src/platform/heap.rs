//! Tells glibc how to grow the heap, and gives back memory that loading has used and play will not.
#![allow(unsafe_code)]

/// glibc's own steps are so small that loading maps and unmaps most of its buffers, which takes a tenth of a launch.
pub(super) fn grow_heap_in_large_steps() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes plain values, and holds the allocator's own locks.
    unsafe {
        const STEP_BYTES: i32 = 4 << 20;
        libc::mallopt(libc::M_TOP_PAD, STEP_BYTES);
    }
}

/// Returns free heap to the system. Only glibc needs to be asked.
pub fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: both calls take plain values, and hold the allocator's own locks.
    unsafe {
        const MMAP_THRESHOLD_BYTES: i32 = 128 << 10;
        // Unless it is set, glibc raises this threshold once a file's buffer is freed, and lists that grow later leave
        // holes in the heap.
        libc::mallopt(libc::M_MMAP_THRESHOLD, MMAP_THRESHOLD_BYTES);
        libc::malloc_trim(0);
    }
}
