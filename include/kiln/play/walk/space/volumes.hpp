#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/character/water_and_ladders.hpp>
#include <kiln/play/walk/space/foothold.hpp>

// Water, ladders and zones are solids that a walk map knows by their surfaces.

namespace kiln::detail {

/// The heights over a point that the facets with a role enclose.
template <Lazy = {}>
constexpr HeightSet enclosed(const Obstacles& facets, Role role, const PlanPoint& at) {
    Array<Pair<double, int>> crossings;
    for (const Obstacle* facet : facets) {
        if (const int facing = facet->facet.role == role ? facet->facing_over(at) : 0; facing != 0)
            crossings.push_back({facet->height_at(at), facing});
    }
    sort(crossings);
    HeightSet inside;
    int winding = 0;
    for (std::size_t i = crossings.size(); i-- > 0;) {
        winding += crossings[i].second;
        // An open sheet of water is the surface of all below it.
        const double low = i > 0 ? crossings[i - 1].first : role == Role::water ? -endless : endless;
        if (winding != 0) include(inside, {low, crossings[i].first});
    }
    return inside;
}

/// Adds the heights of a site at which the character may be in water or on a ladder.
template <Lazy = {}>
constexpr void add_volume_footholds(const Site& site, const Obstacles& facets, FootholdSet<>& found) {
    const Agent& agent = site.physique.agent;
    const PlanPoint center{(site.box.low.x + site.box.high.x) / 2, (site.box.low.z + site.box.high.z) / 2};
    const double to_corner = (site.box.high.x - center.x) * square_root(2.0);
    for (const Role role : {Role::water, Role::ladder}) {
        // It swims by its waist, and holds a ladder that is beside any part of it.
        const bool is_water = role == Role::water;
        const double margin = mul(site.skin, is_water ? 1 : 2 * ladder_reach + 1);
        const double reach = to_corner + margin + (is_water ? 0 : agent.radii(1 + ladder_lip));
        HeightSet inside = enclosed(facets, role, center);
        for (const Obstacle* facet : facets) {
            if (facet->facet.role == role)
                include(inside, common(facet->heights_within(reach, center), {facet->box.low.y, facet->box.high.y}));
        }
        for (const Heights& volume : inside) {
            const Heights heights = common({volume.low - (is_water ? agent.height / 2 : agent.height) - margin,
                                            volume.high - (is_water ? agent.height / 2 : 0) + margin},
                                           {site.box.low.y, site.box.high.y});
            if (heights.is_empty()) continue;
            const Vector3 feet =
                narrow(Double3{center.x, greater(heights.high - agent.radius / 4, heights.low), center.z});
            found.add({is_water ? Footing::water : Footing::ladder, false, heights, heights, endless, 0, feet, feet},
                      site.skin / 4);
        }
    }
}

/// Adds the heights of a site at which the character may stand on a body that is moving. It may ride from any of them
/// to any other.
template <Lazy = {}>
constexpr void add_carried_footholds(const Site& site, const Obstacles& facets, FootholdSet<>& found) {
    const Physique& physique = site.physique;
    const PlanPoint center{(site.box.low.x + site.box.high.x) / 2, (site.box.low.z + site.box.high.z) / 2};
    const double reach = (site.box.high.x - center.x) * square_root(2.0) + physique.agent.radius + site.skin;
    const double sink = greater(physique.allow.catch_depth, physique.agent.radii(1 - physique.limits.cosine));
    HeightSet passed = enclosed(facets, Role::carrier, center);
    for (const Obstacle* facet : facets) {
        if (facet->facet.role == Role::carrier)
            include(passed, common(facet->heights_within(reach, center), {facet->box.low.y, facet->box.high.y}));
    }
    for (const Heights& contacts : passed) {
        const Heights heights =
            common({contacts.low - sink - site.skin, contacts.high + 2 * site.skin}, {site.box.low.y, site.box.high.y});
        if (heights.is_empty()) continue;
        const Vector3 feet = narrow(Double3{center.x, heights.high, center.z});
        found.add({Footing::floor, true, heights, contacts, endless, 0, feet, feet}, site.skin / 4);
    }
}

}  // namespace kiln::detail
