//! Niebla, a foggy shooter for old machines. The library is the program: its command line is the
//! public interface.

mod app;
mod audio;
mod cli;
mod content;
mod device;
mod files;
mod formats;
mod game;
mod geometry;
mod i18n;
mod input;
mod named;
mod net;
mod parallel;
mod persist;
mod platform;
mod replay;
mod rules;
mod ruleset;
mod scene;
mod settings;
mod stable_hash;
#[cfg(test)]
mod testing;
mod view;
mod wire;
mod world;

/// The engine's modules, for the programs in `tools`. They are no part of the public interface, and may change at any time.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($module:ident)*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }

    expose!(app audio content device files formats game geometry input net persist platform replay rules scene settings view world);
}

/// Does what this process's arguments ask.
pub fn run() -> std::process::ExitCode {
    platform::prepare_process();
    platform::with_panic_box(cli::run)
}
