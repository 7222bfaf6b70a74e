#!/usr/bin/env bash
# Usage: run.sh [--quick | PART [PLATFORM...]]
# Tests kiln on each platform that Debian 12 can run, or runs one part. docs/platforms.md lists what it needs.
set -euo pipefail
shopt -s inherit_errexit
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
work=$root/build/platforms
mkdir -p "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# says PATTERN COMMAND...: the command succeeds, and prints that.
says() {
    "${@:2}" >"$work/said" 2>&1 || fail "${*:2}: $(head -n 40 "$work/said")"
    grep -qE -- "$1" "$work/said" || fail "${*:2} did not say '$1': $(head -n 40 "$work/said")"
}

# refuses PATTERN COMMAND...: the command fails, and its first error has that.
refuses() {
    ! "${@:2}" >"$work/said" 2>&1 || fail "${*:2} succeeded"
    grep -m 1 -iE '\berror[: ]' "$work/said" | grep -qE -- "$1" || fail "${*:2} did not say '$1': $(head -n 40 "$work/said")"
}

# shellcheck source=tests/platforms/toolchains.sh
source "$here/toolchains.sh"
# shellcheck source=tests/platforms/programs.sh
source "$here/programs.sh"
# shellcheck source=tests/platforms/compilers.sh
source "$here/compilers.sh"
# shellcheck source=tests/platforms/projects.sh
source "$here/projects.sh"

part() {
    echo "== $* (at $SECONDS s)"
    "test_$1" "${@:2}"
}

case ${1:-} in
--quick)
    part hashes mingw clang-mingw wasi msvc-path-gcc msvc-path-clang-cl
    part paths
    part stack_sizes
    part refusals
    part neighbours
    part pkg_config
    part ways
    part clangd
    part boost
    ;;
"")
    part hashes mingw clang-mingw clang-cl clang-cl-fusing wasi wasi-without-simd emscripten msvc-path-gcc msvc-path-avx2 \
        msvc-path-clang-cl newest-gcc
    part game mingw clang-mingw clang-cl wasi emscripten
    for name in msvc_suites paths stack_sizes stack refusals neighbours cxx26 pkg_config ways clangd conan boost workflow; do part "$name"; done
    part speed
    ;;
*)
    [ "$(type -t "test_$1")" = function ] || fail "there is no part named $1"
    part "$@"
    ;;
esac
echo "== passed (at $SECONDS s)"
