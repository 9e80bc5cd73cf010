//! Gives back memory that loading has used and play will not.
#![allow(unsafe_code)]

/// Releases free heap, and the read-only pages of the program and its libraries. A page that is needed again comes back
/// from the system's cache. Libraries loaded after the first call, such as drivers, are left alone.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn release_idle_pages() {
    const MMAP_THRESHOLD_BYTES: i32 = 128 << 10;
    static READ_ONLY: std::sync::OnceLock<Vec<std::ops::Range<usize>>> = std::sync::OnceLock::new();
    // SAFETY: the ranges are of objects that stay loaded and are never written, so each page reads back the same.
    unsafe {
        // Unless it is set, glibc raises this threshold once a file's buffer is freed, and lists that grow later leave
        // holes in the heap.
        libc::mallopt(libc::M_MMAP_THRESHOLD, MMAP_THRESHOLD_BYTES);
        libc::malloc_trim(0);
        let page_size = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        for range in READ_ONLY.get_or_init(|| if is_debugged() { Vec::new() } else { read_only_segments() }) {
            let start = range.start.next_multiple_of(page_size);
            libc::madvise(start as _, range.end.saturating_sub(start) / page_size * page_size, libc::MADV_DONTNEED);
        }
    }
}

/// A debugger writes its breakpoints into the read-only pages, so they must then be kept.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn is_debugged() -> bool {
    std::fs::read_to_string("/proc/self/status").is_ok_and(|status| !status.contains("TracerPid:\t0"))
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn release_idle_pages() {}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn read_only_segments() -> Vec<std::ops::Range<usize>> {
    const DT_TEXTREL: usize = 22;
    const DT_FLAGS: usize = 30;
    const DF_TEXTREL: usize = 4;
    unsafe extern "C" fn collect_segments(
        object: *mut libc::dl_phdr_info,
        _: usize,
        list: *mut std::ffi::c_void,
    ) -> i32 {
        // SAFETY: the loader describes a loaded object, whose dynamic section is pairs of words. The list is ours.
        unsafe {
            let object = &*object;
            let list = &mut *list.cast::<Vec<std::ops::Range<usize>>>();
            let segments = std::slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into());
            let of_kind = |kind| segments.iter().filter(move |segment| segment.p_type == kind);
            let start = |address| (object.dlpi_addr as usize).wrapping_add(address);
            let mut entries = of_kind(libc::PT_DYNAMIC).flat_map(|segment| {
                let count = segment.p_memsz as usize / size_of::<[usize; 2]>();
                std::slice::from_raw_parts(start(segment.p_vaddr as usize) as *const [usize; 2], count)
            });
            // The loader has patched the code of an object with text relocations, and the patches would be lost.
            if !entries.any(|&[tag, value]| tag == DT_TEXTREL || tag == DT_FLAGS && value & DF_TEXTREL != 0) {
                for segment in of_kind(libc::PT_LOAD).filter(|segment| segment.p_flags & libc::PF_W == 0) {
                    let start = start(segment.p_vaddr as usize);
                    list.push(start..start + segment.p_filesz as usize);
                }
            }
        }
        0
    }
    let mut list = Vec::new();
    // SAFETY: `collect_segments` casts the pointer back to the list's own type.
    unsafe { libc::dl_iterate_phdr(Some(collect_segments), (&raw mut list).cast()) };
    list
}
