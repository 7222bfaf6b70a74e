// A walk of 600 steps ends on the same bits in the compiler and at run time.
// It goes over a step, along a wall and off a ledge.

#include <kiln/kiln.hpp>

#include <iostream>

using namespace kiln;

namespace {

constexpr Level yard = bake([] {
    Mesh mesh;
    mesh.add_triangle({{-30, 0, -30}, {-30, 0.5f, 90}, {90, 1, -30}});
    mesh.add_quad({3, 0, -9}, {3, 0.6f, -9}, {3, 0.6f, 9}, {3, 0, 9});
    mesh.add_quad({3, 0.6f, -9}, {3, 0.6f, 9}, {5, 0.6f, 9}, {5, 0.6f, -9});
    mesh.add_triangle({{-9, -1, 7}, {9, -1, 6}, {0, 9, 6.5f}});
    return mesh;
});

/// Sixty steps round a circle. Constant evaluation frees memory between variables, so the walk is ten of them.
constexpr MoverState lap(MoverState state, int number) {
    for (int step = 60 * number; step < 60 * (number + 1); ++step) {
        const float angle = static_cast<float>(step) / 48;
        state = move_and_slide(Capsule{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f}, state,
                               {math::cos(angle) / 12, step % 97 < 4 ? 0.2f : -0.1f, math::sin(angle) / 12}, yard)
                    .state;
    }
    return state;
}

constexpr MoverState start{{0.1f, 1, 0.3f}};
constexpr MoverState lap_0 = lap(start, 0);
constexpr MoverState lap_1 = lap(lap_0, 1);
constexpr MoverState lap_2 = lap(lap_1, 2);
constexpr MoverState lap_3 = lap(lap_2, 3);
constexpr MoverState lap_4 = lap(lap_3, 4);
constexpr MoverState lap_5 = lap(lap_4, 5);
constexpr MoverState lap_6 = lap(lap_5, 6);
constexpr MoverState lap_7 = lap(lap_6, 7);
constexpr MoverState lap_8 = lap(lap_7, 8);
constexpr MoverState lap_9 = lap(lap_8, 9);

}  // namespace

int main(int argc, char** /*argv*/) {
    MoverState state = start;
    for (int number = argc - 1; number < 10; ++number) state = lap(state, number);
    std::cout << std::hexfloat << state.position.x << ' ' << state.position.y << ' ' << state.position.z << '\n';
    return state == lap_9 && state.position != start.position ? 0 : 1;
}
