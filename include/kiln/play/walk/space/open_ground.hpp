#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/cell_table.hpp>
#include <kiln/play/walk/space/tiles.hpp>

#include <cstdint>

// The open tiles of a scene, which stand for their cells and nodes. Each block is found when it is first asked for.

namespace kiln::detail {

/// Whether a scene is wide enough to be worth looking for open tiles in.
constexpr bool is_spacious(const Agent& agent, const Geometry& geometry) noexcept {
    const Double3 size = geometry.solids.bounds().high - geometry.solids.bounds().low;
    return lesser(size.x, size.z) >= agent.radii(walk_settings.least_open_scene);
}

template <Lazy = {}>
class OpenGround {
public:
    /// Unless it `is_sought`, there is none.
    constexpr OpenGround(const Physique& physique, const Geometry& geometry, bool is_sought) noexcept
        : finder_(physique, geometry), radius_(physique.agent.radius), is_sought_(is_sought) {}

    [[nodiscard]] constexpr bool is_sought() const noexcept { return is_sought_; }

    /// The number of a tile, or no_index if it is not open.
    constexpr std::uint32_t number_of(GridCell tile) {
        if (!is_sought_) return no_index;
        const std::uint32_t number = find(tile);
        return (*this)[number].is_open() ? number : no_index;
    }

    /// The same for the tile that is a step from another. Within a block that needs no search.
    constexpr std::uint32_t neighbour(std::uint32_t number, GridCell step) {
        const auto index = static_cast<std::int32_t>(number % size);
        const GridCell to = GridCell{index / TileBlock::width, index % TileBlock::width} + step;
        if (lesser(to.row, to.column) < 0 || greater(to.row, to.column) >= TileBlock::width)
            return number_of(position_of(number) + step);
        const std::uint32_t next =
            number / size * size + static_cast<std::uint32_t>(to.row * TileBlock::width + to.column);
        return (*this)[next].is_open() ? next : no_index;
    }

    constexpr const Tile& operator[](std::uint32_t number) const noexcept {
        return blocks_[number / size].front().tiles[number % size];
    }

    /// The open tile that has two nodes in itself or in its shore, if feet at a height over the first are on its
    /// ground. Otherwise no_index.
    constexpr std::uint32_t tile_round(GridCell from, double height, GridCell to) {
        std::uint32_t found = no_index;
        for_each_within(Tile::shore, from + from, [&](std::uint32_t number) {
            const GridCell first = first_cell_of(position_of(number)), offset = to + to - first;
            if (lesser(offset.row, offset.column) >= -Tile::shore &&
                greater(offset.row, offset.column) < Tile::cells + Tile::shore)
                found = number;
        });
        return found != no_index && height >= feet_at(from).y - radius_ ? found : no_index;
    }

    /// The feet at a node that is in an open tile or in its shore.
    constexpr Double3 feet_at(GridCell node) {
        const Tile& tile = (*this)[find(tile_of_node(node))];
        return {mul<double>(node.column, radius_), tile.rests[(node.row & 1) * Tile::nodes + (node.column & 1)],
                mul<double>(node.row, radius_)};
    }

    /// About the normal of an open tile's ground.
    [[nodiscard]] constexpr Double3 normal_of(std::uint32_t number) const noexcept {
        const auto [a, b, c, d] = (*this)[number].rests;
        return unit(Double3{(double{a} - b) + (double{c} - d), 2 * radius_, (double{a} - c) + (double{b} - d)});
    }

    /// The row and the column of a tile.
    [[nodiscard]] constexpr GridCell position_of(std::uint32_t number) const noexcept {
        const GridCell place = places_[number / size];
        const auto index = static_cast<std::int32_t>(number % size);
        return {place.row * TileBlock::width + index / TileBlock::width,
                place.column * TileBlock::width + index % TileBlock::width};
    }

    /// Calls `visit(number)` for each open tile that is at most `reach` rows and columns from a cell.
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_within(std::int32_t reach, GridCell cell, const Visit& visit) {
        const GridCell around{reach, reach};
        for_each_cell(tile_of(cell - around), tile_of(cell + around), [&](GridCell tile) {
            if (const std::uint32_t number = number_of(tile); number != no_index) visit(number);
        });
    }

private:
    static constexpr std::uint32_t size = TileBlock::size;

    /// The number of a tile, open or not.
    constexpr std::uint32_t find(GridCell tile) {
        const GridCell place{tile.row >> TileBlock::bits, tile.column >> TileBlock::bits};
        if (last_ == no_index || places_[last_] != place) last_ = block_at(place);
        constexpr std::int32_t mask = TileBlock::width - 1;
        return last_ * size + static_cast<std::uint32_t>((tile.row & mask) * TileBlock::width + (tile.column & mask));
    }

    constexpr std::uint32_t block_at(GridCell place) {
        const std::uint32_t found = blocks_by_place_.find(place, [](std::uint32_t /*index*/) { return true; });
        if (found != no_index) return found;
        blocks_by_place_.add(place);
        places_.push_back(place);
        finder_.run({place.row * TileBlock::width, place.column * TileBlock::width},
                    blocks_.push_back({}).push_back(TileBlock()));
        return size_of(places_) - 1;
    }

    TileFinder<> finder_;
    double radius_;
    bool is_sought_;
    /// Each in a list of its own, so that it never moves.
    Array<Array<TileBlock>> blocks_;
    Array<GridCell> places_;
    CellTable<> blocks_by_place_;
    /// The block that was last asked for.
    std::uint32_t last_ = no_index;
};

}  // namespace kiln::detail
