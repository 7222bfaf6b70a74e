#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/raycast/plane.hpp>
#include <kiln/shapes/bounding_frustum.hpp>

namespace kiln::detail {

constexpr Optional<Entry> entry(const Line& line, const BoundingFrustum& frustum) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        Interval<N> range(filter, line);
        for (const Plane& plane : frustum.planes()) {
            const Approach<N> found = approach<N>(line, plane);
            range.keep_below(-found.gap, found.closing, widen(plane.normal));
        }
        return range.entry();
    });
}

}  // namespace kiln::detail
