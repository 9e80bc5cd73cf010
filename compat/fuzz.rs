//! The libFuzzer entry point for one parser. `fuzz.sh` builds and runs it.
#![no_main]

use niebla::fuzz::Mill;
use std::cell::RefCell;

thread_local! {
    static MILL: RefCell<(Mill, String)> = RefCell::new((Mill::open(), std::env::var("NIEBLA_FUZZ").expect("it names a kind")));
}

libfuzzer_sys::fuzz_target!(
    init: if let Some(folder) = std::env::var_os("NIEBLA_FUZZ_SEEDS") {
        MILL.with_borrow_mut(|(mill, kind)| mill.write_seeds(kind, folder.as_ref()))
    },
    |bytes: &[u8]| MILL.with_borrow_mut(|(mill, kind)| _ = mill.feed(kind, bytes))
);
