#!/bin/sh
# Unpacks Debian's 32-bit Wine, with the libraries that it needs, into the folder $1. Installed, they would need this
# system to take on another architecture, and could clash with its own Mesa.
set -eu

root=$1
libraries=$root/usr/lib/i386-linux-gnu
[ ! -e "$root/complete" ] || exit 0

apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT
mkdir -p "$apt/lists/partial" "$apt/packages/partial" "$root"
# With an empty list of what is installed, apt fetches every dependency.
touch "$apt/status"
set -- -qq -o APT::Architecture=i386 -o APT::Architectures=i386 -o "APT::Sandbox::User=$(id -un)" -o Debug::NoLocking=true \
    -o "Dir::State::Lists=$apt/lists" -o "Dir::State::status=$apt/status" \
    -o "Dir::Cache::archives=$apt/packages" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
apt-get "$@" update
apt-get "$@" install --download-only --yes --no-install-recommends wine wine32 fonts-wine libgl1 libgl1-mesa-dri \
    libxcomposite1 libxcursor1 libxfixes3 libxi6 libxinerama1 libxrandr2 libxrender1 libxxf86vm1
# The C library must match the loader, so both come from this system's libc6-i386.
rm "$apt"/packages/libc6_*.deb
for package in "$apt"/packages/*.deb; do
    dpkg-deb --extract "$package" "$root"
done

# libwine's own installer does this: Wine takes zlib for one of its DLLs once the header says so.
zlib=$libraries/wine/i386-windows/zlib1.dll
cp "$root/usr/i686-w64-mingw32/lib/zlib1.dll" "$zlib"
printf 'Wine builtin DLL' | dd of="$zlib" bs=32 seek=2 conv=notrunc,sync status=none
# Debian's script of this name looks for the server outside the root.
ln -sf wineserver32 "$root/usr/lib/wine/wineserver"
touch "$root/complete"
