#include <checks.hpp>
#include <cone.hpp>

#include <kiln/level/level.hpp>
#include <kiln/play/play.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>

namespace kiln::test {
namespace {

constexpr BoundingBox cube{{-1, -1, -1}, {1, 1, 1}};
constexpr Ray east{{-10, 0, 0}, {1, 0, 0}};

constexpr Body cube_at(float x) { return {.shape = cube, .placement = {{x, 0, 0}}, .user = 7}; }

/// Cubes at x = 0, 4, 8 and so on, after some changes.
template <std::invocable<World&> Change>
constexpr World row(int count, const Change& change) {
    World world;
    for (int i = 0; i < count; ++i) world.add(cube_at(4 * static_cast<float>(i)));
    change(world);
    return world;
}

constexpr World row(int count) {
    return row(count, [](World& /*world*/) {});
}

constexpr void remove_first(World& world) { world.remove(0).value(); }

static_assert(!raycast(east, World{}), "an empty world holds nothing");
static_assert(raycast(east, row(3))->t == 9, "a ray hits the nearest body");
static_assert(raycast({{100, 9, 0}, {0, -1, 0}}, row(30))->body == 25, "ids count from 0, as a span's indices do");
static_assert(closest_point(row(30), {41, 5, 0})->body == 10, "the nearest body is found among several nodes");
static_assert(row(3).size() == 3, "size counts the bodies");
static_assert(row(3).size_bytes() > 3 * sizeof(Body), "size_bytes counts the bodies and their tree");
static_assert(row(3).body(2)->user == 7, "a body keeps its user data");

static_assert(raycast(east, row(3, remove_first))->body == 1,
              "a removed body is not found, and the rest keep their ids");
static_assert(!row(3, remove_first).has(0), "a removed id names nothing");
static_assert(row(3, remove_first).add({}) == 3, "a removed id is not given out again");
static_assert(row(3, remove_first).body(0).error().code() == ErrorCode::no_such_body, "a stale id has no body");
static_assert(!row(3, remove_first).remove(0), "a body cannot be removed twice");
static_assert(!row(3, remove_first).move(0, {}), "a stale id cannot be moved");
static_assert(!row(3, remove_first).teleport(0, {}), "a stale id cannot be teleported");
static_assert(!row(3, remove_first).set(0, {}), "a stale id cannot be set");
static_assert(!row(3).has(no_index), "no_index names nothing");

constexpr void replace_first(World& world) {
    remove_first(world);
    world.add(cube_at(4));
}

static_assert(raycast(east, row(2, replace_first))->body == 1, "of two bodies that tie, the older wins");

constexpr void lift_twice(World& world) {
    world.move(0, {{0, 3, 0}}).value();
    world.move(0, {{0, 6, 0}}).value();
}

constexpr void lift_and_stop(World& world) {
    lift_twice(world);
    world.next_step();
}

constexpr void lift_and_teleport(World& world) {
    lift_twice(world);
    world.teleport(0, {{0, 9, 0}}).value();
}

static_assert(raycast(east, row(2, lift_twice))->body == 1, "a body is found where it has gone");
static_assert(row(1, lift_twice).body(0)->previous == RigidTransform{},
              "previous is from before the step's first move");
static_assert(!row(1, lift_and_stop).body(0)->previous, "next_step forgets the moves");
static_assert(!row(1, lift_and_teleport).body(0)->previous, "a teleport forgets the moves");
static_assert(sweep(Vector3{0, 4, 0}, {}, row(1, lift_twice), {.bodies_move = true})->t == 0.5f,
              "a body is met on its way");

constexpr void spoil_first(World& world) { world.teleport(0, {{nan, 0, 0}}).value(); }

constexpr void spoil_and_mend(World& world) {
    spoil_first(world);
    world.move(0, {}).value();
}

static_assert(raycast(east, row(2, spoil_first))->body == 1, "a body with NaN in it is not found, and hides no other");
static_assert(raycast(east, row(2, spoil_and_mend))->body == 0, "a body with NaN in it can be set right");
static_assert(!row(1, spoil_and_mend).body(0)->previous, "a body that was nowhere comes from nowhere");

constexpr void swell_first(World& world) { world.set(0, {BoundingSphere{{}, 0x1p60f}}).value(); }

static_assert(intersects(row(1, swell_first), Vector3{0x1p59f, 0, 0}), "a body beyond 2^40 is found");

constexpr bool copy_is_independent() {
    World first = row(2);
    World second = first;
    remove_first(first);
    const World third = std::move(second);
    return raycast(east, first)->body == 1 && raycast(east, third)->body == 0;
}

static_assert(copy_is_independent(), "a copy does not follow the original");

constexpr float top_of_cone() {
    BasicWorld<user::Cone> world;
    world.add({user::Cone{}, {{5, 0, 0}}});
    return closest_point(world, {5, 9, 0})->point.y;
}

static_assert(close(top_of_cone(), 2), "a world can hold a user's shape");

constexpr Level tile = bake([] {
    Mesh mesh;
    mesh.add_quad({0, 0, 0}, {0, 0, 4}, {4, 0, 4}, {4, 0, 0});
    return mesh;
});

constexpr World tiles() {
    World world;
    for (const float x : {0.0f, 4.0f, 8.0f}) world.add({tile, {{x, 0, 0}}});
    return world;
}

static_assert(!sweep(BoundingSphere{{1, 0.4f, 2}, 0.5f}, {10, 0, 0}, tiles()),
              "a shape slides over the joints of a kit");
static_assert(close(move_and_slide({{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f}, {{3, 0, 2}, true}, {2, -0.1f, 0}, tiles())
                        .state.position.x,
                    5),
              "the mover walks over them");

static_assert(floor_holds(tiles(), {{1, -1, 1}, {11, 1, 3}}, 0.1f).passed, "a guard takes a world");

template <Scene S, Convex Asking>
constexpr std::size_t count_in(const S& scene, const Asking& shape, const LevelOptions& options = {}) {
    return bodies_in(scene, shape, {}, options).total;
}

static_assert(count_in(row(4), Segment{{1, 0, 0}, {7, 0, 0}}) == 3, "bodies_in counts a body that is just touched");
static_assert(count_in(tiles(), BoundingSphere{{4, 0, 2}, 3}) == 2, "a level counts once, however many triangles");
static_assert(count_in(tile, Vector3{1, 0, 1}) == 1, "a level by itself is one body");
static_assert(count_in(row(1), Vector3{}, {.layers = 2}) == 0, "bodies_in sees only the layers asked for");

/// Whether a moving point meets just these events.
template <Scene S>
constexpr bool crosses(const S& scene, Vector3 from, Vector3 motion, std::initializer_list<Crossing> expected,
                       const LevelOptions& options = {}) {
    Crossing buffer[4];
    const Found<Crossing> found = crossings(from, motion, scene, buffer, options);
    if (found.total != expected.size()) return false;
    for (const Crossing* event = found.begin(); const Crossing& wanted : expected) {
        if (event->body != wanted.body || event->entered != wanted.entered || !close(event->t, wanted.t)) return false;
        ++event;
    }
    return true;
}

constexpr Crossing into(std::uint32_t body, float t) { return {{no_index, body}, t, true}; }
constexpr Crossing out_of(std::uint32_t body, float t) { return {{no_index, body}, t, false}; }

static_assert(crosses(row(3), {}, {8, 0, 0}, {out_of(0, 0.125f), into(1, 0.375f), out_of(1, 0.625f), into(2, 0.875f)}),
              "one step can leave a body, pass through another and enter a third");
static_assert(crosses(row(1), {}, {0.5f, 0, 0}, {}), "staying inside is no event");
static_assert(crosses(row(1), {-2, 0, 0}, {1, 0, 0}, {into(0, 1)}), "a step that ends on a face has entered");
static_assert(crosses(row(1), {-1, 0, 0}, {1, 0, 0}, {}), "the next step does not enter again");
static_assert(crosses(row(1), {-1, 0, 0}, {-1, 0, 0}, {out_of(0, 0)}), "a step away from a face leaves at once");
constexpr Body east_of_origin[] = {{BoundingBox{{0, -1, -1}, {2, 1, 1}}}};
constexpr Vector3 a_hair_short{-0x1p-40f, 0, 0};

static_assert(crosses(east_of_origin, a_hair_short, {-1, 0, 0}, {}), "going away from a hair's breadth is no event");
static_assert(crosses(east_of_origin, a_hair_short, {4, 0, 0}, {into(0, 0), out_of(0, 0.5f)}),
              "going through from there is two");
static_assert(crosses(tile, {1, 1, 2}, {0, -4, 0}, {into(0, 0.25f), out_of(0, 0.25f)}),
              "a point is in a level only as it goes through");
static_assert(crosses(row(1, lift_twice), {0, 6.5f, 0}, {}, {into(0, 5.5f / 6)}, {.bodies_move = true}),
              "a body that moves onto a resting shape is entered");
static_assert(crosses(row(1, lift_twice), {0, 2.5f, 0}, {}, {into(0, 0.25f), out_of(0, 3.5f / 6)},
                      {.bodies_move = true}),
              "a body can pass right over a resting shape");
static_assert(crosses(row(1, lift_twice), {0, 2.5f, 0}, {}, {}),
              "without bodies_move, bodies stand where they are now");
static_assert(crosses(row(1), {nan, 0, 0}, {1, 0, 0}, {}), "a shape with NaN in it crosses nothing");
static_assert(crossings(BoundingSphere{{}, 1}, {-5, 0, 0}, {5, 0, 0}, row(1), {}).total == 2,
              "a shape about its own origin can go from one position to another");

}  // namespace
}  // namespace kiln::test
