# What a release's kiln-bake wrote in version FORMAT still works, and today's bakes the same levels from the same flags.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
unpack(${COMMIT} release)
unpack(${SAMPLE_COMMIT} stored tests/samples)

# Optimising it would take longer than it saves.
run(COMMAND ${COMPILER} -std=c++23 -DKILN_BAKE_ONLY -DKILN_ALWAYS_INLINE= -Irelease/include release/${MAIN} -o old-bake)
expect_hashes(./old-bake content_hashes_${FORMAT}.txt release)
expect_hashes(${BAKER} content_hashes_${FORMAT}.txt release)

run(COMMAND ./old-bake release/examples/levels/keep.obj -o keep.hpp -o keep.kiln)
run(COMMAND ./old-bake release/tests/samples/room.gltf -o room.hpp --namespace game::maps
    --scale 0.3 --up z --pivot crate --origin 1,0,-2.5 --drop-objects spawn)
run(COMMAND ${COMPILER} -std=c++23 -DKILN_ALWAYS_INLINE= -I${SOURCE}/include -I. ${CMAKE_CURRENT_LIST_DIR}/baked_levels.cpp -o baked_levels)
run(COMMAND ./baked_levels ${FORMAT} release stored/tests/samples/version_${FORMAT}.kiln stored/tests/samples/${SAMPLE} ${ORIGIN_Z})
finish()
