# shellcheck shell=sh disable=SC2034
# Sourced with $architecture set, this gives what each tool calls that CPU, and the least model of it.

glibc=2.17
zig_version=0.15.2
# One folder serves all four CPUs, so that they share their build scripts and macros.
work=$(realpath -m "${CARGO_TARGET_DIR:-target}")/dist
zig_folder=$work/zig-$zig_version

case ${architecture:-} in
x86_64)
    triple=x86_64-unknown-linux-gnu debian=amd64 multiarch=x86_64-linux-gnu gnu=x86_64-linux-gnu
    zig_target=x86_64-linux-gnu zig_cpu=x86_64 qemu="qemu-x86_64 -cpu qemu64,-sse3,-cx16"
    ;;
i686)
    triple=i686-unknown-linux-gnu debian=i386 multiarch=i386-linux-gnu gnu=i686-linux-gnu
    zig_target=x86-linux-gnu zig_cpu=pentium4 qemu="qemu-i386 -cpu qemu32,-sse3"
    ;;
armv7)
    # The Cortex-R5F is qemu's only ARMv7 with VFPv3-D16 and no NEON.
    triple=armv7-unknown-linux-gnueabihf debian=armhf multiarch=arm-linux-gnueabihf gnu=arm-linux-gnueabihf
    zig_target=arm-linux-gnueabihf zig_cpu=generic+v7a+vfp3d16+thumb2-neon-d32 qemu="qemu-arm -cpu cortex-r5f"
    ;;
aarch64)
    triple=aarch64-unknown-linux-gnu debian=arm64 multiarch=aarch64-linux-gnu gnu=aarch64-linux-gnu
    zig_target=aarch64-linux-gnu zig_cpu=generic qemu="qemu-aarch64 -cpu cortex-a53"
    ;;
*) echo "There is no package for \"${architecture:-}\". Choose x86_64, i686, armv7, aarch64 or windows." >&2 && exit 2 ;;
esac
