//! End-to-end tests, which run the binary as a user does.
#![cfg(unix)]

mod campaign;
mod characters;
mod demos;
mod drawing;
mod effects;
mod errors;
mod growth;
mod interruptions;
mod layers;
mod levels;
mod limits;
mod makers;
mod menu_pictures;
mod menus;
mod mods;
mod network;
mod preservation;
mod rules_versions;
mod sample_files;
mod shipped_levels;
mod sound;
mod start_up;
#[path = "../support/mod.rs"]
mod support;
mod timeline;
mod together;
mod window;
