#pragma once

#include <kiln/core/arithmetic.hpp>
#include <kiln/core/concepts.hpp>

#include <bit>
#include <cstdint>
#include <limits>

namespace kiln::math {

/// The float nearest to pi.
inline constexpr float pi = 3.14159265358979323846f;
/// Positive infinity.
inline constexpr float infinity = std::numeric_limits<float>::infinity();
/// The largest finite float.
inline constexpr float largest = 0x1.fffffep127f;

/// The absolute value.
[[nodiscard]] constexpr float abs(float x) noexcept { return detail::magnitude(x); }

/// Whether `x` is neither NaN nor infinite.
[[nodiscard]] constexpr bool is_finite(float x) noexcept { return detail::magnitude(x) <= largest; }

/// The square root, correctly rounded. NaN below zero.
[[nodiscard]] constexpr float sqrt(float x) noexcept {
    if (!(x >= 0)) return std::numeric_limits<float>::quiet_NaN();
    return detail::narrow(detail::square_root(x));
}

/// `x`, limited to the range from `low` to `high`.
[[nodiscard]] constexpr float clamp(float x, float low, float high) noexcept {
    const float raised = x < low ? low : x;
    return raised > high ? high : raised;
}

/// `a` at amount 0, and `b` at amount 1.
[[nodiscard]] constexpr float lerp(float a, float b, float amount) noexcept {
    return detail::narrow(detail::mul<double>(a, 1.0 - amount) + double{b} * amount);
}

/// Degrees to radians.
[[nodiscard]] constexpr float to_radians(float degrees) noexcept {
    constexpr double radians_per_degree = 0.017453292519943295;
    return detail::narrow(degrees * radians_per_degree);
}

/// Radians to degrees.
[[nodiscard]] constexpr float to_degrees(float radians) noexcept {
    constexpr double degrees_per_radian = 57.29577951308232;
    return detail::narrow(radians * degrees_per_radian);
}

/// The next float above `x`. NaN and positive infinity stay as they are.
[[nodiscard]] constexpr float next_up(float x) noexcept {
    if (!(x < infinity)) return x;
    if (x == 0) return std::numeric_limits<float>::denorm_min();
    const auto bits = std::bit_cast<std::uint32_t>(x);
    return std::bit_cast<float>(x > 0 ? bits + 1 : bits - 1);
}

/// The next float below `x`. NaN and negative infinity stay as they are.
[[nodiscard]] constexpr float next_down(float x) noexcept { return -next_up(-x); }

}  // namespace kiln::math

namespace kiln::detail {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The most by which one operation rounds, as a share of its result. docs/error-bounds.md counts in these.
inline constexpr float float_roundoff = 0x1p-24f;
inline constexpr double double_roundoff = 0x1p-53;

/// Covers a short formula in double, of up to 32 roundings, as a share of its largest term.
inline constexpr double double_slack = 32 * double_roundoff;

/// From here up, every double is a whole number.
inline constexpr double least_without_fraction = 0x1p52;

template <Ordered T>
constexpr T lesser(T a, T b) noexcept {
    return b < a ? b : a;
}

template <Ordered T>
constexpr T greater(T a, T b) noexcept {
    return a < b ? b : a;
}

template <Ordered T>
constexpr T clamped(T x, T low, T high) noexcept {
    return lesser(greater(x, low), high);
}

constexpr double squared(double x) noexcept { return mul(x, x); }

/// The least float that is not below `x`.
constexpr float round_up(double x) noexcept {
    if (x > math::largest) return math::infinity;
    const float nearest = narrow(greater<double>(x, -math::largest));
    return nearest < x ? math::next_up(nearest) : nearest;
}

/// The greatest float that is not above `x`.
constexpr float round_down(double x) noexcept { return -round_up(-x); }

constexpr double floor_of(double x) noexcept {
    if (!(magnitude(x) < least_without_fraction)) return x;
    const auto whole = static_cast<double>(static_cast<std::int64_t>(x));
    return whole > x ? whole - 1 : whole;
}

}  // namespace kiln::detail
