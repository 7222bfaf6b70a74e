#pragma once

#include <kiln/shapes/bounding_sphere.hpp>
#include <kiln/shapes/segment.hpp>

namespace kiln {

/// Every point within `radius` of the segment from `a` to `b`. With a negative radius it is empty.
struct Capsule {
    Vector3 a;     ///< The centre of one cap.
    Vector3 b;     ///< The centre of the other.
    float radius;  ///< The distance from the segment to the surface.

    /// Compares the members.
    friend constexpr bool operator==(const Capsule&, const Capsule&) noexcept = default;
};

namespace detail {

constexpr bool is_valid(const Capsule& capsule) noexcept {
    return is_finite(capsule.a) && is_finite(capsule.b) && is_valid_radius(capsule.radius);
}

}  // namespace detail

/// A point of the capsule that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const Capsule& capsule, Vector3 direction) noexcept {
    return support(BoundingSphere{support(Segment{capsule.a, capsule.b}, direction), capsule.radius}, direction);
}

/// The least box that contains the capsule.
template <std::same_as<Capsule> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& capsule) noexcept {
    if (!detail::is_valid(capsule)) return detail::empty_box;
    return detail::grown(detail::box_of_corners(Segment{capsule.a, capsule.b}), capsule.radius);
}

/// The capsule turned and moved.
template <std::same_as<Capsule> S>
[[nodiscard]] constexpr Capsule transform(const S& capsule, const RigidTransform& placement) noexcept {
    return {transform(capsule.a, placement), transform(capsule.b, placement), capsule.radius};
}

}  // namespace kiln
