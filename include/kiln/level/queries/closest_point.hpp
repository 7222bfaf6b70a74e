#pragma once

#include <kiln/level/scene/compiled.hpp>
#include <kiln/level/scene/provider.hpp>
#include <kiln/queries/distance/unbounded.hpp>

#include <optional>

namespace kiln {

/// The nearest point of a scene: the least distance, and of those the lowest index. Empty if none is within reach.
template <Scene S>
[[nodiscard]] KILN_QUERY constexpr std::optional<LevelPoint> closest_point(
    const S& scene, Vector3 point, const LevelPointOptions& options = {}) noexcept {
    std::optional<LevelPoint> best;
    if (!is_finite(point) || !(options.max_distance >= 0)) return best;
    const detail::PointCore core = detail::core_of(point);
    detail::provider_of(scene, options).around(core.point, options.max_distance, [&](const auto& piece, float& limit) {
        const detail::Nearest found =
            with_own_core(piece, [&](const auto& other) { return nearest_surfaces(core, other); });
        const double gap = length(found.offset);
        if (!detail::fits_float(gap) || detail::narrow(gap) > limit) return false;
        if (!best || detail::narrow(gap) < limit || detail::comes_first(piece.part, *best))
            best = LevelPoint{piece.part, narrow(found.on_b), detail::narrow(gap)};
        limit = best->distance;
        return false;
    });
    return best;
}

#define KILN_POINT_QUERIES(prefix, S) \
    prefix std::optional<LevelPoint> closest_point(const S&, Vector3, const LevelPointOptions&) noexcept
KILN_COMPILED_QUERIES(KILN_POINT_QUERIES);

}  // namespace kiln
