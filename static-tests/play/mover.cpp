#include <checks.hpp>

#include <kiln/kiln.hpp>
#include <support/meshes.hpp>

namespace kiln::test {

constexpr Capsule player{{0, 0.5f, 0}, {0, 1.5f, 0}, 0.5f};
static_assert(close(mover_skin(player, {}), 0.5f / 128), "the skin is 1/128 of the radius");
static_assert(close(mover_skin(player, {4096, 0, 0}), 0.5f / 128 + 1 / 256.0f), "the skin grows with the coordinates");

constexpr Level tiles = bake([] { return tiled_floor(8); });
static_assert(
    [] {
        MoverState state{{0.5f, 0, 0.5f}};
        for (int step = 0; step < 48; ++step) {
            const MoveResult moved = move_and_slide(player, state, {0.125f, -0.0625f, 0.125f}, tiles);
            if (moved.motion.x != 0.125f || moved.motion.z != 0.125f || !moved.state.grounded ||
                moved.ground->normal != Vector3{0, 1, 0})
                return false;
            state = moved.state;
        }
        return state.position.x == 6.5f && state.position.z == 6.5f;
    }(),
    "a flat floor's seams are no bumps");

constexpr Level corner = bake([] {
    return parse_obj(
        "v -20 0 -20\nv -20 0 60\nv 60 0 -20\nv -12 0 5\nv -12 3 5\nv 0 3 0\nv 0 0 0\nv -12 0 -5\nv -12 3 -5\nf 1 2 "
        "3\nf 4 5 6 7\nf 7 6 9 8");
});
static_assert(
    [] {
        MoverState state{{-4, 0, 0.5f}};
        const float skin = mover_skin(player, state.position);
        for (int step = 0; step < 100; ++step) {
            const MoverState next = move_and_slide(player, state, {0.25f, -0.0625f, 0}, corner).state;
            if (next.position.x > -1.3f || next.position.y > 1.01f * skin || (step >= 50 && next != state))
                return false;
            state = next;
        }
        return close(state.position.z, 0) && state.position.x > -1.3f - 3 * skin;
    }(),
    "an acute corner neither shakes the character nor lets it through");

static_assert(move_and_slide(player, {{1, 0, 1}, true}, {0, -1, 0}, tiles).state == MoverState{{1, 0, 1}, true},
              "at rest, it stays to the bit");
static_assert(!move_and_slide(player, {{1, 0, 1}, true}, {0, 0.125f, 0}, tiles).state.grounded,
              "a jump leaves the ground");
static_assert(move_and_slide(player, {{1, 0, 1}}, {nan, 0, 0}, tiles).state.position == Vector3{1, 0, 1},
              "a motion that is not finite leaves it where it is");
static_assert(close(move_and_slide(player, {{1, -0.75f, 1}}, {}, tiles).state.position, {1, 0, 1}, 0.01f),
              "it climbs out of an overlap");

}  // namespace kiln::test
