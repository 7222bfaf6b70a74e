#pragma once

#include <kiln/kiln.hpp>

namespace kiln::test {

/// A floor with one tile missing at x = 2 to 3, z = 0 to 1, a step, and a wall at x = 6.
inline constexpr Level rooms = bake([] {
    Mesh mesh;
    mesh.set_material("stone");
    mesh.add_quad({0, 0, 1}, {0, 0, 4}, {8, 0, 4}, {8, 0, 1});
    mesh.add_quad({0, 0, 0}, {0, 0, 1}, {2, 0, 1}, {2, 0, 0});
    mesh.add_quad({3, 0, 0}, {3, 0, 1}, {8, 0, 1}, {8, 0, 0});
    mesh.add_quad({6, 0, 0}, {6, 0, 4}, {6, 3, 4}, {6, 3, 0});
    mesh.set_object("step");
    mesh.add_box({{4, 0, 2}, {6, 0.25f, 4}});
    return mesh;
});

inline constexpr Capsule walker{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};

}  // namespace kiln::test
