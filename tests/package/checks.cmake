# The manual's checks and walk map, made to fail in each way. steps.cmake tests when they run.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/../docs/snippets.cmake)

fenced_blocks(${SOURCE}/docs/checks.md cmake calls)
fenced_blocks(${SOURCE}/docs/checks.md cpp code "${work}/game")

# A file chooses what the programs do besides, so that each is compiled once.
string(REPLACE ".cpp)" ".cpp DEPENDS mode.txt)" calls "${calls}")
string(REPLACE "room.gltf)" "room.gltf LINKED)" calls "${calls}")
file(READ "${work}/game/checks.cpp" checks)
string(REPLACE "void kiln_checks" "void manuals_checks" checks "${checks}")
file(WRITE "${work}/game/checks.cpp" "${checks}" [[
#include <kiln/io/read_file.hpp>
#include <levels/room_linked.hpp>
#include <levels/room_walk.hpp>
void kiln_checks(kiln::Checks& check) {
    const std::string mode = kiln::read_file("mode.txt").value();
    if (mode == "forget") return;
    if (mode == "manual") return manuals_checks(check);
    check.draw(levels::linked::room);
    const auto map = explore(levels::room, kiln::Character{}, levels::room.markers("spawn"));
    if (check(map) && std::ranges::equal(map->view().words(), levels::room_walk.words())) std::puts("the same words");
#line 100
    check(stays_inside(levels::room_walk));
    check(explore(levels::room, kiln::Character{}, kiln::Vector3{20, 0, 0}));
    check.draw(levels::room);
    check.new_faults(levels::room_walk, "known.txt");
}
]])
file(READ "${work}/game/walk.cpp" walk)
string(REPLACE "    return" [[
    if (kiln::read_file("walk.txt") == "lost") return explore(levels::room, kiln::Character{}, kiln::Vector3{20, 0, 0});
    return]] walk "${walk}")
string(REPLACE "walk.cpp DEPENDS mode.txt" "walk.cpp DEPENDS walk.txt" calls "${calls}")
file(WRITE "${work}/game/walk.cpp" "#include <kiln/io/read_file.hpp>\n${walk}")
file(WRITE "${work}/game/walk.txt" "lost")
file(WRITE "${work}/game/mode.txt" "fail")
file(WRITE "${work}/game/known.txt" "trap 1 at 0 0 0")
configure_cmake_snippets(${SOURCE} "${calls}" "${code}
static_assert(levels::room_walk.position(0).x < 0);
int main() { return can_chase({3, 0, 3}, {-3, 0, -3}) && !can_chase({3, 0, 3}, {30, 0, 3}) ? 0 : 1; }\n"
    "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror")

run(COMMAND ${build} FAILS SAYS "/walk.cpp:1: error: [^\n]*falls for ever")
save(game/walk.txt "")

# Every failure is listed and drawn.
set(page "${work}/build/kiln-checks/game.checks/page.html")
run(COMMAND ${build} FAILS SAYS "the same words" "/checks.cpp:100: error: stays_inside: it can fall out"
    "/checks.cpp:101: error: [^\n]*falls for ever" "/levels/room.gltf:7: note: at [^\n]* in the editor, by floor"
    "/levels/room.gltf:7: error: [^\n]*fall" "add this line to known.txt: fall " "known.txt:1: notice"
    "3 of 4 checks failed\n? +see [^\n]*game.checks/page.html")
run(COMMAND ${CMAKE_COMMAND} -E cat "${page}" SAYS "\"checks.cpp:100: stays_inside[^}]*\"place\":.[-0-9]" "\"move\":\"walk\"" "\"reached\":\"[^\"]")
run(COMMAND ${CMAKE_COMMAND} -E cat "${work}/build/kiln-checks/game.checks/fault.pts" SAYS "^2 [-0-9.]+ 2\n")

save(game/mode.txt "forget")
run(COMMAND ${build} FAILS SAYS "/checks.cpp:1: error: kiln_checks.. checked nothing")

save(game/mode.txt "manual")
run(COMMAND ${build} SAYS "4 of 4 checks passed" LACKS "Exploring")
run(COMMAND ${CMAKE_COMMAND} -E cat "${page}" LACKS "stays_inside")
run(COMMAND "${work}/build/game")
finish()
