# Each script uses kiln from a project of its own, as a user would.
find_package(Git QUIET)
find_program(KILN_AARCH64_COMPILER aarch64-linux-gnu-g++)
find_program(KILN_AARCH64_EMULATOR qemu-aarch64)
find_program(KILN_MINGW_COMPILER NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++)
find_program(KILN_NINJA ninja)
find_library(KILN_TEST_DRACO draco)
find_library(KILN_TEST_MESHOPT meshoptimizer)
find_library(KILN_TEST_PNG png)

function(package_test name script)
    add_test(NAME package.${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -DBAKER=$<TARGET_FILE:kiln-bake> -DGIT=${GIT_EXECUTABLE} -DAARCH64=${KILN_AARCH64_COMPILER}
        -DQEMU=${KILN_AARCH64_EMULATOR} -DMINGW=${KILN_MINGW_COMPILER} -DDRACO=${KILN_TEST_DRACO} -DMESHOPT=${KILN_TEST_MESHOPT}
        -DPNG=${KILN_TEST_PNG} -DVERSION=${PROJECT_VERSION}
        ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
    set_tests_properties(package.${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: ")
endfunction()

foreach(script installed fetch_content subdirectory include_path one_file bad_files height_maps rebake baker arguments messages explorer cross checks notices)
    package_test(${script} ${script})
endforeach()

foreach(script names stale steps depfiles linked rules)
    package_test(${script}.make ${script} "-DGENERATOR=Unix Makefiles")
    if(KILN_NINJA)
        package_test(${script}.ninja ${script} -DGENERATOR=Ninja)
    else()
        skipped_test(package.${script}.ninja ninja)
    endif()
endforeach()
if(KILN_NINJA)
    package_test(steps.multi_config steps "-DGENERATOR=Ninja Multi-Config")
    package_test(steps.cross_configs steps "-DGENERATOR=Ninja Multi-Config" -DCROSS_CONFIGS=all)
endif()
