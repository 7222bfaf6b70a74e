# What each release promised, checked against today's code. Its files are taken from git, so no change can edit them.
find_package(Git QUIET)
find_package(Python3 QUIET COMPONENTS Interpreter)

function(script_test name script)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${CMAKE_CURRENT_BINARY_DIR}/${name}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -DBAKER=$<TARGET_FILE:kiln-bake> ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: ")
endfunction()

# `stored` is a level in the release's format, as COMMIT:PATH.
function(release number commit stored)
    foreach(script examples manual header_paths baked_levels)
        script_test(release_${number}.${script} ${script}
            -DGIT=${GIT_EXECUTABLE} -DPYTHON=${Python3_EXECUTABLE} -DCOMMIT=${commit} -DSTORED=${stored})
    endforeach()
    set_tests_properties(release_${number}.examples release_${number}.manual release_${number}.baked_levels PROPERTIES COST 100)
endfunction()

# A new release adds its line.
release(1 fce1d140b85eafa625b03d926aa1d2addb3e53c1 b406cff09f376a087d8042b145546468871c87a8:tests/samples/version_1.kiln)

script_test(releases.real_level_hashes real_level_hashes -DLEVELS=${KILN_SHARED_DIR}/levels)
