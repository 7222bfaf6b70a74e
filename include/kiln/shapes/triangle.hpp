#pragma once

#include <kiln/math/exact_sign.hpp>
#include <kiln/shapes/segment.hpp>

#include <array>

namespace kiln {

/// A filled triangle, whose corners run counter-clockwise seen from the front. With no area it is a segment or a point.
struct Triangle {
    Vector3 a;  ///< The first corner.
    Vector3 b;  ///< The second corner.
    Vector3 c;  ///< The third corner.

    /// Compares the corners, in order.
    friend constexpr bool operator==(const Triangle&, const Triangle&) noexcept = default;
};

namespace detail {

constexpr bool is_valid(const Triangle& triangle) noexcept {
    return is_finite(triangle.a) && is_finite(triangle.b) && is_finite(triangle.c);
}

constexpr BoundingBox box_of_corners(const Triangle& triangle) noexcept {
    return including(box_of_corners(Segment{triangle.a, triangle.b}), triangle.c);
}

constexpr Double3 area_vector(const Triangle& triangle) noexcept {
    return area_vector(triangle.a, triangle.b, triangle.c);
}

constexpr std::array<Segment, 3> edges(const Triangle& triangle) noexcept {
    return {{{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}};
}

}  // namespace detail

/// The three corners.
[[nodiscard]] constexpr std::array<Vector3, 3> corners(const Triangle& triangle) noexcept {
    return {triangle.a, triangle.b, triangle.c};
}

/// Whether the area is exactly zero, or a corner is not finite.
[[nodiscard]] constexpr bool is_degenerate(const Triangle& triangle) noexcept {
    return !detail::is_valid(triangle) || detail::area_vector(triangle) == detail::Double3{};
}

/// The unit normal of the front face. Zero for a degenerate triangle.
[[nodiscard]] constexpr Vector3 face_normal(const Triangle& triangle) noexcept {
    return is_degenerate(triangle) ? Vector3{} : narrow(unit(detail::area_vector(triangle)));
}

/// The area. Zero for a degenerate triangle.
[[nodiscard]] constexpr float area(const Triangle& triangle) noexcept {
    return detail::is_valid(triangle) ? detail::narrow(length(detail::area_vector(triangle)) / 2) : 0;
}

/// The corner that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const Triangle& triangle, Vector3 direction) noexcept {
    return support(Segment{support(Segment{triangle.a, triangle.b}, direction), triangle.c}, direction);
}

/// The least box that contains the triangle.
template <std::same_as<Triangle> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& triangle) noexcept {
    return detail::is_valid(triangle) ? detail::box_of_corners(triangle) : detail::empty_box;
}

/// The triangle turned and moved.
template <std::same_as<Triangle> S>
[[nodiscard]] constexpr Triangle transform(const S& triangle, const RigidTransform& placement) noexcept {
    return {transform(triangle.a, placement), transform(triangle.b, placement), transform(triangle.c, placement)};
}

}  // namespace kiln
