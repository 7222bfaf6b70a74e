#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/walk/route_map.hpp>

#include <cstdint>

namespace kiln::detail {

/// The places of a map, and the hops between them.
class PlaceReader {
public:
    constexpr explicit PlaceReader(RouteMap map) noexcept
        : words(map.data(Trusted{})), tables(record_at<RouteMapHeader>(words, 0)) {}

    constexpr PlaceReader(const std::uint32_t* data, const RouteMapHeader& header) noexcept
        : words(data), tables(header) {}

    const std::uint32_t* words;
    RouteMapHeader tables;

    [[nodiscard]] constexpr const Grid& grid() const noexcept { return tables.grid; }
    [[nodiscard]] constexpr const Agent& agent() const noexcept { return tables.agent; }
    [[nodiscard]] constexpr std::uint32_t place_count() const noexcept { return tables.positions.count; }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Vector3 position(std::uint32_t place) const noexcept {
        return tables.positions.at(words, place);
    }
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Place place(std::uint32_t index) const noexcept {
        return {position(index), tables.flags.at(words, index)};
    }
    [[nodiscard]] constexpr GridCell cell(std::uint32_t place) const noexcept {
        return grid().cell_of(position(place));
    }
    [[nodiscard]] constexpr std::uint32_t material(std::uint32_t place) const noexcept {
        return tables.materials.at(words, place);
    }

    /// One of a place's walks, which it must have.
    [[nodiscard]] constexpr Walk walk(std::uint32_t from, std::uint32_t ordinal) const noexcept {
        return StoredWalk{tables.walks.at(words, tables.walk_lists.at(words, from) + ordinal)}.from(from);
    }

    /// Calls `visit(index, walk)` for each from a place. The index is that of its gates.
    template <Callable<std::uint32_t, Walk> Visit>
    constexpr void for_each_walk(std::uint32_t from, const Visit& visit) const {
        for (std::uint32_t index = tables.walk_lists.at(words, from); index != 0; ++index) {
            const StoredWalk stored{tables.walks.at(words, index)};
            visit(index, stored.from(from));
            if ((stored.bits & StoredWalk::last_of_list) != 0) return;
        }
    }

    [[nodiscard]] constexpr Optional<Walk> walk_between(std::uint32_t from, std::uint32_t to) const noexcept {
        Optional<Walk> found;
        for_each_walk(from, [&](std::uint32_t /*index*/, Walk one) {
            if (one.to() == to) found = one;
        });
        return found;
    }

    [[nodiscard]] constexpr Flight flight(std::uint32_t index) const noexcept {
        return tables.flights.at(words, index);
    }

    /// Calls `visit(index, flight)` for each from a place.
    template <Callable<std::uint32_t, const Flight&> Visit>
    constexpr void for_each_flight(std::uint32_t from, const Visit& visit) const {
        if (!place(from).is(Place::has_flights)) return;
        const PackedTable& starts = tables.flight_starts;
        for (std::uint32_t i = starts.lower_bound(words, from); i < starts.count && starts.at(words, i) == from; ++i)
            visit(i, flight(i));
    }

    [[nodiscard]] constexpr Vector3 air(const Flight& of, std::uint32_t index) const noexcept {
        return tables.air.at(words, of.first_air + index);
    }

    /// Calls `visit(slice)` for the places of each row of a block of cells.
    template <Callable<Slice> Visit>
    constexpr void for_each_row_in(GridCell first, GridCell last, const Visit& visit) const {
        first = first - tables.origin;
        last = last - tables.origin;
        const auto seek = [&](Slice row, std::int32_t column) {
            return first_index_where(
                row, [&](std::uint32_t i) { return static_cast<std::int32_t>(tables.columns.at(words, i)) >= column; });
        };
        const std::int32_t end = lesser(last.row + 1, static_cast<std::int32_t>(tables.rows.count) - 1);
        for (std::int32_t row = greater(first.row, 0); row < end; ++row) {
            const Slice all = tables.rows.slice(words, static_cast<std::uint32_t>(row));
            const std::uint32_t begin = seek(all, first.column);
            visit(Slice{begin, seek(all, last.column + 1) - begin});
        }
    }

    /// Calls `visit(place)` for each that is in a block of cells.
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_place_in(GridCell first, GridCell last, const Visit& visit) const {
        for_each_row_in(first, last, [&](Slice row) {
            for (std::uint32_t place = row.first; place < row.end(); ++place) visit(place);
        });
    }
};

}  // namespace kiln::detail
