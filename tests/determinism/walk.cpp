// A walk ends on the same bits in the compiler and at run time.
// It jumps, climbs a step, rides a turning lift, leaves it, and slides along a wall.

#include <kiln/kiln.hpp>

#include <iostream>

using namespace kiln;

namespace {

constexpr Level yard = bake([] {
    Mesh mesh;
    mesh.add_triangle({{-30, 0, -30}, {-30, 0.1f, 90}, {90, 0.2f, -30}});
    mesh.add_quad({3, 0, -9}, {3, 0.3f, -9}, {3, 0.3f, 9}, {3, 0, 9});
    mesh.add_quad({3, 0.3f, -9}, {3, 0.3f, 9}, {4, 0.3f, 9}, {4, 0.3f, -9});
    mesh.add_triangle({{10, -1, -9}, {11, -1, 9}, {10.5f, 9, 0}});
    return mesh;
});

constexpr int lap_steps = 30;

/// The lift waits beside the step, and then rises as it turns.
constexpr RigidTransform lift_at(int step) {
    const float time = static_cast<float>(step > 40 ? step - 40 : 0) / 20;
    return {{6, 0.3f + time / 2, 0}, Quaternion::from_axis_angle({0, 1, 0}, time / 4)};
}

struct Walk {
    CharacterState state;
    int landings = 0, rides = 0, walls = 0;

    friend constexpr bool operator==(const Walk&, const Walk&) = default;
};

/// Constant evaluation frees memory between variables, so the walk is several of them.
constexpr Walk lap(Walk walk, int number) {
    constexpr Character character{.speed = 2.3f, .jump_speed = 3.1f, .acceleration = 17};
    for (int step = lap_steps * number; step < lap_steps * (number + 1); ++step) {
        const Body world[] = {{yard},
                              {.shape = BoundingBox{{-2, -0.2f, -2}, {2, 0, 2}},
                               .placement = lift_at(step + 1),
                               .previous = lift_at(step)}};
        const CharacterInput input{{1, 0, math::sin(static_cast<float>(step) / 9) / 2}, step % 50 == 5};
        const CharacterResult moved = step_character(character, walk.state, input, 0.05f, world);
        walk = {moved.state, walk.landings + int{moved.landing.has_value()},
                walk.rides + int{moved.platform_motion.y > 0}, walk.walls + int{moved.wall.has_value()}};
    }
    return walk;
}

constexpr Walk start{{{0.1f, 0.2f, 0.3f}}};
constexpr Walk lap_0 = lap(start, 0);
constexpr Walk lap_1 = lap(lap_0, 1);
constexpr Walk lap_2 = lap(lap_1, 2);
constexpr Walk lap_3 = lap(lap_2, 3);
static_assert(lap_3.landings >= 4, "it jumps and falls");
static_assert(lap_3.rides > 0, "it rides the lift");
static_assert(lap_3.walls > 0, "it meets the wall");

}  // namespace

int main(int argc, char** /*argv*/) {
    Walk walk = start;
    for (int number = argc - 1; number < 4; ++number) walk = lap(walk, number);
    const Vector3 end = walk.state.position;
    std::cout << std::hexfloat << end.x << ' ' << end.y << ' ' << end.z << '\n';
    return walk == lap_3 ? 0 : 1;
}
