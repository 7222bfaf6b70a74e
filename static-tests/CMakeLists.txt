# These suites pass by compiling.
file(GLOB suites CONFIGURE_DEPENDS */*.cpp)
add_library(kiln_static_tests OBJECT must_not_compile.cpp)
# kiln_tests links this one, and compares its map with one from run time.
add_library(kiln_static_tests_walk OBJECT play/walk_map.cpp)
list(FILTER suites EXCLUDE REGEX "play/walk_map.cpp$")
kiln_add_suites(kiln_static_tests ${suites})
foreach(target kiln_static_tests kiln_static_tests_walk)
    target_link_libraries(${target} PRIVATE kiln_development)
    target_include_directories(${target} PRIVATE . ../tests)
    kiln_raise_constexpr_limits(${target})
endforeach()

# No limit flag is passed, so these also show that a header and a compiler are enough.
function(must_not_compile name script expected)
    set(command ${CMAKE_CXX_COMPILER} ${CMAKE_CXX23_STANDARD_COMPILE_OPTION} -fsyntax-only -I${PROJECT_SOURCE_DIR}/include
        -I${CMAKE_CURRENT_SOURCE_DIR} ${ARGN} ${CMAKE_CURRENT_SOURCE_DIR}/must_not_compile.cpp)
    add_test(NAME must_not_compile.${name} COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${command}" "-DEXPECTED=${expected}"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/${script} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(must_not_compile.${name} PROPERTIES LABELS library)
endfunction()

if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    set(all_errors -ferror-limit=0)
endif()
must_not_compile(cases each_error.cmake "must_not_compile.cpp;wrong_calls.inl" -DMUST_NOT_COMPILE ${all_errors})
must_not_compile(old_standard first_error.cmake "kiln needs C++23 | -std=c++23" -std=c++20)
must_not_compile(fast_math first_error.cmake "-ffast-math | KILN_ALLOW_FAST_MATH" -ffast-math -Wfatal-errors)
