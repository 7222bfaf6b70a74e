#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/queries/raycast.hpp>
#include <kiln/queries/contains/contains.hpp>

#include <cstdint>
#include <variant>

namespace kiln {
namespace detail {

/// Counts exits minus entries along a ray. It stops if the ray touches an edge, where a crossing could count twice.
struct Winding : RayQuery {
    int count = 0;

    constexpr bool on_triangle(const RayTarget& target, bool /*proved*/) noexcept {
        const Line local = target.space().to_local(line);
        const Triangle triangle = target.stored.triangle();
        const Optional<TriangleEntry> found = entry(local, triangle);
        if (found) count += found->front_face ? -1 : 1;
        return found && !edge_sides(local, triangle).clear_of_edges();
    }

    template <Piece P>
    static constexpr bool on_solid(const P& /*solid*/) noexcept {
        return false;
    }
};

template <Provider P>
constexpr bool winds_round(const P& provider, const Vector3& point) noexcept {
    // A prime, so that no direction runs along the grid that a level was drawn on.
    constexpr double lean_divisor = 509;
    // The directions lie on a parabola, so no edge is in the way of more than two of them.
    for (int attempt = 1; attempt <= step_limit; ++attempt) {
        const float lean = narrow(attempt / lean_divisor);
        const Ray ray{point, {lean, 1, mul(lean, lean)}};
        Tracing<Winding> winding{};
        winding.aim(ray, {});
        if (!provider.template along<false>(ray, winding)) return winding.count != 0;
    }
    return false;
}

/// Whether the point is in the box round all of a scene's levels. It keeps what is under an open floor from counting.
template <Provider P>
constexpr bool is_among_levels(const P& provider, const Double3& point) noexcept {
    BoxCore all = core_of(empty_box);
    return provider.for_each_body([&](std::uint32_t /*id*/, const auto& scene_body) {
        if (scene_body.shape.index() != 0 || std::get<0>(scene_body.shape).triangle_count() == 0) return false;
        const BoxCore box =
            box_around(BodySpace::of(scene_body).world_core(core_of(std::get<0>(scene_body.shape).bounds())));
        all = {component_min(all.low, box.low), component_max(all.high, box.high)};
        return component_min(point, all.low) == all.low && component_max(point, all.high) == all.high;
    });
}

}  // namespace detail

/// Whether a point is inside or on a convex body, or the closed surface that a scene's levels make together. Exact if
/// its faces are wound consistently, whether all outward or all inward. Solids may overlap.
template <Scene S>
[[nodiscard]] constexpr bool contains(const S& scene, Vector3 point, const LevelOptions& options = {}) noexcept {
    if (!is_finite(point)) return false;
    const auto provider = detail::provider_of(scene, options);
    return intersects(scene, point, options) ||
           (detail::winds_round(provider, point) && detail::is_among_levels(provider, detail::widen(point)));
}

}  // namespace kiln
