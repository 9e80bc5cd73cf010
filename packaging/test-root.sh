#!/bin/sh
# Unpacks the packages for the CPU $1 into a root of their own for tests/packages, with all that the .deb recommends and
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

unpack_libraries() (
    apt=$(mktemp -d)
    trap 'rm -rf "$apt"' EXIT
    mkdir -p "$apt/lists/partial" "$apt/archives/partial"
    touch "$apt/status"
    set -- -qq -o "APT::Architecture=$debian" -o "APT::Architectures=$debian" -o "APT::Sandbox::User=$(id -un)" \
        -o "Dir::State=$apt" -o "Dir::State::status=$apt/status" -o "Dir::Cache=$apt" -o Debug::NoLocking=true
    apt-get "$@" update
    apt-get "$@" satisfy --download-only --no-install-recommends "$wanted"
    rm -rf "$folder"
    mkdir -p "$root"
    for package in "$apt"/archives/*.deb; do
        dpkg-deb --extract "$package" "$root"
    done
    # An absolute link would lead out of the root.
    find "$root" -lname '/*' -exec sh -c 'ln -sfn "$0$(readlink "$1")" "$1"' "$root" {} \;
    echo "$wanted" >"$folder/contents"
)

[ "$(cat "$folder/contents" 2>/dev/null)" = "$wanted" ] || unpack_libraries
dpkg-deb --extract "$deb" "$root"
cp "$deb" "$folder/niebla.deb"
mkdir -p "$folder/tarball"
tar -xf "dist/niebla-$version-linux-$architecture.tar.gz" -C "$folder/tarball" --strip-components 1

cat >"$folder/emulate" <<SCRIPT
#!/bin/sh
exec $qemu -L '$root' -E 'LD_LIBRARY_PATH=$root/lib/$multiarch:$root/usr/lib/$multiarch' "\$@"
SCRIPT
chmod +x "$folder/emulate"
