#pragma once

#include <kiln/play/walk/agent.hpp>

#include <compare>
#include <cstdint>

namespace kiln::detail {

/// A square of the grid, or a step between two. Its node is its centre.
struct GridCell {
    std::int32_t row = 0, column = 0;

    friend constexpr auto operator<=>(const GridCell&, const GridCell&) noexcept = default;
    friend constexpr GridCell operator+(GridCell a, GridCell b) noexcept {
        return {a.row + b.row, a.column + b.column};
    }
    friend constexpr GridCell operator-(GridCell a, GridCell b) noexcept {
        return {a.row - b.row, a.column - b.column};
    }
};

/// How many rows or columns a step goes, whichever is more.
constexpr std::int32_t cells_across(GridCell step) noexcept {
    return greater(greater(step.row, -step.row), greater(step.column, -step.column));
}

/// How many of the envelope's cells are along a side of a tile.
inline constexpr std::int32_t tile_cells = 4;

/// The row and the column of the tile that has one of the envelope's cells.
constexpr GridCell tile_of(GridCell cell) noexcept {
    static_assert(tile_cells == 1 << 2);
    return {cell.row >> 2, cell.column >> 2};
}

constexpr GridCell first_cell_of(GridCell tile) noexcept { return {tile.row * tile_cells, tile.column * tile_cells}; }

constexpr GridCell last_cell_of(GridCell tile) noexcept {
    return first_cell_of(tile) + GridCell{tile_cells - 1, tile_cells - 1};
}

/// The steps to a cell's neighbours, once round.
inline constexpr std::uint32_t heading_count = 8;
inline constexpr GridCell headings[heading_count] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                                     {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

/// The index of a step in `headings`, or `heading_count` if it is none of them.
constexpr std::uint32_t heading_of(GridCell step) noexcept {
    std::uint32_t heading = 0;
    while (heading < heading_count && headings[heading] != step) ++heading;
    return heading;
}

/// The cell of a point in the grid's frame. Rows run along X.
constexpr GridCell cell_at(const Double3& point, double width) noexcept {
    const auto index_of = [&](double coordinate) {
        // No place is so far out, and differences of indices must not overflow.
        constexpr double furthest = 0x1p29;
        const double cells = clamped(coordinate / width + 0.5, -furthest, furthest);
        const auto whole = static_cast<std::int32_t>(cells);
        return whole - static_cast<std::int32_t>(whole > cells);
    };
    return {index_of(point.z), index_of(point.x)};
}

/// Visits the cells from one to another, which is in no earlier row or column.
template <Callable<GridCell> Visit>
constexpr void for_each_cell(GridCell first, GridCell last, const Visit& visit) {
    for (GridCell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column; ++cell.column) visit(cell);
    }
}

/// The grid of places. Its squares are a radius wide, so capsules that go round one leave no room for an obstacle in
/// it.
class Grid {
public:
    constexpr explicit Grid(const Agent& agent) noexcept : frame_(agent.frame()), spacing_(agent.radius) {}

    [[nodiscard]] constexpr const DoubleTransform& frame() const noexcept { return frame_; }

    /// From the world to the grid's frame, and back.
    [[nodiscard]] constexpr Double3 local(const Vector3& point) const noexcept {
        return frame_.local_direction(widen(point));
    }
    [[nodiscard]] constexpr Vector3 world(const Double3& point) const noexcept {
        return narrow(frame_.direction(point));
    }

    [[nodiscard]] constexpr GridCell cell_of(const Vector3& point) const noexcept {
        return cell_at(local(point), spacing_);
    }

    /// A cell's node, at the height of a point.
    [[nodiscard]] constexpr Vector3 node(GridCell cell, const Vector3& beside) const noexcept {
        return world({mul<double>(cell.column, spacing_), local(beside).y, mul<double>(cell.row, spacing_)});
    }

private:
    DoubleTransform frame_;
    double spacing_;
};

}  // namespace kiln::detail
