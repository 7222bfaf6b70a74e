# Settings for kiln's own tests, examples and benchmarks. None of them reaches a user's code.

option(KILN_WERROR "Make warnings in kiln's own programs errors" $ENV{CI})
option(KILN_SANITIZE "Build kiln's own programs with the address and undefined-behaviour sanitizers" OFF)
option(KILN_JOIN_SUITES "Compile many test suites as one file. Turn it off to work on one suite" ON)
set(KILN_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Holds levels/ and xna/, the reference data that some tests and benchmarks read. They skip without it.")

# The commit of the last release, whose programs must keep working and whose speed is a benchmark's peer.
set(KILN_LAST_RELEASE 85ba85ebe5443510117702691d9606875e2647f8)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)

add_library(kiln_development INTERFACE)
target_link_libraries(kiln_development INTERFACE kiln::kiln)
set(kiln_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${KILN_WERROR}>:-Werror>)
target_compile_options(kiln_development INTERFACE ${kiln_warnings})
# The tests are built at -O1, where GCC fuses no products without this. Kernels must hold when it does.
target_compile_options(kiln_development INTERFACE $<$<CXX_COMPILER_ID:GNU>:-fexpensive-optimizations>)
# Collecting garbage less often takes up to a seventh off the time of GCC.
target_compile_options(kiln_development INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
if(KILN_SANITIZE)
    set(kiln_sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(kiln_development INTERFACE ${kiln_sanitizers})
    target_link_options(kiln_development INTERFACE ${kiln_sanitizers})
    # Instrumented code takes Clang minutes to optimise and seconds to run. These check the same, with calls in place of
    # inline checks and with the code generator of -O0. A target that sets KILN_FULL_SPEED goes without them.
    set(quick_to_compile -fsanitize-address-outline-instrumentation
        -mllvm=-fast-isel -mllvm=-optimize-regalloc=0 -mllvm=-regalloc=fast)
    target_compile_options(kiln_development INTERFACE
        "$<$<AND:$<CXX_COMPILER_ID:Clang>,$<NOT:$<BOOL:$<TARGET_PROPERTY:KILN_FULL_SPEED>>>>:${quick_to_compile}>")
    # Here it bakes only a few small levels.
    if(TARGET kiln-bake)
        target_compile_options(kiln-bake PRIVATE -O0)
    endif()
endif()

# For code that takes longer to optimise than to run.
set(kiln_unoptimised -O0 -DKILN_ALWAYS_INLINE=)

function(kiln_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE kiln_development)
    kiln_raise_constexpr_limits(${name})
endfunction()

# Most of a suite's compile time goes on kiln's templates, which its neighbours need too. So suites are joined into a few
# files, each suite in a namespace of its own within kiln::test. One with its own flags or namespace is left alone.
function(kiln_add_suites target)
    set(batches "")
    set(apart "")
    foreach(suite IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH suite OUTPUT_VARIABLE path)
        file(READ ${path} text)
        get_source_file_property(options ${path} COMPILE_OPTIONS)
        get_source_file_property(definitions ${path} COMPILE_DEFINITIONS)
        if(NOT KILN_JOIN_SUITES OR options OR definitions OR NOT text MATCHES "namespace kiln::test {")
            list(APPEND apart ${path})
            continue()
        endif()
        cmake_path(RELATIVE_PATH path OUTPUT_VARIABLE name)
        string(MAKE_C_IDENTIFIER ${name} identifier)
        string(REPLACE "namespace kiln::test {" "namespace kiln::test::${identifier} {" text "${text}")
        cmake_path(GET path PARENT_PATH folder)
        string(REPLACE "#include \"" "#include \"${folder}/" text "${text}")
        if(name MATCHES "^play/")
            set(batch play)
        elseif(name MATCHES "^(level|formats|debug|fuzz)/")
            set(batch levels)
        else()
            set(batch shapes)
        endif()
        list(APPEND batches ${batch})
        string(APPEND ${batch}_text "#line 1 \"${path}\"\n${text}")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    endforeach()
    list(REMOVE_DUPLICATES batches)
    foreach(batch IN LISTS batches)
        _kiln_write_if_changed(${CMAKE_CURRENT_BINARY_DIR}/joined_${batch}.cpp "${${batch}_text}")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/joined_${batch}.cpp)
    endforeach()
    # Forced inlining would have each kernel instrumented again for every query.
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${KILN_SANITIZE}>:KILN_ALWAYS_INLINE=>)
    # The linker keeps the first copy of an inline function, and some of these are not optimised.
    target_sources(${target} PRIVATE ${apart})
endfunction()
