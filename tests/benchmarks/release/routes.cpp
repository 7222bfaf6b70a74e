// It is compiled against the last release, whose namespace a macro renames.

#include <benchmarks/release/routes.hpp>

#include <kiln/kiln.hpp>

#include <bit>
#include <memory>

namespace release_benchmark {

ReleasedRoutes released_routes(const Course& course, bool jumps) {
    using namespace kiln;
    Mesh mesh;
    for (const Corners& corners : course.triangles) mesh.add_triangle(std::bit_cast<Triangle>(corners));
    const LevelStorage level = build_level(mesh).value();
    const Character character = jumps ? Character{.jump_speed = 5} : Character{.crouch_height = Character{}.height};
    const auto map = std::make_shared<WalkMapStorage>(
        explore(level.view(), character, std::bit_cast<Vector3>(course.start)).value());
    return {map->view().words().size_bytes(), [map](Point from, Point to, Point low, Point high) {
                const BoundingBox box{std::bit_cast<Vector3>(low), std::bit_cast<Vector3>(high)};
                return find_route(*map, std::bit_cast<Vector3>(from), std::bit_cast<Vector3>(to), {.avoid = box})
                    .has_value();
            }};
}

}  // namespace release_benchmark
