# A user's project that takes an installed kiln in each of the ways that docs/compiling.md shows.
cmake_minimum_required(VERSION 3.25...3.28)
project(ways CXX)
find_package(kiln REQUIRED)
link_libraries(kiln::kiln)

add_executable(geometry shapes.cpp)
target_compile_definitions(geometry PRIVATE "HEADER=<kiln/geometry.hpp>")

add_executable(one_file shapes.cpp)
target_compile_definitions(one_file PRIVATE "HEADER=<kiln_geometry.hpp>")

add_executable(precompiled shapes.cpp)
target_compile_definitions(precompiled PRIVATE "HEADER=<kiln/kiln.hpp>")
target_compile_options(precompiled PRIVATE -Werror=invalid-pch)
target_precompile_headers(precompiled PRIVATE <kiln/kiln.hpp>)

if(TARGET kiln::module)
    add_executable(imported imports.cc imports_and_includes.cc)
    target_link_libraries(imported PRIVATE kiln::module)
    kiln_add_level(imported room ../../samples/room.obj BAKE COMPILER)
endif()
