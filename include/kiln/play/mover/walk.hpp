#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/depenetrate.hpp>
#include <kiln/play/mover/riser.hpp>

#include <optional>

// A walk is a row of legs. Each runs in the plane of the ground, is at most a stride long, and ends on ground. An edge
// is ground like any other, so the capsule rolls over stairs, and takes the same line however the walk is cut up.

namespace kiln::detail {

/// Homes in on the place where the ground ends, by halving the legs.
class BrinkSearch {
public:
    constexpr explicit BrinkSearch(double stride) noexcept : stride_(stride) {}

    [[nodiscard]] constexpr double next_leg() const noexcept {
        return lesser(stride_, greater(ahead_ / 2, resolution()));
    }

    /// Whether the next leg is part of the one before, which has been swept and then taken back.
    [[nodiscard]] constexpr bool retraces() const noexcept { return retraces_; }

    constexpr void found_ground(double leg) noexcept {
        ahead_ = ahead_ > resolution() ? ahead_ - leg : unbounded;
        retraces_ = false;
    }

    /// Gives whether that settles it.
    constexpr bool found_none(double leg) noexcept {
        ahead_ = leg;
        retraces_ = true;
        return leg < 1.5 * resolution();
    }

private:
    /// How closely the brink is found, in strides.
    static constexpr double precision = 1.0 / 48;

    [[nodiscard]] constexpr double resolution() const noexcept { return stride_ * precision; }

    double stride_;
    /// How far ahead a leg has ended without ground.
    double ahead_ = unbounded;
    bool retraces_ = false;
};

/// Puts a capsule back on the ground after a leg. It keeps to ground that falls away by a step, or at the slope limit.
template <Provider P>
constexpr Optional<Ground> follow_ground(const Surroundings<P>& around, Trail& trail, const Double3& leg,
                                         double base) noexcept {
    const MoverLimits& limits = around.limits;
    const Double3 horizontal = limits.level_part(leg);
    const double fall = greater(limits.step_height, mul(length(horizontal), limits.tangent));
    Trail trial = trail;
    const Optional<Ground> ground =
        settle(around, trial, greater(limits.rise(leg), 0.0) + fall + 2 * around.skin,
               [&](const SceneImpact& contact) { return can_step_on(around, contact, base, horizontal); });
    // To slip forward off something is to fall, and takes time.
    if (!ground || dot(trial.position() - trail.position(), horizontal) > mul(around.skin, length(horizontal)))
        return std::nullopt;
    trail = trial;
    return ground;
}

/// Deals with something in a walker's way that it cannot roll onto: climbs it, or else slides along it.
template <Provider P>
constexpr void meet_wall(const Surroundings<P>& around, Progress& progress, const SceneImpact& hit,
                         const Double3& way) noexcept {
    if (climb_riser(around, progress, hit)) return progress.walls.clear();
    press_against(around, progress, hit);
    const Optional<Double3> wedge = progress.walls.wedge(around.limits);
    if (wedge && deepens(way, *wedge)) progress.ground = Ground{hit, *wedge};
}

/// Walks a capsule that has ground by a horizontal motion. If the ground ends, gives the share of the motion that is
/// left.
template <Provider P>
constexpr double walk(const Surroundings<P>& around, Progress& progress, const Double3& motion) noexcept {
    const MoverLimits& limits = around.limits;
    // A drop of less than this leaves the capsule against what its leg ended at.
    const double negligible = around.skin / 8;
    BrinkSearch brink(around.stride(motion));
    progress.walls.clear();
    double left = 1;
    for (LegBudget budget; left > 0 && budget.allows_more();) {
        const Double3 horizontal = progress.walls.walk(motion, progress.ground->normal, limits);
        if (horizontal == Double3{}) break;
        const Double3 way = limits.onto(progress.ground->normal, horizontal);
        double share = share_of(way, brink.next_leg(), left);
        Optional<SceneImpact> hit = brink.retraces() ? std::nullopt : obstacle(around, progress, way * share);
        if (hit) share = mul(share, hit->impact.t);
        const Double3 leg = way * share;
        const double covered = length(leg);
        budget.count(covered > negligible);

        const Trail before = progress.trail;
        progress.trail.move(leg);
        const double base =
            limits.rise(step_base(around, *progress.ground, before.position())) + lesser(limits.rise(leg), 0.0);
        if (hit && can_step_on(around, *hit, base, horizontal)) {
            progress.ground = Ground{*hit, hit->impact.normal};
            hit.reset();
        } else if (!hit || covered > around.rounding) {
            const Optional<Ground> ground = follow_ground(around, progress.trail, leg, base);
            if (!ground && !brink.found_none(covered)) {
                progress.trail = before;
                continue;
            }
            progress.ground = ground;
            if (!ground) {
                keep_clear(around, progress, covered);
                return left - share;
            }
            // The next leg meets it again if it is still in the way, from the ground that it has now.
            if (limits.rise(before.position() + leg - progress.position()) > negligible ||
                limits.rise(leg) < -negligible)
                hit.reset();
        }
        brink.found_ground(covered);
        left -= share;
        if (left > 0 && covered > around.skin) progress.walls.clear();
        if (hit) meet_wall(around, progress, *hit, way);
        keep_clear(around, progress, covered);
    }
    return 0;
}

}  // namespace kiln::detail
