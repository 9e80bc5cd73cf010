//! What the downloads hold.

use super::package::Package;
use crate::support::{ChildProcess, TestUser};
use std::fs;

pub fn both_downloads_hold_the_same_game(package: &Package) {
    let game = fs::read(package.path("tarball/niebla")).unwrap();
    for installed in ["root/usr/games/niebla", "root/usr/bin/niebla"] {
        assert!(fs::read(package.path(installed)).unwrap() == game, "{installed}");
    }
    let user = TestUser::new();
    assert_eq!(package.start(&user, "--version").text().trim(), concat!("niebla ", env!("CARGO_PKG_VERSION")));
}

pub fn lintian_finds_no_error(package: &Package) {
    let user = TestUser::new();
    let mut lintian = user.program("lintian");
    lintian.args(["--no-override", "--fail-on", "error"]).arg(package.path("niebla.deb"));
    let output = ChildProcess::start(&mut lintian).finish();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}
