find_package(benchmark REQUIRED)
find_package(embree 3 REQUIRED)
find_package(Bullet REQUIRED)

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
# It has no peer, and counts its own allocations.
kiln_program(bench_floor floor.cpp)
target_include_directories(bench_floor PRIVATE ..)
list(APPEND runs COMMAND ${CMAKE_COMMAND} -E echo "== floor" COMMAND bench_floor)
add_custom_target(run_benchmarks ${runs} USES_TERMINAL)
