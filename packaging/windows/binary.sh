#!/bin/sh
# Builds the zip's exe, of version $2, as $1: for 32-bit Windows 7 and later, with SDL and its resources inside.
set -eu

exe=$1
version=$2
triple=i686-win7-windows-gnu
tools=i686-w64-mingw32
work=$(realpath -m "${CARGO_TARGET_DIR:-target}")/windows

mkdir -p "$work"
icotool --create --output "$work/niebla.ico" data/icon.png
numbers=$(echo "${version%%[-+]*}" | tr . ,),0
sed "s/@VERSION@/$version/; s/@NUMBERS@/$numbers/" packaging/windows/niebla.rc >"$work/niebla.rc"
# Cargo links again only when an argument changes, so the name follows the content.
resources=$work/resources-$(cat "$work/niebla.ico" "$work/niebla.rc" packaging/windows/niebla.manifest | cksum | cut -d ' ' -f 1).o
$tools-windres --include-dir "$work" --include-dir packaging/windows "$work/niebla.rc" "$resources"

CC_i686_win7_windows_gnu=$tools-gcc-win32 CXX_i686_win7_windows_gnu=$tools-g++-win32 AR_i686_win7_windows_gnu=$tools-ar \
    CARGO_TARGET_I686_WIN7_WINDOWS_GNU_LINKER=$tools-gcc-win32 SDL2_TOOLCHAIN=$PWD/packaging/windows/sdl.cmake \
    sh packaging/cargo-for.sh $triple rustc --release --features bundled-sdl --bin niebla \
    --target-dir "$work" -- -C link-arg="$resources"
$tools-strip -o "$exe" "$work/$triple/release/niebla.exe"

sh packaging/windows/check-imports.sh "$exe"
# CMake leaves a driver out in silence when its headers are missing.
for driver in WASAPI DirectSound XInputGetState DirectInput; do
    grep -q $driver "$exe" || {
        echo "SDL was built without $driver." >&2
        exit 1
    }
done
