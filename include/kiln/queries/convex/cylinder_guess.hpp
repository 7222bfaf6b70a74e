#pragma once

#include <kiln/queries/convex/simplex.hpp>
#include <kiln/queries/distance/closed_forms.hpp>

// Support points only creep round a cylinder. But a search soon finds the corner, edge or face of the other shape that
// is nearest, and the cylinder can be measured against that directly.

namespace kiln::detail {

/// A guess that needs more steps than this costs more than the search that it spares.
inline constexpr int regula_falsi_steps = 10;
/// The slope counts as zero once it is below this share of the squared distance, which a further step then cannot
/// change.
inline constexpr double level_slope_share = 0x1p-24;
/// The least factor by which a step scales the slope at the end that stays. It keeps that slope's sign.
inline constexpr double least_slope_factor = 0x1p-4;

/// By regula falsi on the slope of the squared distance, with Anderson and Bjorck's rule. It may stop short of the
/// nearest.
KILN_ALWAYS_INLINE constexpr Nearest guess_nearest(const SegmentCore& edge, const CylinderCore& cylinder) noexcept {
    const Double3 along = edge.b - edge.a;
    const Nearest ends[2] = {nearest(PointCore{edge.a}, cylinder), nearest(PointCore{edge.b}, cylinder)};
    double places[2] = {0, 1};
    double slopes[2] = {dot(ends[0].offset, along), dot(ends[1].offset, along)};
    if (slopes[0] >= 0 || slopes[1] <= 0) return ends[slopes[0] >= 0 ? 0 : 1];
    Nearest found{};
    for (int step = 0; step < regula_falsi_steps; ++step) {
        const double place = places[1] + (places[0] - places[1]) * slopes[1] / (slopes[1] - slopes[0]);
        found = nearest(PointCore{edge.a + along * place}, cylinder);
        const double slope = dot(found.offset, along);
        if (magnitude(slope) <= length_squared(found.offset) * level_slope_share) break;
        const bool crossed = (slope < 0) != (slopes[1] < 0);
        places[0] = crossed ? places[1] : places[0];
        slopes[0] = crossed ? slopes[1] : mul(slopes[0], greater(least_slope_factor, 1 - slope / slopes[1]));
        places[1] = place;
        slopes[1] = slope;
    }
    return found;
}

/// A point of each shape, which may be the nearest pair. The cylinder is B, and A is moved by `shift`.
KILN_ALWAYS_INLINE constexpr Nearest guess_nearest(const Simplex& simplex, const Double3& shift,
                                                   const CylinderCore& cylinder, double tolerance) noexcept {
    Double3 corners[4]{};
    int count = 0;
    for (int i = 0; i < simplex.size; ++i) {
        const Double3 corner = simplex.points[i].difference + simplex.points[i].on_b + shift;
        bool known = false;
        for (int j = 0; j < count; ++j) known = known || largest_magnitude(corners[j] - corner) <= tolerance;
        if (!known) corners[count++] = corner;
    }
    if (count == 1) return nearest(PointCore{corners[0]}, cylinder);
    if (count == 2) return guess_nearest(SegmentCore{corners[0], corners[1]}, cylinder);
    const Double3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const PointCore tip{cylinder.furthest(dot(normal, simplex.points[0].difference + shift) < 0 ? -normal : normal)};
    return nearest(tip, TriangleCore{corners[0], corners[1], corners[2]}).swapped();
}

}  // namespace kiln::detail
