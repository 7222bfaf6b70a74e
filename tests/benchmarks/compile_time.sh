#!/usr/bin/env bash
# Usage: compile_time.sh LEVELS_FOLDER COMPILER...
# Prints each compiler's CPU time and peak memory for baking, for guards and for including. Needs GNU time and GLM.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
levels=$(cd "$1" && pwd)
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure ROUNDS TARGET...: builds the targets in turn, so that all meet the same noise, and prints the best of each.
measure() {
    local rounds=$1
    shift
    for _ in $(seq "$rounds"); do
        for target in "$@"; do
            find "$build/CMakeFiles/${target%/fast}.dir" -name '*.o' -delete
            env time -f "%U %S %M" -a -o "$build/${target%/fast}.times" cmake --build "$build" --target "$target" >"$work/log" 2>&1 ||
                { cat "$work/log"; exit 1; }
        done
    done
    for target in "${@%/fast}"; do
        awk -v label="$target" 'NR == 1 || $1 + $2 < best { best = $1 + $2; peak = $3 }
            END { printf "  %-36s %6.2f s %6d MB\n", label, best, peak / 1024 }' "$build/$target.times"
    done
}

for compiler in "$@"; do
    echo "$compiler"
    build=$work/$(basename "$compiler")
    cmake -G "Unix Makefiles" -S "$root/tests/benchmarks/compile_time" -B "$build" -DCMAKE_CXX_COMPILER="$compiler" -DLEVELS="$levels" >/dev/null
    cmake --build "$build" --target prepare >/dev/null
    measure 15 include_{bounding_tests,queries,glm}/fast
    measure 2 include_kiln/fast bake_{nav_test,undulating,dungeon}/fast dungeon_{without,with_twenty}_guards/fast
    measure 1 terrain_{100000,1000000}
done
