#include <checks.hpp>
#include <cone.hpp>

#include <kiln/bounds/hull.hpp>
#include <kiln/level/level.hpp>
#include <kiln/play/play.hpp>

namespace kiln::test {
namespace {

constexpr BoundingBox unit_cube{{-1, -1, -1}, {1, 1, 1}};
constexpr Level block = bake([] {
    Mesh mesh;
    mesh.add_box(unit_cube);
    return mesh;
});
constexpr ConvexHull block_hull = bake_hull([] { return corners(unit_cube); });
constexpr Ray from_above{{0.5f, 20, 0.25f}, {0, -1, 0}};

/// It reaches 3 each way from (0, 1, 0).
constexpr Body tripled[] = {{.shape = block, .placement = {{0, 1, 0}}, .scale = 3}};
constexpr Body quartered[] = {{.shape = block, .scale = 0.25f}};

static_assert(close(raycast(from_above, tripled)->t, 16), "the scale comes first, and then the placement");
static_assert(close(raycast(from_above, tripled)->point, {0.5f, 4, 0.25f}), "a hit's point is in the world");
static_assert(raycast(from_above, tripled)->normal == Vector3{0, 1, 0}, "and its normal keeps its length");
static_assert(!raycast(from_above, quartered), "a body that is only scaled counts as moved");
static_assert(sweep(BoundingSphere{{2, 9, 2}, 1}, {0, -8, 0}, tripled)->t == 0.5f, "the shape that asks is not scaled");
static_assert(closest_point(tripled, {0, 9, 0})->distance == 5, "a distance is in the world's units");
static_assert(closest_point(quartered, {0, 1, 0}, {.max_distance = 0.75f}), "and so is its limit");
static_assert(!closest_point(tripled, {0, 9, 0}, {.max_distance = 4.9f}), "whichever way the body is scaled");
static_assert(contains(tripled, {2.5f, 3.5f, 0}) && !contains(quartered, {0.5f, 0, 0}), "the inside is scaled");
static_assert(!line_of_sight(tripled, {-9, 3, 0}, {9, 3, 0}), "and so is what blocks the view");
static_assert(is_closed(tripled), "a scaled solid is still closed");

template <ConvexShape S>
constexpr float gap_over_doubled(const S& shape) {
    const BasicBody<user::Cone> bodies[] = {{.shape = shape, .scale = 2}};
    return closest_point(bodies, {0, 10, 0})->distance;
}

static_assert(gap_over_doubled(BoundingSphere{{0, 1, 0}, 1}) == 6, "a sphere's centre and radius are scaled");
static_assert(gap_over_doubled(Capsule{{}, {0, 1, 0}, 1}) == 6, "and a capsule's ends and radius");
static_assert(gap_over_doubled(OrientedBox{{0, 1, 0}, {1, 1, 1}}) == 6, "and a box's centre and size");
static_assert(close(gap_over_doubled(Cylinder{{-1, 1, 0}, {1, 1, 0}, 1}), 6), "and a cylinder's axis and rim");
static_assert(close(gap_over_doubled(block_hull), 8), "and a hull");
static_assert(close(gap_over_doubled(user::Cone{}), 6), "and a shape of the user's own");

constexpr bool is_found_at(float scale) {
    const Body bodies[] = {{.shape = block, .scale = scale}, {.shape = unit_cube, .scale = scale}};
    World world;
    world.add(bodies[0]);
    return raycast(Ray{{0, 0x1p40f, 0}, {0, -0x1p40f, 0}}, bodies) || closest_point(world, {0x1p40f, 0, 0}) ||
           sweep(BoundingSphere{{0, 0x1p40f, 0}, 1}, {0, -0x1p40f, 0}, bodies);
}

static_assert(!is_found_at(0) && !is_found_at(-1), "a body of no size, or a mirrored one, is never found");
static_assert(!is_found_at(nan) && !is_found_at(inf), "nor is one whose scale is not finite");
static_assert(!is_found_at(below(0x1p-40f)) && !is_found_at(above(0x1p40f)), "or out of range");
static_assert(is_found_at(0x1p-40f) && is_found_at(0x1p40f), "the ends of the range count");

constexpr World grown(float scale) {
    World world;
    world.move(world.add({.shape = block, .scale = 0}), {{0, 1, 0}}).value();
    world.set_scale(0, scale).value();
    return world;
}

static_assert(raycast({{3.5f, 9, 0}, {0, -1, 0}}, grown(4))->t == 4, "a World finds a body as far as it has grown");
static_assert(grown(4).body(0)->previous == RigidTransform{}, "a change of scale keeps the step's move");
static_assert(!grown(4).set_scale(1, 2), "a stale id cannot be scaled");

constexpr Body rising[] = {{.shape = block, .placement = {{0, 4, 0}}, .previous = RigidTransform{}, .scale = 2}};
static_assert(sweep(BoundingSphere{{0, 5, 0}, 1}, {}, rising, {.bodies_move = true})->t == 0.5f,
              "a body has its scale all through a step, and its way is not scaled");

constexpr Body unscaled[] = {{block}};
static_assert(has_hash(unscaled, content_hash(block)), "a scale of 1 is not in the hash");
static_assert(!has_hash(quartered, content_hash(block)), "any other is");
static_assert(Zone(tripled[0]).bounds() == BoundingBox{{-3, -2, -3}, {3, 4, 3}}, "a zone is as large as its body");
static_assert(!Zone(Body{.shape = block, .scale = -1}).is_valid(), "and is refused if that is never found");

}  // namespace
}  // namespace kiln::test
