# shellcheck shell=bash disable=SC2154  # run.sh sets root, here and work.
# The parts that build one program for many platforms.

# A platform that lost its kernels would still give the right hashes.
kernels_of() {
    case $1 in
    mingw | wasi | emscripten) echo isa_128_bit ;;
    wasi-without-simd) echo isa_portable ;;
    msvc-path-gcc) echo isa_sse2_intrinsics ;;
    msvc-path-*) echo isa_avx2_intrinsics ;;
    clang-cl-fusing) echo isa_avx2 ;;
    *) echo avx2_chosen ;;
    esac
}

# COMPARE_WITH may name a determinism program that is built already.
test_hashes() {
    local platform program found expected reference=${COMPARE_WITH:-}
    grep -qw avx2 /proc/cpuinfo || fail "this needs a processor with AVX2"
    if [ -z "$reference" ]; then
        reference=$(program_for linux hashes)
        compile_for linux "$here/print_hashes.cpp" "$reference"
    fi
    expected=$("$reference" | sed -n 1p)
    for platform; do
        program=$(program_for "$platform" hashes)
        compile_for "$platform" "$here/print_hashes.cpp" "$program"
        found=$(launch "$program")
        [ "$found" = "$expected"$'\n'"$(kernels_of "$platform")" ] ||
            fail "$platform gives $found, and not $expected with $(kernels_of "$platform")"
        echo "$platform: the same hashes, with $(kernels_of "$platform") (at $SECONDS s)"
    done
}

test_paths() {
    x86_64-w64-mingw32-g++-posix "${gcc_flags[@]}" -O0 -static "$here/paths.cpp" -o "$work/paths.exe"
    (cd "$work" && says "name is not Unicode" launch "$work/paths.exe")
}

# A benchmark, so it fails on no time. The platforms take turns, which spreads a busy spell over them all.
test_speed() {
    local platform
    [ $# -gt 0 ] || set -- clang-mingw mingw msvc-path-gcc msvc-path-avx2 wasi wasi-without-simd emscripten
    for platform in linux "$@"; do compile_for "$platform" "$here/rays.cpp" "$(program_for "$platform" rays)"; done
    for _ in 1 2 3 4 5; do
        for platform in linux "$@"; do echo "$platform $(launch "$(program_for "$platform" rays)")"; done
    done | awk '
        !($1 in least) { order[++count] = $1; least[$1] = $2 }
        NR == 1 { hits = $3 }
        $3 != hits { print "FAILED: " $1 " has " $3 " hits, and not " hits; failed = 1 }
        $2 < least[$1] { least[$1] = $2 }
        END {
            for (i = 1; i <= count; ++i)
                printf "%-18s %6.1f ns a ray, %.2f times native\n", order[i], least[order[i]], least[order[i]] / least["linux"]
            exit failed
        }'
}

# The suites that hold the kernels to an oracle, on both sets of MSVC's intrinsics.
test_msvc_suites() {
    local set flags=(-std=c++23 -fconstexpr-steps=2147483647 "${like_msvc[@]}" "${folders[@]}" "-I$root/static-tests"
        "-DKILN_SHARED_DIR=\"$root/../shared\"" "-DKILN_SOURCE_DIR=\"$root\"")
    clang++-19 "${flags[@]}" -c "$root/tests/support/main.cpp" -o "$work/suites_main.o"
    clang++-19 "${flags[@]}" -O1 -c "$root/tests/oracles/exact.cpp" -o "$work/oracle.o"
    for set in -march=x86-64 -march=x86-64-v3; do
        clang++-19 "${flags[@]}" -O1 "$set" "$root"/tests/{level/rays,level/shapes,queries/exact}.cpp "$work"/{suites_main,oracle}.o \
            -o "$work/suites"
        says "No errors detected" env KILN_EFFORT=0.25 "$work/suites"
    done
}
