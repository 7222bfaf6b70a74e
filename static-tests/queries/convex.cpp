#include <checks.hpp>
#include <cone.hpp>

#include <kiln/bounds/hull.hpp>
#include <kiln/queries/queries.hpp>

namespace kiln::test {

/// For a shape that stands on y = 0 under its top at (0, 2, 0), no wider than 2. `Scale` multiplies every length.
template <const auto& Solid, float Scale = 1.0f>
    requires Convex<std::remove_cvref_t<decltype(Solid)>>
struct ConvexRules {
    static constexpr Vector3 at(float x, float y, float z) { return Vector3{x, y, z} * Scale; }

    static constexpr BoundingBox lid{at(-3, 3, -3), at(3, 4, 3)};
    static constexpr OrientedBox resting_lid = transform(lid, RigidTransform{at(0, -1, 0)});
    static constexpr OrientedBox sunken_lid = transform(lid, RigidTransform{at(0, -1.25f, 0)});

    static constexpr RayHit hit = *raycast(Ray{at(0, -10'000, 0), at(0, 4, 0)}, Solid);
    static_assert(hit.t == 2500, "a ray from far away loses no precision");
    static_assert(close(hit.normal, {0, -1, 0}), "a hit's normal points out of the shape");
    static_assert(raycast(Ray{at(0, 1, 0), at(1, 0, 0)}, Solid) == RayHit{0, at(0, 1, 0), {-1, 0, 0}},
                  "from inside a ray hits at once, with the normal against it");
    static_assert(!raycast(Ray{at(0, -10, 0), at(0, 4, 0)}, Solid, {.max_t = 2.4f}), "a shape beyond max_t is missed");
    static_assert(!raycast(Ray{at(1.5f, -1, 0), at(0, 1, 0)}, Solid), "a ray beside the shape misses");
    static_assert(!raycast(Ray{at(0, 3, 0), {}}, Solid), "a ray with no direction misses from outside");

    static_assert(!intersects(Solid, lid), "shapes with a gap do not intersect");
    static_assert(intersects(Solid, resting_lid), "touching counts");
    static_assert(intersects(Solid, Solid), "a shape intersects itself");
    static_assert(classify(Plane{{0, 1, 0}, 0}, Solid) == PlaneSide::intersecting,
                  "a shape intersects the plane that it stands on");
    static_assert(close(distance(Solid, lid) / Scale, 1), "distance is the gap between the surfaces");
    static_assert(close(distance(Plane{{0, 2, 0}, 2 * Scale}, Solid) / Scale, 1),
                  "distance to a plane does not depend on the normal's length");
    static_assert(close(closest_point(Solid, at(0, -1, 0)) / Scale, {}), "the closest point is on the surface");

    static constexpr Contact overlap = *penetration(Solid, sunken_lid);
    static_assert(!penetration(Solid, lid), "shapes with a gap do not penetrate");
    static_assert(close(overlap.depth / Scale, 0.25f) && close(overlap.normal, {0, -1, 0}),
                  "penetration is the shortest way out for the first shape");

    static constexpr SweepHit landing = *sweep(Solid, at(0.5f, 2, 0), lid);
    static_assert(close(landing.t, 0.5f), "a sweep's t is a share of the motion");
    static_assert(close(landing.normal, {0, -1, 0}), "a sweep's normal points out of the target");
    static_assert(!sweep(Solid, at(9, 0, 0), lid), "a sweep that passes by misses");
    static_assert(!sweep(Solid, {}, lid), "a shape that stands still hits nothing");
    static_assert(!sweep(Solid, at(1, 0, 0), resting_lid), "a shape may slide along what it touches");
    static_assert(!sweep(Solid, at(0, -1, 0), sunken_lid), "a shape may leave what it overlaps");
    static_assert(sweep(Solid, at(1, 1, 0), resting_lid)->t == 0,
                  "a shape that presses into what it touches hits at once");

    static_assert(contains(BoundingBox{at(-1, 0, -1), at(1, 2, 1)}, Solid),
                  "a box contains a shape that touches it from inside");
    static_assert(!contains(lid, Solid), "a box does not contain a shape outside it");
    static_assert(contains(Solid, BoundingSphere{at(0, 0.75f, 0), Scale / 4}), "a shape contains a sphere within it");
    static_assert(!contains(Solid, BoundingSphere{at(0, 0.75f, 0), Scale}),
                  "a shape does not contain a sphere that sticks out");
};

/// Each round or turned shape, at one size.
template <float Scale>
    requires(Scale > 0)
struct AtSize {
    static constexpr Capsule capsule{{0, Scale / 2, 0}, {0, 1.5f * Scale, 0}, Scale / 2};
    static constexpr Cylinder cylinder{{0, 2 * Scale, 0}, {}, Scale};
    static constexpr OrientedBox box{{0, Scale, 0}, {Scale, Scale / 2, Scale}, quarter_about_z};
    static constexpr BoundingSphere sphere{{0, Scale, 0}, Scale};

    ConvexRules<capsule, Scale> capsule_rules;
    ConvexRules<cylinder, Scale> cylinder_rules;
    ConvexRules<box, Scale> box_rules;
    ConvexRules<sphere, Scale> sphere_rules;
};
template struct AtSize<1.0f>;
template struct AtSize<0x1p24f>;
template struct AtSize<0x1p-36f>;

constexpr user::Cone cone;
template struct ConvexRules<cone>;

// Hulls.
constexpr ConvexHull pyramid = bake_hull([] {
    return std::array<Vector3, 8>{
        {{-1, 0, -1}, {0, 0, -1}, {1, 0, -1}, {0, 0, 0}, {1, 0, 1}, {-1, 0, 1}, {0, 1, 0}, {0, 2, 0}}};
});
static_assert(pyramid.vertices().size() == 5 && pyramid.planes().size() == 5 && corners(pyramid)[4] == Vector3{0, 2, 0},
              "points within a face or an edge are no corners");
constexpr Placed<ConvexHull> turned_pyramid = transform(pyramid, RigidTransform{{}, quarter_about_y});
template struct ConvexRules<pyramid>;
template struct ConvexRules<turned_pyramid>;
static_assert(build_hull(corners(BoundingBox{{}, {1, 1, 1}}))->view().planes().size() == 6,
              "a cube's hull has one plane for each face");
static_assert(build_hull(corners(BoundingBox{{}, {1, 1, 0}})).error().code() == ErrorCode::coplanar_points,
              "points in a plane have no hull");
static_assert(build_hull(corners(BoundingBox{{}, {1, 0, 0}})).error().code() == ErrorCode::collinear_points,
              "points on a line have no hull");
static_assert(!intersects(ConvexHull{}, {0, 0, 0}), "the default hull is empty");

// Edges, vertices, parallel faces and shapes with no size.
constexpr OrientedBox block{{}, {1, 1, 1}};
static_assert(distance(block, OrientedBox{{5, 6, 0}, {1, 1, 1}}) == 5, "boxes can be nearest edge to edge");
static_assert(distance(block, OrientedBox{{4, 5, 8}, {1, 1, 1}}) == 7, "boxes can be nearest corner to corner");
static_assert(intersects(block, OrientedBox{{2, 2, 2}, {1, 1, 1}}), "boxes that share a corner intersect");
static_assert(raycast(Ray{{1, 1, 9}, {0, 0, -1}}, block)->t == 8, "a ray along a box's edge hits it");
static_assert(close(raycast(Ray{{0, 9, 0}, {0, -1, 0}}, pyramid)->t, 7), "a ray hits a hull's tip");
static_assert(raycast(Ray{{1, 9, 0}, {0, -1, 0}}, Cylinder{{}, {0, 2, 0}, 1})->t == 7,
              "a ray along a cylinder's side hits its rim");
static_assert(!sweep(block, {0, -1, 0}, OrientedBox{{2, -2, 0}, {1, 1, 1}}), "edge on edge, a box may slide past");
static_assert(sweep(block, {1, -1, 0}, OrientedBox{{2, -2, 0}, {1, 1, 1}}), "edge on edge, a box may not move inward");
static_assert(penetration(block, block)->depth == 2, "a box in itself is as deep as it is wide");
static_assert(penetration(BoundingSphere{{}, 1}, BoundingSphere{{}, 2})->depth == 3,
              "spheres with one centre are as deep as both radii");
static_assert(penetration(block, Plane{{0, 1, 0}, -0.5f})->normal.y == -1, "a box leaves a plane by the shorter way");
static_assert(raycast(Ray{{0.5f, 9, 0}, {0, -1, 0}}, Cylinder{{}, {}, 1})->t == 9,
              "a cylinder with no height is a disc");
static_assert(distance(OrientedBox{}, Capsule{{3, 4, 0}, {3, 4, 0}, 0}) == 5, "shapes with no size are points");
static_assert(distance(block, Capsule{{}, {}, -1}) == inf, "an empty shape is infinitely far away");
static_assert(!sweep(block, {nan, 0, 0}, block), "a motion with a NaN hits nothing");
static_assert(!penetration(block, OrientedBox{{}, {-1, 1, 1}}), "an empty shape is not penetrated");
static_assert(distance(Ray{{0, 5, 0}, {1, 0, 0}}, BoundingSphere{{9, 0, 0}, 1}) == 4,
              "a ray has a distance to a bounded shape");
static_assert(closest_point(Ray{{}, {1, 0, 0}}, {-3, 1, 0}) == Vector3{},
              "behind a ray, its closest point is its origin");
static_assert(closest_point(Plane{{0, 2, 0}, -2}, {4, 9, 4}) == Vector3{4, 1, 4},
              "a plane's closest point lies along its normal");
static_assert(distance({0, 0, 0}, {2, 3, 6}) == 7, "two points have a distance");
static_assert(distance(BoundingBox{{}, {1, 1, 1}}, BoundingBox{{4, 5, 0}, {9, 9, 9}}) == 5,
              "boxes have a distance across a diagonal");
static_assert(sweep(BoundingSphere{{0, 3, 0}, 1}, {0, -2, 0}, Plane{{0, 1, 0}, 0})->t == 1,
              "a touch at the very end of a sweep counts");
static_assert(sweep(BoundingSphere{{0, 0.5f, 0}, 1}, {0, -1, 0}, Plane{{0, 1, 0}, 0})->depth == 0.5f,
              "a sweep that starts sunk in a plane gives the depth");

constexpr BoundingSphere falling{{3, 2.25f, -7}, 0.25f};
constexpr SweepHit landed{0.5f, {3.5f, 0, -6.75f}, {0, 1, 0}, 0};
static_assert(sweep(falling, {1, -4, 0.5f}, BoundingBox{{-4096, -1, -4096}, {4096, 0, 4096}}) == landed &&
                  sweep(falling, {1, -4, 0.5f}, BoundingBox{{-16, -1, -16}, {16, 0, 16}}) == landed,
              "a sweep's error does not grow with the target");

static_assert(sweep(Vector3{-6, -6, -2}, {-1, 3, -3}, Vector3{-7, -3, -5})->t == 1 &&
                  sweep(BoundingBox{{2, -2, 1}, {2, -2, 1}}, {-4, 0, -4}, OrientedBox{{0, -2, -1}, {}})->t == 0.5f,
              "shapes with no size have no tolerance of their own, and still meet");

constexpr Capsule post{{0, 0, 0}, {0, 2, 0}, 1};
static_assert(!raycast(Ray{{0.875f, 1, 0.875f}, {1, 0, 1}}, post),
              "a ray that starts within a capsule's box can leave without a hit");
static_assert(close(raycast(Ray{{0.875f, 1, 0.875f}, {-1, 0, -1}}, post)->t, 0.1678932f, 1e-7f),
              "a ray that starts within a capsule's box has yet to reach it");

}  // namespace kiln::test
