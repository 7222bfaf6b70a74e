#include <checks.hpp>
#include <cone.hpp>

#include <kiln/bounds/hull.hpp>
#include <kiln/queries/queries.hpp>

namespace kiln::test {

/// For a shape that stands on y = 0 under its top at (0, 2s, 0), no wider than 2s.
template <Convex S>
constexpr bool answers_every_query(const S& shape, float s = 1) {
    const auto at = [s](float x, float y, float z) { return Vector3{x, y, z} * s; };
    const BoundingBox lid{at(-3, 3, -3), at(3, 4, 3)};
    const auto lowered = [&](float by) { return transform(lid, RigidTransform{at(0, -by, 0)}); };
    const auto hit = raycast(Ray{at(0, -10'000, 0), at(0, 4, 0)}, shape);
    const auto landing = sweep(shape, at(0.5f, 2, 0), lid);
    const auto overlap = penetration(shape, lowered(1.25f));
    return hit->t == 2500 && close(hit->normal, {0, -1, 0}) &&
           raycast(Ray{at(0, 1, 0), at(1, 0, 0)}, shape) == RayHit{0, at(0, 1, 0), {-1, 0, 0}} &&
           !raycast(Ray{at(0, -10, 0), at(0, 4, 0)}, shape, {.max_t = 2.4f}) &&
           !raycast(Ray{at(1.5f, -1, 0), at(0, 1, 0)}, shape) && !raycast(Ray{at(0, 3, 0), {}}, shape) &&
           !intersects(shape, lid) && intersects(shape, lowered(1)) && intersects(shape, shape) &&
           close(distance(shape, lid) / s, 1) && !penetration(shape, lid) && close(overlap->depth / s, 0.25f) &&
           close(overlap->normal, {0, -1, 0}) && close(landing->t, 0.5f) && close(landing->normal, {0, -1, 0}) &&
           !sweep(shape, at(9, 0, 0), lid) && !sweep(shape, {}, lid) && !sweep(shape, at(1, 0, 0), lowered(1)) &&
           !sweep(shape, at(0, -1, 0), lowered(1.25f)) && sweep(shape, at(1, 1, 0), lowered(1))->t == 0 &&
           classify(Plane{{0, 1, 0}, 0}, shape) == PlaneSide::intersecting &&
           close(distance(Plane{{0, 2, 0}, 2 * s}, shape) / s, 1) &&
           close(closest_point(shape, at(0, -1, 0)) / s, {}) &&
           contains(BoundingBox{at(-1, 0, -1), at(1, 2, 1)}, shape) && !contains(lid, shape) &&
           contains(shape, BoundingSphere{at(0, 0.75f, 0), s / 4}) &&
           !contains(shape, BoundingSphere{at(0, 0.75f, 0), s});
}

constexpr bool at_size(float s) {
    return answers_every_query(Capsule{{0, s / 2, 0}, {0, 1.5f * s, 0}, s / 2}, s) &&
           answers_every_query(Cylinder{{0, 2 * s, 0}, {}, s}, s) &&
           answers_every_query(OrientedBox{{0, s, 0}, {s, s / 2, s}, quarter_about_z}, s) &&
           answers_every_query(BoundingSphere{{0, s, 0}, s}, s);
}
static_assert(at_size(1));
static_assert(at_size(0x1p24f));
static_assert(at_size(0x1p-36f));

constexpr ConvexHull pyramid = bake_hull([] {
    return std::array<Vector3, 8>{
        {{-1, 0, -1}, {0, 0, -1}, {1, 0, -1}, {0, 0, 0}, {1, 0, 1}, {-1, 0, 1}, {0, 1, 0}, {0, 2, 0}}};
});
static_assert(pyramid.vertices().size() == 5 && pyramid.planes().size() == 5 && corners(pyramid)[4] == Vector3{0, 2, 0},
              "points within a face or an edge are no corners");
static_assert(answers_every_query(pyramid) &&
              answers_every_query(transform(pyramid, RigidTransform{{}, quarter_about_y})));
static_assert(answers_every_query(user::Cone{}));
static_assert(build_hull(corners(BoundingBox{{}, {1, 1, 1}}))->view().planes().size() == 6 &&
              build_hull(corners(BoundingBox{{}, {1, 1, 0}})).error().code() == ErrorCode::coplanar_points);
static_assert(build_hull(corners(BoundingBox{{}, {1, 0, 0}})).error().code() == ErrorCode::collinear_points &&
              !intersects(ConvexHull{}, {0, 0, 0}));

// Edges, vertices, parallel faces and shapes with no size.
constexpr OrientedBox block{{}, {1, 1, 1}};
static_assert(distance(block, OrientedBox{{5, 6, 0}, {1, 1, 1}}) == 5 &&
              distance(block, OrientedBox{{4, 5, 8}, {1, 1, 1}}) == 7 &&
              intersects(block, OrientedBox{{2, 2, 2}, {1, 1, 1}}));
static_assert(raycast(Ray{{1, 1, 9}, {0, 0, -1}}, block)->t == 8 &&
              close(raycast(Ray{{0, 9, 0}, {0, -1, 0}}, pyramid)->t, 7) &&
              raycast(Ray{{1, 9, 0}, {0, -1, 0}}, Cylinder{{}, {0, 2, 0}, 1})->t == 7);
static_assert(!sweep(block, {0, -1, 0}, OrientedBox{{2, -2, 0}, {1, 1, 1}}) &&
                  sweep(block, {1, -1, 0}, OrientedBox{{2, -2, 0}, {1, 1, 1}}),
              "edge on edge, it may slide past");
static_assert(penetration(block, block)->depth == 2 &&
              penetration(BoundingSphere{{}, 1}, BoundingSphere{{}, 2})->depth == 3 &&
              penetration(block, Plane{{0, 1, 0}, -0.5f})->normal.y == -1);
static_assert(raycast(Ray{{0.5f, 9, 0}, {0, -1, 0}}, Cylinder{{}, {}, 1})->t == 9 &&
              distance(OrientedBox{}, Capsule{{3, 4, 0}, {3, 4, 0}, 0}) == 5);
static_assert(distance(block, Capsule{{}, {}, -1}) == inf && !sweep(block, {nan, 0, 0}, block) &&
              !penetration(block, OrientedBox{{}, {-1, 1, 1}}));
static_assert(distance(Ray{{0, 5, 0}, {1, 0, 0}}, BoundingSphere{{9, 0, 0}, 1}) == 4 &&
              closest_point(Ray{{}, {1, 0, 0}}, {-3, 1, 0}) == Vector3{});
static_assert(closest_point(Plane{{0, 2, 0}, -2}, {4, 9, 4}) == Vector3{4, 1, 4} &&
              distance({0, 0, 0}, {2, 3, 6}) == 7 &&
              distance(BoundingBox{{}, {1, 1, 1}}, BoundingBox{{4, 5, 0}, {9, 9, 9}}) == 5);
static_assert(sweep(BoundingSphere{{0, 3, 0}, 1}, {0, -2, 0}, Plane{{0, 1, 0}, 0})->t == 1 &&
              sweep(BoundingSphere{{0, 0.5f, 0}, 1}, {0, -1, 0}, Plane{{0, 1, 0}, 0})->depth == 0.5f);

// A sweep's error does not grow with the target.
constexpr BoundingSphere falling{{3, 2.25f, -7}, 0.25f};
constexpr SweepHit landed{0.5f, {3.5f, 0, -6.75f}, {0, 1, 0}, 0};
static_assert(sweep(falling, {1, -4, 0.5f}, BoundingBox{{-4096, -1, -4096}, {4096, 0, 4096}}) == landed &&
              sweep(falling, {1, -4, 0.5f}, BoundingBox{{-16, -1, -16}, {16, 0, 16}}) == landed);

// Shapes with no size have no tolerance of their own, and still meet.
static_assert(sweep(Vector3{-6, -6, -2}, {-1, 3, -3}, Vector3{-7, -3, -5})->t == 1 &&
              sweep(BoundingBox{{2, -2, 1}, {2, -2, 1}}, {-4, 0, -4}, OrientedBox{{0, -2, -1}, {}})->t == 0.5f);

// A ray that starts beside a capsule, within its box.
constexpr Capsule post{{0, 0, 0}, {0, 2, 0}, 1};
static_assert(!raycast(Ray{{0.875f, 1, 0.875f}, {1, 0, 1}}, post) &&
              close(raycast(Ray{{0.875f, 1, 0.875f}, {-1, 0, -1}}, post)->t, 0.1678932f, 1e-7f));

}  // namespace kiln::test
