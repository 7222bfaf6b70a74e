#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/queries/intersects/box_sphere.hpp>
#include <kiln/queries/intersects/frustum.hpp>
#include <kiln/queries/intersects/plane.hpp>
#include <kiln/queries/intersects/triangle.hpp>
#include <kiln/queries/raycast/raycast.hpp>

#include <concepts>

namespace kiln {
namespace detail {

template <class A, class B>
concept HasOverlap = requires(const A& a, const B& b) { overlap(a, b); };

/// Pairs that are settled by following the first shape as a line.
template <class A, class B>
concept MeetsAsLine = std::same_as<A, Ray> ||
                      (Linear<A> && OneOf<B, Vector3, Segment, Triangle, BoundingBox, BoundingSphere, BoundingFrustum>);

/// For valid shapes.
template <Shape A, Shape B>
constexpr bool share_a_point(const A& a, const B& b) noexcept {
    if constexpr (HasOverlap<A, B>) {
        return overlap(a, b);
    } else if constexpr (HasOverlap<B, A>) {
        return overlap(b, a);
    } else if constexpr (MeetsAsLine<A, B>) {
        return entry(line_of(a), b).has_value();
    } else if constexpr (MeetsAsLine<B, A>) {
        return entry(line_of(b), a).has_value();
    } else {
        return cores_overlap(core_of(a), core_of(b));
    }
}

template <Shape A, Shape B>
KILN_NOINLINE constexpr bool checked_intersects(const A& a, const B& b) noexcept {
    return is_valid(a) && is_valid(b) && share_a_point(a, b);
}

}  // namespace detail

/// Whether two shapes share a point. Touching counts, and the order does not matter.
template <Shape A = Vector3, Shape B = Vector3>
[[nodiscard]] constexpr bool intersects(const A& a, const B& b) noexcept {
    if constexpr (detail::HasQuickOverlap<A, B>) {
        if !consteval {
            const detail::Guess guess = detail::quick_overlap(a, b);
            if (guess.sure) [[likely]] {
                return guess.yes;
            }
        }
    } else if constexpr (detail::HasQuickOverlap<B, A>) {
        return intersects(b, a);
    }
    return detail::checked_intersects(a, b);
}

KILN_EXPLAIN_WRONG_CALLS(intersects,
                         "write intersects(shape, shape) or intersects(scene, convex shape[, LevelOptions]). For a ray "
                         "in a scene, use occluded(ray, scene)");

}  // namespace kiln
