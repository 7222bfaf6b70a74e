#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/agent.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/queries/convex/separation.hpp>

#include <cstdint>

namespace kiln::detail {

/// How far a point is from a facet.
template <Lazy = {}>
constexpr double distance_to(const Facet& facet, const Double3& point) noexcept {
    return facet.with_core([&](const auto& core) { return length(nearest_cores(PointCore{point}, core).offset); }) -
           facet.radius;
}

/// What a character stands on, if anything is near its feet.
template <Lazy = {}>
constexpr Optional<Facet> facet_under(const FacetTree& solids, const Agent& agent, const Vector3& feet) {
    const Double3 sole = widen(agent.raised(feet, agent.radii(0.75))), local = agent.frame().local_direction(sole);
    Optional<Facet> nearest;
    double least = agent.radii(1.25);
    solids.any_in(grown({local, local}, least), [&](std::uint32_t index) {
        const double distance = distance_to(solids.at(index), sole);
        if (distance < least) nearest = solids.at(index);
        least = lesser(least, distance);
        return false;
    });
    return nearest;
}

}  // namespace kiln::detail
