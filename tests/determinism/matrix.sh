#!/usr/bin/env bash
# Usage: matrix.sh [COMPILER...]
# Builds the determinism program in every way, and checks that all print the same hashes. Each program also compares
# itself with constant evaluation, and is a link of two files built with different flags.
# It needs g++, clang++-19 with libc++, aarch64-linux-gnu-g++ and qemu-aarch64. Name newer compilers to add them.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# link_and_run COMPILER RUNNER LABEL FIRST SECOND
# A link keeps the first object's copy of each inline function, so only that object is sure to run its own kernels.
link_and_run() {
    $1 -static "$work/$4.o" "$work/$5.o" "$work/main.o" -o "$work/program"
    $2 "$work/program" >>"$work/hashes" || { cat "$work/hashes"; echo "FAILED: $1 $3"; exit 1; }
    echo "$(tail -n 1 "$work/hashes" | cksum)  $1  $3"
}

# check COMPILER RUNNER PLAIN_FLAGS TUNED_FLAGS...
# shellcheck disable=SC2086  # Each of these arguments may hold several words.
check() {
    local compiler=$1 runner=$2 plain=$3 limits=-fconstexpr-ops-limit=1099511627776
    shift 3
    [[ $compiler != *clang* ]] || limits=-fconstexpr-steps=2147483647
    local compile="$compiler -std=c++23 $limits -I$root/include -I$root/tests"
    $compile -c "$root/tests/determinism/main.cpp" -o "$work/main.o" &
    $compile $plain -DHASHES=plain_hashes -DFIRST_CASES=plain_first_cases -c "$root/tests/determinism/hashes.cpp" -o "$work/plain.o"
    wait $!
    for tuned in "$@"; do
        $compile $tuned -DHASHES=tuned_hashes -DFIRST_CASES=tuned_first_cases -c "$root/tests/determinism/hashes.cpp" -o "$work/tuned.o"
        link_and_run "$compiler" "$runner" "$tuned" tuned plain
    done
    link_and_run "$compiler" "$runner" "$plain" plain tuned
}

check aarch64-linux-gnu-g++ qemu-aarch64 "-O1" "-O3 -mcpu=neoverse-n1"
if [ -z "${ONLY_AARCH64:-}" ]; then
    check g++ env "-O0" "-O2 -DKILN_NO_AVX2" "-O2 -DKILN_NO_VECTORS" "-O3 -march=native"
    check "clang++-19 -stdlib=libc++" env "-O0" "-O2" "-O3 -march=native -ffp-contract=fast"
    for compiler in "$@"; do check "$compiler" env "-O1" "-O3 -march=native"; done
fi
[ -z "${COMPARE_WITH:-}" ] || "$COMPARE_WITH" >>"$work/hashes"
[ "$(sort -u "$work/hashes" | wc -l)" = 1 ] || { echo "FAILED: the hashes differ"; exit 1; }
echo "Every build gives the same hashes."
