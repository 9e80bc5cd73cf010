#!/bin/sh
# Builds the packages' one binary as $1: stripped, with SDL inside, for glibc 2.17.
set -eu

glibc=2.17
binary=$1
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")

fail() {
    echo "$*" >&2
    exit 1
}

[ "$(uname -sm)" = "Linux x86_64" ] || fail "The packages are built on x86-64 Linux. Elsewhere, use: cargo install --locked --path ."

if [ -z "${NIEBLA_SYSROOT:-}" ]; then
    NIEBLA_SYSROOT=$target/sysroot/x86_64-conda-linux-gnu/sysroot
    if [ ! -d "$NIEBLA_SYSROOT" ]; then
        command -v micromamba >/dev/null ||
            fail "Install micromamba, or set NIEBLA_SYSROOT to the sysroot in conda-forge's sysroot_linux-64 $glibc."
        micromamba create --quiet --yes --prefix "$target/sysroot" --channel conda-forge "sysroot_linux-64=$glibc"
    fi
fi
export NIEBLA_SYSROOT SDL2_TOOLCHAIN="$PWD/packaging/sdl/dist.cmake"

# libgcc_s is this system's here, and the old system's when run.
cargo rustc --release --locked --features bundled-sdl --bin niebla -- \
    -C link-arg=--sysroot="$NIEBLA_SYSROOT" -C link-arg=-B"$NIEBLA_SYSROOT/usr/lib64" \
    -C link-arg=-L"$NIEBLA_SYSROOT/usr/lib64" -C link-arg=-L"$NIEBLA_SYSROOT/lib64" \
    -C link-arg=-fuse-ld=lld -C link-arg=-Wl,--allow-shlib-undefined
strip -o "$binary" "$target/release/niebla"

newest=$({ objdump -p "$binary" | grep -o 'GLIBC_[0-9.]*' && echo "GLIBC_$glibc"; } | sort -V | tail -n 1)
[ "$newest" = "GLIBC_$glibc" ] || fail "The binary needs $newest."
others=$(objdump -p "$binary" | awk '$1 == "NEEDED" && $2 !~ /^(ld-linux|lib(c|m|dl|rt|util|pthread|gcc_s)\.)/ { print $2 }')
[ -z "$others" ] || fail "The binary would not start without: $others"

# CMake leaves a driver out in silence when its headers are missing.
for library in libasound.so libpulse libpipewire libudev.so; do
    grep -q $library "$binary" || fail "SDL was built without $library."
done
echo "The binary needs glibc $glibc."
