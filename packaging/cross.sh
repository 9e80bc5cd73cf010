#!/bin/sh
# Builds for 32-bit x86 and ARMv7 with Debian's compiler, and checks under qemu that each game ends in the state
# that the native binary, $1, ends in.
set -eu
cd "$(dirname "$0")/.."

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
native=${1:-$target/release/niebla}
work=$target/cross
compiler=/usr/bin/rustc
compiler_version=$(dpkg-query --show --showformat '${Version}' rustc-web)
games=$(mktemp -d)
trap 'rm -rf "$games"' EXIT

# Unpacked rather than installed, so that this system need not take on another architecture.
fetch_standard_library() (
    mkdir -p "$games/apt/partial"
    cd "$games/apt"
    set -- -qq -o "APT::Architectures=$architecture" -o "Dir::State::Lists=$PWD" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o "APT::Sandbox::User=$(id -un)"
    apt-get "$@" update
    apt-get "$@" download "libstd-rust-web-dev:$architecture=$compiler_version"
    mkdir -p "$work"
    dpkg-deb --extract ./libstd-rust-web-dev_*_"$architecture".deb "$library"
)

build() {
    architecture=$1 triple=$2 tools=$3
    library=$work/std-$compiler_version-$architecture
    [ -d "$library" ] || fetch_standard_library
    RUSTC=$compiler NIEBLA_CROSS=$tools SDL2_TOOLCHAIN=$PWD/packaging/sdl/cross.cmake \
        cargo build --release --locked --features bundled-sdl --target "$triple" --target-dir "$work" \
        --config "target.$triple.linker='$tools-gcc'" --config "target.$triple.rustflags=['--sysroot', '$library/usr']"
}

# Each machine has a home of its own, so that it compiles the level for itself.
state_hash() {
    machine=$1
    shift
    set -- "$@" --headless --json --home "$games/$machine"
    case $machine in
    native) "$native" "$@" ;;
    # The least CPUs: SSE2 and nothing later, and the first ARMv7.
    i386) qemu-i386 -cpu qemu32,-sse3 -L /usr/i686-linux-gnu "$work/i686-unknown-linux-gnu/release/niebla" "$@" ;;
    armhf) qemu-arm -cpu cortex-a8 -L /usr/arm-linux-gnueabihf "$work/armv7-unknown-linux-gnueabihf/release/niebla" "$@" ;;
    esac >"$games/outcome.json" || return
    sed -n 's/.*"state_hash":"\([^"]*\)".*/\1/p' "$games/outcome.json" | grep .
}

compare() {
    wanted=$(state_hash native "$@")
    for other in i386 armhf; do
        found=$(state_hash $other "$@")
        [ "$found" = "$wanted" ] || {
            echo "niebla $*: $found on $other, but $wanted here" >&2
            exit 1
        }
    done
    echo "niebla $*: $wanted here, on i386 and on armhf"
}

build i386 i686-unknown-linux-gnu i686-linux-gnu
build armhf armv7-unknown-linux-gnueabihf arm-linux-gnueabihf

for demo in data/demos/*.demo; do
    compare replay "$(basename "$demo" .demo)"
done
compare autoplay quay
state_hash native autoplay quay --record "$games/quay.demo" >/dev/null
compare replay "$games/quay.demo"
