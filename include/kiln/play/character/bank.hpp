#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/footing.hpp>

#include <optional>

// The way out of water, or off the top of a ladder, is straight up and then straight ahead.

namespace kiln::detail {

/// The top of a bank is felt for at this many places at most, half a radius apart.
inline constexpr int bank_probes = 16;

/// The cosine of the widest angle from straight at a bank, at which a character still climbs it.
inline constexpr double bank_cosine = 0.5;

/// The way on to `tread` for a character whose feet are at `feet`, if there is room for it. `wall` is what it is at.
template <Provider P>
constexpr Optional<Double3> way_on_to(const Surroundings<P>& around, const Double3& feet, const Impact& wall,
                                      const Impact& tread) noexcept {
    const MoverLimits& limits = around.limits;
    const double radius = around.capsule.radius + around.skin;
    Trail trial(feet, {}, 0);
    // Its head may be partly under a pier, which it slides round on its way up.
    const Double3 outward = limits.level_part(wall.normal);
    if (limits.rise(wall.normal) < 0)
        advance(around, trial, (unit(outward) - outward) * radius + unit(outward) * around.skin);
    const double rise = limits.rise(tread.on_b - feet) + radius / limits.rise(tread.normal) - around.capsule.radius;
    if (advance(around, trial, limits.up * (rise + around.skin / 2))) return std::nullopt;
    advance(around, trial, limits.level_part(tread.on_b - trial.position()));
    const Double3 way = trial.position() - feet;
    return floor_below(around, trial, radius) ? Optional(way) : std::nullopt;
}

/// The wall that a character is against and is `heading` for. The heading is horizontal, and of unit length.
template <Provider P>
constexpr Optional<Impact> wall_ahead(const Surroundings<P>& around, const Double3& feet,
                                      const Double3& heading) noexcept {
    const Optional<SceneImpact> hit = around.cast(feet, heading * (2 * around.skin));
    if (!hit || around.is_character(hit->part) || around.limits.walkable(hit->impact.normal)) return std::nullopt;
    const Double3 outward = around.limits.level_part(hit->impact.normal);
    return -dot(heading, outward) > length(outward) * bank_cosine ? Optional(hit->impact) : std::nullopt;
}

/// The way on to the top of such a wall, if that is ground, and is at most `highest` above the feet.
template <Provider P>
KILN_NOINLINE constexpr Optional<Double3> way_up_bank(const Surroundings<P>& around, const Double3& feet,
                                                      const Impact& wall, double highest) noexcept {
    const MoverLimits& limits = around.limits;
    const Double3 outward = limits.level_part(wall.normal);
    // A bank that leans back has its top further on.
    const double furthest =
        around.capsule.radius + mul(highest, greater(limits.rise(wall.normal), 0.0)) / length(outward);
    const double depth = highest + around.skin;
    const Double3 above = wall.on_b + limits.up * (depth - limits.rise(wall.on_b - feet));
    for (int probe = 0; probe < bank_probes; ++probe) {
        const double ahead = mul<double>(around.capsule.radius, probe) / 2;
        if (ahead > furthest) break;
        const auto top = around.feel(above - unit(outward) * (ahead + around.skin), limits.up * -depth);
        if (!top || !limits.walkable(top->normal)) continue;
        if (const Optional<Double3> way = way_on_to(around, feet, wall, *top)) return way;
    }
    return std::nullopt;
}

}  // namespace kiln::detail
