#!/bin/sh
# Makes a Windows 7 for tests/machines, out of Debian's 32-bit Wine. Wine is unpacked into a root of its own, because
# its libraries could clash with this system's Mesa.
set -eu
cd "$(dirname "$0")/../.."

folder=$(realpath -m "${CARGO_TARGET_DIR:-target}")/tmp/wine
root=$folder/root
libraries=$root/usr/lib/i386-linux-gnu

sh compat/unpack-packages.sh i386 "$root" "wine, wine32, fonts-wine, libgl1, libopengl0, libgl1-mesa-dri, libasound2, libxcomposite1,
    libxcursor1, libxfixes3, libxi6, libxinerama1, libxrandr2, libxrender1, libxxf86vm1"
# The C library must match the loader, so both come from this system's libc6-i386.
for library in /usr/lib32/*.so*; do
    rm -f "$root/lib/i386-linux-gnu/${library##*/}" "$libraries/${library##*/}"
done

# libwine's own installer does this: Wine takes zlib for one of its DLLs once the header says so.
zlib=$libraries/wine/i386-windows/zlib1.dll
cp "$root/usr/i686-w64-mingw32/lib/zlib1.dll" "$zlib"
printf 'Wine builtin DLL' | dd of="$zlib" bs=32 seek=2 conv=notrunc,sync status=none
# Debian's script of this name looks for the server outside the root.
ln -sf wineserver32 "$root/usr/lib/wine/wineserver"

# Wine takes GL's functions from the stand-in's handle, so libOpenGL must come with it.
rustup target add i686-unknown-linux-gnu 2>/dev/null
mkdir -p "$folder/no-profiles"
rustc --edition 2024 --target i686-unknown-linux-gnu --crate-type cdylib -L "$libraries" -o "$folder/no-profiles/libGL.so.1" \
    -C link-arg=-Wl,--no-as-needed -C link-arg=-l:libOpenGL.so.0 compat/wine/no_profiles.rs

cat >"$folder/run" <<SCRIPT
#!/bin/sh
# Runs wine or wineserver. The two DLLs would each ask to be downloaded.
export LD_LIBRARY_PATH=\${LD_LIBRARY_PATH:+\$LD_LIBRARY_PATH:}'$libraries:$root/lib/i386-linux-gnu' LIBGL_DRIVERS_PATH='$libraries/dri'
export LANG=C.UTF-8 WINEDEBUG=\${WINEDEBUG--all} WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe='
program=\$1
shift
exec '$root/usr/lib/wine/'"\$program" "\$@"
SCRIPT
chmod +x "$folder/run"

export WINEPREFIX="$folder/prefix"
if [ ! -d "$WINEPREFIX" ]; then
    DISPLAY='' "$folder/run" wine winecfg -v win7
    "$folder/run" wineserver --wait
fi
