#!/bin/sh
# Runs the Cargo command $2 for the target $1. Where there is no standard library to be had for that target, as for
# Windows 7, Cargo builds one from its source. NIEBLA_BUILD_STD makes it do so anyway.
set -eu

triple=$1 command=$2
shift 2
set -- --locked --target "$triple" "$@"
libraries=$(rustc --print sysroot)/lib/rustlib
if [ -z "${NIEBLA_BUILD_STD:-}" ] && { [ -d "$libraries/$triple" ] || rustup target add "$triple" 2>/dev/null; }; then
    exec cargo "$command" "$@"
fi

if [ ! -d "$libraries/src/rust/library" ] && ! rustup component add rust-src; then
    version=$(rustc --version | cut -d ' ' -f 2)
    source=$(realpath -m "${CARGO_TARGET_DIR:-target}")/rust-src-$version
    [ -d "$source" ] || micromamba create --quiet --yes --no-deps --prefix "$source" --channel conda-forge "rust-src=$version" || {
        echo "The standard library's source is needed: install rustup or micromamba, and try again." >&2
        exit 1
    }
    export __CARGO_TESTS_ONLY_SRC_ROOT="$source/lib/rustlib/src/rust/library"
fi
RUSTC_BOOTSTRAP=1 exec cargo "$command" -Zbuild-std=std,panic_unwind "$@"
