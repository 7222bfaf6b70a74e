# What the release's kiln-bake wrote still works, and today's bakes the same levels from the same flags.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
unpack(${COMMIT} release)
string(REPLACE ":" ";" stored "${STORED}")
list(POP_FRONT stored stored_commit stored_path)
unpack(${stored_commit} stored ${stored_path})

# Both bakers are built by the command in the release's manual. Optimising them would take longer than it saves.
file(READ "${work}/release/docs/level-files.md" manual)
if(NOT manual MATCHES "`c[+][+] ([^`]*) -o kiln-bake`")
    message(FATAL_ERROR "the release's manual does not say how to build kiln-bake")
endif()
separate_arguments(flags UNIX_COMMAND "${CMAKE_MATCH_1}")
run(COMMAND ${CMAKE_COMMAND} -E chdir release ${COMPILER} ${flags} -O0 -o "${work}/old-bake")
run(COMMAND ${CMAKE_COMMAND} -E chdir ${SOURCE} ${COMPILER} ${flags} -O0 -o "${work}/new-bake")

expect_hashes(./old-bake content_hashes.txt release)
expect_hashes(./new-bake content_hashes.txt release)

run(COMMAND ./old-bake release/examples/levels/keep.obj -o keep.hpp -o keep.kiln)
run(COMMAND ./old-bake release/tests/samples/room.gltf -o room.hpp --namespace game::maps
    --scale 0.3 --up z --pivot crate --origin 1,0,-2.5 --drop-objects spawn)
run(COMMAND ${COMPILER} -std=c++23 -I${SOURCE}/include -I. ${CMAKE_CURRENT_LIST_DIR}/baked_levels.cpp -o baked_levels)
run(COMMAND ./baked_levels release "stored/${stored_path}")
finish()
