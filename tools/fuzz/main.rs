//! The libFuzzer entry point for one parser. `run.sh` builds and runs it.
#![no_main]

mod harness;

use harness::Fuzzer;
use std::cell::RefCell;

thread_local! {
    static FUZZER: RefCell<(Fuzzer, String)> = RefCell::new((Fuzzer::new(), std::env::var("NIEBLA_FUZZ").expect("it names a kind")));
}

libfuzzer_sys::fuzz_target!(
    init: if let Some(folder) = std::env::var_os("NIEBLA_FUZZ_SEEDS") {
        FUZZER.with_borrow_mut(|(fuzzer, kind)| fuzzer.write_seeds(kind, folder.as_ref()))
    },
    |bytes: &[u8]| FUZZER.with_borrow_mut(|(fuzzer, kind)| _ = fuzzer.feed(kind, bytes))
);
