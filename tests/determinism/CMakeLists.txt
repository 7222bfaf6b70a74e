# The quick part of the matrix. matrix.sh runs all of it.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native KILN_HAS_MARCH_NATIVE)

function(hashes_object name role)
    add_library(${name} OBJECT hashes.cpp)
    target_link_libraries(${name} PRIVATE kiln_development)
    target_include_directories(${name} PRIVATE ..)
    target_compile_definitions(${name} PRIVATE HASHES=${role}_hashes FIRST_CASES=${role}_first_cases)
    target_compile_options(${name} PRIVATE ${ARGN})
    kiln_raise_constexpr_limits(${name})
endfunction()

hashes_object(hashes_portable tuned -O0 -DKILN_NO_VECTORS)
hashes_object(hashes_paired plain -O0 -DKILN_NO_AVX2)
hashes_object(hashes_tuned tuned -O3 $<$<BOOL:${KILN_HAS_MARCH_NATIVE}>:-march=native>)
set_target_properties(hashes_tuned PROPERTIES KILN_FULL_SPEED ON)
add_library(determinism_main OBJECT main.cpp)
target_link_libraries(determinism_main PRIVATE kiln_development)
target_include_directories(determinism_main PRIVATE ..)
target_compile_options(determinism_main PRIVATE -O0)
kiln_raise_constexpr_limits(determinism_main)

# A link keeps the first object's copy of each inline function, and so that object's choice of kernels. Each kernel set
# therefore leads one program: portable, four lanes twice (SSE2 or NEON), and the widest that this processor has. The
# object behind it shows that files built with different flags link and agree.
function(led_by first second)
    kiln_program(determinism_${first} $<TARGET_OBJECTS:hashes_${first}> $<TARGET_OBJECTS:hashes_${second}> $<TARGET_OBJECTS:determinism_main>)
    set(programs ${programs} $<TARGET_FILE:determinism_${first}> PARENT_SCOPE)
endfunction()

set(programs "")
led_by(portable paired)
led_by(paired tuned)
led_by(tuned paired)
add_test(NAME determinism.kernel_sets COMMAND ${CMAKE_COMMAND} "-DPROGRAMS=${programs}" -P ${CMAKE_CURRENT_SOURCE_DIR}/same_output.cmake)

kiln_program(determinism_walk walk.cpp)
add_test(NAME determinism.walk COMMAND determinism_walk)
kiln_program(determinism_swim swim.cpp)
add_test(NAME determinism.swim COMMAND determinism_swim)

# Sanitizers would take minutes over these, and matrix.sh has Clang's turn.
if(NOT KILN_SANITIZE)
    add_library(maps_main OBJECT maps.cpp ../support/main.cpp)
    target_link_libraries(maps_main PUBLIC kiln_development kiln_boost)
    target_include_directories(maps_main PUBLIC ..)
    target_compile_definitions(maps_main PRIVATE KILN_SHARED_DIR="${KILN_SHARED_DIR}" KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(maps_main PRIVATE ${kiln_unoptimised})
    foreach(build plain tuned)
        kiln_program(maps_${build} maps_explore.cpp)
        target_link_libraries(maps_${build} PRIVATE maps_main)
    endforeach()
    target_compile_options(maps_plain PRIVATE ${kiln_unoptimised})
    target_compile_options(maps_tuned PRIVATE -O3 $<$<BOOL:${KILN_HAS_MARCH_NATIVE}>:-march=native>)
    add_test(NAME determinism.maps COMMAND ${CMAKE_COMMAND} "-DPROGRAMS=$<TARGET_FILE:maps_plain>;$<TARGET_FILE:maps_tuned>"
        -P ${CMAKE_CURRENT_SOURCE_DIR}/same_output.cmake)
endif()
