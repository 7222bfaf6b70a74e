#include <checks.hpp>

#include <kiln/bounds/hull.hpp>
#include <kiln/queries/queries.hpp>

#include <array>

namespace kiln::test {
namespace {

// The triangle's edge crosses the cylinder's side at (1, 1, 0), and the rest of it leans away.
constexpr Cylinder post{{0, 0, 0}, {0, 2, 0}, 1};
constexpr Triangle leaning{{1, 2, -1}, {1, 0, 1}, {4, 3, -3}};

static_assert(intersects(post, leaning), "an edge that touches a cylinder's side meets it");
static_assert(intersects(leaning, post), "the order of a touching pair does not matter");
static_assert(distance(post, leaning) == 0, "shapes that touch have no distance");
static_assert(close(penetration(post, leaning)->depth, 0), "shapes that only touch have no depth");
static_assert(!intersects(post, transform(leaning, RigidTransform{{0x1p-15f, 0, 0}})), "a narrow gap is no touch");
static_assert(!sweep(post, {-1, 0, 0}, leaning), "a shape may leave what it touches");
static_assert(sweep(post, {1, 0, 0}, leaning)->t == 0, "a shape may not push into what it touches");

// The axis is along (3, 4, 0), so (4, -3, 0) is on the rim.
constexpr Cylinder tilted{{0, 0, 0}, {6, 8, 0}, 5};
static_assert(intersects(Ray{{4, -3, -7}, {0, 0, 1}}, tilted), "a ray that grazes a rim meets it");
static_assert(intersects(Ray{{1, -7, 0}, {3, 4, 0}}, tilted), "a ray along a cylinder's side meets it");
static_assert(distance(Vector3{1, 1, 1}, Plane{{1, 2, 4}, -7}) == 0, "a point of a slanted plane has no distance");

constexpr ConvexHull wedge =
    bake_hull([] { return std::array<Vector3, 4>{{{0, 0, 0}, {6, 0, 0}, {0, 6, 0}, {0, 0, 6}}}; });
static_assert(contains(wedge, {1, 2, 3}), "a hull contains a point of a face");
static_assert(contains(wedge, {1, 5, 0}), "a hull contains a point of an edge");

}  // namespace
}  // namespace kiln::test
