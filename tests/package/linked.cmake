# Editing a LINKED level, in a build by GENERATOR, runs the checks that use it and compiles none. The program's main() is a
# stand-in, since the real one is slow to compile.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(folder "${work}/bu$ild")
set(configure ${CMAKE_COMMAND} -S game -B "${folder}" -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER})
set(build ${CMAKE_COMMAND} --build "${folder}" --target game.checks)

file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/tools DESTINATION "${work}/kiln")
file(CREATE_LINK ${SOURCE}/include "${work}/kiln/include" SYMBOLIC)
set(SOURCE "${work}/kiln")
file(WRITE "${work}/kiln/tools/kiln-checks/main.cpp" [[
#include "../kiln-program/levels.hpp"
int triangles();
int main(int, char** argv) {
    std::cout << triangles() << " triangles in " << kiln::program::levels().files.at(0).second << '\n';
    return kiln::program::write_depfile(argv[2], argv[3], argv[4]);
}
]])
file(WRITE "${work}/game/checks.cpp" "#include <levels/room_linked.hpp>\nint triangles() { return int(levels::linked::room.triangle_count()); }\n")
set(triangle "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n")
file(WRITE "${work}/game/other.obj" "${triangle}")
write_project([[
add_executable(game bullets.cpp)
add_subdirectory(checks)
kiln_add_level(game room "my röom.obj" LINKED)
kiln_add_level(game other other.obj LINKED)
]])
file(WRITE "${work}/game/checks/CMakeLists.txt" "kiln_add_checks(game ../checks.cpp)\ntarget_compile_options(game.checks.program PRIVATE -O0)\n")

run(COMMAND ${configure} LACKS Warning)
run(COMMAND ${build} SAYS "6 triangles in [^\n]*/game/my röom.obj" "Building[^\n]*checks.cpp")
run(COMMAND ${build} LACKS "Running")
save("game/my röom.obj" "${triangle}")
run(COMMAND ${build} SAYS "Baking room" "1 triangles" LACKS "Building|Linking")
save(game/other.obj "${triangle}f 3 2 1\n")
run(COMMAND ${build} SAYS "Baking other" LACKS "Building|Linking|Running")
file(REMOVE "${folder}/kiln-levels/game/game.levels.room.kiln")
run(COMMAND ${build} SAYS "Baking room" "1 triangles" LACKS "Building|Linking")
finish()
