#pragma once

#include <kiln/math/exact_sign.hpp>
#include <kiln/shapes/bounding_sphere.hpp>

namespace kiln::detail {

/// Whether the distance between two points is at most `reach + extra`, exactly. That sum must not be negative.
constexpr bool within_reach(const Vector3& a, const Vector3& b, float reach, float extra = 0) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        const Triple<N> apart = Triple<N>::between(a, b);
        const N limit = N::difference(reach, -extra);
        return filter.sign(dot(apart, apart) - limit * limit) <= 0;
    });
}

constexpr bool overlap(const Vector3& a, const Vector3& b) noexcept { return a == b; }

constexpr bool overlap(const BoundingBox& box, const Vector3& point) noexcept {
    return all_less_equal(box.min, point) && all_less_equal(point, box.max);
}

constexpr bool overlap(const BoundingBox& a, const BoundingBox& b) noexcept {
    return all_less_equal(a.min, b.max) && all_less_equal(b.min, a.max);
}

constexpr bool overlap(const BoundingSphere& sphere, const Vector3& point) noexcept {
    return within_reach(sphere.center, point, sphere.radius);
}

constexpr bool overlap(const BoundingSphere& a, const BoundingSphere& b) noexcept {
    return within_reach(a.center, b.center, a.radius, b.radius);
}

constexpr bool overlap(const BoundingBox& box, const BoundingSphere& sphere) noexcept {
    return overlap(sphere, component_min(component_max(sphere.center, box.min), box.max));
}

}  // namespace kiln::detail
