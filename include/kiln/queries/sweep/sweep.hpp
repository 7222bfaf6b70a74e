#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/queries/convex/cast.hpp>
#include <kiln/queries/distance/unbounded.hpp>
#include <kiln/queries/results.hpp>

#include <concepts>
#include <optional>

namespace kiln {
namespace detail {

template <Core C>
constexpr std::optional<Impact> cast(const C& core, const Double3& motion, const Plane& plane) noexcept {
    const Separation start = separation(core, plane);
    const double tolerance = touching_gap(core, core);
    Impact impact{0, start.normal, start.on_b, greater(0.0, -start.distance)};
    if (start.distance <= tolerance) return deepens(motion, start.normal) ? std::optional(impact) : std::nullopt;
    if (!advance(impact, motion, 1, start.normal, start.distance, tolerance)) return std::nullopt;
    impact.on_b = start.on_b + start.normal * start.distance + motion * impact.t;
    return impact;
}

/// The separation along the triangle's normal, on the side where the shape's centre is.
template <Core C>
constexpr Separation face_separation(const C& core, const Double3& shift, const TriangleCore& triangle) noexcept {
    const Double3 area = cross(triangle.b - triangle.a, triangle.c - triangle.a);
    if (area == Double3{}) return {-unbounded, {}, {}};
    const Double3 face = unit(dot(area, core.extent().center + shift - triangle.a) < 0 ? -area : area) + Double3{};
    return {lowest_along(core, face) - dot(face, triangle.a - shift), face, {}};
}

/// Where a triangle's own normal separates as well as that of an edge, it is the one to report.
template <Core C>
constexpr Double3 preferred_normal(const C& core, const Double3& shift, const TriangleCore& triangle,
                                   const Double3& normal, double depth) noexcept {
    const Separation face = face_separation(core, shift, triangle);
    return -face.distance <= depth + touching_gap(core, triangle) * 16 ? face.normal : normal;
}

/// The separation of a shape from a triangle, with the face's normal where that is as good.
template <Core C>
constexpr Separation triangle_separation(const C& core, const TriangleCore& triangle) noexcept {
    Separation found = separation(core, triangle);
    found.normal = preferred_normal(core, {}, triangle, found.normal, -found.distance);
    return found;
}

template <Core C>
constexpr Impact with_preferred_normal(const C& core, const Double3& motion, const TriangleCore& triangle,
                                       Impact impact) noexcept {
    const Double3 normal = preferred_normal(core, motion * impact.t, triangle, impact.normal, impact.depth);
    // A shape that meets the triangle edge on is stopped by the edge, however well the face separates.
    if (deepens(motion, normal) || !deepens(motion, impact.normal)) impact.normal = normal;
    return impact;
}

template <Core C>
constexpr std::optional<Impact> cast_at_triangle(const C& core, const Double3& motion,
                                                 const TriangleCore& triangle) noexcept {
    std::optional<Impact> impact = first_touch(core, motion, triangle, 1);
    if (impact && impact->normal == Double3{})
        impact = starting_impact(core, motion, triangle, triangle_separation(core, triangle));
    return impact ? std::optional(with_preferred_normal(core, motion, triangle, *impact)) : std::nullopt;
}

constexpr SweepHit hit_of(const Impact& impact) noexcept {
    return {narrow(impact.t), narrow(impact.on_b), narrow(impact.normal), narrow(impact.depth)};
}

}  // namespace detail

/// The first contact of `shape` with `target`, as it moves by `motion` without turning.
/// A shape that starts touching or overlapping hits only if the motion deepens the contact.
template <Shape S = Vector3, Shape Target = Vector3>
[[nodiscard]] constexpr std::optional<SweepHit> sweep(const S& shape, Vector3 motion, const Target& target) noexcept {
    std::optional<detail::Impact> impact;
    if (!detail::is_valid(shape) || !detail::is_valid(target) || !is_finite(motion)) return std::nullopt;
    if constexpr (!detail::CanCollide<S, Target>) {
        static_assert(detail::supported<S, Target>,
                      "kiln: sweep moves a convex shape toward a convex shape or a plane; use raycast for a ray");
    } else if constexpr (std::same_as<Target, Triangle>) {
        impact = cast_at_triangle(detail::core_of(shape), detail::widen(motion), detail::core_of(target));
    } else {
        impact = cast(detail::core_of(shape), detail::widen(motion), detail::operand(target));
    }
    return impact ? std::optional(hit_of(*impact)) : std::nullopt;
}

KILN_EXPLAIN_WRONG_CALLS(sweep,
                         "write sweep(convex shape, motion, shape) or sweep(convex shape, motion, scene[, "
                         "LevelOptions]). For a ray, use raycast");

}  // namespace kiln
