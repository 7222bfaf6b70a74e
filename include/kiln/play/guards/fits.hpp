#pragma once

#include <kiln/level/queries/overlap.hpp>
#include <kiln/play/guards/failure.hpp>

namespace kiln {

/// Passes if the shape cuts into nothing. Touching is fitting, give or take the rounding of its coordinates.
template <Scene S, Convex Asking = Vector3>
[[nodiscard]] constexpr Verdict fits(const S& scene, const Asking& shape, const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape)) return detail::invalid_input("fits");
    LevelContact deepest[1]{};
    const BoundingBox box = bounding_box(shape);
    if (contacts(scene, shape, deepest, options).total == 0 ||
        deepest[0].depth <= detail::rounding_reach(box.min, box.max))
        return Verdict::pass();
    Name cause("sinks ");
    cause << detail::readable(deepest[0].depth).view() << " into " << detail::name_of(deepest[0], scene).view();
    return Verdict::fail("fits", cause.view(), deepest[0].point);
}

}  // namespace kiln
