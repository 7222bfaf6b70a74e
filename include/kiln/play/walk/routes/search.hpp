#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/path_tree.hpp>
#include <kiln/play/walk/routes/open_map.hpp>

#include <cstdint>

namespace kiln::detail {

/// The ways from the roots, as far as `goal` if there is one.
template <Lazy = {}>
constexpr PathTree ways_from(const OpenMap<>& map, ArrayView<const std::uint32_t> roots,
                             std::uint32_t goal = no_index) {
    // A link may be quicker than the straight line.
    const bool can_estimate = goal != no_index && map.header().links.count == 0;
    return grow_tree(
        map.place_count(), roots, goal,
        [&](std::uint32_t place, const PathTree& /*tree*/, const auto& visit) { map.for_each_hop(place, visit); },
        [&](std::uint32_t place) {
            return can_estimate ? narrow(distance_between(map.position(place), map.position(goal))) : 0.0f;
        });
}

/// The ways to the roots.
template <Lazy = {}>
constexpr PathTree ways_to(const OpenMap<>& map, ArrayView<const std::uint32_t> roots) {
    struct Inbound {
        Hop back;
        float cost;
        std::uint32_t next;
    };
    Array<Inbound> inbound;
    Array<std::uint32_t> first(map.place_count(), no_index);
    for (std::uint32_t place = 0; place < map.place_count(); ++place) {
        map.for_each_hop(place, [&](Hop hop, float cost) {
            inbound.push_back(
                {{place, hop.flight}, cost, swap_in(first[hop.to], static_cast<std::uint32_t>(inbound.size()))});
        });
    }
    const auto hops = [&](std::uint32_t place, const PathTree& /*tree*/, const auto& visit) {
        for (std::uint32_t i = first[place]; i != no_index; i = inbound[i].next)
            visit(inbound[i].back, inbound[i].cost);
    };
    return grow_tree(map.place_count(), roots, no_index, hops, [](std::uint32_t /*place*/) { return 0.0f; });
}

template <Lazy = {}>
constexpr Array<std::uint32_t> places_that_are(const MapReader& map, Place::Flag flag) {
    Array<std::uint32_t> found;
    for (std::uint32_t i = 0; i < map.place_count(); ++i) {
        if (map.place(i).is(flag)) found.push_back(i);
    }
    return found;
}

}  // namespace kiln::detail
