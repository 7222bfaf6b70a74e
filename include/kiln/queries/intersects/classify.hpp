#pragma once

#include <kiln/core/wrong_call.hpp>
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
    if constexpr (detail::HasQuickSide<S>) {
        if !consteval {
            const detail::SideGuess guess = detail::quick_side(plane, shape);
            if (guess.sure) [[likely]] {
                return guess.side;
            }
        }
    }
    return detail::checked_classify(plane, shape);
}

KILN_EXPLAIN_WRONG_CALLS(classify, "write classify(plane, shape). For a scene, pass a box such as level.bounds()");

}  // namespace kiln
