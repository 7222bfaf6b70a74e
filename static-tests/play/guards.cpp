#include <checks.hpp>
#include <rooms.hpp>

namespace kiln::test {

static_assert(require<fits(rooms, transform(walker, RigidTransform{{1, 0, 2}}))>(), "resting on the floor is fitting");
static_assert(require<fits(rooms, BoundingBox{{1, 0, 1}, {2, 1, 2}})>() &&
              !fits(rooms, BoundingSphere{{1, 0.49f, 2}, 0.5f}) && !fits(rooms, BoundingSphere{{}, -1}));
static_assert(require<has_ground(rooms, {1, 2, 2}, 2)>() && has_ground(rooms, {1, 0, 2}, 0) &&
              !has_ground(rooms, {1, 2, 2}, 1.5f));
static_assert(has_ground(rooms, {1, 1, 2}, 9, {.up = {1.5f, 1, 0}}).cause == "nothing below" &&
              has_ground(rooms, {5, 1, 1.5f}, 9, {.up = {1.5f, 1, 0}}).cause == "the ground is too steep");
static_assert(require<floor_holds(rooms, {{0, -1, 1}, {8, 1, 4}}, 0)>() &&
              floor_holds(rooms, {{0, -1, 0}, {8, 1, 4}}, 0.75f) &&
              !floor_holds(rooms, {{0, -1, 0}, {8, 1, 4}}, 0.25f));
static_assert(floor_holds(rooms, {{1, -1, 0.5f}, {4, 1, 2}}, 0.55f) &&
              !floor_holds(rooms, {{1, -1, 0.5f}, {4, 1, 2}}, 0.45f) &&
              !floor_holds(rooms, {{0, 1, 1}, {8, 2, 4}}, 0.5f));
static_assert(require<is_closed(rooms, Filter::only(rooms.object("step")))>());
static_assert(require<sees(rooms, {1, 1, 1}, {6, 2, 2})>());
static_assert(require<cannot_see(rooms, {1, 1, 1}, {7, 1, 1})>() && !cannot_see(rooms, {nan, 0, 0}, {}));
static_assert(require<can_walk(rooms, walker, {{2, 0, 3}, {5, 0.25f, 3}})>() &&
              !can_walk(rooms, walker, {{3, 0, 3}, {5, 0.25f, 3}}, {.step_height = 0.2f}));
static_assert(can_walk(rooms, walker, {{1, 0, 2}, {-2, 0, 2}}).cause == "the character falls" &&
              can_walk(rooms, walker, {{1, 0, 2}, {2, 3, 2}}).cause == "it arrives at the wrong height");
static_assert(require<within_budget(rooms, {.triangles = 20, .bytes = 4096})>() &&
              !within_budget(rooms, {.bytes = 100}));

// Worked out from docs/stored-format.md by a separate program.
static_assert(require<has_hash(bake([] { return parse_obj("v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3"); }),
                               0xb5e2ced7b482ec0d)>());

static_assert(Verdict::pass().text() == "passed" &&
              Verdict::fail("mine", "why", {4.25f, 0.1f, -12}).text() == "mine: why: at (4.25, 0.1, -12)");
static_assert(Verdict::fail("a", "b", {5000.5f, 0.00123f, -1e-9f}).text() == "a: b: at (5000.5, 0.00123, 0)" &&
              !std::is_convertible_v<Verdict, bool>);

}  // namespace kiln::test
