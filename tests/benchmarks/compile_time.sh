#!/usr/bin/env bash
# Usage: compile_time.sh LEVELS_FOLDER COMPILER...
# Prints each compiler's CPU time and peak memory for baking, for guards and for including. Needs GNU time and GLM.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
levels=$(cd "$1" && pwd)
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

measure() {
    local label=$1
    shift
    env time -f "%U %S %M" -o "$work/time" "$@" >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
    awk -v label="$label" '{ printf "  %-36s %6.2f s %6d MB\n", label, $1 + $2, $3 / 1024 }' "$work/time"
}

for compiler in "$@"; do
    echo "$compiler"
    build=$work/$(basename "$compiler")
    cmake -S "$root/tests/benchmarks/compile_time" -B "$build" -DCMAKE_CXX_COMPILER="$compiler" -DLEVELS="$levels" >/dev/null
    cmake --build "$build" --target prepare >/dev/null
    for target in include_kiln include_bounding_types include_glm bake_nav_test bake_undulating bake_dungeon \
        dungeon_without_guards dungeon_with_twenty_guards; do
        measure "$target" cmake --build "$build" --target "$target/fast"
    done
    for triangles in 100000 1000000; do
        measure "tool_route_$triangles" cmake --build "$build" --target "terrain_$triangles"
    done
done
