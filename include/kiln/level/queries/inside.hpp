#pragma once

#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/queries/raycast.hpp>
#include <kiln/queries/contains/contains.hpp>

#include <optional>

namespace kiln {
namespace detail {

/// Exits minus entries along a ray. Empty if the ray touches an edge, where a crossing could count twice.
constexpr std::optional<int> winding_along(Level level, const Line& line, const Filter& filter) noexcept {
    int winding = 0;
    const bool grazed = for_each_along(level, line, filter, [&](Slot slot, float& /*limit*/) {
        const Triangle triangle = slot.triangle();
        const std::optional<TriangleEntry> found = entry(line, triangle);
        if (found) winding += found->front_face ? -1 : 1;
        return found && !edge_sides(line, triangle).clear_of_edges();
    });
    return grazed ? std::nullopt : std::optional(winding);
}

constexpr bool winds_round(Level level, const Vector3& point, const Filter& filter) noexcept {
    // These directions lie on a parabola, so no edge is in the way of more than two of them.
    for (int attempt = 1; attempt <= step_limit; ++attempt) {
        const float lean = narrow(attempt / 509.0);
        if (const auto winding = winding_along(level, line_of(Ray{point, {lean, 1, mul(lean, lean)}}), filter))
            return *winding != 0;
    }
    return false;
}

}  // namespace detail

/// Whether a point is inside or on a closed level, or a convex body. Exact for a level whose faces are wound
/// consistently, whether all outward or all inward. Solids may overlap.
template <Scene S>
[[nodiscard]] constexpr bool contains(const S& scene, Vector3 point, const LevelOptions& options = {}) noexcept {
    if (!is_finite(point)) return false;
    return intersects(scene, point, options) || detail::for_each_body(
                                                    scene, detail::selection(options),
                                                    [&](const detail::PlacedLevel& where) {
                                                        const Vector3 local = local_ray(where, {point, {}}).origin;
                                                        return contains(where.level.bounds(), local) &&
                                                               detail::winds_round(where.level, local, options.filter);
                                                    },
                                                    [](const auto& /*core*/, const Part& /*part*/) { return false; });
}

}  // namespace kiln
