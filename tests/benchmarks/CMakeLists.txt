find_package(benchmark REQUIRED)
find_package(embree 3 REQUIRED)
find_package(Bullet REQUIRED)
find_package(Jolt QUIET)

add_library(kiln_ratios STATIC ratios.cpp)
target_include_directories(kiln_ratios PUBLIC ..)
target_include_directories(kiln_ratios SYSTEM PUBLIC ${BULLET_INCLUDE_DIRS})
target_link_libraries(kiln_ratios PUBLIC kiln_development benchmark::benchmark embree ${BULLET_LIBRARIES})

set(runs "")
function(kiln_benchmark name source)
    kiln_program(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE kiln_ratios)
    target_compile_options(bench_${name} PRIVATE ${ARGN})
    set(runs ${runs} COMMAND ${CMAKE_COMMAND} -E echo "== ${name}"
        COMMAND ${CMAKE_COMMAND} -E env KILN_LEVELS=${KILN_SHARED_DIR}/levels $<TARGET_FILE:bench_${name}> PARENT_SCOPE)
endfunction()

kiln_benchmark(rays rays.cpp -march=native)
kiln_benchmark(rays_without_march rays.cpp)
kiln_benchmark(rays_without_avx2 rays.cpp -DKILN_NO_AVX2)
kiln_benchmark(sweeps sweeps.cpp -march=native)
kiln_benchmark(convex convex.cpp -march=native)
kiln_benchmark(primitives primitives.cpp -march=native)

# The last release is the peer. Its headers come from git, and its namespace is renamed so that both can be linked.
set(released ${CMAKE_CURRENT_BINARY_DIR}/released)
execute_process(COMMAND git archive -o ${released}.tar fce1d140b85eafa625b03d926aa1d2addb3e53c1 include
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} RESULT_VARIABLE no_history ERROR_QUIET)
if(no_history)
    message(STATUS "SKIPPED the benchmark beside the last release: its commit is absent")
else()
    file(ARCHIVE_EXTRACT INPUT ${released}.tar DESTINATION ${released})
    # The macro also reaches the includes that are spelled by a macro.
    file(CREATE_LINK kiln ${released}/include/released_kiln SYMBOLIC)
    add_library(released_work OBJECT release/work.cpp)
    target_include_directories(released_work PRIVATE ${released}/include ..)
    target_compile_definitions(released_work PRIVATE kiln=released_kiln JOBS=released_jobs)
    target_compile_options(released_work PRIVATE -march=native)
    target_link_libraries(released_work PRIVATE benchmark::benchmark)
    kiln_benchmark(release "release/main.cpp;release/work.cpp" -march=native)
    target_link_libraries(bench_release PRIVATE released_work)
endif()

# It has no peer, and counts its own allocations.
kiln_program(bench_floor floor.cpp)
target_include_directories(bench_floor PRIVATE ..)
list(APPEND runs COMMAND ${CMAKE_COMMAND} -E echo "== floor" COMMAND bench_floor)
kiln_benchmark(world world.cpp -march=native)
if(Jolt_FOUND)
    # Its target turns the profiler on in our Release build, though the installed library is built without it.
    get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    list(FILTER definitions EXCLUDE REGEX "JPH_PROFILE_ENABLED|JPH_DEBUG_RENDERER")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")
    target_link_libraries(bench_world PRIVATE Jolt::Jolt)
    target_compile_definitions(bench_world PRIVATE KILN_HAS_JOLT)
endif()
add_custom_target(run_benchmarks ${runs} USES_TERMINAL)
