#pragma once

#include <kiln/level/level.hpp>

namespace kiln::test {

/// A floor of triangles 0 and 1, a wall that stops players at x = 4, and a crate.
constexpr Mesh make_yard() {
    Mesh mesh;
    mesh.set_material("stone");
    mesh.add_quad({0, 0, 0}, {0, 0, 8}, {8, 0, 8}, {8, 0, 0});
    mesh.set_material("clip");
    mesh.add_quad({4, 0, 0}, {4, 0, 8}, {4, 4, 8}, {4, 4, 0});
    mesh.set_material("wood");
    mesh.set_object("crate");
    mesh.add_box({{6, 0, 1}, {7, 1, 2}});
    mesh.add_marker({Name("spawn"), {1, 0, 1}});
    return mesh;
}
inline constexpr Level yard = bake([] { return make_yard(); });
inline constexpr MaterialId clip = yard.material("clip");
inline constexpr ObjectId crate = yard.object("crate");

}  // namespace kiln::test
