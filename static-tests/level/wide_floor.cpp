#include <kiln/level/level.hpp>
#include <kiln/queries/queries.hpp>

namespace kiln::test {
namespace {

constexpr Triangle wide{{-1e5f, 0, -1e5f}, {0, 0, 1e5f}, {1e5f, 0, -1e5f}};
constexpr Level ground = bake([] {
    Mesh mesh;
    mesh.add_triangle(mesh.add_vertex(wide.a), mesh.add_vertex(wide.b), mesh.add_vertex(wide.c));
    return mesh;
});

// The triangle's size is 400,000, so its touching gap is 0.00009.
constexpr Capsule hovering{{0, 0.50004f, 0}, {0, 1, 0}, 0.5f};
static_assert(intersects(hovering, wide), "shapes within the touching gap touch");
static_assert(intersects(hovering, ground), "a query's margin covers the touching gap of a wide floor at y = 0");

}  // namespace
}  // namespace kiln::test
