# shellcheck shell=bash disable=SC2154  # run.sh sets root, here and work.
# The parts that use kiln from a project of their own, in a folder with a space and an accent in its name.

outside="${TMPDIR:-/tmp}/kiln gáme $$"
trap 'rm -rf "$outside"' EXIT
game=$outside/game
build=$outside/build
configure=(cmake -G Ninja -S "$game" -B "$build")
played="floor at t = 5, crate at t = 4"

new_game() {
    rm -rf "$outside"
    mkdir -p "$outside"
    cp -r "$here/game" "$game"
    cp "$root/tests/samples/room.obj" "$game/my röom.obj"
}

# Sets `cmake` to what builds for the platform, and `options` to what configures for it.
set_up_for() {
    cmake=(cmake)
    local windows=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CROSSCOMPILING_EMULATOR=wine)
    case $1 in
    mingw) options=("${windows[@]}" -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_EXE_LINKER_FLAGS=-static) ;;
    clang-mingw)
        options=("${windows[@]}" -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_COMPILER_TARGET=x86_64-w64-mingw32
            "-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld -static -pthread" -DKILN_NUMBER_LISTS=ON -DWITH_WALK_MAP=ON)
        ;;
    wasi)
        options=(-DCMAKE_SYSTEM_NAME=WASI "-DCMAKE_MODULE_PATH=$here/wasi" -DCMAKE_CXX_COMPILER=clang++-19
            -DCMAKE_CXX_COMPILER_TARGET=wasm32-wasi "-DCMAKE_CXX_FLAGS=-fno-exceptions -msimd128"
            -DCMAKE_CROSSCOMPILING_EMULATOR=false)  # The build must not use it.
        ;;
    emscripten)
        cmake=(from_conda emscripten cmake)
        options=(-DCMAKE_CXX_FLAGS=-msimd128)
        ;;
    *) fail "there is no game for $1" ;;
    esac
}

play_and_break() {
    local cmake options launcher=()
    set_up_for "$1"
    [ "$1" != emscripten ] || launcher=(from_conda emscripten emcmake)
    says "Build files" "${launcher[@]}" "${configure[@]}" "-DKILN_FOLDER=$root" -DWITH_CHECKS=ON "${options[@]}"
    says "1 of 1 checks passed" "${cmake[@]}" --build "$build" -j1
    says "$played" launch "$(find "$build" -maxdepth 1 -name game.exe -o -name game.js | grep . || echo "$build/game.wasm")"
    [ -s "$build/kiln-checks/game.checks/page.html" ] || fail "$1: the checks drew no page"
    says "no work to do" "${cmake[@]}" --build "$build"

    # The floor loses the corner that the checks stand on.
    sed -i 's/^\(v [04] 0\) 8/\1 5/' "$game/my röom.obj"
    refuses "gáme.*checks.cpp:6: error: has_ground" "${cmake[@]}" --build "$build" -j1
}

# CMake cannot link without Microsoft's libraries. It compiles, with the flags that kiln gives, and the script links.
play_with_clang_cl() {
    says "Build files" "${configure[@]}" "-DKILN_FOLDER=$root" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=clang-cl-19 \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_AR="$(command -v llvm-lib-19)" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded "-DCMAKE_CXX_FLAGS=/W4 /WX ${clang_cl_library[*]}"
    says "main.cpp.obj" cmake --build "$build" -j1 --target CMakeFiles/game.dir/main.cpp.obj
    link_for_clang_cl "$build/CMakeFiles/game.dir/main.cpp.obj" "$build/game.exe"
    says "$played" launch "$build/game.exe"
}

test_game() {
    for platform; do
        new_game
        if [ "$platform" = clang-cl ]; then play_with_clang_cl; else play_and_break "$platform"; fi
        echo "$platform: the game is baked, guarded and run (at $SECONDS s)"
    done
}

# configure_stacks OPTION...: configures stack/ for WASI.
configure_stacks() {
    local cmake options
    set_up_for wasi
    rm -rf "$outside"
    says "Build files" cmake -G Ninja -S "$here/stack" -B "$build" "-DKILN_FOLDER=$root" "${options[@]}" "$@"
}

# has_stack PROGRAM KILOBYTES
has_stack() {
    says "Linking" cmake --build "$build" -j1 --target "$1"
    says "^$2 KB" launch "$build/$1.wasm"
}

# A program that links kiln gets a larger stack, unless it has chosen its own, in whatever way.
test_stack_sizes() {
    configure_stacks
    has_stack direct 1024
    has_stack indirect 1024
    has_stack unrelated 64
    has_stack own_option 128
    has_stack own_property 2048
    has_stack inherited_option 4096
    configure_stacks -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXE_LINKER_FLAGS_RELEASE=-Wl,-z,stack-size=524288
    has_stack direct 512
}

# The calls that need the most stack run in a default build, and unoptimised in the least stack that the manual asks for.
test_stack() {
    configure_stacks
    says "Linking" cmake --build "$build" -j1 --target deep deep_in_the_least
    says "the stack held" launch "$build/deep.wasm"
    says "the stack held" launch "$build/deep_in_the_least.wasm"
}

test_pkg_config() {
    new_game
    says "Build files" cmake -G Ninja -S "$root" -B "$build" -DKILN_BUILD_BAKER=OFF
    says "kiln.pc" cmake --install "$build" --prefix "$outside/first"
    mv "$outside/first" "$outside/moved"
    local flags
    # pkg-config escapes a path for a shell, and read undoes that.
    # shellcheck disable=SC2162
    LC_ALL=C read -a flags <<<"$(PKG_CONFIG_PATH=$outside/moved/share/pkgconfig pkg-config --cflags 'kiln >= 3.0')"
    g++ "${flags[@]}" -fsyntax-only -x c++ - <<<$'#include <kiln/math/vector3.hpp>\nstatic_assert(length(kiln::Vector3{3, 4, 0}) == 5);'
}

# Each way to take kiln from an install. Only a newer CMake than Debian's builds the module, and only with Clang.
test_ways() {
    rm -rf "$outside"
    says "Build files" cmake -G Ninja -S "$root" -B "$outside/kiln" -DKILN_BUILD_BAKER=OFF
    says "kiln_geometry.hpp" cmake --install "$outside/kiln" --prefix "$outside/prefix"
    local project=(-G Ninja -S "$here/ways" "-DCMAKE_PREFIX_PATH=$outside/prefix")
    says "Build files" cmake "${project[@]}" -B "$build" -DCMAKE_CXX_COMPILER=g++
    says "Linking" cmake --build "$build" -j1
    for way in geometry one_file precompiled; do says "^crate at t = 4" "$build/$way"; done
    if ! command -v micromamba >/dev/null; then
        echo "SKIPPED: import kiln, since micromamba is absent"
        return
    fi
    says "Build files" from_conda cmake cmake "${project[@]}" -B "$outside/module" -DCMAKE_CXX_COMPILER=clang++-19
    says "Linking" from_conda cmake cmake --build "$outside/module" -j1 --target imported
    says "$played" "$outside/module/imported"
}

test_clangd() {
    new_game
    # As a cross build, which needs no baker compiled.
    says "Build files" "${configure[@]}" "-DKILN_FOLDER=$root" -DCMAKE_CXX_COMPILER=g++ -DCMAKE_SYSTEM_NAME=Linux \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    says "Linking" cmake --build "$build" -j1
    says "$played" "$build/game"
    says "completed, 0 errors" clangd-19 "--check=$game/main.cpp" "--compile-commands-dir=$build" --check-locations=0
}

test_conan() {
    new_game
    local conan=(from_conda conan env -C "$outside" "CONAN_HOME=$outside/conan" conan)
    says "Saving detected profile" "${conan[@]}" profile detect
    says "Package .* created" "${conan[@]}" create "$root" --no-remote
    says "Install finished" "${conan[@]}" install '--requires=kiln/[>=3.0]' --no-remote -g CMakeToolchain -of "$build"
    says "Build files" "${configure[@]}" "--toolchain=$build/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Release
    says "Baking room" cmake --build "$build" -j1
    says "$played" "$build/game"
}

# apt is given a mirror in a folder, with a stand-in for Boost.
# shellcheck disable=SC2016  # The variables in single quotes are CMake's.
test_boost() {
    local mirror=$work/mirror package=$work/mirror/package
    rm -rf "$mirror" "$outside"
    mkdir -p "$package/DEBIAN" "$package/usr/include/boost" "$game"
    echo "#define FROM_THE_MIRROR" >"$package/usr/include/boost/version.hpp"
    local fields=$'Version: 1\nArchitecture: all\nMaintainer: none\nDescription: none'
    printf '%s\n' "Package: libboost9.9-dev" "$fields" >"$package/DEBIAN/control"
    dpkg-deb --build "$package" "$mirror/boost.deb" >/dev/null
    printf '%s\n' "Package: libboost-dev" "$fields" "Depends: libboost9.9-dev" "Filename: none.deb" "Size: 1" "" \
        "Package: libboost9.9-dev" "$fields" "Filename: boost.deb" "Size: $(wc -c <"$mirror/boost.deb")" \
        "SHA256: $(sha256sum <"$mirror/boost.deb" | cut -d ' ' -f 1)" >"$mirror/Packages"
    echo "deb [trusted=yes] copy:$mirror ./" >"$mirror/sources.list"
    printf '%s\n' "Dir::Etc::SourceList \"$mirror/sources.list\";" 'Dir::Etc::SourceParts "/dev/null";' \
        'Dir::State::status "/dev/null";' >"$mirror/apt.conf"
    printf '%s\n' "cmake_minimum_required(VERSION 3.25)" "project(tests NONE)" "include(\"$root/tests/FindOrFetchBoost.cmake\")" \
        'get_target_property(folder kiln_boost INTERFACE_INCLUDE_DIRECTORIES)' 'file(READ "${folder}/boost/version.hpp" text)' \
        'message("${text}")' >"$game/CMakeLists.txt"

    local without_boost=(env "APT_CONFIG=$mirror/apt.conf" "${configure[@]}" "-DKILN_BOOST_URL=file://$mirror/absent"
        "-DCMAKE_FIND_ROOT_PATH=$mirror" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY)
    says FROM_THE_MIRROR "${without_boost[@]}"
    rm -rf "$mirror/Packages" "$build"
    refuses "FindOrFetchBoost" "${without_boost[@]}"
    grep -q "Install libboost-dev" "$work/said" || fail "with no way to get Boost, its package is not named"
}
