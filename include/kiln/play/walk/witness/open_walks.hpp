#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/chunks.hpp>
#include <kiln/play/walk/space/open_ground.hpp>
#include <kiln/play/walk/witness/place_graph.hpp>

#include <cstdint>

// Once the character stands on a node of an open tile, it can walk to every node of the tiles that are joined to it.
// Those get their places and walks without a step.

namespace kiln::detail {

template <Lazy = {}>
class OpenWalks {
public:
    constexpr OpenWalks(OpenGround<>& ground, PlaceGraph<>& graph) noexcept : ground_(ground), graph_(graph) {}

    /// Its places that it has no walks from in some heading, since a shore lies that way.
    Array<std::uint32_t> coast;

    /// How many nodes it has got to. It counts them before they have places, so that a limit can stop it.
    [[nodiscard]] constexpr std::size_t node_count() const noexcept { return node_count_; }

    /// How many of those have places.
    [[nodiscard]] constexpr std::size_t place_count() const noexcept { return place_count_; }

    /// The place at a tile's first node, or no_index.
    [[nodiscard]] constexpr std::uint32_t place_in(std::uint32_t tile) const noexcept {
        return places_.at_or(tile).at[0];
    }

    /// The first place of the open ground that a place is on, or else that place itself.
    constexpr std::uint32_t first_like(std::uint32_t index) {
        const GraphPlace& place = graph_.places[index];
        return place.is_open ? places_[ground_.number_of(tile_of_node(place.cell))].first : index;
    }

    /// Walks over all the open ground that a place is on, if it is on any, or until it `stops()`.
    template <Predicate Stops>
    constexpr void spread_from(std::uint32_t index, const Stops& stops) {
        const GraphPlace& place = graph_.places[index];
        if (place.is_open || !place.is(Place::on_node) || !place.is_on_ground()) return;
        const std::uint32_t first = ground_.number_of(tile_of_node(place.cell));
        if (first == no_index || place_in(first) != no_index ||
            graph_.grid.local(place.position).y < ground_[first].low)
            return;
        Array<std::uint32_t> tiles, waiting;
        const auto add = [&](std::uint32_t tile) {
            if (tile == no_index || places_.grown_to(tile).first != no_index) return;
            places_[tile].first = index;
            waiting.push_back(tile);
            node_count_ += count;
        };
        for (add(first); !waiting.empty();) {
            if (stops()) return;
            const GridCell tile = ground_.position_of(tiles.push_back(waiting.back()));
            waiting.pop_back();
            for (const GridCell step : headings) add(ground_.number_of(tile + step));
        }
        // With room for what stands on it, since to double an island's places would waste a gigabyte.
        if (const std::size_t size = graph_.size() + tiles.size() * count; size > graph_.places.capacity()) {
            graph_.places.reserve(size + size / 6);
            graph_.places_by_cell.reserve(size + size / 6);
        }
        sort(tiles);
        for (const std::uint32_t tile : tiles) add_places(tile);
        for (const std::uint32_t tile : tiles) add_walks(tile);
    }

private:
    static constexpr std::int32_t side = Tile::nodes, count = side * side;
    static_assert(side == 2);

    struct Places {
        std::uint32_t at[count]{no_index, no_index, no_index, no_index};
        /// The place from which it was walked to.
        std::uint32_t first = no_index;
    };

    constexpr void add_places(std::uint32_t number) {
        const GridCell tile = ground_.position_of(number);
        const Vector3 normal = graph_.grid.world(ground_.normal_of(number));
        for (std::int32_t i = 0; i < count; ++i) {
            const Vector3 feet = graph_.grid.world(ground_.feet_at(tile + tile + GridCell{i / side, i % side}));
            std::uint32_t index = graph_.place_for(feet);
            if (index == no_index) {
                GraphPlace place;
                place.position = feet;
                place.flags = Place::on_node;
                place.is_on_gentle_face = true;
                place.normal = normal;
                place.walks.reserve(heading_count);
                index = graph_.add(std::move(place));
            }
            graph_.places[index].is_open = true;
            ++place_count_;
            places_[number].at[i] = index;
        }
    }

    constexpr void add_walks(std::uint32_t number) {
        // The places of the tile, and of those round it.
        Places around[3][3]{};
        const GridCell tile = ground_.position_of(number);
        for_each_cell({-1, -1}, {1, 1}, [&](GridCell step) {
            const std::uint32_t next = ground_.number_of(tile + step);
            if (next == no_index) return;
            around[step.row + 1][step.column + 1] = places_[next];
        });
        for (std::int32_t i = 0; i < count; ++i) {
            const std::uint32_t from = around[1][1].at[i];
            for (std::uint32_t heading = 0; heading < heading_count; ++heading) {
                const GridCell node = GridCell{side + i / side, side + i % side} + headings[heading];
                const std::uint32_t to =
                    around[node.row / side][node.column / side].at[node.row % side * side + node.column % side];
                if (to != no_index && !graph_.has_walk(from, to))
                    graph_.places[from].walks.push_back(Walk::of(to, false, Passage::plain, heading));
            }
            if (!graph_.is_inland(from)) coast.push_back(from);
        }
    }

    OpenGround<>& ground_;
    PlaceGraph<>& graph_;
    Chunks<Places> places_;
    std::size_t node_count_ = 0, place_count_ = 0;
};

}  // namespace kiln::detail
