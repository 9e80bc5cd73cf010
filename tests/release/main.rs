//! What release 0.1 wrote and did, which every later release must still read and do.
//! `tests/fixtures/README.md` describes the files.
#![cfg(unix)]

mod compiled;
mod demos;
mod fixtures;
mod interface;
mod levels;
mod pictures;
mod samples;
mod saves;
mod settings;
#[path = "../support/mod.rs"]
mod support;
