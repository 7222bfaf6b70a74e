#include <checks.hpp>

#include <kiln/core/core.hpp>

namespace kiln::test {

// Scalars.
static_assert(math::sqrt(0) == 0 && math::sqrt(144) == 12, "the root of a square is exact");
static_assert(math::sqrt(2) == 1.41421354f, "a root is correctly rounded");
static_assert(math::sqrt(0x1p-148f) == 0x1p-74f, "a denormal has a root");
static_assert(is_nan(math::sqrt(-1)), "a negative number has no root");
static_assert(math::sqrt(inf) == inf, "the root of infinity is infinite");
static_assert(math::sin(0) == 0 && math::cos(0) == 1 && math::sin(math::pi / 2) == 1 && math::cos(math::pi) == -1,
              "sine and cosine are exact at right angles");
static_assert(math::sin(math::pi) == -8.74227766e-8f, "the float nearest pi is this much too large");
static_assert(math::tan(math::pi / 4) == 1, "the tangent of half a right angle is 1");
static_assert(is_nan(math::sin(inf)) && is_nan(math::tan(nan)), "an angle that is not finite gives NaN");
static_assert(math::atan2(1, 1) == math::pi / 4, "atan2 takes y, and then x");
static_assert(math::atan2(0, -1) == math::pi && math::atan2(-0.0f, -1) == -math::pi, "atan2 follows the sign of zero");
static_assert(math::atan2(0, 0) == 0, "atan2 of two zeros is zero");
static_assert(math::atan2(inf, inf) == math::pi / 4 && math::atan2(1, inf) == 0, "atan2 takes infinities");
static_assert(math::acos(1) == 0 && math::acos(0) == math::pi / 2 && math::acos(-1) == math::pi,
              "acos falls from pi to 0");
static_assert(is_nan(math::acos(2)), "acos is NaN beyond 1");
static_assert(math::abs(-2) == 2, "abs drops the sign");
static_assert(math::clamp(5, 0, 1) == 1 && math::clamp(-5, 0, 1) == 0, "clamp keeps to both bounds");
static_assert(math::lerp(2, 4, 0.25f) == 2.5f, "lerp goes that share of the way");
static_assert(math::to_radians(180) == math::pi && math::to_degrees(math::pi) == 180, "180 degrees are pi radians");
static_assert(math::is_finite(math::largest) && !math::is_finite(inf) && !math::is_finite(nan),
              "all but infinity and NaN is finite");
static_assert(math::next_up(1) == 1 + 0x1p-23f, "next_up gives the next float");
static_assert(math::next_down(1) == 1 - 0x1p-24f, "floats are twice as dense below a power of two");
static_assert(math::next_down(0) == -0x1p-149f, "below zero comes the least denormal");

// Vectors.
constexpr Vector3 v{1, 2, 2};
static_assert(v + v == v * 2 && 2 * v - v == v && -v / 2 == Vector3{-0.5f, -1, -1},
              "vectors add, subtract and scale by component");
static_assert(v * v == Vector3{1, 4, 4}, "vectors multiply by component");
static_assert(v[2] == 2, "a component can be indexed");
static_assert(dot(v, v) == 9, "dot sums the products");
static_assert(length(v) == 3 && length_squared(v) == 9, "length is Euclidean");
static_assert(normalize({0, 3, 4}) == Vector3{0, 0.6f, 0.8f}, "normalize keeps the direction");
static_assert(cross({1, 0, 0}, {0, 1, 0}) == Vector3{0, 0, 1}, "the cross product is right-handed");
static_assert(normalize({0, 0, 0}) == Vector3{}, "a zero vector normalises to zero");
static_assert(normalize({0x1p-149f, 0, 0}) == Vector3{1, 0, 0}, "the shortest vector still normalises");
static_assert(length(v * 0x1p100f) == 0x3p100f, "length does not overflow on the way");
static_assert(lerp({0, 0, 0}, v, 0.5f) == v / 2, "vectors can be interpolated");
static_assert(reflect({1, -1, 0}, {0, 1, 0}) == Vector3{1, 1, 0}, "reflect mirrors the part along the normal");
static_assert(!is_finite({0, nan, 0}), "one NaN makes a vector not finite");
static_assert(component_min(v, {2, 0, 2}) == Vector3{1, 0, 2} && component_max(v, {2, 0, 2}) == Vector3{2, 2, 2},
              "least and greatest are taken by component");
static_assert(length(Vector2{3, 4}) == 5, "a Vector2 has a length");
static_assert(dot(Vector2{1, 2}, Vector2{3, 4}) == 11, "a Vector2 has a dot product");
static_assert(normalize(Vector2{0, 2}) == Vector2{0, 1}, "a Vector2 normalises");
static_assert(lerp(Vector2{}, Vector2{2, 4}, 0.5f) == (Vector2{3, 5} - Vector2{1, 1}) / 2,
              "a Vector2 can be interpolated");
static_assert(length_squared(2 * -Vector2{1, 1}) == 8, "a Vector2 can be negated and scaled");
static_assert(length(Vector4{1, 1, 1, 1}) == 2, "a Vector4's length counts w");
static_assert(normalize(Vector4{1, 1, 1, 1}) == Vector4{1, 1, 1, 1} / 2, "a Vector4 normalises");
static_assert(lerp(Vector4{}, Vector4{2, 4, 6, 8}, 0.5f) == Vector4{1, 2, 3, 4}, "a Vector4 can be interpolated");
static_assert(length_squared(Vector4{1, 2, 3, 4}) == 30, "a Vector4 has a squared length");

template <std::regular V>
constexpr V compounded(V value) {
    const V step = value;
    value += step;
    value *= 3;
    value -= step;
    return value /= 2.5f;
}
static_assert(compounded(v) == 2 * v && compounded(Vector2{1, 2}) == Vector2{2, 4} &&
                  compounded(Vector4{1, 2, 3, 4}) == Vector4{2, 4, 6, 8},
              "compound assignment does what its operator does");

// Small containers.
static_assert(InplaceVector<int, 1>{}.empty(), "a list starts empty");
static_assert(
    [](InplaceVector<int, 1> list) {
        return list.push_back(7) && !list.push_back(8) && list.size() == 1 && list[0] == 7;
    }({}),
    "a full list refuses more, and keeps what it has");
static_assert((InlineText<4>("n=") << 42U) == "n=42", "numbers can be appended to text");
static_assert(InlineText<4>("caf\xc3\xa9") == "caf", "text is cut between characters");

// Exact signs.
static_assert(orientation({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {5, 5, 0x1p-149f}) == 1,
              "the least step to the front of a plane is seen");
static_assert(orientation({0x1p40f, 0, 0}, {0, 0x1p40f, 0}, {0, 0, 0x1p40f}, {0x1p39f, 0x1p39f, -0x1p-100f}) == -1,
              "orientation is exact beyond double precision");
static_assert(orientation({3, 0, 0}, {0, 3, 0}, {0, 0, 3}, {1, 1, 1}) == 0, "coplanar points have no orientation");

}  // namespace kiln::test
