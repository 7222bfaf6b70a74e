#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/guards/floor/search.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace kiln::detail {

/// Cells for a radius of zero, where any crack is a hole. A cell is the lines round it, each with the cell on its left,
/// so no corner is ever rounded and every side is an exact sign. Opposite lines may be one, which makes a segment or a
/// point. Shadows are closed, so whatever covers the inside of a cell covers its border too.
template <Lazy = {}>
class ExactCells {
public:
    using Cell = BoundedList<PlanLine>;
    /// Its right is beyond.
    using Cut = PlanLine;

    ArrayView<const Shadow> shadows;
    BoxCore region;
    WorkBudget& work;

    [[nodiscard]] constexpr Cell whole_region() const {
        Cell cell(4);
        for (int i = 0; i < 4; ++i) cell.items[cell.size++] = border(region, i);
        return cell;
    }

    /// Where the line at `index` ends, rounded.
    [[nodiscard]] constexpr Double3 corner(const Cell& cell, std::size_t index) const noexcept {
        work.spend(2 * WorkBudget::per_exact_sign);
        const PlanLine& line = cell.items[index];
        const PlanLine& next = cell.items[(index + 1) % cell.size];
        const double share = decide([&]<Number N>(SignFilter<N>& filter) {
            const double distance = filter.value(leftness<N>(next, line.from));
            const double speed = filter.value(turn<N>(line, next));
            return speed != 0 ? distance / speed : 0;
        });
        return component_min(component_max(line.from + (line.to - line.from) * share, plan_corner(region, 0)),
                             plan_corner(region, 2));
    }

    [[nodiscard]] static constexpr bool stands_for(const Double3& center, const Cell& cell) noexcept {
        return all_of(ArrayView<const PlanLine>(cell.items, cell.size),
                      [&](const PlanLine& line) { return side_of(line, center) > 0; });
    }

    [[nodiscard]] constexpr bool misses(const Cell& cell, std::uint32_t index) const noexcept {
        const Shadow& shadow = shadows.data()[index];
        if (!shadow.has_area && has_area(region)) return true;
        for (int i = 0; i < bound_count(shadow); ++i) {
            const PlanLine line = bound(shadow, i);
            if (!has_corner(cell, line, 1) && (has_area(region) || has_corner(cell, line, -1))) return true;
        }
        return false;
    }

    [[nodiscard]] constexpr Optional<Cut> next_cut(const Cell& cell, std::uint32_t index, int& step) const noexcept {
        const Shadow& shadow = shadows.data()[index];
        while (step < bound_count(shadow)) {
            const PlanLine line = bound(shadow, step < 3 ? (shadow.shortest_edge() + step + 1) % 3 : step);
            ++step;
            if (has_corner(cell, line, -1)) return line;
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr Halves<Cell> split(const Cell& cell, const Cut& cut) const {
        Halves<Cell> halves{Cell(cell.size + 1), Cell(cell.size + 1)};
        auto& [behind, beyond] = halves;
        int start = side_of_corner(cell, cell.size - 1, cut);
        for (std::size_t i = 0; i < cell.size; ++i) {
            const int end = side_of_corner(cell, i, cut);
            if (start > 0 || end > 0) behind.items[behind.size++] = cell.items[i];
            if (start > 0 && end <= 0) behind.items[behind.size++] = cut;
            if (start < 0 || end < 0) beyond.items[beyond.size++] = cell.items[i];
            if (start < 0 && end >= 0) beyond.items[beyond.size++] = {cut.to, cut.from};
            start = end;
        }
        return halves;
    }

    [[nodiscard]] constexpr Halves<bool> reaches(std::uint32_t shadow, const Cut& cut) const noexcept {
        work.spend(WorkBudget::per_exact_sign);
        Halves<bool> reached{false, false};
        for (const Double3& point : shadows.data()[shadow].corners) {
            const int side = side_of(cut, point);
            reached = {reached.behind || side > 0, reached.beyond || side < 0};
        }
        return reached;
    }

private:
    /// One of the four lines round a box. The second point gives only a direction, as the box may have no size.
    static constexpr PlanLine border(const BoxCore& box, int index) noexcept {
        const Double3 corner = plan_corner(box, index);
        const double way = index < 2 ? 1 : -1;
        if (index % 2 == 0) return {{0, 0, corner.z}, {way, 0, corner.z}};
        return {{corner.x, 0, 0}, {corner.x, 0, way}};
    }

    /// A shadow is what lies left of all its bounds. The edges of a segment or a point leave its ends open, and its
    /// box closes them.
    static constexpr int bound_count(const Shadow& shadow) noexcept { return shadow.has_area ? 3 : 7; }

    static constexpr PlanLine bound(const Shadow& shadow, int index) noexcept {
        if (index < 3) return shadow.edge(index);
        const auto& [a, b, c] = shadow.corners;
        return border({component_min(a, component_min(b, c)), component_max(a, component_max(b, c))}, index - 3);
    }

    /// The side of `cut` on which the line at `index` ends.
    [[nodiscard]] constexpr int side_of_corner(const Cell& cell, std::size_t index,
                                               const PlanLine& cut) const noexcept {
        const PlanLine& line = cell.items[index];
        const PlanLine& next = cell.items[(index + 1) % cell.size];
        return decide([&]<Number N>(SignFilter<N>& filter) {
            work.spend((std::same_as<N, Exact> ? 10 : 1) * WorkBudget::per_exact_sign);
            // The corner is a blend of the line's two points. The weights' sum is positive, since a cell turns left.
            return filter.sign(leftness<N>(next, line.from) * leftness<N>(cut, line.to) -
                               leftness<N>(next, line.to) * leftness<N>(cut, line.from));
        });
    }

    [[nodiscard]] constexpr bool has_corner(const Cell& cell, const PlanLine& line, int side) const noexcept {
        for (std::size_t i = 0; i < cell.size; ++i) {
            if (side_of_corner(cell, i, line) == side) return true;
        }
        return false;
    }
};

}  // namespace kiln::detail
