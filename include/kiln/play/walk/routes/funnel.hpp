#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/play/walk/routes/nav_reader.hpp>

#include <cstddef>
#include <cstdint>

// The shortest line through a corridor of rectangles, by the funnel of Lee and Preparata, 1984. All its corners are
// nodes, so it is exact.

namespace kiln::detail {

/// A cell on the way, and which of the corridor's rectangles it is at the end of.
struct Corner {
    GridCell cell{};
    std::size_t step = 0;
};

/// Positive if, seen from an apex, one cell is to the left of another.
constexpr std::int64_t turn_between(GridCell apex, GridCell from, GridCell to) noexcept {
    const GridCell a = from - apex, b = to - apex;
    return std::int64_t{a.column} * b.row - std::int64_t{a.row} * b.column;
}

/// The next corner after `apex` on the way to `goal`, which is in the rectangle of the last step. It moves the apex on
/// to the last rectangle that has it.
constexpr Corner next_corner(const NavReader& map, ArrayView<const Step> corridor, Corner& apex,
                             GridCell goal) noexcept {
    const std::size_t last = corridor.size() - 1;
    while (apex.step < last && map.rect(corridor[apex.step + 1].rect).covers(apex.cell)) ++apex.step;
    Corner left = apex, right = apex;
    for (std::size_t step = apex.step; step <= last; ++step) {
        GridCell new_left = goal, new_right = goal;
        if (step < last) {
            if (corridor[step].rect == corridor[step + 1].rect) continue;
            const NavRect rect = map.rect(corridor[step].rect);
            const NavPortal portal(rect, map.rect(corridor[step + 1].rect));
            // It leaves to the east or to the south, where the later cells are on its left.
            const bool is_last_left = portal.first.row != portal.last.row ? portal.first.column == rect.last.column
                                                                          : portal.first.row == rect.first.row;
            new_left = is_last_left ? portal.last : portal.first;
            new_right = is_last_left ? portal.first : portal.last;
        }
        if (turn_between(apex.cell, left.cell, new_right) > 0 && turn_between(apex.cell, right.cell, new_right) >= 0)
            return left;
        if (turn_between(apex.cell, right.cell, new_left) < 0 && turn_between(apex.cell, left.cell, new_left) <= 0)
            return right;
        if (turn_between(apex.cell, right.cell, new_right) >= 0) right = {new_right, step};
        if (turn_between(apex.cell, left.cell, new_left) <= 0) left = {new_left, step};
    }
    return {goal, last};
}

}  // namespace kiln::detail
