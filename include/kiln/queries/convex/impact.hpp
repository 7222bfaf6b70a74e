#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/convex/cast.hpp>

#include <concepts>
#include <optional>

// From a first touch to the impact that a sweep reports. Pairs of shapes and scenes share it.

namespace kiln::detail {

/// The separation along the triangle's normal, to the side that the shape is more on.
template <Core C>
constexpr Separation face_separation(const C& core, const Double3& shift, const TriangleCore& triangle) noexcept {
    const Double3 area = cross(triangle.b - triangle.a, triangle.c - triangle.a);
    if (area == Double3{}) return {-unbounded, {}, {}};
    const Double3 front = unit(area);
    const double plane = dot(front, triangle.a - shift);
    const double above = lowest_along(core, front) - plane;
    const double below = above >= 0 ? -unbounded : plane - highest_along(core, front);
    return above >= below ? Separation{above, front + Double3{}, {}} : Separation{below, Double3{} - front, {}};
}

/// Where a triangle's own normal separates as well as that of an edge, it is the one to report.
template <Core A, Core B>
constexpr Double3 preferred_normal(const A& a, const Double3& shift, const B& b, const Double3& normal,
                                   double depth) noexcept {
    if constexpr (std::same_as<B, TriangleCore>) {
        const Separation face = face_separation(a, shift, b);
        if (-face.distance <= depth + touching_gap(a, b) * noisy_offset_gaps) return face.normal;
    }
    return normal;
}

/// The same for the shapes' own separation(), which mostly shows at once that it is not a face's.
template <Core A, Core B>
KILN_ALWAYS_INLINE constexpr Double3 preferred_normal(const A& a, const B& b, const Separation& shortest) noexcept {
    if constexpr (OneOf<A, PointCore, SegmentCore> && std::same_as<B, TriangleCore>) {
        // While the cores are apart, the face's gap is at most theirs times the cosine between the normals.
        const Double3 area = cross(b.b - b.a, b.c - b.a);
        const double apart = shortest.distance + a.radius;
        const double least = apart - touching_gap(a, b) * doubtful_gaps;
        if (least > 0 && squared(mul(dot(area, shortest.normal), apart)) < mul(length_squared(area), squared(least)))
            return shortest.normal;
    }
    return preferred_normal(a, {}, b, shortest.normal, -shortest.distance);
}

/// The separation, with the preferred normal.
template <Core A, Core B>
constexpr Separation contact_separation(const A& a, const B& b) noexcept {
    Separation found = separation(a, b);
    found.normal = preferred_normal(a, {}, b, found.normal, -found.distance);
    return found;
}

template <Core A, Core B>
constexpr Impact with_preferred_normal(const A& a, const Double3& motion, const B& b, Impact impact) noexcept {
    const Double3 normal = preferred_normal(a, motion * impact.t, b, impact.normal, impact.depth);
    // A shape that meets a triangle edge on is stopped by the edge, however well the face separates.
    if (deepens(motion, normal) || !deepens(motion, impact.normal)) impact.normal = normal;
    return impact;
}

/// The impact of a touch, under the rule that a shape which starts in contact may slide or leave.
/// `start` gives the contact_separation(), and is called only for such a shape.
template <Core A, Core B, Callable Start>
constexpr Optional<Impact> impact_of(const FirstTouch& touch, const A& a, const Double3& motion, const B& b,
                                     const Start& start) noexcept {
    const Optional<Impact> impact = touch.at_start() ? starting_impact(a, motion, b, start()) : touch.impact;
    return impact ? Optional(with_preferred_normal(a, motion, b, *impact)) : std::nullopt;
}

/// The impact of `a` on `b`, if it comes by the end of the motion.
template <Core A, Core B>
constexpr Optional<Impact> cast(const A& a, const Double3& motion, const B& b) noexcept {
    return impact_of(first_touch(a, motion, b, 1), a, motion, b, [&] { return contact_separation(a, b); });
}

}  // namespace kiln::detail
