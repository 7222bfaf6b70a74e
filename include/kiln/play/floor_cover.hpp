#pragma once

#include <kiln/core/inplace_vector.hpp>
#include <kiln/level/open_edges.hpp>
#include <kiln/level/queries/overlap.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace kiln::detail {

/// Seen from above, a falling sphere is a disc, and it gets through where it touches no triangle. This cuts a region
/// into cells until each is proved covered, or one is found bare.
class FloorCover {
public:
    struct Gap {
        Double3 place;
        /// False where the gap is so nearly the sphere's size that the search gave up.
        bool certain;
    };

    constexpr FloorCover(const BoundingBox& region, float radius) noexcept : region_(region), radius_(radius) {}

    /// Adds the shadow of the part of a triangle that is within the region's heights.
    constexpr void add(const Triangle& triangle) {
        const BoundingBox box = bounding_box(triangle);
        if (box.min.y >= region_.min.y && box.max.y <= region_.max.y)
            return add_shadow(triangle.a, triangle.b, triangle.c);
        InplaceVector<Vector3, 9> outline;
        for (const auto& [from, to] : edges(triangle)) {
            if (from.y >= region_.min.y && from.y <= region_.max.y) outline.push_back(from);
            const bool rising = from.y < to.y;
            // From the lower end, so that both triangles at an edge get the same point.
            const Double3 low = widen(rising ? from : to);
            const Double3 high = widen(rising ? to : from);
            for (const float y : {rising ? region_.min.y : region_.max.y, rising ? region_.max.y : region_.min.y}) {
                if (low.y < y && y < high.y)
                    outline.push_back(narrow(low + (high - low) * ((y - low.y) / (high.y - low.y))));
            }
        }
        for (std::size_t i = 1; i < outline.size(); ++i)
            add_shadow(outline[0], outline[i], outline[lesser(i + 1, outline.size() - 1)]);
    }

    constexpr std::optional<Gap> find_gap() {
        std::vector<Cell> cells{whole_region()};
        const double smallest =
            greater(radius_ * 0x1p-7, largest_magnitude(cells[0].box.high - cells[0].box.low) * 0x1p-16);
        // Breadth first, so that the middle of a hole is found before its rim.
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const Cell cell = std::move(cells[next]);
            const Double3 center = cell.box.extent().center;
            const Cover cover = cover_of(cell, center);
            if (cover == Cover::whole) continue;
            const Double3 size = cell.box.high - cell.box.low;
            if (cover == Cover::bare || largest_magnitude(size) <= smallest) return Gap{center, cover == Cover::bare};
            const Double3 half = size.x > size.z ? Double3{size.x / 2, 0, 0} : Double3{0, 0, size.z / 2};
            cells.push_back(part_of(cell, {cell.box.low, cell.box.high - half}));
            cells.push_back(part_of(cell, {cell.box.low + half, cell.box.high}));
        }
        return std::nullopt;
    }

private:
    enum class Cover : std::uint8_t { bare, partly, whole };

    struct Shadow {
        Triangle triangle;
        BoundingBox box;
        bool has_area;
    };

    struct Cell {
        BoxCore box;
        std::vector<const Shadow*> shadows{};
        /// The edges that no other shadow continues. Only across these can cover begin or end.
        std::vector<const Segment*> rims{};
    };

    constexpr void add_shadow(const Vector3& a, const Vector3& b, const Vector3& c) {
        const double left = (double{b.x} - a.x) * (double{c.z} - a.z);
        const double right = (double{b.z} - a.z) * (double{c.x} - a.x);
        Triangle flat{{a.x, 0, a.z}, {b.x, 0, b.z}, {c.x, 0, c.z}};
        if (left < right) std::swap(flat.b, flat.c);
        shadows_.push_back({flat, bounding_box(flat), left != right});
    }

    constexpr Cell whole_region() {
        Cell cell{{{region_.min.x, 0, region_.min.z}, {region_.max.x, 0, region_.max.z}}};
        EdgeBalance balance(3 * shadows_.size());
        for (const Shadow& shadow : shadows_) {
            cell.shadows.push_back(&shadow);
            if (shadow.has_area) balance.add(shadow.triangle);
        }
        rims_ = balance.open_edges();
        for (const Segment& rim : rims_) cell.rims.push_back(&rim);
        return part_of(cell, cell.box);
    }

    [[nodiscard]] constexpr bool near_box(const BoundingBox& box, const BoxCore& cell) const noexcept {
        return box.min.x - radius_ <= cell.high.x && box.max.x + radius_ >= cell.low.x &&
               box.min.z - radius_ <= cell.high.z && box.max.z + radius_ >= cell.low.z;
    }

    [[nodiscard]] constexpr Cell part_of(const Cell& parent, const BoxCore& box) const {
        Cell cell{box};
        for (const Shadow* shadow : parent.shadows) {
            if (near_box(shadow->box, box)) cell.shadows.push_back(shadow);
        }
        for (const Segment* rim : parent.rims) {
            const BoundingBox span = bounding_box(*rim);
            if (span.min.x < box.high.x && span.max.x > box.low.x && span.min.z < box.high.z && span.max.z > box.low.z)
                cell.rims.push_back(rim);
        }
        return cell;
    }

    [[nodiscard]] constexpr Cover cover_of(const Cell& cell, const Double3& center) const noexcept {
        const auto [low, high] = cell.box;
        Cover cover = Cover::bare;
        for (const Shadow* shadow : cell.shadows) {
            if (!near_box(shadow->box, {center, center})) continue;
            const auto gap2 = [&](const Double3& point) {
                return length_squared(nearest(PointCore{point}, core_of(shadow->triangle)).offset);
            };
            const auto touches = [&](const Double3& point) { return gap2(point) <= squared(radius_); };
            const double center_gap2 = gap2(center);
            if (center_gap2 > squared(radius_)) continue;
            if (center_gap2 == 0 && shadow->has_area && cell.rims.empty()) return Cover::whole;
            // The places from which a disc touches one triangle are convex, so a cell's corners speak for all of it.
            if (touches(low) && touches(high) && touches({low.x, 0, high.z}) && touches({high.x, 0, low.z}))
                return Cover::whole;
            cover = Cover::partly;
        }
        return cover;
    }

    BoundingBox region_;
    double radius_;
    std::vector<Shadow> shadows_;
    std::vector<Segment> rims_;
};

}  // namespace kiln::detail
