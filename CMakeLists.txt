cmake_minimum_required(VERSION 3.25)
project(kiln VERSION 3.0.0 DESCRIPTION "Constexpr geometry and collision" LANGUAGES CXX)

option(KILN_BUILD_BAKER "Build kiln-bake even if no level needs it" ${PROJECT_IS_TOP_LEVEL})
option(KILN_BUILD_EXAMPLES "Build the examples" OFF)
option(KILN_BUILD_TESTS "Build the tests and the examples" OFF)
option(KILN_BUILD_BENCHMARKS "Build the benchmarks, which need Google Benchmark, Embree 3 and Bullet" OFF)
option(KILN_INSTALL "Make install rules" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)

add_library(kiln INTERFACE)
add_library(kiln::kiln ALIAS kiln)
target_compile_features(kiln INTERFACE cxx_std_23)
target_include_directories(kiln INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

include(cmake/Kiln.cmake)
_kiln_set_up("${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/tools")

if(KILN_BUILD_BAKER)
    _kiln_add_baker()
    set_target_properties(kiln-bake PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

if(KILN_INSTALL)
    include(cmake/KilnInstall.cmake)
endif()

if(KILN_BUILD_EXAMPLES OR KILN_BUILD_TESTS OR KILN_BUILD_BENCHMARKS)
    include(cmake/KilnDevelopment.cmake)
endif()
if(KILN_BUILD_TESTS)
    enable_testing()
    # The longest compiles come first, so that no core waits for them at the end.
    add_subdirectory(tests)
    add_subdirectory(static-tests)
    # What the tests labelled "library" need. The preset `test` runs those, and `integration` runs the rest.
    add_custom_target(library_tests)
    add_dependencies(library_tests kiln_tests kiln_static_tests)
endif()
if(KILN_BUILD_EXAMPLES OR KILN_BUILD_TESTS)
    add_subdirectory(examples)
endif()
if(KILN_BUILD_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()
