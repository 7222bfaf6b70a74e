# When the build's programs are compiled and run, with GENERATOR. Stand-ins take their place, since the real ones are slow
# to compile. The one for kiln-bake calls the real baker to bake.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/tools DESTINATION "${work}/kiln")
file(CREATE_LINK ${SOURCE}/include "${work}/kiln/include" SYMBOLIC)
file(WRITE "${work}/kiln/tools/kiln-bake/main.cpp" "#include <unistd.h>
#include <stdio.h>
#include <string.h>
#if defined(__FAST_MATH__) || !defined(__OPTIMIZE__)
#error wrong flags
#endif
int main(int, char** argv) {
#ifdef KILN_BAKE_ONLY
    puts(\"only bakes\");
    fflush(stdout);
#else
    if (strstr(argv[1], \"rules.args\")) return puts(\"explored\") < 0;
#endif
    volatile float tiny = 1e-40f;
    return tiny * 0.5f == 0 ? 9 : execv(\"${BAKER}\", argv);
}\n")
file(WRITE "${work}/kiln/tools/depfile.hpp" [[
#include <stdio.h>
#include <string.h>
inline void write_depfile(const char* work, const char* start, const char* program) {
    char path[4096];
    snprintf(path, sizeof path, "%s/levels.d", work);
    fprintf(fopen(path, "w"), "%s/succeeded: %s\n", work + strlen(start) + 1, program + strlen(start) + 1);
}
]])
file(WRITE "${work}/kiln/tools/kiln-checks/main.cpp" [[
#include "../depfile.hpp"
bool passes();
int main(int, char** argv) {
    write_depfile(argv[2], argv[3], argv[4]);
    return passes() ? 0 : 1;
}
]])
file(WRITE "${work}/kiln/tools/kiln-walk-map/entry.hpp" "int places();\n")
file(WRITE "${work}/kiln/tools/kiln-walk-map/main.cpp" [[
#include "../depfile.hpp"
int main(int, char** argv) {
    write_depfile(argv[6], argv[7], argv[8]);
    fprintf(fopen(argv[2], "w"), "namespace %s { const int %s = %d; }\n", argv[3], argv[4], places());
}
]])
file(WRITE "${work}/game/walk.cpp" "#include <hero.hpp>\n#if __has_include(<levels/room.hpp>)\nint places() { return HERO + STILTS; }\n#endif\n")
file(WRITE "${work}/game/checks.cpp" [[
#include <levels/ways.hpp>
#include <stdio.h>
#if defined(__FAST_MATH__) || !defined(__OPTIMIZE__) || !__has_include(<levels/room.hpp>)
#error wrong flags, or the level is not there yet
#endif
#include <hero.hpp>
bool passes() {
    volatile float tiny = 1e-40f;
    printf("checked on %s, hero %d\n", PROCESSOR, maps::ways + SHOES);
    return tiny * 0.5f != 0 && fgetc(fopen("verdict.txt", "r")) == 'y';
}
]])
function(save_hero height)
    save(game/include/hero.hpp "#define HERO ${height}\n#ifdef __aarch64__\n#define PROCESSOR \"aarch64\"\n#else\n#define PROCESSOR \"other\"\n#endif\n")
endfunction()
save_hero(170)
file(WRITE "${work}/game/verdict.txt" "yes")
file(WRITE "${work}/game/empty.cpp" "int main() {}\n")
file(WRITE "${work}/game/CMakeLists.txt" [[
cmake_minimum_required(VERSION 3.25)
project(game CXX)
add_subdirectory(../kiln kiln)
add_executable(game empty.cpp)
kiln_add_checks(game checks.cpp DEPENDS verdict.txt)
kiln_add_walk_map(game ways walk.cpp NAMESPACE maps)
target_include_directories(game PRIVATE include)
target_compile_definitions(game PRIVATE "SHOES=(1 + 2)" STILTS=$<IF:$<CONFIG:Release>,1000,0>)
add_library(maps INTERFACE)
add_library(game::maps ALIAS maps)
target_link_libraries(game PRIVATE $<$<BOOL:ON>:game::maps>)
kiln_add_level(maps room "my röom.obj")
if(RULES)
    kiln_add_checks(game LEVEL room RULES properties)
endif()
]])
set(busy "Baking|Exploring|Building|Compiling|Linking|Running")

function(runs_only_when_needed)
    run(COMMAND ${build} SAYS "hero 173")
    run(COMMAND ${configure})
    run(COMMAND ${build} LACKS "${busy}")
    save_hero(180)
    run(COMMAND ${build} SAYS "hero 183" LACKS "Baking")
    save(game/verdict.txt "no")
    run(COMMAND ${build} FAILS SAYS "checked")
    run(COMMAND ${build} FAILS SAYS "checked")
    save(game/verdict.txt "yes")
    run(COMMAND ${build} SAYS "checked" LACKS "Exploring")
    save_hero(170)
endfunction()

# The other arguments are for the build.
function(compiles_a_baker_that_explores)
    run(COMMAND ${configure} -DRULES=ON)
    run(COMMAND ${build} ${ARGN} SAYS explored LACKS "only bakes")
    run(COMMAND ${build} ${ARGN} LACKS "${busy}")
    file(READ "${work}/game/my röom.obj" room)
    save("game/my röom.obj" "${room}")
    run(COMMAND ${build} ${ARGN} SAYS explored LACKS "Building|Compiling|Linking")
endfunction()

# Whatever kiln writes into the build folder is made again if it is deleted.
function(remakes_what_is_deleted)
    run(COMMAND ${build})
    file(GLOB_RECURSE made "${work}/build/kiln-levels/*.hpp" "${work}/build/kiln-levels/*.args" "${work}/build/kiln-walk-map/*.hpp")
    list(LENGTH made count)
    if(count LESS 5)
        message(FATAL_ERROR "some headers were not found: ${made}")
    endif()
    foreach(file IN LISTS made)
        file(REMOVE "${file}")
        run(COMMAND ${build})
        if(NOT EXISTS "${file}")
            message(FATAL_ERROR "${file} was not made again")
        endif()
    endforeach()
    run(COMMAND ${build} LACKS "${busy}")
endfunction()

list(APPEND configure -DKILN_BAKE_DECODERS=OFF)
if(CROSS_CONFIGS)
    list(APPEND configure -DCMAKE_CROSS_CONFIGS=${CROSS_CONFIGS})
endif()
run(COMMAND ${configure} -DCMAKE_CXX_FLAGS=-ffast-math)
if(CROSS_CONFIGS)
    # One build file makes every configuration, each with its own definitions.
    run(COMMAND ${build} --config Release --target game:Debug SAYS "Baking room" "hero 173")
    run(COMMAND ${build} --config Release --target all:all SAYS "hero 1173" LACKS Baking)
    run(COMMAND ${build} --config Release --target all:all LACKS "${busy}")
    file(REMOVE_RECURSE "${work}/build")
    run(COMMAND ${configure} -DCMAKE_DEFAULT_CONFIGS=all -DCMAKE_DEFAULT_BUILD_TYPE=Release)
    run(COMMAND ${build} -j 4 SAYS "hero 173" "hero 1173")
    compiles_a_baker_that_explores()
    finish()
    return()
elseif(GENERATOR STREQUAL "Ninja Multi-Config")
    run(COMMAND ${build} --config Debug SAYS "Baking room" "checked")
    run(COMMAND ${build} --config Release SAYS "checked" LACKS "Baking")
    run(COMMAND ${build} --config Debug LACKS "${busy}")
    run(COMMAND ${build} --config Release LACKS "${busy}")
    save("game/my röom.obj" "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n")
    run(COMMAND ${build} --config Release SAYS "Baking room")
    run(COMMAND ${build} --config Debug LACKS "Baking")
    compiles_a_baker_that_explores(--config Debug)
    finish()
    return()
endif()
run(COMMAND ${build} --target maps.levels.room SAYS "only bakes")
runs_only_when_needed()
remakes_what_is_deleted()
compiles_a_baker_that_explores()

if(NOT AARCH64 OR NOT QEMU)
    message("SKIPPED: the AArch64 compiler or qemu-aarch64 is absent")
    finish()
    return()
endif()
set(configure ${CMAKE_COMMAND} -S game -B build -G ${GENERATOR} -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
    -DCMAKE_CXX_COMPILER=${AARCH64} -DCMAKE_EXE_LINKER_FLAGS=-static -DKILN_BAKE_EXECUTABLE=${BAKER})
file(REMOVE_RECURSE "${work}/build")
run(COMMAND ${configure} -DKILN_HOST_CXX_COMPILER=absent FAILS SAYS "cannot run a program. Set KILN_HOST_CXX_COMPILER")
run(COMMAND ${configure} -UKILN_HOST_CXX_COMPILER)
run(COMMAND ${build} --target game.checks SAYS "Compiling checks.cpp for the host")
save(game/verdict.txt "yes")
runs_only_when_needed()
run(COMMAND ${configure} -UKILN_HOST_CXX_COMPILER -DCMAKE_CROSSCOMPILING_EMULATOR=${QEMU})
run(COMMAND ${build} SAYS "checked on aarch64" LACKS "for the host")

# With no baker, the host's compiler makes one for the rules.
file(REMOVE_RECURSE "${work}/build")
list(POP_BACK configure)
compiles_a_baker_that_explores(--target game.room.properties)
finish()
