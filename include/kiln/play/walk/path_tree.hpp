#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/hops.hpp>

#include <cstdint>

namespace kiln::detail {

/// The cheapest ways between some places, the roots, and all the others.
struct PathTree {
    /// Infinite where there is no way.
    Array<float> cost;
    /// The next place toward a root, and the flight that joins them. A root has none.
    Array<Hop> toward_root;

    [[nodiscard]] constexpr bool has(std::uint32_t place) const noexcept { return cost[place] <= math::largest; }
};

/// A* (Hart, Nilsson and Raphael, 1968), which ends at `goal`. `hops(place, tree, visit)` gives the hops that lead on.
template <Callable<std::uint32_t, const PathTree&, void (&)(Hop, float)> Hops, Callable<std::uint32_t> Estimate>
constexpr PathTree grow_tree(std::uint32_t place_count, ArrayView<const std::uint32_t> roots, std::uint32_t goal,
                             const Hops& hops, const Estimate& estimate) {
    PathTree tree{Array<float>(place_count, math::infinity), Array<Hop>(place_count)};
    Array<std::uint8_t> is_done(place_count, 0);
    // The bits of a cost and then the place, inverted so that the least is on top.
    Array<std::uint64_t> heap;
    const auto reach = [&](std::uint32_t place, float cost, Hop back) {
        if (cost >= tree.cost[place] || is_done[place] != 0) return;
        tree.cost[place] = cost;
        tree.toward_root[place] = back;
        push_heap(heap, ~(std::uint64_t{std::bit_cast<std::uint32_t>(cost + estimate(place))} << 32 | place));
    };
    for (const std::uint32_t root : roots) reach(root, 0, {});
    while (!heap.empty()) {
        const auto place = static_cast<std::uint32_t>(~pop_heap(heap));
        if (place == goal) break;
        if (swap_in(is_done[place], 1) != 0) continue;
        hops(place, tree, [&](Hop hop, float cost) { reach(hop.to, tree.cost[place] + cost, {place, hop.flight}); });
    }
    return tree;
}

}  // namespace kiln::detail
