#pragma once

#include <kiln/math/rigid_transform.hpp>
#include <kiln/shapes/bounding_box.hpp>

#include <array>

namespace kiln {

/// The straight line between two points, both included. They may be the same.
struct Segment {
    Vector3 a;  ///< One end.
    Vector3 b;  ///< The other end.

    /// Compares the ends, in order.
    friend constexpr bool operator==(const Segment&, const Segment&) noexcept = default;
};

namespace detail {

constexpr bool is_valid(const Segment& segment) noexcept { return is_finite(segment.a) && is_finite(segment.b); }

/// bounding_box() without the check, for corners that are known to be finite.
constexpr BoundingBox box_of_corners(const Segment& segment) noexcept {
    return including({segment.a, segment.a}, segment.b);
}

}  // namespace detail

/// Both ends.
[[nodiscard]] constexpr std::array<Vector3, 2> corners(const Segment& segment) noexcept {
    return {segment.a, segment.b};
}

/// The end that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const Segment& segment, Vector3 direction) noexcept {
    using detail::widen;
    return dot(widen(segment.b) - widen(segment.a), widen(direction)) > 0 ? segment.b : segment.a;
}

/// The least box that contains the segment.
template <std::same_as<Segment> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& segment) noexcept {
    return detail::is_valid(segment) ? detail::box_of_corners(segment) : detail::empty_box;
}

/// The segment turned and moved.
template <std::same_as<Segment> S>
[[nodiscard]] constexpr Segment transform(const S& segment, const RigidTransform& placement) noexcept {
    return {transform(segment.a, placement), transform(segment.b, placement)};
}

}  // namespace kiln
