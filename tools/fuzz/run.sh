#!/bin/sh
# Usage: tools/fuzz/run.sh SECONDS [KIND...]
# Fuzzes each parser for that much processor time, and leaves what it finds in target/fuzz/found.
set -eu

# Cargo calls this script round the compiler, so that only Niebla's own code and what parses its packets is instrumented.
if [ -n "${NIEBLA_FUZZ_BUILD:-}" ]; then
    case " $* " in
    *" --crate-name niebla "* | *" --crate-name fuzz "* | *" --crate-name renet "* | *" --crate-name octets "*)
        exec "$@" -C passes=sancov-module -C llvm-args=-sanitizer-coverage-level=3 \
            -C llvm-args=-sanitizer-coverage-inline-8bit-counters -C llvm-args=-sanitizer-coverage-pc-table \
            -C llvm-args=-sanitizer-coverage-trace-compares
        ;;
    *) exec "$@" ;;
    esac
fi

cd "$(dirname "$0")/../.."
seconds=$1
shift
[ $# -gt 0 ] || set -- md2 grid map wad mwm obj lvl nlv demo save mid wav ogg sf2 dds toml json zip packet
NIEBLA_FUZZ_BUILD=1 RUSTC_WRAPPER=$PWD/tools/fuzz/run.sh cargo build --locked --target-dir target/fuzz/build --features fuzz --example fuzz
mkdir -p target/fuzz/found
for kind; do
    corpus=target/fuzz/$kind
    mkdir -p "$corpus"
    find tests/formats tests/fuzz_cases -name "*.$kind" -size -64k -exec cp {} "$corpus" \;
    : >"$corpus.times"
    # It stops at each find, and is started again with the time that is left.
    while left=$(awk -v all="$seconds" '{ all -= $1 + $2 } END { printf "%d", all }' "$corpus.times") && [ "$left" -gt 0 ]; do
        NIEBLA_FUZZ=$kind NIEBLA_FUZZ_SEEDS=$corpus command time -q -a -o "$corpus.times" -f '%U %S' \
            target/fuzz/build/debug/examples/fuzz "$corpus" -max_total_time="$left" -timeout=60 -rss_limit_mb=1024 \
            -max_len=32768 -entropic_scale_per_exec_time=1 -artifact_prefix="target/fuzz/found/$kind-" 2>>"$corpus.log" || true
    done
    echo "$kind: $(find target/fuzz/found -name "$kind-*" | wc -l) found"
done
