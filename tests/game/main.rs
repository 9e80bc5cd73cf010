//! End-to-end tests, which run the binary as a user does.
#![cfg(unix)]

mod campaign;
mod characters;
mod demos;
mod drawing;
mod errors;
mod files;
mod kit;
mod layers;
mod levels;
mod limits;
mod menus;
mod rules_versions;
mod sound;
mod start_up;
#[path = "../support/mod.rs"]
mod support;
mod timeline;
mod window;
