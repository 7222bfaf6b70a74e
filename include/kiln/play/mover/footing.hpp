#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/progress.hpp>

#include <optional>

// What counts as ground. A capsule's round end meets the edge of a stair at a steep angle, so a contact's normal alone
// cannot say. The scene is felt with a point, a skin's width from the contact and always from the open side, so that
// no hidden face is found.

namespace kiln::detail {

/// The normal of the walkable surface just beyond a contact, which is then on that surface or on its edge.
template <Provider P>
constexpr Optional<Double3> tread_of(const Surroundings<P>& around, const Impact& contact) noexcept {
    const MoverLimits& limits = around.limits;
    const Double3 inward = -unit(limits.level_part(contact.normal));
    // It comes down more steeply than any ground falls away.
    const auto tread =
        around.feel(contact.on_b + limits.up * around.skin, (inward - limits.up * (2 + limits.tangent)) * around.skin);
    return tread && limits.walkable(tread->normal) ? Optional(tread->normal) : std::nullopt;
}

/// Whether there is ground at the foot of a contact, no more than a step below it.
template <Provider P>
constexpr bool has_low_foot(const Surroundings<P>& around, const Impact& contact) noexcept {
    const MoverLimits& limits = around.limits;
    const Double3 outward = unit(limits.level_part(contact.normal));
    const Double3 start = contact.on_b + (outward + limits.up) * around.skin;
    const double depth = limits.step_height + mul(around.skin, 2 + limits.tangent);
    Optional<Impact> foot = around.feel(start, limits.up * -depth);
    if (foot && !limits.walkable(foot->normal)) {
        // The riser leans back, so its foot is further out.
        const Double3 downhill = foot->normal * limits.rise(foot->normal) - limits.up;
        if (limits.rise(downhill) >= 0) return false;
        foot = around.feel(start, downhill * (depth / -limits.rise(downhill)));
    }
    return foot && limits.walkable(foot->normal);
}

/// Whether a contact is on a walkable surface, or on the edge of one.
template <Provider P>
constexpr bool can_support(const Surroundings<P>& around, const SceneImpact& contact) noexcept {
    return around.limits.rise(contact.impact.normal) >= least_support && !around.is_character(contact.part) &&
           (around.limits.walkable(contact.impact.normal) || tread_of(around, contact.impact));
}

/// Whether a horizontal motion leads away from a steep contact, so that the capsule is rolling off it.
constexpr bool rolls_off(const MoverLimits& limits, const Double3& horizontal, const Impact& contact) noexcept {
    // The sine of the least angle to an edge that counts as leaving it.
    constexpr double leaving_sine = 0x1p-6;
    return !limits.walkable(contact.normal) && dot(horizontal, contact.normal) > length(horizontal) * leaving_sine;
}

/// Which edges a capsule in the air gets on to.
struct LedgeCatch {
    /// How far above its lowest point a steep contact may be. If not given, a step.
    Optional<double> height{};
    /// The greatest height of its origin in this flight. If given, no edge counts that was more than `height` above its
    /// lowest point even there, so the round end lifts it on to nothing.
    Optional<double> peak{};
};

/// Whether a contact of a capsule at `position` is on an edge that is too high for the peak of its flight.
template <Provider P>
constexpr bool is_out_of_reach(const Surroundings<P>& around, const SceneImpact& contact, const Double3& position,
                               const LedgeCatch& ledges) noexcept {
    if (!ledges.peak || around.is_character(contact.part)) return false;
    const MoverLimits& limits = around.limits;
    const double radius = around.capsule.radius + around.skin;
    const double support = limits.rise(contact.impact.normal);
    const double allowed = *ledges.height + greater(*ledges.peak - limits.rise(position), 0.0) + around.skin / 8;
    if (support < least_support || mul(radius, 1 - support) <= allowed) return false;
    // This is how much higher it would stand on the tread. On a slope's own face that is nothing.
    const Optional<Double3> tread = tread_of(around, contact.impact);
    return tread ? mul(radius, limits.rise(*tread) - support) > allowed : limits.walkable(contact.impact.normal);
}

/// Whether a falling capsule stops on a contact.
template <Provider P>
constexpr bool can_land_on(const Surroundings<P>& around, const SceneImpact& contact, const Double3& horizontal,
                           const LedgeCatch& ledges = {}) noexcept {
    const MoverLimits& limits = around.limits;
    const bool is_low =
        limits.walkable(contact.impact.normal) || mul(around.capsule.radius, 1 - limits.rise(contact.impact.normal)) <=
                                                      ledges.height.value_or(limits.step_height);
    return is_low && !rolls_off(limits, horizontal, contact.impact) && can_support(around, contact);
}

/// Whether a walker can go on to a contact, from ground at the height `base`. A step is as high as it is above that
/// ground or above its own foot, whichever is less. An edge that the walker is leaving holds it only over a low step.
template <Provider P>
constexpr bool can_step_on(const Surroundings<P>& around, const SceneImpact& contact, double base,
                           const Double3& horizontal) noexcept {
    const MoverLimits& limits = around.limits;
    if (!can_support(around, contact)) return false;
    // The round end rolls over whatever it meets within the slope limit.
    const double reach = greater(limits.step_height, mul(around.capsule.radius, 1 - limits.cosine)) + around.skin;
    const double allowed = limits.walkable(contact.impact.normal) ? reach : limits.step_height + around.skin;
    const bool is_low = limits.rise(contact.impact.on_b) - base <= allowed;
    return (is_low && !rolls_off(limits, horizontal, contact.impact)) || has_low_foot(around, contact.impact);
}

/// Lowers a capsule by up to `distance`, sliding down what is no ground, until a contact `holds` it or it is wedged.
/// If there is no such ground, it stays where it was.
template <Provider P, Predicate<const SceneImpact&> Holds>
constexpr Optional<Ground> settle(const Surroundings<P>& around, Trail& trail, double distance,
                                  const Holds& holds) noexcept {
    Trail trial = trail;
    Walls walls;
    for (std::size_t round = 0; round < contact_limit; ++round) {
        const Double3 way = walls.slide(around.limits.up * -distance);
        const Optional<SceneImpact> hit = advance(around, trial, way);
        if (!hit) break;
        Optional<Double3> normal = hit->impact.normal;
        if (!holds(*hit)) {
            if (mul(largest_magnitude(way), hit->impact.t) > around.skin) walls.clear();
            walls.add(hit->impact.normal);
            normal = walls.wedge(around.limits);
        }
        if (normal) {
            trail = trial;
            return Ground{*hit, *normal};
        }
        distance = mul(distance, 1 - hit->impact.t);
    }
    return std::nullopt;
}

/// Lowers a capsule on to a walkable surface, if one is within `distance` and two skins.
template <Provider P>
constexpr Optional<Ground> floor_below(const Surroundings<P>& around, Trail& trail, double distance = 0) noexcept {
    return settle(around, trail, distance + 2 * around.skin, [&](const SceneImpact& contact) {
        return around.limits.walkable(contact.impact.normal) && !around.is_character(contact.part);
    });
}

/// Finds the ground of a capsule that stood on some, and may since have been left up to `distance` above it.
template <Provider P>
constexpr Optional<Ground> ground_below(const Surroundings<P>& around, Trail& trail, double distance) noexcept {
    // Steep contacts come second, so that one beside the floor is not taken for the ground.
    if (const auto floor = floor_below(around, trail)) return floor;
    return settle(around, trail, distance + 2 * around.skin,
                  [&](const SceneImpact& contact) { return can_support(around, contact); });
}

/// The same at the start of a step, where what it touches mostly has the answer.
template <Provider P>
constexpr void find_ground(const Surroundings<P>& around, Progress& progress) noexcept {
    const SceneImpact* flattest = nullptr;
    double support = -1;
    for (const SceneImpact& touch : progress.touches) {
        if (around.limits.rise(touch.impact.normal) <= support) continue;
        flattest = &touch;
        support = around.limits.rise(touch.impact.normal);
    }
    // Rounding can leave the floor just out of touch. An edge that is too high to step on must not stand in for it.
    const bool is_high = support > 0 && !around.limits.walkable(flattest->impact.normal) &&
                         mul(around.capsule.radius, 1 - support) > around.limits.step_height;
    progress.ground = is_high ? floor_below(around, progress.trail) : std::nullopt;
    if (progress.ground) return;
    if (support > 0 && can_support(around, *flattest)) {
        progress.ground = Ground{*flattest, flattest->impact.normal};
    } else {
        progress.ground = ground_below(around, progress.trail, around.limits.step_height);
    }
}

}  // namespace kiln::detail
