#pragma once

#include <kiln/math/rigid_transform.hpp>
#include <kiln/shapes/bounding_box.hpp>

namespace kiln {

/// A solid ball. With radius zero it is a point, and with a negative radius it is empty.
struct BoundingSphere {
    Vector3 center;  ///< The middle.
    float radius;    ///< The distance to the surface.

    /// Compares the members.
    friend constexpr bool operator==(const BoundingSphere&, const BoundingSphere&) noexcept = default;
};

namespace detail {

constexpr bool is_valid(const BoundingSphere& sphere) noexcept {
    return is_finite(sphere.center) && is_valid_radius(sphere.radius);
}

}  // namespace detail

/// The point of the sphere that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const BoundingSphere& sphere, Vector3 direction) noexcept {
    return narrow(detail::widen(sphere.center) + unit(detail::widen(direction)) * sphere.radius);
}

/// The least box that contains the sphere.
template <std::same_as<BoundingSphere> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& sphere) noexcept {
    return detail::is_valid(sphere) ? detail::grown({sphere.center, sphere.center}, sphere.radius) : detail::empty_box;
}

/// The sphere with its centre turned and moved.
template <std::same_as<BoundingSphere> S>
[[nodiscard]] constexpr BoundingSphere transform(const S& sphere, const RigidTransform& placement) noexcept {
    return {transform(sphere.center, placement), sphere.radius};
}

}  // namespace kiln
