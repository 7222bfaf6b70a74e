#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/bake/rects.hpp>

#include <cstdint>

namespace kiln::detail {

/// Makes junctions of some nodes on each side that two rectangles share, and of a corner that alone joins two.
template <Lazy = {}>
constexpr void mark_portals(const Rects<>& rects, const Array<Array<std::uint32_t>>& buckets,
                            Array<std::uint32_t>& anchors) {
    const auto mark = [&](const NavRect& a, const NavRect& b) {
        const NavPortal portal(a, b);
        if (!portal.exists() || rects.node(a, portal.first) != rects.node(b, portal.first)) return;
        const GridCell side = portal.last - portal.first;
        if (side == GridCell{}) {
            // With a third square there, all headings but one keep to rectangles.
            const std::uint32_t corner = rects.node(a, portal.first);
            if (std::popcount(rects.ways[corner]) < 7) anchors[corner] = Anchor::rect_junction;
            return;
        }
        const std::int32_t count = (cells_across(side) - 1) / route_settings.junction_spacing + 1;
        for (std::int32_t half = 1; half < 2 * count; half += 2) {
            const GridCell along{side.row * half / (2 * count), side.column * half / (2 * count)};
            anchors[rects.node(a, portal.first + along)] = Anchor::rect_junction;
        }
    };
    for (const Array<std::uint32_t>& bucket : buckets) {
        for (std::size_t i = 0; i < bucket.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) mark(rects.all[bucket[i]], rects.all[bucket[j]]);
        }
    }
}

/// Numbers the junctions, and writes them with the rectangles and the trails that they join.
template <Lazy = {}>
constexpr void write_junctions(Array<NavRect> rects, const Array<std::uint32_t>& nodes, Array<std::uint32_t> anchors,
                               Array<NavTrail> trails, Array<std::uint32_t>& words, RouteMapHeader& header) {
    Array<std::uint32_t> places, doorways, doorway_rects, trail_starts;
    for (std::uint32_t place = 0; place < anchors.size(); ++place) {
        if (anchors[place] == Anchor::rect_junction) places.push_back(place);
    }
    const auto junction_at = [&](std::uint32_t place) {
        return static_cast<std::uint32_t>(lower_bound(places, place) - places.data());
    };
    for (std::uint32_t index = 0; index < rects.size(); ++index) {
        NavRect& rect = rects[index];
        rect.doorways.first = size_of(doorways);
        for (std::uint32_t i = rect.first_node; i <= rect.node_index(rect.last); ++i) {
            if (anchors[nodes[i]] != Anchor::rect_junction) continue;
            doorways.push_back(junction_at(nodes[i]));
            doorway_rects.push_back(index);
            ++rect.doorways.count;
        }
    }
    sort_by(trails, [](const NavTrail& trail) { return Pair{trail.from, trail.to}; });
    for (std::uint32_t i = 0; i < trails.size(); ++i) {
        anchors[trails[i].from] = Anchor::trailhead;
        trails[i].from = junction_at(trails[i].from);
        trails[i].to = junction_at(trails[i].to);
        trail_starts.resize(trails[i].from + 1, i);
    }
    trail_starts.resize(places.size() + 1, size_of(trails));

    header.rects = append_table(words, rects);
    header.rect_nodes = append_packed(words, nodes);
    header.anchors = append_packed(words, anchors);
    header.junctions = append_packed(words, places);
    header.doorways = append_packed(words, doorways);
    header.doorway_rects = append_packed(words, doorway_rects);
    header.trails = append_table(words, trails);
    header.trail_starts = append_packed(words, trail_starts);
}

}  // namespace kiln::detail
