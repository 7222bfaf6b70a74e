#pragma once

#include <kiln/math/directed_rounding.hpp>

#include <array>
#include <concepts>

namespace kiln {

/// A solid box with its faces along the axes. It may be flat. If `min` exceeds `max` on any axis, it is empty.
struct BoundingBox {
    Vector3 min;  ///< The lowest corner.
    Vector3 max;  ///< The highest corner.

    /// Compares the corners.
    friend constexpr bool operator==(const BoundingBox&, const BoundingBox&) noexcept = default;
};

/// The middle of the box.
[[nodiscard]] constexpr Vector3 center(const BoundingBox& box) noexcept { return lerp(box.min, box.max, 0.5f); }

/// The face at max.z clockwise from its top left as seen from +Z, then the same four at min.z.
[[nodiscard]] constexpr std::array<Vector3, 8> corners(const BoundingBox& box) noexcept {
    const Vector3 low = box.min;
    const Vector3 high = box.max;
    return {{{low.x, high.y, high.z},
             high,
             {high.x, low.y, high.z},
             {low.x, low.y, high.z},
             {low.x, high.y, low.z},
             {high.x, high.y, low.z},
             {high.x, low.y, low.z},
             low}};
}

/// A point of the box that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const BoundingBox& box, Vector3 direction) noexcept {
    return {direction.x < 0 ? box.min.x : box.max.x, direction.y < 0 ? box.min.y : box.max.y,
            direction.z < 0 ? box.min.z : box.max.z};
}

/// A point is its own support.
[[nodiscard]] constexpr Vector3 support(const Vector3& point, Vector3 /*direction*/) noexcept { return point; }

namespace detail {

inline constexpr BoundingBox empty_box{{math::largest, math::largest, math::largest},
                                       {-math::largest, -math::largest, -math::largest}};

constexpr bool is_valid(const Vector3& point) noexcept { return is_finite(point); }

constexpr bool is_valid(const BoundingBox& box) noexcept {
    return all_less_equal(box.min, box.max) && all_less_equal(empty_box.max, box.min) &&
           all_less_equal(box.max, empty_box.min);
}

constexpr BoundingBox including(const BoundingBox& box, const Vector3& point) noexcept {
    return {component_min(box.min, point), component_max(box.max, point)};
}

/// The least box that reaches `reach` beyond `box` on each axis.
constexpr BoundingBox grown(const BoundingBox& box, const Double3& reach) noexcept {
    return {lowered(widen(box.min), reach), raised(widen(box.max), reach)};
}

constexpr BoundingBox grown(const BoundingBox& box, double reach) noexcept {
    return grown(box, Double3{reach, reach, reach});
}

constexpr bool is_valid_radius(float radius) noexcept { return radius >= 0 && radius <= math::largest; }

}  // namespace detail

/// The box itself. As for every shape, one that is empty or not finite gives the same empty box.
template <std::same_as<BoundingBox> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& box) noexcept {
    return detail::is_valid(box) ? box : detail::empty_box;
}

/// The box that holds only this point.
template <std::same_as<Vector3> P = Vector3>
[[nodiscard]] constexpr BoundingBox bounding_box(const P& point) noexcept {
    return is_finite(point) ? BoundingBox{point, point} : detail::empty_box;
}

}  // namespace kiln
