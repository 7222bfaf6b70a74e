#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/guards/floor/convex_shadow.hpp>
#include <kiln/play/guards/floor/gap.hpp>
#include <kiln/play/guards/rim.hpp>

#include <concepts>
#include <optional>

namespace kiln {
namespace detail {

/// The shadows of what a scene has in a box. It stops early if the work is spent.
template <Provider P>
constexpr Array<Shadow> shadows_in(const P& provider, const BoxCore& reach, double radius, WorkBudget& work) {
    Array<Shadow> shadows;
    for_each_near(provider, reach, [&](const PieceOf<P>& piece) {
        work.spend(WorkBudget::per_shadow);
        with_own_core(piece, [&]<Core C>(const C& core) {
            if constexpr (std::same_as<C, TriangleCore>) {
                add_shadows(core, reach, shadows);
            } else {
                ConvexShadow<C>(core, reach, shadows, work).add(radius);
            }
        });
        return work.is_spent();
    });
    return shadows;
}

template <Scene S>
constexpr Verdict judge_floor(const S& scene, const BoundingBox& region, float radius, const LevelOptions& options,
                              WorkBudget work) {
    const auto provider = provider_of(scene, options);
    const BoxCore box = core_of(region);
    const Double3 around{radius, 0, radius};
    Array<Shadow> shadows = shadows_in(provider, {box.low - around, box.high + around}, radius, work);
    const Optional<FloorGap> gap = work.is_spent() ? std::nullopt : find_gap(shadows, box, radius, work);
    if (work.is_spent() && !(gap && gap->is_hole))
        return Verdict::fail("floor_holds",
                             "too much work for the compiler: split the region, or call it in a program");
    if (!gap) return Verdict::pass();
    const Optional<Part> rim =
        rim_beside(provider, gap->place + Double3{0, box.high.y, 0}, {0, -1, 0}, box.high.y - box.low.y);
    const Name cause = with_rim(gap->is_hole ? "a hole in the floor" : "a gap as wide as the sphere", rim, scene);
    return Verdict::fail("floor_holds", cause.view(), narrow(gap->place + Double3{0, center(region).y, 0}));
}

}  // namespace detail

/// Passes if no sphere of this radius can drop straight down through the region, wherever over it its centre is.
/// Only what lies between the region's top and bottom counts.
template <Scene S>
[[nodiscard]] constexpr Verdict floor_holds(const S& scene, const BoundingBox& region, float radius,
                                            const LevelOptions& options = {}) {
    if (!detail::is_valid(region) || !detail::is_valid_radius(radius)) return detail::invalid_input("floor_holds");
    return detail::judge_floor(scene, region, radius, options, detail::WorkBudget());
}

/// The same, with only a filter.
template <Scene S, std::convertible_to<Filter> F>
[[nodiscard]] constexpr Verdict floor_holds(const S& scene, const BoundingBox& region, float radius, const F& filter) {
    return floor_holds(scene, region, radius, LevelOptions{.filter = filter});
}

}  // namespace kiln
