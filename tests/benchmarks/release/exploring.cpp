// For the release, a macro renames the namespace kiln, and EXPLORER names the function.

#include <benchmarks/release/exploring.hpp>

#include <kiln/kiln.hpp>

#include <memory>

#ifndef EXPLORER
#define EXPLORER todays_explorer
#endif

namespace release_benchmark {

std::function<std::size_t()> EXPLORER(const Course& course) {
    using namespace kiln;
    constexpr Character quake{.radius = 0.5f,
                              .height = 1.75f,
                              .speed = 10,
                              .jump_speed = 8.4375f,
                              .gravity = 25,
                              .mover = {.step_height = 0.5625f},
                              .crouch_height = 1.75f};
    Mesh mesh;
    for (const Corners& corners : course.triangles) mesh.add_triangle(std::bit_cast<Triangle>(corners));
    return [level = std::make_shared<LevelStorage>(build_level(mesh).value()),
            character = course.is_quake ? quake : Character{.jump_speed = 5},
            start = std::bit_cast<Vector3>(course.start)] {
        const WalkMapStorage map = explore(level->view(), character, start).value();
        return map.view().place_count();
    };
}

}  // namespace release_benchmark
