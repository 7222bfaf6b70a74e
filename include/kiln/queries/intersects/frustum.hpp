#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/queries/convex/separation.hpp>
#include <kiln/queries/intersects/plane.hpp>

namespace kiln::detail {

/// Whether the shape is wholly in front of one of the planes.
template <ConvexShape S>
constexpr bool beyond_any(ArrayView<const Plane> planes, const S& shape) noexcept {
    for (const Plane& plane : planes) {
        if (lowest_side(plane, shape) > 0) return true;
    }
    return false;
}

constexpr bool overlap(const BoundingFrustum& frustum, const Vector3& point) noexcept {
    return !beyond_any(frustum.planes(), point);
}

template <ConvexShape S>
    requires(!OneOf<S, Vector3, Segment>)
constexpr bool overlap(const BoundingFrustum& frustum, const S& shape) noexcept {
    if (beyond_any(frustum.planes(), shape)) return false;
    if constexpr (OneOf<S, BoundingBox, BoundingSphere>) {
        if (overlap(frustum, narrow(core_of(shape).extent().center))) return true;
    }
    return cores_overlap(core_of(frustum), core_of(shape));
}

}  // namespace kiln::detail
