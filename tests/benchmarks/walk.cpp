// What exploring costs, and how that grows with the area. It fails if ten times the area costs over 12 times as much.
// The argument is the folder of levels.

#include <benchmarks/allocations.hpp>
#include <benchmarks/stopwatch.hpp>
#include <support/playgrounds.hpp>

#include <kiln/io/io.hpp>
#include <kiln/kiln.hpp>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace kiln::test {
namespace {

constexpr Character jumper{.jump_speed = 5};

struct Exploration {
    WalkMapStorage map;
    double seconds = 0, megabytes = 0;

    Exploration(Level level, const Character& character, Vector3 start) {
        forget_peak_bytes();
        Stopwatch watch;
        map = explore(level, character, start).value();
        seconds = watch.lap();
        megabytes = static_cast<double>(peak_bytes()) / 1e6;
    }

    void print(const char* name) const {
        std::printf("%-22s with jumps: %6zu places, %6.0f m2, %5.2f s, %5.1f MB, a map of %4.1f MB\n", name,
                    map.view().place_count(), double{map.view().area()}, seconds, megabytes,
                    static_cast<double>(map.view().words().size_bytes()) / 1e6);
    }
};

/// A walled street of equal yards, each with a crate to jump on, a step and a pillar.
LevelStorage yards(int count) {
    constexpr float side = 12;
    const float length = side * static_cast<float>(count);
    Mesh mesh;
    mesh.add_box({{0, -2, 0}, {length, -1, side}});
    for (const float x : {-1.0f, length}) mesh.add_box({{x, -2, 0}, {x + 1, 5, side}});
    for (const float z : {-1.0f, side}) mesh.add_box({{0, -2, z}, {length, 5, z + 1}});
    for (int i = 0; i < count; ++i) {
        for (const BoundingBox& thing :
             {BoundingBox{{2, -1, 2}, {4, 0, 4}}, {{6, -1, 7}, {10, -0.8f, 9}}, {{7, -1, 3}, {8, 5, 4}}})
            mesh.add_box(transform(thing, RigidTransform{{side * static_cast<float>(i), 0, 0}}));
    }
    return build_level(mesh).value();
}

bool grows_in_step() {
    constexpr double most_growth = 12;
    const Exploration small(yards(10), jumper, {1, -1, 1}), large(yards(100), jumper, {1, -1, 1});
    small.print("10 yards");
    large.print("100 yards");
    const double time = large.seconds / small.seconds, memory = large.megabytes / small.megabytes;
    std::printf("ten times the area: time x %.1f, memory x %.1f\n", time, memory);
    return time <= most_growth && memory <= most_growth;
}

bool run(const std::filesystem::path& folder) {
    const bool good = grows_in_step();
    for (const auto& [file, scale, start] : playgrounds) {
        if (!exists(folder / file)) {
            std::printf("SKIPPED: %s is absent\n", file);
            continue;
        }
        const Mesh mesh = read_mesh(folder / file, {.scale = scale}).value();
        const LevelStorage level = build_level(mesh).value();
        Exploration(level, jumper, start).print(file);
    }
    return good;
}

}  // namespace
}  // namespace kiln::test

int main(int count, char** arguments) {
    return kiln::test::run(count > 1 ? arguments[1] : "") ? EXIT_SUCCESS : EXIT_FAILURE;
}
