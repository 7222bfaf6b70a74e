// A camera path is baked from curves, and the compiler proves that it never crosses a wall.

#include <kiln/debug/print.hpp>
#include <kiln/kiln.hpp>
#include <levels/keep.hpp>

#include <iostream>

using namespace kiln;

namespace {

constexpr float seconds = 8;
constexpr std::size_t samples = 33;

/// Through five evenly timed values.
constexpr CurveTable<samples> track(const float (&values)[5]) {
    Curve<5> curve;
    for (float time = 0; const float value : values) {
        curve.add_key({time, value}).value();
        time += seconds / 4;
    }
    return bake_table<samples>(curve.with_tangents(CurveTangent::smooth), 0, seconds);
}

// From the courtyard, over the terrace and through the door of the upper room.
constexpr auto x = track({14, 9, 8, 8, 11});
constexpr auto y = track({1.5f, 2.5f, 3.2f, 3.2f, 4});
constexpr auto z = track({11, 7.5f, 2.5f, -2, -5});

constexpr Vector3 camera_at(float time) { return {evaluate(x, time), evaluate(y, time), evaluate(z, time)}; }

/// Tables are straight between samples, so one capsule for each stretch covers every moment, with room for the lens.
constexpr Verdict path_is_clear() {
    for (std::size_t i = 1; i < samples; ++i) {
        const Capsule stretch{
            {x.values[i - 1], y.values[i - 1], z.values[i - 1]}, {x.values[i], y.values[i], z.values[i]}, 0.25f};
        if (intersects(levels::keep, stretch))
            return Verdict::fail("path_is_clear", "the camera meets the level", stretch.a);
    }
    return Verdict::pass();
}

static_assert(require<path_is_clear()>());

}  // namespace

int main() {
    for (int second = 0; second <= 8; ++second)
        std::cout << second << " s: " << camera_at(static_cast<float>(second)) << '\n';
}
