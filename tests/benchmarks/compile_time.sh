#!/usr/bin/env bash
# Usage: compile_time.sh LEVELS_FOLDER COMPILER...
# Prints each compiler's CPU time and peak memory for baking, for guards and for including. Needs GNU time and GLM.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
levels=$(cd "$1" && pwd)
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure TARGET RUNS: the best of so many builds of one target in $build.
measure() {
    rm -f "$work/time"
    for _ in $(seq "$2"); do
        rm -f "$build/CMakeFiles/${1%/fast}.dir/"*.o
        env time -f "%U %S %M" -a -o "$work/time" cmake --build "$build" --target "$1" >"$work/log" 2>&1 ||
            { cat "$work/log"; exit 1; }
    done
    awk -v label="${1%/fast}" 'NR == 1 || $1 + $2 < best { best = $1 + $2; peak = $3 }
        END { printf "  %-36s %6.2f s %6d MB\n", label, best, peak / 1024 }' "$work/time"
}

for compiler in "$@"; do
    echo "$compiler"
    build=$work/$(basename "$compiler")
    cmake -G "Unix Makefiles" -S "$root/tests/benchmarks/compile_time" -B "$build" -DCMAKE_CXX_COMPILER="$compiler" -DLEVELS="$levels" >/dev/null
    cmake --build "$build" --target prepare >/dev/null
    for target in include_bounding_types include_glm include_kiln; do measure "$target/fast" 9; done
    for target in bake_nav_test bake_undulating bake_dungeon; do measure "$target/fast" 2; done
    for target in dungeon_without_guards dungeon_with_twenty_guards; do measure "$target/fast" 1; done
    for triangles in 100000 1000000; do measure "terrain_$triangles" 1; done
done
