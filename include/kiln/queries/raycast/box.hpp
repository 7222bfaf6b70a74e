#pragma once

#include <kiln/queries/raycast/line.hpp>

#include <optional>

namespace kiln::detail {

constexpr bool exactly_meets(const Line& line, const BoundingBox& box) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        Interval<N> range(filter, line);
        for (int axis = 0; axis < 3; ++axis) {
            const N slope = line.step<N>()[axis];
            range.keep_below(N::difference(box.min[axis], line.origin[axis]), -slope);
            range.keep_below(N::difference(line.origin[axis], box.max[axis]), slope);
        }
        return range.entry().has_value();
    });
}

/// The range of t in which a line is within some slabs, in double precision.
struct Slabs {
    Entry first;
    double last;

    /// Keeps the part where `low <= t * slope <= high`. `axis` is the direction in which the slope is measured.
    constexpr void keep(double low, double high, double slope, const Double3& axis) noexcept {
        if (slope == 0) {
            if (low > 0 || high < 0) last = -unbounded;
            return;
        }
        const double enter = (slope > 0 ? low : high) / slope;
        if (enter > first.t) first = {enter, slope > 0 ? Double3{} - axis : axis};
        last = lesser(last, (slope > 0 ? high : low) / slope);
    }
};

constexpr std::optional<Entry> entry(const Line& line, const BoundingBox& box) noexcept {
    const Double3 low = widen(box.min) - widen(line.origin);
    const Double3 high = widen(box.max) - widen(line.origin);
    const Double3 slope = line.direction();
    Slabs slabs{{line.first}, line.last};
    slabs.keep(low.x, high.x, slope.x, {1, 0, 0});
    slabs.keep(low.y, high.y, slope.y, {0, 1, 0});
    slabs.keep(low.z, high.z, slope.z, {0, 0, 1});
    const bool clear = magnitude(slabs.last - slabs.first.t) >= magnitude(slabs.first.t) * double_slack;
    const bool meets = clear ? slabs.first.t <= slabs.last : exactly_meets(line, box);
    return meets ? std::optional(slabs.first) : std::nullopt;
}

}  // namespace kiln::detail
