#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/convex/epa.hpp>
#include <kiln/queries/convex/piercing.hpp>
#include <kiln/queries/distance/closed_forms.hpp>

namespace kiln::detail {

/// The nearest points of two cores, by a closed form if there is one.
template <Core A, Core B>
constexpr Nearest nearest_cores(const A& a, const B& b, double enough = unbounded) noexcept {
    if constexpr (HasClosedForm<A, B>) {
        return nearest(a, b);
    } else if constexpr (HasClosedForm<B, A>) {
        return nearest(b, a).swapped();
    } else if constexpr (std::same_as<A, CylinderCore> && !std::same_as<B, CylinderCore>) {
        return nearest_cores(b, a, enough).swapped();
    } else {
        const Search search = gjk(a, b, {}, enough);
        return {search.offset, search.simplex.on_b()};
    }
}

/// A search can stall short of a curved surface or a thin sliver, so it says "apart" only with a plane to show for it.
template <Core A, Core B>
constexpr bool cores_overlap(const A& a, const B& b) noexcept {
    const double reach = a.radius + b.radius + touching_gap(a, b);
    if constexpr (HasClosedForm<A, B> || HasClosedForm<B, A>) {
        return length_squared(nearest_cores(a, b).offset) <= squared(reach);
    } else {
        return gjk(a, b, {}, reach).proved_gap <= reach;
    }
}

constexpr Separation with_radii(const Separation& cores, double radius_a, double radius_b) noexcept {
    return {cores.distance - radius_a - radius_b, cores.normal, cores.on_b + cores.normal * radius_b, cores.steps};
}

/// The signed distance with `a` moved by `shift`, from support points alone.
template <Core A, Core B>
constexpr Separation iterated_separation(const A& a, const B& b, const Double3& shift = {}) noexcept {
    const Search search = gjk(a, b, shift);
    const double distance = length(search.offset);
    // Where the offset's direction is noise, or separates nothing, the polytope finds the normal.
    const bool apart = distance > touching_gap(a, b) * noisy_offset_gaps && search.proved_gap > 0;
    return with_radii(apart ? Separation{distance, search.offset / distance, search.simplex.on_b(), search.steps}
                            : epa(a, b, shift, search.simplex),
                      a.radius, b.radius);
}

/// The signed distance, given the nearest points of the cores.
template <Core A, Core B>
constexpr Separation separation_at(const A& a, const B& b, const Nearest& cores) noexcept {
    const double distance = length(cores.offset);
    if (distance > touching_gap(a, b) * noisy_offset_gaps)
        return with_radii({distance, cores.offset / distance, cores.on_b}, a.radius, b.radius);
    if constexpr (std::same_as<A, SegmentCore> && std::same_as<B, TriangleCore>) {
        if (const Optional<Separation> found = piercing_separation(a, b)) return with_radii(*found, a.radius, 0);
    }
    return iterated_separation(a, b);
}

/// The signed distance.
template <Core A, Core B>
constexpr Separation separation(const A& a, const B& b) noexcept {
    if constexpr (HasClosedForm<A, B> || HasClosedForm<B, A>) {
        return separation_at(a, b, nearest_cores(a, b));
    } else {
        return iterated_separation(a, b);
    }
}

}  // namespace kiln::detail
