#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/depenetrate.hpp>
#include <kiln/play/mover/footing.hpp>

#include <cstdint>

namespace kiln::detail {

/// What a rising capsule does at a ceiling.
enum class AtCeiling : std::uint8_t { slide, stop };

/// A fall on to another character's head or an edge out of reach, turned outward. The slope is too gentle to shed it.
constexpr Double3 off_the_head(const MoverLimits& limits, const Double3& motion, const Double3& normal) noexcept {
    const Double3 outward = outward_of(limits, normal);
    return motion + outward * greater(-limits.rise(motion) - dot(motion, outward), 0.0);
}

/// Moves a capsule through the air in a straight line, sliding along what it meets. If it lands, or is told to stop at
/// a ceiling and meets one, gives the share of the motion that is left.
template <Provider P>
constexpr double fly(const Surroundings<P>& around, Progress& progress, const Double3& motion, AtCeiling at_ceiling,
                     const LedgeCatch& ledges = {}) noexcept {
    const MoverLimits& limits = around.limits;
    const bool rises = limits.rises(motion);
    const double stride = around.stride(motion);
    progress.walls.clear();
    Double3 wish = motion;
    double left = 1;
    for (LegBudget budget; left > 0 && budget.allows_more();) {
        const Double3 way = progress.walls.fly(wish, limits);
        if (way == Double3{}) break;
        // A wall may end, so it turns only one stride at a time.
        double share = progress.walls.size() == 0 ? left : share_of(way, stride, left);
        const Optional<SceneImpact> hit = obstacle(around, progress, way * share);
        if (hit) share = mul(share, hit->impact.t);
        progress.trail.move(way * share);
        left -= share;
        const double covered = mul(largest_magnitude(way), share);
        budget.count(covered > around.skin);
        keep_clear(around, progress, covered);
        if (left > 0 && covered > around.skin) {
            progress.walls.clear();
            wish = motion;
        }

        // Ground that it skims may raise it, but does not launch it.
        const double raised = mul(limits.rise(way) - greater(limits.rise(motion), 0.0), share);
        if (raised > around.rounding) {
            const auto under = advance(around, progress.trail, limits.up * -raised);
            if (!under || mul(raised, under->impact.t) > around.skin) continue;
        }
        if (!hit) continue;

        const Double3& normal = hit->impact.normal;
        const bool is_too_high = is_out_of_reach(around, *hit, progress.position(), ledges);
        if (!rises && !is_too_high && can_land_on(around, *hit, limits.level_part(motion), ledges)) {
            progress.ground = Ground{*hit, normal};
            return left;
        }
        press_against(around, progress, *hit, is_too_high);
        if (rises) {
            if (at_ceiling == AtCeiling::stop && limits.walkable(-normal)) return left;
        } else if (const Optional<Double3> wedge = progress.walls.wedge(limits)) {
            progress.ground = Ground{*hit, *wedge};
            return left;
        } else if (limits.walkable(normal)) {
            wish = off_the_head(limits, motion, normal);
        }
    }
    return 0;
}

}  // namespace kiln::detail
