#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/level/open_edges.hpp>
#include <kiln/play/guards/floor/shadow.hpp>

#include <cstdint>

// The number of shadows over a point changes only across a rim: an edge that no other shadow continues. So a convex
// area that no rim enters is covered if one point inside it is. That makes a welded floor cheap to prove.

namespace kiln::detail {

/// Whether a point is in a box and off its border, seen from above.
constexpr bool is_inside(const Double3& point, const BoxCore& box) noexcept {
    return point.x > box.low.x && point.x < box.high.x && point.z > box.low.z && point.z < box.high.z;
}

/// Whether a shadow has area and holds the point.
constexpr bool covers(const Shadow& shadow, const Double3& point) noexcept {
    const auto& [a, b, c] = shadow.corners;
    return shadow.has_area && side_of({a, b}, point) >= 0 && side_of({b, c}, point) >= 0 && side_of({c, a}, point) >= 0;
}

/// Whether an edge may get inside the region. Running along its border is not enough.
constexpr bool may_enter(const SegmentCore& edge, const BoxCore& region) noexcept {
    const Double3 low = component_min(edge.a, edge.b);
    const Double3 high = component_max(edge.a, edge.b);
    return high.x > region.low.x && low.x < region.high.x && high.z > region.low.z && low.z < region.high.z &&
           meets({{edge.a, edge.b, edge.b}, false}, region);
}

/// Marks one shadow for each rim that may enter the region. Gives whether there is any.
constexpr bool mark_rims(ArrayView<Shadow> shadows, const BoxCore& region) {
    EdgeBalance balance(3 * shadows.size());
    std::uint32_t index = 0;
    for (const Shadow& shadow : shadows) {
        if (shadow.has_area) balance.add({shadow.corners[0], shadow.corners[1], shadow.corners[2]}, index);
        ++index;
    }
    bool any = false;
    balance.for_each_open([&](const SegmentCore& edge, std::uint32_t owner) {
        if (!shadows[owner].has_rim && may_enter(edge, region)) shadows[owner].has_rim = any = true;
    });
    return any;
}

}  // namespace kiln::detail
