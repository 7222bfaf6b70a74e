# Levels that share a name, or have an awkward one, in a build by GENERATOR.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

file(WRITE "${work}/game/props.cpp" "#include <levels/room.hpp>\n#include <levels/room_linked.hpp>
const kiln::Level* props_room() { return &levels::room; }
const kiln::Level* props_linked() { return &levels::linked::room; }\n")
file(WRITE "${work}/game/user.cpp" [[
#include <levels/kiln.hpp>
#include <levels/kiln_data.hpp>
#include <levels/room.hpp>
#include <levels/room_linked.hpp>
#include <levels/std.hpp>
#include <levels/twin.hpp>
#include <cstdio>
const kiln::Level* props_room();
const kiln::Level* props_linked();
int main() {
    for (const kiln::Level* level : {&levels::room, &levels::linked::room, props_room(), props_linked(), &a::twin, &b::twin,
                                     &levels::kiln, &levels::kiln_data, &game::kiln::std})
        std::printf("%zu ", level->triangle_count());
}
]])
file(WRITE "${work}/game/include.cpp" "#include HEADER\n")
file(WRITE "${work}/game/macro.cpp" "#include <levels/linux.hpp>\n")
write_project([[
set(room "my röom.obj")
add_library(props STATIC props.cpp)
kiln_add_level(props room ${room} KEEP_OBJECTS crate LINKED)
add_library(maps INTERFACE)
kiln_add_level(maps room ${room} LINKED)
install(TARGETS maps EXPORT maps)
install(EXPORT maps DESTINATION share)

add_executable(game user.cpp)
add_library(hides_props INTERFACE)
target_link_libraries(hides_props INTERFACE $<LINK_ONLY:props>)
target_link_libraries(game PRIVATE maps hides_props)
kiln_add_level(game twin ${room} NAMESPACE a KEEP_OBJECTS "" SCALE "" BAKE "")
kiln_add_level(game twin ${room} NAMESPACE b KEEP_OBJECTS crate)
kiln_add_level(game kiln ${room} NAMESPACE "")
kiln_add_level(game kiln_data ${room})
kiln_add_level(game std ${room} NAMESPACE game::kiln BAKE COMPILER)

function(includer name header)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL include.cpp)
    target_compile_definitions(${name} PRIVATE "HEADER=<levels/${header}.hpp>")
    target_compile_options(${name} PRIVATE -E -Wfatal-errors)
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()
includer(has_two room props maps)
includer(has_two_linked room_linked maps props)
includer(has_its_own room props maps)
kiln_add_level(has_its_own room ${room} SCALE 2)
add_library(twin INTERFACE)
kiln_add_level(twin room ${room} KEEP_OBJECTS crate)
includer(has_equals room props twin)
add_library(macro OBJECT EXCLUDE_FROM_ALL macro.cpp)
target_compile_options(macro PRIVATE -Wfatal-errors -Dlinux=1)
kiln_add_level(macro linux ${room})
]])
# Xcode has no one path for an object file when it builds for several architectures, so CMake refuses this expression there.
run(COMMAND ${configure} --trace-expand --trace-redirect=trace.txt LACKS "Warning")
run(COMMAND ${CMAKE_COMMAND} -E cat trace.txt SAYS "Embedding std" LACKS "[$]<TARGET_OBJECTS")
run(COMMAND ${build})
run(COMMAND "${work}/build/game" SAYS "^6 6 2 2 6 2 6 6 6 $")
run(COMMAND ${CMAKE_COMMAND} --install build --prefix "${work}/prefix" SAYS "share/maps.cmake")
run(COMMAND ${build} --target has_two FAILS SAYS "links props and maps, which each have their own <levels/room.hpp>")
run(COMMAND ${build} --target has_two_linked FAILS SAYS "links maps and props, which each have their own <levels/room_linked.hpp>")
run(COMMAND ${build} --target has_its_own has_equals)
run(COMMAND ${build} --target macro FAILS SAYS "a word of levels::linux is a macro here")
finish()
