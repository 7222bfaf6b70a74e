#!/usr/bin/env bash
# Compiles each header with nothing before it. A precompiled header would hide the includes that one lacks.
set -euo pipefail
cd "$(dirname "$0")/.."
mapfile -t headers < <(git ls-files 'include/*.hpp')

# A header that opens another one is compiled there, with nothing before it.
opening_includes() {
    for header in "${headers[@]}"; do grep -m 1 -vE '^(#pragma once$|//|$)' "$header"; done |
        sed -n 's|^#include <\(kiln/.*\)>$|include/\1|p'
}

# shellcheck disable=SC2086  # CXXFLAGS may hold several words.
printf '%s\n' "${headers[@]}" | grep -vxFf <(opening_includes) | xargs -P 2 -I {} g++ ${CXXFLAGS:-} \
    -std=c++23 -fsyntax-only -Iinclude -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -include {} -x c++ /dev/null
