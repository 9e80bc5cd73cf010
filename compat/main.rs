//! Tests on old machines and bad drivers, as far as Mesa can imitate them. `make compat` runs these alone.
#![cfg(target_os = "linux")]

mod faults;
mod gl_calls;
mod profiles;
mod quirks;
mod shaders;
#[path = "../tests/support/mod.rs"]
mod support;
mod workload;

use std::path::Path;
use support::TestUser;
use support::desktop::TestDesktop;

const STRICT_GL: [(&str, &str); 5] = [
    ("MESA_GL_VERSION_OVERRIDE", "2.1"),
    ("MESA_GLSL_VERSION_OVERRIDE", "120"),
    ("MESA_EXTENSION_MAX_YEAR", "2004"),
    (
        "MESA_EXTENSION_OVERRIDE",
        "-GL_ARB_ES2_compatibility -GL_ARB_ES3_compatibility -GL_ARB_ES3_1_compatibility \
         -GL_ARB_ES3_2_compatibility -GL_ARB_texture_non_power_of_two",
    ),
    // A shader cached by a laxer run would pass.
    ("MESA_SHADER_CACHE_DISABLE", "true"),
];
const STRICT_ES: [(&str, &str); 5] = [
    ("MESA_GLES_VERSION_OVERRIDE", "2.0"),
    ("MESA_GLSL_VERSION_OVERRIDE", "120"),
    ("MESA_EXTENSION_MAX_YEAR", "2004"),
    ("MESA_EXTENSION_OVERRIDE", "-GL_OES_texture_npot -GL_ARB_ES3_compatibility"),
    ("MESA_SHADER_CACHE_DISABLE", "true"),
];
/// GL 1.4 has no vertex buffers, and ES 1.1 has no shaders.
const NO_USABLE_GL: [(&str, &str); 2] = [("MESA_GL_VERSION_OVERRIDE", "1.4"), ("MESA_GLES_VERSION_OVERRIDE", "1.1")];

fn user_with(variables: &[(&str, &str)]) -> TestUser {
    variables.iter().fold(TestUser::new(), |user, (name, value)| user.with_env(name, value))
}

/// Puts the stand-in driver in the place of a library.
fn link_faulty_driver(user: &mut TestUser, library: &str) {
    let driver = Path::new(support::BINARY).with_file_name("examples/libfaulty_driver.so");
    assert!(driver.exists(), "`cargo build --examples` makes {}", driver.display());
    std::os::unix::fs::symlink(driver, user.path(library)).unwrap();
    user.set_env("LD_LIBRARY_PATH", user.path(""));
}

fn desktop_with_faulty_driver(faults: &str) -> TestDesktop {
    let mut user = TestUser::new().with_env("NIEBLA_FAULT", faults);
    link_faulty_driver(&mut user, "libGL.so.1");
    TestDesktop::bare(user, 24, &[])
}

/// Formats a rung as, for example, `software gl glx x8r8g8b8`.
fn rung_name(rung: &serde_json::Value) -> String {
    ["tier", "renderer", "api", "format"].iter().filter_map(|key| rung[key].as_str()).collect::<Vec<_>>().join(" ")
}
