// A swim and a climb end on the same bits in the compiler and at run time.
// It dives, swims to a bank, climbs out, takes a ladder over its top, and comes down again.

#include <kiln/kiln.hpp>

#include <iostream>

using namespace kiln;

namespace {

constexpr Level pool = bake([] {
    Mesh mesh;
    mesh.add_box({{-9, -9, -9}, {2, 0, 9}});
    return mesh;
});

constexpr Quaternion askew = Quaternion::from_axis_angle({0, 1, 0}, 0.1f);
constexpr Body harbour[] = {
    {.shape = pool, .layers = 2},
    {BoundingBox{{1, -9, -9}, {9, 0.6f, 9}}, {{}, askew}},
    {BoundingBox{{2.5f, 0, -9}, {9, 2.3f, 9}}, {{}, askew}},
    {.shape = BoundingBox{{2.4f, 0, -1}, {2.5f, 2.3f, 1}}, .placement = {{}, askew}, .layers = 4}};

struct Trip {
    CharacterState state;
    int strokes = 0, rungs = 0;

    friend constexpr bool operator==(const Trip&, const Trip&) = default;
};

/// Constant evaluation frees memory between variables, so the trip is several of them. Each is 0.8 seconds.
constexpr Trip lap(Trip trip, int number) {
    constexpr Character character{.speed = 2.3f,
                                  .water_layers = 2,
                                  .ladder_layers = 4,
                                  .swim_speed = 2.9f,
                                  .climb_speed = 2.7f,
                                  .ledge_catch = 0.0f};
    for (int step = 0; step < 8; ++step) {
        const CharacterInput input{{number < 4 ? 1.0f : -1.0f, 0.3f, 0.07f}};
        trip.state = step_character(character, trip.state, input, 0.1f, harbour).state;
        trip.strokes += int{trip.state.swimming};
        trip.rungs += int{trip.state.climbing};
    }
    return trip;
}

constexpr Trip start{{{-0.9f, -0.6f, 0.1f}}};
constexpr Trip lap_0 = lap(start, 0);
constexpr Trip lap_1 = lap(lap_0, 1);
constexpr Trip lap_2 = lap(lap_1, 2);
constexpr Trip lap_3 = lap(lap_2, 3);
constexpr Trip lap_4 = lap(lap_3, 4);
constexpr Trip lap_5 = lap(lap_4, 5);
static_assert(lap_1.strokes > 4, "it swims");
static_assert(lap_3.rungs > 4 && lap_3.state.grounded && lap_3.state.position.y > 2.29f, "it climbs to the top");
static_assert(lap_5.rungs > lap_3.rungs && lap_5.state.position.y < 2, "it climbs down");

}  // namespace

int main(int argc, char** /*argv*/) {
    Trip trip = start;
    for (int number = argc - 1; number < 6; ++number) trip = lap(trip, number);
    const Vector3 end = trip.state.position;
    std::cout << std::hexfloat << end.x << ' ' << end.y << ' ' << end.z << '\n';
    return trip == lap_5 ? 0 : 1;
}
