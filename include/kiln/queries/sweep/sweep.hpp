#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/queries/convex/impact.hpp>
#include <kiln/queries/distance/unbounded.hpp>
#include <kiln/queries/results.hpp>

#include <optional>

namespace kiln {
namespace detail {

template <Core C>
constexpr Optional<Impact> cast(const C& core, const Double3& motion, const Plane& plane) noexcept {
    const Separation start = separation(core, plane);
    const double tolerance = gap_after(touching_gap(core, core), start.on_b);
    Impact impact{0, start.normal, start.on_b, greater(0.0, -start.distance)};
    if (start.distance <= tolerance) return deepens(motion, start.normal) ? Optional(impact) : std::nullopt;
    if (!advance(impact, motion, 1, start.normal, start.distance, gap_after(tolerance, motion))) return std::nullopt;
    impact.on_b = start.on_b + start.normal * start.distance + motion * impact.t;
    return impact;
}

constexpr SweepHit hit_of(const Impact& impact) noexcept {
    return {narrow(impact.t), narrow(impact.on_b), narrow(impact.normal), narrow(impact.depth)};
}

}  // namespace detail

/// The first contact of `shape` with `target`, as it moves by `motion` without turning.
/// A shape that starts touching or overlapping hits only if the motion deepens the contact.
template <Shape S = Vector3, Shape Target = Vector3>
[[nodiscard]] constexpr std::optional<SweepHit> sweep(const S& shape, Vector3 motion, const Target& target) noexcept {
    detail::Optional<detail::Impact> impact;
    if (!detail::is_valid(shape) || !detail::is_valid(target) || !is_finite(motion)) return std::nullopt;
    if constexpr (!detail::CanCollide<S, Target>) {
        static_assert(detail::supported<S, Target>,
                      "kiln: sweep moves a convex shape toward a convex shape or a plane; use raycast for a ray");
    } else {
        impact = cast(detail::core_of(shape), detail::widen(motion), detail::operand(target));
    }
    return impact ? std::optional(hit_of(*impact)) : std::nullopt;
}

KILN_EXPLAIN_WRONG_CALLS(sweep,
                         "write sweep(convex shape, motion, shape) or sweep(convex shape, motion, scene[, "
                         "LevelOptions]). For a ray, use raycast");

}  // namespace kiln
