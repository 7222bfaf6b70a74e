#pragma once

#include <kiln/math/matrix.hpp>

namespace kiln {

/// The points `origin + t * direction`. The direction may have any length; with none, the ray is a point.
struct Ray {
    Vector3 origin;     ///< The point at t = 0.
    Vector3 direction;  ///< The step from t to t + 1.

    /// Compares the members.
    friend constexpr bool operator==(const Ray&, const Ray&) noexcept = default;
};

/// The point at `t`.
[[nodiscard]] constexpr Vector3 point_at(const Ray& ray, float t) noexcept {
    return detail::narrow(detail::widen(ray.origin) + detail::widen(ray.direction) * t);
}

/// The ray turned and moved.
template <std::same_as<Ray> S>
[[nodiscard]] constexpr Ray transform(const S& ray, const RigidTransform& placement) noexcept {
    return {transform(ray.origin, placement), rotate(ray.direction, placement.rotation)};
}

/// The ray under an affine matrix. Each point keeps its `t`.
template <std::same_as<Ray> S>
[[nodiscard]] constexpr Ray transform(const S& ray, const Matrix& matrix) noexcept {
    return {transform(ray.origin, matrix), transform_normal(ray.direction, matrix)};
}

namespace detail {

constexpr bool is_valid(const Ray& ray) noexcept { return is_finite(ray.origin) && is_finite(ray.direction); }

}  // namespace detail
}  // namespace kiln
