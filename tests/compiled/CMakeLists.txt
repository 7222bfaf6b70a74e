# Optimising it would be most of this test's time, and would hide a function that it shared with the program.
target_compile_options(kiln-compiled PRIVATE ${kiln_unoptimised})
target_link_libraries(kiln-compiled PRIVATE kiln_development)

kiln_program(compiled_answers answers.cpp)
target_include_directories(compiled_answers PRIVATE ..)
target_link_libraries(compiled_answers PRIVATE kiln::compiled)
target_compile_options(compiled_answers PRIVATE ${kiln_unoptimised})
add_test(NAME compiled.answers COMMAND compiled_answers)

# It passes by compiling.
set(LEVELS ${KILN_SHARED_DIR}/levels)
if(EXISTS ${LEVELS}/sauerbraten/zdm2.obj)
    include(../benchmarks/compile_time/zdm2.cmake)
    add_library(zdm2_guards OBJECT ../benchmarks/compile_time/zdm2_guards.cpp)
    target_link_libraries(zdm2_guards PRIVATE kiln_development)
    add_zdm2_walk_map(zdm2_guards)
else()
    skipped_test(zdm2_guards ${LEVELS}/sauerbraten/zdm2.obj)
endif()

add_library(compiled_caller OBJECT ../benchmarks/compile_time/narrow_includes.cpp)
target_link_libraries(compiled_caller PRIVATE kiln_development kiln::compiled)
add_test(NAME compiled.symbols COMMAND ${CMAKE_COMMAND} -DLIBRARY=$<TARGET_FILE:kiln-compiled>
    -DCALLER=$<TARGET_OBJECTS:compiled_caller> -P ${CMAKE_CURRENT_SOURCE_DIR}/symbols.cmake)
