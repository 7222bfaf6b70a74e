#pragma once

#include <kiln/play/walk/map.hpp>
#include <kiln/play/walk/routes/nav_reader.hpp>

#include <cstdint>

namespace kiln::detail {

/// The records of a walk map.
class MapReader : public NavReader {
public:
    constexpr explicit MapReader(WalkMap map) noexcept
        : NavReader(map.routes()), words_(map.data(Trusted{})), header_(record_at<WalkMapHeader>(words_, 0)) {}

    [[nodiscard]] constexpr const WalkMapHeader& header() const noexcept { return header_; }

    /// A record of one of the header's other tables.
    template <Record R>
    [[nodiscard]] constexpr R at(const Table<R>& table, std::uint32_t index) const noexcept {
        return table.at(words_, index);
    }

    [[nodiscard]] constexpr Geometry geometry() const noexcept {
        return {{words_, header_.solids}, {words_, header_.volumes}};
    }

    /// Calls `visit(run)` for each that may be in a block of the envelope's cells.
    template <Callable<const Run&> Visit>
    constexpr void for_each_run_in(GridCell first, GridCell last, const Visit& visit) const {
        for_each_in(header_.runs, first - GridCell{0, Run::longest - 1}, last, visit);
        for_each_in(header_.tiles, tile_of(first), tile_of(last), [&](const Run& tile) {
            const GridCell corner = first_cell_of(tile.cell);
            const std::int32_t end = lesser(corner.row + tile_cells - 1, last.row);
            for (std::int32_t row = greater(corner.row, first.row); row <= end; ++row)
                visit(Run{{row, corner.column}, tile_cells, tile.low, tile.head, tile.origin});
        });
    }

private:
    /// Goes through the runs of a table, and skips what is beside the block.
    template <Callable<const Run&> Visit>
    constexpr void for_each_in(const Table<Run>& table, GridCell first, GridCell last, const Visit& visit) const {
        const auto seek = [&](std::int32_t row) {
            return first_index_where({0, table.count},
                                     [&](std::uint32_t i) { return at(table, i).cell >= GridCell{row, first.column}; });
        };
        for (std::uint32_t index = seek(first.row); index < table.count;) {
            const Run run = at(table, index);
            if (run.cell.row > last.row) return;
            if (run.cell.column >= first.column && run.cell.column <= last.column) {
                visit(run);
                ++index;
            } else {
                index = seek(run.cell.column < first.column ? run.cell.row : run.cell.row + 1);
            }
        }
    }

    const std::uint32_t* words_;
    WalkMapHeader header_;
};

}  // namespace kiln::detail
