#pragma once

#include <kiln/core/optional.hpp>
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

constexpr Optional<Entry> entry(const Line& line, const BoundingBox& box) noexcept {
    const Double3 low = widen(box.min) - widen(line.origin);
    const Double3 high = widen(box.max) - widen(line.origin);
    const Double3 slope = line.direction();
    // As Slabs does it, but with no branch on the direction's signs or on which face is met, since neither can be
    // predicted.
    double first = line.first;
    double last = line.last;
    int face = 3;
    KILN_UNROLL
    for (int axis = 0; axis < 3; ++axis) {
        if (slope[axis] == 0) {
            if (low[axis] > 0 || high[axis] < 0) return std::nullopt;
            continue;
        }
        const double at_low = low[axis] / slope[axis];
        const double at_high = high[axis] / slope[axis];
        face += int{lesser(at_low, at_high) > first} * (axis - face);
        first = greater(first, lesser(at_low, at_high));
        last = lesser(last, greater(at_low, at_high));
    }
    const bool clear = magnitude(last - first) >= magnitude(first) * double_slack;
    if (!(clear ? first <= last : exactly_meets(line, box))) return std::nullopt;
    const auto facing = [&](int axis) {
        return static_cast<double>(int{face == axis} * (1 - 2 * int{slope[axis] > 0}));
    };
    return Entry{first, {facing(0), facing(1), facing(2)}};
}

}  // namespace kiln::detail
