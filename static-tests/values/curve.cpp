#include <checks.hpp>

#include <kiln/values/values.hpp>
#include <kiln/xna/curve.hpp>

namespace kiln::test {

using enum CurveLoop;

constexpr Curve<4> rise(CurveLoop loop) { return *Curve<4>::from_keys({{14, 10, 8, 3}, {10, 2, 5, 8}}, loop, loop); }

static_assert(evaluate(Curve{}, 3) == 0, "a curve with no keys is zero");
static_assert(evaluate(*Curve<1>::from_keys({{1, 7, 9, 9}}, linear, linear), -50) == 7,
              "a curve with one key is constant");
static_assert(rise(constant).keys()[0].position == 10, "keys are sorted");
static_assert(evaluate(rise(constant), 11) == 4, "tangents are per segment, so 8 makes this one straight");
static_assert(evaluate(*Curve<2>::from_keys({{0, 0}, {4, 32}}), 1) == 5, "between flat keys a curve is 3u^2 - 2u^3");
static_assert(evaluate(rise(constant), 0) == 2 && evaluate(rise(constant), 99) == 10,
              "a constant loop holds the end values");
static_assert(evaluate(rise(linear), 8) == -8 && evaluate(rise(linear), 16) == 16,
              "a linear loop goes on by the end tangent, per unit of position");
static_assert(evaluate(rise(cycle), 15) == 4 && evaluate(rise(cycle), 7) == 4, "a cycle repeats the curve both ways");
static_assert(evaluate(rise(cycle), 6) == 10 && evaluate(rise(cycle), 18) == 2,
              "a whole number of spans away, a cycle gives the far end before the keys and the near end after them");
static_assert(evaluate(rise(cycle_offset), 15) == 12 && evaluate(rise(cycle_offset), 7) == -4 &&
                  evaluate(rise(cycle_offset), 6) == -6,
              "an offset cycle adds the rise for each span");
static_assert(evaluate(rise(oscillate), 15) == 8 && evaluate(rise(oscillate), 19) == 4 &&
                  evaluate(rise(oscillate), 9) == 4,
              "an oscillation runs every other span backwards");
static_assert(evaluate(rise(cycle), 0x1p100f) == 6, "cycles are counted exactly, and 2^100 is 2 past a whole span");
static_assert(evaluate(rise(cycle), inf) == 10, "infinity gives the last value");
static_assert(evaluate(rise(cycle), nan) == 2, "NaN gives the first value");

constexpr Curve steps = *Curve<>::from_keys({{0, 1, 0, 0, CurveContinuity::step}, {2, 5}, {2, 9}, {4, 9}});
static_assert(evaluate(steps, below(2)) == 1, "a step holds its value up to the next key");
static_assert(evaluate(steps, 2) == 5 && evaluate(steps, above(2)) == 9,
              "at a doubled position the earlier key wins, and the later one goes on");
constexpr Curve<3> pile = *Curve<3>::from_keys({{1, 3}, {1, 4}, {1, 5}}, cycle, oscillate);
static_assert(evaluate(pile, 1) == 3 && evaluate(pile, 0) == 3 && evaluate(pile, 7) == 3,
              "keys all at one position give the first value everywhere");
static_assert(pile.with_tangents(CurveTangent::smooth).keys()[1].tangent_in == 0,
              "keys all at one position get flat tangents");

constexpr Curve<3> bend = *Curve<3>::from_keys({{0, 0, 1, 1}, {1, 2, 1, 1}, {4, 8, 1, 1}});
static_assert(bend.with_tangents(CurveTangent::flat).keys()[1] == CurveKey{1, 2, 0, 0}, "flat tangents are zero");
static_assert(bend.with_tangents(CurveTangent::linear).keys()[1] == CurveKey{1, 2, 2, 6},
              "linear tangents are the rise to each neighbour");
static_assert(bend.with_tangents(CurveTangent::linear).keys()[0] == CurveKey{0, 0, 0, 2},
              "an end key has no tangent on its open side");
static_assert(bend.with_tangents(CurveTangent::smooth, CurveTangent::flat).keys()[1] == CurveKey{1, 2, 2, 0},
              "tangents in and out are chosen apart");
static_assert(bend.with_tangents(CurveTangent::smooth).keys()[2] == CurveKey{4, 8, 6, 0},
              "smooth tangents share out the rise by the segments' lengths");
static_assert(Curve<1>::from_keys({{0, 0}, {1, 1}}).error().code() == ErrorCode::too_many_keys,
              "a curve holds no more keys than its capacity");
static_assert(Curve<1>{}.add_key({inf, 0}).error().code() == ErrorCode::not_finite, "a key must be finite");
static_assert([](Curve<3> curve) { return curve.remove_key(1), curve.keys()[1].position; }(bend) == 4,
              "removing a key closes the gap");

constexpr CurveTable table = bake_table<5>(rise(constant), 10, 14);
static_assert(table.values == std::array<float, 5>{2, 4, 6, 8, 10}, "a table samples evenly, both ends included");
static_assert(evaluate(table, 10.5f) == 3, "a table interpolates between samples");
static_assert(evaluate(table, 99) == 10 && evaluate(table, -inf) == 2, "a table holds its end values");

// XNA's thresholds.
constexpr Curve<2> tiny = *Curve<2>::from_keys({{0, 0}, {0x1p-40f, 0x1p-30f}});
static_assert(evaluate(tiny, 0x1p-41f) == 0x1p-31f, "kiln interpolates across the shortest segment");
static_assert(xna::evaluate(tiny, 0x1p-41f) == 0, "XNA takes a very short segment for none");
static_assert(tiny.with_tangents(CurveTangent::smooth).keys()[0].tangent_out == 0x1p-30f,
              "kiln keeps the smallest tangent");
static_assert(xna::with_tangents(tiny, CurveTangent::smooth, CurveTangent::smooth).keys()[0].tangent_out == 0,
              "XNA takes a very small tangent for zero");
static_assert(xna::evaluate(rise(cycle), 6) == 10 && xna::evaluate(rise(cycle), 18) == 2 &&
                  xna::evaluate(rise(oscillate), 15) == 8 && xna::evaluate(rise(cycle_offset), 7) == -4,
              "XNA's loops agree with kiln's near the keys");
static_assert(xna::evaluate(rise(cycle), 0x1p100f) != 6, "XNA counts cycles in float");

// The payload.
struct Payload {
    std::int32_t before = 1, after = 4, count = 2;
    float later[4] = {14, 10, 8, 3};
    std::int32_t later_continuity = 1;
    float earlier[4] = {10, 2, 5, 8};
    std::int32_t earlier_continuity = 0;
};
constexpr auto read(const Payload& payload) {
    return parse_curve<2>(std::bit_cast<std::array<std::byte, 52>>(payload));
}
static_assert(read({})->pre_loop == cycle && read({})->post_loop == linear, "a payload starts with its loop modes");
static_assert(read({})->keys()[1] == CurveKey{14, 10, 8, 3, CurveContinuity::step},
              "a payload's keys are read whole, and sorted");
static_assert(read({.count = 3}).error().code() == ErrorCode::truncated, "a payload with too few keys is truncated");
static_assert(read({.count = -1}).error().code() == ErrorCode::truncated, "a negative count is refused");
static_assert(parse_curve(std::array<char, 11>{}).error().code() == ErrorCode::truncated,
              "a payload needs its whole header");
static_assert(read({.after = 5}).error().code() == ErrorCode::unknown_mode, "an unknown loop mode is refused");
static_assert(read({.earlier_continuity = 2}).error().detail() == "key 1", "an unknown continuity names its key");
static_assert(read({.later = {inf}}).error().code() == ErrorCode::not_finite, "a payload's keys must be finite");

constexpr CurveKey two_keys[] = {{4, 9}, {0, 1}};
static_assert(evaluate(*Curve<2>::from_keys(std::span<const CurveKey>(two_keys)), 2) == 5, "keys may come in a span");

}  // namespace kiln::test
