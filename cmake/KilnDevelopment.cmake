# Settings for kiln's own tests, examples and benchmarks. None of them reaches a user's code.

option(KILN_WERROR "Make warnings in kiln's own programs errors" $ENV{CI})
option(KILN_SANITIZE "Build kiln's own programs with the address and undefined-behaviour sanitizers" OFF)
set(KILN_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Holds levels/ and xna/, the reference data that some tests and benchmarks read. They skip without it.")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)

add_library(kiln_development INTERFACE)
target_link_libraries(kiln_development INTERFACE kiln::kiln)
set(kiln_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${KILN_WERROR}>:-Werror>)
target_compile_options(kiln_development INTERFACE ${kiln_warnings})
if(KILN_SANITIZE)
    set(kiln_sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(kiln_development INTERFACE ${kiln_sanitizers})
    target_link_options(kiln_development INTERFACE ${kiln_sanitizers})
endif()

function(kiln_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE kiln_development)
    kiln_raise_constexpr_limits(${name})
endfunction()
