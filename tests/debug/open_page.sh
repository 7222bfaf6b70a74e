#!/bin/sh
# Usage: open_page.sh BROWSER NAME
# Opens NAME.html, and leaves the finished document in NAME.dom and the console in NAME.log.
set -eu
profile=$(mktemp -d)
trap 'rm -rf "$profile"' EXIT
sandbox=
# Chromium does not start as root with its sandbox on.
[ "$(id -u)" != 0 ] || sandbox=--no-sandbox
"$1" --headless $sandbox --user-data-dir="$profile" --use-angle=swiftshader --enable-unsafe-swiftshader \
    --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --enable-logging=stderr --dump-dom "$PWD/$2.html" >"$2.dom" 2>"$2.all"
grep CONSOLE "$2.all" >"$2.log" || true
