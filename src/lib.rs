//! Niebla, a foggy shooter for old machines. The library is the program: its command line is the
//! public interface.

mod app;
mod audio;
mod cli;
mod content;
mod device;
mod files;
mod formats;
mod geometry;
mod i18n;
mod input;
mod named;
mod platform;
mod rules;
mod ruleset;
mod scene;
mod settings;
mod sorting;
mod stable_hash;
#[cfg(test)]
mod testing;
mod view;
mod wire;
mod world;

#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub use app::fuzz;
#[cfg(feature = "soak")]
#[doc(hidden)]
pub use app::soak;

/// Does what this process's arguments ask.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
