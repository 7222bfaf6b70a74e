#pragma once

#include <kiln/math/vector2.hpp>

#include <cstdint>

namespace kiln {
namespace detail {

constexpr std::int32_t saturated(std::int64_t value) noexcept {
    return static_cast<std::int32_t>(clamped<std::int64_t>(value, INT32_MIN, INT32_MAX));
}

/// Truncates. NaN gives zero.
constexpr std::int32_t saturated(double value) noexcept {
    return magnitude(value) >= 0 ? static_cast<std::int32_t>(clamped<double>(value, INT32_MIN, INT32_MAX)) : 0;
}

/// The nearest whole number, with ties going to the even one.
constexpr double round_to_even(double value) noexcept {
    if (!(magnitude(value) < least_without_fraction / 2)) return value;
    // The sum has no room for a fraction, whatever the value's sign.
    constexpr double shift = 1.5 * least_without_fraction;
    return (value + shift) - shift;
}

}  // namespace detail

/// A pixel or a cell. Arithmetic and conversions stop at the ends of int32, and NaN becomes zero.
struct Point {
    std::int32_t x;  ///< Rightward.
    std::int32_t y;  ///< Downward.

    /// Rounds toward zero, as a cast does.
    [[nodiscard]] static constexpr Point truncate(Vector2 v) noexcept {
        return {detail::saturated(double{v.x}), detail::saturated(double{v.y})};
    }

    /// Rounds down, which gives the cell that a position is in.
    [[nodiscard]] static constexpr Point floor(Vector2 v) noexcept {
        return {detail::saturated(detail::floor_of(v.x)), detail::saturated(detail::floor_of(v.y))};
    }

    /// Rounds to the nearest, with ties going to the even one.
    [[nodiscard]] static constexpr Point nearest(Vector2 v) noexcept {
        return {detail::saturated(detail::round_to_even(v.x)), detail::saturated(detail::round_to_even(v.y))};
    }

    /// The sum.
    friend constexpr Point operator+(Point a, Point b) noexcept {
        return {detail::saturated(std::int64_t{a.x} + b.x), detail::saturated(std::int64_t{a.y} + b.y)};
    }

    /// The difference.
    friend constexpr Point operator-(Point a, Point b) noexcept {
        return {detail::saturated(std::int64_t{a.x} - b.x), detail::saturated(std::int64_t{a.y} - b.y)};
    }

    /// Compares the members.
    friend constexpr bool operator==(const Point&, const Point&) noexcept = default;
};

}  // namespace kiln
