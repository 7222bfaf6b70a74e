#pragma once

#include <kiln/queries/convex/core_types.hpp>
#include <kiln/queries/convex/tolerances.hpp>

// Each shape's core, and how a core is moved and measured.

namespace kiln::detail {

template <Core C>
constexpr PlacedCore<C> placed(const C& core, const DoubleTransform& frame) noexcept {
    return {core, frame};
}

template <Core C>
constexpr PlacedCore<C> placed(const PlacedCore<C>& core, const DoubleTransform& frame) noexcept {
    return {core.local, core.frame.then(frame)};
}

constexpr PointCore placed(const PointCore& core, const DoubleTransform& frame) noexcept {
    return {frame.point(core.point), core.radius};
}

constexpr SegmentCore placed(const SegmentCore& core, const DoubleTransform& frame) noexcept {
    return {frame.point(core.a), frame.point(core.b), core.radius};
}

constexpr TriangleCore placed(const TriangleCore& core, const DoubleTransform& frame) noexcept {
    return {frame.point(core.a), frame.point(core.b), frame.point(core.c)};
}

constexpr CylinderCore placed(const CylinderCore& core, const DoubleTransform& frame) noexcept {
    return {placed(core.spine, frame), frame.direction(core.axis), core.rim};
}

/// The core moved without turning. Kiln's own cores keep their type, and so their closed forms.
template <Core C>
constexpr auto shifted(const C& core, const Double3& shift) noexcept {
    return placed(core, DoubleTransform{.origin = shift});
}

constexpr PointCore shifted(const PointCore& core, const Double3& shift) noexcept {
    return {core.point + shift, core.radius};
}

constexpr SegmentCore shifted(const SegmentCore& core, const Double3& shift) noexcept {
    return {core.a + shift, core.b + shift, core.radius};
}

constexpr BoxCore shifted(const BoxCore& core, const Double3& shift) noexcept {
    return {core.low + shift, core.high + shift};
}

constexpr PointCore core_of(const Vector3& point) noexcept { return {widen(point)}; }
constexpr PointCore core_of(const BoundingSphere& sphere) noexcept { return {widen(sphere.center), sphere.radius}; }
constexpr SegmentCore core_of(const Segment& segment) noexcept { return {widen(segment.a), widen(segment.b)}; }
constexpr SegmentCore core_of(const Capsule& capsule) noexcept {
    return {widen(capsule.a), widen(capsule.b), capsule.radius};
}
KILN_ALWAYS_INLINE constexpr TriangleCore core_of(const Triangle& triangle) noexcept {
    return {widen_opaquely(triangle.a), widen_opaquely(triangle.b), widen_opaquely(triangle.c)};
}
constexpr BoxCore core_of(const BoundingBox& box) noexcept { return {widen(box.min), widen(box.max)}; }
constexpr PlacedCore<BoxCore> core_of(const OrientedBox& box) noexcept {
    return {core_of(local_box(box)), frame_of(box)};
}
constexpr FrustumCore core_of(const BoundingFrustum& frustum) noexcept { return {&double_corners(frustum)}; }

constexpr CylinderCore core_of(const Cylinder& cylinder) noexcept {
    return {{widen(cylinder.a), widen(cylinder.b)}, axis_of(cylinder), cylinder.radius};
}

template <NeedsPlacing S>
constexpr SupportCore<S> core_of(const S& shape) noexcept {
    return {&shape};
}

template <ConvexShape S>
constexpr auto core_of(const Placed<S>& shape) noexcept {
    return placed(core_of(shape.shape), frame_of(shape.placement));
}

/// The least value of `dot(direction, p)` over the shape, for a unit direction.
template <Core C>
constexpr double lowest_along(const C& core, const Double3& direction) noexcept {
    return dot(direction, core.furthest(-direction)) - core.radius;
}

/// The greatest value of `dot(direction, p)` over the shape, for a unit direction.
template <Core C>
constexpr double highest_along(const C& core, const Double3& direction) noexcept {
    return dot(direction, core.furthest(direction)) + core.radius;
}

// A segment's and a triangle's take no branch, which would be a toss-up.

constexpr double lowest_along(const SegmentCore& core, const Double3& direction) noexcept {
    return lesser(dot(direction, core.a), dot(direction, core.b)) - core.radius;
}

constexpr double highest_along(const SegmentCore& core, const Double3& direction) noexcept {
    return greater(dot(direction, core.a), dot(direction, core.b)) + core.radius;
}

constexpr double highest_along(const TriangleCore& core, const Double3& direction) noexcept {
    return greater(greater(dot(direction, core.a), dot(direction, core.b)), dot(direction, core.c));
}

/// The least box round the shape.
template <Core C>
constexpr BoxCore box_around(const C& core) noexcept {
    const auto lowest = [&](int axis, double sign) { return sign * lowest_along(core, unit_axis(axis) * sign); };
    return {{lowest(0, 1), lowest(1, 1), lowest(2, 1)}, {lowest(0, -1), lowest(1, -1), lowest(2, -1)}};
}

constexpr BoxCore grown(const BoxCore& box, double reach) noexcept {
    return {box.low - Double3{reach, reach, reach}, box.high + Double3{reach, reach, reach}};
}

KILN_ALWAYS_INLINE constexpr BoxCore box_around(const SegmentCore& core) noexcept {
    return grown(BoxCore{component_min(core.a, core.b), component_max(core.a, core.b)}, core.radius);
}

constexpr BoxCore box_around(const TriangleCore& core) noexcept {
    return {component_min(core.a, component_min(core.b, core.c)), component_max(core.a, component_max(core.b, core.c))};
}

constexpr BoxCore box_around(const BoxCore& core) noexcept { return core; }

constexpr BoxCore box_around(const PlacedCore<BoxCore>& core) noexcept {
    const DoubleTransform reach{magnitudes(core.frame.x), magnitudes(core.frame.y), magnitudes(core.frame.z)};
    const Double3 center = core.frame.point((core.local.low + core.local.high) / 2);
    const Double3 half = reach.direction((core.local.high - core.local.low) / 2);
    return {center - half, center + half};
}

constexpr BoxCore box_around(const PointCore& core) noexcept {
    return grown(BoxCore{core.point, core.point}, core.radius);
}

/// Shapes that are this close touch.
template <Core A, Core B>
KILN_ALWAYS_INLINE constexpr double touching_gap(const A& a, const B& b) noexcept {
    return (a.extent().size + b.extent().size) * touching_share;
}

}  // namespace kiln::detail
