# How kiln-bake reads its arguments, and kiln_add_level its own.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(room "game/my röom.obj")
file(APPEND "${work}/${room}" "o sliver\nf 1 1 2\n")

# A file of arguments, as people type it and as Windows saves it. printf makes the bytes that CMake cannot.
string(ASCII 239 187 191 mark)
file(WRITE "${work}/typed" "${mark}--scale  2\r\n--up=z\r\n--keep-objects \r\ncr*\r\n-o two words.kiln\r\n${room}\r\n")
run(COMMAND ${BAKER} @typed SAYS "bounds: {2, 2, -2} to {5, 5, -2}")
run(COMMAND ${BAKER} "two words.kiln" SAYS "bounds: {2, 2, -2} to {5, 5, -2}")
file(WRITE "${work}/untidy" "  --scale 2 \n \t\n\t--up=z\n --keep-objects cr* \n${room}\n")
run(COMMAND ${BAKER} @untidy SAYS "bounds: {2, 2, -2} to {5, 5, -2}")
file(WRITE "${work}/crowded" "${room}\n--drop-objects crate --scale 2\n")
run(COMMAND ${BAKER} @crowded FAILS SAYS "crowded:2: give --scale a line of its own")
execute_process(COMMAND printf [[\377\376-\0h\0\r\0\n\0]] OUTPUT_FILE "${work}/utf16")
run(COMMAND ${BAKER} @utf16 SAYS "Usage: kiln-bake")
run(COMMAND ${BAKER} ${room} "-q --scale 2" FAILS SAYS "unknown option -q --scale 2")

# Each name is an object and a material, with twice the triangles of the one before. So a count says which were baked.
set(names -h --version --scale @words -q a)
set(obj "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n")
set(count 2)
foreach(name IN LISTS names)
    string(REPEAT "f 1 2 3\n" ${count} faces)
    string(APPEND obj "o ${name}\nusemtl ${name}\n${faces}")
    math(EXPR count "${count} * 2")
endforeach()
file(WRITE "${work}/game/named.obj" "${obj}")

# Patterns add up, and what follows a flag is its value: in each way to give one, and with each line ending.
foreach(flag keep-objects drop-objects keep-materials drop-materials)
    set(words "")
    set(lines "")
    set(chosen 0)
    set(count 2)
    set(joints " " "=" "\n" "\t" " " "\n")
    foreach(name joint IN ZIP_LISTS names joints)
        list(APPEND words --${flag} ${name} --${flag}=)
        string(APPEND lines "--${flag}${joint}${name}\n")
        math(EXPR chosen "${chosen} + ${count}")
        math(EXPR count "${count} * 2")
        set(expected ${chosen})
        if(flag MATCHES "^drop")
            math(EXPR expected "127 - ${chosen}")
        endif()
        run(COMMAND ${BAKER} game/named.obj ${words} SAYS "triangles: ${expected}[^0-9]" LACKS notice)
        foreach(ending "\n" "\r\n" "\r")
            string(REPLACE "\n" "${ending}" text "${lines}game/named.obj\n")
            file(WRITE "${work}/lines" "${text}")
            run(COMMAND ${BAKER} @lines SAYS "triangles: ${expected}[^0-9]" LACKS notice)
        endforeach()
    endforeach()
endforeach()
file(WRITE "${work}/lines" "--drop-objects a\r\r\n--scale x\r")
run(COMMAND ${BAKER} game/named.obj @lines FAILS SAYS "lines:3: --scale takes NUMBER, not 'x'")
file(WRITE "${work}/lines" "--drop-objects a\r--scale 3")
run(COMMAND ${BAKER} game/named.obj @lines --drop-objects -q --scale 2 SAYS "triangles: 31[^0-9]" "to {2, 0, 2}")
run(COMMAND ${BAKER} game/named.obj --quiet=off FAILS SAYS "--quiet takes no value")
run(COMMAND ${BAKER} game/named.obj --drop-objects FAILS SAYS "--drop-objects needs a value")

# The header keeps the whole pattern, by both routes.
file(WRITE "${work}/game/user.cpp" [[
#include <levels/COMPILER.hpp>
#include <levels/TOOL.hpp>
static_assert(levels::TOOL.triangle_count() == 127 - 64 - 2 - 16 && levels::TOOL_options.drop_objects == "a|-h");
static_assert(content_hash(levels::COMPILER) == content_hash(levels::TOOL) && levels::COMPILER_options.drop_objects == "a|-h");
]])
write_project([[
add_library(game OBJECT user.cpp)
foreach(route TOOL COMPILER)
    kiln_add_level(game ${route} named.obj DROP_OBJECTS a BAKE ${route} DROP_MATERIALS @words DROP_OBJECTS "" DROP_OBJECTS -h)
endforeach()
]])
run(COMMAND ${configure})
run(COMMAND ${build})
finish()
