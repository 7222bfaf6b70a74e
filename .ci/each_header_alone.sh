#!/usr/bin/env bash
# Compiles each header with nothing before it. A precompiled header would hide the includes that one lacks.
set -euo pipefail
cd "$(dirname "$0")/.."
git ls-files 'include/*.hpp' | xargs -P 2 -I {} \
    g++ -std=c++23 -fsyntax-only -Iinclude -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -include {} -x c++ /dev/null
