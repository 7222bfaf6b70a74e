#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/inplace_vector.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/guards/floor/plan_view.hpp>

#include <cstddef>

// Seen from above, a falling sphere is a disc and a triangle is its shadow.

namespace kiln::detail {

/// A triangle from above, with its inside on the left of each edge. It may be a segment or a point.
struct Shadow {
    Double3 corners[3];
    bool has_area;
    /// Whether it has an edge in the region that no other shadow continues. See mark_rims().
    bool has_rim = false;

    [[nodiscard]] constexpr PlanLine edge(int index) const noexcept {
        return {corners[index], corners[(index + 1) % 3]};
    }

    /// Cuts take this edge last, or the line of a strip's end would cross all its neighbours.
    [[nodiscard]] constexpr int shortest_edge() const noexcept {
        const auto& [a, b, c] = corners;
        const double sizes[3] = {taxicab_length(b - a), taxicab_length(c - b), taxicab_length(a - c)};
        if (sizes[0] <= sizes[1] && sizes[0] <= sizes[2]) return 0;
        return sizes[1] <= sizes[2] ? 1 : 2;
    }
};

constexpr Shadow shadow_of(const Double3& a, const Double3& b, const Double3& c) noexcept {
    const Double3 first = from_above(a);
    const Double3 second = from_above(b);
    const Double3 third = from_above(c);
    const int side = side_of({first, second}, third);
    return {{first, side < 0 ? third : second, side < 0 ? second : third}, side != 0};
}

/// Where an edge passes a height. It works from the lower end, so that both triangles at the edge get the same point.
constexpr Double3 at_height(const Double3& a, const Double3& b, double y) noexcept {
    const Double3& low = a.y < b.y ? a : b;
    const Double3& high = a.y < b.y ? b : a;
    return high.y == y ? high : low + (high - low) * ((y - low.y) / (high.y - low.y));
}

/// Whether a shadow shares a point with a box, seen from above.
constexpr bool meets(const Shadow& shadow, const BoxCore& box) noexcept {
    const auto& [a, b, c] = shadow.corners;
    if (a.x >= box.low.x && a.x <= box.high.x && a.z >= box.low.z && a.z <= box.high.z) return true;
    const Double3 low = component_min(a, component_min(b, c));
    const Double3 high = component_max(a, component_max(b, c));
    if (high.x < box.low.x || low.x > box.high.x || high.z < box.low.z || low.z > box.high.z) return false;
    for (int i = 0; i < 3; ++i) {
        const PlanLine edge = shadow.edge(i);
        const Double3 leftmost = box.furthest({edge.from.z - edge.to.z, 0, edge.to.x - edge.from.x});
        if (side_of(edge, leftmost) < 0) return false;
    }
    return true;
}

/// Adds the shadow of the part of a triangle that is between a box's top and bottom.
template <Lazy = {}>
constexpr void add_shadows(const TriangleCore& triangle, const BoxCore& reach, Array<Shadow>& shadows) {
    // How much more a provider hands over depends on how the scene is stored, which must not show.
    const auto add = [&](const Shadow& shadow) {
        if (meets(shadow, reach)) shadows.push_back(shadow);
    };
    const auto& [a, b, c, size] = triangle;
    const double bottom = reach.low.y;
    const double top = reach.high.y;
    if (a.y >= bottom && a.y <= top && b.y >= bottom && b.y <= top && c.y >= bottom && c.y <= top)
        return add(shadow_of(a, b, c));
    InplaceVector<Double3, 9> outline;
    const auto follow = [&](const Double3& from, const Double3& to) {
        if (from.y >= bottom && from.y <= top) outline.push_back(from);
        for (const double y : {from.y < to.y ? bottom : top, from.y < to.y ? top : bottom}) {
            if (lesser(from.y, to.y) < y && y < greater(from.y, to.y)) outline.push_back(at_height(from, to, y));
        }
    };
    follow(a, b);
    follow(b, c);
    follow(c, a);
    if (outline.size() == 1 || outline.size() == 2) add(shadow_of(outline[0], outline[0], outline[outline.size() - 1]));
    for (std::size_t i = 2; i < outline.size(); ++i) add(shadow_of(outline[0], outline[i - 1], outline[i]));
}

}  // namespace kiln::detail
