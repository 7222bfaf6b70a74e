#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/convex/cores.hpp>
#include <kiln/queries/raycast/box.hpp>
#include <kiln/queries/raycast/sphere.hpp>
#include <kiln/shapes/capsule.hpp>
#include <kiln/shapes/cylinder.hpp>
#include <kiln/shapes/oriented_box.hpp>

#include <optional>

// Closed forms in double precision, for the solids that have no exact test.

namespace kiln::detail {

/// How far a solid is grown, so that a ray which only touches it still hits. Moving the ray into the solid's frame
/// rounds in step with the way to the solid, and with its size.
constexpr double turning_margin(const Double3& to_origin, double size) noexcept {
    return (taxicab_length(to_origin) + size) * double_slack;
}

constexpr Optional<Entry> entry_of(const Slabs& slabs) noexcept {
    return slabs.first.t <= slabs.last ? Optional(slabs.first) : std::nullopt;
}

constexpr Optional<Entry> entry(const Line& line, const OrientedBox& box) noexcept {
    const DoubleTransform frame = frame_of(box);
    const Double3 origin = frame.local_point(widen(line.origin));
    const Double3 slope = frame.local_direction(line.direction());
    const double margin = turning_margin(origin, taxicab_length(widen(box.half_extents)));
    const Double3 half = widen(box.half_extents) + Double3{margin, margin, margin};
    Slabs slabs{{line.first}, line.last};
    slabs.keep(-half.x - origin.x, half.x - origin.x, slope.x, frame.x);
    slabs.keep(-half.y - origin.y, half.y - origin.y, slope.y, frame.y);
    slabs.keep(-half.z - origin.z, half.z - origin.z, slope.z, frame.z);
    return entry_of(slabs);
}

constexpr Optional<Entry> entry(const Line& line, const Cylinder& cylinder) noexcept {
    const Double3 axis = axis_of(cylinder);
    const Double3 offset = widen(line.origin) - widen(cylinder.a);
    const Double3 to_top = widen(cylinder.b) - widen(line.origin);
    const double margin = turning_margin(offset, taxicab_length(to_top) + cylinder.radius);
    Slabs slabs{{line.first}, line.last};
    slabs.keep(-dot(offset, axis) - margin, dot(to_top, axis) + margin, dot(line.direction(), axis), axis);

    // Seen along the axis, and turned a quarter, the side is a circle.
    const Double3 aside = cross(offset, axis);
    const Double3 drift = cross(line.direction(), axis);
    const double radius2 = squared(cylinder.radius + margin);
    const double speed2 = length_squared(drift);
    if (speed2 == 0) return length_squared(aside) <= radius2 ? entry_of(slabs) : std::nullopt;
    const double discriminant = mul(speed2, radius2) - length_squared(cross(aside, drift));
    if (discriminant < 0) return std::nullopt;
    const double root = square_root(discriminant);
    const double enter = (-dot(aside, drift) - root) / speed2;
    if (enter > slabs.first.t) slabs.first = {enter, cross(axis, aside + drift * enter)};
    slabs.last = lesser(slabs.last, (root - dot(aside, drift)) / speed2);
    return entry_of(slabs);
}

constexpr Optional<Entry> entry(const Line& line, const Capsule& capsule) noexcept {
    Optional<Entry> first;
    for (const Optional<Entry>& part : {entry(line, BoundingSphere{capsule.a, capsule.radius}),
                                        entry(line, BoundingSphere{capsule.b, capsule.radius}),
                                        entry(line, Cylinder{capsule.a, capsule.b, capsule.radius})}) {
        if (part && (!first || part->t < first->t)) first = part;
    }
    return first;
}

}  // namespace kiln::detail
