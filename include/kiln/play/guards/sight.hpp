#pragma once

#include <kiln/level/queries/sight.hpp>
#include <kiln/play/guards/rim.hpp>

#include <optional>

namespace kiln {

/// Passes if line_of_sight() holds, and not just by the rounding of a moved body.
template <Scene S>
[[nodiscard]] constexpr Verdict sees(const S& scene, Vector3 from, Vector3 to,
                                     const LevelOptions& options = {}) noexcept {
    if (!is_finite(from) || !is_finite(to)) return detail::invalid_input("sees");
    const auto blocked_by = [&](const Part& part, const Vector3& place) {
        return Verdict::fail("sees", (Name("blocked by ") << detail::name_of(part, scene).view()).view(), place);
    };
    const auto provider = detail::provider_of(scene, options);
    const detail::SightLine line(provider, from, to);
    if (const std::optional<LevelHit> blocker = line.blocker()) return blocked_by(*blocker, blocker->point);
    const std::optional<LevelPoint> seam = line.near_miss();
    return seam ? blocked_by(*seam, seam->point) : Verdict::pass();
}

/// Passes if line_of_sight() does not hold.
template <Scene S>
[[nodiscard]] constexpr Verdict cannot_see(const S& scene, Vector3 from, Vector3 to,
                                           const LevelOptions& options = {}) noexcept {
    if (!is_finite(from) || !is_finite(to)) return detail::invalid_input("cannot_see");
    if (!line_of_sight(scene, from, to, options)) return Verdict::pass();
    const detail::Double3 way = detail::widen(to) - detail::widen(from);
    const auto rim = rim_beside(detail::provider_of(scene, options), detail::widen(from), unit(way), length(way));
    return Verdict::fail("cannot_see", detail::with_rim("in plain view", rim, scene).view(), to);
}

}  // namespace kiln
