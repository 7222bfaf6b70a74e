#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/convex/epa.hpp>
#include <kiln/queries/distance/closed_forms.hpp>

#include <optional>

namespace kiln::detail {

/// A segment pierces a triangle clearly if their triple product is above this share of their sizes' product. Then no
/// normal below is off by more than 2^-36 radians.
inline constexpr double piercing_share = 0x1p-14;

/// The separation of a segment that pierces a triangle, without its radius. Their difference is a prism, so the way out
/// is through one of five faces. Empty where that is thin or they barely overlap, which is left to the polytope.
KILN_NOINLINE constexpr Optional<Separation> piercing_separation(const SegmentCore& a, const TriangleCore& b) noexcept {
    const SegmentCore spine{a.a - b.a, a.b - b.a};
    const TriangleCore triangle{{}, b.b - b.a, b.c - b.a};
    const Double3 along = a.b - a.a;
    const Double3 area = cross(triangle.b, triangle.c);
    const double volume = dot(area, along);
    if (magnitude(volume) <= mul(squared(b.size), taxicab_length(along)) * piercing_share) return std::nullopt;

    // With the segment running to the triangle's front, each edge crossed with it points outward.
    const Double3 forward = volume > 0 ? along : -along;
    Separation best{-unbounded, {}, {}};
    for (const Double3& axis : {area, -area, cross(triangle.b, forward), cross(triangle.c - triangle.b, forward),
                                cross(forward, triangle.c)}) {
        const double size = length(axis);
        const double gap = (lowest_along(spine, axis) - highest_along(triangle, axis)) / size;
        if (gap > best.distance) best = {gap, axis / size + Double3{}, {}};
    }
    if (best.distance >= touching_gap(a, b) * -doubtful_gaps) return std::nullopt;
    best.on_b = nearest(shifted(a, best.normal * -best.distance), b).on_b;
    return best;
}

}  // namespace kiln::detail
