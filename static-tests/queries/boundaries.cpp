// Cases that sit exactly on one comparison of a query. tests/mutation/run.py shows which comparisons need one.

#include <checks.hpp>

#include <kiln/queries/queries.hpp>

namespace kiln::test {

constexpr float most = math::largest;
static_assert(raycast(Ray{{}, {1, 0, 0}}, Vector3{most, 0, 0}, {.min_t = most})->t == most &&
                  raycast(Ray{{}, {1, 0, 0}}, Vector3{-most, 0, 0}, {.min_t = -inf, .max_t = -most}),
              "t may be the largest float, of either sign");
static_assert(intersects(BoundingSphere{{}, most}, {most, 0, 0}), "a radius may be the largest float");

constexpr Ray head_start{{0x1p-100f, 0, 0}, {1, 0, 0}};
static_assert(!raycast(head_start, Plane{{1, 0, 0}, -1}, {.min_t = 1}) &&
                  !raycast(head_start, BoundingBox{{}, {1, 1, 1}}, {.min_t = 1}),
              "a crossing just before min_t is a miss, though double precision rounds it onto min_t");

static_assert(!raycast(Ray{{}, {1, 0, 0}}, Plane{{0, 1, 0}, 0}, {.front_faces_only = true}),
              "a ray in the plane goes into no face");
static_assert(raycast(Ray{{0, 1, 1}, {3, 4, 0}}, BoundingBox{{}, {2, 2, 2}})->normal == Vector3{-0.6f, -0.8f, 0},
              "a start on a face is inside");
static_assert(!contains(Ray{{}, {}}, Ray{{}, {1, 0, 0}}), "a ray with no direction contains no other ray");

// Whether a point is inside a level rests on rays that are clear of every edge.
constexpr bool clear_of_edges(const Ray& ray) {
    return edge_sides(detail::line_of(ray), Triangle{{}, {4, 0, 0}, {0, 4, 0}}).clear_of_edges();
}
static_assert(clear_of_edges({{1, 1, 1}, {0, 0, 1}}) && clear_of_edges({{1, 1, 1}, {0, 0, -1}}),
              "a ray through a triangle's inside is clear of its edges, from either side");
static_assert(!clear_of_edges({{1, 0, 1}, {0, 0, 1}}), "a ray through an edge is not clear of it");

static_assert(contains(Plane{{0, 1, 0}, 0}, OrientedBox{}) && contains(BoundingSphere{{}, 0}, OrientedBox{}) &&
                  contains(BoundingBox{}, Placed<Vector3>{}),
              "shapes with no size have no tolerance, and still contain one another");
static_assert(!contains(BoundingSphere{{}, 1}, OrientedBox{{}, {1, 1, 1}}),
              "a sphere does not contain the corners of its own box");
static_assert(!contains(BoundingBox{}, Placed<Vector3>{{1, 0, 0}}), "a box with no size contains no other point");
static_assert(contains(OrientedBox{{}, {1, 1, 1}}, BoundingSphere{{}, 1}) &&
                  !contains(OrientedBox{{}, {1, 1, 1}}, BoundingSphere{{}, 1.001f}),
              "an oriented box contains a sphere that touches from inside, and no larger one");

}  // namespace kiln::test
