#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/guards/floor/search.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace kiln::detail {

/// How far rounding can move a cell's corner or a distance, as a share of the largest coordinate. One cut moves a
/// corner by about 2^-51, so this is enough for thousands in a row.
inline constexpr double cell_rounding = 0x1p-38;

/// The points p with `dot(normal, p) <= offset`. The normal is a unit vector, or zero for the whole plane.
struct HalfPlane {
    double normal_x, normal_z, offset;
};

/// A shadow with what every distance to it needs.
struct FramedShadow {
    Double3 corners[3];
    /// One for each edge, which starts at the corner of the same index.
    HalfPlane edges[3];
    int shortest_edge;

    constexpr explicit FramedShadow(const Shadow& shadow) noexcept
        : corners{shadow.corners[0], shadow.corners[1], shadow.corners[2]},
          edges{},
          shortest_edge(shadow.shortest_edge()) {
        for (int i = 0; i < 3; ++i) {
            const PlanLine edge = shadow.edge(i);
            const Double3 normal = right_normal(edge);
            edges[i] = {normal.x, normal.z, dot(normal, edge.from)};
        }
    }

    /// Whether a point is within `reach`, which must be more than `rounding`.
    [[nodiscard]] constexpr bool is_near(const Double3& point, double reach, double rounding) const noexcept {
        bool inside = true;
        for (int i = 0; i < 3; ++i) {
            const double x = point.x - corners[i].x;
            const double z = point.z - corners[i].z;
            if (mul(x, x) + mul(z, z) <= reach * reach) return true;
            const double normal_x = edges[i].normal_x;
            const double normal_z = edges[i].normal_z;
            const double out = mul(normal_x, x) + mul(normal_z, z);
            inside = inside && out < -rounding;
            const Double3& end = corners[(i + 1) % 3];
            if (out <= reach && out >= -reach && mul(normal_x, z) > mul(normal_z, x) &&
                mul(normal_x, point.z - end.z) <= mul(normal_z, point.x - end.x))
                return true;
        }
        return inside;
    }
};

/// Cells for a disc with a radius. The places from which it touches one shadow are convex, so a cell's corners speak
/// for all of it: that alone makes a cell covered. Cuts run nearer to the shadow, at `cut_distance`, which lets a few
/// of them stand for a round corner. So a bare cell is only known to be that far from every shadow.
template <Lazy = {}>
class DiscCells {
public:
    using Cell = BoundedList<Double3>;
    using Cut = HalfPlane;

    ArrayView<const FramedShadow> shadows;
    BoxCore region;
    double radius, cut_distance, rounding;
    WorkBudget& work;

    [[nodiscard]] constexpr Cell whole_region() const {
        Cell cell(4);
        for (int i = 0; i < 4; ++i) cell.items[cell.size++] = plan_corner(region, i);
        return cell;
    }

    [[nodiscard]] static constexpr Double3 corner(const Cell& cell, std::size_t index) noexcept {
        return cell.items[index];
    }

    [[nodiscard]] constexpr bool stands_for(const Double3& center, const Cell& /*cell*/) const noexcept {
        return is_inside(center, region);
    }

    [[nodiscard]] constexpr bool misses(const Cell& cell, std::uint32_t shadow) const noexcept {
        for (const HalfPlane& edge : shadows.data()[shadow].edges) {
            if (span_of(cell.items, cell.size, edge).low >= cut_distance - rounding) return true;
        }
        return false;
    }

    [[nodiscard]] constexpr Optional<Cut> next_cut(const Cell& cell, std::uint32_t index, int& step) const noexcept {
        const FramedShadow& shadow = shadows.data()[index];
        while (step < 3) {
            const HalfPlane& edge = shadow.edges[(shadow.shortest_edge + ++step) % 3];
            if (span_of(cell.items, cell.size, edge).high > radius - rounding)
                return Cut{edge.normal_x, edge.normal_z, edge.offset + cut_distance};
        }
        // Whatever is still too far lies off one of the shadow's corners.
        for (std::size_t i = 0; i < cell.size; ++i) {
            work.spend(6 * WorkBudget::per_rounded_sign);
            if (shadow.is_near(cell.items[i], radius, rounding)) continue;
            Double3 away = cell.items[i] - shadow.corners[0];
            for (const Double3& corner : shadow.corners) {
                if (length_squared(cell.items[i] - corner) < length_squared(away)) away = cell.items[i] - corner;
            }
            const Double3 normal = unit(away);
            return Cut{normal.x, normal.z, dot(normal, cell.items[i] - away) + cut_distance};
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr Halves<Cell> split(const Cell& cell, const Cut& cut) const {
        work.spend(3 * cell.size * WorkBudget::per_rounded_sign);
        // Rounding can bend a cell, so that the line crosses it more than twice.
        Halves<Cell> halves{Cell(2 * cell.size), Cell(2 * cell.size)};
        auto& [behind, beyond] = halves;
        const Double3* from = cell.items + cell.size - 1;
        double from_out = mul(cut.normal_x, from->x) + mul(cut.normal_z, from->z) - cut.offset;
        for (const Double3* to = cell.items; to != cell.items + cell.size; from = to++) {
            const double to_out = mul(cut.normal_x, to->x) + mul(cut.normal_z, to->z) - cut.offset;
            if ((from_out < 0 && to_out > 0) || (from_out > 0 && to_out < 0)) {
                const double share = from_out / (from_out - to_out);
                const Double3 crossing{from->x + mul(to->x - from->x, share), 0, from->z + mul(to->z - from->z, share)};
                behind.items[behind.size++] = crossing;
                beyond.items[beyond.size++] = crossing;
            }
            if (to_out <= 0) behind.items[behind.size++] = *to;
            if (to_out >= 0) beyond.items[beyond.size++] = *to;
            from_out = to_out;
        }
        return halves;
    }

    [[nodiscard]] constexpr Halves<bool> reaches(std::uint32_t shadow, const Cut& cut) const noexcept {
        const Span span = span_of(shadows.data()[shadow].corners, 3, cut);
        return {span.low<cut_distance - rounding, span.high> rounding - cut_distance};
    }

private:
    struct Span {
        double low, high;
    };

    /// How far beyond a line some points lie. Spelled out, because the compiler spends most of the search here.
    [[nodiscard]] constexpr Span span_of(const Double3* points, std::size_t count,
                                         const HalfPlane& line) const noexcept {
        work.spend(count * WorkBudget::per_rounded_sign);
        double low = unbounded;
        double high = -unbounded;
        for (std::size_t i = 0; i < count; ++i) {
            const double out = mul(line.normal_x, points[i].x) + mul(line.normal_z, points[i].z);
            if (out < low) low = out;
            if (out > high) high = out;
        }
        return {low - line.offset, high - line.offset};
    }
};

}  // namespace kiln::detail
