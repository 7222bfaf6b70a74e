#pragma once

#include <kiln/level/queries/overlap.hpp>
#include <kiln/play/guards/failure.hpp>

namespace kiln {
namespace detail {

/// The deepest contact, or one of no depth. Unlike contacts(), it counts what the shape misses only by rounding. A thin
/// shape that pierces a floor at an internal edge is then in the triangles on both sides, and no wall beside it can
/// hide them both.
template <Provider P, Core C>
constexpr LevelContact deepest_contact(const P& provider, const C& core, double rounding) noexcept {
    const auto is_near = [&](const PieceOf<P>& piece) {
        return with_own_core(piece, [&](const auto& other) {
            const double reach = core.radius + other.radius + rounding + touching_gap(core, other);
            return length_squared(nearest_cores(core, other, reach).offset) <= squared(reach);
        });
    };
    LevelContact deepest{};
    for_each_contact(provider, core, is_near, [&](const Separation& separation, const Part& part) {
        const LevelContact contact{contact_of(separation), part};
        if (comes_first(contact, deepest)) deepest = contact;
    });
    return deepest;
}

}  // namespace detail

/// Passes if the shape cuts into nothing. Touching is fitting, give or take the rounding of its coordinates.
template <Scene S, ConvexShape Asking = Vector3>
[[nodiscard]] constexpr Verdict fits(const S& scene, const Asking& shape, const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape)) return detail::invalid_input("fits");
    const BoundingBox box = bounding_box(shape);
    const double rounding = detail::rounding_reach(box.min, box.max);
    const LevelContact deepest =
        detail::deepest_contact(detail::provider_of(scene, options), detail::core_of(shape), rounding);
    if (deepest.depth <= rounding) return Verdict::pass();
    Name cause("sinks ");
    cause << detail::readable(deepest.depth).view() << " into " << detail::name_of(deepest, scene).view();
    return Verdict::fail("fits", cause.view(), deepest.point);
}

}  // namespace kiln
