#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/walk/grid.hpp>
#include <kiln/play/walk/map.hpp>

#include <cstdint>

namespace kiln::detail {

/// Whether a fall is unsure, whether it begins in the air, and what it costs to get there.
using FallRank = Pair<bool, Pair<bool, float>>;

/// The records of a walk map.
class MapReader {
public:
    constexpr explicit MapReader(WalkMap map) noexcept
        : words_(map.data(Trusted{})), header_(record_at<WalkMapHeader>(words_, 0)), grid_(header_.agent) {}

    [[nodiscard]] constexpr const WalkMapHeader& header() const noexcept { return header_; }
    [[nodiscard]] constexpr const Agent& agent() const noexcept { return header_.agent; }
    [[nodiscard]] constexpr std::uint32_t place_count() const noexcept { return header_.place_count; }

    [[nodiscard]] constexpr Place place(std::uint32_t index) const noexcept { return header_.places.at(words_, index); }
    [[nodiscard]] constexpr Vector3 position(std::uint32_t index) const noexcept { return place(index).position; }
    [[nodiscard]] constexpr GridCell cell(std::uint32_t index) const noexcept { return grid_.cell_of(position(index)); }

    /// The bits of each Walk from a place.
    [[nodiscard]] constexpr ArrayView<const std::uint32_t> walks(std::uint32_t from) const noexcept {
        const std::uint32_t first = place(from).first_walk;
        return {words_ + header_.walks.start + first, place(from + 1).first_walk - first};
    }

    [[nodiscard]] constexpr Flight flight(std::uint32_t index) const noexcept {
        return header_.flights.at(words_, index);
    }

    template <Callable<std::uint32_t, const Flight&> Visit>
    constexpr void for_each_flight(std::uint32_t from, const Visit& visit) const {
        for (std::uint32_t i = place(from).first_flight; i < place(from + 1).first_flight; ++i) visit(i, flight(i));
    }

    [[nodiscard]] constexpr Vector3 air(const Flight& of, std::uint32_t index) const noexcept {
        return header_.air.at(words_, of.first_air + index);
    }

    /// A record of one of the header's other tables.
    template <Record R>
    [[nodiscard]] constexpr R at(const Table<R>& table, std::uint32_t index) const noexcept {
        return table.at(words_, index);
    }

    [[nodiscard]] constexpr Geometry geometry() const noexcept {
        return {{words_, header_.solids}, {words_, header_.volumes}};
    }

    /// Calls `visit(place)` for each that is in a block of cells.
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_place_in(GridCell first, GridCell last, const Visit& visit) const {
        const Table<Place> places{header_.places.start, place_count()};
        for_each_in(
            places, first, last, [&](const Place& one) { return grid_.cell_of(one.position); },
            [&](std::uint32_t index, const Place& /*one*/) { visit(index); });
    }

    /// Calls `visit(run)` for each that may be in a block of the envelope's cells.
    template <Callable<const Run&> Visit>
    constexpr void for_each_run_in(GridCell first, GridCell last, const Visit& visit) const {
        for_each_in(
            header_.runs, first - GridCell{0, Run::longest - 1}, last, [](const Run& run) { return run.cell; },
            [&](std::uint32_t /*index*/, const Run& run) { visit(run); });
        for_each_in(
            header_.tiles, tile_of(first), tile_of(last), [](const Run& tile) { return tile.cell; },
            [&](std::uint32_t /*index*/, const Run& tile) {
                const GridCell corner = first_cell_of(tile.cell);
                const std::int32_t end = lesser(corner.row + tile_cells - 1, last.row);
                for (std::int32_t row = greater(corner.row, first.row); row <= end; ++row)
                    visit(Run{{row, corner.column}, tile_cells, tile.low, tile.head, tile.origin});
            });
    }

    /// Where a straight, upright walk leads from a node to the next one, or no_index.
    [[nodiscard]] constexpr std::uint32_t neighbour(std::uint32_t from, std::uint32_t heading) const noexcept {
        if (from == no_index) return no_index;
        for (const std::uint32_t bits : walks(from)) {
            if (Walk{bits}.heading() == heading) return Walk{bits}.to();
        }
        return no_index;
    }

    [[nodiscard]] constexpr bool has_every_neighbour(std::uint32_t node) const noexcept {
        std::uint32_t count = 0;
        for (const std::uint32_t bits : walks(node)) count += Walk{bits}.is_on_grid() ? 1U : 0U;
        return count >= heading_count;
    }

    /// The nearest accepted place to some feet, or no_index. They may be two radii aside, or up to a height above it.
    template <Predicate<std::uint32_t> Accept>
    [[nodiscard]] constexpr std::uint32_t nearest(const Vector3& feet, const Accept& accept) const {
        constexpr std::int32_t reach = 2;
        std::uint32_t best = no_index;
        if (!is_in_range(feet)) return best;
        const GridCell middle = grid_.cell_of(feet);
        double least = unbounded;
        for_each_place_in(middle - GridCell{reach, reach}, middle + GridCell{reach, reach}, [&](std::uint32_t i) {
            const double above = agent().rise(position(i), feet), distance = distance_between(position(i), feet);
            // A swimmer can get to the place over it from any depth.
            const double below = place(i).is(Place::swimming) ? unbounded : agent().radii(reach);
            if (-above > below || above > agent().height || distance >= least ||
                agent().horizontal_distance(position(i), feet) > agent().radii(reach) || place(i).is(Place::in_air) ||
                !accept(i))
                return;
            best = i;
            least = distance;
        });
        return best;
    }

    /// The least is the fall to show. One from a start in the air does not say where the hole is.
    [[nodiscard]] constexpr FallRank rank_of_fall(std::uint32_t from, const Flight& fall, float cost) const noexcept {
        return {!fall.is_sure, {place(from).is(Place::in_air), magnitude(cost)}};
    }

    /// The first place of a trap can be a hair from one that is free, or in the air over it. So it is shown a hop
    /// further in. `before_it(place)` is the place before another, on the best way from a start.
    template <Callable<std::uint32_t> Before>
    [[nodiscard]] constexpr Flaw trap_at(std::uint32_t first, const Before& before_it) const noexcept {
        std::uint32_t last_free = first;
        while (place(last_free).is(Place::trapped)) last_free = before_it(last_free);
        const Vector3 before = position(last_free);
        const bool falls = place(first).is(Place::in_air) && place(first + 1).first_flight > place(first).first_flight;
        std::uint32_t shown = falls ? flight(place(first).first_flight).to : first;
        if (shown == no_index) shown = first;
        for (const std::uint32_t bits : walks(shown)) {
            const std::uint32_t next = Walk{bits}.to();
            if (distance_between(before, position(next)) > distance_between(before, position(shown))) shown = next;
        }
        return {shown, no_index, no_index, position(shown), before};
    }

private:
    /// Goes through the records of a table that is sorted by `cell_of(record)`, and skips what is beside the block.
    template <Record R, Callable<const R&> CellOf, Callable<std::uint32_t, const R&> Visit>
    constexpr void for_each_in(const Table<R>& table, GridCell first, GridCell last, const CellOf& cell_of,
                               const Visit& visit) const {
        const auto seek = [&](std::int32_t row) {
            return table.first_where(words_,
                                     [&](const R& record) { return cell_of(record) >= GridCell{row, first.column}; });
        };
        for (std::uint32_t index = seek(first.row); index < table.count;) {
            const R record = table.at(words_, index);
            const GridCell cell = cell_of(record);
            if (cell.row > last.row) return;
            if (cell.column >= first.column && cell.column <= last.column) {
                visit(index++, record);
            } else {
                index = seek(cell.column < first.column ? cell.row : cell.row + 1);
            }
        }
    }

    const std::uint32_t* words_;
    WalkMapHeader header_;
    Grid grid_;
};

}  // namespace kiln::detail
