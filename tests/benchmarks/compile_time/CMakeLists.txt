# The targets that ../compile_time.sh times.
cmake_minimum_required(VERSION 3.25)
project(compile_time CXX)
add_subdirectory(../../.. kiln)
link_libraries(kiln::kiln)
add_custom_target(prepare)

function(timed_source name text)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}\n")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

timed_source(include_kiln "#include <kiln/kiln.hpp>")
timed_source(include_queries "#include <kiln/queries/queries.hpp>")
timed_source(include_bounding_tests "#include <kiln/queries/contains/contains.hpp>
#include <kiln/queries/intersects/cull.hpp>\n#include <kiln/queries/raycast/raycast.hpp>")
timed_source(include_glm "#include <glm/glm.hpp>\n#include <glm/ext.hpp>")

foreach(level nav_test undulating dungeon)
    timed_source(bake_${level} "#include <levels/baked.hpp>\nconst kiln::Level* keep = &levels::baked;")
    kiln_add_level(bake_${level} baked ${LEVELS}/recast/${level}.obj BAKE COMPILER)
    add_dependencies(prepare bake_${level}.levels.baked)
endforeach()

timed_source(dungeon_without_guards "#include <kiln/kiln.hpp>\n#include <levels/dungeon.hpp>")
add_library(dungeon_with_twenty_guards OBJECT ../../level/dungeon_guards.cpp)
foreach(target dungeon_without_guards dungeon_with_twenty_guards)
    kiln_add_level(${target} dungeon ${LEVELS}/recast/dungeon.obj)
    add_dependencies(prepare ${target}.levels.dungeon)
endforeach()

foreach(triangles 100000 1000000)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/terrain_${triangles}.obj)
    execute_process(COMMAND awk -v triangles=${triangles} -f ${CMAKE_CURRENT_SOURCE_DIR}/terrain.awk OUTPUT_FILE ${file} COMMAND_ERROR_IS_FATAL ANY)
    add_executable(terrain_${triangles} terrain.cpp)
    kiln_add_level(terrain_${triangles} terrain ${file})
endforeach()
