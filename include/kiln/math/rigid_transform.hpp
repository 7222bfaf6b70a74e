#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/math/quaternion.hpp>

#include <concepts>

namespace kiln {

/// A rotation about the origin, and then a translation.
struct RigidTransform {
    Vector3 translation{};  ///< Where the origin goes.
    Quaternion rotation{};  ///< Applied first.

    /// Compares the members.
    friend constexpr bool operator==(const RigidTransform&, const RigidTransform&) noexcept = default;
};

namespace detail {

constexpr DoubleTransform frame_of(const RigidTransform& placement) noexcept {
    return frame_of(placement.rotation, placement.translation);
}

constexpr bool is_valid(const RigidTransform& placement) noexcept {
    return is_finite(placement.translation) && is_finite(components(placement.rotation));
}

}  // namespace detail

/// The point turned and moved.
[[nodiscard]] constexpr Vector3 transform(Vector3 point, const RigidTransform& placement) noexcept {
    return detail::narrow(detail::frame_of(placement).point(detail::widen(point)));
}

/// The point turned about the origin.
[[nodiscard]] constexpr Vector3 transform(Vector3 point, const Quaternion& rotation) noexcept {
    return rotate(point, rotation);
}

/// `first` and then `second`, in the same order as matrices.
template <std::same_as<RigidTransform> T>
[[nodiscard]] constexpr RigidTransform operator*(const T& first, const T& second) noexcept {
    return {transform(first.translation, second), concatenate(first.rotation, second.rotation)};
}

/// The transform that undoes this one.
[[nodiscard]] constexpr RigidTransform inverse(const RigidTransform& placement) noexcept {
    return {detail::narrow(detail::frame_of(placement).rigid_inverse().origin), conjugate(placement.rotation)};
}

KILN_EXPLAIN_WRONG_CALLS(transform,
                         "write transform(shape, RigidTransform{translation, rotation}). A Matrix suits only a point, "
                         "ray, plane, BoundingBox, sphere or frustum, and a Quaternion only a point or plane");

}  // namespace kiln
