#!/bin/sh
# Fails if the exe $1 imports anything that imports.txt does not list. Windows refuses to start a program that imports
# what it lacks, and Wine has every later function, so no test there would show it.
set -eu
export LC_ALL=C

# Each line is a DLL and one of its functions. objdump calls a function that is imported by its number <none>.
imports=$(i686-w64-mingw32-objdump -p "$1" | awk '
    /DLL Name:/ { dll = tolower($3); next }
    !NF { dll = "" }
    dll && $1 != "vma:" { print dll, $3 }' | sort -u)
[ -n "$imports" ] || {
    echo "No imports were found in $1." >&2
    exit 1
}

if unknown=$(echo "$imports" | grep -vxFf "$(dirname "$0")/imports.txt"); then
    printf '%s imports what is not known to be in Windows 7:\n%s\n' "$1" "$unknown" >&2
    echo "Add to packaging/windows/imports.txt only what Windows 7 exports from that very DLL." >&2
    exit 1
fi
echo "Windows 7 has all $(echo "$imports" | wc -l) imports."
