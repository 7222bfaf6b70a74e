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

# Inline functions are shared in a link, so the unoptimised file is listed last, and is also tested in a link without
# the tuned one.
hashes_object(hashes_unoptimised plain -O0 -DKILN_NO_AVX2)
hashes_object(hashes_tuned tuned -O3 $<$<BOOL:${KILN_HAS_MARCH_NATIVE}>:-march=native>)
hashes_object(hashes_portable tuned -O0 -DKILN_NO_VECTORS)
add_library(determinism_main OBJECT main.cpp)
target_link_libraries(determinism_main PRIVATE kiln_development)
target_include_directories(determinism_main PRIVATE ..)
kiln_raise_constexpr_limits(determinism_main)

foreach(other tuned portable)
    kiln_program(determinism_${other} $<TARGET_OBJECTS:hashes_${other}> $<TARGET_OBJECTS:hashes_unoptimised> $<TARGET_OBJECTS:determinism_main>)
    add_test(NAME determinism.${other} COMMAND determinism_${other})
endforeach()
add_test(NAME determinism.across_links COMMAND sh -c "[ \"$(\"$0\")\" = \"$(\"$1\")\" ]" $<TARGET_FILE:determinism_tuned> $<TARGET_FILE:determinism_portable>)

kiln_program(determinism_walk walk.cpp)
add_test(NAME determinism.walk COMMAND determinism_walk)
