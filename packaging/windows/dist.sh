#!/bin/sh
# Makes the Windows zip in dist/.
set -eu
cd "$(dirname "$0")/../.."
umask 022
most_bytes=25000000

sh compat/install-packages.sh these gcc libc6-dev gcc-mingw-w64-i686-win32 g++-mingw-w64-i686-win32 make cmake icoutils zip

version=$(cargo pkgid | sed 's/.*[#@]//')
name=niebla-$version-windows-i686
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
folder=$stage/$name
mkdir -p "$folder/compat" dist

sh packaging/windows/binary.sh "$folder/niebla.exe" "$version"

cp -R --no-preserve=mode README.md CHANGELOG.md docs editors data/example "$folder"
cp compat/fidelity.md "$folder/compat"
cp LICENSE-APACHE "$folder/LICENSE-APACHE.txt"
cp LICENSE-MIT "$folder/LICENSE-MIT.txt"
rustc --edition 2024 -o "$stage/notices" packaging/notices.rs
{
    "$stage/notices" i686-win7-windows-gnu
    printf '\n%080d\nThe MinGW-w64 runtime, with which the exe starts\n\n' 0 | sed '/^0*$/y/0/=/'
    cat /usr/share/doc/mingw-w64-common/copyright
} >"$folder/THIRD-PARTY.txt"
# Before Windows 10, Notepad shows a file with bare line feeds as one line.
find "$folder" \( -name '*.txt' -o -name '*.md' \) -exec sed -i 's/\r*$/\r/' {} +

find "$folder" -exec touch --date "@$SOURCE_DATE_EPOCH" {} +
(cd "$stage" && find "$name" | LC_ALL=C sort | TZ=UTC zip -q -9 -X "$name.zip" -@)
bytes=$(wc -c <"$stage/$name.zip")
echo "dist/$name.zip has $bytes bytes of the $most_bytes allowed."
[ "$bytes" -le $most_bytes ]
mv "$stage/$name.zip" dist
