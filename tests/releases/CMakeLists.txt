# What past releases promised, checked against today's code. Their files are taken from git, so no change can edit them.
find_package(Git QUIET)

function(script_test name script)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${CMAKE_CURRENT_BINARY_DIR}/${name}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -DBAKER=$<TARGET_FILE:kiln-bake> -DGIT=${GIT_EXECUTABLE} ${ARGN}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: " COST 100)
endfunction()

script_test(last_release.examples examples -DCOMMIT=${KILN_LAST_RELEASE})
script_test(last_release.manual manual -DCOMMIT=${KILN_LAST_RELEASE})

# Each version of the stored format adds its line: the release whose kiln-bake wrote it, with that program's source, and the
# commit that added tests/samples/version_N.kiln, with what that was baked from. content_hashes_N.txt goes with it.
script_test(format_1 baked_levels -DFORMAT=1 -DCOMMIT=fce1d140b85eafa625b03d926aa1d2addb3e53c1 -DMAIN=cmake/baker/main.cpp
    -DSAMPLE_COMMIT=b406cff09f376a087d8042b145546468871c87a8 -DSAMPLE=room.gltf -DORIGIN_Z=0)
script_test(format_2 baked_levels -DFORMAT=2 -DCOMMIT=85ba85ebe5443510117702691d9606875e2647f8 -DMAIN=tools/kiln-bake/main.cpp
    -DSAMPLE_COMMIT=7cae6b7537f31a1d05e6f9986b80196a1c5d3df1 -DSAMPLE=yard.map -DORIGIN_Z=-16)

script_test(releases.real_level_hashes real_level_hashes -DLEVELS=${KILN_SHARED_DIR}/levels)
