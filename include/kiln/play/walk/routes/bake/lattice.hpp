#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/place_reader.hpp>

#include <cstdint>

namespace kiln::detail {

/// The nodes that are clear of ledges and exits, and the plain walks along the grid between them.
template <Lazy = {}>
class Lattice {
public:
    /// Indices of `headings`. Rows run east.
    enum Heading : std::uint8_t { east, north_east, north, north_west, west, south_west, south, south_east };

    constexpr explicit Lattice(const PlaceReader& map) : cells(map.place_count()), neighbours_(map.place_count()) {
        // Nodes are joined only if the character gets about in the same way on both.
        constexpr std::uint32_t manner = Place::cramped | Place::swimming;
        constexpr std::uint32_t unfit =
            Place::by_ledge | Place::by_exit | Place::overhangs | Place::climbing | Place::in_air;
        const auto kind_of = [&](std::uint32_t i) { return map.place(i).flags & (Place::on_node | manner | unfit); };
        for (std::uint32_t i = 0; i < map.place_count(); ++i) cells[i] = map.cell(i);
        for (std::uint32_t from = 0; from < map.place_count(); ++from) {
            const std::uint32_t kind = kind_of(from);
            if ((kind & ~manner) != Place::on_node) continue;
            map.for_each_walk(from, [&](std::uint32_t /*index*/, Walk walk) {
                if (!walk.is_plain() || walk.crouched() != ((kind & Place::cramped) != 0) || kind_of(walk.to()) != kind)
                    return;
                if (const std::uint32_t heading = heading_of(cells[walk.to()] - cells[from]); heading != heading_count)
                    neighbours_[from].at[heading] = walk.to();
            });
        }
    }

    Array<GridCell> cells;

    /// The node that a walk leads to from a place, or no_index.
    [[nodiscard]] constexpr std::uint32_t next(std::uint32_t from, std::uint32_t heading) const noexcept {
        return neighbours_[from].at[heading];
    }

    /// Whether the sides and the diagonals of the square to the north-east of a place can all be walked both ways.
    /// Capsules that go round a square leave no room for an obstacle in it.
    [[nodiscard]] constexpr bool has_square(std::uint32_t corner) const noexcept {
        const std::uint32_t right = next(corner, east), above = next(corner, north), across = next(corner, north_east);
        return joins(corner, east, right) && joins(corner, north, above) && joins(corner, north_east, across) &&
               joins(right, north, across) && joins(above, east, across) && joins(right, north_west, above);
    }

private:
    struct Neighbours {
        std::uint32_t at[heading_count]{no_index, no_index, no_index, no_index, no_index, no_index, no_index, no_index};
    };

    [[nodiscard]] constexpr bool joins(std::uint32_t from, Heading heading, std::uint32_t to) const noexcept {
        return to != no_index && next(from, heading) == to && next(to, heading ^ west) == from;
    }

    Array<Neighbours> neighbours_;
};

}  // namespace kiln::detail
