#pragma once

#include <kiln/level/traversal/portable.hpp>
#include <kiln/queries/distance/closed_forms.hpp>

namespace kiln::detail {

/// The squared distance within which a box may hold something at `limit`, or at a distance that rounds to it. Such a
/// tie must be seen, so that the lowest index can win.
constexpr double reach_squared(double limit) noexcept {
    constexpr double relative_margin = 0x1p-20;
    constexpr double underflow_margin = 0x1p-148;
    return squared(mul(limit, 1 + relative_margin) + underflow_margin);
}

/// Shows the visitor the triangles that may be within its `limit` of a point, nearest boxes first. They may be
/// `padding` further off than that. Returns whether it stopped.
constexpr bool walk_outward(const Branch& branch, const PointCore& point, double padding,
                            AnyVisitor& visitor) noexcept {
    Word room[leaf::words];
    const Word* const block = branch.block(room);
    const bool is_leaf = branch.is_leaf();
    double gaps2[8]{};
    for (unsigned lane = 0; lane < 8; ++lane) {
        gaps2[lane] = unbounded;
        if (is_leaf ? Slot{block, lane}.vacant() : block[node::references + lane] == 0) continue;
        const BoundingBox box = is_leaf ? box_of_corners(Slot{block, lane}.triangle()) : child_box(block, lane);
        gaps2[lane] = length_squared(nearest(point, core_of(box)).offset);
    }
    for (;;) {
        unsigned lane = 0;
        for (unsigned other = 1; other < 8; ++other) lane = gaps2[other] < gaps2[lane] ? other : lane;
        if (gaps2[lane] == unbounded || gaps2[lane] > reach_squared(visitor.limit + padding)) return false;
        gaps2[lane] = unbounded;
        if (is_leaf ? visitor(Slot{block, lane}, HitBounds{})
                    : walk_outward({branch.level, block[node::references + lane]}, point, padding, visitor))
            return true;
    }
}

}  // namespace kiln::detail
