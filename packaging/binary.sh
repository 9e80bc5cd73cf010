#!/bin/sh
# Builds the packages' one binary for the CPU $1 as $2: stripped, with SDL inside, for an old glibc.
set -eu

architecture=$1 binary=$2
. packaging/architecture.sh

fail() {
    echo "$*" >&2
    exit 1
}

[ "$(uname -sm)" = "Linux x86_64" ] || fail "The packages are built on x86-64 Linux. Elsewhere, use: cargo install --locked --path ."

export NIEBLA_ZIG="$zig_folder/ziglang/zig" NIEBLA_ZIG_TARGET="$zig_target.$glibc" NIEBLA_ZIG_CPU="$zig_cpu"
[ -x "$NIEBLA_ZIG" ] || python3 -m pip install --quiet --target "$zig_folder" "ziglang==$zig_version"
export ZIG_GLOBAL_CACHE_DIR="$work/zig-cache" ZIG_LOCAL_CACHE_DIR="$work/zig-cache"

set --
if [ "$architecture" = armv7 ]; then
    # Rust 1.95 and its standard library use 32 floating-point registers on this target, and a Tegra 2 has only 16.
    export NIEBLA_BUILD_STD=1 CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_RUSTFLAGS="-C target-feature=-d32"
    # Building the library changes how the macros that the other CPUs share are built.
    work=$work/armv7
    set -- -C link-arg="$PWD/packaging/read-thread-pointer.s"
fi
suffix=$(echo "$triple" | tr - _)
# The cc crate's own flags would name the target in a way that Zig does not know. Zig's run-time library is left out,
# as its memcpy and its maths would take the place of glibc's faster ones.
env CRATE_CC_NO_DEFAULTS=1 "CC_$suffix=$PWD/packaging/cc.sh" "CFLAGS_$suffix=-fPIC" "AR_$suffix=ar" \
    SDL2_TOOLCHAIN="$PWD/packaging/sdl/dist.cmake" sh packaging/cargo-for.sh "$triple" rustc --release \
    --features bundled-sdl --bin niebla --target-dir "$work" -- \
    -C linker="$PWD/packaging/cc.sh" -C link-arg=-rtlib=none -C strip=symbols "$@"
cp "$work/$triple/release/niebla" "$binary"

newest=$({ readelf --version-info "$binary" | grep -o 'GLIBC_[0-9.]*' && echo "GLIBC_$glibc"; } | sort -V | tail -n 1)
[ "$newest" = "GLIBC_$glibc" ] || fail "The binary needs $newest."
readelf --dyn-syms "$binary" | grep -q 'UND memcpy' || fail "The binary does not use glibc's memcpy."
others=$(readelf --dynamic "$binary" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' | grep -Ev '^(ld-linux|lib(c|m|dl|rt|util|pthread)\.)' || true)
[ -z "$others" ] || fail "The binary would not start without: $others"

# CMake leaves a driver out in silence when its headers are missing.
for library in libasound.so libpulse libpipewire libudev.so; do
    grep -q $library "$binary" || fail "SDL was built without $library."
done
echo "The binary needs glibc $glibc."
