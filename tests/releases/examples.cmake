# The release's examples are built by their own CMakeLists.txt, on today's library and functions, and pass their own tests.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
unpack(${COMMIT} game examples)

write_project([[
function(kiln_program name)
    add_executable(${name} ${ARGN})
    kiln_raise_constexpr_limits(${name})
endfunction()
set(KILN_BUILD_TESTS ON)
enable_testing()
add_subdirectory(examples)
]])
run(COMMAND ${configure})
run(COMMAND ${build})
run(COMMAND ${CMAKE_CTEST_COMMAND} --test-dir build --no-tests=error --output-on-failure)
finish()
