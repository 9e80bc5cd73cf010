#!/bin/sh
# Makes a kernel and an initramfs for the qemu machine in tests/machines, out of Debian's kernel and busybox.
set -eu
cd "$(dirname "$0")/../.."

folder=$(realpath -m "${CARGO_TARGET_DIR:-target}")/tmp/console
kernel=$folder/kernel
if [ ! -d "$kernel" ]; then
    mkdir -p "$folder"
    package=$(apt-cache depends linux-image-amd64 | awk '$1 == "Depends:" { print $2; exit }')
    (cd "$folder" && apt-get -qq -o "APT::Sandbox::User=$(id -un)" download "$package")
    dpkg-deb --extract "$folder/$package"_*.deb "$kernel.part"
    rm "$folder/$package"_*.deb
    [ -e "$kernel.part/lib" ] || ln -s usr/lib "$kernel.part/lib"
    /sbin/depmod --basedir "$kernel.part" "${package#linux-image-}"
    mv "$kernel.part" "$kernel"
fi
cp "$kernel"/boot/vmlinuz-* "$folder/vmlinuz"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/modules"
cp /bin/busybox compat/console/init.sh "$stage"
# The numbers keep the order in which the modules must load. There is no driver for a PS/2 mouse, so that a test can plug
# in the only one.
/sbin/modprobe --dirname "$kernel" --set-version "$(ls "$kernel/lib/modules")" --show-depends --all \
    virtio_pci 9pnet_virtio 9p evdev virtio_input virtio_gpu bochs cirrus |
    awk '$1 == "insmod" && !seen[$2]++ { print 100 + NR, $2 }' |
    while read -r number module; do
        xz --decompress --force --stdout "$module" >"$stage/modules/$number.ko"
    done
(cd "$stage" && find . | cpio --quiet --create --format newc) >"$folder/initramfs"
