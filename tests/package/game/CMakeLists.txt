cmake_minimum_required(VERSION 3.25)
project(game CXX)

set(flags_before "${CMAKE_CXX_FLAGS}|${CMAKE_CXX_STANDARD}|${CMAKE_BUILD_TYPE}")
if(KILN_URL)
    include(FetchContent)
    FetchContent_Declare(kiln GIT_REPOSITORY "${KILN_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(kiln)
elseif(KILN_FOLDER)
    add_subdirectory("${KILN_FOLDER}" kiln)
else()
    find_package(kiln 3.0 REQUIRED)
endif()

get_target_property(kiln_flags kiln::kiln INTERFACE_COMPILE_OPTIONS)
if(kiln_flags OR TARGET kiln_tests OR TARGET first_level OR NOT flags_before STREQUAL "${CMAKE_CXX_FLAGS}|${CMAKE_CXX_STANDARD}|${CMAKE_BUILD_TYPE}")
    message(FATAL_ERROR "kiln added tests or flags to its user's project")
endif()

add_executable(game main.cpp bullets.cpp)
target_link_libraries(game PRIVATE kiln::kiln)
target_compile_options(game PRIVATE -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Werror)
kiln_add_level(game room "my röom.obj" LINKED)
kiln_add_level(game crate "my röom.obj" NAMESPACE game::props BAKE COMPILER KEEP_OBJECTS crate)

if(LEVEL_TO_CHECK)
    kiln_add_level(game cellar "${LEVEL_TO_CHECK}")
    kiln_add_checks(game LEVEL cellar RULES quake)
endif()

if(SAMPLES)
    file(CONFIGURE OUTPUT compressed.cpp CONTENT [[
#include <levels/draco.hpp>
#include <levels/draco_plain.hpp>
#include <levels/meshopt.hpp>
#include <levels/meshopt_plain.hpp>
static_assert(content_hash(levels::draco) == content_hash(levels::draco_plain) && levels::draco.triangle_count() == 110);
static_assert(content_hash(levels::meshopt) == content_hash(levels::meshopt_plain));
]])
    add_library(compressed OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/compressed.cpp")
    target_link_libraries(compressed PRIVATE kiln::kiln)
    foreach(kind draco meshopt)
        kiln_add_level(compressed ${kind} "${SAMPLES}/${kind}.glb")
        kiln_add_level(compressed ${kind}_plain "${SAMPLES}/${kind}.plain.glb")
    endforeach()
endif()

# Optimising a baker for one small room would be most of this test's time.
if(TARGET kiln-bake)
    target_compile_options(kiln-bake PRIVATE -O0 -DKILN_ALWAYS_INLINE=)
endif()
