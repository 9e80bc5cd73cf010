//! What each release wrote and did, which every later one must still read and do.
//! `tests/fixtures/README.md` describes the files.
#![cfg(unix)]

mod compiled;
mod demos;
mod fixtures;
mod interface;
mod levels;
mod pictures;
mod rules_2;
mod samples;
mod saves;
mod settings;
#[path = "../support/mod.rs"]
mod support;
