# No name can start a line of kiln-bake's, or send a terminal a command, wherever the name comes from.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

file(READ ${SOURCE}/tests/samples/room.gltf room)
string(ASCII 1 45 9 11 45 31 127 controls)
string(ASCII 194 155 one_byte_escape)
set(harm "[${controls}]|${one_byte_escape}|\nforged")

# A line feed, a return, an escape, a bell, a delete, and the escape of eight-bit terminals.
set(codes 10 13 27 7 127 194:155)
set(escapes 0a 0d 1b 07 7f 9b)
foreach(code escape IN ZIP_LISTS codes escapes)
    string(REPLACE ":" ";" code ${code})
    string(ASCII ${code} sign)
    set(name "a${sign}forged")
    set(shown "a[^\n]*.x${escape}forged")
    # The floor and the spawn point both get it.
    string(REGEX REPLACE "\"(floor|spawn)\"" "\"a\\\\u00${escape}forged\"" text "${room}")
    file(WRITE "${work}/${name}.gltf" "${text}")
    set(bake ${BAKER} "${name}.gltf")

    run(COMMAND ${bake} --drop-objects "${name}!" -o named.kiln LACKS "${harm}"
        SAYS "${shown}.gltf: notice: pattern matches nothing: drop-objects ${shown}!" "\n${shown}.gltf\n? +triangles")
    run(COMMAND ${BAKER} named.kiln --start absent FAILS SAYS "The level has ${shown}" LACKS "${harm}")
    run(COMMAND ${bake} --radius 0.8 --start 3,0,-3 --never-reach "*" FAILS SAYS "error: never_reaches[^\n]*${shown}" LACKS "${harm}")
    run(COMMAND ${bake} --pivot "${name}!" FAILS SAYS "nothing has this name: ${shown}!" LACKS "${harm}")
    foreach(words "--${name}" "${name}" "@${name}" "--scale=${name}" "-o;${name}" "-o;${name}.hpp" "-o;${name}/b.kiln")
        run(COMMAND ${bake} ${words} FAILS SAYS "${shown}" LACKS "${harm}")
    endforeach()
endforeach()
finish()
