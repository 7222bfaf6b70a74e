#include <checks.hpp>
#include <cone.hpp>
#include <rooms.hpp>
#include <support/floors.hpp>

namespace kiln::test {
namespace {

/// Unit quads from -4 to 4 in x and z, less those within a box.
constexpr Mesh tiles_without(const BoundingBox& hole) {
    Mesh mesh;
    for (int i = 0; i < 64; ++i) {
        const int row = i / 8;
        const Vector3 corner{static_cast<float>(i % 8 - 4), 0, static_cast<float>(row - 4)};
        if (!contains(hole, corner + Vector3{0.5f, 0, 0.5f}))
            add_board(mesh, corner.x, corner.z, corner.x + 1, corner.z + 1);
    }
    return mesh;
}

constexpr Level tiles = bake([] { return tiles_without({}); });
constexpr Level holed_tiles = bake([] { return tiles_without({{-1, 0, 1}, {1, 0, 3}}); });
constexpr Level twenty_planks = bake([] { return planks(20); });
constexpr Level diagonal_strips = bake([] { return strips(40); });

constexpr Level diamond = bake([] {
    Mesh mesh;
    mesh.add_quad({10, 0, 0}, {0, 0, -10}, {-10, 0, 0}, {0, 0, 10});
    return mesh;
});

constexpr Level tee = bake([] {
    Mesh mesh;
    add_board(mesh, 0, 0, 1000, 500);
    add_board(mesh, 0, 500, 1000.0f / 3, 1000);
    add_board(mesh, 1000.0f / 3, 500, 1000, 1000);
    return mesh;
});

constexpr Level crawlway = bake([] {
    Mesh mesh;
    add_board(mesh, -2, -2, 12, 2);
    mesh.add_quad({-2, 1.5f, -2}, {12, 1.5f, -2}, {12, 1.5f, 2}, {-2, 1.5f, 2});
    return mesh;
});

constexpr BoundingBox slab{{0, -1, 0}, {1, 0, 1}};
constexpr Body plugged[] = {{rooms}, {slab, {{2, 0, 0}}}};
constexpr Body two_rooms[] = {{rooms}, {rooms, {{8, 0, 0}}}};
constexpr Body over_a_cellar[] = {{rooms}, {slab, {{2, -0.125f, 0}}}};
constexpr BoundingBox whole_floor{{0, -1, 0}, {8, 1, 4}};
constexpr Filter only_step = Filter::only(rooms.object("step"));

// fits

static_assert(require<fits(rooms, transform(walker, RigidTransform{{1, 0, 2}}))>(), "resting on the floor is fitting");
static_assert(fits(rooms, BoundingBox{{1, 0, 1}, {2, 1, 2}}), "a box may lie flush on the floor");
static_assert(!fits(rooms, BoundingSphere{{1, 0.49f, 2}, 0.5f}), "a sunken shape does not fit");
static_assert(!fits(rooms, BoundingSphere{{}, -1}), "an empty shape is an error, not a pass");
static_assert(!fits(tiles, Segment{{2.5f, -1, 1.5f}, {2.5f, 1, 1.5f}}), "nothing fits through an internal edge");
static_assert(fits(rooms, BoundingSphere{{5.5f, 0.5f, 2.5f}, 0.375f})
                  .cause.view()
                  .starts_with("sinks 0.125 into step (stone), triangle "),
              "a failure names the object and the material");

// has_ground

static_assert(has_ground(rooms, {1, 2, 2}, 2), "the drop is inclusive");
static_assert(has_ground(rooms, {1, 0, 2}, 0), "a point on the floor has ground");
static_assert(!has_ground(rooms, {1, 2, 2}, 1.5f), "ground beyond the drop is none");
static_assert(has_ground(over_a_cellar, {2.9f, 1, 0.25f}, inf, {.skip_body = 1}).cause ==
                  "nothing below, beside stone, triangle 4 of body 0",
              "a failure names the rim of the gap");
static_assert(has_ground(Level{}, {}, 1).cause == "nothing below", "an empty scene has nothing to name");
static_assert(!has_ground(rooms, {1, 1, 2}, 9, {.up = {1.5f, 1, 0}}), "below is against up");
static_assert(has_ground(rooms, {5, 1, 1.5f}, 9, {.up = {1.5f, 1, 0}}).cause ==
                  "the ground is too steep: stone, triangle 1",
              "a slope is measured from up");
static_assert(has_ground(plugged, {2.5f, -0.5f, 0.5f}, 1).cause == "the point is inside body 1",
              "a solid is no ground from within");

// floor_holds

static_assert(floor_holds(rooms, {{0, -1, 1}, {8, 1, 4}}, 0), "a region may end on the floor's rim");
static_assert(floor_holds(rooms, {{1, -1, 0.5f}, {4, 1, 2}}, 0.504f), "a sphere that is wider than the hole is held");
static_assert(floor_holds(rooms, {{1, -1, 0.5f}, {4, 1, 2}}, 0.49f).cause.view().starts_with("a hole in the floor"),
              "a narrower one drops");
static_assert(floor_holds(over_a_cellar, {{2.7f, -0.1f, 0.25f}, {2.7f, 0.1f, 0.25f}}, 0.1f).cause ==
                  "a hole in the floor, beside stone, triangle 4 of body 0",
              "a hole is named by its rim, and not by what is under it");
static_assert(
    floor_holds(rooms, {{1, -1, 0.5f}, {4, 1, 2}}, 0.5f).cause.view().starts_with("a gap as wide as the sphere"),
    "within the margin it fails, and says so");
static_assert(!floor_holds(rooms, {{0, 1, 1}, {8, 2, 4}}, 0.5f), "only what is within the region's heights counts");
static_assert(floor_holds(rooms, {{0, 0, 1}, {8, 0, 4}}, 0), "a region without height holds the floor in it");
static_assert(!floor_holds(holed_tiles, {{0, -1, -3}, {0, 1, 3.5f}}, 0.1f), "a region without width finds a hole");
static_assert(floor_holds(holed_tiles, {{1, -1, -3}, {1, 1, 3.5f}}, 0), "a line along a hole's rim is held");
static_assert(floor_holds(holed_tiles, {{1, 0, 1}, {1, 0, 1}}, 0), "a point on a hole's corner is held");
static_assert(!floor_holds(holed_tiles, {{below(1), 0, 2}, {below(1), 0, 2}}, 0), "one float inside it is not");
static_assert(floor_holds(diamond, {{-4, -1, -3}, {3, 1, 4}}, 0), "a slanting rim outside the region is no gap");
static_assert(!floor_holds(Level{}, whole_floor, 100), "an empty scene holds nothing");
static_assert(!floor_holds(rooms, {{2, -1, 2}, {1, 1, 3}}, 1), "an empty region is an error, not a pass");
static_assert(floor_holds(tee, {{0, -1, 0}, {1000, 1, 1000}}, 0.001f), "a T-junction holds a small sphere");
static_assert(floor_holds(tee, {{0, -1, 0}, {1000, 1, 1000}}, 0), "an exact T-junction holds a point");
static_assert(floor_holds(twenty_planks, floor_square, 0.1f), "overlapping planks hold");
static_assert(floor_holds(diagonal_strips, floor_square, 0.1f), "diagonal strips hold");
static_assert(floor_holds(plugged, whole_floor, 0), "a convex body is floor too");
static_assert(!floor_holds(plugged, whole_floor, 0.25f, {.skip_body = 1}), "it takes the options that fits takes");
static_assert(floor_holds(two_rooms, {{4, -1, 1}, {12, 1, 4}}, 0, {}), "a moved level is floor too");
static_assert(!floor_holds(rooms, {{0, -1, 1}, {8, 1, 4}}, 0.25f, only_step), "a filter alone will do as options");
static_assert(detail::judge_floor(twenty_planks, floor_square, 0.1f, {}, detail::WorkBudget(6000))
                  .cause.view()
                  .starts_with("too much work for the compiler: split the region"),
              "a proof that runs out of work fails, and says what to do");

// is_closed

constexpr Triangle sheet{{}, {1, 0, 0}, {0, 1, 0}};
constexpr Body solid_and_sheet[] = {{slab}, {sheet}};

static_assert(is_closed(rooms, {only_step}), "a box is closed");
static_assert(is_closed(two_rooms, {only_step}), "so is a moved one");
static_assert(is_closed(solid_and_sheet, {.skip_body = 1}), "a solid body is closed");
static_assert(is_closed(solid_and_sheet).cause == "3 open edges, the first on body 1", "a triangle by itself is not");

// is_sealed

/// A cell of 2 by 2 by 2, with a slit of this width between its wall and its door.
constexpr Mesh cell_with_slit(float width) {
    Mesh mesh;
    mesh.set_object("wall");
    mesh.add_quad({0, 0, 0}, {0, 0, 2}, {2, 0, 2}, {2, 0, 0});
    mesh.add_quad({0, 2, 0}, {0, 2, 2}, {2, 2, 2}, {2, 2, 0});
    mesh.add_quad({0, 0, 0}, {0, 2, 0}, {2, 2, 0}, {2, 0, 0});
    mesh.add_quad({0, 0, 2}, {0, 2, 2}, {2, 2, 2}, {2, 0, 2});
    mesh.add_quad({0, 0, 0}, {0, 2, 0}, {0, 2, 2}, {0, 0, 2});
    mesh.set_object("door");
    mesh.add_quad({2, 0, width}, {2, 2, width}, {2, 2, 2}, {2, 0, 2});
    return mesh;
}
constexpr Level shut_cell = bake([] { return cell_with_slit(0.1f); });
constexpr Level open_cell = bake([] { return cell_with_slit(1.6f); });
constexpr Verdict leak = is_sealed(open_cell, {1, 1, 1}, 0.6f);

static_assert(require<is_sealed(shut_cell, {1, 1, 1}, 0.6f)>(), "a slit that is narrower than the sphere is no leak");
static_assert(leak.cause.view().starts_with("the sphere gets out"), "a wider one is");
static_assert(leak.witness[0] == Waypoint{{1, 1, 1}, Move::fly}, "the witness flies from the point");
static_assert(leak.witness[leak.witness.size() - 1].position.x > 2.6f, "it ends outside");
static_assert(is_sealed(rooms, {5, 0.125f, 3}, 0.001f, {.filter = only_step, .max_cubes = 0}),
              "a closed surface round the point takes no cubes");
static_assert(!is_sealed(rooms, {5, 1, 3}, 0.5f, {.filter = only_step}), "one that is not round it holds nothing");
static_assert(!is_sealed(plugged, {1, 1, 2}, 0.9f), "it takes bodies too");
static_assert(!is_sealed(Level{}, {}, 1), "an empty scene holds nothing");
static_assert(
    is_sealed(shut_cell, {1, 0, 1}, 0.6f).cause.view().starts_with("move the point, where the sphere sinks into wall"),
    "the sphere must fit at the point");
static_assert(is_sealed(shut_cell, {1, 1, 1}, 0.6f, {.max_cubes = 20})
                  .cause.view()
                  .ends_with("raise max_cubes, or call it in a program"),
              "at its limit it fails, and says what to change");
static_assert(is_sealed(shut_cell, {1, 1, 1}, 1e-5f).cause.view().ends_with("it must be over 0.000122"),
              "the radius must be 2^-14 of the coordinates");
static_assert(!is_sealed(shut_cell, {nan, 1, 1}, 0.6f), "NaN is an error, not a pass");

// sees and cannot_see

static_assert(sees(rooms, {1, 1, 1}, {6, 2, 2}), "a point on a wall is seen");
static_assert(cannot_see(rooms, {1, 1, 1}, {7, 1, 1}), "a wall hides what is behind it");
static_assert(
    cannot_see(rooms, {4.5f, 0.3f, 1}, {4.5f, 0.3f, 3}).cause.view().starts_with("in plain view, beside step"),
    "a failure names what the view passes most closely");
static_assert(!cannot_see(rooms, {nan, 0, 0}, {}), "NaN is an error, not a pass");
static_assert(sees(two_rooms, {9, 1, 3}, {15, 1, 3}).cause == "blocked by stone, triangle 6 of body 1",
              "a failure names the body");

// can_walk

static_assert(can_walk(rooms, walker, {{2, 0, 3}, {5, 0.25f, 3}}), "a low step is climbed");
static_assert(!can_walk(rooms, walker, {{3, 0, 3}, {5, 0.25f, 3}}, {.step_height = 0.2f}), "a high step is not");
constexpr Verdict walked_off = can_walk(rooms, walker, {{1, 0, 3}, {1, 0, 2}, {-2, 0, 2}});
static_assert(walked_off.cause == "the character falls off stone, triangle 0", "it must stay on the ground");
static_assert(close(walked_off.witness[1].position, {1, 0, 2}, 0.06f), "the witness has the turns of its way");
static_assert(can_walk(rooms, walker, {{-1, 0, 2}}).cause == "the character falls, beside stone, triangle 0",
              "it must start on the ground");
static_assert(can_walk(rooms, walker, {{1, 0, 2}, {2, 3, 2}}).cause ==
                  "it arrives at the wrong height, on stone, triangle 0",
              "passing under a point is not reaching it");
static_assert(!can_walk(crawlway, walker, {{0, 0, 0}, {10, 0, 0}}), "it must fit all the way");

// can_stand

/// A slope of 1 in 2, and on it a block with a trim that faces inward.
constexpr Level hill_house = bake([] {
    Mesh mesh;
    mesh.add_quad({-9, -4.5f, -9}, {-9, -4.5f, 9}, {9, 4.5f, 9}, {9, 4.5f, -9});
    mesh.set_object("house");
    mesh.add_box({{-3, -2, -3}, {3, 5, 3}});
    mesh.add_quad({2.9f, 0, -2}, {2.9f, 0, 2}, {2.9f, 4, 2}, {2.9f, 4, -2});
    return mesh;
});

static_assert(require<can_stand(hill_house, {}, {6, 3, 0})>(), "feet may be put on a hillside");
static_assert(!can_stand(hill_house, {}, {6, 2.9f, 0}), "but not under it");
static_assert(can_stand(hill_house, {}, {}).cause.view().starts_with("buried in house"), "a trim makes no room");

/// A corridor that faces inward and is plugged by a block, and stairs of 1 in 1 at its end.
constexpr Level corridor = bake([] {
    Mesh box;
    box.add_box({{0, 0, -20}, {2, 6, 20}});
    Mesh mesh;
    for (std::size_t i = 0; i < 12; ++i) mesh.add_triangle({box.triangle(i).c, box.triangle(i).b, box.triangle(i).a});
    mesh.add_box({{-1, -1, -4}, {3, 7, 4}});
    for (const float stair : {0.25f, 0.5f, 0.75f}) mesh.add_box({{0, 0, 10 + stair}, {2, stair, 20}});
    return mesh;
});

static_assert(can_stand(corridor, {}, {1, 0, 0}).cause.view().starts_with("buried"),
              "a corridor makes no room in a block");
static_assert(require<can_stand(corridor, {}, {1, 0, 10.2f})>(), "feet may be put close to a riser");

// within_budget

static_assert(within_budget(rooms, {.triangles = 20, .bytes = 4096}), "a budget is inclusive");
static_assert(!within_budget(rooms, {.bytes = 100}), "bytes count too");
static_assert(within_budget(two_rooms, {.triangles = 39}).cause == "40 triangles, over 39", "every body counts");

// has_hash

// Worked out from docs/stored-format.md by a separate program.
constexpr std::uint64_t one_triangle_hash = 0xb5e2ced7b482ec0d;
constexpr Level one_triangle = bake([] { return parse_obj("v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3"); });

constexpr std::array<BasicBody<Placed<user::Cone>>, 1> cone_moved_by(Vector3 offset) {
    return {{{transform(user::Cone{}, RigidTransform{offset})}}};
}

static_assert(has_hash(one_triangle, one_triangle_hash), "a level's hash is its content_hash");
static_assert(has_hash(std::array{Body{one_triangle}}, one_triangle_hash), "and so it is as the only, unmoved body");
static_assert(!has_hash(std::array{Body{one_triangle, {{1, 0, 0}}}}, one_triangle_hash), "moving it changes the hash");
static_assert(has_hash(cone_moved_by({}), 0) != has_hash(cone_moved_by({1, 0, 0}), 0), "a user's shape is hashed too");

// Layers

constexpr Body trigger_in_rooms[] = {{rooms}, {.shape = BoundingBox{{0, 0, 1}, {3, 2, 4}}, .layers = 2}};
constexpr Body rooms_on_layer_two[] = {{.shape = rooms, .layers = 2}};

static_assert(can_walk(trigger_in_rooms, walker, {{1, 0, 2}, {1.5f, 0, 2}}), "a trigger is not in the way");
static_assert(can_walk(rooms_on_layer_two, walker, {{1, 0, 2}}, {.layers = 2}),
              "can_walk walks on the layers asked for");
static_assert(has_ground(rooms_on_layer_two, {1, 1, 2}, 1, {.layers = 2}), "has_ground sees the layers asked for");
static_assert(!floor_holds(rooms_on_layer_two, {{0, -1, 1}, {8, 1, 4}}, 0), "a floor on another layer holds nothing");
static_assert(sees(rooms_on_layer_two, {1, 1, 3}, {7, 1, 3}, {.layers = 2}).cause ==
                  "blocked by stone, triangle 6 of body 0",
              "a body on any layer is named");
static_assert(!within_budget(rooms_on_layer_two, {.triangles = 19}), "a budget counts every layer");
static_assert(!has_hash(rooms_on_layer_two, content_hash(rooms)), "a change of layer changes the hash");

// Verdict

static_assert(Verdict::pass().text() == "passed", "a pass has one word");
static_assert(Verdict::fail("mine", "why", {4.25f, 0.1f, -12}).text() == "mine: why: at (4.25, 0.1, -12)",
              "a failure gives the guard, the cause and the place");
static_assert(Verdict::fail("a", "b", {5000.5f, 0.00123f, -1e-9f}).text() == "a: b: at (5000.5, 0.00123, 0)",
              "a coordinate has three decimals, or three digits if it is small");
static_assert(!std::is_convertible_v<Verdict, bool>, "a Verdict is never taken for a number");

constexpr Vector3 short_route[] = {{1, 0, 2}, {2, 0, 2}};
static_assert(can_walk(rooms, walker, std::span<const Vector3>(short_route)).passed, "a route may come in a span");
static_assert(Verdict::fail("mine", "why").text() == "mine: why", "a fault of the whole level has no place");

}  // namespace
}  // namespace kiln::test
