include(FindOrFetchBoost.cmake)

find_package(assimp QUIET)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    math/*.cpp values/*.cpp queries/*.cpp shapes/*.cpp bounds/*.cpp xna/*.cpp core/*.cpp formats/*.cpp level/*.cpp play/*.cpp debug/*.cpp)
# These are programs of their own, or have their place in the link below.
list(REMOVE_ITEM suites level/routes.cpp level/dungeon_guards.cpp play/stepping.cpp play/exploring.cpp play/character_stack.cpp
    play/route_memory.cpp)
list(APPEND suites fuzz/seeded.cpp)
kiln_program(kiln_tests)
target_include_directories(kiln_tests PRIVATE . ../static-tests)
target_link_libraries(kiln_tests PRIVATE kiln_boost kiln_static_tests_walk)
target_compile_definitions(kiln_tests PRIVATE KILN_SHARED_DIR="${KILN_SHARED_DIR}" KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# They compile every query for every pair, which is slow to optimise and quick to run.
set_source_files_properties(queries/pair_table.cpp queries/touching.cpp play/guards.cpp support/any_query.cpp
    PROPERTIES COMPILE_OPTIONS "${kiln_unoptimised}")
if(KILN_SANITIZE)
    target_compile_definitions(kiln_tests PRIVATE KILN_SANITIZED)
endif()
if(assimp_FOUND)
    target_link_libraries(kiln_tests PRIVATE assimp::assimp)
    set_source_files_properties(formats/assimp.cpp PROPERTIES COMPILE_DEFINITIONS KILN_HAS_ASSIMP)
endif()

# This comes first in the link, so that the stack is measured on optimised functions. Sanitizers make every frame larger.
target_sources(kiln_tests PRIVATE play/stepping.cpp)
set_source_files_properties(play/stepping.cpp PROPERTIES COMPILE_OPTIONS -O1)
if(UNIX AND NOT KILN_SANITIZE)
    find_package(Threads REQUIRED)
    target_link_libraries(kiln_tests PRIVATE Threads::Threads)
    list(APPEND suites play/character_stack.cpp)
endif()
kiln_add_suites(kiln_tests ${suites})
# These come last in the link, so that the suites keep their optimised functions.
target_sources(kiln_tests PRIVATE oracles/exact.cpp support/any_query.cpp)
# The game's tests share these too.
add_library(kiln_test_support STATIC play/exploring.cpp support/main.cpp)
target_include_directories(kiln_test_support PUBLIC .)
target_compile_definitions(kiln_test_support PUBLIC KILN_SHARED_DIR="${KILN_SHARED_DIR}" KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(kiln_test_support PUBLIC kiln_development kiln_boost)
target_link_libraries(kiln_tests PRIVATE kiln_test_support)
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_OPTIONS -O0)

# Whatever is not named here runs as "others", so that no case can be forgotten.
set(others "")
foreach(name numbers exact_queries convex_queries bounds level_files maps editor_exports level_rays level_shapes any_scene internal_edges sight world_as_span mover character floor_guard guards planted_faults walk_map
        envelope open_ground regions allowances hidden_ways avoided_zones targets links doubt_and_traps walkers crowds swimming_routes route_search route_options progress progress_seeded progress_faults real_map_witness walks_in_the_keep the_readme_shows_a_real_failure fuzz beside_glm beside_assimp
        obstacle_courses compressed_gltf png_height_maps height_fields spawn_points xna_recordings sample_pages real_level_figures real_maps real_blender_exports real_level_rays real_level_shapes real_level_mover real_level_character real_level_walks real_level_routes real_map_walks real_level_arrivals real_level_crowds real_level_page)
    add_test(NAME ${name} COMMAND kiln_tests --run_test=${name})
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED.*No errors detected")
    if(NOT name MATCHES "^real_")
        set_tests_properties(${name} PROPERTIES LABELS library)
    endif()
    list(APPEND others "--run_test=!${name}")
endforeach()
add_test(NAME others COMMAND kiln_tests ${others})
set_tests_properties(others PROPERTIES LABELS library)

# It counts its own allocations.
kiln_program(route_memory play/route_memory.cpp benchmarks/allocations.cpp)
target_link_libraries(route_memory PRIVATE kiln_test_support)
add_test(NAME route_memory COMMAND route_memory)

function(skipped_test name missing)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: ${missing} is absent")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
endfunction()

function(test_routes name file)
    if(NOT EXISTS ${file})
        skipped_test(routes.${name} ${file})
        return()
    endif()
    kiln_program(routes_${name} level/routes.cpp)
    target_include_directories(routes_${name} PRIVATE .)
    target_compile_options(routes_${name} PRIVATE ${kiln_unoptimised})
    target_compile_definitions(routes_${name} PRIVATE LEVEL_FILE="${file}")
    kiln_add_level(routes_${name} level ${file} NAMESPACE compiled BAKE COMPILER ${ARGN})
    kiln_add_level(routes_${name} level ${file} NAMESPACE tooled BAKE TOOL ${ARGN})
    add_test(NAME routes.${name} COMMAND routes_${name})
endfunction()

test_routes(options ${CMAKE_CURRENT_SOURCE_DIR}/samples/room.gltf SCALE 0.3 UP Z PIVOT crate ORIGIN 1 0 -2.5 DROP_OBJECTS "spawn|\"$(x) \\")
test_routes(raw16 ${CMAKE_CURRENT_SOURCE_DIR}/samples/dune.r16 SPACING 0.3 HEIGHT_STEP 0.002 COLUMNS 21 BYTE_ORDER BIG)
test_routes(pgm ${CMAKE_CURRENT_SOURCE_DIR}/samples/dune.pgm SCALE 2 ORIGIN 10 500 6 FIRST_COLUMN -20 FIRST_ROW 12)
foreach(name dungeon nav_test undulating)
    test_routes(${name} ${KILN_SHARED_DIR}/levels/recast/${name}.obj)
endforeach()

set(dungeon ${KILN_SHARED_DIR}/levels/recast/dungeon.obj)
if(EXISTS ${dungeon})
    add_library(dungeon_guards OBJECT level/dungeon_guards.cpp)
    target_link_libraries(dungeon_guards PRIVATE kiln_development)
    kiln_add_level(dungeon_guards dungeon ${dungeon})
else()
    skipped_test(dungeon_guards ${dungeon})
endif()

add_subdirectory(decoders)
add_subdirectory(determinism)
if(KILN_SANITIZE)
    add_subdirectory(fuzz)
else()
    # These run compilers and CMake, where a sanitizer sees nothing.
    add_subdirectory(compiled)
    add_subdirectory(package)
    add_subdirectory(docs)
    add_subdirectory(releases)
endif()
