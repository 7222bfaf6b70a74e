#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/level/world/body_bounds.hpp>
#include <kiln/play/walk/space/snapshot.hpp>
#include <kiln/play/walk/witness/facet_scene.hpp>
#include <kiln/play/walk/witness/trial.hpp>

#include <cstdint>

// A map that is kept to a region knows nothing of what lies under a point beyond it, so the scene itself is asked.

namespace kiln::detail {

/// Whether a character that is let go at a point falls past the whole scene, and meets none of the exits.
template <Scene S>
constexpr bool falls_for_ever(const S& scene, const Character& character, ArrayView<const ConvexPiece> exits,
                              const Vector3& point) {
    const Agent agent = agent_of(character);
    const Double3 up = agent.frame().y;
    double lowest = dot(widen(point), up);
    provider_of(scene, LevelOptions{.layers = all_layers}).for_each_body([&](std::uint32_t /*id*/, const auto& body) {
        lowest = lesser(lowest, lowest_along(box_of_body(body), up));
        return false;
    });
    Snapshot zones;
    for (const ConvexPiece& exit : exits) {
        add_facets(zones.volumes, exit, {.role = Role::exit});
        lowest = lesser(lowest, lowest_along(exit, up));
    }
    // A fall is followed only as far as a place may be.
    lowest = greater(lowest, -agent.radii(furthest_place));
    const GeometryStorage<> storage(zones, agent.frame());
    const Geometry geometry = storage.view();
    const Prober prober(provider_of(scene, character.mover), character, geometry.volumes,
                        lowest - agent.height - agent.radius);
    return !FacetScene(geometry, agent.frame()).encloses(Role::exit, agent.raised(point, agent.radius)) &&
           let_fall(prober, point, false).outcome == Outcome::falls_out;
}

}  // namespace kiln::detail
