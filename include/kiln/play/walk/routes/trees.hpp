#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/path_tree.hpp>
#include <kiln/play/walk/routes/filter.hpp>

#include <cstdint>

// The ways between some places, the roots, and every other.

namespace kiln::detail {

/// Whether a search takes the flights that work at only some frame rates.
enum class Chances : std::uint8_t { taken, refused };

template <Lazy = {}>
constexpr PathTree ways_from(const NavReader& map, ArrayView<const std::uint32_t> roots, Chances chances) {
    const RouteOptions plain;
    FilterMemory memory;
    RouteFilter<> filter(map, plain, memory);
    const auto hops = [&](std::uint32_t place, const PathTree& /*tree*/, const auto& visit) {
        filter.for_each_hop(place, [&](Hop hop, float cost) {
            if (hop.flight == no_index || chances == Chances::taken || map.flight(hop.flight).is_sure) visit(hop, cost);
        });
    };
    return grow_tree(map.place_count(), roots, no_index, hops, [](std::uint32_t /*place*/) { return 0.0f; });
}

template <Lazy = {}>
constexpr PathTree ways_to(RouteFilter<>& filter, ArrayView<const std::uint32_t> roots) {
    struct Inbound {
        Hop back;
        float cost;
        std::uint32_t next;
    };
    const std::uint32_t count = filter.map.place_count();
    Array<Inbound> inbound;
    Array<std::uint32_t> first(count, no_index);
    inbound.reserve(std::size_t{count} * heading_count);
    for (std::uint32_t place = 0; place < count; ++place) {
        filter.for_each_hop(place, [&](Hop hop, float cost) {
            if (!filter.zones.stops(place, hop))
                inbound.push_back({{place, hop.flight}, cost, swap_in(first[hop.to], size_of(inbound))});
        });
    }
    const auto hops = [&](std::uint32_t place, const PathTree& /*tree*/, const auto& visit) {
        for (std::uint32_t i = first[place]; i != no_index; i = inbound[i].next)
            visit(inbound[i].back, inbound[i].cost);
    };
    return grow_tree(count, roots, no_index, hops, [](std::uint32_t /*place*/) { return 0.0f; });
}

}  // namespace kiln::detail
