#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/frontier.hpp>
#include <kiln/play/walk/routes/nav_reader.hpp>
#include <kiln/play/walk/routes/settings.hpp>

#include <cstdint>

namespace kiln::detail {

struct JunctionEdge {
    std::uint32_t to;
    /// The doorway that it sets out from, or a trail counted on from the last doorway.
    std::uint32_t leg;
    float cost;
};

/// The edges of each junction, all forward or all backward.
using JunctionGraph = Array<Array<JunctionEdge>>;

constexpr float cost_across(const NavReader& map, const NavRect& rect, std::uint32_t from, std::uint32_t to) noexcept {
    const double length = distance_between(map.position(map.place_of(from)), map.position(map.place_of(to)));
    return narrow(mul<double>(length, rect.slowness) + map.agent().radii(route_settings.crossing_cost));
}

template <Lazy = {}>
constexpr JunctionGraph junction_graph(const NavReader& map, bool is_forward) {
    const RouteMapHeader& tables = map.tables;
    JunctionGraph graph(tables.junctions.count);
    for (std::uint32_t doorway = 0; doorway < tables.doorways.count; ++doorway) {
        const NavRect rect = map.rect(map.rect_of(doorway));
        const std::uint32_t from = map.junction_of(doorway);
        for (std::uint32_t other = rect.doorways.first; other < rect.doorways.end(); ++other) {
            const std::uint32_t to = map.junction_of(other);
            if (to != from) graph[from].push_back({to, doorway, cost_across(map, rect, from, to)});
        }
    }
    for (std::uint32_t i = 0; i < tables.trails.count; ++i) {
        const NavTrail trail = map.trail(i);
        graph[is_forward ? trail.from : trail.to].push_back(
            {is_forward ? trail.to : trail.from, tables.doorways.count + i, trail.cost});
    }
    return graph;
}

/// Dijkstra's search from a junction, which goes on from those for which `goes_on(visit)`.
template <Predicate<const Frontier<>::Visit&> GoesOn>
constexpr void search_from(const JunctionGraph& graph, std::uint32_t root, Frontier<>& frontier,
                           const GoesOn& goes_on) {
    frontier.clear(64);
    frontier.improve({root}, 0);
    for (std::uint32_t index = frontier.take(); index != no_index; index = frontier.take()) {
        const auto visit = frontier.visits[index];
        if (!goes_on(visit)) continue;
        for (const JunctionEdge& edge : graph[visit.vertex]) {
            if (frontier.would_improve(edge.to, visit.cost + edge.cost))
                frontier.improve({edge.to, visit.cost + edge.cost, visit.vertex, edge.leg}, 0);
        }
    }
}

/// Orders junctions so that each lies on the most sampled shortest ways that no earlier one does, after Delling and
/// others, 2014.
template <Lazy = {}>
class HubOrder {
public:
    Array<std::uint32_t> hubs;

    constexpr HubOrder(const JunctionGraph& forward, const JunctionGraph& backward) : scores_(forward.size(), 0) {
        const std::uint32_t count = size_of(forward), samples = lesser(route_settings.hub_samples, count);
        for (std::uint32_t i = 0; i < samples; ++i)
            add_tree(i % 2 == 0 ? forward : backward, (2 * i + 1) * count / (2 * samples));
        Array<std::uint64_t> heap;
        const auto key_of = [&](std::uint32_t junction) { return std::uint64_t{scores_[junction]} << 32 | junction; };
        for (std::uint32_t junction = 0; junction < count; ++junction) push_heap(heap, key_of(junction));
        // Scores only fall, so one that is up to date when it comes to the top is the best.
        while (!heap.empty()) {
            const std::uint64_t key = pop_heap(heap);
            const auto junction = static_cast<std::uint32_t>(key);
            if (key != key_of(junction)) {
                push_heap(heap, key_of(junction));
                continue;
            }
            hubs.push_back(junction);
            for (Tree& tree : trees_) cut(tree, junction);
        }
    }

private:
    struct Branch {
        std::uint32_t parent = no_index, first_child = no_index, next_sibling = no_index;
        /// How many ways that are left go through it.
        std::uint32_t ways = 0;
    };
    using Tree = Array<Branch>;

    constexpr void add_tree(const JunctionGraph& graph, std::uint32_t root) {
        Tree& tree = trees_.push_back(Tree(graph.size()));
        Array<std::uint32_t> order;
        search_from(graph, root, frontier_, [&](const Frontier<>::Visit& visit) {
            order.push_back(visit.vertex);
            tree[visit.vertex].parent = visit.parent;
            if (visit.vertex != root)
                tree[visit.vertex].next_sibling = swap_in(tree[visit.parent].first_child, visit.vertex);
            return true;
        });
        for (std::size_t i = order.size(); i-- > 0;) {
            const Branch& branch = tree[order[i]];
            set_ways(tree, order[i], branch.ways + 1);
            if (i > 0) set_ways(tree, branch.parent, tree[branch.parent].ways + branch.ways);
        }
    }

    /// All the ways of a tree go through its root, which says nothing of that junction. So great numbers count for
    /// less.
    constexpr void set_ways(Tree& tree, std::uint32_t junction, std::uint32_t ways) noexcept {
        const auto score_of = [](std::uint32_t count) {
            return static_cast<std::uint32_t>(16 * square_root(double(count)));
        };
        scores_[junction] += score_of(ways) - score_of(swap_in(tree[junction].ways, ways));
    }

    constexpr void cut(Tree& tree, std::uint32_t junction) {
        const std::uint32_t ways = tree[junction].ways;
        if (ways == 0) return;
        for (std::uint32_t above = tree[junction].parent; above != no_index; above = tree[above].parent)
            set_ways(tree, above, tree[above].ways - ways);
        for (waiting_.push_back(junction); !waiting_.empty();) {
            const std::uint32_t below = waiting_.back();
            waiting_.pop_back();
            set_ways(tree, below, 0);
            for (std::uint32_t child = tree[below].first_child; child != no_index; child = tree[child].next_sibling) {
                if (tree[child].ways != 0) waiting_.push_back(child);
            }
        }
    }

    Array<Tree> trees_;
    Array<std::uint32_t> scores_, waiting_;
    Frontier<> frontier_;
};

}  // namespace kiln::detail
