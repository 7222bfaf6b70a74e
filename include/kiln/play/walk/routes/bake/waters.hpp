#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/place_reader.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/queries/convex/cast.hpp>

#include <cstdint>

namespace kiln::detail {

/// Calls `visit(facet, distance)` for each that a vertical line from a point meets. `sign` is 1 for up, and -1 for
/// down.
template <Callable<const Facet&, double> Visit>
constexpr void for_each_facet_past(const FacetTree& facets, const Grid& grid, const Vector3& point, double sign,
                                   const Visit& visit) {
    const Double3 local = grid.local(point);
    const double end = sign > 0 ? facets.bounds().high.y : facets.bounds().low.y, span = (end - local.y) * sign;
    if (facets.size() == 0 || span <= 0) return;
    const Double3 other{local.x, end, local.z}, way = grid.frame().y * mul(2 * span, sign);
    facets.any_in({component_min(local, other), component_max(local, other)}, [&](std::uint32_t index) {
        const Facet facet = facets.at(index);
        const Optional<Impact> hit = facet.with_core(
            [&](const auto& core) { return first_touch(PointCore{widen(point)}, way, core, 1).impact; });
        if (hit) visit(facet, mul(2 * span, hit->t));
        return false;
    });
}

/// The water over and under each place where the character swims, as far as the next solid.
template <Lazy = {}>
constexpr Array<WaterColumn> water_columns(const PlaceReader& map, const Geometry& geometry) {
    Array<WaterColumn> columns;
    for (std::uint32_t place = 0; place < map.place_count(); ++place) {
        if (!map.place(place).is(Place::swimming)) continue;
        const Vector3 from = map.agent().raised(map.position(place), map.agent().radius);
        const auto extent = [&](double sign) {
            double room = unbounded, water = 0;
            for_each_facet_past(geometry.solids, map.grid(), from, sign,
                                [&](const Facet& /*facet*/, double distance) { room = lesser(room, distance); });
            // The furthest face, since water may be made of several volumes.
            for_each_facet_past(geometry.volumes, map.grid(), from, sign, [&](const Facet& facet, double distance) {
                if (facet.role == Role::water) water = greater(water, lesser(distance, room));
            });
            return water;
        };
        columns.push_back({place, narrow(extent(-1) - map.agent().radius), narrow(extent(1) + map.agent().radius)});
    }
    return columns;
}

}  // namespace kiln::detail
