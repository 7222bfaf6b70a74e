# A map bakes alike by both routes, and each says its notices: the baker once, and the compiler as warnings that -Werror
# leaves alone.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

file(COPY_FILE ${SOURCE}/tests/samples/yard.map "${work}/game/yard.map")
file(WRITE "${work}/game/lines.obj" "v 0 0 0\nf 1 1 1\nl 1 1\nl 1 1\n")
file(WRITE "${work}/game/one.cpp" [[
#include <compiled/yard.hpp>
#include <tooled/yard.hpp>
#include <algorithm>
static_assert(std::ranges::equal(compiled::yard.words(), tooled::yard.words()) && tooled::yard.notice_count() == 2);
]])
file(WRITE "${work}/game/two.cpp" "")
file(WRITE "${work}/game/lines.cpp" "#include <levels/lines.hpp>\n")
write_project([[
add_compile_options(-Wall -Werror -g)
add_library(game OBJECT one.cpp two.cpp)
kiln_add_level(game yard yard.map NAMESPACE compiled BAKE COMPILER SCALE 0.03 DROP_OBJECTS "crate;li[d" GAME Quake)
kiln_add_level(game yard yard.map NAMESPACE tooled BAKE TOOL SCALE 0.03 DROP_OBJECTS "crate;li[d" GAME Quake)
add_library(lines OBJECT lines.cpp)
kiln_add_level(lines lines lines.obj BAKE COMPILER)
add_library(strict OBJECT two.cpp)
kiln_add_level(strict yard yard.map STRICT ON)
]])
run(COMMAND ${configure})

set(notices "yard.map:35: notice: not solid, so left out: .water\n[^\n]*yard.map: notice: pattern matches nothing: drop-objects crate.li.d\n")
set(words "[^\n]*")
run(COMMAND ${build} --target game LACKS "notice: not solid.*notice: not solid" SAYS "${notices}"
    "warning: ${words}yard.map${words}line 35${words}not solid, so left out${words}water${words}a notice about a level"
    "warning: ${words}yard.map${words}pattern matches nothing${words}crate.li.d")
run(COMMAND ${build} --target game LACKS "notice")
run(COMMAND ${build} --target lines SAYS "warning: ${words}lines.obj${words}line 3${words}not a surface, so skipped${words}2 times")
run(COMMAND ${build} --target strict FAILS SAYS "yard.map:35: error: not solid, so left out: .water")
finish()
