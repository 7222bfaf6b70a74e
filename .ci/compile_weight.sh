#!/usr/bin/env bash
# Keeps kiln light to compile. It measures what GCC 12 allocates, which follows its time and is the same on every run.
# Each limit is a few percent above today's figure. docs/architecture.md says how to stay within them.
set -euo pipefail
cd "$(dirname "$0")/.."
status=0

# weigh WORK LIMIT_IN_MB: compiles standard input.
weigh() {
    local report megabytes
    report=$(g++ -std=c++23 -Iinclude -Itests/benchmarks/compile_time -fconstexpr-ops-limit=2147483647 -ftime-report \
        -x c++ -c - -o /dev/null 2>&1) || { echo "$report" && exit 1; }
    megabytes=$(sed -n 's/^ TOTAL .* \([0-9]*\)M$/\1/p' <<<"$report")
    echo "$1 allocates ${megabytes:?no total in the report} MB, and may take $2"
    [ "$megabytes" -le "$2" ] || status=1
}

baked_terrain() {
    echo '#include <kiln/formats/obj.hpp>'
    echo '#include <kiln/level/bake.hpp>'
    echo 'constexpr kiln::Level level = kiln::bake([] { return kiln::parse_obj(R"('
    awk -v triangles=2000 -f tests/benchmarks/compile_time/terrain.awk
    echo ')"); });'
}

weigh "Including geometry.hpp" 71 <<<"#include <kiln/geometry.hpp>"
weigh "Including kiln.hpp" 245 <<<"#include <kiln/kiln.hpp>"
weigh "Calling raycast and the mover" 370 <tests/benchmarks/compile_time/whole_include.cpp
weigh "Baking 2,000 triangles" 155 < <(baked_terrain)
exit $status
