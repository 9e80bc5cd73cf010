#!/bin/sh
# The packages' C compiler and linker: Zig, which has the headers and symbols of every glibc for every CPU.
# Without an -O, Zig would link in its sanitiser.
exec "$NIEBLA_ZIG" cc -target "$NIEBLA_ZIG_TARGET" -mcpu="$NIEBLA_ZIG_CPU" -O2 "$@"
