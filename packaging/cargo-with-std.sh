#!/bin/sh
# Runs Cargo so that it builds the standard library too, which then need not be installed for any target.
set -eu

[ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ] || rustup component add rust-src
RUSTC_BOOTSTRAP=1 exec cargo -Zbuild-std "$@"
