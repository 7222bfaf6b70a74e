#include <checks.hpp>
#include <cone.hpp>
#include <yard.hpp>

#include <support/meshes.hpp>

namespace kiln::test {

// Shapes.
constexpr BoundingSphere ball{{2, 1, 5}, 0.5f};
static_assert(sweep(ball, {3, 0, 0}, yard) == LevelSweepHit{{0.5f, {4, 1, 5}, {-1, 0, 0}, 0}, {2, 0, {clip}}},
              "a sweep's hit has its time, point, normal and part");
static_assert(!sweep(ball, {3, 0, 0}, yard, {Filter::without(clip)}), "a sweep takes a filter");
static_assert(sweep(bounding_box(ball), {0, -1, 0}, yard)->t == 0.5f, "a box can be swept at a level");
static_assert(close(sweep(transform(user::Cone{}, RigidTransform{{2, 1, 5}}), {0, -4, 0}, yard)->t, 0.25f),
              "a user's shape can be swept at a level");
static_assert(!intersects(yard, ball), "a shape clear of every triangle does not intersect");
static_assert(intersects(BoundingSphere{ball.center, 1}, yard), "touching a level counts, in either order");
static_assert(!intersects(yard, BoundingSphere{{6.5f, 0.5f, 1.5f}, 0.25f}),
              "a shape inside a crate touches no surface");
static_assert(closest_point(yard, {3, 2, 5}) == LevelPoint{{2, 0, {clip}}, {4, 2, 5}, 1},
              "the closest point has its part and distance");
static_assert(!closest_point(yard, {3, 2, 5}, {.max_distance = below(1)}), "nothing beyond max_distance is found");
static_assert(contains(yard, {6.5f, 0.5f, 1.5f}, {Filter::only(crate)}), "a closed object contains a point inside it");
static_assert(contains(yard, {7, 1, 2}, {Filter::only(crate)}), "a closed object contains its corners");
static_assert(!contains(yard, {5, 0.5f, 1.5f}, {Filter::only(crate)}), "a closed object contains no point outside it");

constexpr auto in_corner = [] {
    std::array<LevelContact, 4> buffer;
    const std::size_t total = contacts(yard, BoundingSphere{{3.75f, 0.375f, 6}, 0.5f}, buffer).total;
    return std::pair{total, buffer};
}();
static_assert(in_corner.first == 2, "a sphere in a corner has a contact with the wall and one with the floor");
static_assert(in_corner.second[0].depth == 0.25f && in_corner.second[1].depth == 0.125f,
              "the deepest contact comes first");
static_assert(in_corner.second[0].normal == Vector3{-1, 0, 0}, "a contact's normal is the way out");
static_assert(in_corner.second[1].triangle == 0, "a contact names its triangle");
static_assert(
    [] {
        Part buffer[4];
        const auto found = triangles_in(yard, BoundingBox{{1, -1, 1}, {2, 1, 2}}, buffer);
        return found.total == 2 && found[0].triangle == 0 && found[1].triangle == 1;
    }(),
    "triangles_in lists the triangles that a shape meets, in order");

// A floor's seams never show.
constexpr Level tiles = bake([] { return tiled_floor(8); });
static_assert(sweep(BoundingSphere{{1.75f, 1, 0.5f}, 0.5f}, {0.5f, -1, 0}, tiles)->t == 0.5f &&
                  sweep(BoundingSphere{{1.75f, 1, 0.5f}, 0.5f}, {0.5f, -1, 0}, tiles)->normal == Vector3{0, 1, 0},
              "a sphere lands on a seam as on the face");
static_assert(!sweep(BoundingSphere{{1.5f, 0.5f, 1.25f}, 0.5f}, {3, 0, 1}, tiles),
              "a resting sphere slides over seams");
static_assert(!sweep(BoundingSphere{{1.5f, 0.375f, 1.25f}, 0.5f}, {3, 0, 1}, tiles),
              "a sunken sphere slides over seams");
static_assert(!sweep(BoundingBox{{1.25f, -0.0625f, 1.25f}, {1.75f, 1, 1.75f}}, {2, 0, 0}, tiles),
              "a sunken box slides over seams");
static_assert(sweep(BoundingSphere{{2.125f, 0.25f, 2.125f}, 0.5f}, {-1, -0.125f, 0}, tiles)->normal == Vector3{0, 1, 0},
              "a sphere that sinks beside a vertex is stopped by the face");

// Bodies.
constexpr BasicBody<user::Cone> bodies[] = {
    {yard, {{0, -1, 0}}},
    {BoundingBox{{}, {2, 2, 0.25f}}, {{2, 0, 6}, quarter_about_y}, {.object = crate}},
    {user::Cone{}, {{-5, 0, 5}}}};
constexpr Ray across{{0, 1, 5}, {1, 0, 0}};
static_assert(raycast(across, bodies)->body == 1, "a hit names its body");
static_assert(raycast(across, bodies)->t == 2 && raycast(across, bodies)->normal == Vector3{-1, 0, 0},
              "a body is hit where it is placed");
static_assert(raycast(across, bodies)->triangle == no_index, "a convex body has no triangle");
static_assert(raycast(across, bodies, {.skip_body = 1})->point == Vector3{4, 1, 5}, "skip_body leaves a body out");
static_assert(!occluded(across, bodies, {.filter = Filter::without(crate, clip)}),
              "a filter sees convex bodies and triangles alike");
static_assert(sweep(BoundingSphere{{0, 1, 5}, 1}, {2, 0, 0}, bodies)->t == 0.5f, "a sweep hits a convex body");
static_assert(sweep(BoundingSphere{{1, 1, 1}, 0.5f}, {0, -3, 0}, bodies)->point.y == -1,
              "a sweep hits a level where it is placed");
static_assert(contains(bodies, {-5, 1, 5}), "a convex body is solid");
static_assert(intersects(bodies, ball), "a shape intersects a placed body");
static_assert(closest_point(bodies, {-5, 3, 5})->body == 2, "the closest point names its body");
static_assert(!line_of_sight(bodies, {0, 1, 5}, {3, 1, 5}), "a body blocks the line of sight");

}  // namespace kiln::test
