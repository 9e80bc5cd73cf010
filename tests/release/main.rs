//! What release 0.1 wrote and did, which every later release must still read and do.
//! `tests/fixtures/README.md` describes the files.
#![cfg(unix)]

mod demos;
mod fixtures;
#[path = "../support/mod.rs"]
mod support;
