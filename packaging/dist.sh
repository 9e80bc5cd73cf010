#!/bin/sh
# Makes the tarball and the .deb for the CPU $1 in dist/.
set -eu
cd "$(dirname "$0")/.."
umask 022
most_bytes=25000000
architecture=${1:-x86_64}
. packaging/architecture.sh
sh compat/install-packages.sh dist "libc6-$debian-cross"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
niebla=$stage/niebla
sh packaging/binary.sh "$architecture" "$niebla"

run_niebla() {
    $qemu -L "/usr/$gnu" -E "LD_LIBRARY_PATH=/usr/$gnu/lib" "$niebla" "$@"
}

version=$(run_niebla --version | cut -d ' ' -f 2)
head -n 1 packaging/changelog | grep -qF "niebla ($version)" || {
    echo "packaging/changelog does not start with version \"$version\"." >&2
    exit 1
}
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

rustc --edition 2024 -o "$stage/notices" packaging/notices.rs
"$stage/notices" "$triple" >"$stage/THIRD-PARTY"

put() {
    install -D -m 644 "$1" "$2"
}

# Keeps what the program prints as the file $1.
generate() {
    file=$1
    shift
    mkdir -p "$(dirname "$file")"
    run_niebla "$@" >"$file"
}

lay_documents() {
    mkdir -p "$1"
    cp -R --no-preserve=mode README.md CHANGELOG.md LICENSE-APACHE LICENSE-MIT "$stage/THIRD-PARTY" docs editors "$1"
    cp -R --no-preserve=mode data/example "$1"
    put compat/fidelity.md "$1/compat/fidelity.md"
}

# $2 is the folder in which zsh looks.
lay_share() {
    put packaging/niebla.desktop "$1/applications/niebla.desktop"
    put data/icon.png "$1/icons/hicolor/64x64/apps/niebla.png"
    generate "$1/man/man6/niebla.6" man-page
    gzip -9n "$1/man/man6/niebla.6"
    generate "$1/bash-completion/completions/niebla" completions bash
    generate "$1/fish/vendor_completions.d/niebla.fish" completions fish
    generate "$1/zsh/$2/_niebla" completions zsh
}

mkdir -p dist
name=niebla-$version-linux-$architecture
install -D "$niebla" "$stage/$name/niebla"
lay_documents "$stage/$name"
lay_share "$stage/$name/share" site-functions
tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" -I "gzip -9" \
    -cf "dist/$name.tar.gz" "$name"

root=$stage/deb
documents=$root/usr/share/doc/niebla
install -D "$niebla" "$root/usr/games/niebla"
# Release 0.1 was in /usr/bin, and /usr/games is not on every PATH.
mkdir "$root/usr/bin"
ln -s ../games/niebla "$root/usr/bin/niebla"
lay_documents "$documents"
cat packaging/copyright LICENSE-MIT >"$documents/copyright"
gzip -9n <packaging/changelog >"$documents/changelog.gz"
lay_share "$root/usr/share" vendor-completions
kilobytes=$(du -sk --apparent-size "$root" | cut -f 1)
mkdir "$root/DEBIAN"
sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$debian/; s/@GLIBC@/$glibc/; s/@KILOBYTES@/$kilobytes/" \
    packaging/control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
# An old dpkg cannot read zstd, which some newer ones write unasked.
dpkg-deb --root-owner-group -Zxz --build "$root" dist >/dev/null

for download in "dist/$name.tar.gz" "dist/niebla_${version}_$debian.deb"; do
    bytes=$(wc -c <"$download")
    echo "$download has $bytes bytes of the $most_bytes allowed."
    [ "$bytes" -le $most_bytes ]
done
