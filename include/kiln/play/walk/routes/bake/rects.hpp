#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/walk/routes/bake/lattice.hpp>
#include <kiln/play/walk/routes/costs.hpp>
#include <kiln/play/walk/routes/settings.hpp>

#include <bit>
#include <cstdint>

namespace kiln::detail {

/// Covers the squares of a lattice with rectangles, the widest first. A square is known by its south-west corner.
template <Lazy = {}>
class Rects {
public:
    Array<NavRect> all;
    Array<std::uint32_t> nodes;
    /// For each place, a bit for each heading in which a walk from it keeps to a rectangle.
    Array<std::uint8_t> ways;

    constexpr Rects(const PlaceReader& map, const Lattice<>& lattice)
        : ways(map.place_count(), 0), map_(map), lattice_(lattice), room_(map.place_count(), 0) {
        Array<std::uint32_t> squares;
        for (std::uint32_t corner = 0; corner < map.place_count(); ++corner) {
            if (!lattice.has_square(corner)) continue;
            squares.push_back(corner);
            room_[corner] = 1;
        }
        for (std::int32_t side = route_settings.longest_side; side > 0; side = side * 3 / 4) {
            measure_room(squares);
            for (const std::uint32_t corner : squares) {
                if (room_[corner] >= side) grow(corner, side);
            }
            erase_if(squares, [&](std::uint32_t corner) { return room_[corner] == 0; });
        }
    }

    [[nodiscard]] constexpr std::uint32_t node(const NavRect& rect, GridCell cell) const noexcept {
        return nodes[rect.node_index(cell)];
    }

    /// Adds one of no size.
    constexpr void add_lone(std::uint32_t place) { add(place, {}); }

private:
    using enum Lattice<>::Heading;

    /// Places are sorted by their cells, so those to the north and the east come later.
    constexpr void measure_room(const Array<std::uint32_t>& squares) noexcept {
        for (std::size_t i = squares.size(); i-- > 0;) {
            const auto room_to = [&](std::uint32_t heading) { return room_[lattice_.next(squares[i], heading)]; };
            const std::int32_t least = lesser(lesser(room_to(east), room_to(north)), room_to(north_east));
            room_[squares[i]] = static_cast<std::uint8_t>(lesser(least + 1, route_settings.longest_side));
        }
    }

    /// How many squares are free in a line, up to `most`.
    [[nodiscard]] constexpr std::int32_t free_from(std::uint32_t corner, std::uint32_t heading,
                                                   std::int32_t most) const noexcept {
        std::int32_t count = 0;
        for (; count < most && room_[corner] != 0; corner = lattice_.next(corner, heading)) ++count;
        return count;
    }

    /// How many lines of so many squares are free, side by side.
    [[nodiscard]] constexpr std::int32_t free_lines(std::uint32_t corner, std::uint32_t along, std::uint32_t across,
                                                    std::int32_t length) const noexcept {
        std::int32_t count = 0;
        for (; count < route_settings.longest_side && free_from(corner, along, length) == length; ++count)
            corner = lattice_.next(corner, across);
        return count;
    }

    constexpr void grow(std::uint32_t corner, std::int32_t side) {
        GridCell size{free_lines(corner, east, north, side), free_lines(corner, north, east, side)};
        if (lesser(size.row, size.column) < side) return;
        if (size.row > size.column) {
            size.column = free_lines(corner, north, east, size.row);
        } else {
            size.row = free_lines(corner, east, north, size.column);
        }
        if (size.row * size.column >= route_settings.least_area) add(corner, size);
    }

    constexpr void add(std::uint32_t corner, GridCell size) {
        const Place first = map_.place(corner);
        NavRect rect{.first = lattice_.cells[corner],
                     .last = lattice_.cells[corner] + size,
                     .first_node = size_of(nodes),
                     .slowness = slowness_of(map_.agent(), first.is(Place::swimming), first.is(Place::cramped))};
        heights_.clear();
        for (std::int32_t row = 0; row <= size.row; ++row) {
            std::uint32_t place = corner;
            for (std::int32_t column = 0; column <= size.column; ++column, place = lattice_.next(place, east)) {
                add_node(rect, place);
                if (row < size.row && column < size.column) take_square(place);
            }
            corner = lattice_.next(corner, north);
        }
        while (rect.even_cells < route_settings.longest_side && is_even(size, rect.even_cells)) rect.even_cells *= 2;
        all.push_back(rect);
    }

    constexpr void add_node(NavRect& rect, std::uint32_t index) {
        const Place place = map_.place(index);
        nodes.push_back(index);
        heights_.push_back(map_.agent().rise({}, place.position));
        rect.low = lesser(rect.low, round_down(heights_.back()));
        rect.high = greater(rect.high, round_up(heights_.back()));
        rect.materials |= 1U << map_.material(index) % word_bits;
        if (place.is(Place::gated)) rect.is_gated = 1;
    }

    constexpr void take_square(std::uint32_t corner) noexcept {
        room_[corner] = 0;
        ways[corner] |= 1 << east | 1 << north_east | 1 << north;
        ways[lattice_.next(corner, east)] |= 1 << north | 1 << north_west | 1 << west;
        ways[lattice_.next(corner, north_east)] |= 1 << west | 1 << south_west | 1 << south;
        ways[lattice_.next(corner, north)] |= 1 << south | 1 << south_east | 1 << east;
    }

    /// Whether the nodes of the newest rectangle lie near the middles of lines between those so many cells each way.
    [[nodiscard]] constexpr bool is_even(GridCell size, std::int32_t cells) const noexcept {
        const double sag = map_.agent().radii(route_settings.leg_sag) / 2;
        const auto height_at = [&](GridCell cell) {
            return heights_[static_cast<std::uint32_t>(cell.row * (size.column + 1) + cell.column)];
        };
        const NavRect all_of_it{.last = size};
        for (GridCell cell; cell.row <= size.row; cell.row += cells) {
            for (cell.column = 0; cell.column <= size.column; cell.column += cells) {
                for (const std::uint32_t heading : {east, north_east, north, north_west}) {
                    const GridCell step{headings[heading].row * cells, headings[heading].column * cells};
                    if (all_of_it.covers(cell - step) && all_of_it.covers(cell + step) &&
                        magnitude((height_at(cell - step) + height_at(cell + step)) / 2 - height_at(cell)) > sag)
                        return false;
                }
            }
        }
        return true;
    }

    const PlaceReader& map_;
    const Lattice<>& lattice_;
    /// The side of the largest free square that starts at each place, when that was last measured. It is zero just if
    /// the first square is not free.
    Array<std::uint8_t> room_;
    Array<double> heights_;
};

/// The rectangles that reach into the blocks of each bucket.
template <Lazy = {}>
constexpr Array<Array<std::uint32_t>> buckets_of(const Array<NavRect>& rects) {
    Array<Pair<GridCell, std::uint32_t>> entries;
    for (std::uint32_t i = 0; i < rects.size(); ++i) {
        for_each_cell(nav_block_of(rects[i].first), nav_block_of(rects[i].last),
                      [&](GridCell block) { entries.push_back({block, i}); });
    }
    Array<Array<std::uint32_t>> buckets(std::bit_ceil(entries.size()));
    for (const auto& [block, rect] : entries) {
        Array<std::uint32_t>& bucket = buckets[nav_bucket_of(block, size_of(buckets))];
        if (bucket.empty() || bucket.back() != rect) bucket.push_back(rect);
    }
    return buckets;
}

}  // namespace kiln::detail
