#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/queries/contains/encloses.hpp>

#include <concepts>

namespace kiln {

/// Whether `outer` has every point of `inner`. Touching from inside counts. Nothing contains an empty shape.
template <Shape Outer = Vector3, Shape Inner = Vector3>
[[nodiscard]] constexpr bool contains(const Outer& outer, const Inner& inner) noexcept {
    if constexpr (std::same_as<Inner, Vector3>) {
        return intersects(outer, inner);
    } else if constexpr (detail::CanEnclose<Outer, Inner>) {
        return detail::is_valid(outer) && detail::is_valid(inner) && detail::encloses(outer, inner);
    } else {
        static_assert(detail::supported<Outer, Inner>,
                      "kiln: only a box, a frustum or a plane can be asked whether it contains this shape; "
                      "ask about the inner shape's bounding_box instead");
        return false;
    }
}

/// Whether `outer` has none, some or all of `inner`.
template <Shape Outer = Vector3, Shape Inner = Vector3>
[[nodiscard]] constexpr Containment containment(const Outer& outer, const Inner& inner) noexcept {
    if (contains(outer, inner)) return Containment::full;
    return intersects(outer, inner) ? Containment::partial : Containment::disjoint;
}

KILN_EXPLAIN_WRONG_CALLS(contains,
                         "write contains(outer shape, inner shape) or contains(scene, point[, LevelOptions]). For a "
                         "shape in a scene, use intersects(scene, shape)");
KILN_EXPLAIN_WRONG_CALLS(
    containment,
    "write containment(outer shape, inner shape). For a scene, use contains(scene, point) or intersects(scene, shape)");

}  // namespace kiln
