#!/usr/bin/env bash
# Compiles each header with nothing before it. A precompiled header would hide the includes that one lacks.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck disable=SC2086  # CXXFLAGS may hold several words.
git ls-files 'include/*.hpp' | xargs -P 2 -I {} g++ ${CXXFLAGS:-} \
    -std=c++23 -fsyntax-only -Iinclude -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -include {} -x c++ /dev/null
