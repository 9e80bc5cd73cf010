#!/bin/sh
# Unpacks the packages for the CPU $1 into a root of their own for tests/machines, with all that the .deb recommends and
# a sound server. Nothing is installed, so this system need not take on another architecture.
set -eu
cd "$(dirname "$0")/.."
architecture=$1
. packaging/architecture.sh

version=$(cargo pkgid | sed 's/.*[#@]//')
deb=$PWD/dist/niebla_${version}_$debian.deb
folder=$(dirname "$work")/tmp/packages/$architecture
root=$folder/root
wanted="$(dpkg-deb --field "$deb" Depends), $(dpkg-deb --field "$deb" Recommends), pulseaudio"

sh compat/unpack-packages.sh "$debian" "$root" "$wanted"
dpkg-deb --extract "$deb" "$root"
cp "$deb" "$folder/niebla.deb"
mkdir -p "$folder/tarball"
tar -xf "dist/niebla-$version-linux-$architecture.tar.gz" -C "$folder/tarball" --strip-components 1

cat >"$folder/emulate" <<SCRIPT
#!/bin/sh
exec $qemu -L '$root' -E 'LD_LIBRARY_PATH=$root/lib/$multiarch:$root/usr/lib/$multiarch' "\$@"
SCRIPT
chmod +x "$folder/emulate"
