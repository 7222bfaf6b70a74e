#pragma once

#include <kiln/queries/intersects/intersects.hpp>

#include <concepts>

namespace kiln {
namespace detail {

template <Shape S>
KILN_NOINLINE constexpr PlaneSide checked_classify(const Plane& plane, const S& shape) noexcept {
    if (!is_valid(plane) || !is_valid(shape)) return PlaneSide::front;
    if (share_a_point(plane, shape)) return PlaneSide::intersecting;
    int side = 0;
    if constexpr (std::same_as<S, Plane>) {
        side = parallel_side(plane, shape);
    } else if constexpr (std::same_as<S, Ray>) {
        side = side_of(plane, shape.origin);
    } else {
        side = lowest_side(plane, shape);
    }
    return side > 0 ? PlaneSide::front : PlaneSide::back;
}

}  // namespace detail

/// The side of the plane on which a shape lies. An empty shape or plane gives `front`, which culling reads as outside.
template <Shape S = Vector3>
[[nodiscard]] constexpr PlaneSide classify(const Plane& plane, const S& shape) noexcept {
    if constexpr (detail::HasQuickHeights<S>) {
        if !consteval {
            const detail::QuickHeights heights = detail::quick_heights(plane, shape);
            if (heights.sure) [[likely]] {
                // Arithmetic on the enumerators, as these two signs are as good as random.
                const bool reaches_back = !detail::sign_is_clear(heights.middle - heights.reach);
                return static_cast<PlaneSide>(2 * int{reaches_back} -
                                              int{!detail::sign_is_clear(heights.middle + heights.reach)});
            }
        }
    }
    return detail::checked_classify(plane, shape);
}

}  // namespace kiln
