#pragma once

#include <kiln/shapes/segment.hpp>

namespace kiln {

/// A solid cylinder with flat caps. If `a` equals `b` it is a disc facing +Y; with a negative radius it is empty.
struct Cylinder {
    Vector3 a;     ///< The centre of one cap.
    Vector3 b;     ///< The centre of the other.
    float radius;  ///< The distance from the axis to the side.

    /// Compares the members.
    friend constexpr bool operator==(const Cylinder&, const Cylinder&) noexcept = default;
};

namespace detail {

constexpr bool is_valid(const Cylinder& cylinder) noexcept {
    return is_valid(Segment{cylinder.a, cylinder.b}) && is_valid_radius(cylinder.radius);
}

constexpr Double3 axis_of(const Cylinder& cylinder) noexcept { return unit(widen(cylinder.b) - widen(cylinder.a)); }

/// From the centre of a disc to its rim, as far along `direction` as it goes.
constexpr Double3 to_rim(const Double3& axis, double radius, const Double3& direction) noexcept {
    // Two cross products stay square to the axis even when the direction is almost along it.
    const Double3 outward = cross(cross(axis, direction), axis);
    const double size = length(outward);
    return size > 0 ? outward * (radius / size) : Double3{};
}

}  // namespace detail

/// A point of the cylinder that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const Cylinder& cylinder, Vector3 direction) noexcept {
    const detail::Double3 cap = detail::widen(support(Segment{cylinder.a, cylinder.b}, direction));
    return narrow(cap + to_rim(detail::axis_of(cylinder), cylinder.radius, detail::widen(direction)));
}

/// The least box that contains the cylinder.
template <std::same_as<Cylinder> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& cylinder) noexcept {
    if (!detail::is_valid(cylinder)) return detail::empty_box;
    const detail::Double3 axis = detail::axis_of(cylinder);
    const auto reach = [&](int i) {
        return detail::mul<double>(length(cross(axis, detail::unit_axis(i))), cylinder.radius);
    };
    return detail::grown(detail::box_of_corners(Segment{cylinder.a, cylinder.b}), {reach(0), reach(1), reach(2)});
}

/// The cylinder turned and moved.
template <std::same_as<Cylinder> S>
[[nodiscard]] constexpr Cylinder transform(const S& cylinder, const RigidTransform& placement) noexcept {
    return {transform(cylinder.a, placement), transform(cylinder.b, placement), cylinder.radius};
}

}  // namespace kiln
