#!/usr/bin/env bash
# Usage: compile_time.sh LEVELS_FOLDER COMPILER...
# Prints each compiler's CPU time and peak memory for including, calling and baking, beside the last release's.
# Needs GNU time, GLM and the git history.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
levels=$(cd "$1" && pwd)
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/released_kiln"
release=$(sed -n 's/^set(KILN_LAST_RELEASE \(.*\))$/\1/p' "$root/cmake/KilnDevelopment.cmake")
git -C "$root" archive "$release" | tar -x -C "$work/released_kiln"

# measure ROUNDS BUILD/TARGET...: builds the targets in turn, so that all meet the same noise. Prints the best of each,
# and its share of the first one's time.
measure() {
    local rounds=$1 job first=""
    shift
    for _ in $(seq "$rounds"); do
        for job in "$@"; do
            local build=$folder/${job%%/*} target=${job#*/}
            find "$build" -path "*/${target%/fast}.dir/*.o" -delete
            env time -f "%U %S %M" -a -o "$folder/${job%/fast}.times" cmake --build "$build" --target "$target" >"$work/log" 2>&1 ||
                { cat "$work/log"; exit 1; }
        done
    done
    for job in "${@%/fast}"; do
        read -r best peak < <(awk '{ print $1 + $2, $3 }' "$folder/$job.times" | sort -n)
        first=${first:-$best}
        awk -v job="$job" -v best="$best" -v peak="$peak" -v first="$first" \
            'BEGIN { printf "  %-40s %6.2f s %6d MB %6.2f\n", job, best, peak / 1024, best / first }'
    done
    echo
}

# prepare BUILD KILN_FOLDER
prepare() {
    cmake -G "Unix Makefiles" -S "$root/tests/benchmarks/compile_time" -B "$folder/$1" -DKILN_FOLDER="$2" \
        -DCMAKE_CXX_COMPILER="$compiler" -DLEVELS="$levels" >/dev/null
    cmake --build "$folder/$1" --target prepare >/dev/null
}

for compiler in "$@"; do
    echo "$compiler"
    folder=$work/$(basename "$compiler")
    prepare released "$work/released_kiln"
    prepare today "$root"
    measure 5 today/include_{glm,bounding_tests,geometry}/fast
    measure 5 {released,today}/include_kiln/fast
    for level in O0 O2; do
        measure 3 {released,today}/whole_include_$level/fast today/narrow_includes_{,compiled_}$level/fast
    done
    measure 1 {released,today}/kiln-compiled
    for level in nav_test undulating dungeon old_start living_room; do
        measure 3 {released,today}/bake_$level/fast
    done
    measure 2 today/dungeon_{without,with_twenty}_guards/fast
    cmake --build "$folder/today" --target prepare_walk_maps >/dev/null
    measure 3 today/zdm2_{without,with_four}_guards/fast
    measure 1 today/terrain_{100000,1000000}
    measure 1 today/terrain_{2095000,as_height_map}
done
