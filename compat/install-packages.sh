#!/bin/sh
# Installs the system packages that are missing for playing, for the tests, CI, the benchmark, the packages or other CPUs.
set -eu

play="gcc libc6-dev libsdl2-dev libgl1 libegl1 libgles2 libgl1-mesa-dri libxkbcommon-x11-0"
tests="xvfb xdotool openbox x11-xkb-utils weston apitrace khronos-api glslang-tools assimp-utils sox iproute2"
case "${1:-}" in
play) wanted=$play ;;
test) wanted="$play $tests" ;;
ci) wanted="$play $tests make shellcheck" ;;
bench) wanted="$play xvfb xdotool openbox quakespasm valgrind" ;;
dist) shift && wanted="$play make cmake pkg-config xz-utils libpipewire-0.3-dev python3-pip qemu-user $*" ;;
cross) wanted="$play xvfb xdotool openbox sox pv lintian" ;;
wine) wanted="$play xvfb xdotool openbox sox pv unzip gcc-multilib" ;;
console) wanted="$play libgbm1 qemu-system-x86 busybox-static cpio kmod xz-utils" ;;
these) shift && wanted=$* ;;
*) echo "usage: $0 play|test|ci|bench|dist|cross|wine|console, or $0 these PACKAGE..." >&2 && exit 2 ;;
esac

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "Niebla needs this system's counterparts of these Debian packages: $wanted"
    exit 0
fi

set --
for package in $wanted; do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing: $*"
# One source that cannot be reached need not stop the others.
as_root apt-get update -qq || true
as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -qq --yes --no-install-recommends "$@" >/dev/null || {
    echo "That failed. As root, run: apt-get install $*" >&2
    exit 1
}
