#pragma once

#include <kiln/play/walk/place_reader.hpp>

#include <cstdint>

namespace kiln::detail {

/// The way to a place from the one before: a flight, a straight line across a rectangle, or else a walk.
struct Step {
    std::uint32_t to = no_index;
    std::uint32_t flight = no_index, rect = no_index;
};

/// The places of a map, and the graph of rectangles, junctions and trails over them.
struct NavReader : PlaceReader {
    using PlaceReader::PlaceReader;

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr NavRect rect(std::uint32_t index) const noexcept {
        return tables.rects.at(words, index);
    }
    [[nodiscard]] constexpr NavTrail trail(std::uint32_t index) const noexcept {
        return tables.trails.at(words, index);
    }

    /// The place at a cell that the rectangle covers.
    [[nodiscard]] constexpr std::uint32_t node(const NavRect& of, GridCell at) const noexcept {
        return tables.rect_nodes.at(words, of.node_index(at));
    }

    [[nodiscard]] constexpr bool holds(const NavRect& one, std::uint32_t place, GridCell at) const noexcept {
        return one.covers(at) && node(one, at) == place;
    }

    /// Calls `visit(index)` for each rectangle that may reach into a block.
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_rect_in(GridCell block, const Visit& visit) const {
        tables.buckets.for_each(words, nav_bucket_of(block, tables.buckets.starts.count - 1), visit);
    }

    /// Calls `visit(index, rect)` for each that has a place as a node.
    template <Callable<std::uint32_t, const NavRect&> Visit>
    constexpr void for_each_rect_of(std::uint32_t place, const Visit& visit) const {
        const GridCell at = cell(place);
        for_each_rect_in(nav_block_of(at), [&](std::uint32_t index) {
            if (holds(rect(index), place, at)) visit(index, rect(index));
        });
    }

    /// One of those.
    [[nodiscard]] constexpr std::uint32_t rect_with(std::uint32_t place) const noexcept {
        std::uint32_t found = no_index;
        for_each_rect_of(place, [&](std::uint32_t index, const NavRect& /*rect*/) { found = index; });
        return found;
    }

    [[nodiscard]] constexpr std::uint32_t anchor(std::uint32_t place) const noexcept {
        return tables.anchors.at(words, place);
    }
    [[nodiscard]] constexpr bool is_in_rect(std::uint32_t place) const noexcept {
        return anchor(place) < Anchor::by_walk;
    }

    /// The next place toward a rectangle, or no_index if it is on one.
    [[nodiscard]] constexpr std::uint32_t toward_root(std::uint32_t place) const noexcept {
        const std::uint32_t code = anchor(place);
        return code < Anchor::by_walk ? no_index : walk(place, code - Anchor::by_walk).to();
    }

    /// Where a place's anchors lead.
    [[nodiscard]] constexpr std::uint32_t root_of(std::uint32_t place) const noexcept {
        for (std::uint32_t next = toward_root(place); next != no_index; next = toward_root(place)) place = next;
        return place;
    }

    [[nodiscard]] constexpr std::uint32_t place_of(std::uint32_t junction) const noexcept {
        return tables.junctions.at(words, junction);
    }

    [[nodiscard]] constexpr Slice trails_from(std::uint32_t place) const noexcept {
        if (anchor(place) != Anchor::trailhead) return {};
        return tables.trail_starts.slice(words, tables.junctions.lower_bound(words, place));
    }

    [[nodiscard]] constexpr std::uint32_t junction_of(std::uint32_t doorway) const noexcept {
        return tables.doorways.at(words, doorway);
    }
    [[nodiscard]] constexpr std::uint32_t rect_of(std::uint32_t doorway) const noexcept {
        return tables.doorway_rects.at(words, doorway);
    }
};

}  // namespace kiln::detail
