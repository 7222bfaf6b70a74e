#pragma once

#include <kiln/play/walk/routes/open_map.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace kiln::detail {

/// The cheapest ways between some places, the roots, and all the others.
struct PathTree {
    /// Infinite where there is no way.
    std::vector<float> cost;
    /// The next place toward a root, and the flight that joins them. A root has none.
    std::vector<Hop> toward_root;

    [[nodiscard]] constexpr bool has(std::uint32_t place) const noexcept { return cost[place] <= math::largest; }
};

/// A* (Hart, Nilsson and Raphael, 1968), which ends at `goal`. `hops(place, visit)` gives the hops that lead on.
template <std::invocable<std::uint32_t, void (&)(Hop, float)> Hops, std::invocable<std::uint32_t> Estimate>
constexpr PathTree grow_tree(std::uint32_t place_count, std::span<const std::uint32_t> roots, std::uint32_t goal,
                             const Hops& hops, const Estimate& estimate) {
    PathTree tree{std::vector<float>(place_count, math::infinity), std::vector<Hop>(place_count)};
    std::vector<std::uint8_t> is_done(place_count, 0);
    // The bits of a cost and then the place, inverted so that the least is on top. Equal keys are the same entry, so
    // every library's heap gives the same order.
    std::vector<std::uint64_t> heap;
    const auto reach = [&](std::uint32_t place, float cost, Hop back) {
        if (cost >= tree.cost[place] || is_done[place] != 0) return;
        tree.cost[place] = cost;
        tree.toward_root[place] = back;
        heap.push_back(~(std::uint64_t{std::bit_cast<std::uint32_t>(cost + estimate(place))} << 32 | place));
        std::push_heap(heap.begin(), heap.end());
    };
    for (const std::uint32_t root : roots) reach(root, 0, {});
    while (!heap.empty()) {
        std::pop_heap(heap.begin(), heap.end());
        const auto place = static_cast<std::uint32_t>(~heap.back());
        heap.pop_back();
        if (place == goal) break;
        if (std::exchange(is_done[place], 1) != 0) continue;
        hops(place, [&](Hop hop, float cost) { reach(hop.to, tree.cost[place] + cost, {place, hop.flight}); });
    }
    return tree;
}

/// The ways from the roots, as far as `goal` if there is one.
constexpr PathTree ways_from(const OpenMap& map, std::span<const std::uint32_t> roots, std::uint32_t goal = no_index) {
    // A link may be quicker than the straight line.
    const bool can_estimate = goal != no_index && map.header().links.count == 0;
    return grow_tree(
        map.place_count(), roots, goal, [&](std::uint32_t place, const auto& visit) { map.for_each_hop(place, visit); },
        [&](std::uint32_t place) {
            return can_estimate ? narrow(distance_between(map.position(place), map.position(goal))) : 0.0f;
        });
}

/// The ways to the roots.
constexpr PathTree ways_to(const OpenMap& map, std::span<const std::uint32_t> roots) {
    struct Inbound {
        Hop back;
        float cost;
        std::uint32_t next;
    };
    std::vector<Inbound> inbound;
    std::vector<std::uint32_t> first(map.place_count(), no_index);
    for (std::uint32_t place = 0; place < map.place_count(); ++place) {
        map.for_each_hop(place, [&](Hop hop, float cost) {
            inbound.push_back(
                {{place, hop.flight}, cost, std::exchange(first[hop.to], static_cast<std::uint32_t>(inbound.size()))});
        });
    }
    const auto hops = [&](std::uint32_t place, const auto& visit) {
        for (std::uint32_t i = first[place]; i != no_index; i = inbound[i].next)
            visit(inbound[i].back, inbound[i].cost);
    };
    return grow_tree(map.place_count(), roots, no_index, hops, [](std::uint32_t /*place*/) { return 0.0f; });
}

constexpr std::vector<std::uint32_t> places_that_are(const MapReader& map, Place::Flag flag) {
    std::vector<std::uint32_t> found;
    for (std::uint32_t i = 0; i < map.place_count(); ++i) {
        if (map.place(i).is(flag)) found.push_back(i);
    }
    return found;
}

}  // namespace kiln::detail
