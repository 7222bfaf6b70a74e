#include <checks.hpp>

#include <kiln/core/core.hpp>

namespace kiln::test {

// Scalars.
static_assert(math::sqrt(0) == 0 && math::sqrt(144) == 12 && math::sqrt(2) == 1.41421354f &&
              math::sqrt(0x1p-148f) == 0x1p-74f);
static_assert(is_nan(math::sqrt(-1)) && math::sqrt(inf) == inf);
static_assert(math::sin(0) == 0 && math::cos(0) == 1 && math::sin(math::pi / 2) == 1 && math::cos(math::pi) == -1);
static_assert(math::sin(math::pi) == -8.74227766e-8f, "the float nearest pi is this much too large");
static_assert(math::tan(math::pi / 4) == 1 && is_nan(math::sin(inf)) && is_nan(math::tan(nan)));
static_assert(math::atan2(1, 1) == math::pi / 4 && math::atan2(0, -1) == math::pi &&
              math::atan2(-0.0f, -1) == -math::pi);
static_assert(math::atan2(0, 0) == 0 && math::atan2(inf, inf) == math::pi / 4 && math::atan2(1, inf) == 0);
static_assert(math::acos(1) == 0 && math::acos(0) == math::pi / 2 && math::acos(-1) == math::pi &&
              is_nan(math::acos(2)));
static_assert(math::abs(-2) == 2 && math::clamp(5, 0, 1) == 1 && math::clamp(-5, 0, 1) == 0 &&
              math::lerp(2, 4, 0.25f) == 2.5f);
static_assert(math::to_radians(180) == math::pi && math::to_degrees(math::pi) == 180);
static_assert(math::is_finite(math::largest) && !math::is_finite(inf) && !math::is_finite(nan));
static_assert(math::next_up(1) == 1 + 0x1p-23f && math::next_down(1) == 1 - 0x1p-24f &&
              math::next_down(0) == -0x1p-149f);

// Vectors.
constexpr Vector3 v{1, 2, 2};
static_assert(v + v == v * 2 && 2 * v - v == v && -v / 2 == Vector3{-0.5f, -1, -1} && v * v == Vector3{1, 4, 4} &&
              v[2] == 2);
static_assert(dot(v, v) == 9 && length(v) == 3 && length_squared(v) == 9 &&
              normalize({0, 3, 4}) == Vector3{0, 0.6f, 0.8f});
static_assert(cross({1, 0, 0}, {0, 1, 0}) == Vector3{0, 0, 1}, "right-handed");
static_assert(normalize({0, 0, 0}) == Vector3{} && normalize({0x1p-149f, 0, 0}) == Vector3{1, 0, 0} &&
              length(v * 0x1p100f) == 0x3p100f);
static_assert(lerp({0, 0, 0}, v, 0.5f) == v / 2 && reflect({1, -1, 0}, {0, 1, 0}) == Vector3{1, 1, 0} &&
              !is_finite({0, nan, 0}));
static_assert(component_min(v, {2, 0, 2}) == Vector3{1, 0, 2} && component_max(v, {2, 0, 2}) == Vector3{2, 2, 2});
static_assert(length(Vector2{3, 4}) == 5 && dot(Vector2{1, 2}, Vector2{3, 4}) == 11 &&
              normalize(Vector2{0, 2}) == Vector2{0, 1});
static_assert(lerp(Vector2{}, Vector2{2, 4}, 0.5f) == (Vector2{3, 5} - Vector2{1, 1}) / 2 &&
              length_squared(2 * -Vector2{1, 1}) == 8);
static_assert(length(Vector4{1, 1, 1, 1}) == 2 && normalize(Vector4{1, 1, 1, 1}) == Vector4{1, 1, 1, 1} / 2);
static_assert(lerp(Vector4{}, Vector4{2, 4, 6, 8}, 0.5f) == Vector4{1, 2, 3, 4} &&
              length_squared(Vector4{1, 2, 3, 4}) == 30);

template <std::regular V>
constexpr V compounded(V value) {
    const V step = value;
    value += step;
    value *= 3;
    value -= step;
    return value /= 5;
}
static_assert(compounded(v) == v && compounded(Vector2{1, 2}) == Vector2{1, 2} &&
              compounded(Vector4{1, 2, 3, 4}) == Vector4{1, 2, 3, 4});

// Small containers.
static_assert([] {
    InplaceVector<int, 1> list;
    return list.empty() && list.push_back(7) && !list.push_back(8) && list.size() == 1 && list[0] == 7;
}());
static_assert((InlineText<4>("n=") << 42U) == "n=42" && InlineText<4>("caf\xc3\xa9") == "caf",
              "cut between characters");

// Exact signs.
static_assert(orientation({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {5, 5, 0x1p-149f}) == 1);
static_assert(orientation({0x1p40f, 0, 0}, {0, 0x1p40f, 0}, {0, 0, 0x1p40f}, {0x1p39f, 0x1p39f, -0x1p-100f}) == -1,
              "beyond double");
static_assert(orientation({3, 0, 0}, {0, 3, 0}, {0, 0, 3}, {1, 1, 1}) == 0);

}  // namespace kiln::test
